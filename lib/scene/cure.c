// The engine sorts faces by their mean depths, which is not always right. Faces that no order can
// draw right are split, in rounds; then rules mend the order; and what stays wrong is counted.
#include "scene/cut_plan.h"
#include "scene/depth_buffer.h"
#include "scene/spells.h"

enum {
    PROBED_FRAMES = 4,
    // In tm_survey's units. A scene that would take more has only some of its frames looked at.
    SPELLS_WORK = 400000000,
    ROUND_WORK = 20000000,
    ROUND_FRAMES = 48,
    ROUNDS = 12,
    FREE_FACES = 256,   // splitting adds at most these, and half as many again as there were
    FACE_PRICE = 65536, // for each new face, a round must mend one drawn pixel of so many
};

// Without particles, which the depth buffer does not judge.
static bool assemble_faces(tm_stage *stage, const tm_geometry *geometry, tm_buffer *scene)
{
    if (!tm_stage_assemble(stage, geometry, scene))
        return false;
    ((tm_scene_header *)scene->data)->emitter_count = 0;
    return true;
}

// The work of surveying a frame, or 0 when out of memory.
static uint64_t probe_work(const uint8_t *scene)
{
    const int32_t length = ((const tm_scene_header *)scene)->frames;
    const int32_t count = TM_MIN(length, PROBED_FRAMES);
    tm_depth_buffer *depth = tm_depth_open(scene);
    tm_survey seen = {0};
    uint64_t work = 0;
    bool ok = depth;
    for (int32_t i = 0; ok && i < count; i++) {
        ok = tm_depth_survey(depth, i * length / count, &seen);
        work += seen.work;
    }
    tm_survey_free(&seen);
    tm_depth_close(depth);
    return ok ? work / (uint64_t)count : 0;
}

static int32_t face_count(const tm_geometry *geometry)
{
    return TM_RECORDS(geometry->faces, tm_scene_face);
}

// Cuts can also make things worse for a while, so each round goes on from the last, and the stage
// takes only one that beats its own.
static bool split_faces(tm_stage *stage, uint64_t frame_work, tm_buffer *scene)
{
    const int32_t frames = (int32_t)tm_clamp(ROUND_WORK / (double)frame_work, 1,
                                             fmin(stage->header.frames, ROUND_FRAMES));
    const int32_t sky_faces = stage->options.skybox ? TM_SKY_FACES : 0;
    const int32_t most_faces = TM_MIN(face_count(&stage->geometry) * 3 / 2 + FREE_FACES,
                                      TM_MODEL_MAX_TRIANGLES + sky_faces);
    const tm_geometry *latest = &stage->geometry;
    tm_geometry tried = {0};
    tm_cut_plan plan;
    bool ok = tm_plan_cuts(scene->data, frames, &plan);
    uint64_t least_wrong = plan.wrong;
    for (int round = 0; ok && round < ROUNDS && plan.cuts.size; round++) {
        tm_geometry next;
        ok = tm_split_faces(latest, (const tm_scene_surface *)stage->surfaces.data,
                            (const tm_cut *)plan.cuts.data, plan.cuts.size / sizeof(tm_cut),
                            most_faces, TM_MODEL_MAX_VERTICES, &next);
        const bool has_grown = face_count(&next) > face_count(latest);
        tm_geometry_free(&tried);
        tm_buffer_free(&plan.cuts);
        tried = next;
        latest = &tried;
        if (!ok || !has_grown || tm_stage_room(stage, &tried) < 0)
            break;
        ok = assemble_faces(stage, &tried, scene) && tm_plan_cuts(scene->data, frames, &plan);
        const int32_t added = face_count(&tried) - face_count(&stage->geometry);
        if (ok && plan.wrong + (uint64_t)added * plan.drawn / FACE_PRICE < least_wrong) {
            least_wrong = plan.wrong;
            tm_geometry_free(&stage->geometry);
            stage->geometry = tried;
            tried = (tm_geometry){0};
            latest = &stage->geometry;
        }
    }
    tm_geometry_free(&tried);
    tm_buffer_free(&plan.cuts);
    return ok;
}

static bool cure(tm_stage *stage, tm_buffer *scene, tm_export *result)
{
    const uint64_t frame_work =
        assemble_faces(stage, &stage->geometry, scene) ? probe_work(scene->data) : 0;
    if (!frame_work)
        return false;
    const int32_t stride = (int32_t)(frame_work * (uint64_t)stage->header.frames / SPELLS_WORK + 1);
    const tm_cure wanted = stage->options.cure;
    if (wanted == TM_CURE_FULL &&
        !(split_faces(stage, frame_work, scene) && assemble_faces(stage, &stage->geometry, scene)))
        return false;
    const size_t room = wanted == TM_CURE_NONE ? 0 : (size_t)tm_stage_room(stage, &stage->geometry);
    if (!tm_plan_spells(scene->data, stride, room, &stage->order, &result->wrong_pixels))
        return false;
    if (!stage->order.size)
        return true;
    const tm_wrong_pixels before = result->wrong_pixels;
    tm_wrong_pixels after;
    if (!assemble_faces(stage, &stage->geometry, scene) ||
        !tm_count_wrong_pixels(scene->data, stride, &after))
        return false;
    // Rules from frames that lie far apart can do harm between them.
    if (after.wrong * before.drawn < before.wrong * after.drawn)
        result->wrong_pixels = after;
    else
        stage->order.size = 0;
    return true;
}

bool tm_stage_cure(tm_stage *stage, tm_export *result, tm_error *error)
{
    tm_buffer scene = {0};
    const tm_geometry before = stage->geometry;
    const bool ok = cure(stage, &scene, result);
    tm_buffer_free(&scene);
    result->added_triangles = (unsigned)(face_count(&stage->geometry) - face_count(&before));
    result->added_vertices = (unsigned)(stage->geometry.vertex_count - before.vertex_count);
    result->order_bytes = (unsigned)stage->order.size;
    return ok || TM_FAIL_MEMORY(error);
}
