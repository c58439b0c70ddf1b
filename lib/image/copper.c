#include "image/copper.h"

#include "image/rgb12.h"
#include "machine/clocks.h"

enum {
    BPLCON3 = 0x106,
    COLOR00 = 0x180,
    NOOP = 0x1fe,
    BPLCON3_BANK = 0x2000,
    BPLCON3_LOW_BITS = 0x0200,
    WAIT_FOR_BEAM = 0xfffe,
    LINE_START = 0x07,
    WINDOW_END = 0xdf, // a move after this wait is the first that misses the line's last pixel
    LAST_8_BIT_LINE = 255,
};

static void move(tm_buffer *out, unsigned address, unsigned value)
{
    tm_put16(out, address);
    tm_put16(out, value);
}

static unsigned nibbles(tm_rgba color, unsigned shift)
{
    const unsigned r = color.r, g = color.g, b = color.b;
    return (r >> shift & 15) << 8 | (g >> shift & 15) << 4 | (b >> shift & 15);
}

static bool is_written(tm_palette_target target, unsigned entry, unsigned bank)
{
    return (target.first_register + entry) / TM_BANK_COLORS == bank &&
           !(target.omitted && target.omitted[entry]);
}

static void write_bank(tm_buffer *out, const tm_palette *palette, tm_palette_target target,
                       unsigned bank, unsigned shift)
{
    for (unsigned i = 0; i < palette->count; i++)
        if (is_written(target, i, bank))
            move(out, COLOR00 + 2 * ((target.first_register + i) % TM_BANK_COLORS),
                 target.display.aga ? nibbles(palette->colors[i], shift)
                                    : tm_rgb12_word(palette->colors[i]));
}

static void select_bank(tm_buffer *out, tm_palette_target target, unsigned bank, unsigned half)
{
    move(out, BPLCON3,
         tm_display_bplcon3(target.display, target.planes) | bank * BPLCON3_BANK | half);
}

// A move of the high bits sets the low ones too, so those come second.
static void write_both_halves(tm_buffer *out, const tm_palette *palette, tm_palette_target target,
                              unsigned bank)
{
    select_bank(out, target, bank, 0);
    write_bank(out, palette, target, bank, 4);
    select_bank(out, target, bank, BPLCON3_LOW_BITS);
    write_bank(out, palette, target, bank, 0);
}

void tm_copper_write_palette(tm_buffer *out, const tm_palette *palette, tm_palette_target target)
{
    if (!target.display.aga) {
        write_bank(out, palette, target, 0, 4);
        return;
    }
    for (unsigned bank = target.first_register / TM_BANK_COLORS;
         bank * TM_BANK_COLORS < target.first_register + palette->count; bank++)
        write_both_halves(out, palette, target, bank);
    select_bank(out, target, 0, 0);
}

// How a row's registers differ from those of the line above.
typedef struct {
    bool stays[TM_PALETTE_MAX_COLORS];
    unsigned count, banks; // a bit for each bank
    bool needs_24_bits;
} row_changes;

static row_changes changes_of(const tm_bitmap *bitmap, size_t y)
{
    const tm_palette *before = &bitmap->slices[tm_slice_before(bitmap->display, y)];
    row_changes changes = {0};
    for (unsigned i = 0; i < tm_bitmap_registers(bitmap); i++) {
        const tm_rgba color = bitmap->slices[y].colors[i];
        changes.stays[i] = tm_same_rgb(color, before->colors[i]);
        if (changes.stays[i])
            continue;
        changes.count++;
        changes.banks |= 1U << i / TM_BANK_COLORS;
        changes.needs_24_bits |= nibbles(color, 4) != nibbles(color, 0);
    }
    return changes;
}

unsigned tm_slice_changes(const tm_bitmap *bitmap, size_t y)
{
    return changes_of(bitmap, y).count;
}

