// The track follows one joint, the carrier, from which the mesh is seen to move least. The shapes
// hold what movement is left.
#include "scene/skin_take.h"

#include "scene/shape_fit.h"

enum { TRIAL_FRAMES = 8 };

// The skin on one frame.
typedef struct {
    tm_vector *points; // in the world
    tm_transform *joints;
    tm_vector centre;
    double spread;
} moment;

typedef struct {
    tm_model *model;
    const tm_node *node;
    const tm_mesh *mesh;
    unsigned first, count;
    double rest_spread;
    size_t carrier;
    moment now, start;
    tm_vector *poses;
    tm_shape_fit fit;
} studio;

// The points' mean distance from their centre.
static double spread_of(const tm_vector *points, size_t count, tm_vector *centre)
{
    tm_vector offset = {0};
    for (size_t i = 0; i < count; i++)
        offset = tm_add(offset, tm_subtract(points[i], points[0]));
    *centre = tm_add(points[0], tm_scale(offset, 1 / (double)count));
    double sum = 0;
    for (size_t i = 0; i < count; i++)
        sum += tm_length(tm_subtract(points[i], *centre));
    return sum / (double)count;
}

// False if the mesh has shrunk to a point.
static bool visit(const studio *in, unsigned frame, moment *at)
{
    tm_model_place_vertices(in->model, in->node, in->first + frame, at->points);
    tm_model_joint_poses(in->model, in->mesh, in->first + frame, at->joints);
    at->spread = spread_of(at->points, in->mesh->vertex_count, &at->centre);
    return at->spread > 1e-12 * tm_length(at->centre);
}

// Turned as the joint is, and evenly scaled, so that it can always be undone.
static tm_transform carried_by(const studio *in, const moment *at, size_t joint)
{
    tm_transform axes = tm_rotation_of(&at->joints[joint]);
    if (tm_length(axes.x) == 0)
        axes = TM_IDENTITY;
    const double size =
        fmax(cbrt(fabs(tm_determinant(&at->joints[joint]))), at->spread / in->rest_spread / 2);
    const bool is_mirrored = tm_determinant(&at->joints[in->mesh->bindings[0].joints[0]]) < 0;
    return (tm_transform){tm_scale(axes.x, is_mirrored ? -size : size), tm_scale(axes.y, size),
                          tm_scale(axes.z, size), at->centre};
}

static tm_vector seen_from(const tm_transform *carrier, tm_vector point)
{
    return tm_scale(tm_turn_back(carrier, tm_subtract(point, carrier->origin)),
                    1 / tm_dot(carrier->x, carrier->x));
}

static void choose_carrier(studio *in)
{
    double movement[TM_MODEL_MAX_NODES] = {0};
    bool has_start = false;
    for (size_t i = 0; i < TRIAL_FRAMES; i++) {
        const unsigned frame = tm_spread_evenly(i, TRIAL_FRAMES, in->count);
        if (!has_start) {
            has_start = visit(in, frame, &in->start);
            continue;
        }
        if (!visit(in, frame, &in->now))
            continue;
        for (size_t joint = 0; joint < in->mesh->joint_count; joint++) {
            const tm_transform now = carried_by(in, &in->now, joint);
            const tm_transform then = carried_by(in, &in->start, joint);
            for (size_t j = 0; j < in->mesh->vertex_count; j++)
                movement[joint] += tm_length(tm_subtract(seen_from(&now, in->now.points[j]),
                                                         seen_from(&then, in->start.points[j]))) *
                                   tm_length(then.x);
        }
    }
    for (size_t joint = 0; joint < in->mesh->joint_count; joint++)
        if (movement[joint] < movement[in->carrier])
            in->carrier = joint;
}

// The vertices as the carrier sees them. False if there is nothing to see.
static bool find_pose(studio *in, unsigned frame, tm_transform *carrier, tm_vector *pose)
{
    const bool is_seen = visit(in, frame, &in->now);
    *carrier =
        is_seen ? carried_by(in, &in->now, in->carrier) : (tm_transform){.origin = in->now.centre};
    for (size_t i = 0; is_seen && i < in->mesh->vertex_count; i++)
        pose[i] = seen_from(carrier, in->now.points[i]);
    return is_seen;
}

// Returns the diagonal of the box round the poses.
static double find_shapes(studio *in, tm_box *box)
{
    const size_t vertices = in->mesh->vertex_count;
    const size_t wanted = TM_MIN(in->count, TM_SHAPE_FIT_MAX_POSES);
    size_t found = 0;
    tm_transform unused;
    for (size_t i = 0; i < wanted; i++)
        found += find_pose(in, tm_spread_evenly(i, wanted, in->count), &unused,
                           in->poses + found * vertices);
    *box = (tm_box){0};
    for (size_t i = 0; i < found * vertices; i++)
        tm_box_add(box, in->poses[i]);
    const double size = found ? tm_length(tm_subtract(box->high, box->low)) : 1;
    // The frames between those may be a little farther off.
    const double margin = wanted < in->count ? 0.9 : 1;
    tm_shape_fit_find(&in->fit, in->poses, found, margin * TM_SKIN_TOLERANCE * size);
    return size;
}

