// Draws the skybox, in cells. The direction in which a pixel looks is linear on the screen. Its
// place on a side of the cube is found at the corners of each cell, and interpolated in between.
//
// The sides meet on six planes, such as x = y and x = -y, so the signs of six sums tell which side
// a direction meets. A cell on a seam is made smaller, and then drawn once for each side, with its
// rows cut at those planes.
#include "fill.h"

enum {
    SIDES = 6,
    PLANES = 6,
    MOST_BITS = 4,  // of a cell's side on a seam; elsewhere it is twice that
    LEAST_BITS = 2, // but on a seam, it may be less
    // A seam cell errs by under half a texel if the square of its side, times that of the
    // tangent of half the view, is no more than this.
    SQUARED_SIDE = 118,
};

typedef struct {
    const uint8_t *texture;
    int32_t height_bits; // of its cells
    uint16_t planes, signs;
    uint8_t axes[3]; // ahead, right and down
    bool is_negative[3];
} cube_side;

typedef struct {
    int32_t way[3];
    const cube_side *side; // on which the texel was found, if it was
    tm_scene_texel texel;
    uint16_t
        signs; // two bits for each pair of axes: if their difference is negative, and their sum
} corner;

typedef struct {
    const tm_scene_state *state;
    int32_t across[3], down[3];
    int32_t seam_bits;
    cube_side sides[SIDES];
} view;

typedef struct {
    corner *corners[4]; // from the top left, row by row
    uint8_t *pixels;
    int32_t width_bits, height_bits;
    int32_t rows; // that are on the screen
} cell;

static inline int32_t plane_at(const int32_t *way, int32_t plane)
{
    const int32_t first = way[plane >= 4], second = way[plane < 2 ? 1 : 2];
    return plane & 1 ? first + second : first - second;
}

static inline void place_corner(corner *to, const int32_t *from, const int32_t *step, int32_t bits)
{
    const int32_t x = to->way[0] = from[0] + step[0] * (1 << bits);
    const int32_t y = to->way[1] = from[1] + step[1] * (1 << bits);
    const int32_t z = to->way[2] = from[2] + step[2] * (1 << bits);
    uint16_t signs = x < y;
    if (x + y < 0)
        signs |= 2;
    if (x < z)
        signs |= 4;
    if (x + z < 0)
        signs |= 8;
    if (y < z)
        signs |= 16;
    if (y + z < 0)
        signs |= 32;
    to->signs = signs;
    to->side = 0;
}

// A vertex of the cube has a bit for each axis in its number. A side's first face runs from its top
// left corner down, and then to the right.
static void read_side(const tm_scene_state *state, const tm_scene_face *face, int32_t first_vertex,
                      cube_side *side)
{
    const int32_t top_left = face->vertex[0] - first_vertex;
    const int32_t down = top_left ^ (face->vertex[1] - first_vertex);
    const int32_t right = top_left ^ down ^ (face->vertex[2] - first_vertex);
    const int32_t bits[3] = {7 ^ right ^ down, right, down};
    for (int i = 0; i < 3; i++) {
        side->axes[i] = (uint8_t)(bits[i] >> 1);
        side->is_negative[i] = !(top_left & bits[i]) == !i;
    }
    static const uint8_t planes[] = {0x0f, 0x33, 0x3c}, signs_ahead[] = {0x00, 0x01, 0x14};
    side->planes = planes[side->axes[0]];
    side->signs = signs_ahead[side->axes[0]] ^ (side->is_negative[0] ? side->planes : 0);
    side->texture = state->bytes + state->surfaces[face->surface].texture_byte;
}

// The edges of a side run through the centres of its outer texels.
static inline int16_t texel_at(const corner *at, const cube_side *side, int which, int32_t depth)
{
    const int32_t way = at->way[side->axes[which]];
    const int32_t inset = (int32_t)((uint32_t)(way - (way >> 8)) << 2);
    return (int16_t)((side->is_negative[which] ? -inset : inset) / depth);
}

static void find_texel(corner *at, const cube_side *side)
{
    const int32_t depth = (__builtin_abs(at->way[side->axes[0]]) >> 12) + 1;
    at->texel.u = texel_at(at, side, 1, depth);
    at->texel.v = texel_at(at, side, 2, depth);
    at->side = side;
}

