// A node's mesh in fixed point, with its track.
#include "base/pi.h"
#include "scene/bends.h"
#include "scene/stage.h"

enum { MESH_RADIUS = 16000, LEAST_SHIFT = 5, MOST_SHIFT = 28 };

typedef struct {
    tm_stage *stage;
    tm_actor actor;
    tm_vector size;   // the scale that has gone into the mesh
    tm_vector middle; // of the scaled mesh, which is stored about this point
    double factor;    // from a pose to the engine's matrix
    double angle;     // of the light on the latest frame, counting whole turns
} object_plan;

static tm_transform pose_at(const object_plan *plan, unsigned frame)
{
    tm_transform pose = tm_model_pose(plan->stage->model, plan->actor.node, frame);
    pose.x = tm_scale(pose.x, 1 / plan->size.x);
    pose.y = tm_scale(pose.y, 1 / plan->size.y);
    pose.z = tm_scale(pose.z, 1 / plan->size.z);
    pose.origin = tm_place(&pose, plan->middle);
    return pose;
}

// An axis that is scaled to nothing still lies at right angles to the others.
static tm_vector direction_of(tm_vector axis, tm_vector next, tm_vector last)
{
    return tm_unit(tm_length(axis) > 0 ? axis : tm_cross(next, last));
}

// A direction in the world, as the object sees it.
static tm_vector seen_from(const tm_transform *pose, tm_vector direction)
{
    const tm_transform axes = {.x = direction_of(pose->x, pose->y, pose->z),
                               .y = direction_of(pose->y, pose->z, pose->x),
                               .z = direction_of(pose->z, pose->x, pose->y)};
    return tm_unit(tm_turn_back(&axes, direction));
}

// The scale that the object has when it is largest goes into its mesh. What remains is close to a
// rotation, which keeps normals right and makes good use of the matrix's bits.
static bool apply_scale(object_plan *plan)
{
    tm_model *model = plan->stage->model;
    const tm_mesh *source = &plan->actor.node->mesh;
    double largest = 0;
    plan->size = (tm_vector){1, 1, 1};
    for (unsigned frame = 0; frame < model->frames; frame++) {
        const tm_transform pose = tm_model_pose(model, plan->actor.node, frame);
        if (fabs(tm_determinant(&pose)) > fabs(largest)) {
            largest = tm_determinant(&pose);
            plan->size = (tm_vector){tm_length(pose.x), tm_length(pose.y), tm_length(pose.z)};
        }
    }
    plan->actor.is_mirrored = largest < 0;

    tm_mesh *mesh = &plan->actor.mesh;
    *mesh = *source;
    const size_t count = (1 + mesh->shape_count) * mesh->vertex_count;
    if (!TM_POOL_NEW(&model->pool, mesh->positions, count) ||
        !TM_POOL_NEW(&model->pool, mesh->triangles, mesh->triangle_count))
        return false;
    for (size_t i = 0; i < count; i++)
        mesh->positions[i] = tm_multiply(source->positions[i], plan->size);
    const tm_vector inverse = {1 / plan->size.x, 1 / plan->size.y, 1 / plan->size.z};
    for (size_t i = 0; i < mesh->triangle_count; i++) {
        mesh->triangles[i] = source->triangles[i];
        for (tm_vector *normal = mesh->triangles[i].normal; normal < mesh->triangles[i].normal + 3;
             normal++)
            *normal = tm_unit(tm_multiply(*normal, inverse));
    }
    return true;
}

// True if it has no holes and its faces point outwards.
static bool is_solid(const tm_mesh *mesh)
{
    double volume = 0;
    for (const tm_triangle *face = mesh->triangles; face < mesh->triangles + mesh->triangle_count;
         face++) {
        if (face->neighbor[0] == TM_NONE || face->neighbor[1] == TM_NONE ||
            face->neighbor[2] == TM_NONE)
            return false;
        volume +=
            tm_dot(mesh->positions[face->vertex[0]],
                   tm_cross(mesh->positions[face->vertex[1]], mesh->positions[face->vertex[2]]));
    }
    return volume > 0;
}

