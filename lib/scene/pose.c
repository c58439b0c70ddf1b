// Where things are at a given frame.
#include "scene/model.h"

#include <string.h>

static double dot4(const double *a, const double *b)
{
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2] + a[3] * b[3];
}

// Weights for two quaternions that turn evenly, and the short way, from one to the other.
static void spherical_weights(const double *a, const double *b, double *of_a, double *of_b)
{
    // Keys that are stored as whole numbers are not quite of unit length.
    const double cosine = dot4(a, b) / sqrt(fmax(dot4(a, a) * dot4(b, b), 1e-9));
    if (fabs(cosine) < 0.9999) {
        const double angle = acos(fabs(cosine));
        *of_a = sin(*of_a * angle);
        *of_b = sin(*of_b * angle);
    }
    *of_b = copysign(*of_b, cosine);
}

// The Bézier points of one number's cubic curve, from a key to the next.
static void control_points(const tm_node_channel *channel, size_t key, size_t number,
                           double *points)
{
    const size_t width = channel->width;
    const double third = (channel->times[key + 1] - channel->times[key]) / 3;
    points[0] = channel->values[key * width + number];
    points[3] = channel->values[(key + 1) * width + number];
    points[1] = points[0] + third * channel->slopes[(2 * key + 1) * width + number];
    points[2] = points[3] - third * channel->slopes[(2 * key + 2) * width + number];
}

static void sample_curve(const tm_node_channel *channel, size_t key, double along, double *values)
{
    const double rest = 1 - along;
    const double shares[4] = {rest * rest * rest, 3 * rest * rest * along, 3 * rest * along * along,
                              along * along * along};
    for (size_t i = 0; i < channel->width; i++) {
        double points[4];
        control_points(channel, key, i, points);
        values[i] = dot4(points, shares);
    }
}

static void sample(const tm_node_channel *channel, bool is_rotation, double time, double *values)
{
    size_t before = 0, after = channel->count;
    while (after - before > 1) {
        const size_t middle = (before + after) / 2;
        // Key times are floats, and may lie just past the frame that they mean.
        *(channel->times[middle] <= time + 1e-4 ? &before : &after) = middle;
    }
    after = TM_MIN(after, channel->count - 1);
    const double *a = &channel->values[before * channel->width];
    const double *b = &channel->values[after * channel->width];
    const double span = channel->times[after] - channel->times[before];
    double of_b = 0;
    if (span > 0 && !channel->steps)
        of_b = tm_clamp((time - channel->times[before]) / span, 0, 1);
    if (channel->slopes && span > 0) {
        sample_curve(channel, before, of_b, values);
        return;
    }
    double of_a = 1 - of_b;
    if (is_rotation)
        spherical_weights(a, b, &of_a, &of_b);
    for (size_t i = 0; i < channel->width; i++)
        values[i] = a[i] * of_a + b[i] * of_b;
}

// The quaternion is x, y, z, w, of any length.
static tm_vector rotate(const double *quaternion, tm_vector point)
{
    const tm_vector axis = {quaternion[0], quaternion[1], quaternion[2]};
    const double square = tm_dot(axis, axis) + quaternion[3] * quaternion[3];
    const tm_vector swing = tm_scale(tm_cross(axis, point), square > 0 ? 2 / square : 0);
    return tm_add(point, tm_add(tm_scale(swing, quaternion[3]), tm_cross(axis, swing)));
}

static tm_transform local_pose(const tm_node *node, double time)
{
    double values[TM_WEIGHTS][4];
    bool moves = false;
    memcpy(values, node->rest, sizeof values);
    for (int path = 0; path < TM_WEIGHTS; path++)
        if (node->channels[path].count) {
            sample(&node->channels[path], path == TM_ROTATION, time, values[path]);
            moves = true;
        }
    if (node->has_matrix && !moves)
        return node->matrix;
    const double *move = values[TM_TRANSLATION], *size = values[TM_SCALING];
    return (tm_transform){rotate(values[TM_ROTATION], (tm_vector){size[0], 0, 0}),
                          rotate(values[TM_ROTATION], (tm_vector){0, size[1], 0}),
                          rotate(values[TM_ROTATION], (tm_vector){0, 0, size[2]}),
                          {move[0], move[1], move[2]}};
}

