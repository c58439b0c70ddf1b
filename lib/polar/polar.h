// A zoom into one point of a large picture, or of a chain of nested ones, as a polar image.
#ifndef TM_POLAR_POLAR_H
#define TM_POLAR_POLAR_H

#include "palette/dither.h"
#include "polar/chain.h"
#include "polar/table.h"

enum { TM_POLAR_MOST_OCTAVES = 64, TM_POLAR_MOST_TEXELS = 16 * 1024 * 1024 };

typedef struct {
    tm_chain_link links[TM_CHAIN_MOST_PICTURES];
    unsigned link_count;
    bool linear, loops;
    uint32_t width, height; // of the screen: a multiple of 32, and an even number
    uint32_t angles;        // a power of two; 0 for what the screen needs
    double view;            // the first frame's width in the first picture's pixels; 0 for the most
    double depth;           // in octaves; 0 to end where the last picture is shown pixel for pixel
    double most_error;      // of the table, in texels
    unsigned colors;
    tm_dither dither;
} tm_polar_job;

typedef struct {
    tm_buffer file;
    tm_polar_screen screen;
    tm_chain *chain;    // borrows the job's pictures
    tm_picture image;   // before its colours are reduced: the levels, one below the other
    double pixel;       // the chain's units to a screen pixel in the first frame
    uint32_t end;       // the deepest zoom, or the length of the loop
    uint32_t turn_from; // from this zoom on, no angle shows what is outside the picture
    uint32_t loop_rows, steps, pieces;
    uint32_t work_bytes; // that the routines need
    double table_error;
} tm_polar;

// The caller frees the result with tm_polar_free, also after a failure.
bool tm_polar_make(const tm_polar_job *job, tm_polar *polar, tm_error *error);
void tm_polar_free(tm_polar *polar);

#endif