static bool holds(const tm_transform *pose, tm_vector half, tm_vector point)
{
    const tm_vector along = tm_turn_back(pose, tm_subtract(point, pose->origin));
    return fabs(along.x) < half.x * tm_dot(pose->x, pose->x) &&
           fabs(along.y) < half.y * tm_dot(pose->y, pose->y) &&
           fabs(along.z) < half.z * tm_dot(pose->z, pose->z);
}

// Watches the object through the animation, and returns the most that its pose stretches it.
static double observe(object_plan *plan, tm_vector half)
{
    tm_actor *actor = &plan->actor;
    const unsigned frames = plan->stage->model->frames;
    double stretch = 1e-9;
    actor->hides_backs = is_solid(&actor->mesh);
    for (unsigned frame = 0; frame < frames; frame++) {
        const tm_transform pose = pose_at(plan, frame);
        const tm_vector eye = plan->stage->camera[frame].origin;
        stretch = fmax(stretch, tm_longest_unit(&pose));
        actor->hides_backs &= !holds(&pose, half, eye);

        const tm_vector light =
            seen_from(&pose, tm_stage_to_light(plan->stage, pose.origin, frame));
        const double angle = atan2(light.x, light.z);
        const tm_transform turn = {
            .x = {cos(angle), 0, -sin(angle)}, .y = {0, 1, 0}, .z = {sin(angle), 0, cos(angle)}};
        const tm_vector view = seen_from(&pose, tm_subtract(eye, pose.origin));
        actor->light = tm_add(actor->light, tm_scale(tm_turn_back(&turn, light), 1.0 / frames));
        actor->view = tm_add(actor->view, tm_scale(tm_turn_back(&turn, view), 1.0 / frames));
    }
    return stretch;
}

static void sample_object(void *context, unsigned frame, double *channels)
{
    object_plan *plan = context;
    const tm_transform pose = pose_at(plan, frame);
    tm_stage_place(plan->stage, &pose, plan->factor, channels);
    const tm_vector light = seen_from(&pose, tm_stage_to_light(plan->stage, pose.origin, frame));
    channels[TM_SCENE_LIGHT] = light.x * TM_SCENE_ONE;
    channels[TM_SCENE_LIGHT + 1] = light.y * TM_SCENE_ONE;
    channels[TM_SCENE_LIGHT + 2] = light.z * TM_SCENE_ONE;
    plan->angle += remainder(-atan2(light.x, light.z) - plan->angle, 2 * TM_PI);
    channels[TM_SCENE_LIGHT_ANGLE] = plan->angle / (2 * TM_PI) * TM_SCENE_ANGLES;
    double weights[TM_MODEL_MAX_SHAPES];
    tm_model_weights(plan->stage->model, plan->actor.node, frame, weights);
    for (size_t i = 0; i < plan->actor.mesh.shape_count; i++)
        channels[TM_SCENE_WEIGHTS + i] = ldexp(weights[i], TM_SCENE_WEIGHT_BITS);
}

static void store(int16_t *words, tm_vector value, double factor)
{
    words[0] = (int16_t)lround(value.x * factor);
    words[1] = (int16_t)lround(value.y * factor);
    words[2] = (int16_t)lround(value.z * factor);
}

static void put_vector(tm_buffer *out, tm_vector value, double factor)
{
    int16_t words[3];
    store(words, value, factor);
    tm_put(out, words, sizeof words);
}

static void put_geometry(const object_plan *plan, double radius, tm_scene_object *object)
{
    const tm_mesh *mesh = &plan->actor.mesh;
    tm_buffer *words = &plan->stage->geometry.places;
    object->vertices_word = (int32_t)words->size;
    for (size_t i = 0; i < (1 + mesh->shape_count) * mesh->vertex_count; i++)
        put_vector(words,
                   i < mesh->vertex_count ? tm_subtract(mesh->positions[i], plan->middle)
                                          : mesh->positions[i],
                   MESH_RADIUS / radius);
    object->bends_word = mesh->shape_count ? (int32_t)words->size : 0;
    const tm_vector *bends = tm_find_bends(plan->stage->model, plan->actor.node, mesh);
    words->out_of_memory |= !bends;
    for (size_t i = 0; bends && i < mesh->triangle_count * mesh->shape_count; i++)
        put_vector(words, bends[i], 1 << TM_SCENE_NORMAL_BITS);
}