// Cuts the rows down to where a plane's sum has the wanted sign.
static void cut_rows(const view *sky, const cell *area, int32_t plane, bool wants_negative,
                     tm_sky_span *span)
{
    const int32_t flip = plane_at(sky->across, plane) < 0 ? -1 : 0;
    const int32_t across = __builtin_abs(plane_at(sky->across, plane));
    const int32_t down = (plane_at(sky->down, plane) ^ flip) - flip;
    const bool keeps_left = wants_negative != (flip != 0);
    const int16_t width = (int16_t)(1 << area->width_bits);
    int32_t sum = plane_at(area->corners[0]->way, plane) ^ flip;
    int16_t x = 0; // the first pixel at which that is not negative
    for (const tm_sky_span *end = span + area->rows; span < end; span++, sum += down) {
        for (; sum < 0 && x < width; x++)
            sum += across;
        for (; sum >= across && x; x--)
            sum -= across;
        if (keeps_left)
            span->right = x < span->right ? x : span->right;
        else
            span->left = x > span->left ? x : span->left;
    }
}

static inline tm_scene_texel texel_of(corner *at, const cube_side *side)
{
    if (at->side != side)
        find_texel(at, side);
    return at->texel;
}

static void fill_side(const cell *area, const cube_side *side, const tm_sky_span *spans)
{
    tm_sky_cell job;
    job.corners[0] = texel_of(area->corners[0], side);
    job.corners[1] = texel_of(area->corners[1], side);
    job.corners[2] = texel_of(area->corners[2], side);
    job.corners[3] = texel_of(area->corners[3], side);
    job.pixels = area->pixels;
    job.texture = side->texture;
    job.spans = spans;
    job.width_bits = (int16_t)area->width_bits;
    job.height_bits = (int16_t)area->height_bits;
    job.rows = area->rows;
    TmFillSky(&job);
}

static __attribute__((noinline)) void fill_part(const view *sky, const cell *area,
                                                const cube_side *side, uint16_t seams)
{
    tm_sky_span spans[1 << MOST_BITS];
    for (int32_t row = 0; row < area->rows; row++)
        spans[row] = (tm_sky_span){0, (int16_t)(1 << area->width_bits)};
    for (int32_t plane = 0; seams; plane++, seams >>= 1)
        if (seams & 1)
            cut_rows(sky, area, plane, side->signs >> plane & 1, spans);
    fill_side(area, side, spans);
}

static void draw_cell(const view *sky, const cell *area);

// NOLINTNEXTLINE(misc-no-recursion): at most four deep
static void draw_halves(const view *sky, const cell *area, bool is_wide)
{
    const int32_t next = is_wide ? 1 : 2, other = 3 - next;
    cell half = *area;
    const int32_t bits = is_wide ? --half.width_bits : --half.height_bits;
    corner middles[2];
    place_corner(&middles[0], area->corners[0]->way, is_wide ? sky->across : sky->down, bits);
    place_corner(&middles[1], area->corners[other]->way, is_wide ? sky->across : sky->down, bits);
    half.rows = tm_scene_limit(area->rows, 0, 1 << half.height_bits);
    half.corners[next] = &middles[0];
    half.corners[3] = &middles[1];
    draw_cell(sky, &half);
    half.corners[0] = &middles[0];
    half.corners[other] = &middles[1];
    half.corners[next] = area->corners[next];
    half.corners[3] = area->corners[3];
    half.pixels += (is_wide ? 1 : TM_SCENE_WIDTH) << bits;
    half.rows = area->rows - (is_wide ? 0 : 1 << bits);
    if (half.rows > 0)
        draw_cell(sky, &half);
}

// NOLINTNEXTLINE(misc-no-recursion)
static void draw_cell(const view *sky, const cell *area)
{
    corner *const *at = area->corners;
    const uint16_t signs = at[0]->signs;
    const uint16_t crossed =
        (signs ^ at[1]->signs) | (signs ^ at[2]->signs) | (signs ^ at[3]->signs);
    const cube_side *side = at[0]->side;
    if (!side || ((signs ^ side->signs) | crossed) & side->planes)
        side = sky->sides;
    for (; side < sky->sides + SIDES; side++) {
        if ((signs ^ side->signs) & side->planes & ~crossed)
            continue;
        const uint16_t seams = crossed & side->planes;
        if (!seams) {
            if (area->height_bits > side->height_bits)
                draw_halves(sky, area, false);
            else
                fill_side(area, side, 0);
            return;
        }
        if (area->width_bits > sky->seam_bits || area->height_bits > sky->seam_bits) {
            draw_halves(sky, area, area->width_bits > area->height_bits);
            return;
        }
        fill_part(sky, area, side, seams);
    }
}

