/* phoneworld.painters.native: reads a display list into strokes, with the geometry of portable.py, and draws them.

Sprites are made and cached by sprites.py and pictures.py. Every function that returns int gives 0, or -1 with an exception set. */

#define Py_LIMITED_API 0x030B0000
#include <Python.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "strokes.h"

#define NUDGE 1e-4
/* No coordinate goes further from 0 than this, so that sums of a few fit in an int. */
#define FAR (1 << 28)
#define TRY(call) if ((call) < 0) return -1

static PyObject *Placed, *Run, *Shape, *Icon, *Emoji, *Artwork;
static PyObject *glyphs, *icons, *emojis, *corners, *stretched, *layers, *rgba;
static PyObject *name_w, *name_h, *name_bg, *name_ops;

typedef struct {
    double scale, down;  /* pixels for a dp: of sizes and across, and down */
    PyObject *pack;
    Stroke *strokes;
    size_t count, room;
    PyObject *held;  /* keeps alive the sprites that the strokes point into, whatever the caches drop meanwhile */
} Reader;

typedef struct { int x, y; } Point;

static int bounded(double pixels) { return pixels > FAR ? FAR : pixels >= -FAR ? (int)pixels : -FAR; }
static int is_empty(Box box) { return box.left >= box.right || box.top >= box.bottom; }

static Point place_of(const Reader *reader, Point origin, double x, double y) {
    return (Point){bounded(origin.x + floor(x * reader->scale + NUDGE)),
                   bounded(origin.y + floor(y * reader->down + NUDGE))};
}

static Box overlap(Box a, Box b) {
    return (Box){larger(a.left, b.left), larger(a.top, b.top), smaller(a.right, b.right), smaller(a.bottom, b.bottom)};
}

static int fields(PyObject *tuple, Py_ssize_t count, PyObject **out) {
    for (Py_ssize_t i = 0; i < count; i++)
        if (!(out[i] = PyTuple_GetItem(tuple, i))) return -1;
    return 0;
}

static int numbers(PyObject *tuple, Py_ssize_t first, Py_ssize_t count, double *out) {
    for (Py_ssize_t i = 0; i < count; i++) {
        PyObject *item = PyTuple_GetItem(tuple, first + i);
        if (!item) return -1;
        out[i] = PyLong_CheckExact(item) ? (double)PyLong_AsLong(item) : PyFloat_AsDouble(item);  /* makes no float */
        if (out[i] == -1 && PyErr_Occurred()) return -1;
    }
    return 0;
}

static int attribute(PyObject *object, PyObject *name, double *out) {
    PyObject *value = PyObject_GetAttr(object, name);
    if (!value) return -1;
    *out = PyFloat_AsDouble(value);
    Py_DECREF(value);
    return *out == -1 && PyErr_Occurred() ? -1 : 0;
}

static int read_color(PyObject *text, uint8_t *color) {
    /* A screen has a few colours, each used many times. Holding the text keeps its address from being used again. */
    static struct { PyObject *text; uint8_t color[4]; } known[256];
    const size_t slot = ((uintptr_t)text >> 6) % 256;
    if (known[slot].text == text) return memcpy(color, known[slot].color, 4), 0;
    double channels[4];
    PyObject *parsed = PyObject_CallFunctionObjArgs(rgba, text, NULL);
    if (!parsed) return -1;
    int status = numbers(parsed, 0, 4, channels);
    Py_DECREF(parsed);
    TRY(status);
    for (int i = 0; i < 4; i++) known[slot].color[i] = color[i] = (uint8_t)channels[i];
    PyObject *earlier = known[slot].text;
    known[slot].text = Py_NewRef(text);
    Py_XDECREF(earlier);
    return 0;
}

