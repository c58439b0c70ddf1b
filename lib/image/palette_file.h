// Palettes as files, for paint programs and for the Amiga; see docs/formats/palette.md.
#ifndef TM_IMAGE_PALETTE_FILE_H
#define TM_IMAGE_PALETTE_FILE_H

#include "image/picture.h"

// RGB, 0RGB or RRGGBB in hexadecimal, perhaps after `$`, `#` or `0x`; or, but not after `#`,
// AARRGGBB, whose alpha is ignored.
bool tm_parse_color(const char *text, tm_rgba *color);

// Reads any picture, a paint program's palette, a list or table of colours, or raw data, told apart
// by content. A true-colour picture gives its colours in order of appearance.
// All entries come back opaque.
bool tm_palette_read(tm_bytes file, tm_palette *palette, tm_error *error);

// The forms up to TM_PALETTE_FALCON are data for the machines, made of whole words.
typedef enum {
    TM_PALETTE_WORDS,
    TM_PALETTE_LONGS,
    TM_PALETTE_COPPER,
    TM_PALETTE_LOADRGB4,
    TM_PALETTE_LOADRGB32,
    TM_PALETTE_FALCON,
    TM_PALETTE_GPL,
    TM_PALETTE_JASC,
    TM_PALETTE_ACT,
    TM_PALETTE_HEX,
    TM_PALETTE_PNG,
    TM_PALETTE_IFF,
} tm_palette_form;
extern const char *const tm_palette_form_names[];

// The form that a file's extension names, or else `otherwise`.
tm_palette_form tm_palette_form_of(const char *path, tm_palette_form otherwise);

// Where the copper and LoadRGB32 forms put the colours. {0} is from COLOR00 of the original chips.
typedef struct {
    tm_display display;
    unsigned planes;
    unsigned first_register;
    const bool *omitted; // NULL, or for each entry: the copper leaves its register alone
} tm_palette_target;

bool tm_palette_write(tm_buffer *out, const tm_palette *palette, tm_palette_form form,
                      tm_palette_target target, tm_error *error);

#endif