// Inverts the camera's matrix, but for its scale. Returns the bits of a cell's side on a seam.
static int32_t aim(view *sky, int32_t *first_way)
{
    const tm_scene_state *state = sky->state;
    int32_t columns[3][3], squares[3] = {0}, volume = 0;
    for (int i = 0; i < 3; i++) {
        const int32_t *a = state->camera + 3 * (i < 2 ? i + 1 : 0),
                      *b = state->camera + 3 * (i ? i - 1 : 2);
        for (int j = 0; j < 3; j++) {
            const int next = j < 2 ? j + 1 : 0, last = j ? j - 1 : 2;
            columns[i][j] =
                ((int16_t)a[next] * (int16_t)b[last] - (int16_t)a[last] * (int16_t)b[next]) >>
                state->header->zoom_shifts[i];
            const int16_t rough = (int16_t)(columns[i][j] >> 18);
            squares[i] += rough * rough;
            volume += rough * (int16_t)state->camera[3 * i + j];
        }
    }
    for (int j = 0; j < 3; j++) {
        const int32_t sign = volume < 0 ? -1 : 1;
        const int32_t across = sky->across[j] = sign * columns[0][j] / (state->width / 2);
        const int32_t down = sky->down[j] = sign * columns[1][j] / (state->height / 2);
        first_way[j] = sign * (columns[2][j] - columns[0][j] - columns[1][j]) + (across + down) / 2;
    }
    int32_t bits = MOST_BITS;
    while (bits > 1 && squares[0] << 2 * bits > SQUARED_SIDE * squares[2])
        bits--;
    return bits - state->is_coarse;
}

void tm_scene_draw_sky(const tm_scene_state *state, const tm_scene_object *cube)
{
    view sky;
    int32_t first_way[3];
    sky.state = state;
    sky.seam_bits = aim(&sky, first_way);
    const int32_t bits =
        tm_scene_limit(sky.seam_bits, LEAST_BITS - state->is_coarse, MOST_BITS) + 1;
    const int32_t steep =
        (__builtin_abs(sky.down[0]) + __builtin_abs(sky.down[1]) + __builtin_abs(sky.down[2])) / 3;
    for (cube_side *side = sky.sides; side < sky.sides + SIDES; side++) {
        read_side(state, &state->faces[cube->first_face + 2 * (side - sky.sides)],
                  cube->first_vertex, side);
        // A side that slopes away down the screen needs lower cells.
        side->height_bits = bits - (__builtin_abs(sky.down[side->axes[0]]) > steep);
    }

    // The corners along the top of a row of cells are replaced by those along its bottom. As the
    // cell has both for a while, the two rows are kept two places apart in one ring.
    enum { RING = (TM_SCENE_WIDTH >> (LEAST_BITS + 1)) + 3 };
    corner ring[RING], *top = ring, *low = ring;
    cell area = {0};
    area.width_bits = area.height_bits = bits;
    const int32_t columns = state->width >> area.width_bits;
    for (int j = 0; j < 3; j++)
        first_way[j] -= sky.across[j] * (1 << area.width_bits);
    for (const int32_t *way = first_way; low <= ring + columns; way = low++->way)
        place_corner(low, way, sky.across, area.width_bits);
    const corner *last = ring + columns + 2;
    const int32_t width = 1 << area.width_bits, height = 1 << area.height_bits;
    for (int32_t y = 0; y < state->height; y += height) {
        area.rows = tm_scene_limit(state->height - y, 0, height);
        area.pixels = state->pixels + y * TM_SCENE_WIDTH;
        for (int32_t column = 0; column <= columns; column++) {
            place_corner(low, top->way, sky.down, area.height_bits);
            area.corners[0] = area.corners[1];
            area.corners[2] = area.corners[3];
            area.corners[1] = top;
            area.corners[3] = low;
            if (column) {
                draw_cell(&sky, &area);
                area.pixels += width;
            }
            top = top == last ? ring : top + 1;
            low = low == last ? ring : low + 1;
        }
    }
}
