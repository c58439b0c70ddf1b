#include "vcs/figures.h"

#include "motion/interpolation.h"

#include <math.h>

// More would not be ready in the time of an NTSC frame.
enum { MOST_POINTS = 10, MOST_SEGMENTS = 10, LONGEST_SECONDS = 60 };

static bool is_within(const cJSON *value, int most)
{
    return cJSON_IsNumber(value) && value->valuedouble >= 0 && value->valuedouble <= most;
}

static bool add_segment(const cJSON *from, tm_vcs_figure *figure, tm_error *error)
{
    const int a = (int)from->valuedouble, b = (int)from->next->valuedouble;
    if (a == b)
        return TM_FAIL_JSON(error, from, "joins point %d to itself; leave one out", a);
    if (figure->segments == MOST_SEGMENTS)
        return TM_FAIL_JSON(error, from, "there are more than %d lines; leave some out",
                            MOST_SEGMENTS);
    figure->ends[figure->segments][0] = a;
    figure->ends[figure->segments++][1] = b;
    return true;
}

static bool read_path(const cJSON *path, tm_vcs_figure *figure, tm_error *error)
{
    if (!cJSON_IsArray(path) || cJSON_GetArraySize(path) < 2)
        return TM_FAIL_JSON(error, path, "a path must list two points or more, as in [0, 1, 2]");
    for (const cJSON *point = path->child; point; point = point->next)
        if (!is_within(point, figure->points - 1) ||
            point->valuedouble != floor(point->valuedouble))
            return TM_FAIL_JSON(error, point, "a path names its points by number, from 0 to %d",
                                figure->points - 1);
    for (const cJSON *point = path->child; point && point->next; point = point->next)
        if (!add_segment(point, figure, error))
            return false;
    return true;
}

static bool read_paths(const cJSON *paths, tm_vcs_figure *figure, tm_error *error)
{
    for (const cJSON *path = paths->child; path; path = path->next)
        if (!read_path(path, figure, error))
            return false;
    for (int point = 0; point < figure->points; point++) {
        bool is_used = false;
        for (int i = 0; i < figure->segments; i++)
            is_used |= figure->ends[i][0] == point || figure->ends[i][1] == point;
        if (!is_used)
            return TM_FAIL_JSON(error, paths, "none has point %d; join it, or leave it out", point);
    }
    return true;
}

static bool read_key(const cJSON *key, tm_vcs_film *film, tm_error *error)
{
    const cJSON *points = NULL;
    if (!tm_json_check_keys(key, TM_KEYS("points", "hold", "move", "interpolation"), error) ||
        !tm_json_require(key, "points", error) || !tm_json_array(key, "points", &points, error))
        return false;
    if (cJSON_GetArraySize(points) != film->figure.points)
        return TM_FAIL_JSON(error, points, "must list %d, as the first key does",
                            film->figure.points);
    tm_vcs_pose pose = {0};
    int index = 0;
    for (const cJSON *point = points->child; point; point = point->next) {
        if (!cJSON_IsArray(point) || cJSON_GetArraySize(point) != 2 ||
            !is_within(point->child, TM_VCS_FIGURE_WIDTH - 1) ||
            !is_within(point->child->next, TM_VCS_FIGURE_ROWS - 1))
            return TM_FAIL_JSON(error, point, "point %d must be [x, y], from [0, 0] to [%d, %d]",
                                index, TM_VCS_FIGURE_WIDTH - 1, TM_VCS_FIGURE_ROWS - 1);
        tm_vcs_pose_place(&film->figure, &pose, index++, point->child->valuedouble,
                          point->child->next->valuedouble);
    }
    tm_vcs_pose_find_lean(&film->figure, &pose, film->keys.size / (2 * (size_t)film->figure.points),
                          &film->key_lean);
    if (!tm_vcs_pose_lean(&film->figure, &pose, error)) {
        tm_json_place(key, error);
        return false;
    }
    tm_vcs_film_add_key(film, &pose);
    return true;
}

static bool add_pictures(const cJSON *key, size_t index, double *seconds, tm_vcs_film *film,
                         tm_error *error)
{
    double hold = 0, move = 1;
    int interpolation = TM_KEY_SMOOTH;
    if (!tm_json_real(key, "hold", 0, LONGEST_SECONDS, &hold, error) ||
        !tm_json_real(key, "move", 0, LONGEST_SECONDS, &move, error) ||
        !tm_json_choice(key, "interpolation", TM_KEYS("step", "linear", "smooth", "ramp"),
                        &interpolation, error))
        return false;
    const tm_cubic curve = tm_interpolation_curve((tm_interpolation)interpolation);
    const int rate = tm_vcs_rate(film->tv);
    const long first = (long)tm_vcs_film_pictures(film);
    const long leaves = lround(fmax((double)first, (*seconds + hold) * rate));
    *seconds += hold + move;
    const long end = lround(fmax((double)first + 1, *seconds * rate));
    for (long picture = first; picture < end; picture++) {
        const double time =
            picture > leaves ? (double)(picture - leaves) / (double)(end - leaves) : 0;
        const double weight = TM_VCS_WEIGHTS * tm_cubic_over(curve, time, 1).terms[0];
        if (tm_vcs_film_add_picture(film, index, (int)lround(fmin(weight, TM_VCS_WEIGHTS - 1)), 0,
                                    error))
            continue;
        return TM_FAIL_AT(error, "line %d: in frame %ld, %s key %zu", tm_json_line(key),
                          picture + 1, time > 0 ? "on the way from" : "at", index + 1);
    }
    return true;
}

bool tm_vcs_figures_read(const cJSON *root, tm_vcs_film *film, tm_error *error)
{
    const cJSON *paths = NULL, *keys = NULL;
    film->buffers = 1;
    if (!tm_json_check_keys(root, TM_KEYS("paths", "keys", "colors", "flow", "lean"), error) ||
        !tm_json_require(root, "paths", error) || !tm_json_array(root, "paths", &paths, error) ||
        !tm_json_require(root, "keys", error) || !tm_json_array(root, "keys", &keys, error) ||
        !tm_vcs_ramp_read(tm_json_member(root, "colors"), &film->ramp, error) ||
        !tm_json_flag(root, "flow", &film->flows, error) ||
        !tm_json_flag(root, "lean", &film->may_lean, error))
        return false;
    film->figure.points = cJSON_GetArraySize(tm_json_member(keys->child, "points"));
    if (film->figure.points < 2 || film->figure.points > MOST_POINTS)
        return TM_FAIL_JSON(error, keys, "must begin with a key that has 2 to %d \"points\"",
                            MOST_POINTS);
    if (!read_paths(paths, &film->figure, error))
        return false;
    for (const cJSON *key = keys->child; key; key = key->next)
        if (!read_key(key, film, error))
            return false;
    if (!read_key(keys->child, film, error))
        return false;
    double seconds = 0;
    size_t index = 0;
    for (const cJSON *key = keys->child; key; key = key->next)
        if (!add_pictures(key, index++, &seconds, film, error))
            return false;
    return true;
}
