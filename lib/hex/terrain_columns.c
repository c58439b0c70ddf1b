// The twin of target/m68k/render/terrain_columns.s, which explains the walk. It takes no short
// cut that leaves the pixels alone: each ray walks the whole way, and tries every top and wall.
#include "hex/terrain_ray.h"

#include <stdlib.h>
#include <string.h>

enum { FACES = TM_TERRAIN_FACE_COUNT, HALF_CELL = TM_TERRAIN_ONE / 2 };
enum { CELL_LENGTH = 32768, STEP_BITS = 8, HEAD_START = 64, RIM_SEARCH = 16 };

typedef tm_terrain_side side;

static const uint8_t *face_at(const tm_terrain_ray *r, int face)
{
    return r->file + TM_TERRAIN_FACES + face * TM_TERRAIN_FACE_BYTES;
}

static uint32_t next_cell(const tm_terrain_ray *r, uint32_t cell, int face, bool against)
{
    return (cell + tm_load16(face_at(r, face) + (against ? 10 : 8))) & r->mask;
}

static bool is_hex(const tm_terrain_ray *r)
{
    return tm_terrain_word(r->file + TM_TERRAIN_CELLS) == TM_CELLS_HEX;
}

// Returns the cell in which the ray starts, and how far it is from its centre along each normal.
static uint32_t locate(const tm_terrain_ray *r, int32_t *gone)
{
    uint32_t cell = ((r->y >> 16 | 1) << 8 | ((r->x >> 16 | 1) & UINT8_MAX)) & r->mask;
    for (int k = 0; k < 2; k++)
        gone[k] = tm_terrain_dot(face_at(r, k) + 4, (int32_t)(r->x % 0x20000 >> 2) - TM_TERRAIN_ONE,
                                 (int32_t)(r->y % 0x20000 >> 2) - TM_TERRAIN_ONE);
    gone[2] = is_hex(r) ? -gone[0] - gone[1] : 0;
    for (int k = 0; k < FACES;) {
        if (abs(gone[k]) <= HALF_CELL) {
            k++;
            continue;
        }
        const int32_t half = gone[k] < 0 ? -HALF_CELL : HALF_CELL;
        cell = next_cell(r, cell, k, half < 0);
        for (int other = 0; other < FACES; other++)
            gone[other] += other == k ? -2 * half : is_hex(r) * half;
        k = 0;
    }
    return cell;
}

static side side_of(int face, bool against, int32_t speed, const int32_t *gone)
{
    return (side){(HALF_CELL + (against ? gone[face] : -gone[face])) * CELL_LENGTH / speed,
                  HALF_CELL * CELL_LENGTH / speed, face, against};
}

// The sides through which the ray can leave a cell: the one ahead, and one or two flanks.
static void aim(const tm_terrain_ray *r, const int32_t *gone, side *sides)
{
    const int32_t cosine = tm_terrain_word(r->file + TM_TERRAIN_COS),
                  sine = tm_terrain_word(r->file + TM_TERRAIN_SIN);
    int32_t speeds[FACES];
    for (int k = 0; k < 2; k++)
        speeds[k] = tm_terrain_dot(r->direction, tm_terrain_dot(face_at(r, k), cosine, sine),
                                   tm_terrain_dot(face_at(r, k), -sine, cosine));
    speeds[2] = -speeds[0] - speeds[1];
    const bool back[] = {speeds[0] < 0, speeds[1] < 0, speeds[2] < 0};
    for (int k = 0; k < FACES; k++)
        speeds[k] = TM_MAX(abs(speeds[k]), 1);
    if (!is_hex(r)) {
        const int ahead = speeds[1] > speeds[0];
        sides[0] = side_of(ahead, back[ahead], speeds[ahead], gone);
        sides[1] = side_of(!ahead, back[!ahead], speeds[!ahead], gone);
        sides[2] = (side){.exit = INT32_MAX};
        return;
    }
    const int ahead = back[0] == back[1] ? 2 : back[0] == back[2];
    const int first = ahead == 0, second = ahead == 2 ? 1 : 2;
    sides[0] = side_of(ahead, !back[first], speeds[first] + speeds[second], gone);
    sides[1] = side_of(first, back[first], speeds[first], gone);
    sides[2] = side_of(second, back[first], speeds[second], gone);
}

static void aim_or_reverse(tm_terrain_ray *r, const int32_t *gone)
{
    const uint8_t *last = r->aimed, *next = r->direction;
    const bool opposite = last && tm_terrain_word(last) == -tm_terrain_word(next) &&
                          tm_terrain_word(last + 2) == -tm_terrain_word(next + 2) &&
                          tm_load32(last + 4) == tm_load32(next + 4);
    r->aimed = opposite ? NULL : next;
    if (!opposite)
        aim(r, gone, r->sides);
    for (side *s = r->sides; opposite && s < r->sides + 2 + is_hex(r); s++)
        *s = (side){2 * s->half - s->exit, s->half, s->face, !s->against};
}

static void fill(tm_terrain_ray *r, uint32_t cell, int32_t depth, int face)
{
    const uint8_t color = *tm_terrain_shade(r, depth, (r->map[2 * cell + 1] + face) & UINT8_MAX);
    for (const int32_t end = tm_terrain_reach(r, r->map[2 * cell] * 16, depth); r->filled < end;)
        r->strip[r->filled++] = color;
}

// Just past the depth of the largest scale, if the map is seen from below; else the last depth.
static int32_t rim_of(const tm_terrain_ray *r)
{
    int32_t rim = r->last_depth;
    if (r->file[TM_TERRAIN_PARALLEL] || tm_terrain_word(r->file + TM_TERRAIN_EYE) > 0)
        return rim;
    for (int32_t depth = rim; depth >= RIM_SEARCH; depth -= RIM_SEARCH) {
        const uint8_t *scale = r->depths + 4 * depth;
        if (tm_terrain_word(scale - 4 * RIM_SEARCH) <= tm_terrain_word(scale))
            break;
        rim = depth;
    }
    return rim;
}

void tm_terrain_cast_columns(tm_terrain_ray *r)
{
    int32_t gone[FACES];
    side sides[FACES];
    uint32_t cell = locate(r, gone);
    aim_or_reverse(r, gone);
    memcpy(sides, r->sides, sizeof sides);
    for (int32_t rim = rim_of(r);;) {
        const int met = sides[1].exit < sides[0].exit ? 1 : 2 * (sides[2].exit < sides[0].exit);
        const int32_t depth = TM_MIN((sides[met].exit + HEAD_START) >> STEP_BITS, r->last_depth);
        if (depth >= rim) {
            fill(r, cell, rim, 0);
            rim = INT32_MAX;
        }
        fill(r, cell, depth, 0);
        if (depth == r->last_depth)
            return;
        for (int k = 0; k < FACES; k++)
            sides[k].exit += sides[k].half * (k == met ? 2 : !is_hex(r) ? 0 : k && met ? -1 : 1);
        cell = next_cell(r, cell, sides[met].face, sides[met].against);
        fill(r, cell, depth, 1 + sides[met].face);
    }
}
