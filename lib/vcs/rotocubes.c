#include "vcs/rotocubes.h"

#include "base/pi.h"

#include <math.h>

enum {
    ROWS = 86,
    WIDEST = 56,
    LOWEST = 18, // more faces would not be ready in the time of an NTSC frame
    HIGHEST = 48,
    ONE = 256,
};

static const double eye_distance = 3.5; // in half diagonals of a box

typedef struct {
    uint32_t width, height, palettes[2];
    int least, most; // of its rows' widths
} box_shape;

typedef struct {
    int row;
    double width;
} edge;

// Where a box's edge is seen, at an angle up from the line of sight.
static edge edge_at(const box_shape *b, double angle)
{
    const double distance = eye_distance - cos(angle), half_diagonal = b->height / sqrt(2);
    return (edge){(int)lround(-half_diagonal * sin(angle) * (eye_distance - sqrt(0.5)) / distance),
                  b->width * (eye_distance - 1) / distance};
}

static tm_vcs_box_face face_between(box_shape *b, edge upper, edge lower, uint32_t palette)
{
    const int rows = lower.row - upper.row;
    if (rows <= 0)
        return (tm_vcs_box_face){0};
    const double step = (lower.width - upper.width) / rows;
    const int first = (int)lround(upper.width + step / 2),
              last = (int)lround(lower.width - step / 2);
    const int slope = rows > 1 ? (last - first) * ONE / (rows - 1) : 0;
    b->least = (int)fmin(b->least, fmin(first, last));
    b->most = (int)fmax(b->most, fmax(first, last));
    return (tm_vcs_box_face){(uint8_t)rows,
                             (uint8_t)(palette * TM_VCS_PALETTE_WIDTHS + (uint32_t)first),
                             (uint8_t)slope, (uint8_t)((uint16_t)slope >> 8)};
}

static bool read_palettes(const cJSON *json, uint32_t count, box_shape *b, tm_error *error)
{
    const cJSON *list = NULL;
    if (!tm_json_array(json, "palettes", &list, error))
        return false;
    for (int side = 0; list && side < 2; side++) {
        const double number = cJSON_GetNumberValue(cJSON_GetArrayItem(list, side));
        if (cJSON_GetArraySize(list) != 2 || number != floor(number) || number < 0 ||
            number >= count)
            return TM_FAIL_JSON(error, list, "must be two numbers from 0 to %u", count - 1);
        b->palettes[side] = (uint32_t)number;
    }
    return true;
}

// `used` gets a mark for each byte that the box's rows can have.
static bool add_box(const cJSON *json, uint32_t palettes, tm_vcs_rotocubes *tower, bool *used,
                    tm_error *error)
{
    const uint32_t box = tower->boxes;
    box_shape b = {24, 32, {2 * box % palettes, (2 * box + 1) % palettes}, .least = WIDEST};
    double spin = 0.3;
    if (box == TM_VCS_MOST_BOXES)
        return TM_FAIL_JSON(error, json, "there are more than %d boxes; leave some out",
                            TM_VCS_MOST_BOXES);
    if (!tm_json_check_keys(json, TM_KEYS("width", "height", "spin", "palettes"), error) ||
        !tm_json_whole(json, "width", 1, WIDEST, &b.width, error) ||
        !tm_json_whole(json, "height", LOWEST, HIGHEST, &b.height, error) ||
        !tm_json_real(json, "spin", -2, 2, &spin, error) ||
        !read_palettes(json, palettes, &b, error))
        return false;
    tower->speeds[box] = (uint8_t)lround(spin * 2 * ONE / tm_vcs_rate(tower->tv));
    tower->swaps[box] = (uint8_t)((b.palettes[0] ^ b.palettes[1]) * TM_VCS_PALETTE_WIDTHS);
    for (int step = 0; step < TM_VCS_BOX_ANGLES; step++) {
        const double quarter = TM_PI / 2, angle = quarter * step / TM_VCS_BOX_ANGLES - quarter / 2;
        tm_vcs_box_face *faces = tower->faces[box][step];
        const edge nearest = edge_at(&b, angle);
        faces[0] = face_between(&b, edge_at(&b, angle + quarter), nearest, b.palettes[0]);
        faces[1] = face_between(&b, nearest, edge_at(&b, angle - quarter), b.palettes[1]);
    }
    for (int side = 0; side < 2; side++)
        for (int width = b.least; width <= b.most; width++)
            used[(int)b.palettes[side] * TM_VCS_PALETTE_WIDTHS + width] = true;
    tower->boxes++;
    return true;
}

