/* measure.py for boxes, icons and plain lines of text, with its arithmetic in its order. Python measures all else. */

#include "layout.h"

#define AT(index) job->all[index]
#define EACH(child) for (Py_ssize_t child = box.first; child < box.first + box.count; child++)

/* The children of a box, and the room that they have. `used_w` and `used_h` are what they come to take. */
typedef struct {
    Py_ssize_t first, count;
    double room, height, gap;
    int fill;
    PyObject *align, *justify;
} Inside;
typedef struct { double w, h; Py_ssize_t count; } Used;

static double at_least_0(double value) { return value > 0 ? value : 0; }

static int flex_of(PyObject *widget, double *flex) {
    *flex = 0;
    if (IS(widget, Box) || IS(widget, Text)) return number(FIELD(widget, IS(widget, Box) ? FLEX : TEXT_FLEX), flex);
    if (!IS(widget, List) && !IS(widget, Strip)) return 0;
    PyObject *value = PyObject_GetAttrString(widget, "flex");
    int status = value ? number(value, flex) : -1;
    Py_XDECREF(value);
    return status;
}

static int in_python(Job *job, Py_ssize_t at, double room, int fill, double height) {
    PyObject *widget = AT(at).widget, *is_filled = fill ? Py_True : Py_False;
    PyObject *sized = isnan(height) ? PyObject_CallFunction(job->measure, "OdO", widget, room, is_filled)
                                    : PyObject_CallFunction(job->measure, "OdOd", widget, room, is_filled, height);
    int status = sized ? PyList_Append(job->held, sized) : -1;
    Py_XDECREF(sized);
    TRY(status);
    AT(at).sized = sized;
    TRY(number(FIELD(sized, 1), &AT(at).w));
    return number(FIELD(sized, 2), &AT(at).h);
}

/* Sets `ems` to the text's width, or to NAN if text.may_be_special would find something in it. */
static int plain_width(PyObject *text, int bold, double *ems) {
    static double ascii[2][128];
    Py_ssize_t length = PyUnicode_GetLength(text);
    TRY(length);
    *ems = 0;
    for (Py_ssize_t i = 0; i < length; i++) {
        Py_UCS4 code = PyUnicode_ReadChar(text, i);
        double advance = code < 128 ? ascii[bold][code] : code >= 0x4e00 && code <= 0x9fff;
        if (!advance) {
            if (!((code >= ' ' && code <= '~') || code == 0xa5 || code == 0xb7 || (code >= 0x3001 && code <= 0x3029) ||
                  (code >= 0xff01 && code <= 0xff5e)))
                return *ems = NAN, 0;
            PyObject *letter = PyUnicode_FromOrdinal((int)code);
            PyObject *found = letter ? PyObject_GetItem(PyDict_GetItem(advances, bold ? Py_True : Py_False), letter) : NULL;
            int status = found ? number(found, &advance) : -1;
            Py_XDECREF(letter), Py_XDECREF(found);
            TRY(status);
            if (code < 128) ascii[bold][code] = advance;
        }
        *ems += advance;
    }
    return 0;
}

static int measure_text(Job *job, Py_ssize_t at, double room, int fill) {
    PyObject *widget = AT(at).widget, *bold = FIELD(widget, BOLD);
    if (FIELD(widget, KEEP_END) != Py_False || FIELD(widget, STRIKE) != Py_False || !PyBool_Check(bold))
        return in_python(job, at, room, fill, NO_HEIGHT);
    double size, ems;
    PyObject *text = translated(job, FIELD(widget, WORDS));
    if (!text || number(FIELD(widget, SIZE), &size) < 0) return -1;
    const int is_bold = bold == Py_True && size >= job->bold_from;
    TRY(plain_width(text, is_bold, &ems));
    size *= job->font_scale;
    if (!(ems * size <= room + slack)) return in_python(job, at, room, fill, NO_HEIGHT);
    Sized *own = &AT(at);
    own->text = text, own->bold = is_bold, own->width = ems * size;
    own->w = fill ? room : own->width, own->h = size * line_height;
    return 0;
}

/* Where the first child starts, and the gap after each. */
static int spread(const Inside *box, double spare, double *start, double *gap) {
    if (box->count > 1 && spare > 0 && is_word(box->justify, "between"))
        return *start = 0, *gap = box->gap + spare / (double)(box->count - 1), 0;
    TRY(share_of(box->justify, start));
    return *start *= spare, *gap = box->gap, 0;
}

