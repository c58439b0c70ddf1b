// The chunks that change colour registers from row to row.
#include "base/iff.h"
#include "base/pi.h"
#include "image/copper.h"
#include "image/ilbm_format.h"
#include "image/rgb12.h"

enum {
    TABLE_COLORS = 16,
    PCHG_HUFFMAN = 1,
    PCHG_12_BIT = 1,
    PCHG_32_BIT = 2,
    HUFFMAN_LEAF = 0x100,
};

static void set_register(tm_palette *palette, unsigned number, tm_rgba color)
{
    if (number >= palette->count)
        return;
    color.a = palette->colors[number].a;
    palette->colors[number] = color;
}

bool tm_ilbm_read_color_table(tm_bytes table, tm_bitmap *bitmap, tm_error *error)
{
    const size_t lines = table.size / 2 / TABLE_COLORS;
    if (!lines)
        return true;
    if (!tm_bitmap_add_slices(bitmap, error))
        return false;
    const size_t rows_per_line = bitmap->display.laced && lines < bitmap->height ? 2 : 1;
    for (size_t y = 0; y < bitmap->height; y++) {
        const uint8_t *words = table.data + TM_MIN(y / rows_per_line, lines - 1) * 2 * TABLE_COLORS;
        for (unsigned i = 0; i < TABLE_COLORS; i++)
            set_register(&bitmap->slices[y], i, tm_rgb12_color(tm_load16(words + 2 * i)));
    }
    bitmap->palette = bitmap->slices[0];
    return true;
}

// The tree is an array of words with its root last. A 1 takes the word at hand, which is a byte or
// a negative offset to a node. A 0 steps to the word before, which is a node unless marked.
static bool unpack_huffman(tm_reader *reader, tm_buffer *out)
{
    const size_t tree_size = tm_read32(reader), size = tm_read32(reader);
    const tm_bytes tree = tm_read_bytes(reader, tree_size);
    const long root = (long)tree.size / 2 - 1;
    long node = root;
    for (unsigned bit = 0, byte = 0; out->size < size; bit = (bit + 1) % 8) {
        byte = bit ? byte << 1 : tm_read8(reader);
        const bool is_one = byte & 0x80;
        node -= !is_one;
        if (node < 0 || reader->overrun || out->out_of_memory)
            return false;
        const int16_t word = (int16_t)tm_load16(tree.data + 2 * node);
        if (word >= 0 && (is_one || word & HUFFMAN_LEAF)) {
            tm_put8(out, (uint8_t)word);
            node = root;
        } else if (is_one) {
            node += word / 2;
        }
    }
    return true;
}

static void read_line_changes(tm_reader *reader, bool is_12_bit, tm_palette *palette)
{
    if (is_12_bit) {
        const unsigned low = tm_read8(reader), high = tm_read8(reader);
        for (unsigned i = 0; i < low + high; i++) {
            const unsigned word = tm_read16(reader);
            set_register(palette, (word >> 12) + (i < low ? 0 : 16), tm_rgb12_color(word));
        }
        return;
    }
    for (unsigned left = tm_read16(reader); left && !reader->overrun; left--) {
        const unsigned number = tm_read16(reader);
        const uint32_t arbg = tm_read32(reader); // blue does come before green
        set_register(palette, number,
                     (tm_rgba){(uint8_t)(arbg >> 16), (uint8_t)arbg, (uint8_t)(arbg >> 8), 0});
    }
}

static bool apply_changes(tm_reader *reader, bool is_12_bit, long first_line, long lines,
                          tm_bitmap *bitmap)
{
    const tm_bytes changed = tm_read_bytes(reader, (size_t)(lines + 31) / 32 * 4);
    tm_palette palette = bitmap->palette;
    for (long y = TM_MIN(first_line, 0); y < (long)bitmap->height && !reader->overrun; y++) {
        const long line = y - first_line;
        if (line >= 0 && line < lines && changed.data[line / 8] & 0x80 >> line % 8)
            read_line_changes(reader, is_12_bit, &palette);
        if (y >= 0)
            bitmap->slices[y] = palette;
    }
    bitmap->palette = bitmap->slices[0];
    return !reader->overrun;
}

// The long form of the chunk is AGA's, but is also found with slices that only suit OCS.
static bool suits_aga(tm_bitmap bitmap)
{
    tm_error ignored;
    bitmap.display.aga = true;
    return tm_slices_check(&bitmap, TM_SLICE_CHANGES, &ignored);
}

