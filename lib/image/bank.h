// Frames stored one after another, as bobs, glyphs, tiles or sprites; see docs/formats/banks.md.
#ifndef TM_IMAGE_BANK_H
#define TM_IMAGE_BANK_H

#include "image/frames.h"
#include "image/planar.h"

// Each frame names one of the sheets, which have the same planes.
typedef struct {
    const tm_bitmap *sheets;
    const tm_frame *frames;
    size_t count;
} tm_frame_set;

// The size of the largest frame. Returns false if some are smaller.
bool tm_frame_set_measure(tm_frame_set set, uint32_t *width, uint32_t *height);

// The cells in the first row of a grid.
size_t tm_frame_set_columns(tm_frame_set set);

// {0} is an empty one.
typedef struct {
    tm_buffer data, masks, table;
} tm_frame_bank;

bool tm_frame_bank_check(const tm_frame_bank *bank, tm_error *error);
void tm_frame_bank_free(tm_frame_bank *bank);

// An interleaved mask has each row once for every plane.
typedef enum { TM_MASK_NONE, TM_MASK_PLAIN, TM_MASK_INTERLEAVED } tm_mask_form;
extern const char *const tm_mask_form_names[];

typedef struct {
    bool interleaved;
    unsigned align;  // rows are padded to a multiple of so many pixels
    bool shift_word; // and then get a blank word for the blitter to shift into
    tm_mask_form mask;
    bool inverts_mask;
    bool masks_apart; // in `masks`, and not each after its planes
    bool masks_only;  // in `data`, without the planes
} tm_bob_style;

enum { TM_BOB_ENTRY_BYTES = 16, TM_MOST_TILES = 65536 };

tm_planar_layout tm_bob_layout(tm_bob_style style, uint32_t width, uint32_t height,
                               unsigned planes);
size_t tm_bob_mask_bytes(tm_bob_style style, uint32_t width, uint32_t height, unsigned planes);

bool tm_bobs_write(tm_frame_bank *bank, tm_frame_set set, tm_bob_style style, tm_error *error);

// Draws a bob from the bank's bytes, into the cell that it was cut from. With `masks_only` it draws
// the mask, as values 0 and 1.
bool tm_bob_draw(const tm_frame_bank *bank, size_t number, tm_bob_style style, tm_rectangle cell,
                 tm_bitmap *sheet, tm_error *error);

// The same from a bob's mask, which it must have: 1 where the bob covers what is behind it.
bool tm_bob_draw_shape(const tm_frame_bank *bank, size_t number, tm_bob_style style,
                       tm_rectangle cell, tm_bitmap *sheet, tm_error *error);

// Appends a table of bobs for the codes from `*first` to `*last`, given the code of each bob.
void tm_font_table(tm_buffer *out, const tm_frame_bank *bank, const uint8_t *codes, unsigned *first,
                   unsigned *last);

// Stores each different frame once, as a bob, and appends a word for every frame to `map`.
bool tm_tiles_write(tm_frame_bank *bank, tm_buffer *map, tm_frame_set set, tm_bob_style style,
                    tm_error *error);

typedef struct {
    unsigned width; // 16, or on AGA 32 or 64
    bool attached;
    bool bare; // without control and end words
    long x, y; // from the corner of the standard window
} tm_sprite_style;

// Every frame is stored at the size of the largest, as `channels` sprites of `bytes` each.
typedef struct {
    unsigned columns, channels;
    uint32_t height;
    size_t bytes;
} tm_sprite_shape;

tm_sprite_shape tm_sprite_shape_of(tm_frame_set set, tm_sprite_style style);

// Each pair of channels has four colour registers of its own, which all need the colours.
unsigned tm_sprite_registers(tm_frame_set set, tm_sprite_style style);

bool tm_sprites_write(tm_frame_bank *bank, tm_frame_set set, tm_sprite_style style,
                      tm_error *error);

// Draws a frame's sprites from the bank's bytes, into the area that they were cut from.
void tm_sprite_draw(const tm_frame_bank *bank, size_t number, tm_sprite_style style,
                    tm_sprite_shape shape, tm_rectangle area, tm_bitmap *sheet);

#endif
