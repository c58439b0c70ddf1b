#include "scene/bends.h"

enum { SAMPLED_FRAMES = 96, ROUNDS = 48 };
static const double MOST_BEND = 2.2; // a little more than from a normal to its opposite

typedef struct {
    size_t count;
    double weights[SAMPLED_FRAMES][TM_MODEL_MAX_SHAPES];
    double products[TM_MODEL_MAX_SHAPES][TM_MODEL_MAX_SHAPES];
} samples;

static void take_samples(samples *fit, const tm_model *model, const tm_node *node)
{
    const unsigned frames = node->take.count ? node->take.count : model->frames;
    *fit = (samples){.count = TM_MIN(frames, TM_COUNT(fit->weights))};
    for (size_t i = 0; i < fit->count; i++) {
        double *weights = fit->weights[i];
        tm_model_weights(model, node, node->take.first + tm_spread_evenly(i, fit->count, frames),
                         weights);
        for (size_t a = 0; a < node->mesh.shape_count; a++)
            for (size_t b = 0; b < node->mesh.shape_count; b++)
                fit->products[a][b] += weights[a] * weights[b];
    }
}

// Least squares, solved for one shape after the other, over and over.
static void fit_face(const samples *fit, const tm_mesh *mesh, const tm_triangle *face,
                     tm_vector *bends)
{
    const size_t shapes = mesh->shape_count;
    const tm_vector rest = tm_mesh_face_normal(mesh, face, NULL);
    tm_vector wanted[TM_MODEL_MAX_SHAPES] = {0};
    for (size_t i = 0; i < fit->count; i++) {
        const tm_vector change =
            tm_subtract(tm_mesh_face_normal(mesh, face, fit->weights[i]), rest);
        for (size_t a = 0; a < shapes; a++)
            wanted[a] = tm_add(wanted[a], tm_scale(change, fit->weights[i][a]));
    }
    for (int round = 0; round < ROUNDS; round++)
        for (size_t a = 0; a < shapes; a++) {
            tm_vector left = wanted[a];
            for (size_t b = 0; b < shapes; b++)
                left = tm_add(left, tm_scale(bends[b], b == a ? 0 : -fit->products[a][b]));
            bends[a] =
                tm_scale(left, 1 / fmax(fit->products[a][a] + 1e-9, tm_length(left) / MOST_BEND));
        }
}

static bool is_lit_by_corner(const tm_model *model, const tm_triangle *face)
{
    return tm_triangle_is_smooth(face) && !model->materials[face->material].texture;
}

// A bend acts on all three corners. So that no edges show, a smooth face takes the mean of those
// round its corners.
static bool soften(tm_model *model, const tm_mesh *mesh, tm_vector *bends)
{
    const size_t shapes = mesh->shape_count;
    tm_vector *sums;
    double *counts;
    if (!TM_POOL_NEW(&model->pool, sums, mesh->vertex_count * shapes) ||
        !TM_POOL_NEW(&model->pool, counts, mesh->vertex_count))
        return false;
    for (size_t i = 0; i < 3 * mesh->triangle_count; i++) {
        const size_t vertex = mesh->triangles[i / 3].vertex[i % 3];
        if (!is_lit_by_corner(model, &mesh->triangles[i / 3]))
            continue;
        counts[vertex]++;
        for (size_t a = 0; a < shapes; a++)
            sums[vertex * shapes + a] =
                tm_add(sums[vertex * shapes + a], bends[i / 3 * shapes + a]);
    }
    for (size_t i = 0; i < mesh->triangle_count; i++) {
        const tm_triangle *face = &mesh->triangles[i];
        for (size_t a = 0; is_lit_by_corner(model, face) && a < shapes; a++) {
            tm_vector mean = {0};
            for (const unsigned *vertex = face->vertex; vertex < face->vertex + 3; vertex++)
                mean =
                    tm_add(mean, tm_scale(sums[*vertex * shapes + a], 1 / (3 * counts[*vertex])));
            bends[i * shapes + a] = mean;
        }
    }
    return true;
}

tm_vector *tm_find_bends(tm_model *model, const tm_node *node, const tm_mesh *mesh)
{
    tm_vector *bends;
    if (!TM_POOL_NEW(&model->pool, bends, mesh->triangle_count * mesh->shape_count))
        return NULL;
    samples fit;
    take_samples(&fit, model, node);
    for (size_t i = 0; mesh->shape_count && i < mesh->triangle_count; i++)
        fit_face(&fit, mesh, &mesh->triangles[i], bends + i * mesh->shape_count);
    return soften(model, mesh, bends) ? bends : NULL;
}
