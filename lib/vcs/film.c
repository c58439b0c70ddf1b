#include "vcs/film.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// As in target/vcs/kernels/lines.inc and the files that it includes.
enum {
    NEXT_KEY = 0x40,
    REWIND = 0x7f,
    FIRST_PATCH = 0x80,
    WEIGHT_BITS = 6,
    LINES_TO_BEGIN = 11, // besides one for each number that is mixed
    RAM_BYTES = 116,
    STATE_BYTES = 22, // besides the points and the lists
    USUAL_DELAY = 6,  // scan lines that opcodes add
    NTSC_ROWS = 54,
    HURRIED_TOP = 31, // a little above the middle, for the sake of the time below
};

tm_vcs_film tm_vcs_film_for(tm_vcs_tv tv)
{
    return (tm_vcs_film){.tv = tv,
                         .figure.rows = tv == TM_VCS_PAL ? TM_VCS_FIGURE_ROWS : NTSC_ROWS,
                         .ramp = {.stops = {{255, 255, 255, TM_OPAQUE}}, .count = 1}};
}

static double squeeze_of(const tm_vcs_figure *figure)
{
    return (figure->rows - 1.0) / (TM_VCS_FIGURE_ROWS - 1);
}

void tm_vcs_film_free(tm_vcs_film *film)
{
    tm_buffer_free(&film->keys);
    tm_buffer_free(&film->script);
    tm_buffer_free(&film->poses);
}

void tm_vcs_pose_place(const tm_vcs_figure *figure, tm_vcs_pose *pose, int point, double x,
                       double y)
{
    pose->xs[point] = (uint8_t)lround(TM_VCS_FIGURE_LEFT + x);
    pose->ys[point] = (uint8_t)floor((y * squeeze_of(figure) + 0.5) * TM_VCS_ROW_PARTS);
}

// Of a level segment, the left end counts as the higher.
static bool is_above(const tm_vcs_pose *pose, int a, int b)
{
    return pose->ys[a] != pose->ys[b] ? pose->ys[a] < pose->ys[b] : pose->xs[a] < pose->xs[b];
}

// Gives each segment its least rows by moving only lower ends down, or only upper ends up.
static void push(const tm_vcs_figure *figure, const tm_vcs_pose *pose, bool downwards, int *rows)
{
    for (int pass = 0; pass < figure->points; pass++)
        for (int segment = 0; segment < figure->segments; segment++) {
            const int *ends = figure->ends[segment];
            const bool is_first_above = is_above(pose, ends[0], ends[1]);
            const int upper = ends[!is_first_above], lower = ends[is_first_above];
            const int least = tm_vcs_least_rows(abs(pose->xs[upper] - pose->xs[lower]));
            const int lack = least - (rows[lower] - rows[upper]);
            if (least && lack > 0 && !(pose->hidden >> segment & 1))
                rows[downwards ? lower : upper] += downwards ? lack : -lack;
        }
}

void tm_vcs_pose_find_lean(const tm_vcs_figure *figure, const tm_vcs_pose *pose, size_t index,
                           tm_vcs_lean *worst)
{
    for (int segment = 0; segment < figure->segments; segment++) {
        const int a = figure->ends[segment][0], b = figure->ends[segment][1];
        const int least = tm_vcs_least_rows(abs(pose->xs[a] - pose->xs[b]));
        const int lack =
            least - abs(pose->ys[a] / TM_VCS_ROW_PARTS - pose->ys[b] / TM_VCS_ROW_PARTS);
        if (lack > worst->lack && !(pose->hidden >> segment & 1))
            *worst = (tm_vcs_lean){lack, {a, b}, (int)ceil(least / squeeze_of(figure)), index};
    }
}

