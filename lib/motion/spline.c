// Each stretch between two keys is stored as a Bézier curve, relative to its start. The 68000 then
// works out three weights once, and needs three word multiplications for each channel.
#include "motion/spline.h"

#include "formats/spline.h"

#include <math.h>
#include <string.h>

enum { WEIGHT_BITS = 15, MOST_FRACTION_BITS = 15 };

// Key `index`, where a loop has one more before the first and after the last.
static tm_key key_at(const tm_motion *motion, long index, double *frame)
{
    const long count = (long)motion->count;
    const long turn = motion->loop ? (index + count) / count - 1 : 0;
    const tm_key key = motion->keys[TM_MAX(0, TM_MIN(index - turn * count, count - 1))];
    *frame = key.frame + (double)turn * motion->loop;
    return key;
}

static bool is_hold(const tm_key *from, const tm_key *to)
{
    return from->frame != to->frame && memcmp(from->values, to->values, sizeof to->values) == 0;
}

// The change for each frame at the share `t` of a stretch that is no spline.
static double plain_slope(const tm_motion *motion, long index, unsigned channel, double t)
{
    double start, end;
    const tm_key from = key_at(motion, index, &start), to = key_at(motion, index + 1, &end);
    return tm_cubic_slope(tm_interpolation_curve(from.interpolation), t) *
           (to.values[channel] - from.values[channel]) / (end - start);
}

// That of a spline at a key, such that speed never jumps: the slope between the key's neighbours,
// or that of a stretch of another kind on its other side. After a step it starts afresh.
static double slope(const tm_motion *motion, long index, unsigned channel)
{
    double early, now, late;
    const tm_key before = key_at(motion, index - 1, &early);
    const tm_key key = key_at(motion, index, &now);
    const tm_key after = key_at(motion, index + 1, &late);
    if (key.stop || is_hold(&before, &key) || is_hold(&key, &after))
        return 0;
    if (now < late && key.interpolation != TM_KEY_SPLINE)
        return plain_slope(motion, index, channel, 0);
    if (early < now && before.interpolation == TM_KEY_STEP)
        return (after.values[channel] - key.values[channel]) / (late - now);
    if (early < now && before.interpolation != TM_KEY_SPLINE)
        return plain_slope(motion, index - 1, channel, 1);
    return (after.values[channel] - before.values[channel]) / (late - early);
}

static void put_curve(tm_buffer *out, int16_t start, const double controls[TM_SPLINE_CONTROLS])
{
    double largest = 0;
    for (size_t i = 0; i < TM_SPLINE_CONTROLS; i++)
        largest = fmax(largest, fabs(controls[i]));
    int fraction_bits = MOST_FRACTION_BITS;
    while (ldexp(largest, fraction_bits) > INT16_MAX && fraction_bits > 1 - WEIGHT_BITS)
        fraction_bits--;
    uint8_t curve[TM_SPLINE_CURVE_BYTES];
    for (size_t i = 0; i < TM_SPLINE_CONTROLS; i++)
        tm_store16(curve + 2 * i, (uint32_t)lround(ldexp(controls[i], fraction_bits)));
    tm_store16(curve + TM_SPLINE_SHIFT, (uint32_t)(WEIGHT_BITS + fraction_bits - 1));
    tm_store16(curve + TM_SPLINE_START, (uint32_t)start);
    tm_put(out, curve, sizeof curve);
}

static void put_hold(tm_buffer *out, const tm_motion *motion, const tm_key *key, uint32_t frames)
{
    tm_put16(out, frames);
    for (unsigned channel = 0; channel < motion->channels; channel++)
        put_curve(out, key->values[channel], (double[TM_SPLINE_CONTROLS]){0});
}

