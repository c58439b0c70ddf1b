// One picture of the line kernel, built and drawn step for step as target/vcs/kernels/lines.inc
// does it. That file explains the opcodes.
#ifndef TM_VCS_PENS_H
#define TM_VCS_PENS_H

#include "vcs/canvas.h"

enum {
    TM_VCS_PENS = 4,
    TM_VCS_MOST_POINTS = 12,
    TM_VCS_MOST_SEGMENTS = 16,
    TM_VCS_FIGURE_LEFT = 16, // on the screen
    TM_VCS_FIGURE_WIDTH = 128,
    TM_VCS_FIGURE_ROWS = 64, // on PAL
    TM_VCS_ROW_PARTS = 4,
};

typedef struct {
    int rows; // of its window
    int points, segments;
    int ends[TM_VCS_MOST_SEGMENTS][2];
} tm_vcs_figure;

typedef struct {
    uint8_t xs[TM_VCS_MOST_POINTS]; // on the screen
    uint8_t ys[TM_VCS_MOST_POINTS]; // in parts of a row
    uint16_t hidden;                // a bit for each segment
} tm_vcs_pose;

typedef enum { TM_VCS_PEN_DRAW, TM_VCS_PEN_LIFT, TM_VCS_PEN_END } tm_vcs_operation;

typedef struct {
    tm_vcs_operation operation;
    int row, pen;
    int from, to, rows;     // a draw's points, and one more than its steps
    int move, width, slope; // what those come to
    int place;              // a lift's, or 0
} tm_vcs_opcode;

typedef struct {
    int places[TM_VCS_PENS]; // where the pens begin
    tm_vcs_opcode opcodes[2 * TM_VCS_MOST_SEGMENTS + 1];
    int count;
    int visits; // the points down to the lowest that shows
    int bytes;  // of the list in RAM
} tm_vcs_pen_list;

// A fifth segment on a row: the last of these.
typedef struct {
    int row;
    int ends[TM_VCS_PENS + 1][2];
} tm_vcs_crowd;

// The segment's other end, or -1 if it is hidden or does not end at `point`.
int tm_vcs_other_end(const tm_vcs_figure *figure, const tm_vcs_pose *pose, int segment, int point);

// The fewest rows in which a pen can cross so many pixels.
int tm_vcs_least_rows(int pixels);

// Some segment must show, and each must have its least rows. False if the pens run out.
bool tm_vcs_pens_build(const tm_vcs_figure *figure, const tm_vcs_pose *pose, tm_vcs_pen_list *list,
                       tm_vcs_crowd *crowd);

// Draws row 0 on the line `top`. `colors` has one for each row.
void tm_vcs_pens_draw(const tm_vcs_pen_list *list, int top, const uint8_t *colors,
                      tm_vcs_canvas *canvas);

#endif
