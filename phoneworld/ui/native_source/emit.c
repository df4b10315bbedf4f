/* layout.py for what measure.c has measured. Colours, lists, tiles and pictures are left to Python. */

#include "layout.h"

#define AT(index) job->all[index]

static PyObject *word(PyObject **kept, const char *text) { return *kept ? *kept : (*kept = PyUnicode_InternFromString(text)); }
static PyObject *empty_word, *text_word, *button_word, *disabled_word;
#define NOTHING word(&empty_word, "")

/* A named tuple of these values, which it takes over. They may be NULL after an error. */
static PyObject *named(PyObject *type, PyObject *values) {
    PyObject *args = values ? PyTuple_Pack(1, values) : NULL;
    PyObject *made = args ? ((newfunc)PyType_GetSlot(&PyTuple_Type, Py_tp_new))((PyTypeObject *)type, args, NULL) : NULL;
    Py_XDECREF(values), Py_XDECREF(args);
    return made;
}

/* Takes over `item`, which may be NULL after an error. */
static int insert(PyObject *list, Py_ssize_t place, PyObject *item) {
    int status = item ? PyList_Insert(list, place, item) : -1;
    Py_XDECREF(item);
    return status;
}

static int append(PyObject *list, PyObject *item) { return insert(list, PY_SSIZE_T_MAX, item); }

static int emit_text(Job *job, const Sized *own, double x, double y, int pale) {
    double size, share;
    TRY(number(FIELD(own->widget, SIZE), &size));
    TRY(share_of(FIELD(own->widget, TEXT_ALIGN), &share));
    size *= job->font_scale;
    const double left = x + (own->w - own->width) * share;
    PyObject *color = PyObject_GetItem(job->inks[pale], FIELD(own->widget, COLOR));
    PyObject *run = named(Run, Py_BuildValue("(OdNO)", own->text, size, color, own->bold ? Py_True : Py_False));
    TRY(append(job->ops, Py_BuildValue("(Ndddd)", run, left, y, own->width, size * line_height)));
    if (!own->width) return 0;
    PyObject *none = Py_None, *role = word(&text_word, "text");
    PyObject *control = named(Control, Py_BuildValue("(OO()OOOOO)", role, own->text, none, none, none, none, Py_False));
    return append(job->nodes, Py_BuildValue("(ddddN)", left, y, left + own->width, y + own->h, control));
}

static int emit_icon(Job *job, const Sized *own, double x, double y, int pale) {
    PyObject *icon = own->widget, *color = PyObject_GetItem(job->inks[pale], FIELD(icon, COLOR));
    if (!color) return -1;
    const int is_same = PyObject_RichCompareBool(color, FIELD(icon, COLOR), Py_EQ) > 0;
    icon = is_same ? Py_NewRef(icon) : named(Icon, PyTuple_Pack(3, FIELD(icon, 0), FIELD(icon, SIZE), color));
    Py_DECREF(color);
    return append(job->ops, Py_BuildValue("(Ndddd)", icon, x, y, own->w, own->h));
}

/* Adds the shape unless `area` is NULL, and tells whether the dark theme has turned its surface dark. */
static int shape(Job *job, PyObject *key, const Edges *area, int *pale) {
    PyObject *found = key ? PyObject_GetItem(job->shapes, key) : NULL;
    Py_XDECREF(key);
    if (!found) return -1;
    *pale = FIELD(found, 1) == Py_True;
    int status = !area ? 0 : append(job->ops, Py_BuildValue("(Odddd)", FIELD(found, 0), area->left, area->top,
                                                            area->right - area->left, area->bottom - area->top));
    Py_DECREF(found);
    return status;
}

static int layers(Job *job, const Sized *box, double x, double y, int pale) {
    const Py_ssize_t first_node = PyList_Size(job->nodes);
    for (Py_ssize_t child = box->first; child < box->first + box->count; child++) {
        const Py_ssize_t own_node = PyList_Size(job->nodes), own_cover = PyList_Size(job->covers);
        TRY(emit(job, child, x + AT(child).x, y + AT(child).y, pale));
        if (child == box->first) {
            PyObject *base = IS(AT(child).widget, Box) ? FIELD(AT(child).widget, BG) : Py_None;
            if (PyObject_IsTrue(base) > 0) TRY(shape(job, Py_BuildValue("(OiOi)", base, 0, Py_None, 0), NULL, &pale));
        } else if (own_node > first_node && PyList_Size(job->covers) > own_cover) {
            PyObject *done = PyObject_CallMethod(job->layout, "_cover", "Onnn", job->out, first_node, own_node, own_cover);
            if (!done) return -1;
            Py_DECREF(done);
        }
    }
    return 0;
}

