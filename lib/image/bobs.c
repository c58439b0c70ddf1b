#include "image/bank.h"

#include <stdlib.h>
#include <string.h>

const char *const tm_mask_form_names[] = {"none", "plain", "interleaved", NULL};

enum { ENTRY_MASK = 4, ENTRY_WIDTH = 8, ENTRY_HEIGHT = 10, ENTRY_X = 12, ENTRY_Y = 14 };

bool tm_frame_bank_check(const tm_frame_bank *bank, tm_error *error)
{
    if (bank->data.size > INT32_MAX || bank->masks.size > INT32_MAX)
        return TM_FAIL(error, "the frames take more than 2 GB; use fewer or smaller ones");
    return tm_buffer_check(&bank->data, error) && tm_buffer_check(&bank->masks, error) &&
           tm_buffer_check(&bank->table, error);
}

void tm_frame_bank_free(tm_frame_bank *bank)
{
    tm_buffer_free(&bank->data);
    tm_buffer_free(&bank->masks);
    tm_buffer_free(&bank->table);
}

tm_planar_layout tm_bob_layout(tm_bob_style style, uint32_t width, uint32_t height, unsigned planes)
{
    const size_t row_bytes = TM_ROUND_UP(width, style.align) / 8 + (style.shift_word ? 2 : 0);
    return tm_planar_layout_with(&(tm_bitmap){width, height, .planes = planes}, row_bytes,
                                 style.interleaved);
}

static unsigned mask_copies(tm_bob_style style, unsigned planes)
{
    return style.mask == TM_MASK_INTERLEAVED ? planes : style.mask == TM_MASK_PLAIN;
}

size_t tm_bob_mask_bytes(tm_bob_style style, uint32_t width, uint32_t height, unsigned planes)
{
    return tm_bob_layout(style, width, height, mask_copies(style, planes)).bytes;
}

static bool add_bob(tm_frame_bank *bank, const tm_bitmap *bob, tm_frame frame, tm_bob_style style,
                    tm_error *error)
{
    const tm_planar_layout layout = tm_bob_layout(style, bob->width, bob->height, bob->planes);
    tm_buffer *masks = style.masks_apart ? &bank->masks : &bank->data;
    tm_put32(&bank->table, (uint32_t)bank->data.size);
    if (!style.masks_only)
        tm_planar_write(&bank->data, bob, layout);
    tm_put32(&bank->table, style.mask ? (uint32_t)masks->size : 0);
    tm_mask_write(masks, bob, layout.row_bytes, mask_copies(style, bob->planes),
                  style.inverts_mask);
    tm_put16(&bank->table, bob->width);
    tm_put16(&bank->table, bob->height);
    tm_put16(&bank->table, frame.area.x - frame.cell.x);
    tm_put16(&bank->table, frame.area.y - frame.cell.y);
    return tm_frame_bank_check(bank, error);
}

static bool cut_frame(tm_frame_set set, size_t number, tm_bitmap *part, tm_error *error)
{
    const tm_frame *frame = &set.frames[number];
    return tm_bitmap_cut(&set.sheets[frame->sheet], frame->area, part, error);
}

bool tm_bobs_write(tm_frame_bank *bank, tm_frame_set set, tm_bob_style style, tm_error *error)
{
    bool ok = true;
    for (size_t i = 0; ok && i < set.count; i++) {
        tm_bitmap bob;
        ok = cut_frame(set, i, &bob, error) && add_bob(bank, &bob, set.frames[i], style, error);
        tm_bitmap_free(&bob);
    }
    return ok;
}

static bool draw(const tm_frame_bank *bank, size_t number, tm_bob_style style, bool is_mask,
                 tm_rectangle cell, tm_bitmap *sheet, tm_error *error)
{
    const uint8_t *entry = bank->table.data + number * TM_BOB_ENTRY_BYTES;
    tm_bitmap bob;
    if (!tm_bitmap_create(&bob, tm_load16(entry + ENTRY_WIDTH), tm_load16(entry + ENTRY_HEIGHT),
                          sheet->planes, error))
        return false;
    tm_planar_layout layout = tm_bob_layout(style, bob.width, bob.height, bob.planes);
    const uint8_t *bytes = bank->data.data + tm_load32(entry);
    if (is_mask) {
        layout.row_step = layout.row_bytes * mask_copies(style, bob.planes);
        bob.planes = 1;
        bytes = (style.masks_apart ? bank->masks : bank->data).data + tm_load32(entry + ENTRY_MASK);
    }
    tm_planar_read(bytes, layout, &bob);
    for (size_t i = 0; is_mask && style.inverts_mask && i < tm_bitmap_area(&bob); i++)
        bob.indices[i] ^= 1;
    const size_t left = cell.x + tm_load16(entry + ENTRY_X);
    const size_t top = cell.y + tm_load16(entry + ENTRY_Y);
    for (size_t y = 0; y < bob.height; y++)
        memcpy(sheet->indices + (top + y) * sheet->width + left, bob.indices + y * bob.width,
               bob.width);
    tm_bitmap_free(&bob);
    return true;
}

