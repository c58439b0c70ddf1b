// What a zoom is made from.
#ifndef TM_ZOOMER_JOB_H
#define TM_ZOOMER_JOB_H

#include "palette/dither.h"
#include "zoomer/order.h"

enum {
    TM_ZOOM_MOST_LEVELS = 20,
    TM_ZOOM_RATE = 50,         // frames to a second of --duration
    TM_ZOOM_FEWEST_FRAMES = 8, // of a level
    TM_ZOOM_MOST_FRAMES = 3000,
    TM_ZOOM_USUAL_FRAMES = 384,
    TM_ZOOM_FASTEST_FOREGROUND = 4,
    TM_ZOOM_WIDEST = 320,
    TM_ZOOM_TALLEST = 256,
    TM_ZOOM_SMALLEST = 64,
    TM_ZOOM_SHORTEST_SIDE = 16, // screen pixels between the centre and an edge
    TM_ZOOM_NAME_LIMIT = 24,
};

typedef struct {
    const char *name; // for messages; NULL if there is no picture
    tm_picture picture;
} tm_zoom_source;

// Zeros in `levels`, `frames` and `foreground_speed` leave the choice to the library.
typedef struct {
    tm_zoom_source pictures[TM_ZOOM_MOST_LEVELS]; // one for all levels, or one for each
    unsigned picture_count;
    tm_zoom_source foreground, sprite;

    unsigned width, height;
    uint32_t center[2]; // x and y in the first picture
    unsigned levels;
    uint32_t sprite_at[2];

    unsigned colors, foreground_colors;
    bool shared_palette;
    tm_dither dither;
    unsigned strength;   // these two are as in tm_convert_options
    float bit_price;     // for the picture alone
    uint16_t background; // the colour of transparency
    unsigned fade_in;

    tm_order_method order;
    unsigned frames; // of the whole zoom
    double foreground_speed;
    unsigned reserve; // per cent of each frame, for the music and the kernel
    uint32_t start;   // the frame of the part
    const char *name; // that the streams' IDs begin with
} tm_zoom_job;

#endif