bool tm_vcs_pose_lean(const tm_vcs_figure *figure, tm_vcs_pose *pose, tm_error *error)
{
    int low[TM_VCS_MOST_POINTS] = {0}, high[TM_VCS_MOST_POINTS] = {0};
    int rows[TM_VCS_MOST_POINTS] = {0};
    for (int point = 0; point < figure->points; point++)
        low[point] = high[point] = pose->ys[point] / TM_VCS_ROW_PARTS;
    push(figure, pose, true, low);
    push(figure, pose, false, high);
    for (int point = 0; point < figure->points; point++)
        rows[point] = low[point] + high[point] < 0 ? 0 : (low[point] + high[point]) / 2;
    push(figure, pose, true, rows);
    for (int point = 0; point < figure->points; point++)
        rows[point] = rows[point] < figure->rows ? rows[point] : figure->rows - 1;
    push(figure, pose, false, rows);
    for (int point = 0; point < figure->points; point++) {
        if (rows[point] < 0)
            return TM_FAIL(error,
                           "the lines that zigzag down from point %d need more than %d rows, at 7 "
                           "pixels to a row; make them shorter",
                           point, figure->rows);
        if (rows[point] != pose->ys[point] / TM_VCS_ROW_PARTS)
            pose->ys[point] = (uint8_t)(rows[point] * TM_VCS_ROW_PARTS + TM_VCS_ROW_PARTS / 2);
    }
    return true;
}

static uint8_t mix(uint8_t earlier, uint8_t later, int weight)
{
    int sum = 2 * earlier;
    for (int bit = 0; bit < WEIGHT_BITS; bit++)
        sum = (sum + 1) / 2 + (weight >> bit & 1 ? later : earlier);
    return (uint8_t)(sum / 2);
}

tm_vcs_pose tm_vcs_pose_mix(const tm_vcs_pose *earlier, const tm_vcs_pose *later, int weight)
{
    tm_vcs_pose pose = {0};
    for (int point = 0; point < TM_VCS_MOST_POINTS; point++) {
        pose.xs[point] = mix(earlier->xs[point], later->xs[point], weight);
        pose.ys[point] = mix(earlier->ys[point], later->ys[point], weight);
    }
    return pose;
}

void tm_vcs_film_add_key(tm_vcs_film *film, const tm_vcs_pose *key)
{
    tm_put(&film->keys, key->ys, (size_t)film->figure.points);
    tm_put(&film->keys, key->xs, (size_t)film->figure.points);
}

static tm_vcs_pose key_of(const tm_vcs_film *film, size_t key)
{
    const size_t points = (size_t)film->figure.points;
    tm_vcs_pose pose = {0};
    memcpy(pose.ys, film->keys.data + 2 * key * points, points);
    memcpy(pose.xs, film->keys.data + (2 * key + 1) * points, points);
    return pose;
}

static const tm_vcs_pose *pose_of(const tm_vcs_film *film, size_t picture)
{
    return (const tm_vcs_pose *)film->poses.data + picture;
}

static bool refuse_crowd(const tm_vcs_film *film, const tm_vcs_crowd *crowd, tm_error *error)
{
    const int(*ends)[2] = crowd->ends;
    return TM_FAIL(
        error,
        "the line %d-%d is a fifth at y = %ld, with %d-%d, %d-%d, %d-%d and %d-%d, and "
        "the console draws four to a scan line; %s",
        ends[4][0], ends[4][1], lround(crowd->row / squeeze_of(&film->figure)), ends[0][0],
        ends[0][1], ends[1][0], ends[1][1], ends[2][0], ends[2][1], ends[3][0], ends[3][1],
        film->buffers == 1
            ? "move its upper point below the end of one of those, or add a key that does"
            : "turn the mesh so that fewer faces lie side by side, or give it fewer");
}

// Adds a patch to the record, if it is the first or the byte has changed.
static bool patch(tm_vcs_film *film, int number, int before, int value)
{
    if (before != value) {
        tm_put8(&film->script, (uint32_t)(FIRST_PATCH + number));
        tm_put8(&film->script, (uint32_t)value);
    }
    return before != value;
}

static void patch_culling(tm_vcs_film *film, uint16_t hidden, int visits)
{
    const size_t pictures = tm_vcs_film_pictures(film);
    const int before = pictures ? pose_of(film, pictures - 1)->hidden : hidden ^ UINT16_MAX;
    patch(film, film->figure.points, before & UINT8_MAX, hidden & UINT8_MAX);
    patch(film, film->figure.points + 1, before >> 8, hidden >> 8);
    patch(film, film->figure.points + 2, film->visits, visits);
    film->visits = visits;
}

static bool check_size(const tm_vcs_film *film, tm_error *error)
{
    return (tm_buffer_check(&film->keys, error) && tm_buffer_check(&film->script, error) &&
            tm_buffer_check(&film->poses, error)) &&
           (film->keys.size + film->script.size <= TM_VCS_FILM_BYTES ||
            TM_FAIL(error,
                    "the keys and their script come to more than %d bytes; make the animation "
                    "shorter or calmer",
                    TM_VCS_FILM_BYTES));
}

