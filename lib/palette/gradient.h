// A colour for each line, from colour stops.
#ifndef TM_PALETTE_GRADIENT_H
#define TM_PALETTE_GRADIENT_H

#include "image/picture.h"

enum { TM_GRADIENT_MOST_LINES = 16384, TM_GRADIENT_MOST_STOPS = 256 };

typedef enum { TM_MIX_OKLAB, TM_MIX_OKLCH, TM_MIX_RGB, TM_MIX_LINEAR } tm_mix_space;
extern const char *const tm_mix_names[];

typedef enum { TM_LINES_NONE, TM_LINES_ALTERNATE, TM_LINES_ORDERED } tm_line_dither;
extern const char *const tm_line_dither_names[];

typedef struct {
    struct {
        uint32_t line;
        tm_rgba color;
    } stops[TM_GRADIENT_MOST_LINES];
    unsigned count;
    tm_mix_space space;
    tm_line_dither dither;
    double strength; // the share of each band that the dither may break up
    bool aga;
} tm_gradient;

// Sets the stops from text such as "0:113,100:#ffb055".
bool tm_gradient_parse(const char *text, tm_gradient *gradient, tm_error *error);

// Sets the stops from a picture that changes from top to bottom, or from left to right. It is
// stretched over `*lines`; 0 there becomes its own length. Transparent stretches get no stops.
// For OCS, the strip is widened in place; see tm_rgb12_widen.
bool tm_gradient_from_strip(tm_picture *strip, uint32_t *lines, tm_gradient *gradient,
                            tm_error *error);

// The first and the last stop's colours go on beyond them.
tm_rgba tm_gradient_at(const tm_gradient *gradient, uint32_t line);

#endif
