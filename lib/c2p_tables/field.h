// A UV table before rounding: where each pixel looks in a texture. Whatever can fill one of these
// can be drawn by speedcode.
#ifndef TM_C2P_TABLES_FIELD_H
#define TM_C2P_TABLES_FIELD_H

#include "c2p_tables/chunky.h"
#include "formats/uv_table.h"

typedef struct {
    tm_uv_code code;
    tm_chunky_format format;
    tm_texel_form texel;
    unsigned wide, high; // a table pixel, in screen pixels
    bool ham;
} tm_uv_mode;

// In the same order. After the modes with names come two more ways to draw ham-2x2, of which
// tm_speedcode_choose may pick one.
enum { TM_UV_HAM_2X2 = 3, TM_UV_HAM_TWINS = 6, TM_UV_HAM_NEIGHBORS, TM_UV_MODE_COUNT };
extern const tm_uv_mode tm_uv_modes[TM_UV_MODE_COUNT];
extern const char *const tm_uv_mode_names[];

enum { TM_UV_MOST_PIXELS = 262144, TM_UV_MOST_LAYERS = 16 };

// Sizes are in table pixels.
typedef struct {
    const tm_uv_mode *mode;
    uint32_t width, rows; // of one frame
    uint32_t frames;      // one below the other
    uint32_t view_width, view_rows;
} tm_uv_shape;

typedef struct {
    double u, v;  // in texels
    double layer; // from 0; a pixel that rounds below that is blank
} tm_uv_point;

#define TM_UV_BLANK (-2.0)

typedef struct {
    tm_uv_shape shape;
    tm_uv_point *points;
} tm_uv_field;

static inline size_t tm_uv_pixels(const tm_uv_shape *shape)
{
    return (size_t)shape->width * shape->rows * shape->frames;
}

static inline unsigned tm_uv_group_pixels(const tm_uv_shape *shape)
{
    return TM_CHUNKY_GROUP / shape->mode->wide;
}

// A view of size 0 becomes a screen of 320x180, and a table of size 0 the view. A mirrored
// picture then keeps its upper half.
void tm_uv_shape_complete(tm_uv_shape *shape, bool mirrored);

// Checks the shape, and makes a field of zeros. The caller frees `points`.
bool tm_uv_field_create(tm_uv_field *field, tm_uv_shape shape, tm_error *error);

typedef struct {
    double blur;  // the width of the dither at the corners, in texels
    double slack; // the two pixels of a pair share a texel if they are this close, which is faster
    bool mix_layers;
    bool mirrored; // the field is the upper half of the picture
} tm_uv_dither;

// Applies the dither to U and V, and makes each layer a whole number.
void tm_uv_field_dither(tm_uv_field *field, tm_uv_dither dither);

#endif
