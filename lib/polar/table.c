#include "polar/table.h"

#include "base/pi.h"

#include <math.h>
#include <stdlib.h>

enum { ONE = TM_POLAR_ONE, PASS_RANGE = 256, PAIR_BYTES = 2 * TM_POLAR_GROUP };

typedef struct {
    double u, v;
} place;

double tm_polar_corner(const tm_polar_screen *screen)
{
    return hypot(screen->width, screen->height) / 2;
}

double tm_polar_step_of(const tm_polar_screen *screen, double radius)
{
    return screen->octave_rows > 0 ? log2(tm_polar_corner(screen) / radius) * screen->octave_rows
                                   : radius * TM_POLAR_PIXEL_STEPS;
}

static place place_of(const tm_polar_screen *screen, uint32_t size, uint32_t x, uint32_t y)
{
    const double across = (x + 0.5) * size - screen->width / 2.0,
                 down = (y + 0.5) * size - screen->height / 2.0;
    return (place){(atan2(down, across) / (2 * TM_PI) + (down < 0)) * screen->angles,
                   tm_polar_step_of(screen, hypot(across, down))};
}

static int32_t fixed(double value)
{
    return (int32_t)lround(value * ONE);
}

// The chord, moved to halve its distance from the curve. For one bend, no line is closer.
static tm_polar_piece line_through(const place *places, unsigned length)
{
    const double gaps = length - 1;
    const place step = {(places[length - 1].u - places->u) / gaps,
                        (places[length - 1].v - places->v) / gaps};
    place least = *places, most = *places;
    for (unsigned i = 1; i < length; i++) {
        const place start = {places[i].u - i * step.u, places[i].v - i * step.v};
        least = (place){fmin(least.u, start.u), fmin(least.v, start.v)};
        most = (place){fmax(most.u, start.u), fmax(most.v, start.v)};
    }
    return (tm_polar_piece){fixed((least.u + most.u) / 2), fixed((least.v + most.v) / 2),
                            fixed(step.u), fixed(step.v), length};
}

static double error_of(const tm_polar_screen *screen, tm_polar_piece piece, const place *places)
{
    double worst = 0;
    for (unsigned i = 0; i < piece.length; i++) {
        const double u = (piece.u + (double)i * piece.u_step) / ONE,
                     v = (piece.v + (double)i * piece.v_step) / ONE;
        double radial = fabs(v - places[i].v);
        // A linear radius is taken as the middle of its step before it is scaled.
        if (screen->octave_rows <= 0)
            radial = (radial + 0.5) / TM_POLAR_ROW_STEPS;
        worst = fmax(worst, v < 0 ? INFINITY : hypot(u - places[i].u, radial));
    }
    return worst;
}

uint32_t tm_polar_mirrored(uint32_t u, uint32_t angles)
{
    return angles / 2 * 3 * ONE - u;
}

// The routine keeps each number's whole part below another's fraction, so that three ADDX step all.
static void put_crossed(tm_buffer *out, uint32_t v, uint32_t mirrored, uint32_t u, uint32_t angles)
{
    tm_put32(out, mirrored << 16 | v >> 16);
    tm_put32(out, u << 16 | (mirrored >> 16) % angles);
    tm_put32(out, v << 16 | (u >> 16) % angles);
}

// Reading the pixel opposite leaves each U half a turn on, and a falling V carries 1 into the
// fraction above it. The steps make up for both.
static void piece_write(tm_buffer *out, tm_polar_piece piece, uint32_t angles)
{
    const uint32_t half_turn = angles / 2 * ONE, u = (uint32_t)piece.u;
    const uint32_t u_step = half_turn + (uint32_t)piece.u_step,
                   mirrored_step = half_turn - (uint32_t)piece.u_step - (piece.v_step < 0);
    put_crossed(out, (uint32_t)piece.v, tm_polar_mirrored(u, angles), u - u_step / ONE * ONE,
                angles);
    put_crossed(out, (uint32_t)piece.v_step, mirrored_step, u_step, angles);
    tm_put32(out, piece.length * PAIR_BYTES);
}

static uint32_t crossed_v(const uint8_t *bytes)
{
    return (uint32_t)tm_load16(bytes + 2) << 16 | tm_load16(bytes + 8);
}

static uint32_t crossed_u(const uint8_t *bytes)
{
    return (uint32_t)tm_load16(bytes + 10) << 16 | tm_load16(bytes + 4);
}

tm_polar_piece tm_polar_piece_read(const uint8_t *bytes, uint32_t angles)
{
    const uint32_t turn = angles * ONE, u_step = crossed_u(bytes + 12);
    return (tm_polar_piece){(int32_t)((crossed_u(bytes) + u_step / ONE * ONE) % turn),
                            (int32_t)crossed_v(bytes), (int32_t)(u_step - turn / 2),
                            (int32_t)crossed_v(bytes + 12), tm_load32(bytes + 24) / PAIR_BYTES};
}

static void fit_column(const tm_polar_screen *screen, const place *places, uint32_t count,
                       double most_error, tm_polar_table *table)
{
    for (unsigned done = 0; done < count;) {
        const place *rest = places + done;
        tm_polar_piece piece = line_through(rest, 2);
        while (done + piece.length < count) {
            const tm_polar_piece longer = line_through(rest, piece.length + 2);
            if (error_of(screen, longer, rest) > most_error)
                break;
            piece = longer;
        }
        const int32_t last_v = piece.v + (int32_t)(piece.length - 1) * piece.v_step;
        table->steps = TM_MAX(table->steps, (uint32_t)TM_MAX(piece.v, last_v) / ONE + 2);
        table->error = fmax(table->error, error_of(screen, piece, rest));
        piece_write(&table->pieces, piece, screen->angles);
        done += piece.length;
    }
}

uint32_t tm_polar_column_length(uint32_t rows)
{
    return (rows + 3) / 4 * 2;
}

bool tm_polar_table_fit(const tm_polar_screen *screen, uint32_t size, double most_error,
                        tm_polar_table *table, tm_error *error)
{
    *table = (tm_polar_table){0};
    const uint32_t rows = screen->height / size, count = tm_polar_column_length(rows);
    place *places = calloc(count, sizeof *places);
    if (!places)
        return TM_FAIL_MEMORY(error);
    for (uint32_t x = 0; x < screen->width / size / 2; x++) {
        for (uint32_t y = 0; y < count; y++)
            places[y] = place_of(screen, size, x, TM_MIN(y, (rows - 1) / 2));
        fit_column(screen, places, count, most_error, table);
    }
    free(places);
    return tm_buffer_check(&table->pieces, error);
}

// The least 8-bit sample that falls in that one of `count` equal parts of the range.
static uint8_t sample_for(double texel, uint32_t count)
{
    return (uint8_t)(((uint32_t)texel % count * ONE + 257 * count - 1) / (257 * count));
}

bool tm_polar_pass(const tm_polar_screen *screen, uint32_t rows, tm_picture *pass, tm_error *error)
{
    if (screen->angles > PASS_RANGE || rows > PASS_RANGE)
        return TM_FAIL(error,
                       "the loop is %ux%u texels, but a UV pass holds %d each way; give fewer "
                       "--angles",
                       screen->angles, rows, PASS_RANGE);
    if (!tm_picture_create(pass, screen->width, screen->height, error))
        return false;
    for (uint32_t i = 0; i < tm_picture_area(pass); i++) {
        const place at = place_of(screen, 1, i % screen->width, i / screen->width);
        pass->pixels[i] =
            (tm_rgba){sample_for(at.u, screen->angles), sample_for(at.v, rows), 0, TM_OPAQUE};
    }
    return true;
}
