/* What measure.c and emit.c share. Every function that returns int gives 0, or -1 with an exception set. */

#define Py_LIMITED_API 0x030B0000
#include <Python.h>
#include <math.h>

#define TRY(call) if ((call) < 0) return -1
#define FIELD(widget, place) PyTuple_GetItem(widget, place)
#define IS(value, type) ((PyObject *)Py_TYPE(value) == (type))
#define NO_HEIGHT NAN

/* The places of the fields of widgets.Box and widgets.Text. */
enum { AXIS, CHILDREN, W, H, FLEX, PAD, MARGIN, GAP, ALIGN, JUSTIFY, BG, RADIUS, BORDER, ON_TAP, ON_LONG_PRESS,
       ON_SWIPE, ROLE, LABEL, FLAGS };
enum { WORDS, SIZE, COLOR, BOLD, LINES, TEXT_ALIGN, TEXT_FLEX, STRIKE, KEEP_END };

typedef struct { double left, top, right, bottom; } Edges;

/* A measured widget: measure.Sized, and its place in its parent. */
typedef struct {
    PyObject *widget;
    PyObject *sized;  /* set where Python measured it, and so emits it */
    PyObject *text;   /* of a plain line, with `width` and `bold` */
    double w, h, x, y, width;
    int bold;
    Py_ssize_t first, count;  /* its children */
} Sized;

typedef struct {
    PyObject *layout, *out, *held;
    PyObject *measure, *locale, *shapes, *inks[2], *ops, *nodes, *covers;
    double font_scale, bold_from, corners;
    Sized *all;  /* it moves as it grows, so widgets are passed by their index */
    Py_ssize_t count, room;
} Job;

/* These plain names must not meet another library's. */
#ifdef __GNUC__
#pragma GCC visibility push(hidden)
#endif
extern PyObject *Box, *Text, *Icon, *At, *List, *Strip, *Say, *Run, *Control, *IGNORE, *translate, *shares, *advances;
extern double line_height, baseline, slack;

int reserve(Job *job, Py_ssize_t count, Py_ssize_t *first);
int number(PyObject *value, double *out);
int read_edges(PyObject *value, Edges *out);
int share_of(PyObject *word, double *out);
int is_word(PyObject *value, const char *word);
PyObject *translated(Job *job, PyObject *words);
int measure(Job *job, Py_ssize_t at, double room, int fill, double height);
int emit(Job *job, Py_ssize_t at, double x, double y, int pale);
#ifdef __GNUC__
#pragma GCC visibility pop
#endif
