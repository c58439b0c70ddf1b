// How much noise a stream gets.
#ifndef TM_SAMPLE_STREAM_LEVEL_H
#define TM_SAMPLE_STREAM_LEVEL_H

#include "sample/stream.h"

// In dB, of the `levels` that tm_stream_decode gives; infinite if they are exact.
double tm_stream_snr(const tm_stream_shape *shape, const tm_sound *sides, float gain,
                     const int16_t *levels);

#endif