static int share_widths(Job *job, Inside box, double *left, double height) {
    double flex, total = 0;
    int is_flexible = 0;
    EACH(child) {
        TRY(flex_of(AT(child).widget, &flex));
        AT(child).x = flex;  /* until it is placed */
        total += flex, is_flexible |= flex != 0;
        if (flex || IS(AT(child).widget, Text)) continue;
        TRY(measure(job, child, at_least_0(*left), 0, height));
        *left -= AT(child).w;
    }
    EACH(child) {
        if (AT(child).x || !IS(AT(child).widget, Text)) continue;
        TRY(measure(job, child, at_least_0(*left), 0, NO_HEIGHT));
        *left -= AT(child).w;
    }
    EACH(child) if ((flex = AT(child).x)) TRY(measure(job, child, *left > 0 ? *left * flex / total : 0, 1, height));
    if (is_flexible && *left > 0) *left = 0;
    return 0;
}

static int baseline_of(Job *job, Py_ssize_t at, double *drop) {
    const Sized *own = &AT(at);
    if (IS(own->widget, Text)) {
        TRY(number(FIELD(own->widget, SIZE), drop));
        return *drop = *drop * job->font_scale * baseline, 0;
    }
    if (!own->count) return *drop = own->h * 0.85, 0;
    Edges margin, pad;
    TRY(read_edges(FIELD(own->widget, MARGIN), &margin));
    TRY(read_edges(FIELD(own->widget, PAD), &pad));
    TRY(baseline_of(job, own->first, drop));
    return *drop = margin.top + pad.top + AT(own->first).y + *drop, 0;
}

static int row(Job *job, Inside box, Used *used) {
    const int stretch = is_word(box.align, "stretch");
    const double imposed = stretch ? box.height : NO_HEIGHT;
    double share, flex, x = 0, gap, tallest = box.height, left = box.room - box.gap * (double)(box.count - 1);
    TRY(share_of(box.align, &share));
    TRY(flex_of(AT(box.first).widget, &flex));
    if (box.count == 1 && !flex) {
        TRY(measure(job, box.first, box.room, 0, imposed));
        if (box.fill) TRY(share_of(box.justify, &x));
        Sized *only = &AT(box.first);
        left = box.room - only->w, tallest = isnan(tallest) ? only->h : tallest;
        only->x = left * x, only->y = (tallest - only->h) * share;
        return used->w = box.room - left, used->h = tallest, 0;
    }
    TRY(share_widths(job, box, &left, imposed));
    if (isnan(tallest)) {
        EACH(child) tallest = fmax(tallest, AT(child).h);
        EACH(child) if (stretch && AT(child).h != tallest) TRY(measure(job, child, AT(child).w, 1, tallest));
    }
    TRY(spread(&box, box.fill ? left : 0, &x, &gap));
    EACH(child) AT(child).x = x, AT(child).y = (tallest - AT(child).h) * share, x += AT(child).w + gap;
    if (is_word(box.align, "baseline")) {
        double lowest = NAN;
        EACH(child) {
            TRY(baseline_of(job, child, &AT(child).y));
            lowest = fmax(lowest, AT(child).y);
        }
        EACH(child) AT(child).y = lowest - AT(child).y;
    }
    return used->w = box.room - left, used->h = tallest, 0;
}

static int column(Job *job, Inside box, Used *used) {
    const int stretch = is_word(box.align, "stretch"), fill = box.fill && stretch;
    double taken = box.gap * (double)(box.count - 1), total = 0, flex = 0, widest = NAN, share, y, gap;
    EACH(child) {
        if (!isnan(box.height)) TRY(flex_of(AT(child).widget, &flex));
        AT(child).y = flex, total += flex;  /* until it is placed */
        if (flex) continue;
        TRY(measure(job, child, box.room, fill, NO_HEIGHT));
        taken += AT(child).h;
    }
    if (total) {
        const double unit = at_least_0(box.height - taken) / total;
        taken = fmax(box.height, taken);
        EACH(child) if (AT(child).y) TRY(measure(job, child, box.room, fill, unit * AT(child).y));
    }
    EACH(child) widest = box.fill ? box.room : fmax(widest, AT(child).w);
    EACH(child) if (stretch && !box.fill && AT(child).w != widest) TRY(measure(job, child, widest, 1, AT(child).h));
    TRY(spread(&box, isnan(box.height) ? 0 : box.height - taken, &y, &gap));
    TRY(share_of(box.align, &share));
    EACH(child) AT(child).x = (widest - AT(child).w) * share, AT(child).y = y, y += AT(child).h + gap;
    return used->w = widest, used->h = taken, 0;
}

