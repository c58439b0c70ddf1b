// A volume stream as a demo's music. It lies on the hard disk in small pieces, and the launcher
// reads each into a ring of slots as soon as one is free.
#ifndef TM_SHOW_FEED_H
#define TM_SHOW_FEED_H

#include "show/demo.h"

// The stretch of the stream that this build can play.
typedef struct {
    tm_stream_shape shape;
    tm_bytes chunks;
    uint32_t pieces, slots;
    uint32_t piece_bytes, bytes; // the last piece may be shorter
    int32_t start;               // a demo frame
    double piece_frames;
} tm_feed;

// All zeros for a tune that is no stream, or is not played.
tm_feed tm_feed_of(const tm_demo *demo, int tune);

// True if the part is slow, and leaves too little of the CPU for a stream to be read beside it. Its
// next picture then waits for each read.
bool tm_feed_outranks(const tm_demo *demo, int part);

// True if nothing is read while the part runs, so that the buffer must last through it.
bool tm_feed_rests(const tm_demo *demo, int part);

// Appends the pieces.
void tm_feed_write(const tm_demo *demo, int tune, tm_buffer *out);

#endif
