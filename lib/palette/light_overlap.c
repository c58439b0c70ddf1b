// A pixel that goes to another light is a dark hole in this one. Holes that are far apart look like
// dirt, so a light that is much the weaker gets no pixel, and the others get whole cells of a small
// pattern. A pixel gives the light of all that reach it, in the hue of its own: so the overlap is
// as bright as their sum, and a light alone is on average as bright as it was painted.
#include "palette/light_overlap.h"

#include "palette/bayer.h"
#include "palette/lights.h"

#include <math.h>

// A light with less than `faint` times the strongest one's strength gets no pixel.
static const struct {
    float faint;
    unsigned turns;
} patterns[] = {[TM_SHARE_QUARTERS] = {0.2F, 4},
                [TM_SHARE_EIGHTHS] = {0.2F, 8},
                [TM_SHARE_WITH_ALL] = {0.001F, 64}};

static tm_light_owner strongest_of(const tm_space *space, const tm_rgba *colors, unsigned lights)
{
    const tm_point dark = tm_space_point(space, colors[0]);
    unsigned strongest = 0;
    int32_t most = 0;
    for (unsigned light = 1; light <= lights; light++) {
        const int32_t change = tm_distance(dark, tm_space_point(space, colors[light]));
        if (change > most) {
            most = change;
            strongest = light;
        }
    }
    return (tm_light_owner){strongest, colors[strongest]};
}

// The weights lie between the eye's and equal ones, or a blue light would have to be boosted past
// the brightest blue.
static float strength_of(const tm_space *space, tm_rgba off, tm_rgba on)
{
    const float *linear = space->linear;
    return 0.3F * fabsf(linear[on.r] - linear[off.r]) + 0.5F * fabsf(linear[on.g] - linear[off.g]) +
           0.2F * fabsf(linear[on.b] - linear[off.b]);
}

static uint8_t boosted(const tm_space *space, uint8_t off, uint8_t on, float gain)
{
    return tm_space_sample(space,
                           space->linear[off] + (space->linear[on] - space->linear[off]) * gain);
}

tm_light_owner tm_light_owner_of(const tm_space *space, const tm_rgba *colors, unsigned lights,
                                 tm_light_sharing sharing, size_t x, size_t y)
{
    if (sharing == TM_SHARE_NOTHING)
        return strongest_of(space, colors, lights);
    float strengths[1 + TM_MOST_LIGHTS] = {0}, least = 0;
    for (unsigned light = 1; light <= lights; light++) {
        strengths[light] = strength_of(space, colors[0], colors[light]);
        least = fmaxf(least, patterns[sharing].faint * strengths[light]);
    }
    if (least == 0)
        return (tm_light_owner){0, colors[0]};

    // A faint light's part in the sum fades out, which leaves no edge and keeps the cores true.
    float sum = 0, claims = 0;
    for (unsigned light = 1; light <= lights; light++) {
        sum += strengths[light] * fminf(strengths[light] / least, 1);
        claims += fmaxf(strengths[light] - least, 0);
    }
    const unsigned turns = patterns[sharing].turns,
                   cell = tm_bayer_rank(TM_BAYER_8X8, x, y) * turns / 64;
    float turn = claims * ((float)cell + 0.5F) / (float)turns;
    unsigned owner = 0;
    while (turn >= 0 && owner < lights)
        turn -= fmaxf(strengths[++owner] - least, 0);

    const float gain = sum / strengths[owner];
    const tm_rgba off = colors[0], on = colors[owner];
    return (tm_light_owner){owner,
                            {boosted(space, off.r, on.r, gain), boosted(space, off.g, on.g, gain),
                             boosted(space, off.b, on.b, gain), TM_OPAQUE}};
}