double tm_model_time(const tm_model *model, double frame)
{
    return model->start + frame / TM_MODEL_FRAME_RATE;
}

static tm_transform pose_in_tree(const tm_model *model, const tm_node *node, double frame)
{
    tm_transform pose = local_pose(node, tm_model_time(model, frame));
    while (node->parent != TM_NONE) {
        node = &model->nodes[node->parent];
        const tm_transform outer = local_pose(node, tm_model_time(model, frame));
        pose = tm_compose(&outer, &pose);
    }
    return pose;
}

tm_transform tm_model_pose(const tm_model *model, const tm_node *node, double frame)
{
    const tm_take *take = &node->take;
    const double place = floor(frame) - take->first;
    const tm_transform pose = take->count ? take->poses[(size_t)tm_clamp(place, 0, take->count - 1)]
                                          : pose_in_tree(model, node, frame);
    const tm_showing showing = tm_determinant(&pose) < 0 ? TM_SHOWN_MIRRORED : TM_SHOWN_UNMIRRORED;
    const bool is_hidden = (take->count && (place < 0 || place >= take->count)) ||
                           (node->showing != TM_SHOWN_ALWAYS && node->showing != showing);
    return is_hidden ? (tm_transform){.origin = pose.origin} : pose;
}

void tm_model_joint_poses(const tm_model *model, const tm_mesh *mesh, double frame,
                          tm_transform *poses)
{
    bool is_needed[TM_MODEL_MAX_NODES] = {0};
    for (size_t i = 0; i < mesh->joint_count; i++)
        for (int at = (int)mesh->joints[i].node; at != TM_NONE && !is_needed[at];
             at = model->nodes[at].parent)
            is_needed[at] = true;
    tm_transform world[TM_MODEL_MAX_NODES];
    for (size_t i = 0; i < TM_MODEL_MAX_NODES; i++) {
        if (!is_needed[i])
            continue;
        const tm_node *node = &model->nodes[i];
        world[i] = local_pose(node, tm_model_time(model, frame));
        if (node->parent != TM_NONE)
            world[i] = tm_compose(&world[node->parent], &world[i]);
    }
    for (size_t i = 0; i < mesh->joint_count; i++)
        poses[i] = tm_compose(&world[mesh->joints[i].node], &mesh->joints[i].inverse_bind);
}

tm_transform tm_binding_pose(const tm_binding *binding, const tm_transform *joint_poses)
{
    tm_transform sum = {0};
    for (int i = 0; i < TM_MODEL_MAX_INFLUENCES && binding->weights[i] > 0; i++) {
        const tm_transform *pose = &joint_poses[binding->joints[i]];
        const double weight = binding->weights[i];
        sum = (tm_transform){tm_add(sum.x, tm_scale(pose->x, weight)),
                             tm_add(sum.y, tm_scale(pose->y, weight)),
                             tm_add(sum.z, tm_scale(pose->z, weight)),
                             tm_add(sum.origin, tm_scale(pose->origin, weight))};
    }
    return sum;
}

// A skin follows its joints alone, wherever its own node is.
void tm_model_place_vertices(const tm_model *model, const tm_node *node, double frame,
                             tm_vector *points)
{
    const tm_mesh *mesh = &node->mesh;
    tm_transform pose = tm_model_pose(model, node, frame), joint_poses[TM_MODEL_MAX_NODES];
    double weights[TM_MODEL_MAX_SHAPES];
    tm_model_weights(model, node, frame, weights);
    tm_model_joint_poses(model, mesh, frame, joint_poses);
    for (size_t i = 0; i < mesh->vertex_count; i++) {
        if (mesh->joint_count)
            pose = tm_binding_pose(&mesh->bindings[i], joint_poses);
        points[i] = tm_place(&pose, tm_mesh_vertex(mesh, i, weights));
    }
}

