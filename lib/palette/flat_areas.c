#include "palette/flat_areas.h"

#include <stdlib.h>

enum { SMALLEST_AREA = 48, SMALL_STEP = 4 };
enum { UNSEEN, FLAT, SEEN };

static int step_between(tm_rgba a, tm_rgba b)
{
    return TM_MAX(abs(a.r - b.r), TM_MAX(abs(a.g - b.g), abs(a.b - b.b)));
}

static void mark_area(const tm_picture *picture, uint32_t first, uint32_t *queue, uint8_t *marks)
{
    const uint32_t width = picture->width;
    const tm_rgba color = picture->pixels[first];
    size_t count = 1, soft_sides = 0, hard_sides = 0;
    queue[0] = first;
    marks[first] = SEEN;
    for (size_t i = 0; i < count; i++) {
        const uint32_t at = queue[i], x = at % width;
        const uint32_t around[] = {at - (x > 0), at + (x + 1 < width),
                                   at >= width ? at - width : at,
                                   at + width < tm_picture_area(picture) ? at + width : at};
        for (const uint32_t *next = around; next < around + TM_COUNT(around); next++) {
            const tm_rgba other = picture->pixels[*next];
            const int step = tm_is_transparent(other) ? 255 : step_between(color, other);
            soft_sides += step > 0 && step <= SMALL_STEP;
            hard_sides += step > SMALL_STEP;
            if (step == 0 && marks[*next] == UNSEEN) {
                marks[*next] = SEEN;
                queue[count++] = *next;
            }
        }
    }
    // A line or a row of a gradient has little inside.
    if (count >= SMALLEST_AREA && hard_sides >= 2 * soft_sides && count > hard_sides)
        while (count)
            marks[queue[--count]] = FLAT;
}

uint8_t *tm_flat_areas(const tm_picture *picture)
{
    const size_t area = tm_picture_area(picture);
    uint32_t *queue = malloc(area * sizeof *queue);
    uint8_t *marks = queue ? calloc(area, 1) : NULL;
    for (uint32_t at = 0; marks && at < area; at++)
        if (marks[at] == UNSEEN && !tm_is_transparent(picture->pixels[at]))
            mark_area(picture, at, queue, marks);
    for (size_t at = 0; marks && at < area; at++)
        marks[at] = marks[at] == FLAT;
    free(queue);
    return marks;
}