static void put_segment(tm_buffer *out, const tm_motion *motion, long index)
{
    double start, end;
    const tm_key from = key_at(motion, index, &start);
    const tm_key to = key_at(motion, index + 1, &end);
    const double third = (end - start) / 3;
    tm_put16(out, (uint32_t)(end - start));
    for (unsigned channel = 0; channel < motion->channels; channel++) {
        const double rise =
            from.interpolation == TM_KEY_STEP ? 0 : to.values[channel] - from.values[channel];
        double slopes[2];
        for (int side = 0; side < 2; side++)
            slopes[side] = from.interpolation == TM_KEY_SPLINE
                               ? slope(motion, index + side, channel)
                               : plain_slope(motion, index, channel, side);
        put_curve(out, from.values[channel],
                  (double[]){slopes[0] * third, rise - slopes[1] * third, rise});
    }
}

static void evaluate(const uint8_t *segment, unsigned channels, uint32_t frame, int32_t *values)
{
    const uint32_t one = 1U << WEIGHT_BITS;
    const uint32_t frames = tm_load16(segment);
    const uint32_t t = frames ? frame * one / frames : 0;
    const uint32_t middle = 3 * t * (one - t) >> WEIGHT_BITS;
    const uint32_t late = middle * t >> WEIGHT_BITS;
    const uint32_t weights[] = {middle - late, late, (t * t >> WEIGHT_BITS) * t >> WEIGHT_BITS};
    const uint8_t *curve = segment + 2;
    for (unsigned channel = 0; channel < channels; channel++, curve += TM_SPLINE_CURVE_BYTES) {
        int32_t sum = 0;
        for (size_t i = 0; i < TM_SPLINE_CONTROLS; i++)
            sum += (int16_t)tm_load16(curve + 2 * i) * (int32_t)weights[i];
        values[channel] = (int16_t)tm_load16(curve + TM_SPLINE_START) +
                          (((sum >> tm_load16(curve + TM_SPLINE_SHIFT)) + 1) >> 1);
    }
}

void tm_spline_at(const uint8_t *spline, uint32_t frame, int32_t *values)
{
    const unsigned channels = tm_load16(spline + TM_SPLINE_CHANNELS);
    const uint32_t loop = tm_load16(spline + TM_SPLINE_LOOP);
    const uint8_t *segment = spline + TM_SPLINE_HEADER_BYTES;
    if (loop)
        frame %= loop;
    for (; tm_load16(segment) && frame >= tm_load16(segment);
         segment += 2 + channels * TM_SPLINE_CURVE_BYTES)
        frame -= tm_load16(segment);
    evaluate(segment, channels, frame, values);
}

static bool check_range(const uint8_t *segment, const tm_motion *motion, uint32_t start,
                        tm_error *error)
{
    for (uint32_t frame = 0; frame < tm_load16(segment); frame++) {
        int32_t values[TM_MOTION_CHANNELS];
        evaluate(segment, motion->channels, frame, values);
        for (unsigned channel = 0; channel < motion->channels; channel++)
            if (values[channel] < INT16_MIN || values[channel] > INT16_MAX)
                return TM_FAIL(error,
                               "\"%s\" swings to %d at frame %u, which no word holds; lower "
                               "\"scale\", or add a key or a \"stop\" there",
                               motion->names[channel].text, values[channel], start + frame);
    }
    return true;
}

bool tm_spline_write(tm_buffer *out, const tm_motion *motion, tm_error *error)
{
    uint8_t header[TM_SPLINE_HEADER_BYTES] = {0};
    tm_store16(header + TM_SPLINE_CHANNELS, motion->channels);
    tm_store16(header + TM_SPLINE_LOOP, motion->loop);
    tm_put(out, header, sizeof header);
    if (motion->keys[0].frame)
        put_hold(out, motion, &motion->keys[0], motion->keys[0].frame);
    for (size_t i = 0; i < motion->count - !motion->loop; i++) {
        const size_t segment = out->size;
        put_segment(out, motion, (long)i);
        if (!tm_buffer_check(out, error) ||
            !check_range(out->data + segment, motion, motion->keys[i].frame, error))
            return false;
    }
    if (!motion->loop)
        put_hold(out, motion, &motion->keys[motion->count - 1], 0);
    return tm_buffer_check(out, error);
}

uint32_t tm_spline_frames(const tm_motion *motion)
{
    return motion->loop ? motion->loop : motion->keys[motion->count - 1].frame + 1;
}