static int stack(Job *job, Inside box, Used *used) {
    if (!IS(AT(box.first).widget, At)) {
        TRY(measure(job, box.first, box.room, box.fill, box.height));
        if (!box.fill) box.room = AT(box.first).w;
        if (isnan(box.height)) box.height = AT(box.first).h;
        box.first++, box.count--;
    }
    if (isnan(box.height)) box.height = 0;
    EACH(child) {
        PyObject *layer = AT(child).widget;
        double place[4] = {0};  /* x, y, dx and dy */
        const int is_placed = IS(layer, At);
        const int across = is_placed && FIELD(layer, 1) != Py_None, down = is_placed && FIELD(layer, 2) != Py_None;
        for (int i = 0; is_placed && i < 4; i++) TRY(number(FIELD(layer, i + 1), &place[i]));
        if (is_placed) AT(child).widget = FIELD(layer, 0);
        TRY(measure(job, child, box.room, !across, down ? NO_HEIGHT : box.height));
        AT(child).x = (box.room - AT(child).w) * place[0] + place[2];
        AT(child).y = (box.height - AT(child).h) * place[1] + place[3];
    }
    return used->w = box.room, used->h = box.height, 0;
}

static int wrap(Job *job, Inside box, Used *used) {
    double x = 0, y = 0, line = 0;
    used->count = 0;
    EACH(child) {
        TRY(measure(job, child, box.room, 0, NO_HEIGHT));
        Sized *own = &AT(child);
        if (x && x + own->w > box.room) {
            if (y + line + box.gap + own->h > box.height) break;
            x = 0, y = y + line + box.gap, line = 0;
        }
        own->x = x, own->y = y, used->count++;
        used->w = fmax(used->w, x + own->w), line = fmax(line, own->h);
        x += own->w + box.gap;
    }
    return used->h = y + line, 0;
}

static int measure_box(Job *job, Py_ssize_t at, double room, int fill, double height) {
    PyObject *widget = AT(at).widget, *children = FIELD(widget, CHILDREN), *axis = FIELD(widget, AXIS);
    Edges margin, pad;
    TRY(read_edges(FIELD(widget, MARGIN), &margin));
    TRY(read_edges(FIELD(widget, PAD), &pad));
    const double around_x = margin.left + margin.right, around_y = margin.top + margin.bottom;
    const double pad_x = pad.left + pad.right, pad_y = pad.top + pad.bottom;
    if (FIELD(widget, W) != Py_None) {
        TRY(number(FIELD(widget, W), &room));
        room += around_x, fill = 1;
    }
    if (FIELD(widget, H) != Py_None) {
        TRY(number(FIELD(widget, H), &height));
        height += around_y;
    }
    Inside box = {.count = PyTuple_Size(children), .room = at_least_0(room - around_x - pad_x), .fill = fill,
                  .height = isnan(height) ? height : at_least_0(height - around_y - pad_y),
                  .align = FIELD(widget, ALIGN), .justify = FIELD(widget, JUSTIFY)};
    Used used = {0, 0, box.count};
    TRY(box.count);
    if (box.count) {
        TRY(number(FIELD(widget, GAP), &box.gap));
        TRY(reserve(job, box.count, &box.first));
        EACH(child) AT(child).widget = FIELD(children, child - box.first);
        TRY(Py_EnterRecursiveCall(" while laying out") ? -1 : 0);
        int status = (is_word(axis, "row") ? row : is_word(axis, "column") ? column : is_word(axis, "stack") ? stack : wrap)(
            job, box, &used);
        Py_LeaveRecursiveCall();
        TRY(status);
    }
    AT(at).first = box.first, AT(at).count = used.count;
    AT(at).w = fill ? room : used.w + around_x + pad_x, AT(at).h = isnan(height) ? used.h + around_y + pad_y : height;
    return 0;
}

int measure(Job *job, Py_ssize_t at, double room, int fill, double height) {
    PyObject *widget = AT(at).widget;
    AT(at).sized = NULL;
    if (IS(widget, Box)) return measure_box(job, at, room, fill, height);
    if (IS(widget, Text)) return measure_text(job, at, room, fill);
    if (!IS(widget, Icon)) return in_python(job, at, room, fill, height);
    TRY(number(FIELD(widget, SIZE), &AT(at).w));
    return AT(at).h = AT(at).w, 0;
}
