#include "base/random.h"
#include "hex/grid.h"
#include "hex/terrain.h"
#include "support/cpu.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { FILE_AT = 0x100000, PIXELS_AT = 0x200000, SIDE = 32, VIEWS = 4, KINDS = 3 };
enum { GUARD = 1024, UNTOUCHED = 0xa5 };

static tm_buffer file_for(tm_terrain *terrain, tm_random *random)
{
    tm_error error;
    tm_buffer file = {0};
    tm_rgba pixels[SIDE * SIDE];
    for (size_t i = 0; i < TM_COUNT(pixels); i++) {
        const uint8_t grey = (uint8_t)tm_random_next(random);
        pixels[i] = (tm_rgba){grey, grey, grey, TM_OPAQUE};
    }
    for (unsigned tone = 0; tone < TM_TERRAIN_TONES; tone++)
        terrain->tones[tone] = (tm_rgba){(uint8_t)tone, (uint8_t)(255 - tone), 40, TM_OPAQUE};
    terrain->haze = terrain->sky = (tm_rgba){0, 0, 255, TM_OPAQUE};
    tm_terrain_complete(terrain);
    assert_ok(tm_terrain_write(&file, terrain,
                               &(tm_picture){.width = SIDE, .height = SIDE, .pixels = pixels},
                               &error),
              &error);
    return file;
}

// Returns the instructions. The registers from `first_kept` on must come back as they were.
static uint64_t call(cpu *machine, const char *routine, cpu_register first_kept)
{
    uint32_t before[CPU_A7];
    for (cpu_register r = CPU_D0; r < CPU_A7; r++)
        cpu_set(machine, r,
                before[r] = r == CPU_A4   ? FILE_AT
                            : r == CPU_A1 ? PIXELS_AT
                                          : 0xbad0bad0 + r);
    const uint64_t count = cpu_call(machine, cpu_symbol("terrain", routine), 10000000);
    for (cpu_register r = first_kept; r < CPU_A7; r++)
        assert_int_equal(cpu_get(machine, r), before[r]);
    return count;
}

static uint64_t compare(cpu *machine, const tm_buffer *file, bool coarse)
{
    tm_error error;
    tm_bitmap expected;
    assert_ok(tm_terrain_draw(file->data, coarse, &expected, &error), &error);
    cpu_write(machine, FILE_AT, tm_buffer_bytes(file));
    const size_t area = tm_bitmap_area(&expected);
    memset(cpu_memory(machine, PIXELS_AT - GUARD), UNTOUCHED, area + 2 * GUARD);
    const uint64_t count = call(machine, coarse ? "TmTerrainDrawCoarse" : "TmTerrainDraw", CPU_D0);
    assert_bytes_equal((tm_bytes){cpu_memory(machine, PIXELS_AT), area},
                       (tm_bytes){expected.indices, area});
    for (uint32_t i = 0; i < GUARD; i++) {
        assert_int_equal(*cpu_memory(machine, PIXELS_AT - 1 - i), UNTOUCHED);
        assert_int_equal(*cpu_memory(machine, PIXELS_AT + (uint32_t)area + i), UNTOUCHED);
    }
    tm_bitmap_free(&expected);
    return count;
}

static void move_camera(uint8_t *file, tm_random *random)
{
    const double heading = tm_random_next(random);
    tm_store32(file + TM_TERRAIN_X, tm_random_next(random));
    tm_store32(file + TM_TERRAIN_Y, tm_random_next(random));
    tm_store16(file + TM_TERRAIN_COS, (uint32_t)lround(cos(heading) * TM_TERRAIN_ONE));
    tm_store16(file + TM_TERRAIN_SIN, (uint32_t)lround(sin(heading) * TM_TERRAIN_ONE));
}

// From far below the map to far above it, and looking past either end of the strips.
static void tilt_camera(uint8_t *file, tm_random *random)
{
    const uint32_t length = tm_load16(file + TM_TERRAIN_LENGTH);
    tm_store16(file + TM_TERRAIN_EYE, tm_random_next(random) % 16000 - 6000);
    tm_store16(file + TM_TERRAIN_HORIZON, tm_random_next(random) % (2 * length) - length / 2);
}