static int control(Job *job, PyObject *box, Edges area, Py_ssize_t first_node) {
    PyObject *on_tap = FIELD(box, ON_TAP), *on_long_press = FIELD(box, ON_LONG_PRESS), *role = FIELD(box, ROLE);
    PyObject *label = FIELD(box, LABEL), *flags = FIELD(box, FLAGS), *children = FIELD(box, CHILDREN);
    if (PyObject_IsTrue(role) <= 0) {
        const int is_ignored = PyObject_RichCompareBool(on_tap, IGNORE, Py_EQ);
        TRY(is_ignored);
        role = is_ignored ? NOTHING
               : PyObject_IsTrue(on_tap) > 0 || PyObject_IsTrue(on_long_press) > 0 ? word(&button_word, "button")
               : PyObject_IsTrue(label) > 0 ? word(&text_word, "text") : NOTHING;
    }
    PyObject *text = label == Py_None ? NOTHING : translated(job, label);
    if (!text) return -1;
    const int stands_for_all = label != Py_None && (is_word(role, "text") || is_word(role, "input"));
    for (Py_ssize_t place = first_node; !is_word(role, "") && place < PyList_Size(job->nodes); place++) {
        PyObject *own = FIELD(PyList_GetItem(job->nodes, place), 4);
        if (!is_word(FIELD(own, 0), "text")) continue;
        if (!stands_for_all && label != Py_None && PyObject_RichCompareBool(FIELD(own, 1), text, Py_EQ) <= 0) continue;
        if (!stands_for_all) TRY(PyList_Append(job->held, text = FIELD(own, 1)));
        TRY(PySequence_DelItem(job->nodes, place--));
        if (!stands_for_all) break;
    }
    const int is_disabled = PySequence_Contains(flags, word(&disabled_word, "disabled"));
    TRY(is_disabled);
    if (is_disabled) on_tap = on_long_press = Py_None;
    const int is_icon = is_word(role, "button") && PyTuple_Size(children) == 1 && IS(FIELD(children, 0), Icon);
    PyObject *made = named(Control, PyTuple_Pack(8, role, text, flags, on_tap, on_long_press, FIELD(box, ON_SWIPE), Py_None,
                                                 is_icon ? Py_True : Py_False));
    return insert(job->nodes, first_node, Py_BuildValue("(ddddN)", area.left, area.top, area.right, area.bottom, made));
}

static int emit_box(Job *job, const Sized *own, double x, double y, int pale) {
    PyObject *box = own->widget, *bg = FIELD(box, BG), *border = FIELD(box, BORDER), *radius = FIELD(box, RADIUS);
    Edges margin, pad;
    TRY(read_edges(FIELD(box, MARGIN), &margin));
    TRY(read_edges(FIELD(box, PAD), &pad));
    const double w = own->w - margin.left - margin.right, h = own->h - margin.top - margin.bottom;
    x += margin.left, y += margin.top;
    const Edges area = {x, y, x + w, y + h};
    const int is_filled = PyObject_IsTrue(bg) > 0 || PyObject_IsTrue(border) > 0;
    if (is_filled) {
        const int is_styled = job->corners != 1 && PyObject_IsTrue(radius) > 0;
        const double side = is_styled ? fmin(area.right - x, area.bottom - y) : 0;
        TRY(shape(job, Py_BuildValue("(OOOd)", bg, radius, border, side), &area, &pale));
    }
    const Py_ssize_t first_node = PyList_Size(job->nodes), first_cover = PyList_Size(job->covers);
    x += pad.left, y += pad.top;
    if (is_word(FIELD(box, AXIS), "stack")) {
        TRY(layers(job, own, x, y, pale));
    } else {
        for (Py_ssize_t child = own->first; child < own->first + own->count; child++)
            TRY(emit(job, child, x + AT(child).x, y + AT(child).y, pale));
    }
    if (is_filled) {
        TRY(PyList_SetSlice(job->covers, first_cover, PY_SSIZE_T_MAX, NULL));
        TRY(append(job->covers, Py_BuildValue("(dddd)", area.left, area.top, area.right, area.bottom)));
    }
    for (int field = ON_TAP; field <= LABEL && w > 0 && h > 0; field++)
        if (PyObject_IsTrue(FIELD(box, field)) > 0) return control(job, box, area, first_node);
    return 0;
}

int emit(Job *job, Py_ssize_t at, double x, double y, int pale) {
    const Sized *own = &AT(at);
    if (!own->sized) return (IS(own->widget, Box) ? emit_box : IS(own->widget, Text) ? emit_text : emit_icon)(job, own, x, y, pale);
    PyObject *done = PyObject_CallMethod(job->layout, "_emit", "OOddO", job->out, own->sized, x, y, pale ? Py_True : Py_False);
    Py_XDECREF(done);
    return done ? 0 : -1;
}
