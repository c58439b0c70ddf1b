// A frame: everything that can be seen is listed, sorted, and drawn from back to front.
#include "fill.h"

static int32_t item_count(const tm_scene_header *header)
{
    return header->face_count + header->particle_count;
}

static int32_t fringe_bytes(const tm_scene_header *header)
{
    return header->antialias ? TM_SCENE_FRINGE_BYTES : 0;
}

int32_t tm_scene_work_bytes(const tm_scene_header *header)
{
    const int32_t bytes = header->vertex_count * (int32_t)sizeof(tm_scene_vertex) +
                          header->particle_count * (int32_t)sizeof(tm_scene_particle) +
                          item_count(header) * 2 * (int32_t)sizeof(uint32_t) +
                          header->object_count * (int32_t)sizeof(tm_scene_pose) +
                          fringe_bytes(header) + header->face_count + 1;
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
    state->emitters = TM_SCENE_AT(state->longs, header->emitters_long);
    state->mixes = state->bytes + header->mixes_byte;
    state->face_count = header->face_count;
    state->nearest = header->nearest;
    state->antialias = header->antialias;
    state->pixels = pixels;
    state->is_coarse = false;
    state->width = TM_SCENE_WIDTH;
    state->height = TM_SCENE_HEIGHT;
    state->vertices = work;
    state->particles = (tm_scene_particle *)(state->vertices + header->vertex_count);
    state->items = state->items_end = (uint32_t *)(state->particles + header->particle_count);
    state->spare_items = state->items + item_count(header);
    state->poses = (tm_scene_pose *)(state->spare_items + item_count(header));
    state->fringe = state->fringe_end = (uint8_t *)(state->poses + header->object_count);
    state->windings = state->fringe + fringe_bytes(header);
    state->windings[header->face_count] = TM_SCENE_NO_FACE;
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
    TmSceneSortItems(state);
}

void tm_scene_draw_world(tm_scene_state *state, int32_t frame)
{
    const tm_scene_header *header = state->header;
    tm_scene_list(state, frame);
    tm_scene_sort(state, frame);
    if (header->background_byte)
        TmFillBackground(state, state->bytes[header->background_byte]);
    else // the sky is the first object
        tm_scene_draw_sky(state, TM_SCENE_AT(state->longs, header->objects_long));
    TmSceneDrawItems(state);
    TmSceneSmoothOutlines(state);
}

static void draw(const void *scene, void *work, uint8_t *pixels, int32_t frame, bool is_coarse)
{
    tm_scene_state state;
    frame = frame < 0 ? 0 : frame;
    tm_scene_open(&state, scene, work, pixels);
    state.is_coarse = is_coarse;
    state.width >>= is_coarse;
    state.height >>= is_coarse;
    tm_scene_draw_world(&state, frame);
    tm_scene_glow(&state, pixels);
    tm_scene_draw_overlays(&state, frame);
}

void tm_scene_draw(const void *scene, void *work, uint8_t *pixels, int32_t frame)
{
    draw(scene, work, pixels, frame, false);
}

void tm_scene_draw_spaced(const void *scene, void *work, uint8_t *room, int32_t frame)
{
    draw(scene, work, room, frame, true);
}
