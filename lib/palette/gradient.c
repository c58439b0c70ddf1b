#include "palette/gradient.h"

#include "base/pi.h"
#include "image/palette_file.h"
#include "image/srgb.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *const tm_mix_names[] = {"oklab", "oklch", "rgb", "linear", NULL};
const char *const tm_line_dither_names[] = {"none", "alternate", "ordered", NULL};

static const char separators[] = ", \t\r\n";

static bool parse_color(const char *text, size_t length, tm_rgba *color)
{
    char word[sizeof "0xaarrggbb"];
    snprintf(word, sizeof word, "%.*s", (int)length, text);
    return length < sizeof word && tm_parse_color(word, color);
}

bool tm_gradient_parse(const char *text, tm_gradient *gradient, tm_error *error)
{
    gradient->count = 0;
    while (*(text += strspn(text, separators))) {
        const size_t length = strcspn(text, separators), digits = strspn(text, "0123456789");
        const unsigned long line = strtoul(text, NULL, 10);
        const unsigned count = gradient->count;
        if (count == TM_GRADIENT_MOST_STOPS)
            return TM_FAIL(error, "there are over %d stops; give fewer", TM_GRADIENT_MOST_STOPS);
        if (!digits || text[digits] != ':' ||
            !parse_color(text + digits + 1, length - digits - 1, &gradient->stops[count].color))
            return TM_FAIL(error,
                           "\"%.*s\" is not a stop; write LINE:COLOUR, as in 40:f94 or 40:ff9944",
                           (int)TM_MIN(length, 40), text);
        if (line >= TM_GRADIENT_MOST_LINES)
            return TM_FAIL(error, "a stop lies past line %d, the last", TM_GRADIENT_MOST_LINES - 1);
        if (count && line <= gradient->stops[count - 1].line)
            return TM_FAIL(error, "line %lu is not after line %u; put the stops in order", line,
                           gradient->stops[count - 1].line);
        gradient->stops[gradient->count++].line = (uint32_t)line;
        text += length;
    }
    return gradient->count || TM_FAIL(error, "there are no stops; write LINE:COLOUR,LINE:COLOUR");
}

typedef struct {
    double at[3];
} triple;

// Björn Ottosson's OKLab, plain: the one in space.c is bent for measuring, and has no way back.
static const triple to_cones[] = {{{0.4122214708, 0.5363325363, 0.0514459929}},
                                  {{0.2119034982, 0.6806995451, 0.1073969566}},
                                  {{0.0883024619, 0.2817188376, 0.6299787005}}};
static const triple to_lab[] = {{{0.2104542553, 0.7936177850, -0.0040720468}},
                                {{1.9779984951, -2.4285922050, 0.4505937099}},
                                {{0.0259040371, 0.7827717662, -0.8086757660}}};

static triple times(const triple rows[3], triple v)
{
    triple result = {{0}};
    for (size_t i = 0; i < 9; i++)
        result.at[i / 3] += rows[i / 3].at[i % 3] * v.at[i % 3];
    return result;
}

static double determinant(const triple m[3])
{
    double sum = 0;
    for (size_t i = 0; i < 3; i++)
        sum += m[0].at[i] * (m[1].at[(i + 1) % 3] * m[2].at[(i + 2) % 3] -
                             m[1].at[(i + 2) % 3] * m[2].at[(i + 1) % 3]);
    return sum;
}

// Undoes `times`, by Cramer's rule.
static triple solve(const triple rows[3], triple v)
{
    triple result;
    for (size_t column = 0; column < 3; column++) {
        triple m[3] = {rows[0], rows[1], rows[2]};
        for (size_t row = 0; row < 3; row++)
            m[row].at[column] = v.at[row];
        result.at[column] = determinant(m) / determinant(rows);
    }
    return result;
}

static triple each(double (*function)(double), triple v)
{
    return (triple){{function(v.at[0]), function(v.at[1]), function(v.at[2])}};
}

static double cube(double x)
{
    return x * x * x;
}

static triple into_space(tm_mix_space space, tm_rgba color)
{
    const triple rgb = {{color.r / 255.0, color.g / 255.0, color.b / 255.0}};
    if (space == TM_MIX_RGB)
        return rgb;
    if (space == TM_MIX_LINEAR)
        return each(tm_light_of_level, rgb);
    const triple lab = times(to_lab, each(cbrt, times(to_cones, each(tm_light_of_level, rgb))));
    if (space == TM_MIX_OKLAB)
        return lab;
    return (triple){{lab.at[0], hypot(lab.at[1], lab.at[2]), atan2(lab.at[2], lab.at[1])}};
}

static triple out_of_space(tm_mix_space space, triple v)
{
    if (space == TM_MIX_RGB)
        return v;
    if (space == TM_MIX_OKLCH)
        v = (triple){{v.at[0], v.at[1] * cos(v.at[2]), v.at[1] * sin(v.at[2])}};
    if (space != TM_MIX_LINEAR)
        v = solve(to_cones, each(cube, solve(to_lab, v)));
    return each(tm_level_of_light, v);
}

static triple mix(tm_mix_space space, tm_rgba first, tm_rgba second, double share)
{
    triple from = into_space(space, first), to = into_space(space, second);
    if (space == TM_MIX_OKLCH) {
        const double grey = 1e-4; // which has no hue of its own
        if (from.at[1] < grey)
            from.at[2] = to.at[2];
        to.at[2] = from.at[2] + (to.at[1] < grey ? 0 : remainder(to.at[2] - from.at[2], 2 * TM_PI));
    }
    for (size_t i = 0; i < 3; i++)
        from.at[i] += (to.at[i] - from.at[i]) * share;
    return out_of_space(space, from);
}

// What is added before rounding, always less than half a step so that flat colours stay flat.
static double nudge(const tm_gradient *gradient, uint32_t line)
{
    static const double ordered[] = {-0.375, 0.125, -0.125, 0.375};
    if (gradient->dither == TM_LINES_ORDERED)
        return ordered[line % 4] * gradient->strength;
    if (gradient->dither == TM_LINES_ALTERNATE)
        return (line % 2 ? 0.25 : -0.25) * gradient->strength;
    return 0;
}

tm_rgba tm_gradient_at(const tm_gradient *gradient, uint32_t line)
{
    unsigned next = 0;
    for (unsigned step = TM_GRADIENT_MOST_LINES / 2; step; step /= 2)
        if (next + step < gradient->count && gradient->stops[next + step - 1].line < line)
            next += step;
    const unsigned before = next ? next - 1 : 0;
    const double start = gradient->stops[before].line, end = gradient->stops[next].line;
    const double share = next ? fmin((line - start) / (end - start), 1) : 0;
    const triple rgb =
        mix(gradient->space, gradient->stops[before].color, gradient->stops[next].color, share);

    const long top = gradient->aga ? 255 : 15;
    uint8_t samples[3];
    for (size_t i = 0; i < 3; i++) {
        const long level = lround(rgb.at[i] * (double)top + nudge(gradient, line));
        samples[i] = (uint8_t)(TM_MAX(0, TM_MIN(level, top)) * 255 / top);
    }
    return (tm_rgba){samples[0], samples[1], samples[2], TM_OPAQUE};
}
