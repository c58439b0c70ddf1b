#include "vcs/solid.h"

#include "base/pi.h"

#include <limits.h>
#include <stdlib.h>

enum { MOST_TRIANGLES = 2 * TM_VCS_MOST_POINTS - 4, LONGEST_KEY = 32 };

static const double flat_cosine = 0.999; // between triangles of one face
static const double dent = 0.02;         // of the mesh's size, that is not counted
static const double eye_distance = 4;    // in radii of all that the mesh passes through
static const double sliver = 0.2;        // of the largest face's area

typedef struct {
    tm_vector points[TM_VCS_MOST_POINTS];
} view;

// How a mesh that is not animated stands.
typedef struct {
    size_t corner;  // of all the triangles' corners
    size_t corners; // from that one on: 1, 2 or 3
    double tilt;    // towards the viewer
} stance;

typedef struct {
    const tm_model *model;
    stance stance;
    const tm_node *node;
    int faces[MOST_TRIANGLES];          // for each triangle, the first of its face
    int sides[TM_VCS_MOST_SEGMENTS][2]; // the faces at each edge
    size_t pictures;                    // there is one more view, in which the last ends
    view *views;
    double handedness; // -1 if the triangles turn clockwise
    tm_vcs_film *film;
} solid;

static bool find_mesh(solid *s, tm_error *error)
{
    for (size_t i = 0; i < s->model->node_count; i++) {
        if (!s->model->nodes[i].mesh.triangle_count)
            continue;
        if (s->node)
            return TM_FAIL(error, "has more than one mesh; keep only one");
        s->node = &s->model->nodes[i];
    }
    if (!s->node)
        return TM_FAIL(error, "has no mesh; give it one");
    const tm_mesh *mesh = &s->node->mesh;
    if (mesh->vertex_count > TM_VCS_MOST_POINTS || mesh->triangle_count > MOST_TRIANGLES)
        return TM_FAIL(error,
                       "has %zu corners and %zu triangles, and the console takes %d and %d; "
                       "make it simpler",
                       mesh->vertex_count, mesh->triangle_count, TM_VCS_MOST_POINTS,
                       MOST_TRIANGLES);
    for (size_t i = 0; i < 3 * mesh->triangle_count; i++)
        if (mesh->triangles[i / 3].neighbor[i % 3] == TM_NONE)
            return TM_FAIL(error, "has a hole, or a face that is inside out; close the mesh, and "
                                  "turn all its faces outwards");
    s->film->figure.points = (int)mesh->vertex_count;
    return true;
}

// As long as twice the triangle's area.
static tm_vector normal_of(const view *v, const tm_triangle *triangle)
{
    const tm_vector a = v->points[triangle->vertex[0]];
    return tm_cross(tm_subtract(v->points[triangle->vertex[1]], a),
                    tm_subtract(v->points[triangle->vertex[2]], a));
}

static tm_vector middle_of(const view *v, int points)
{
    tm_vector sum = {0};
    for (int i = 0; i < points; i++)
        sum = tm_add(sum, v->points[i]);
    return tm_scale(sum, 1.0 / points);
}

// The mesh spins round the line from its middle through that of a corner, an edge or a triangle.
static tm_vector axis_of(const solid *s, const view *v)
{
    const unsigned *vertex = s->node->mesh.triangles[s->stance.corner / 3].vertex;
    tm_vector sum = {0};
    for (size_t i = 0; i < s->stance.corners; i++)
        sum = tm_add(sum, v->points[vertex[(s->stance.corner + i) % 3]]);
    return tm_unit(sum);
}

static void spin_view(const solid *s, view *v, double turns)
{
    const int points = s->film->figure.points;
    const tm_vector middle = middle_of(v, points);
    for (int i = 0; i < points; i++)
        v->points[i] = tm_subtract(v->points[i], middle);
    const tm_vector up = axis_of(s, v);
    const tm_vector x =
        tm_unit(tm_cross(up, fabs(up.z) < 0.9 ? (tm_vector){0, 0, 1} : (tm_vector){1, 0, 0}));
    const tm_transform standing = {.x = x, .y = up, .z = tm_cross(x, up)};
    const double angle = 2 * TM_PI * turns, tilt = s->stance.tilt;
    const tm_transform turned = {
        .x = {cos(angle), 0, -sin(angle)}, .y = {0, 1, 0}, .z = {sin(angle), 0, cos(angle)}};
    const tm_transform tilted = {
        .x = {1, 0, 0}, .y = {0, cos(tilt), sin(tilt)}, .z = {0, -sin(tilt), cos(tilt)}};
    for (int i = 0; i < points; i++)
        v->points[i] = tm_turn(&tilted, tm_turn(&turned, tm_turn_back(&standing, v->points[i])));
}

