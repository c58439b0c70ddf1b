// Lists an emitter's particles, and draws those that the screen's edge cuts.
#include "fill.h"

void tm_scene_list_particles(tm_scene_state *state, int32_t number, int32_t frame)
{
    const tm_scene_emitter *emitter = &state->emitters[number];
    tm_scene_particle *particles = state->particles + emitter->first;
    // A cluster's specks cannot shrink below a pixel, so a coarse picture is truer with fewer.
    const int32_t *kinds = emitter->sprites->code_word;
    const int32_t stride = state->is_coarse && kinds[1] != kinds[0] ? 2 : 1;
    const tm_scene_swarm swarm = {
        .clock = frame % emitter->life << 16,
        .particles = particles,
        .emitter = emitter,
        .end = state->face_count + emitter->first + emitter->count,
        .stride = stride,
        .spacing = (emitter->life << 16) / emitter->count * stride,
        .frame = frame,
        .field = TM_SCENE_AT(state->words, state->header->field_word),
        .zoom_shifts = state->header->zoom_shifts,
        .number = number,
    };
    TmSceneListSwarm(state, &swarm);
}

// Does what a sprite's code would do, but only on the screen. No sprite is as wide as SPAN, which
// divides the screen's width, so the low bits of an offset tell its column.
static void clip_sprite(const tm_scene_state *state, const uint16_t *code, int32_t x, int32_t y,
                        const uint8_t *blends)
{
    enum { SPAN = 64 };
    const uint32_t centre = (uint32_t)(y * TM_SCENE_WIDTH + x), left = (uint32_t)(x - SPAN / 2);
    const uint32_t width = (uint32_t)state->width, end = (uint32_t)state->height * TM_SCENE_WIDTH;
    uint8_t *pixels = state->pixels;
    for (const uint8_t *row = blends; *code != TM_SCENE_RETURN; code += 2, row = blends) {
        row += code[1];
        for (; code[2] == TM_SCENE_READ_PIXEL; code += 5) {
            const uint32_t offset = (uint32_t)(int16_t)code[3], at = centre + offset;
            if (at < end && left + ((offset + SPAN / 2) & (SPAN - 1)) < width)
                pixels[at] = row[pixels[at]];
        }
    }
}

void tm_scene_draw_particle(const tm_scene_state *state, int32_t item_number)
{
    const tm_scene_particle *particle = &state->particles[item_number - state->face_count];
    const tm_scene_emitter *emitter = &state->emitters[particle->emitter];
    const tm_scene_sprite *sprite = &emitter->sprites[particle->size];
    const uint16_t *code = TM_SCENE_AT(state->words, sprite->code_word[particle->kind]);
    if (*code == TM_SCENE_SKIP_TABLE)
        code += code[1 + particle->fade];
    const uint8_t *blends = state->bytes + emitter->blends_byte + particle->fade * TM_SCENE_COLORS;
    const int32_t x = particle->x, y = particle->y, radius = sprite->radius;
    if (x >= -radius && y >= -radius && x - radius < state->width && y - radius < state->height)
        clip_sprite(state, code, x, y, blends);
}
