// A frame: everything that can be seen is listed, sorted, and drawn from back to front.
#include "engine.h"

enum { DIGITS = 256 };

static int32_t item_count(const tm_scene_header *header)
{
    return header->face_count + header->particle_count;
}

static int32_t fringe_count(const tm_scene_header *header)
{
    return header->antialias ? TM_SCENE_MAX_FRINGE : 0;
}

int32_t tm_scene_work_bytes(const tm_scene_header *header)
{
    const int32_t bytes = header->vertex_count * (int32_t)sizeof(tm_scene_vertex) +
                          header->particle_count * (int32_t)sizeof(tm_scene_particle) +
                          item_count(header) * 2 * (int32_t)sizeof(uint32_t) +
                          header->object_count * (int32_t)sizeof(tm_scene_pose) +
                          fringe_count(header) * (int32_t)sizeof(tm_scene_fringe) +
                          header->face_count + 1;
    return (bytes + 3) & ~3;
}

void tm_scene_open(tm_scene_state *state, const void *scene, void *work, uint8_t *pixels)
{
    const tm_scene_header *header = state->header = scene;
    state->longs = scene;
    state->words = state->longs + header->words_at;
    state->bytes = state->longs + header->bytes_at;
    state->faces = TM_SCENE_AT(state->words, header->faces_word);
    state->surfaces = TM_SCENE_AT(state->longs, header->surfaces_long);
    state->pixels = pixels;
    state->vertices = work;
    state->particles = (tm_scene_particle *)(state->vertices + header->vertex_count);
    state->items = state->items_end = (uint32_t *)(state->particles + header->particle_count);
    state->spare_items = state->items + item_count(header);
    state->poses = (tm_scene_pose *)(state->spare_items + item_count(header));
    state->fringe = state->fringe_end = (tm_scene_fringe *)(state->poses + header->object_count);
    state->windings = (uint8_t *)(state->fringe + fringe_count(header));
    state->windings[header->face_count] = TM_SCENE_NO_FACE;
}

static void sort_by_digit(const uint32_t *from, const uint32_t *end, uint32_t *to, int shift)
{
    uint16_t places[DIGITS] = {0};
    for (const uint32_t *item = from; item < end; item++)
        places[(uint8_t)(*item >> shift)]++;
    uint16_t place = 0;
    for (uint16_t *digit = places; digit < places + DIGITS; digit++) {
        const uint16_t count = *digit;
        *digit = place;
        place = (uint16_t)(place + count);
    }
    for (const uint32_t *item = from; item < end; item++)
        to[places[(uint8_t)(*item >> shift)]++] = *item;
}

void tm_scene_list(tm_scene_state *state, int32_t frame)
{
    const tm_scene_header *header = state->header;
    tm_scene_follow(state, header->camera_long, frame, TM_SCENE_PLACE_CHANNELS, state->camera);
    for (int32_t i = 0; i < header->object_count; i++)
        tm_scene_list_object(state, i, frame);
    for (int32_t i = 0; i < header->emitter_count; i++)
        tm_scene_list_particles(state, i, frame);
}

void tm_scene_sort(tm_scene_state *state, int32_t frame)
{
    tm_scene_apply_rules(state, frame);
    sort_by_digit(state->items, state->items_end, state->spare_items, 16);
    sort_by_digit(state->spare_items, state->spare_items + (state->items_end - state->items),
                  state->items, 24);
}

void tm_scene_draw_world(tm_scene_state *state, int32_t frame)
{
    const tm_scene_header *header = state->header;
    tm_scene_list(state, frame);
    tm_scene_sort(state, frame);
    if (header->background_byte)
        __builtin_memset(state->pixels, state->bytes[header->background_byte], TM_SCENE_PIXELS);
    for (const uint32_t *item = state->items; item < state->items_end; item++) {
        const int32_t number = (uint16_t)*item;
        if (number < header->face_count)
            tm_scene_draw_face(state, number);
        else
            tm_scene_draw_particle(state, &state->particles[number - header->face_count]);
    }
    tm_scene_smooth_outlines(state);
}

void tm_scene_draw(const void *scene, void *work, uint8_t *pixels, int32_t frame)
{
    tm_scene_state state;
    frame = frame < 0 ? 0 : frame;
    tm_scene_open(&state, scene, work, pixels);
    tm_scene_draw_world(&state, frame);
    tm_scene_glow(&state, pixels);
    tm_scene_draw_overlays(&state, frame);
}
