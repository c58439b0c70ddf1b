// What a frame should show, by a depth buffer, beside the order in which the engine draws it.
#ifndef TM_SCENE_DEPTH_BUFFER_H
#define TM_SCENE_DEPTH_BUFFER_H

#include "scene/player.h"
#include "scene/vector.h"

enum {
    TM_DEPTH_TOLERANCE = 4, // faces that are closer, in the engine's units, may come in any order
    TM_DEPTH_MAX_OVERLAPS = 1 << 16, // in a frame; further ones are counted, but not listed
};

// On so many pixels `over` is seen, and must be drawn after `under`.
typedef struct {
    uint16_t under, over;
    uint32_t pixels;
} tm_overlap;

// Start it as {0}. It can be used again for other frames of a scene.
typedef struct {
    uint32_t drawn, wrong; // pixels; the sky does not count
    uint64_t work;         // that the survey took, in units of a pixel
    tm_buffer items;       // the engine's item for each face, or 0 if it draws none
    tm_buffer overlaps;
} tm_survey;

typedef struct tm_depth_buffer tm_depth_buffer;

// The scene is in the host's order, and must outlast the buffer. NULL when out of memory.
tm_depth_buffer *tm_depth_open(const uint8_t *scene);
void tm_depth_close(tm_depth_buffer *buffer);

// A higher layer counts as nearer. False when out of memory.
bool tm_depth_survey(tm_depth_buffer *buffer, int32_t frame, tm_survey *survey);
void tm_survey_free(tm_survey *survey);

// Where a face was in the view, on the latest frame that was surveyed.
void tm_depth_corners(const tm_depth_buffer *buffer, unsigned face, tm_vector corners[3]);

#endif
