/* What the two halves of the native painter share. A stroke is one thing to draw, in the frame's own pixels. */

#include <stddef.h>
#include <stdint.h>

typedef struct { int left, top, right, bottom; } Box;

typedef struct {
    enum { SOLID, VEIL, DOWNWARDS, ACROSS } kind;
    uint8_t color[4];  /* red, green, blue, opacity */
    uint8_t end[4];    /* of a gradient */
} Fill;

typedef struct {
    /* A picture with round corners is sprites that are INSIDE it, between a stroke that KEEPs what lies under its
       corners and one that puts that BACK. */
    enum { ALONE, KEEP, INSIDE, BACK } role;
    Box box;
    Box shown;  /* the part of the box that is drawn: never empty, and always inside the frame */
    Fill fill;
    /* A sprite has a byte of coverage for each pixel of its box, or three of colour, or both. A shape has neither. */
    const uint8_t *cover, *rgb;
    /* A shape's corners, clockwise from the top left, each with the coverage of a top left corner of its radius. */
    int radius[4];
    const uint8_t *corner[4];
} Stroke;

/* Returns 0, or -1 if memory ran out. The first stroke must fill the frame. It touches no Python object. */
int draw_strokes(const Stroke *strokes, size_t count, uint8_t *frame, int width, int height);

static inline int smaller(int a, int b) { return a < b ? a : b; }
static inline int larger(int a, int b) { return a > b ? a : b; }