static int read_fill(PyObject *value, Fill *fill) {
    if (PyUnicode_Check(value)) {
        TRY(read_color(value, fill->color));
        fill->kind = fill->color[3] == 255 ? SOLID : VEIL;
        return 0;
    }
    PyObject *gradient[3];
    TRY(fields(value, 3, gradient));
    TRY(read_color(gradient[0], fill->color));
    TRY(read_color(gradient[1], fill->end));
    int horizontal = PyObject_IsTrue(gradient[2]);
    fill->kind = horizontal ? ACROSS : DOWNWARDS, fill->color[3] = 255;
    return horizontal < 0 ? -1 : 0;
}

static int add(Reader *reader, Stroke *stroke, Box clip) {
    if (is_empty(stroke->shown = overlap(stroke->box, clip))) return 0;
    if (reader->count == reader->room) {
        Stroke *more = realloc(reader->strokes, (reader->room += reader->room + 512) * sizeof *more);
        if (!more) return PyErr_NoMemory(), -1;
        reader->strokes = more;
    }
    reader->strokes[reader->count++] = *stroke;
    return 0;
}

/* Takes over `key`, which may be NULL after an error, and returns a new reference. */
static PyObject *look_up(PyObject *memo, PyObject *key) {
    PyObject *sprite = key ? PyObject_GetItem(memo, key) : NULL;
    Py_XDECREF(key);
    return sprite;
}

static int read_plane(PyObject *bytes, double size, const uint8_t **out) {
    char *data;
    Py_ssize_t length;
    TRY(PyBytes_AsStringAndSize(bytes, &data, &length));
    if (length && length != size) return PyErr_SetString(PyExc_ValueError, "a sprite's bytes do not fit its size"), -1;
    *out = length ? (const uint8_t *)data : NULL;
    return 0;
}

/* Takes over `sprite`, which may be NULL after an error, and sets the stroke's box and bytes. */
static int read_sprite(Reader *reader, PyObject *sprite, Point at, Stroke *stroke, double *advance) {
    if (!sprite) return -1;
    int kept = PyList_Append(reader->held, sprite);
    Py_DECREF(sprite);
    TRY(kept);
    double values[5];
    PyObject *planes[2];
    TRY(fields(sprite, 2, planes));
    TRY(numbers(sprite, 2, 5, values));
    int width = larger(bounded(values[0]), 0), height = larger(bounded(values[1]), 0);
    TRY(read_plane(planes[0], (double)width * height, &stroke->cover));
    TRY(read_plane(planes[1], (double)width * height * 3, &stroke->rgb));
    if (!stroke->cover && !stroke->rgb) width = height = 0;
    int left = at.x + bounded(values[2]), top = at.y + bounded(values[3]);
    stroke->box = (Box){left, top, left + width, top + height};
    if (advance) *advance = values[4];
    return 0;
}

static int add_sprite(Reader *reader, PyObject *sprite, Point at, Stroke *stroke, Box clip) {
    TRY(read_sprite(reader, sprite, at, stroke, NULL));
    return add(reader, stroke, clip);
}

static int add_text(Reader *reader, PyObject *run, Point at, Box clip) {
    PyObject *field[4];
    Stroke stroke = {0};
    double size, pen = 0.5, advance;
    TRY(fields(run, 4, field));
    TRY(numbers(run, 1, 1, &size));
    TRY(read_color(field[2], stroke.fill.color));
    int bold = PyObject_IsTrue(field[3]);
    Py_ssize_t length = bold < 0 ? -1 : PyUnicode_GetLength(field[0]);
    TRY(length);
    long long font = (bounded(rint(size * reader->scale * 4)) * 2LL + bold) * (1 << 21);  /* as sprites.glyph has it */
    for (Py_ssize_t i = 0; i < length; i++, pen += advance) {
        PyObject *glyph = look_up(glyphs, PyLong_FromLongLong(font + PyUnicode_ReadChar(field[0], i)));
        TRY(read_sprite(reader, glyph, (Point){at.x + bounded(pen), at.y}, &stroke, &advance));
        TRY(add(reader, &stroke, clip));
    }
    return 0;
}