bool tm_vcs_film_add_picture(tm_vcs_film *film, size_t key, int weight, uint16_t hidden,
                             tm_error *error)
{
    if (!check_size(film, error))
        return false;
    const tm_vcs_pose earlier = key_of(film, key), later = key_of(film, key + 1);
    tm_vcs_pose mixed = tm_vcs_pose_mix(&earlier, &later, weight);
    mixed.hidden = hidden;
    tm_vcs_pose pose = mixed;
    tm_vcs_pen_list list;
    tm_vcs_crowd crowd;
    if (!tm_vcs_pose_lean(&film->figure, &pose, error))
        return false;
    if (!tm_vcs_pens_build(&film->figure, &pose, &list, &crowd))
        return refuse_crowd(film, &crowd, error);

    tm_put8(&film->script, (uint32_t)(weight + (key == film->key ? 0 : NEXT_KEY)));
    bool leans = false;
    for (int point = 0; point < film->figure.points; point++)
        leans |= patch(film, point, mixed.ys[point], pose.ys[point]);
    if (film->buffers == 2)
        patch_culling(film, hidden, list.visits);
    film->leaning_pictures += leans;
    tm_vcs_pose_find_lean(&film->figure, &mixed, tm_vcs_film_pictures(film), &film->picture_lean);
    film->key = key;
    if (list.bytes > film->buffer_bytes)
        film->buffer_bytes = list.bytes;
    tm_put(&film->poses, &pose, sizeof pose);
    return true;
}

bool tm_vcs_film_check(const tm_vcs_film *film, tm_error *error)
{
    const int over = STATE_BYTES + 2 * film->figure.points / film->buffers +
                     film->buffers * film->buffer_bytes - RAM_BYTES;
    return check_size(film, error) &&
           (over <= 0 ||
            TM_FAIL(error, "its opcodes need %d more bytes of RAM than there are; show fewer lines",
                    over));
}

bool tm_vcs_film_finish(tm_vcs_film *film, const tm_vcs_palette *palette, tm_error *error)
{
    tm_put8(&film->script, REWIND);
    tm_vcs_ramp_fill(&film->ramp, palette, film->flows, film->colors,
                     film->flows ? TM_VCS_FLOWING_COLORS : film->figure.rows);
    return tm_vcs_film_check(film, error);
}

int tm_vcs_film_top(const tm_vcs_film *film)
{
    const int least = LINES_TO_BEGIN + 2 * film->figure.points / film->buffers;
    const int centred = (tm_vcs_lines(film->tv) - USUAL_DELAY) / 2 - film->figure.rows;
    const int most = film->buffers == 1 && film->tv == TM_VCS_NTSC ? HURRIED_TOP : centred;
    return most > least ? most : least;
}

tm_vcs_links tm_vcs_figure_links(const tm_vcs_figure *figure)
{
    tm_vcs_links links = {.count = 1};
    for (int point = 0; point < figure->points; point++) {
        links.firsts[point] = (uint8_t)links.count;
        for (int segment = 0; segment < figure->segments; segment++) {
            const int end = tm_vcs_other_end(figure, &(tm_vcs_pose){0}, segment, point);
            if (end < 0)
                continue;
            links.starts[links.count] = (uint8_t)point;
            links.lows[links.count] = (uint8_t)(1 << segment);
            links.highs[links.count] = (uint8_t)(1 << segment >> 8);
            links.ends[links.count++] = (uint8_t)end;
        }
        links.ends[links.count++] = UINT8_MAX;
    }
    return links;
}

void tm_vcs_film_draw(const tm_vcs_film *film, uint32_t frame, tm_vcs_canvas *canvas)
{
    const uint32_t begun = frame / (uint32_t)film->buffers;
    tm_vcs_pen_list list;
    tm_vcs_crowd crowd;
    if (!begun ||
        !tm_vcs_pens_build(&film->figure, pose_of(film, (begun - 1) % tm_vcs_film_pictures(film)),
                           &list, &crowd))
        return;
    uint8_t colors[TM_VCS_FIGURE_ROWS];
    for (uint32_t row = 0; row < TM_VCS_FIGURE_ROWS; row++)
        colors[row] = film->colors[(row + (film->flows ? frame : 0)) % TM_VCS_FLOWING_COLORS];
    tm_vcs_pens_draw(&list, tm_vcs_film_top(film), colors, canvas);
}