static bool take_views(solid *s, double spin, tm_error *error)
{
    const double last_frame = s->model->frames - 1;
    const double seconds = last_frame > 0 ? last_frame / TM_MODEL_FRAME_RATE : spin;
    s->pictures = (size_t)lround(fmax(1, seconds * tm_vcs_rate(s->film->tv) / s->film->buffers));
    s->views = calloc(s->pictures + 1, sizeof *s->views);
    if (!s->views)
        return TM_FAIL_MEMORY(error);
    for (size_t i = 0; i <= s->pictures; i++) {
        const double share = (double)i / (double)s->pictures;
        tm_model_place_vertices(s->model, s->node, share * last_frame, s->views[i].points);
        if (last_frame == 0)
            spin_view(s, &s->views[i], share);
    }
    return true;
}

static bool check_convex(solid *s, size_t picture, tm_error *error)
{
    const view *v = &s->views[picture];
    const tm_mesh *mesh = &s->node->mesh;
    const tm_vector middle = middle_of(v, s->film->figure.points);
    for (const tm_triangle *t = mesh->triangles; t < mesh->triangles + mesh->triangle_count; t++) {
        const tm_vector corner = v->points[t->vertex[0]], normal = tm_unit(normal_of(v, t));
        const tm_vector outwards = tm_subtract(corner, middle);
        if (picture == 0 && t == mesh->triangles)
            s->handedness = tm_dot(normal, outwards) < 0 ? -1 : 1;
        for (int i = 0; i < s->film->figure.points; i++)
            if (!(s->handedness * tm_dot(normal, tm_subtract(v->points[i], corner)) <=
                  dent * tm_length(outwards)))
                return TM_FAIL(error, "has a dent, and only convex meshes are culled rightly; "
                                      "fill it, as a convex hull does");
    }
    return true;
}

// Triangles that lie in one plane all the time make one face.
static bool share_face(const solid *s, int a, int b)
{
    const tm_triangle *triangles = s->node->mesh.triangles;
    for (const view *v = s->views; v <= s->views + s->pictures; v++) {
        const tm_vector first = normal_of(v, &triangles[a]), second = normal_of(v, &triangles[b]);
        if (tm_dot(first, second) < flat_cosine * tm_length(first) * tm_length(second))
            return false;
    }
    return true;
}

static bool find_edges(solid *s, tm_error *error)
{
    const tm_mesh *mesh = &s->node->mesh;
    tm_vcs_figure *figure = &s->film->figure;
    for (int i = 0; i < (int)mesh->triangle_count; i++)
        while (s->faces[i] < i && !share_face(s, s->faces[i], i))
            s->faces[i]++;
    for (size_t i = 0; i < 3 * mesh->triangle_count; i++) {
        const tm_triangle *triangle = &mesh->triangles[i / 3];
        const int face = s->faces[i / 3], other = s->faces[triangle->neighbor[i % 3]];
        if (face >= other)
            continue;
        if (figure->segments == TM_VCS_MOST_SEGMENTS)
            return TM_FAIL(error, "has more than %d edges; make it simpler", TM_VCS_MOST_SEGMENTS);
        s->sides[figure->segments][0] = face;
        s->sides[figure->segments][1] = other;
        figure->ends[figure->segments][0] = (int)triangle->vertex[i % 3];
        figure->ends[figure->segments++][1] = (int)triangle->vertex[(i + 1) % 3];
    }
    return figure->segments > 0 || TM_FAIL(error, "has no edges; give the mesh a size");
}

static tm_box box_of_views(const solid *s)
{
    tm_box box = TM_EMPTY_BOX;
    for (const view *v = s->views; v <= s->views + s->pictures; v++)
        for (int i = 0; i < s->film->figure.points; i++)
            tm_box_add(&box, v->points[i]);
    return box;
}

// Looks along -z, and makes the whole animation as large as the figure's window allows.
static bool project(solid *s, tm_error *error)
{
    tm_box box = box_of_views(s);
    tm_vector middle = tm_mix(box.low, box.high, 0.5), size = tm_subtract(box.high, box.low);
    const double eye = eye_distance * fmax(size.x, fmax(size.y, size.z)) / 2;
    for (view *v = s->views; v <= s->views + s->pictures; v++)
        for (int i = 0; i < s->film->figure.points; i++) {
            const tm_vector point = tm_subtract(v->points[i], middle);
            v->points[i] = (tm_vector){point.x / (eye - point.z), -point.y / (eye - point.z), 0};
        }
    box = box_of_views(s);
    middle = tm_mix(box.low, box.high, 0.5);
    size = tm_subtract(box.high, box.low);
    const tm_vector window = {TM_VCS_FIGURE_WIDTH - 1, TM_VCS_FIGURE_ROWS - 1, 0};
    const double scale = fmin(window.x / size.x, window.y / size.y);
    if (!isnormal(scale))
        return TM_FAIL(error, "has no size from the front; scale it");
    for (view *v = s->views; v <= s->views + s->pictures; v++)
        for (int i = 0; i < s->film->figure.points; i++)
            v->points[i] =
                tm_add(tm_scale(tm_subtract(v->points[i], middle), scale), tm_scale(window, 0.5));
    return true;
}