static int add_picture(Reader *reader, PyObject *mark, int is_icon, Point at, Box clip) {
    PyObject *field[3];
    Stroke stroke = {0};
    double size;
    TRY(fields(mark, is_icon ? 3 : 2, field));
    TRY(numbers(mark, 1, 1, &size));
    if (is_icon) TRY(read_color(field[2], stroke.fill.color));
    PyObject *key = Py_BuildValue("(Oi)", field[0], bounded(rint(size * reader->scale)));
    return add_sprite(reader, look_up(is_icon ? icons : emojis, key), at, &stroke, clip);
}

/* The mark's field at `place` is one radius or four, in dp. */
static int read_radii(const Reader *reader, PyObject *mark, Py_ssize_t place, int *radii) {
    double dp[4];
    PyObject *field = PyTuple_GetItem(mark, place);
    if (!field) return -1;
    int each = PyTuple_Check(field);
    TRY(each ? numbers(field, 0, 4, dp) : numbers(mark, place, 1, dp));
    for (int i = 0; i < 4; i++) radii[i] = bounded(rint(dp[each ? i : 0] * reader->scale));
    return 0;
}

static int set_corners(Reader *reader, Stroke *stroke, const int *radii) {
    const Box box = stroke->box;
    Stroke corner = {0};
    for (int i = 0; i < 4; i++) {
        int radius = smaller(radii[i], smaller(box.right - box.left, box.bottom - box.top) / 2);
        if (radius <= 0) continue;
        if (radius != corner.box.right)
            TRY(read_sprite(reader, look_up(corners, PyLong_FromLong(radius)), (Point){0, 0}, &corner, NULL));
        if (!corner.cover || memcmp(&corner.box, &(Box){0, 0, radius, radius}, sizeof(Box)))
            return PyErr_SetString(PyExc_ValueError, "a corner does not fit its radius"), -1;
        stroke->radius[i] = radius, stroke->corner[i] = corner.cover;
    }
    return 0;
}

static int add_rounded(Reader *reader, PyObject *fill, Box box, const int *radii, Box clip) {
    if (is_empty(overlap(box, clip))) return 0;
    Stroke stroke = {.box = box};
    TRY(read_fill(fill, &stroke.fill));
    TRY(set_corners(reader, &stroke, radii));
    return add(reader, &stroke, clip);
}

static int add_shape(Reader *reader, PyObject *shape, Box box, Box clip) {
    PyObject *field[3];
    int radii[4];
    TRY(fields(shape, 3, field));
    TRY(read_radii(reader, shape, 1, radii));
    int bordered = PyObject_IsTrue(field[2]);
    TRY(bordered);
    if (bordered) {
        TRY(add_rounded(reader, field[2], box, radii, clip));
        int line = larger(1, bounded(rint(0.7 * reader->scale)));
        box = (Box){box.left + line, box.top + line, box.right - line, box.bottom - line};
        for (int i = 0; i < 4; i++) radii[i] -= line;
    }
    return add_rounded(reader, field[0], box, radii, clip);
}

static int add_stretched(Reader *reader, PyObject *mark, Box box, Box clip) {
    if (is_empty(overlap(box, clip))) return 0;
    Stroke stroke = {0};
    int width = box.right - box.left, height = box.bottom - box.top;
    PyObject *sprite = PyObject_CallFunction(stretched, "Oiidd", mark, width, height, reader->scale, reader->down);
    TRY(read_sprite(reader, sprite, (Point){box.left, box.top}, &stroke, NULL));
    if (stroke.cover) {  /* lines, which have a colour */
        PyObject *color = PyTuple_GetItem(mark, 3);
        if (!color || read_color(color, stroke.fill.color) < 0) return -1;
    }
    return add(reader, &stroke, clip);
}

static int add_layers(Reader *reader, PyObject *list, Box box, Box clip) {
    for (Py_ssize_t i = 0; i < PyList_Size(list); i++) {
        Stroke stroke = {.role = INSIDE};
        double place[2];
        PyObject *layer = PyList_GetItem(list, i), *sprite = PyTuple_GetItem(layer, 0);
        if (!sprite || numbers(layer, 1, 2, place) < 0) return -1;
        Point at = {bounded(box.left + place[0]), bounded(box.top + place[1])};
        TRY(add_sprite(reader, Py_NewRef(sprite), at, &stroke, clip));
    }
    return PyErr_Occurred() ? -1 : 0;
}

