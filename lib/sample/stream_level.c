#include "sample/stream_level.h"

#include <math.h>

double tm_stream_snr(const tm_stream_shape *shape, const tm_sound *sides, float gain,
                     const int16_t *levels)
{
    double signal = 0, noise = 0;
    for (size_t side = 0; side < shape->sides; side++)
        for (size_t i = 0; i < sides[side].count; i++) {
            const double exact = (double)sides[side].samples[i] * gain * TM_STREAM_FULL_SCALE;
            signal += exact * exact;
            noise += pow(levels[i * shape->sides + side] - exact, 2);
        }
    return noise > 0 ? 10 * log10(signal / noise) : INFINITY;
}
