/* Strokes to pixels, with the arithmetic of pixels.py.

The frame is drawn a band of rows at a time, which stays in the processor's cache through all the layers of a screen. */

#include <stdlib.h>
#include <string.h>

#include "strokes.h"

#define BAND_ROWS 64
/* Blending goes in whole chunks of bytes, which the compiler makes vector code of. */
#define CHUNK 32

/* Compiled twice where the loader can pick by processor. */
#if defined(__x86_64__) && defined(__GLIBC__) && defined(__GNUC__) && !defined(__clang__)
#define VECTORISED __attribute__((target_clones("avx2", "default")))
#else
#define VECTORISED
#endif

typedef struct {
    uint8_t *pixels, *end;
    size_t stride;
    uint8_t *source;   /* one row of what is being drawn */
    uint8_t *weights;  /* coverage for each byte of a band */
    uint8_t *kept;     /* a band of what lay under a picture's corners */
} Canvas;

static inline uint8_t *pixel(const Canvas *canvas, int x, int y) {
    return canvas->pixels + (size_t)y * canvas->stride + (size_t)x * 3;
}

static inline uint8_t mixed(uint8_t under, uint8_t over, uint8_t weight) {
    return (uint8_t)((uint16_t)(under * (uint8_t)(255 - weight) + over * weight + 127) / 255);
}

/* The last chunk runs past the row's end, with no weight there. */
static inline void blend_chunks(uint8_t *restrict row, const uint8_t *restrict over, const uint8_t *restrict weights,
                                size_t bytes, const uint8_t *restrict last_chunk) {
    size_t at = 0;
    for (; at + CHUNK < bytes; at += CHUNK)
        for (size_t i = 0; i < CHUNK; i++) row[at + i] = mixed(row[at + i], over[at + i], weights[at + i]);
    for (size_t i = 0; i < CHUNK; i++) row[at + i] = mixed(row[at + i], over[at + i], weights[at + i] & last_chunk[i]);
}

static inline void triple(uint8_t *restrict weights, const uint8_t *restrict cover, size_t count) {
    for (size_t i = 0; i < count; i++) weights[i * 3] = weights[i * 3 + 1] = weights[i * 3 + 2] = cover[i];
}

static inline void repeat(uint8_t *restrict row, const uint8_t *color, size_t count) {
    const uint8_t red = color[0], green = color[1], blue = color[2];
    for (size_t i = 0; i < count; i++) row[i * 3] = red, row[i * 3 + 1] = green, row[i * 3 + 2] = blue;
}

static inline int is_grey(const Fill *fill) {
    return fill->kind == SOLID && fill->color[0] == fill->color[1] && fill->color[1] == fill->color[2];
}

static void ramp(uint8_t *color, const Fill *fill, int64_t step, int64_t steps) {
    int64_t whole = steps > 1 ? steps - 1 : 1;
    for (int i = 0; i < 3; i++)  /* doubles divide faster than 64-bit integers, and are exact at these sizes */
        color[i] = (uint8_t)((double)(fill->color[i] * (whole - step) + fill->end[i] * step + whole / 2) / whole);
}

