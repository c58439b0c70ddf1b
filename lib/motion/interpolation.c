#include "motion/interpolation.h"

#include <stddef.h>

const char *const tm_interpolation_names[] = {"step", "linear", "smooth", "ramp", "spline", NULL};

tm_cubic tm_interpolation_curve(tm_interpolation kind)
{
    static const tm_cubic curves[TM_KEY_SPLINE] = {
        [TM_KEY_LINEAR] = {{0, 1}}, [TM_KEY_SMOOTH] = {{0, 0, 3, -2}}, [TM_KEY_RAMP] = {{0, 0, 1}}};
    return curves[kind];
}

tm_cubic tm_cubic_over(tm_cubic curve, double start, double span)
{
    const double *c = curve.terms;
    return (tm_cubic){{c[0] + start * (c[1] + start * (c[2] + start * c[3])),
                       span * (c[1] + start * (2 * c[2] + start * 3 * c[3])),
                       span * span * (c[2] + start * 3 * c[3]), span * span * span * c[3]}};
}
