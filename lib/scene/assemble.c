// The stage's lists, joined into the three sections of a scene.
#include "scene/stage.h"

#include <string.h>

// Returns where the list begins in the section that begins at `section_at`.
static int32_t join(tm_buffer *scene, int32_t section_at, const tm_buffer *list)
{
    scene->out_of_memory |= list->out_of_memory;
    return tm_stage_put(scene, list->data, list->size) - section_at;
}

bool tm_stage_assemble(tm_stage *stage, const tm_geometry *geometry, tm_buffer *scene)
{
    tm_scene_header *header = &stage->header;
    header->object_count = TM_RECORDS(geometry->objects, tm_scene_object);
    header->face_count = TM_RECORDS(geometry->faces, tm_scene_face);
    header->vertex_count = geometry->vertex_count;
    header->emitter_count = TM_RECORDS(stage->emitters, tm_scene_emitter);
    header->overlay_count = TM_RECORDS(stage->overlays, tm_scene_overlay);
    scene->size = 0;
    join(scene, 0, &stage->longs);
    header->objects_long = join(scene, 0, &geometry->objects);
    header->surfaces_long = join(scene, 0, &stage->surfaces);
    header->emitters_long = join(scene, 0, &stage->emitters);
    header->overlays_long = join(scene, 0, &stage->overlays);
    header->words_at = join(scene, 0, &stage->words);
    const int32_t places_word = join(scene, header->words_at, &geometry->places);
    const int32_t order_word = join(scene, header->words_at, &stage->order);
    tm_buffer_align(scene, sizeof(int32_t));
    header->faces_word = join(scene, header->words_at, &geometry->faces);
    header->bytes_at = (int32_t)scene->size;
    tm_buffer_grow(scene, TM_ROUND_UP(stage->painted, sizeof(int32_t)));
    if (scene->out_of_memory || stage->paints.out_of_memory)
        return false;

    memcpy(scene->data, header, sizeof *header);
    tm_scene_object *objects = (tm_scene_object *)(scene->data + header->objects_long);
    for (tm_scene_object *object = objects; object < objects + header->object_count; object++) {
        object->vertices_word += places_word;
        object->bends_word += object->shape_count ? places_word : 0;
    }
    const uint16_t halves[2] = {(uint16_t)(order_word >> 16), (uint16_t)order_word};
    if (stage->order.size)
        memcpy(scene->data + header->words_at, halves, sizeof halves);
    return true;
}
