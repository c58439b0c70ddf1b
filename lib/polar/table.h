// The angle and radius of each pixel in the screen's top left quarter, as straight pieces down its
// columns. The other quarters are its mirror images.
#ifndef TM_POLAR_TABLE_H
#define TM_POLAR_TABLE_H

#include "formats/polar.h"
#include "image/picture.h"

typedef struct {
    uint32_t width, height, angles;
    double octave_rows; // 0 for a linear radius
} tm_polar_screen;

// U counts columns of the polar image, and V steps of the radius. All four have 16 bits of
// fraction.
typedef struct {
    int32_t u, v, u_step, v_step;
    unsigned length;
} tm_polar_piece;

typedef struct {
    tm_buffer pieces; // as in the file; the caller's to free
    uint32_t steps;   // V stays below this, whatever fraction is added
    double error;     // the greatest distance from the exact place, in texels
} tm_polar_table;

// From the middle to a corner, in pixels.
double tm_polar_corner(const tm_polar_screen *screen);

// The V of that radius in pixels.
double tm_polar_step_of(const tm_polar_screen *screen, double radius);

// The places in a column of the table, for a picture of that many rows. The routine takes them two
// at a time, so the last may be a spare one.
uint32_t tm_polar_column_length(uint32_t rows);

// Makes each piece as long as `most_error` allows. A pixel is `size` wide and high: 1, or 2 for the
// coarse picture.
bool tm_polar_table_fit(const tm_polar_screen *screen, uint32_t size, double most_error,
                        tm_polar_table *table, tm_error *error);

// The U of a pixel's mirror image, in the screen's top right quarter.
uint32_t tm_polar_mirrored(uint32_t u, uint32_t angles);

tm_polar_piece tm_polar_piece_read(const uint8_t *bytes, uint32_t angles);

// The logarithmic table as a UV pass for the speedcode, whose texture is one loop of `rows`.
bool tm_polar_pass(const tm_polar_screen *screen, uint32_t rows, tm_picture *pass, tm_error *error);

#endif
