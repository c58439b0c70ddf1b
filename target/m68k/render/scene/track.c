// The values of an animation track on a frame, between its keys.
#include "engine.h"

void tm_scene_follow(const tm_scene_state *state, int32_t track_long, int32_t frame,
                     int32_t channels, int32_t *values)
{
    const int32_t *track = TM_SCENE_AT(state->longs, track_long);
    const int32_t *key = track + 1;
    const int16_t stride = (int16_t)(1 + channels);
    frame %= state->header->frames;
    const int32_t *last = key + (int16_t)(track[0] - 1) * stride;
    for (int32_t leap = stride << (31 - __builtin_clz((uint32_t)track[0])); leap >= stride;
         leap >>= 1)
        if (leap <= last - key && key[leap] <= frame)
            key += leap;
    // The last key is on the last frame, unless it is the only one.
    const int32_t *next = frame > key[0] && key < last ? key + stride : key;
    const int16_t share =
        (int16_t)(next == key ? 0 : (frame - key[0]) * TM_SCENE_ONE / (next[0] - key[0]));
    for (const int32_t *end = values + channels; values < end; values++) {
        const int32_t from = *++key, way = *++next - from;
        *values = !way ? from
                       : from + (way == (int16_t)way ? (int16_t)way * share >> TM_SCENE_ONE_BITS
                                                     : tm_scene_scale(way, share));
    }
}
