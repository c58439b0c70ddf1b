// The copper's changes of colour between lines. The host has written them; here they are only
// given their raster lines, and faded.
#include "viewer.h"

enum { LEVELS = 16 };

void TmViewerFadeMoves(tm_move *first, const tm_move *end, const uint8_t *faded);

void slices_seek(const tm_viewer_field *field, int16_t from, int16_t to)
{
    const uint32_t *swap = field->swaps + field->lines[from < to ? from : to].first_swap;
    const uint32_t *end = field->swaps + field->lines[from < to ? to : from].first_swap;
    for (; swap < end; swap++)
        field->colors[*swap >> 24] ^= *swap & 0xffffff;
}

void slices_write(tm_copper *list, const tm_viewer_field *field, int16_t y)
{
    const tm_viewer_line *line = field->lines + y, *last = line + picture->height - 1;
    const uint32_t first = line->first_move, count = last->first_move - first;
    __builtin_memcpy(list->end, field->moves + first, count * sizeof(tm_move));
    for (uint8_t raster = (uint8_t)picture->top; line < last; line++)
        *(uint8_t *)(list->end + (line->first_move - first)) = raster++;
    list->end += count;
}

// AGA's two halves of a colour are faded apart, which is within half a step of the high one.
void slices_fade(tm_move *first, const tm_move *end, int16_t level)
{
    static uint8_t faded[LEVELS * LEVELS];
    uint16_t sum = TM_FULL / 2;
    for (unsigned low = 0; low < LEVELS; low++, sum += level)
        faded[low] = (uint8_t)(sum / TM_FULL);
    uint8_t *both = faded + LEVELS;
    for (const uint8_t *high = faded + 1; high < faded + LEVELS; high++)
        for (const uint8_t *low = faded, top = (uint8_t)(*high * LEVELS); low < faded + LEVELS;)
            *both++ = top | *low++;
    TmViewerFadeMoves(first, end, faded);
}