static tm_vcs_pose pose_of(const solid *s, size_t picture)
{
    tm_vcs_pose pose = {0};
    for (int i = 0; i < s->film->figure.points; i++)
        tm_vcs_pose_place(&s->film->figure, &pose, i, s->views[picture].points[i].x,
                          s->views[picture].points[i].y);
    return pose;
}

// Whether no point strays by more than half a pixel from the straight way between two pictures.
static bool is_straight(const solid *s, size_t first, size_t last)
{
    for (size_t picture = first + 1; picture < last; picture++)
        for (int i = 0; i < s->film->figure.points; i++) {
            const tm_vector mixed = tm_mix(s->views[first].points[i], s->views[last].points[i],
                                           (double)(picture - first) / (double)(last - first));
            if (tm_length(tm_subtract(mixed, s->views[picture].points[i])) > 0.5)
                return false;
        }
    return true;
}

// The edges whose two faces both have no more than `least` of the largest face's area.
static uint16_t hidden_edges(const solid *s, size_t picture, double least)
{
    const tm_mesh *mesh = &s->node->mesh;
    double areas[MOST_TRIANGLES] = {0}, largest = 0;
    for (size_t i = 0; i < mesh->triangle_count; i++)
        areas[s->faces[i]] -= s->handedness * normal_of(&s->views[picture], &mesh->triangles[i]).z;
    for (size_t i = 0; i < mesh->triangle_count; i++)
        largest = fmax(largest, areas[i]);
    unsigned hidden = 0;
    for (int i = 0; i < s->film->figure.segments; i++)
        if (fmax(areas[s->sides[i][0]], areas[s->sides[i][1]]) <= least * largest)
            hidden |= 1U << i;
    // A mesh that has shrunk to nothing is a dot.
    return (uint16_t)(hidden + 1 == 1U << s->film->figure.segments ? hidden - 1 : hidden);
}

// A face that is seen almost edge on is left out if its edges would be too many.
static bool add_picture(solid *s, size_t picture, size_t key, int weight, tm_error *error)
{
    for (int try = 1; try <= 8; try++)
        if (tm_vcs_film_add_picture(s->film, key, weight,
                                    hidden_edges(s, picture, sliver * try / 8), error))
            return true;
    return TM_FAIL_AT(error, "in frame %zu", (picture + 1) * (size_t)s->film->buffers);
}

static bool add_pictures(solid *s, tm_error *error)
{
    tm_vcs_pose pose = pose_of(s, 0);
    tm_vcs_film_add_key(s->film, &pose);
    for (size_t first = 0, key = 0; first < s->pictures; key++) {
        size_t length = 1;
        while (first + length < s->pictures && length < LONGEST_KEY &&
               is_straight(s, first, first + length + 1))
            length++;
        pose = pose_of(s, first + length);
        tm_vcs_film_add_key(s->film, &pose);
        for (size_t i = 0; i < length; i++)
            if (!add_picture(s, first + i, key, (int)((TM_VCS_WEIGHTS * i + length / 2) / length),
                             error))
                return false;
        first += length;
    }
    return true;
}

static bool make_film(solid s, double spin, tm_error *error)
{
    bool ok = take_views(&s, spin, error);
    for (size_t picture = 0; ok && picture <= s.pictures; picture++)
        ok = check_convex(&s, picture, error);
    ok = ok && find_edges(&s, error) && project(&s, error) && add_pictures(&s, error) &&
         tm_vcs_film_check(s.film, error);
    free(s.views);
    return ok;
}

// Of those that can be shown, the one with the fewest pictures in which an edge has to lean.
static stance best_stance(solid s, double spin)
{
    static const double tilts[] = {0.2, 0.4, 0};
    const size_t corners = 3 * s.node->mesh.triangle_count;
    const tm_vcs_film empty = *s.film;
    stance best = {0, 1, tilts[0]};
    int fewest = INT_MAX;
    for (size_t i = 0; fewest && i < TM_COUNT(tilts) * 3 * corners; i++) {
        tm_error ignored;
        tm_vcs_film film = empty;
        s.film = &film;
        s.stance = (stance){i % corners, 1 + i / corners % 3, tilts[i / corners / 3]};
        if (make_film(s, spin, &ignored) && film.leaning_pictures < fewest) {
            fewest = film.leaning_pictures;
            best = s.stance;
        }
        tm_vcs_film_free(&film);
    }
    return best;
}

bool tm_vcs_solid_film(const tm_model *model, double spin, tm_vcs_film *film, tm_error *error)
{
    solid s = {.model = model, .film = film};
    film->buffers = 2;
    if (!find_mesh(&s, error))
        return false;
    if (model->frames == 1)
        s.stance = best_stance(s, spin);
    return make_film(s, spin, error);
}
