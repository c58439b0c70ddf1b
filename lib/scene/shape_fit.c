#include "scene/shape_fit.h"

#include <string.h>

enum { POWER_ROUNDS = 8 };

static double product(const tm_vector *a, const tm_vector *b, size_t count)
{
    double sum = 0;
    for (size_t i = 0; i < count; i++)
        sum += tm_dot(a[i], b[i]);
    return sum;
}

static void add_scaled(tm_vector *to, const tm_vector *from, double factor, size_t count)
{
    for (size_t i = 0; i < count; i++)
        to[i] = tm_add(to[i], tm_scale(from[i], factor));
}

static size_t longest_of(const tm_vector *vectors, size_t count)
{
    size_t best = 0;
    for (size_t i = 1; i < count; i++)
        if (tm_dot(vectors[i], vectors[i]) > tm_dot(vectors[best], vectors[best]))
            best = i;
    return best;
}

// Takes the shape's part out of the pose, and returns its weight.
static double take_out(tm_vector *pose, const tm_vector *shape, size_t count)
{
    const double weight = product(pose, shape, count);
    add_scaled(pose, shape, -weight, count);
    return weight;
}

// Turns the shape towards the way in which the poses differ most.
static void refine(tm_vector *shape, const tm_vector *poses, size_t count, size_t vertices)
{
    double weights[TM_SHAPE_FIT_MAX_POSES];
    for (size_t i = 0; i < count; i++)
        weights[i] = product(poses + i * vertices, shape, vertices);
    memset(shape, 0, vertices * sizeof *shape);
    for (size_t i = 0; i < count; i++)
        add_scaled(shape, poses + i * vertices, weights[i], vertices);
    const double length = sqrt(product(shape, shape, vertices));
    for (size_t i = 0; i < vertices; i++)
        shape[i] = tm_scale(shape[i], isnormal(length) ? 1 / length : 0);
}

void tm_shape_fit_find(tm_shape_fit *fit, tm_vector *poses, size_t count, double tolerance)
{
    const size_t vertices = fit->vertex_count;
    tm_vector *mean = memset(fit->vectors, 0, vertices * sizeof *mean);
    for (size_t i = 0; i < count; i++)
        add_scaled(mean, poses + i * vertices, 1 / (double)count, vertices);
    for (size_t i = 0; i < count; i++)
        add_scaled(poses + i * vertices, mean, -1, vertices);
    for (fit->shape_count = 0; count && fit->shape_count < TM_MODEL_MAX_SHAPES;) {
        const size_t worst = longest_of(poses, count * vertices);
        if (!(tm_length(poses[worst]) > tolerance))
            return;
        tm_vector *shape = mean + ++fit->shape_count * vertices;
        memcpy(shape, poses + worst / vertices * vertices, vertices * sizeof *shape);
        for (int round = 0; round < POWER_ROUNDS; round++)
            refine(shape, poses, count, vertices);
        for (size_t i = 0; i < count; i++)
            take_out(poses + i * vertices, shape, vertices);
    }
}

double tm_shape_fit_weigh(const tm_shape_fit *fit, tm_vector *pose, double *weights)
{
    const size_t vertices = fit->vertex_count;
    add_scaled(pose, fit->vectors, -1, vertices);
    for (size_t i = 0; i < fit->shape_count; i++)
        weights[i] = take_out(pose, fit->vectors + (i + 1) * vertices, vertices);
    return tm_length(pose[longest_of(pose, vertices)]);
}