VECTORISED static void draw_sprite(const Canvas *canvas, const Stroke *stroke, int top, int bottom) {
    const size_t count = stroke->shown.right - stroke->shown.left, width = stroke->box.right - stroke->box.left;
    const size_t first = (size_t)(top - stroke->box.top) * width + (size_t)(stroke->shown.left - stroke->box.left);
    const size_t bytes = count * 3, rows = bottom - top;
    uint8_t *row = pixel(canvas, stroke->shown.left, top), last_chunk[CHUNK];
    if (!stroke->cover) {
        for (size_t y = 0; y < rows; y++)
            memcpy(row + y * canvas->stride, stroke->rgb + (first + y * width) * 3, bytes);
        return;
    }
    if (count == width)
        triple(canvas->weights, stroke->cover + first, rows * width);
    else
        for (size_t y = 0; y < rows; y++) triple(canvas->weights + y * bytes, stroke->cover + first + y * width, count);
    const uint8_t last = (bytes - 1) % CHUNK;
    for (uint8_t i = 0; i < CHUNK; i++) last_chunk[i] = i <= last ? 255 : 0;
    if (!stroke->rgb) repeat(canvas->source, stroke->fill.color, (count + CHUNK - 1) / CHUNK * CHUNK);
    for (size_t y = 0; y < rows; y++) {
        uint8_t *row_start = row + y * canvas->stride;
        const uint8_t *weights = canvas->weights + y * bytes;
        const size_t start = (first + y * width) * 3;
        const uint8_t *over = stroke->rgb ? stroke->rgb + start : canvas->source;
        /* A chunk may be read past the row's end, but not past the sprite's. */
        if (stroke->rgb && start + bytes + CHUNK > width * (size_t)(stroke->box.bottom - stroke->box.top) * 3)
            over = memcpy(canvas->source, over, bytes);
        if ((size_t)(canvas->end - row_start) >= bytes + CHUNK)
            blend_chunks(row_start, over, weights, bytes, last_chunk);
        else
            for (size_t i = 0; i < bytes; i++) row_start[i] = mixed(row_start[i], over[i], weights[i]);
    }
}

/* Draws the soft edge of a corner on row y, if it has one there, and returns how far in the shape is solid. */
static inline int draw_edge(const Canvas *canvas, const Stroke *stroke, int y, int on_right) {
    const int upper = on_right ? 1 : 0, lower = on_right ? 2 : 3;
    const int from_top = y - stroke->box.top, from_bottom = stroke->box.bottom - 1 - y;
    const int quarter = from_top < stroke->radius[upper] ? upper : lower, radius = stroke->radius[quarter];
    const int depth = quarter == upper ? from_top : from_bottom;
    if (depth >= radius) return 0;
    const uint8_t *cover = stroke->corner[quarter] + (size_t)depth * radius;
    const uint8_t opacity = stroke->fill.color[3];
    int inset = 0;
    while (inset < radius && !cover[inset]) inset++;
    for (; inset < radius && cover[inset] < 255; inset++) {
        int x = on_right ? stroke->box.right - 1 - inset : stroke->box.left + inset;
        if (x < stroke->shown.left || x >= stroke->shown.right) continue;
        uint8_t *under = pixel(canvas, x, y);
        const uint8_t *over = canvas->source + (x - stroke->shown.left) * 3;
        const uint8_t weight = cover[inset];
        for (int i = 0; i < 3; i++)
            under[i] = mixed(under[i], opacity == 255 ? over[i] : mixed(under[i], over[i], opacity), weight);
    }
    return inset;
}

static inline void veil(uint8_t *restrict row, const uint8_t *restrict over, const uint8_t *color, size_t bytes) {
    const uint8_t opacity = color[3];
    if (opacity == 128 && !(color[0] | color[1] | color[2]))  /* the scrim behind dialogs */
        for (size_t i = 0; i < bytes; i++) row[i] >>= 1;
    else
        for (size_t i = 0; i < bytes; i++) row[i] = mixed(row[i], over[i], opacity);
}

VECTORISED static void draw_shape(const Canvas *canvas, const Stroke *stroke, int top, int bottom) {
    const Fill *fill = &stroke->fill;
    const Box box = stroke->box, shown = stroke->shown;
    if (fill->kind == ACROSS)
        for (int x = shown.left; x < shown.right; x++)
            ramp(canvas->source + (x - shown.left) * 3, fill, x - box.left, box.right - box.left);
    else if (fill->kind != DOWNWARDS)
        repeat(canvas->source, fill->color, shown.right - shown.left);
    for (int y = top; y < bottom; y++) {
        if (fill->kind == DOWNWARDS) {
            uint8_t color[4] = {0};
            ramp(color, fill, y - box.top, box.bottom - box.top);
            repeat(canvas->source, color, shown.right - shown.left);
        }
        int left = larger(box.left + draw_edge(canvas, stroke, y, 0), shown.left);
        int right = smaller(box.right - draw_edge(canvas, stroke, y, 1), shown.right);
        if (left >= right) continue;
        const uint8_t *over = canvas->source + (left - shown.left) * 3;
        if (fill->kind == VEIL)
            veil(pixel(canvas, left, y), over, fill->color, (size_t)(right - left) * 3);
        else
            memcpy(pixel(canvas, left, y), over, (size_t)(right - left) * 3);
    }
}