// Fills in the poses and weights. Returns the frame that is nearest to the mean.
static unsigned follow(studio *in, double size, tm_transform *poses, tm_skin_take *made)
{
    const size_t shapes = in->fit.shape_count;
    unsigned middle = 0;
    double nearest = INFINITY;
    for (unsigned frame = 0; frame < in->count; frame++) {
        double *weights = made->weights.values + frame * shapes, distance = 0;
        made->weights.times[frame] = tm_model_time(in->model, in->first + frame);
        if (!find_pose(in, frame, &poses[frame], in->poses))
            continue;
        made->error = fmax(made->error, tm_shape_fit_weigh(&in->fit, in->poses, weights) / size);
        for (size_t i = 0; i < shapes; i++)
            distance += weights[i] * weights[i];
        if (distance < nearest) {
            nearest = distance;
            middle = frame;
        }
    }
    return middle;
}

// The mesh rests in a true pose, which has true normals, and its weights reach 1 at most.
static void rest_at(unsigned frame, tm_skin_take *made)
{
    const size_t vertices = made->mesh.vertex_count, shapes = made->mesh.shape_count;
    tm_vector *rest = made->mesh.positions;
    for (size_t shape = 0; shape < shapes; shape++) {
        double *weights = made->weights.values + shape, most = 1e-30;
        const double at_rest = weights[frame * shapes];
        for (size_t i = 0; i < made->take.count; i++)
            most = fmax(most, fabs(weights[i * shapes] - at_rest));
        for (size_t i = 0; i < made->take.count; i++)
            weights[i * shapes] = (weights[i * shapes] - at_rest) / most;
        tm_vector *moves = rest + (shape + 1) * vertices;
        for (size_t i = 0; i < vertices; i++) {
            rest[i] = tm_add(rest[i], tm_scale(moves[i], at_rest));
            moves[i] = tm_scale(moves[i], most);
        }
    }
}

static void turn_normals(studio *in, unsigned frame, tm_skin_take *made)
{
    visit(in, frame, &in->now);
    for (size_t i = 0; i < in->mesh->triangle_count; i++) {
        const tm_triangle *source = &in->mesh->triangles[i];
        tm_triangle *face = &made->mesh.triangles[i];
        *face = *source;
        for (int j = 0; j < 3; j++) {
            const tm_transform skin =
                tm_binding_pose(&in->mesh->bindings[face->vertex[j]], in->now.joints);
            face->normal[j] = tm_triangle_is_smooth(source)
                                  ? tm_unit(tm_turn_back(&made->take.poses[frame],
                                                         tm_turn_normal(&skin, source->normal[j])))
                                  : tm_mesh_face_normal(&made->mesh, face, NULL);
        }
    }
}

static bool open_moment(tm_pool *pool, const tm_mesh *mesh, moment *at)
{
    return TM_POOL_NEW(pool, at->points, mesh->vertex_count) &&
           TM_POOL_NEW(pool, at->joints, mesh->joint_count);
}

static bool make(studio *in, tm_pool *scratch, tm_skin_take *made)
{
    tm_pool *pool = &in->model->pool;
    const size_t vertices = in->mesh->vertex_count;
    tm_transform *poses;
    if (!open_moment(scratch, in->mesh, &in->now) || !open_moment(scratch, in->mesh, &in->start) ||
        !TM_POOL_NEW(scratch, in->poses, TM_MIN(in->count, TM_SHAPE_FIT_MAX_POSES) * vertices) ||
        !TM_POOL_NEW(pool, in->fit.vectors, (1 + TM_MODEL_MAX_SHAPES) * vertices))
        return false;
    in->rest_spread = fmax(spread_of(in->mesh->positions, vertices, &(tm_vector){0}), 1e-9);
    choose_carrier(in);
    const double size = find_shapes(in, &made->take.box);
    const size_t shapes = in->fit.shape_count;
    made->mesh =
        (tm_mesh){vertices, in->mesh->triangle_count, shapes, .positions = in->fit.vectors};
    made->weights = (tm_node_channel){in->count, .width = shapes};
    if (!TM_POOL_NEW(pool, poses, in->count) ||
        !TM_POOL_NEW(pool, made->mesh.triangles, in->mesh->triangle_count) ||
        !TM_POOL_NEW(pool, made->weights.times, in->count) ||
        !TM_POOL_NEW(pool, made->weights.values, in->count * shapes))
        return false;
    made->take.poses = poses;
    const unsigned middle = follow(in, size, poses, made);
    rest_at(middle, made);
    turn_normals(in, middle, made);
    return true;
}

bool tm_skin_take_make(tm_model *model, tm_node *skin, unsigned first, unsigned count,
                       tm_skin_take *made)
{
    studio in = {model, skin,  &skin->mesh,
                 first, count, .fit.vertex_count = skin->mesh.vertex_count};
    tm_pool scratch = {0};
    *made = (tm_skin_take){skin, .take = {.first = first, .count = count}};
    const bool ok = make(&in, &scratch, made);
    tm_pool_free(&scratch);
    return ok;
}
