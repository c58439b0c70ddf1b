// The twin of target/m68k/render/scene/swarm.s, bit for bit.
#include "m68k/render/scene/fill.h"

enum { FIELD_MASK = TM_SCENE_FIELD_SIDE - 1, STEP_MASK = (1 << TM_SCENE_STEP_BITS) - 1 };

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
    uint32_t bits = 2 * TM_SCENE_ONE;
    for (int32_t i = 0; i < 3; i++) {
        const int32_t place =
            particle->place[i] + (particle->speed[i] * part >> TM_SCENE_STEP_BITS);
        away[i] = (place >> TM_SCENE_SUBPIXEL_BITS) - state->camera[TM_SCENE_POSITION + i];
        bits |= (uint32_t)(away[i] ^ 2 * away[i]);
    }
    const int shift = 16 - __builtin_clz(bits);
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
    particle->x = (int16_t)((view[0] + depth) * (TM_SCENE_WIDTH / 2) / (depth << state->is_coarse));
    particle->y =
        (int16_t)((view[1] + depth) * (TM_SCENE_HEIGHT / 2) / (depth << state->is_coarse));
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

void TmSceneListSwarm(tm_scene_state *state, const tm_scene_swarm *swarm)
{
    const tm_scene_emitter *emitter = swarm->emitter;
    int32_t clock = swarm->clock;
    for (int32_t number = state->face_count + emitter->first; number < swarm->end;
         number += swarm->stride, clock += swarm->spacing) {
        tm_scene_particle *particle = &state->particles[number - state->face_count];
        const int32_t age = (clock >> 16) % emitter->life, steps = 1 + (age >> TM_SCENE_STEP_BITS);
        if (!particle->steps || particle->birth != swarm->frame - age || particle->steps > steps) {
            particle->birth = swarm->frame - age;
            tm_scene_give_birth(state, swarm, particle);
        }
        while (particle->steps < steps)
            take_step(emitter, swarm->field, particle);

        const int32_t depth = project(state, particle, age & STEP_MASK);
        if (!depth)
            continue;
        particle->fade = fade_at(age, emitter->life);
        particle->size = 0;
        while (depth << state->is_coarse < emitter->sprites[particle->size].depth)
            particle->size++;
        tm_scene_add_item(state, emitter->layer, 3 * depth, number);
    }
}
