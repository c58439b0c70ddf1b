// Palettes picked from the same points of a series of pictures; see
// docs/graphics/palette-gradient.md.
#ifndef TM_PALETTE_KEY_PALETTES_H
#define TM_PALETTE_KEY_PALETTES_H

#include "base/json.h"
#include "image/picture.h"

enum { TM_MOST_KEY_PICTURES = 1024, TM_MOST_KEY_POINTS = 256, TM_LARGEST_KEY_RADIUS = 64 };

// Checked parts of a JSON file, which must outlive this.
typedef struct {
    const cJSON *pictures; // a list of names
    const cJSON *points;
    uint32_t radius;
} tm_key_plan;

bool tm_key_plan_read(const cJSON *root, tm_key_plan *plan, tm_error *error);

// For each point, the mean of the opaque pixels within the radius.
bool tm_key_palette(const tm_key_plan *plan, const tm_picture *picture, tm_palette *palette,
                    tm_error *error);

#endif
