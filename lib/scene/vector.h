// Points, directions and affine transforms, with y up as in glTF.
#ifndef TM_SCENE_VECTOR_H
#define TM_SCENE_VECTOR_H

#include "base/random.h"

#include <math.h>

typedef struct {
    double x, y, z;
} tm_vector;

// Where the three axes and the origin go.
typedef struct {
    tm_vector x, y, z, origin;
} tm_transform;

#define TM_IDENTITY ((tm_transform){{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {0, 0, 0}})

static inline double tm_clamp(double value, double least, double most)
{
    return fmax(least, fmin(value, most));
}

static inline tm_vector tm_add(tm_vector a, tm_vector b)
{
    return (tm_vector){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline tm_vector tm_subtract(tm_vector a, tm_vector b)
{
    return (tm_vector){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline tm_vector tm_scale(tm_vector a, double factor)
{
    return (tm_vector){a.x * factor, a.y * factor, a.z * factor};
}

static inline tm_vector tm_multiply(tm_vector a, tm_vector b)
{
    return (tm_vector){a.x * b.x, a.y * b.y, a.z * b.z};
}

static inline tm_vector tm_mix(tm_vector a, tm_vector b, double share_of_b)
{
    return tm_add(a, tm_scale(tm_subtract(b, a), share_of_b));
}

// Brings each part into the range from 0 to 1.
static inline tm_vector tm_saturate(tm_vector a)
{
    return (tm_vector){tm_clamp(a.x, 0, 1), tm_clamp(a.y, 0, 1), tm_clamp(a.z, 0, 1)};
}

static inline double tm_dot(tm_vector a, tm_vector b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline tm_vector tm_cross(tm_vector a, tm_vector b)
{
    return (tm_vector){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline double tm_length(tm_vector a)
{
    return sqrt(tm_dot(a, a));
}

// Zero for a vector that has no direction.
static inline tm_vector tm_unit(tm_vector a)
{
    const double length = tm_length(a);
    return isnormal(length) ? tm_scale(a, 1 / length) : (tm_vector){0};
}

// Evenly spread within a distance of 1.
static inline tm_vector tm_random_in_ball(tm_random *random)
{
    for (;;) {
        tm_vector point;
        point.x = ldexp(tm_random_next(random), -31) - 1;
        point.y = ldexp(tm_random_next(random), -31) - 1;
        point.z = ldexp(tm_random_next(random), -31) - 1;
        if (tm_dot(point, point) <= 1)
            return point;
    }
}

static inline tm_vector tm_turn(const tm_transform *by, tm_vector a)
{
    return tm_add(tm_add(tm_scale(by->x, a.x), tm_scale(by->y, a.y)), tm_scale(by->z, a.z));
}

// The transpose of tm_turn, which undoes a rotation.
static inline tm_vector tm_turn_back(const tm_transform *by, tm_vector a)
{
    return (tm_vector){tm_dot(by->x, a), tm_dot(by->y, a), tm_dot(by->z, a)};
}

static inline tm_vector tm_place(const tm_transform *by, tm_vector a)
{
    return tm_add(tm_turn(by, a), by->origin);
}

static inline tm_transform tm_compose(const tm_transform *outer, const tm_transform *inner)
{
    return (tm_transform){tm_turn(outer, inner->x), tm_turn(outer, inner->y),
                          tm_turn(outer, inner->z), tm_place(outer, inner->origin)};
}

// Negative for a transform that mirrors.
static inline double tm_determinant(const tm_transform *a)
{
    return tm_dot(tm_cross(a->x, a->y), a->z);
}

// What becomes of a surface's normal.
static inline tm_vector tm_turn_normal(const tm_transform *by, tm_vector normal)
{
    const tm_transform cofactors = {
        .x = tm_cross(by->y, by->z), .y = tm_cross(by->z, by->x), .z = tm_cross(by->x, by->y)};
    return tm_unit(tm_scale(tm_turn(&cofactors, normal), tm_determinant(by) < 0 ? -1 : 1));
}

// No unit vector becomes longer than this.
static inline double tm_longest_unit(const tm_transform *a)
{
    return sqrt(tm_dot(a->x, a->x) + tm_dot(a->y, a->y) + tm_dot(a->z, a->z));
}

// Keeps the origin and the direction of z, and drops any scale, shear or mirroring.
static inline tm_transform tm_rotation_of(const tm_transform *a)
{
    const tm_vector z = tm_unit(a->z), x = tm_unit(tm_cross(a->y, z));
    return (tm_transform){x, tm_cross(z, x), z, a->origin};
}

typedef struct {
    tm_vector low, high;
} tm_box;

#define TM_EMPTY_BOX ((tm_box){{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}})

static inline void tm_box_add(tm_box *box, tm_vector a)
{
    box->low = (tm_vector){fmin(box->low.x, a.x), fmin(box->low.y, a.y), fmin(box->low.z, a.z)};
    box->high = (tm_vector){fmax(box->high.x, a.x), fmax(box->high.y, a.y), fmax(box->high.z, a.z)};
}

#endif