// Each run of widths that boxes take has the whole gradient. For the others it is spread over all.
static bool fill_palette(const cJSON *list, const tm_vcs_palette *palette, const bool *used,
                         uint8_t *colors, tm_error *error)
{
    tm_vcs_ramp ramp = {0};
    if (!tm_vcs_ramp_read(list, &ramp, error))
        return false;
    tm_vcs_ramp_fill(&ramp, palette, false, colors, WIDEST + 1);
    for (int width = 0; width <= WIDEST; width++) {
        const int first = width;
        while (used[width])
            width++;
        tm_vcs_ramp_fill(&ramp, palette, false, colors + first, width - first);
    }
    return true;
}

bool tm_vcs_rotocubes_read(const cJSON *root, tm_vcs_tv tv, const tm_vcs_palette *palette,
                           tm_vcs_rotocubes *tower, tm_error *error)
{
    const cJSON *boxes = NULL, *palettes = NULL;
    double rise = 20;
    *tower = (tm_vcs_rotocubes){.tv = tv};
    if (!tm_json_check_keys(root, TM_KEYS("boxes", "palettes", "rise"), error) ||
        !tm_json_require(root, "boxes", error) || !tm_json_array(root, "boxes", &boxes, error) ||
        !tm_json_require(root, "palettes", error) ||
        !tm_json_array(root, "palettes", &palettes, error) ||
        !tm_json_real(root, "rise", 0, 49, &rise, error))
        return false;
    const int count = cJSON_GetArraySize(palettes);
    if (count < 1 || count > TM_VCS_BOX_PALETTES)
        return TM_FAIL_JSON(error, palettes, "has %d; give 1 to %d", count, TM_VCS_BOX_PALETTES);
    if (!boxes->child)
        return TM_FAIL_JSON(error, boxes, "is empty; add one, such as {\"width\": 24}");
    tower->rise = (uint8_t)lround(rise * ONE / tm_vcs_rate(tv));
    bool used[sizeof tower->colors] = {0};
    for (const cJSON *json = boxes->child; json; json = json->next)
        if (!add_box(json, (uint32_t)count, tower, used, error))
            return false;
    size_t first = 0;
    for (const cJSON *json = palettes->child; json;
         json = json->next, first += TM_VCS_PALETTE_WIDTHS)
        if (!fill_palette(json, palette, used + first, tower->colors + first, error))
            return false;
    return true;
}

static tm_vcs_box_face face_in(const tm_vcs_rotocubes *tower, uint32_t box, int side,
                               uint32_t frame)
{
    box %= tower->boxes;
    const uint32_t step = frame * tower->speeds[box] % ONE * 2 * TM_VCS_BOX_ANGLES / ONE;
    tm_vcs_box_face face = tower->faces[box][step % TM_VCS_BOX_ANGLES][side];
    face.first ^= step < TM_VCS_BOX_ANGLES ? 0 : tower->swaps[box];
    return face;
}

static int rows_in(const tm_vcs_rotocubes *tower, uint32_t box, uint32_t frame)
{
    return face_in(tower, box, 0, frame).rows + face_in(tower, box, 1, frame).rows;
}

static void draw_face(const tm_vcs_rotocubes *tower, const tm_vcs_box_face *face, int top,
                      tm_vcs_canvas *canvas)
{
    const int margin = (tm_vcs_lines(tower->tv) - 2 * ROWS) / 2;
    const int slope = face->slope_high * ONE + face->slope_low;
    for (int row = top < 0 ? 0 : top; row < top + face->rows && row < ROWS; row++) {
        const uint8_t byte = (uint8_t)(face->first + (ONE / 2 + (row - top) * slope) / ONE);
        const int width = byte % TM_VCS_PALETTE_WIDTHS;
        for (int line = 0; line < 2; line++)
            tm_vcs_span(canvas, TM_VCS_WIDTH / 2 - width, margin + 2 * row + line, 2 * width,
                        tower->colors[byte]);
    }
}

void tm_vcs_rotocubes_draw(const tm_vcs_rotocubes *tower, uint32_t frame, tm_vcs_canvas *canvas)
{
    uint32_t box = 0;
    int above = 0;
    for (uint32_t past = 1; past <= frame; past++) {
        above += tower->rise;
        while (above / ONE >= rows_in(tower, box, past))
            above -= rows_in(tower, box++, past) * ONE;
    }
    for (int top = -(above / ONE); frame && top < ROWS; box++)
        for (int side = 0; side < 2; side++) {
            const tm_vcs_box_face face = face_in(tower, box, side, frame);
            draw_face(tower, &face, top, canvas);
            top += face.rows;
        }
}
