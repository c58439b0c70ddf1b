// Many leaves for the price of one; see docs/effects/leaves.md.
#ifndef TM_LEAVES_H
#define TM_LEAVES_H

#include "c2p.h"
#include "mapper.h"

TM_BEGIN_C

// The blank rows above a picture rub out a leaf that has fallen no farther.
enum { TM_LEAVES_RING = 16, TM_LEAVES_MARGIN = 6 };

#define TM_LEAVES_PICTURE_BYTES(width, rows) (((width) / 4 + 4) * ((rows) + TM_LEAVES_MARGIN))
#define TM_LEAVES_BYTES(width, rows)                                                               \
    ((width) * (rows) + TM_LEAVES_RING * TM_LEAVES_PICTURE_BYTES(width, rows))

typedef struct {
    tm_canvas canvas;
    uint8_t *pictures[TM_LEAVES_RING], shades[TM_LEAVES_RING];
    int16_t newest;
    tm_ticket cleared, copied; // the canvas's clear, and the last tm_leaves_blit
    tm_blit clear;
    tm_c2p converter;
} tm_leaves;

// Two interleaved planes.
typedef struct {
    uint8_t *planes;
    int16_t width, rows;
} tm_leaves_screen;

// Lays out the ring, the buffer that keeps a leaf's last 16 pictures. `leaves` must be zeros, and
// `chip` must be TM_LEAVES_BYTES of zeros in chip RAM. The width is a multiple of 16.
void tm_leaves_make(tm_leaves *leaves, int16_t width, int16_t rows, void *chip);

// Draws a leaf as the ring's next picture, and queues its conversion to planes.
void tm_leaves_draw(tm_leaves *leaves, tm_flats *leaf, const tm_pose *pose);

// Returns how much light the leaf catches in one of the ring's pictures. That is what tm_flats_draw
// gave for the picture that is `age` older than the newest.
uint8_t tm_leaves_shade(const tm_leaves *leaves, int16_t age);

// Queues a blit that copies one of the ring's pictures to the screen. The picture is `age` older
// than the newest, and its margin's corner goes to x, y. It is cut at the screen's top and bottom,
// and x is from 0 to one less than the two widths' difference. The record must stay until the blit
// has begun. Returns false if nothing shows.
bool tm_leaves_blit(tm_leaves *leaves, int16_t age, const tm_leaves_screen *screen, int16_t x,
                    int16_t y, tm_blit *record);

TM_END_C

#endif