static int add_artwork(Reader *reader, PyObject *art, Box box, Box clip) {
    if (is_empty(clip = overlap(box, clip))) return 0;
    Stroke frame = {.role = KEEP, .box = box};
    int radii[4];
    TRY(read_radii(reader, art, 5, radii));
    TRY(set_corners(reader, &frame, radii));
    TRY(add(reader, &frame, clip));
    PyObject *list = PyObject_CallFunction(layers, "OiiO", art, box.right - box.left, box.bottom - box.top, reader->pack);
    int status = list ? add_layers(reader, list, box, clip) : -1;
    Py_XDECREF(list);
    TRY(status);
    frame.role = BACK;
    return add(reader, &frame, clip);
}

static int add_block(Reader *reader, PyObject *block, Point at, Box clip);

static int add_placed(Reader *reader, PyObject *placed, Point origin, Point at, Box clip) {
    PyObject *field[2];
    double dp[4];
    TRY(fields(placed, 2, field));
    if (field[1] != Py_None) {
        TRY(numbers(field[1], 0, 4, dp));
        Point first = place_of(reader, origin, dp[0], dp[1]), last = place_of(reader, origin, dp[2], dp[3]);
        clip = overlap(clip, (Box){first.x, first.y, last.x, last.y});
    }
    if (Py_EnterRecursiveCall(" while painting")) return -1;
    int status = add_block(reader, field[0], at, clip);
    Py_LeaveRecursiveCall();
    return status;
}

static int add_op(Reader *reader, PyObject *op, Point origin, Box clip) {
    double dp[4];
    PyObject *mark = PyTuple_GetItem(op, 0);
    if (!mark || numbers(op, 1, 4, dp) < 0) return -1;
    PyObject *kind = (PyObject *)Py_TYPE(mark);
    Point at = place_of(reader, origin, dp[0], dp[1]);
    if (kind == Placed) return add_placed(reader, mark, origin, at, clip);
    if (kind == Run || kind == Icon || kind == Emoji) {
        double reach = 2 * dp[3] * reader->scale + 8;  /* no ink lies further left of its mark, or above it */
        if (at.x > clip.right + reach || at.y > clip.bottom + reach) return 0;
        return kind == Run ? add_text(reader, mark, at, clip) : add_picture(reader, mark, kind == Icon, at, clip);
    }
    if (dp[2] <= 0 || dp[3] <= 0) return 0;
    Point end = place_of(reader, origin, dp[0] + dp[2], dp[1] + dp[3]);
    Box box = {at.x, at.y, larger(end.x, at.x + 1), larger(end.y, at.y + 1)};
    return (kind == Shape ? add_shape : kind == Artwork ? add_artwork : add_stretched)(reader, mark, box, clip);
}

/* Fills an opaque block, and narrows the clip to it. */
static int add_background(Reader *reader, PyObject *block, PyObject *bg, Point at, Box *clip) {
    double width, height;
    Stroke stroke = {0};
    TRY(attribute(block, name_w, &width));
    TRY(attribute(block, name_h, &height));
    TRY(read_color(bg, stroke.fill.color));
    stroke.box = (Box){at.x, at.y, at.x + bounded(ceil(width * reader->scale - NUDGE)),
                       at.y + bounded(ceil(height * reader->down - NUDGE))};
    *clip = overlap(*clip, stroke.box);
    return add(reader, &stroke, *clip);
}

static int add_block(Reader *reader, PyObject *block, Point at, Box clip) {
    PyObject *bg = PyObject_GetAttr(block, name_bg), *ops = bg ? PyObject_GetAttr(block, name_ops) : NULL;
    int status = !ops || PyList_Size(ops) < 0 ? -1 : bg == Py_None ? 0 : add_background(reader, block, bg, at, &clip);
    for (Py_ssize_t i = 0; !status && !is_empty(clip) && i < PyList_Size(ops); i++) {
        PyObject *op = Py_NewRef(PyList_GetItem(ops, i));
        status = add_op(reader, op, at, clip);
        Py_DECREF(op);
    }
    Py_XDECREF(bg);
    Py_XDECREF(ops);
    return status;
}

