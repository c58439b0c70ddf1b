// From a host picture to an Amiga bitmap, changing as little as possible.
#ifndef TM_PALETTE_CONVERT_H
#define TM_PALETTE_CONVERT_H

#include "base/progress.h"
#include "palette/dither.h"
#include "palette/rules.h"

enum { TM_FEWEST_COLORS = 2, TM_OCS_COLORS = 32 };

// The most pixels of one picture for TM_DITHER_PERCEPTUAL, which takes some 90 bytes for each.
enum { TM_PERCEPTUAL_MOST_PIXELS = 2048 * 2048 };

// {0} gives up to TM_OCS_COLORS in as few planes as will do.
typedef struct {
    unsigned colors; // registers to use, which decide the planes; 0 for up to what the mode has
    tm_metric metric;
    tm_dither dither;
    unsigned strength; // see tm_dithering
    tm_display display;
    unsigned slice_changes;        // if not 0, so many registers may change from line to line
    const tm_palette_rules *rules; // or NULL
    bool clear_zero; // colour 0 is for the transparent pixels, all of them, even if there are none
    bool is_draft;   // rough searches, for a look at once
    // These three are for TM_DITHER_PERCEPTUAL.
    const uint8_t *importance; // NULL, or a byte for each pixel of a single picture
    bool is_thorough;
    float bit_price; // if not 0, colours are reduced, and a packed bit is worth this much error
    tm_progress *progress; // or NULL
} tm_convert_options;

// The first of these that fits is used.
typedef enum { TM_INDICES_KEPT, TM_RENUMBERED, TM_COLORS_KEPT, TM_REDUCED } tm_convert_method;

typedef struct {
    tm_bitmap bitmap; // the caller's to free
    tm_convert_method method;
    double distance;           // from the picture, if the perceptual search was used
    bool widened;              // the palette was saved with empty low bits; see tm_rgb12_widen
    unsigned rounded_colors;   // kept colours that had to move to 12 or 18 bits
    size_t translucent_pixels; // those made wholly opaque or wholly transparent
    size_t stray_transparent_pixels; // those that kept an index other than 0
} tm_conversion;

// The most that `colors` can be. In dual playfield it counts the colours of one playfield.
unsigned tm_convert_most_colors(tm_display display);

// Refuses what no Amiga can show, whatever the picture. The conversions call it too.
bool tm_convert_check(tm_convert_options options, tm_error *error);

bool tm_convert(const tm_picture *picture, tm_convert_options options, tm_conversion *result,
                tm_error *error);

// Several pictures of any sizes, with one palette. After a failure there is nothing to free.
bool tm_convert_all(const tm_picture *pictures, size_t count, tm_convert_options options,
                    tm_conversion *results, tm_error *error);

// Two pictures of one size as dual playfields. With no `back`, `front` gets the colours of both.
bool tm_convert_dual(const tm_picture *front, const tm_picture *back, tm_convert_options options,
                     tm_conversion *result, tm_error *error);

typedef enum { TM_SORT_DARK, TM_SORT_LIGHT, TM_SORT_HUE, TM_SORT_USAGE } tm_sort;
extern const char *const tm_sort_names[];

// Orders the free, opaque entries of the palette that unsliced conversions share, and renumbers
// their pixels. Those that cycle stay in place. `rules` may be NULL.
void tm_conversions_sort(tm_conversion *results, size_t count, const tm_palette_rules *rules,
                         tm_sort order);

#endif
