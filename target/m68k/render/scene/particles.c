// Particles are born in turn, each again as soon as its life ends. A particle's path depends only
// on its frame of birth, so a frame looks the same whichever frames were drawn before it.
#include "fill.h"

enum { FIELD_MASK = TM_SCENE_FIELD_SIDE - 1, STEP_MASK = (1 << TM_SCENE_STEP_BITS) - 1 };

static void give_birth(const tm_scene_state *state, const tm_scene_emitter *emitter,
                       const tm_scene_seed *seed, tm_scene_particle *particle)
{
    int32_t channels[TM_SCENE_PLACE_CHANNELS];
    tm_scene_follow(state, emitter->track_long, particle->birth < 0 ? 0 : particle->birth,
                    TM_SCENE_PLACE_CHANNELS, channels);
    for (int32_t i = 0; i < 3; i++) {
        particle->place[i] = channels[TM_SCENE_POSITION + i] * TM_SCENE_SUBPIXELS;
        particle->speed[i] = 0;
        for (int32_t j = 0; j < 3; j++) {
            const int16_t factor = (int16_t)channels[TM_SCENE_MATRIX + 3 * i + j];
            particle->place[i] += factor ? tm_scene_scale(seed->place[j], factor) : 0;
            particle->speed[i] += factor ? tm_scene_scale(seed->speed[j], factor) : 0;
        }
    }
    particle->steps = 1;
}

static void take_step(const tm_scene_emitter *emitter, const int16_t *field,
                      tm_scene_particle *particle)
{
    // The field drifts through the world, a cell in 8 steps.
    const int32_t drift = ((particle->birth >> TM_SCENE_STEP_BITS) + particle->steps++) >> 3;
    int32_t cell = 0;
    for (int32_t i = 0; i < 3; i++) {
        particle->place[i] += particle->speed[i];
        cell = cell * TM_SCENE_FIELD_SIDE +
               (((particle->place[i] >> emitter->eddy_shift) + drift) & FIELD_MASK);
    }
    field += 3 * cell;
    particle->speed[1] -= emitter->gravity;
    for (int32_t i = 0; i < 3; i++)
        particle->speed[i] =
            (particle->speed[i] * emitter->keep + field[i] * emitter->turbulence + 128) >> 8;
}

// Finds where the particle is on the screen, `part` frames into its step. Returns its depth, or 0.
static int32_t project(const tm_scene_state *state, tm_scene_particle *particle, int32_t part)
{
    int32_t away[3], view[3];
    uint32_t bits = TM_SCENE_ONE;
    for (int32_t i = 0; i < 3; i++) {
        const int32_t place =
            particle->place[i] + (particle->speed[i] * part >> TM_SCENE_STEP_BITS);
        away[i] = (place >> TM_SCENE_SUBPIXEL_BITS) - state->camera[TM_SCENE_POSITION + i];
        bits |= (uint32_t)__builtin_abs(away[i]);
    }
    const int shift = 17 - __builtin_clz(bits);
    const int16_t x = (int16_t)(away[0] >> shift), y = (int16_t)(away[1] >> shift),
                  z = (int16_t)(away[2] >> shift);
    for (int32_t i = 0; i < 3; i++) {
        const int32_t *axis = state->camera + TM_SCENE_MATRIX + 3 * i;
        view[i] = ((int16_t)axis[0] * x + (int16_t)axis[1] * y + (int16_t)axis[2] * z) >>
                  (TM_SCENE_ONE_BITS - shift - state->header->zoom_shifts[i]);
    }
    const int32_t depth = view[2], reach = depth + (depth >> 2);
    if (depth < state->header->nearest || __builtin_abs(view[0]) > reach ||
        __builtin_abs(view[1]) > reach)
        return 0;
    particle->x = (int16_t)((view[0] + depth) * (TM_SCENE_WIDTH / 2) / depth >> state->is_coarse);
    particle->y = (int16_t)((view[1] + depth) * (TM_SCENE_HEIGHT / 2) / depth >> state->is_coarse);
    return depth;
}

// It comes in over an eighth of its life, and goes out over half.
static uint8_t fade_at(int32_t age, int32_t life)
{
    const int32_t rise = 4 * age, fall = life - age;
    if (2 * rise >= life && 2 * fall >= life)
        return TM_SCENE_STRENGTHS - 1;
    return (uint8_t)((rise < fall ? rise : fall) * 2 * TM_SCENE_STRENGTHS / life);
}

void tm_scene_list_particles(tm_scene_state *state, int32_t number, int32_t frame)
{
    const tm_scene_emitter *emitter = TM_SCENE_AT(state->longs, state->header->emitters_long);
    emitter += number;
    const tm_scene_seed *seeds = TM_SCENE_AT(state->longs, emitter->seeds_long);
    const int16_t *field = TM_SCENE_AT(state->words, state->header->field_word);
    const int32_t life = emitter->life, spacing = (life << 16) / emitter->count;
    tm_scene_particle *particle = state->particles + emitter->first;
    for (int32_t i = 0, clock = frame % life << 16; i < emitter->count;
         i++, particle++, clock += spacing) {
        const int32_t age = (clock >> 16) - (clock >> 16 >= life ? life : 0);
        const int32_t steps = 1 + (age >> TM_SCENE_STEP_BITS);
        if (!particle->steps || particle->birth != frame - age || particle->steps > steps) {
            particle->birth = frame - age;
            const int32_t seed = (i + (particle->birth + life) / life * 7) % emitter->count;
            particle->emitter = (uint8_t)number;
            particle->kind = (uint8_t)(seed & (TM_SCENE_SPRITE_KINDS - 1));
            give_birth(state, emitter, &seeds[seed], particle);
        }
        while (particle->steps < steps)
            take_step(emitter, field, particle);

        const int32_t depth = project(state, particle, age & STEP_MASK);
        if (!depth)
            continue;
        particle->fade = fade_at(age, life);
        particle->size = 0;
        for (const tm_scene_sprite *sprite = emitter->sprites;
             depth << state->is_coarse < sprite->depth; sprite++)
            particle->size++;
        tm_scene_add_item(state, emitter->layer, 3 * depth,
                          state->header->face_count + emitter->first + i);
    }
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
    const tm_scene_emitter *emitter = TM_SCENE_AT(state->longs, state->header->emitters_long);
    emitter += particle->emitter;
    const tm_scene_sprite *sprite = &emitter->sprites[particle->size];
    const uint16_t *code = TM_SCENE_AT(state->words, sprite->code_word[particle->kind]);
    if (*code == TM_SCENE_SKIP_TABLE)
        code += code[1 + particle->fade];
    const uint8_t *blends = state->bytes + emitter->blends_byte + particle->fade * TM_SCENE_COLORS;
    const int32_t x = particle->x, y = particle->y, radius = sprite->radius;
    if (x >= radius && y >= radius && x + radius < state->width && y + radius < state->height)
        TmFillSprite(code, state->pixels + y * TM_SCENE_WIDTH + x, blends);
    else if (x >= -radius && y >= -radius && x - radius < state->width &&
             y - radius < state->height)
        clip_sprite(state, code, x, y, blends);
}