// The first camera looks straight along the cells' sides. The second shape has no symmetry to use.
TEST(the_68020_equals_the_preview_in_every_view_of_every_kind_of_cell)
{
    cpu *machine = cpu_open_68020();
    cpu_load(machine, "terrain", 0);
    tm_random random = {1};
    unsigned layouts = 0;
    for (unsigned form = 0; form < 2 * VIEWS * KINDS; form++) {
        const bool odd = form / VIEWS / KINDS;
        tm_terrain terrain = {.view = form % VIEWS,
                              .cells = form / VIEWS % KINDS,
                              .width = 64,
                              .height = odd ? 37 : 40,
                              .rays = odd ? 15 : 48};
        if (odd && !test_is_full() && terrain.cells != (terrain.view + 2) % KINDS)
            continue;
        tm_buffer file = file_for(&terrain, &random);
        layouts |= 1u << tm_load16(file.data + TM_TERRAIN_LAYOUT);
        const int turns = test_is_full() ? 60 : 6;
        for (int turn = 0; turn < turns; turn++) {
            compare(machine, &file, false);
            compare(machine, &file, true);
            move_camera(file.data, &random);
            if (turn >= turns / 3)
                tilt_camera(file.data, &random);
        }
        tm_buffer_free(&file);
    }
    assert_int_equal(layouts, (2 << TM_LAYOUT_MIRRORED) - 1);
    cpu_close(machine);
}

TEST(the_68020_equals_the_preview_at_any_size)
{
    cpu *machine = cpu_open_68020();
    cpu_load(machine, "terrain", 0);
    tm_random random = {5};
    for (int left = test_is_full() ? 80 : 3; left;) {
        const uint32_t most = 4u << tm_random_next(&random) % 8;
        tm_terrain terrain = {.view = tm_random_next(&random) % VIEWS,
                              .cells = tm_random_next(&random) % KINDS};
        terrain.width = 32 + 32 * (tm_random_next(&random) % 12);
        terrain.height = 2 + tm_random_next(&random) % most / 2 * (1 + tm_random_next(&random) % 2);
        terrain.rays = 4 * (tm_random_next(&random) % 100) + (tm_random_next(&random) % 4 ? 0 : 3);
        terrain.across = 4u << tm_random_next(&random) % 6;
        terrain.mirrors = 1 + tm_random_next(&random) % 8;
        tm_error error;
        tm_terrain_complete(&terrain);
        if (!tm_terrain_check(&terrain, &error))
            continue;
        tm_buffer file = file_for(&terrain, &random);
        move_camera(file.data, &random);
        compare(machine, &file, false);
        compare(machine, &file, true);
        tm_buffer_free(&file);
        left--;
    }
    cpu_close(machine);
}

TEST(the_rows_of_sky_hold_nothing_else_and_a_peak_can_touch_them)
{
    cpu *machine = cpu_open_68020();
    cpu_load(machine, "terrain", 0);
    tm_random random = {4};
    tm_terrain terrain = {.width = 64, .height = 40, .depth = 8, .eye = 7};
    tm_buffer file = file_for(&terrain, &random);
    memset(file.data + TM_TERRAIN_SKY, 0, terrain.height);
    cpu_write(machine, FILE_AT, tm_buffer_bytes(&file));
    call(machine, "TmTerrainSkyRows", CPU_D1);
    size_t clear = SIZE_MAX;
    for (int turn = 0; turn < 20; turn++) {
        tm_error error;
        tm_bitmap drawn;
        move_camera(file.data, &random);
        assert_ok(tm_terrain_draw(file.data, false, &drawn, &error), &error);
        for (size_t i = 0; i < tm_bitmap_area(&drawn); i++)
            clear = drawn.indices[i] ? TM_MIN(clear, i / drawn.width) : clear;
        tm_bitmap_free(&drawn);
    }
    assert_int_equal(cpu_get(machine, CPU_D0) & UINT16_MAX, clear);
    tm_buffer_free(&file);
    cpu_close(machine);
}

