/* phoneworld.untracking: hides trees of tuples from the cycle collector.

Python does this by itself for plain tuples, but never for named ones, and a cached tile holds a hundred of those.
Reference counting still frees them. Only a cycle that ran through one would leak, and a tile is part of none. */

#define Py_LIMITED_API 0x030B0000
#include <Python.h>

#define DEEPEST 100

static void hide(PyObject *value, int depth) {
    if (depth > DEEPEST || !PyTuple_Check(value) || !PyObject_GC_IsTracked(value)) return;
    PyObject_GC_UnTrack(value);
    for (Py_ssize_t i = 0, count = PyTuple_Size(value); i < count; i++) hide(PyTuple_GetItem(value, i), depth + 1);
}

static PyObject *untrack(PyObject *Py_UNUSED(module), PyObject *values) {
    hide(values, 0);
    Py_RETURN_NONE;
}

PyMODINIT_FUNC PyInit_untracking(void) {
    static PyMethodDef methods[] = {{"untrack", untrack, METH_O, "untrack(values)"}, {0}};
    static PyModuleDef module = {PyModuleDef_HEAD_INIT, .m_name = "untracking", .m_size = -1, .m_methods = methods};
    return PyModule_Create(&module);
}