static bool put_faces(const object_plan *plan, const tm_scene_object *object, tm_error *error)
{
    tm_stage *stage = plan->stage;
    const tm_mesh *mesh = &plan->actor.mesh;
    tm_scene_face *faces =
        tm_buffer_grow(&stage->geometry.faces, mesh->triangle_count * sizeof *faces);
    if (!faces)
        return TM_FAIL_MEMORY(error);
    for (size_t i = 0; i < mesh->triangle_count; i++) {
        const tm_triangle *triangle = &mesh->triangles[i];
        for (int j = 0; j < 3; j++) {
            const int other = triangle->neighbor[j];
            faces[i].vertex[j] = (uint16_t)(object->first_vertex + (int)triangle->vertex[j]);
            faces[i].neighbor[j] = (uint16_t)(other == TM_NONE ? stage->header.face_count
                                                               : object->first_face + other);
        }
        store(faces[i].normal, tm_mesh_face_normal(mesh, triangle, NULL),
              1 << TM_SCENE_NORMAL_BITS);
        faces[i].surface = UINT16_MAX;
    }
    for (size_t i = 0; i < mesh->triangle_count; i++) {
        const unsigned material = mesh->triangles[i].material;
        if (faces[i].surface == UINT16_MAX &&
            !tm_stage_add_surface(stage, &plan->actor, material, faces, error))
            return TM_FAIL_AT(error, "material \"%s\"", stage->model->materials[material].name);
    }
    return true;
}

bool tm_stage_add_object(tm_stage *stage, const tm_node *node, tm_error *error)
{
    object_plan plan = {.stage = stage, .actor.node = node};
    if (!apply_scale(&plan))
        return TM_FAIL_MEMORY(error);
    const tm_mesh *mesh = &plan.actor.mesh;
    double weights[TM_MODEL_MAX_SHAPES];
    tm_model_most_weights(node, weights);
    const tm_box box = tm_mesh_box(mesh, weights);
    plan.middle = tm_mix(box.low, box.high, 0.5);
    const tm_vector half = tm_subtract(box.high, plan.middle);
    double radius = tm_length(half);
    for (size_t i = mesh->vertex_count; i < (1 + mesh->shape_count) * mesh->vertex_count; i++)
        radius = fmax(radius, tm_length(mesh->positions[i]) / 2);

    const double stretch = observe(&plan, half), unit = radius / MESH_RADIUS * stage->scale;
    const int shift = (int)fmin(floor(log2(TM_SCENE_ONE / (unit * stretch))), MOST_SHIFT);
    if (shift < LEAST_SHIFT)
        return TM_FAIL(error, "is stretched too unevenly for fixed point; apply its scale");
    plan.factor = ldexp(unit, shift);
    tm_scene_object object = {
        .track_long =
            tm_stage_track(stage, TM_SCENE_WEIGHTS + (int)mesh->shape_count, sample_object, &plan),
        .shift = shift,
        .radius = (int32_t)fmin(radius * stretch * stage->scale + 1, 2 * TM_SCENE_WORLD),
        .first_vertex = stage->geometry.vertex_count,
        .vertex_count = (int32_t)mesh->vertex_count,
        .first_face = TM_RECORDS(stage->geometry.faces, tm_scene_face),
        .face_count = (int32_t)mesh->triangle_count,
        .shape_count = (int32_t)mesh->shape_count,
        .layer = stage->roles[node - stage->model->nodes].layer,
    };
    put_geometry(&plan, radius, &object);
    stage->geometry.vertex_count += object.vertex_count;
    tm_put(&stage->geometry.objects, &object, sizeof object);
    return put_faces(&plan, &object, error);
}