static int paint_into(Reader *reader, PyObject *root, const Py_buffer *frame) {
    const Py_ssize_t *shape = frame->shape;
    if (frame->ndim != 3 || frame->itemsize != 1 || shape[2] != 3 || shape[0] > FAR || shape[1] > FAR)
        return PyErr_SetString(PyExc_ValueError, "a frame is an array of bytes, height by width by 3"), -1;
    Box whole = {0, 0, (int)shape[1], (int)shape[0]};
    if (is_empty(whole)) return 0;
    Stroke paper = {.box = whole, .fill = {.kind = SOLID, .color = {255, 255, 255, 255}}};
    TRY(add(reader, &paper, whole));
    TRY(add_block(reader, root, (Point){0, 0}, whole));
    int status;
    Py_BEGIN_ALLOW_THREADS
    status = draw_strokes(reader->strokes, reader->count, frame->buf, whole.right, whole.bottom);
    Py_END_ALLOW_THREADS
    return status < 0 ? (PyErr_NoMemory(), -1) : 0;
}

static PyObject *paint(PyObject *Py_UNUSED(module), PyObject *args) {
    PyObject *root, *array;
    Py_buffer frame;
    Reader reader = {.pack = Py_None};
    double stretch = 1;
    if (!PyArg_ParseTuple(args, "OdO|Od", &root, &reader.scale, &array, &reader.pack, &stretch)) return NULL;
    reader.down = reader.scale * stretch;
    if (PyObject_GetBuffer(array, &frame, PyBUF_C_CONTIGUOUS | PyBUF_WRITABLE) < 0) return NULL;
    int status = (reader.held = PyList_New(0)) ? paint_into(&reader, root, &frame) : -1;
    free(reader.strokes);
    Py_XDECREF(reader.held);
    PyBuffer_Release(&frame);
    return status < 0 ? NULL : Py_NewRef(Py_None);
}

static PyObject *imported(const char *module_name, const char *name) {
    PyObject *module = PyImport_ImportModule(module_name);
    PyObject *value = module ? PyObject_GetAttrString(module, name) : NULL;
    Py_XDECREF(module);
    return value;
}

PyMODINIT_FUNC PyInit_native(void) {
    static PyMethodDef methods[] = {{"paint", paint, METH_VARARGS, "As portable.paint."}, {0}};
    static PyModuleDef module = {PyModuleDef_HEAD_INIT, .m_name = "native", .m_size = -1, .m_methods = methods};
    const char *display = "phoneworld.ui.display", *widgets = "phoneworld.ui.widgets";
    const char *sprites = "phoneworld.painters.sprites";
    int ready = (Placed = imported(display, "Placed")) && (Run = imported(display, "Run")) &&
                (Shape = imported(display, "Shape")) && (Icon = imported(widgets, "Icon")) &&
                (Emoji = imported(widgets, "Emoji")) && (rgba = imported("phoneworld.ui.look", "rgba")) &&
                (Artwork = imported(widgets, "Artwork")) &&
                (layers = imported("phoneworld.painters.pictures", "layers")) &&
                (glyphs = imported(sprites, "GLYPHS")) && (icons = imported(sprites, "ICONS")) &&
                (emojis = imported(sprites, "EMOJIS")) && (corners = imported(sprites, "CORNERS")) &&
                (stretched = imported(sprites, "stretched")) && (name_w = PyUnicode_InternFromString("w")) &&
                (name_h = PyUnicode_InternFromString("h")) && (name_bg = PyUnicode_InternFromString("bg")) &&
                (name_ops = PyUnicode_InternFromString("ops"));
    return ready ? PyModule_Create(&module) : NULL;
}
