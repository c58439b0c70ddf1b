// C libraries round their functions of floats differently, and a search follows the last bit. These
// give one result on every host. Their functions of doubles differ too, but too little to show in a
// float or a sample. scripts/lint.sh refuses the others.
#ifndef TM_BASE_SAME_MATH_H
#define TM_BASE_SAME_MATH_H

#include <math.h>
#include <stdint.h>

// A third of the exponent is within 6%, and each of Halley's steps triples the digits.
static inline float tm_cube_root(float value)
{
    const uint32_t two_thirds_of_bias = 0x2a555555;
    union {
        float value;
        uint32_t bits;
    } guess = {fabsf(value)};
    guess.bits = guess.bits / 3 + two_thirds_of_bias;
    const double size = fabsf(value);
    double root = guess.value;
    for (int step = 0; step < 2; step++) {
        const double cube = root * root * root;
        root *= (cube + 2 * size) / (2 * cube + size);
    }
    return value == 0 ? 0 : copysignf((float)root, value);
}

static inline float tm_exp(float power)
{
    return (float)exp((double)power);
}

static inline float tm_log2(float value)
{
    return (float)log2((double)value);
}

static inline float tm_power(float base, float power)
{
    return (float)pow((double)base, (double)power);
}

#endif
