// One frame of Layer II at 32 kHz.
#ifndef TM_MP2_FRAME_H
#define TM_MP2_FRAME_H

#include "sample/mpeg_frames.h"

typedef struct {
    tm_mpeg_header header;
    unsigned table; // see allocation.h
    unsigned bound; // the first band with one allocation for both sides; 0 in mono
    tm_bytes sound; // from the allocations to the last sample
} tm_mp2_frame;

// `bytes` are the whole frame. False if its samples do not fit in it, or its checksum is wrong.
bool tm_mp2_frame_read(tm_bytes bytes, tm_mp2_frame *frame);

#endif