/* Keeps the pixels under a picture's corners, or blends them back over it. `top` is the same for both. */
static void draw_corners(const Canvas *canvas, const Stroke *stroke, int top, int bottom) {
    const Box box = stroke->box, shown = stroke->shown;
    for (int quarter = 0; quarter < 4; quarter++) {
        const int radius = stroke->radius[quarter], is_upper = quarter < 2, is_left = quarter == 0 || quarter == 3;
        const int from = larger(top, is_upper ? box.top : box.bottom - radius);
        const int to = smaller(bottom, is_upper ? box.top + radius : box.bottom);
        const int left = larger(shown.left, is_left ? box.left : box.right - radius);
        const int right = smaller(shown.right, is_left ? box.left + radius : box.right);
        for (int y = from; y < to && left < right; y++) {
            uint8_t *row = pixel(canvas, 0, y), *kept = canvas->kept + (size_t)(y - top) * canvas->stride;
            if (stroke->role == KEEP) {
                memcpy(kept + left * 3, row + left * 3, (size_t)(right - left) * 3);
                continue;
            }
            const int depth = is_upper ? y - box.top : box.bottom - 1 - y;
            const uint8_t *cover = stroke->corner[quarter] + (size_t)depth * radius;
            for (int x = left; x < right; x++) {
                const uint8_t weight = 255 - cover[is_left ? x - box.left : box.right - 1 - x];
                for (int i = x * 3; weight && i < x * 3 + 3; i++) row[i] = mixed(row[i], kept[i], weight);
            }
        }
    }
}

/* Finds, for each row, the last stroke that hides all before it there. */
static void find_floors(const Stroke *strokes, size_t count, int width, const Stroke **floors) {
    for (const Stroke *stroke = strokes; stroke < strokes + count; stroke++) {
        const Box box = stroke->box, shown = stroke->shown;
        if (stroke->role != ALONE) continue;
        if (shown.left > 0 || shown.right < width || stroke->cover || stroke->fill.kind == VEIL) continue;
        const int top = larger(shown.top, box.top + larger(stroke->radius[0], stroke->radius[1]));
        const int bottom = smaller(shown.bottom, box.bottom - larger(stroke->radius[2], stroke->radius[3]));
        for (int y = top; y < bottom; y++) floors[y] = stroke;
    }
}

int draw_strokes(const Stroke *strokes, size_t count, uint8_t *frame, int width, int height) {
    const size_t stride = (size_t)width * 3, spare = 3 * CHUNK;
    Canvas canvas = {.pixels = frame, .end = frame + height * stride, .stride = stride};
    canvas.source = calloc(stride + spare, 1);
    canvas.weights = malloc(BAND_ROWS * stride + spare);
    canvas.kept = malloc(BAND_ROWS * stride);
    const Stroke **floors = malloc(height * sizeof *floors);
    const int ready = canvas.source && canvas.weights && canvas.kept && floors;
    if (ready) find_floors(strokes, count, width, floors);
    for (int top = 0, bottom = 0; ready && top < height; top = bottom) {
        const Stroke *stroke = floors[top];
        while (bottom < height && bottom < top + BAND_ROWS && floors[bottom] == stroke) bottom++;
        if (!stroke->rgb && is_grey(&stroke->fill))
            memset(pixel(&canvas, 0, top), stroke++->fill.color[0], (bottom - top) * stride);
        for (; stroke < strokes + count; stroke++) {
            const int from = larger(stroke->shown.top, top), to = smaller(stroke->shown.bottom, bottom);
            if (from >= to) continue;
            if (stroke->cover || stroke->rgb)
                draw_sprite(&canvas, stroke, from, to);
            else if (stroke->role != ALONE)
                draw_corners(&canvas, stroke, from, to);
            else
                draw_shape(&canvas, stroke, from, to);
        }
    }
    free(canvas.source), free(canvas.weights), free(canvas.kept), free(floors);
    return ready ? 0 : -1;
}
