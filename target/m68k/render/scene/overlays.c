// Pictures over the finished frame, which fade in and out by quarters.
#include "engine.h"

enum { FRAMES_A_QUARTER = 8 };

// A coarse picture takes the pixels of the even rows and columns.
static void draw_run(const tm_scene_state *state, const tm_scene_run *run, const uint8_t *source,
                     int32_t quarters)
{
    const int32_t is_coarse = state->is_coarse, skipped = run->offset & is_coarse;
    if (is_coarse && run->offset / TM_SCENE_WIDTH % 2)
        return;
    uint8_t *pixel = state->pixels + ((run->offset + skipped) >> is_coarse);
    for (int32_t i = skipped; i < run->count; i += 1 + is_coarse, pixel++)
        *pixel = tm_scene_blend(state->mixes, *pixel, source[i], quarters);
}

static void draw_overlay(const tm_scene_state *state, const tm_scene_overlay *overlay, int32_t fade)
{
    const uint8_t *source = state->bytes + overlay->pixels_byte;
    const tm_scene_run *run = TM_SCENE_AT(state->words, overlay->runs_word);
    for (int32_t i = 0; i < overlay->run_count; i++, source += run++->count)
        draw_run(state, run, source, (run->quarters * (int16_t)fade + 1) / TM_SCENE_QUARTERS);
}

void tm_scene_draw_overlays(const tm_scene_state *state, int32_t frame)
{
    const tm_scene_overlay *overlay = TM_SCENE_AT(state->longs, state->header->overlays_long);
    for (int32_t i = 0; i < state->header->overlay_count; i++, overlay++) {
        if (frame < overlay->start || frame >= overlay->end)
            continue;
        const int32_t shown = frame - overlay->start, left = overlay->end - 1 - frame;
        draw_overlay(state, overlay,
                     tm_scene_limit((shown < left ? shown : left) / FRAMES_A_QUARTER + 1, 1,
                                    TM_SCENE_QUARTERS));
    }
}
