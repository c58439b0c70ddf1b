// Particles are born in turn, each again as soon as its life ends. A particle's path depends only
// on its frame of birth, so a frame looks the same whichever frames were drawn before it.
#include "engine.h"

void tm_scene_give_birth(const tm_scene_state *state, const tm_scene_swarm *swarm,
                         tm_scene_particle *particle)
{
    const tm_scene_emitter *emitter = swarm->emitter;
    const tm_scene_seed *seed = TM_SCENE_AT(state->longs, emitter->seeds_long);
    const int32_t lives = (particle->birth + emitter->life) / emitter->life;
    const int32_t choice = ((int32_t)(particle - swarm->particles) + lives * 7) % emitter->count;
    seed += choice;
    particle->emitter = (uint8_t)swarm->number;
    particle->kind = (uint8_t)(choice & (TM_SCENE_SPRITE_KINDS - 1));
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