TEST(a_picture_of_the_default_size_stays_within_its_instructions)
{
    if (!test_is_full())
        skip();
    cpu *machine = cpu_open_68020();
    cpu_load(machine, "terrain", 0);
    tm_random random = {2};
    for (unsigned form = 0; form < VIEWS * KINDS; form++) {
        static const char *const views[] = {"landscape", "pipe", "ball", "mirror"},
                                 *const cells[] = {"square", "hex", "smooth"};
        static const unsigned most_thousands[VIEWS][KINDS] = {
            {620, 640, 620}, {470, 490, 770}, {320, 320, 1040}, {150, 155, 670}};
        tm_terrain terrain = {.view = form % VIEWS, .cells = form / VIEWS};
        tm_buffer file = file_for(&terrain, &random);
        const uint64_t fine = compare(machine, &file, false),
                       coarse = compare(machine, &file, true);
        printf("%s, %s: %u instructions, %u coarse\n", views[terrain.view], cells[terrain.cells],
               (unsigned)fine, (unsigned)coarse);
        assert_in_range(fine, 1, 1000 * most_thousands[terrain.view][terrain.cells]);
        assert_in_range(coarse, 1, fine * 3 / 4);
        tm_buffer_free(&file);
    }
    cpu_close(machine);
}

// The highest row that a ray's columns cover, by small steps in floating point.
static double skyline(const tm_terrain *t, const uint8_t *map, uint32_t column)
{
    const bool hex = t->cells == TM_CELLS_HEX;
    const double focus = t->width / 2.0 / tan(t->fov * M_PI / 360),
                 aside = (column + 0.5 - t->width / 2.0) / focus;
    const double heading = t->heading * M_PI / 180;
    double top = t->height;
    for (int step = 1; step < t->depth * 500; step++) {
        const double depth = step / 500.0;
        const double x = t->x * (hex ? 0.5 : 1) + depth * (aside * cos(heading) + sin(heading));
        const double y = t->y * (hex ? TM_HEX_UNIT_HEIGHT / 2 : 1) +
                         depth * (aside * sin(heading) - cos(heading));
        const tm_hex_cell cell =
            hex ? tm_hex_at(x, y) : (tm_hex_cell){.x = (int)lround(x), .y = (int)lround(y)};
        const size_t entry = (uint32_t)cell.y % t->across * TM_TERRAIN_MAP_ROW +
                             (uint32_t)cell.x % tm_terrain_entries(t);
        top = fmin(top, t->horizon + (t->eye - map[2 * entry] * t->relief / 256) * focus / depth);
    }
    return top;
}

TEST(the_skyline_of_columns_is_that_of_exact_geometry)
{
    tm_random random = {3};
    for (int turn = 0; turn < 6; turn++) {
        tm_terrain terrain = {.cells = turn % 2 ? TM_CELLS_HEX : TM_CELLS_SQUARE,
                              .across = SIDE,
                              .depth = 6,
                              .relief = 3,
                              .eye = 3.2,
                              .x = 3.3 * turn,
                              .y = -1.7 * turn,
                              .heading = 67 * turn};
        tm_buffer file = file_for(&terrain, &random);
        memset(file.data + TM_TERRAIN_SKY, 0, terrain.height);
        tm_error error;
        tm_bitmap drawn;
        assert_ok(tm_terrain_draw(file.data, false, &drawn, &error), &error);
        unsigned wrong = 0;
        for (uint32_t column = 0; column < drawn.width; column++) {
            uint32_t row = 0;
            while (row < drawn.height && !drawn.indices[row * drawn.width + column])
                row++;
            wrong += fabs(row - 0.5 -
                          skyline(&terrain, file.data + tm_load32(file.data + TM_TERRAIN_MAP),
                                  column)) > 1;
        }
        assert_in_range(wrong, 0, 2); // a ray may graze a corner
        tm_bitmap_free(&drawn);
        tm_buffer_free(&file);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_68020_equals_the_preview_in_every_view_of_every_kind_of_cell),
        cmocka_unit_test(the_68020_equals_the_preview_at_any_size),
        cmocka_unit_test(the_rows_of_sky_hold_nothing_else_and_a_peak_can_touch_them),
        cmocka_unit_test(a_picture_of_the_default_size_stays_within_its_instructions),
        cmocka_unit_test(the_skyline_of_columns_is_that_of_exact_geometry),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