bool tm_ilbm_read_pchg(tm_bytes chunk, tm_bitmap *bitmap, tm_error *error)
{
    if (!tm_bitmap_add_slices(bitmap, error))
        return false;
    tm_reader reader = {.bytes = chunk};
    const unsigned compression = tm_read16(&reader), flags = tm_read16(&reader);
    const long first_line = (int16_t)tm_read16(&reader), lines = tm_read16(&reader);
    tm_read_bytes(&reader, 12); // statistics
    tm_buffer unpacked = {0};
    bool ok = compression <= PCHG_HUFFMAN && flags & (PCHG_12_BIT | PCHG_32_BIT);
    if (ok && compression == PCHG_HUFFMAN) {
        ok = unpack_huffman(&reader, &unpacked);
        reader = (tm_reader){.bytes = tm_buffer_bytes(&unpacked)};
    }
    ok = ok && apply_changes(&reader, flags & PCHG_12_BIT, first_line, lines, bitmap);
    bitmap->display.aga |= ok && !(flags & PCHG_12_BIT) && suits_aga(*bitmap);
    tm_buffer_free(&unpacked);
    return ok || TM_FAIL(error, "the IFF picture's PCHG chunk is damaged; copy or save it again");
}

static bool changes(const tm_bitmap *bitmap, size_t y, unsigned number)
{
    return y > 0 &&
           !tm_same_rgb(bitmap->slices[y].colors[number], bitmap->slices[y - 1].colors[number]);
}

static unsigned count_changes(const tm_bitmap *bitmap, size_t y, unsigned first, unsigned end)
{
    unsigned count = 0;
    for (unsigned i = first; i < end; i++)
        count += changes(bitmap, y, i);
    return count;
}

static void write_line_changes(tm_buffer *out, const tm_bitmap *bitmap, size_t y, bool is_12_bit)
{
    const unsigned registers = tm_bitmap_registers(bitmap);
    if (is_12_bit)
        tm_put16(out, count_changes(bitmap, y, 0, 16) << 8 | count_changes(bitmap, y, 16, 32));
    else
        tm_put16(out, count_changes(bitmap, y, 0, registers));
    for (unsigned i = 0; i < registers; i++) {
        const tm_rgba color = bitmap->slices[y].colors[i];
        if (!changes(bitmap, y, i))
            continue;
        tm_put16(out, is_12_bit ? i % 16 << 12 | tm_rgb12_word(color) : i);
        if (!is_12_bit)
            tm_put32(out, (uint32_t)(color.r << 16 | color.b << 8 | color.g));
    }
}

static void write_pchg(tm_buffer *out, const tm_bitmap *bitmap)
{
    const unsigned registers = tm_bitmap_registers(bitmap);
    const bool is_12_bit = !bitmap->display.aga;
    uint8_t changed[TM_PICTURE_MAX_SIDE / 8] = {0};
    unsigned lines = 0, lowest = registers - 1, highest = 0, most = 0, total = 0;
    for (size_t y = 0; y < bitmap->height; y++) {
        const unsigned count = count_changes(bitmap, y, 0, registers);
        changed[y / 8] |= (uint8_t)((count > 0) << (7 - y % 8));
        lines += count > 0;
        most = TM_MAX(most, count);
        total += count;
        for (unsigned i = 0; i < registers; i++)
            if (changes(bitmap, y, i)) {
                lowest = TM_MIN(lowest, i);
                highest = TM_MAX(highest, i);
            }
    }
    const size_t chunk = tm_iff_begin(out, "PCHG");
    const unsigned header[] = {0,       is_12_bit ? PCHG_12_BIT : PCHG_32_BIT,
                               0,       bitmap->height,
                               lines,   TM_MIN(lowest, highest),
                               highest, most};
    for (size_t i = 0; i < TM_COUNT(header); i++)
        tm_put16(out, header[i]);
    tm_put32(out, total);
    tm_put(out, changed, TM_ROUND_UP(bitmap->height, 32) / 8);
    for (size_t y = 0; y < bitmap->height; y++)
        if (count_changes(bitmap, y, 0, registers))
            write_line_changes(out, bitmap, y, is_12_bit);
    tm_iff_end(out, chunk);
}

void tm_ilbm_write_slices(tm_buffer *out, const tm_bitmap *bitmap)
{
    // In interlace, SHAM has only one palette for two rows.
    if (bitmap->display.mode == TM_MODE_HAM6 && !bitmap->display.laced) {
        const size_t chunk = tm_iff_begin(out, "SHAM");
        tm_put16(out, 0); // version
        for (size_t y = 0; y < bitmap->height; y++)
            tm_rgb12_write(out, &bitmap->slices[y], TABLE_COLORS);
        tm_iff_end(out, chunk);
    }
    write_pchg(out, bitmap);
}
