// The ways from one key to the next, for paths and tracks alike.
#ifndef TM_MOTION_INTERPOLATION_H
#define TM_MOTION_INTERPOLATION_H

// The first four have the numbers that Rocket's files give them.
typedef enum {
    TM_KEY_STEP,
    TM_KEY_LINEAR,
    TM_KEY_SMOOTH,
    TM_KEY_RAMP,
    TM_KEY_SPLINE, // which depends on the neighbouring keys too
} tm_interpolation;

// In that order, and ended by NULL.
extern const char *const tm_interpolation_names[];

enum { TM_CUBIC_TERMS = 4 };

// The factors of 1, t, t² and t³.
typedef struct {
    double terms[TM_CUBIC_TERMS];
} tm_cubic;

// The share of the way that is made at the share t of the time. Not for TM_KEY_SPLINE.
tm_cubic tm_interpolation_curve(tm_interpolation kind);

// The curve over u, where t = start + u × span.
tm_cubic tm_cubic_over(tm_cubic curve, double start, double span);

static inline double tm_cubic_slope(tm_cubic curve, double t)
{
    return tm_cubic_over(curve, t, 1).terms[1];
}

#endif
