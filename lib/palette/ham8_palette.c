// A register of a HAM picture colours the pixel that takes it, and each of its channels stays until
// a later pixel changes that. So the rows are encoded, every channel moves to the mean of the
// pixels that it reached, and that is done a few times over.
#include "palette/ham.h"

#include "image/modes.h"

enum { ROUNDS = 8, CHANNELS = 3, NO_REGISTER = TM_PALETTE_MAX_COLORS - 1 };

typedef struct {
    int64_t sum[TM_PALETTE_MAX_COLORS][CHANNELS], pixels[TM_PALETTE_MAX_COLORS][CHANNELS];
} reach;

static void add_up(const tm_picture *rows, const tm_bitmap *bitmap, reach *totals)
{
    unsigned sources[CHANNELS] = {0};
    for (size_t i = 0; i < tm_picture_area(rows); i++) {
        const tm_rgba pixel = rows->pixels[i];
        const uint8_t samples[] = {pixel.r, pixel.g, pixel.b};
        const tm_ham_control control = tm_ham_control_of(TM_MODE_HAM8, bitmap->indices[i]);
        for (int channel = 0; channel < CHANNELS; channel++) {
            if (control == tm_ham_control_for((unsigned)channel) || tm_is_transparent(pixel))
                sources[channel] = NO_REGISTER;
            else if (control == TM_HAM_REGISTER)
                sources[channel] = tm_ham_data_of(TM_MODE_HAM8, bitmap->indices[i]);
            totals->sum[sources[channel]][channel] += samples[channel];
            totals->pixels[sources[channel]][channel]++;
        }
    }
}

static uint8_t mean(const reach *totals, unsigned entry, int channel)
{
    const int64_t pixels = totals->pixels[entry][channel];
    return (uint8_t)((totals->sum[entry][channel] + pixels / 2) / pixels);
}

bool tm_ham8_improve(const tm_picture *rows, const tm_space *space, unsigned first,
                     tm_palette *palette, tm_error *error)
{
    tm_bitmap bitmap;
    bool ok = tm_bitmap_create(&bitmap, rows->width, rows->height, 8, error);
    bitmap.display = (tm_display){.mode = TM_MODE_HAM8, .aga = true};
    for (int round = 0; ok && first < palette->count && round < ROUNDS; round++) {
        bitmap.palette = *palette;
        ok = tm_ham_encode(rows, space, (tm_dithering){0}, TM_HAM_QUICK_BEAM, NULL, &bitmap, error);
        reach totals = {0};
        add_up(rows, &bitmap, &totals);
        for (unsigned i = first; i < palette->count; i++)
            if (totals.pixels[i][0])
                palette->colors[i] = (tm_rgba){mean(&totals, i, 0), mean(&totals, i, 1),
                                               mean(&totals, i, 2), TM_OPAQUE};
    }
    tm_bitmap_free(&bitmap);
    return ok;
}
