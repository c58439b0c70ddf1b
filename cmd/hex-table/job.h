// What hex-table was asked for. Its outputs and textures are in cli_cycle. A number is 0 unless
// given.
#ifndef CLI_HEX_JOB_H
#define CLI_HEX_JOB_H

#include "common/cycle.h"

enum {
    HEX_PATTERN,
    HEX_MOSAIC,
    HEX_PLANE,
    HEX_TUNNEL,
    HEX_LANDSCAPE,
    HEX_PIPE,
    HEX_BALL,
    HEX_MIRROR
};

typedef struct {
    int kind, cells;
    const char *input, *gradient, *sky, *grout;
    long width, height, frames, rings, lanes, shades, period, around, across, rays, mirrors;
    double cell, gap, soft, haze, fov, bend, turn, twist, eye, horizon, roll;
    double relief, depth, radius, x, y, heading;
    bool fold, reflect, coarse;
} hex_request;

// Each writes all outputs and the summary.
void hex_make_loop(const hex_request *request);
void hex_make_terrain(const hex_request *request);

#endif
