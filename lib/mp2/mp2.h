// Files of MPEG Layer II that the Falcon can play: those that state a rate of 32 kHz.
#ifndef TM_MP2_MP2_H
#define TM_MP2_MP2_H

#include "formats/layer2.h"
#include "mp2/frame.h"

enum {
    TM_MP2_STATED_RATE = 32000,
    TM_MP2_PLAYED_RATE = 32780, // the nearest that the Falcon's clock gives
    TM_MP2_FRAME_SAMPLES = LAYER2_FRAME_SLOTS * LAYER2_SLOT_SAMPLES,
    TM_MP2_DELAY_SAMPLES = LAYER2_DELAY_SLOTS * LAYER2_SLOT_SAMPLES,
};

typedef struct {
    tm_mp2_frame *frames; // they point into the file
    size_t count;
} tm_mp2;

// True for MPEG sound of any layer and rate, so that tm_mp2_read can say what is wrong with it.
bool tm_mp2_is(tm_bytes file);

// True if tm_mp2_encode made it. Any other file plays sharp.
bool tm_mp2_is_in_tune(tm_bytes file);

// Checks every frame, and passes over tags.
bool tm_mp2_read(tm_bytes file, tm_mp2 *mp2, tm_error *error);
void tm_mp2_free(tm_mp2 *mp2);

// As the Falcon plays it.
double tm_mp2_seconds(size_t frames);

#endif
