#include <stdbool.h>

enum { TM_TEXTURE_WIDTH = 128, TM_TEXTURE_ROWS = 64, TM_CANVAS_WIDEST = 240, TM_CANVAS_ROWS = 256 };
enum { TM_TEXTURE_MARGIN = 8, TM_FLATS = 4, TM_FLAT_CORNERS = 8, TM_TURN = 1024, TM_ONE = 16384 };

// Four copies, with blank rows between them for what rounding reads beside a polygon.
typedef struct {
    uint32_t rows[2 * TM_TEXTURE_ROWS + 3 * TM_TEXTURE_MARGIN][2 * TM_TEXTURE_WIDTH / 4];
} tm_texture;

// A buffer of TM_QUADS_1X1.
typedef struct {
    uint8_t *chunky;
    int16_t width, rows;
} tm_canvas;

// In quarters of a pixel and of a texel.
typedef struct {
    int16_t x, y, u, v;
} tm_corner;

// Expands a texture into the form that the mapper reads. `texture` must be zeros. `pixels` has a
// byte from 0 to 3 for each texel, and lies at an even address.
void tm_texture_make(tm_texture *texture, const void *pixels);

// Draws a flat, convex, textured polygon by ORing it into a canvas. It may have either winding. A
// polygon that leaves the canvas is not drawn.
void tm_map_polygon(const tm_canvas *canvas, const tm_texture *texture, const tm_corner *corners,
                    int16_t count);

// A bare mesh in which each material is one flat, convex piece.
typedef struct {
    const int16_t *mesh;
    const int16_t *sine; // TM_TURN entries and a quarter more, of the amplitude TM_ONE
    const tm_texture *texture;
    int16_t count;
    struct {
        int16_t count, offsets[TM_FLAT_CORNERS]; // of the vertices in a key, in words
        tm_corner corners[TM_FLAT_CORNERS];
    } pieces[TM_FLATS];
} tm_flats;

typedef struct {
    int16_t x, y;             // of the origin, in quarters of a pixel
    int16_t roll, pitch, yaw; // about the mesh's y, then the screen's x, then the line of sight
    int16_t size;             // quarters of a pixel for 1024 units of the mesh; under 512
    uint16_t frame;           // of the mesh's animation, which loops
} tm_pose;

// Prepares a mesh for tm_flats_draw, by finding the outline of each of its flat pieces. Returns
// false for a mesh with too many pieces or corners.
bool tm_flats_make(tm_flats *flats, const void *mesh, const tm_texture *texture, const void *sine);

// Draws a textured object of flat pieces into a canvas, with no perspective. Returns how squarely
// its z axis faces a light from the upper left, from 0 to 255, whichever side is seen.
uint8_t tm_flats_draw(tm_flats *flats, const tm_canvas *canvas, const tm_pose *pose);