bool tm_slices_check(const tm_bitmap *bitmap, unsigned most_changes, tm_error *error)
{
    const tm_display display = bitmap->display;
    const unsigned window = (unsigned)TM_SCREEN_WIDTH << display.hires;
    if (bitmap->width > window)
        return TM_FAIL(error, "is %u pixels wide, and the copper has time for slices up to %u",
                       bitmap->width, window);
    for (size_t y = 0; bitmap->slices && y < bitmap->height; y++) {
        const row_changes changes = changes_of(bitmap, y);
        const unsigned banks = (unsigned)__builtin_popcount(changes.banks);
        const unsigned most = TM_MIN(most_changes, tm_slice_most_changes(display, banks));
        if (!changes.stays[0])
            return TM_FAIL(error, "row %zu changes the colour of the border", y);
        if (changes.count > most)
            return TM_FAIL(error, "row %zu changes %u colours, and the copper has time for %u", y,
                           changes.count, most);
        if (changes.needs_24_bits && display.aga && !tm_slices_are_24_bit(display))
            return TM_FAIL(error,
                           "row %zu changes a 24-bit colour, and the slices of %s have 12 bits", y,
                           tm_mode_names[display.mode]);
    }
    return true;
}

static void write_changes(tm_buffer *out, tm_palette palette, const row_changes *changes,
                          tm_palette_target target)
{
    palette.count = tm_display_registers(target.display, target.planes);
    target.omitted = changes->stays;
    for (unsigned bank = 0; changes->banks >> bank; bank++)
        if (!tm_slices_are_24_bit(target.display))
            write_bank(out, &palette, target, bank, 4);
        else if (changes->banks >> bank & 1)
            write_both_halves(out, &palette, target, bank);
}

bool tm_copper_write_slices(tm_buffer *out, const tm_bitmap *bitmap, tm_palette_target target,
                            unsigned top, unsigned field, tm_error *error)
{
    const size_t step = bitmap->display.laced ? 2 : 1;
    const size_t lines = (bitmap->height + step - 1) / step, room = TM_LINES_PER_FRAME - 1 - top;
    if (lines > room)
        return TM_FAIL(error, "the picture has %zu lines, and the frame has %zu from line %u on",
                       lines, room, top);
    tm_palette first = bitmap->slices[TM_MIN(field, bitmap->height - 1)];
    first.count = tm_bitmap_registers(bitmap);
    tm_copper_write_palette(out, &first, target);
    for (size_t y = field + step, line = top; y < bitmap->height; y += step, line++) {
        const row_changes changes = changes_of(bitmap, y);
        if (changes.count || line == LAST_8_BIT_LINE)
            move(out, (unsigned)(line & 255) << 8 | WINDOW_END, WAIT_FOR_BEAM);
        write_changes(out, bitmap->slices[y], &changes, target);
        // The next wait must not be read while the beam's eight bits still say 255.
        if (!changes.count && line == LAST_8_BIT_LINE)
            move(out, NOOP, 0);
    }
    if (tm_slices_are_24_bit(bitmap->display))
        select_bank(out, target, 0, 0);
    return tm_buffer_check(out, error);
}

// With BPLCON3 at `control` before and after. A 12-bit colour of bank 0 is one move, as OCS needs.
static void write_color(tm_buffer *out, tm_rgba color, unsigned number, unsigned control)
{
    const unsigned address = COLOR00 + 2 * (number % TM_BANK_COLORS);
    const unsigned bank = number / TM_BANK_COLORS * BPLCON3_BANK;
    const bool has_low_bits = nibbles(color, 0) != nibbles(color, 4);
    if (bank)
        move(out, BPLCON3, control | bank);
    move(out, address, nibbles(color, 4));
    if (has_low_bits) {
        move(out, BPLCON3, control | bank | BPLCON3_LOW_BITS);
        move(out, address, nibbles(color, 0));
    }
    if (bank || has_low_bits)
        move(out, BPLCON3, control);
}

void tm_copper_write_gradient(tm_buffer *out, const tm_color_table *colors, unsigned top,
                              unsigned number, unsigned bplcon3)
{
    bool has_crossed = false;
    for (unsigned i = 0; i < tm_color_table_count(colors); i++) {
        const unsigned line = top + i;
        const tm_rgba color = tm_color_table_at(colors, i);
        if (i && tm_same_rgb(color, tm_color_table_at(colors, i - 1)))
            continue;
        if (line > LAST_8_BIT_LINE && !has_crossed)
            move(out, LAST_8_BIT_LINE << 8 | WINDOW_END, WAIT_FOR_BEAM);
        has_crossed = line > LAST_8_BIT_LINE;
        move(out, (line & 255) << 8 | LINE_START, WAIT_FOR_BEAM);
        write_color(out, color, number, bplcon3);
    }
}
