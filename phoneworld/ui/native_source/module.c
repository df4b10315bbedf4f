/* phoneworld.ui.native: `lay`, as layout.lay_in_python does it. Property tests hold the two to the same display list. */

#include <string.h>

#include "layout.h"

PyObject *Box, *Text, *Icon, *At, *List, *Strip, *Say, *Run, *Control, *IGNORE, *translate, *shares, *advances;
double line_height, baseline, slack;

int reserve(Job *job, Py_ssize_t count, Py_ssize_t *first) {
    if (job->count + count > job->room) {
        Sized *more = PyMem_Realloc(job->all, (size_t)(job->room = 2 * job->room + count + 64) * sizeof *more);
        if (!more) return PyErr_NoMemory(), -1;
        job->all = more;
    }
    memset(job->all + (*first = job->count), 0, (size_t)count * sizeof(Sized));
    return job->count += count, 0;
}

/* None and other false values count as 0, as they do in `if pad:`. */
int number(PyObject *value, double *out) {
    if (!value) return -1;
    *out = value == Py_None ? 0 : PyLong_CheckExact(value) ? PyLong_AsDouble(value) : PyFloat_AsDouble(value);
    return *out == -1 && PyErr_Occurred() ? -1 : 0;
}

int read_edges(PyObject *value, Edges *out) {
    double sides[4] = {0};
    const Py_ssize_t count = PyTuple_Check(value) ? PyTuple_Size(value) : -1;
    if (count == 1 || count == 3 || count > 4)
        return PyErr_Format(PyExc_ValueError, "pad and margin are one number, two or four, not %R", value), -1;
    if (count < 0) TRY(number(value, sides));
    for (Py_ssize_t i = 0; i < count; i++) TRY(number(FIELD(value, i), sides + i));
    const int period = count < 0 ? 1 : count == 2 ? 2 : 4;
    return *out = (Edges){sides[0], sides[1 % period], sides[2 % period], sides[3 % period]}, 0;
}

int share_of(PyObject *word, double *out) {
    PyObject *share = PyObject_GetItem(shares, word);
    int status = number(share, out);
    Py_XDECREF(share);
    return status;
}

int is_word(PyObject *value, const char *word) {
    return PyUnicode_Check(value) && !PyUnicode_CompareWithASCIIString(value, word);
}

/* A borrowed reference, which lasts as long as the job. */
PyObject *translated(Job *job, PyObject *words) {
    if (PyUnicode_CheckExact(words)) return words;
    if (IS(words, Say)) return FIELD(words, is_word(job->locale, "zh") ? 0 : 1);
    PyObject *text = PyObject_CallFunctionObjArgs(translate, words, job->locale, NULL);
    int status = text ? PyList_Append(job->held, text) : -1;
    Py_XDECREF(text);
    return status < 0 ? NULL : text;
}

static int run(Job *job, PyObject *widget, double room, int fill, double height, int pale) {
    Py_ssize_t root;
    TRY(reserve(job, 1, &root));
    job->all[root].widget = widget;
    TRY(measure(job, root, room, fill, height));
    if (isnan(height) && IS(widget, Box)) job->all[root].h = ceil(job->all[root].h - 1e-6);
    return emit(job, root, 0, 0, pale);
}

static PyObject *lay(PyObject *Py_UNUSED(module), PyObject *args) {
    Job job = {0};
    PyObject *widget, *imposed, *setting, *result = NULL;
    double room, height = NO_HEIGHT;
    int fill, pale;
    if (!PyArg_ParseTuple(args, "OOOdpOp", &job.layout, &job.out, &widget, &room, &fill, &imposed, &pale)) return NULL;
    if (imposed != Py_None && number(imposed, &height) < 0) return NULL;
    if (!(setting = PyObject_GetAttrString(job.layout, "_setting"))) return NULL;
    int ready = PyArg_ParseTuple(setting, "OOO(OO)ddd", &job.measure, &job.locale, &job.shapes, job.inks, job.inks + 1,
                                 &job.font_scale, &job.bold_from, &job.corners) &&
                (job.held = PyList_New(0)) && (job.ops = PyObject_GetAttrString(job.out, "ops")) &&
                (job.nodes = PyObject_GetAttrString(job.out, "nodes")) &&
                (job.covers = PyObject_GetAttrString(job.out, "covers"));
    if (ready && !run(&job, widget, room, fill, height, pale)) result = Py_BuildValue("(dd)", job.all->w, job.all->h);
    Py_XDECREF(job.held), Py_XDECREF(job.ops), Py_XDECREF(job.nodes), Py_XDECREF(job.covers), Py_DECREF(setting);
    PyMem_Free(job.all);
    return result;
}

static PyObject *imported(const char *module_name, const char *name) {
    PyObject *module = PyImport_ImportModule(module_name);
    PyObject *value = module ? PyObject_GetAttrString(module, name) : NULL;
    Py_XDECREF(module);
    return value;
}

PyMODINIT_FUNC PyInit_native(void) {
    static PyMethodDef methods[] = {{"lay", lay, METH_VARARGS, "As layout.lay_in_python."}, {0}};
    static PyModuleDef module = {PyModuleDef_HEAD_INIT, .m_name = "native", .m_size = -1, .m_methods = methods};
    const char *widgets = "phoneworld.ui.widgets", *display = "phoneworld.ui.display", *text = "phoneworld.ui.text";
    int ready = (Box = imported(widgets, "Box")) && (Text = imported(widgets, "Text")) &&
                (Icon = imported(widgets, "Icon")) && (At = imported(widgets, "At")) &&
                (List = imported(widgets, "List")) && (Strip = imported(widgets, "Strip")) &&
                (IGNORE = imported(widgets, "IGNORE")) && (Run = imported(display, "Run")) &&
                (Control = imported(display, "Control")) && (Say = imported("phoneworld.language", "Say")) &&
                (translate = imported("phoneworld.language", "translate")) &&
                (shares = imported("phoneworld.ui.measure", "SHARE")) && (advances = imported(text, "ADVANCES")) &&
                !number(imported(text, "LINE_HEIGHT"), &line_height) && !number(imported(text, "BASELINE"), &baseline) &&
                !number(imported(text, "SLACK"), &slack);
    return ready ? PyModule_Create(&module) : NULL;
}