unsigned tm_model_handedness(const tm_model *model, const tm_node *node)
{
    const tm_mesh *mesh = &node->mesh;
    unsigned found = 0;
    for (unsigned frame = 0; frame < model->frames; frame++) {
        tm_transform pose = tm_model_pose(model, node, frame), joint_poses[TM_MODEL_MAX_NODES];
        if (mesh->joint_count) {
            tm_model_joint_poses(model, mesh, frame, joint_poses);
            pose = joint_poses[mesh->bindings[0].joints[0]];
        }
        if (fabs(tm_determinant(&pose)) > 1e-12 * pow(tm_longest_unit(&pose), 3))
            found |= tm_determinant(&pose) < 0 ? TM_MIRRORED : TM_UNMIRRORED;
    }
    return found;
}

void tm_model_weights(const tm_model *model, const tm_node *node, double frame, double *weights)
{
    memcpy(weights, node->mesh.rest_weights, sizeof node->mesh.rest_weights);
    if (node->channels[TM_WEIGHTS].count)
        sample(&node->channels[TM_WEIGHTS], false, tm_model_time(model, frame), weights);
    for (size_t i = 0; i < node->mesh.shape_count; i++)
        weights[i] = tm_clamp(weights[i], -TM_MODEL_MAX_WEIGHT, TM_MODEL_MAX_WEIGHT);
}

void tm_model_most_weights(const tm_node *node, double *weights)
{
    const tm_node_channel *channel = &node->channels[TM_WEIGHTS];
    for (size_t i = 0; i < node->mesh.shape_count; i++) {
        weights[i] = channel->count ? 0 : fabs(node->mesh.rest_weights[i]);
        for (size_t key = 0; key < channel->count; key++)
            weights[i] = fmax(weights[i], fabs(channel->values[key * channel->width + i]));
        for (size_t key = 0; channel->slopes && key + 1 < channel->count; key++) {
            double points[4];
            control_points(channel, key, i, points);
            weights[i] = fmax(weights[i], fmax(fabs(points[1]), fabs(points[2])));
        }
    }
}

tm_box tm_mesh_box(const tm_mesh *mesh, const double *most_weights)
{
    tm_box box = TM_EMPTY_BOX;
    for (size_t vertex = 0; vertex < mesh->vertex_count; vertex++) {
        tm_vector reach = {0};
        for (size_t i = 0; i < mesh->shape_count; i++) {
            const tm_vector move = mesh->positions[(i + 1) * mesh->vertex_count + vertex];
            reach = tm_add(reach, tm_scale((tm_vector){fabs(move.x), fabs(move.y), fabs(move.z)},
                                           fmin(most_weights[i], TM_MODEL_MAX_WEIGHT)));
        }
        tm_box_add(&box, tm_subtract(mesh->positions[vertex], reach));
        tm_box_add(&box, tm_add(mesh->positions[vertex], reach));
    }
    return box;
}

tm_vector tm_mesh_vertex(const tm_mesh *mesh, size_t vertex, const double *weights)
{
    tm_vector position = mesh->positions[vertex];
    for (size_t shape = 0; weights && shape < mesh->shape_count; shape++)
        position =
            tm_add(position, tm_scale(mesh->positions[(shape + 1) * mesh->vertex_count + vertex],
                                      weights[shape]));
    return position;
}

tm_vector tm_mesh_face_normal(const tm_mesh *mesh, const tm_triangle *triangle,
                              const double *weights)
{
    const tm_vector first = tm_mesh_vertex(mesh, triangle->vertex[0], weights);
    return tm_unit(
        tm_cross(tm_subtract(tm_mesh_vertex(mesh, triangle->vertex[1], weights), first),
                 tm_subtract(tm_mesh_vertex(mesh, triangle->vertex[2], weights), first)));
}
