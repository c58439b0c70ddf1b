// The twin of target/m68k/render/scene/outline.s, bit for bit.
#include "m68k/render/scene/fill.h"

#include <stdlib.h>
#include <string.h>

static int32_t quarters_of(const tm_scene_outline *line)
{
    return (line->share + (1 << 13)) >> 14;
}

static bool is_on_screen(int32_t place, int32_t limit)
{
    return place >> 16 >= 1 && place >> 16 < limit;
}

// Returns false if the edge has no pixels.
static bool trace(const tm_scene_state *state, tm_scene_point from, tm_scene_point to,
                  tm_scene_outline *line)
{
    if (state->is_coarse && (abs(to.y - from.y) | abs(to.x - from.x)) < TM_SCENE_SHORT_EDGE)
        return false;
    const bool is_steep = abs(to.y - from.y) >= abs(to.x - from.x);
    const tm_scene_point a = is_steep ? from : (tm_scene_point){from.y, from.x};
    const tm_scene_point b = is_steep ? to : (tm_scene_point){to.y, to.x};
    const bool is_forwards = b.y >= a.y;
    int32_t first = tm_scene_first_row(is_forwards ? a : b);
    int32_t count = tm_scene_first_row(is_forwards ? b : a) - first, slope;
    if (!count)
        return false;
    int32_t place = tm_scene_start_edge(is_forwards ? a : b, is_forwards ? b : a, &slope);
    const int32_t limit = is_steep ? state->width : state->height;
    for (; count && !is_on_screen(place, limit); count--, first++)
        place += slope;
    while (count && !is_on_screen(place + slope * (count - 1), limit))
        count--;

    const int32_t along = is_steep ? TM_SCENE_WIDTH : 1, aside = is_steep ? 1 : TM_SCENE_WIDTH;
    const bool inside_is_after = is_steep == is_forwards;
    const int32_t outward = inside_is_after ? -aside : aside,
                  rise = inside_is_after ? -slope : slope;
    *line = (tm_scene_outline){
        .offset = (uint16_t)(first * along + ((place >> 16) - inside_is_after) * aside),
        .share = (uint16_t)(inside_is_after ? ~place : place),
        .slope = (uint16_t)rise,
        .step = (int16_t)(along + (rise >> 16) * outward),
        .outward = (int16_t)outward,
        .last = (int16_t)(count - 1),
    };
    return count;
}

static void step_along(tm_scene_outline *line)
{
    const uint16_t before = line->share;
    line->share = (uint16_t)(before + line->slope);
    line->offset =
        (uint16_t)(line->offset + line->step + (line->share < before ? line->outward : 0));
}

static size_t noted_bytes(const tm_scene_outline *line)
{
    return sizeof *line + ((size_t)line->last | 1) + 1;
}

void TmSceneOutline(tm_scene_state *state, const tm_scene_point *from, const tm_scene_point *to,
                    int32_t color)
{
    tm_scene_outline line;
    if (!trace(state, *from, *to, &line))
        return;
    if (color >= 0) {
        for (int i = 0; i <= line.last; i++, step_along(&line)) {
            uint8_t *pixel = &state->pixels[line.offset];
            *pixel = tm_scene_blend(state->mixes, *pixel, (uint8_t)color, quarters_of(&line));
        }
    } else if (state->fringe_end - state->fringe <=
               TM_SCENE_FRINGE_BYTES - TM_OUTLINE_BYTES - TM_SCENE_WIDTH) {
        uint8_t *behind = (uint8_t *)memcpy(state->fringe_end, &line, sizeof line) + sizeof line;
        state->fringe_end += noted_bytes(&line);
        for (int i = 0; i <= line.last; i++, step_along(&line))
            behind[i] = state->pixels[line.offset];
    }
}

void TmSceneSmoothOutlines(const tm_scene_state *state)
{
    tm_scene_outline line;
    for (const uint8_t *note = state->fringe; note < state->fringe_end;
         note += noted_bytes(&line)) {
        memcpy(&line, note, sizeof line);
        const uint8_t *behind = note + sizeof line;
        for (int i = 0; i <= line.last; i++, step_along(&line)) {
            uint8_t *pixel = &state->pixels[line.offset];
            if (*pixel == behind[i])
                *pixel =
                    tm_scene_blend(state->mixes, *pixel, pixel[-line.outward], quarters_of(&line));
        }
    }
}