bool tm_bob_draw(const tm_frame_bank *bank, size_t number, tm_bob_style style, tm_rectangle cell,
                 tm_bitmap *sheet, tm_error *error)
{
    style.inverts_mask = false; // its bits are shown as they are
    return draw(bank, number, style, style.masks_only, cell, sheet, error);
}

bool tm_bob_draw_shape(const tm_frame_bank *bank, size_t number, tm_bob_style style,
                       tm_rectangle cell, tm_bitmap *sheet, tm_error *error)
{
    return draw(bank, number, style, true, cell, sheet, error);
}

void tm_font_table(tm_buffer *out, const tm_frame_bank *bank, const uint8_t *codes, unsigned *first,
                   unsigned *last)
{
    const size_t count = bank->table.size / TM_BOB_ENTRY_BYTES;
    *first = *last = codes[0];
    for (size_t i = 1; i < count; i++) {
        *first = TM_MIN(*first, codes[i]);
        *last = TM_MAX(*last, codes[i]);
    }
    uint8_t *entries = tm_buffer_grow(out, (size_t)(*last - *first + 1) * TM_BOB_ENTRY_BYTES);
    for (size_t i = count; entries && i-- > 0;) // the first glyph for a code wins
        memcpy(entries + (size_t)(codes[i] - *first) * TM_BOB_ENTRY_BYTES,
               bank->table.data + i * TM_BOB_ENTRY_BYTES, TM_BOB_ENTRY_BYTES);
}

// The bytes of a stored tile: its planes or its mask.
static tm_bytes tile_part(const tm_buffer *buffer, size_t tiles, size_t tile)
{
    const size_t size = buffer->size / tiles;
    return (tm_bytes){size ? buffer->data + tile * size : NULL, size};
}

// Finds the slot of the newest tile in a hash table of tile numbers plus one.
static uint32_t *slot_of_newest(uint32_t *slots, size_t slot_count, const tm_frame_bank *bank,
                                size_t tiles)
{
    const tm_bytes planes = tile_part(&bank->data, tiles, tiles - 1);
    const tm_bytes mask = tile_part(&bank->masks, tiles, tiles - 1);
    uint32_t hash = 0;
    for (size_t i = 0; i < planes.size + mask.size; i++)
        hash = (hash ^ (i < planes.size ? planes.data[i] : mask.data[i - planes.size])) * 16777619U;
    size_t slot = hash % slot_count;
    while (slots[slot] &&
           !(tm_bytes_equal(planes, tile_part(&bank->data, tiles, slots[slot] - 1)) &&
             tm_bytes_equal(mask, tile_part(&bank->masks, tiles, slots[slot] - 1))))
        slot = (slot + 1) % slot_count;
    return &slots[slot];
}

bool tm_tiles_write(tm_frame_bank *bank, tm_buffer *map, tm_frame_set set, tm_bob_style style,
                    tm_error *error)
{
    const size_t slot_count = 2 * TM_MIN(set.count, TM_MOST_TILES) + 3;
    uint32_t *slots = calloc(slot_count, sizeof *slots), tiles = 0;
    bool ok = slots || TM_FAIL_MEMORY(error);
    for (size_t i = 0; ok && i < set.count; i++) {
        const tm_frame_bank before = *bank;
        ok = tm_bobs_write(bank, (tm_frame_set){set.sheets, set.frames + i, 1}, style, error);
        if (!ok)
            break;
        uint32_t *slot = slot_of_newest(slots, slot_count, bank, tiles + 1);
        if (*slot) {
            bank->data.size = before.data.size;
            bank->masks.size = before.masks.size;
            bank->table.size = before.table.size;
        } else {
            *slot = ++tiles;
        }
        tm_put16(map, *slot - 1);
        ok = tiles <= TM_MOST_TILES ||
             TM_FAIL(error, "has more than %d different tiles; make them larger", TM_MOST_TILES);
    }
    free(slots);
    return ok && tm_buffer_check(map, error);
}
