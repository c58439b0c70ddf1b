// The speedcode generator, on seeded tables of every mode and shape.
#include "base/bytes.h"
#include "base/random.h"
#include "c2p_tables/speedcode.h"
#include "c2p_tables/sphere.h"
#include "c2p_tables/texture.h"
#include "c2p_tables/view.h"
#include "support/cpu.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    KERNEL = 0x8000,
    FLUSHES = 0x7000,
    TABLE = 0x10000,
    FILE_PLACE = 0x100000,
    TEXTURE = 0x200000,
    CODE = 0x400000,
    CHUNKY = 0x600000,
    MODES = TM_UV_MODE_COUNT,
    NAMED_MODES = TM_UV_HAM_TWINS,
    GUARD = 0x5c,
};

static cpu *machine;
static tm_random generator = {66};
static tm_error error;

typedef struct {
    tm_uv_table table;
    tm_uv_texture texture;
    tm_buffer memory;
    tm_speedcode code;
    uint64_t make_cycles;
} effect;

static uint32_t below(uint32_t bound)
{
    return tm_random_below(&generator, bound);
}

static uint8_t *at(uint32_t address)
{
    return cpu_memory(machine, address);
}

static uint64_t call(const char *name, uint32_t a0, uint32_t a1, tm_uv_view view)
{
    const uint32_t junk = 0x77770000;
    const uint32_t registers[CPU_A7] = {junk | view.u,
                                        junk | view.v,
                                        junk | view.x,
                                        junk | view.y,
                                        ~4U,
                                        ~5U,
                                        ~6U,
                                        ~7U,
                                        a0,
                                        a1,
                                        TEXTURE,
                                        11,
                                        12,
                                        KERNEL,
                                        0xdff000};
    for (int i = 0; i < CPU_A7; i++)
        cpu_set(machine, (cpu_register)i, registers[i]);
    const uint64_t cycles = cpu_call(machine, cpu_symbol("speedcode", name), 100000000);
    for (int i = 0; i < CPU_A7; i++)
        assert_int_equal(cpu_get(machine, (cpu_register)i), registers[i]);
    return cycles;
}

static void random_texture(effect *e)
{
    const tm_uv_table *table = &e->table;
    uint32_t rows = 0;
    for (unsigned i = 0; i < table->strip_count; i++)
        rows += table->strips[i].rows;
    e->texture =
        (tm_uv_texture){.width = table->strips[0].width, .height = rows, .layers = table->layers};
    e->texture.values = calloc(tm_uv_texture_values(&e->texture) + 1, sizeof(uint16_t));
    const uint32_t values = !table->shape.mode->ham ? 16 : below(2) ? 4096 : 256;
    for (size_t i = 0; i < tm_uv_texture_values(&e->texture); i++)
        e->texture.values[i] = (uint16_t)below(values);
}

// Builds the texture and the code on the 68000, and compares both with the host's.
static void install(effect *e)
{
    machine = cpu_open();
    cpu_load(machine, "speedcode", 0);
    static const uint8_t count_flush[] = {0x52, 0x38, FLUSHES >> 8, 0, 0x4e, 0x75};
    cpu_write(machine, KERNEL + cpu_symbol("speedcode", "TM_FLUSH_CACHES"),
              (tm_bytes){count_flush, 6});
    random_texture(e);
    tm_buffer table = {0}, file = {0};
    assert_ok(tm_speedcode_make(&e->code, &e->table, &error) &&
                  tm_uv_table_write(&table, &e->table, e->code.code.size, &error) &&
                  tm_uv_texture_write(&file, &e->texture, &e->table, &error) &&
                  tm_uv_texture_expand(&e->memory, tm_buffer_bytes(&file), &error),
              &error);
    cpu_write(machine, TABLE, tm_buffer_bytes(&table));
    cpu_write(machine, FILE_PLACE, tm_buffer_bytes(&file));
    tm_buffer_free(&table);
    tm_buffer_free(&file);

    *at(TEXTURE + (uint32_t)e->memory.size) = *at(CODE + (uint32_t)e->code.bytes) = GUARD;
    call("TmSpeedcodeTexture", FILE_PLACE, TEXTURE, (tm_uv_view){0});
    assert_bytes_equal((tm_bytes){at(TEXTURE), e->memory.size}, tm_buffer_bytes(&e->memory));
    e->make_cycles = call("TmSpeedcodeMake", TABLE, CODE, (tm_uv_view){0});
    assert_int_equal(*at(FLUSHES), 1);
    if (below(4) == 0)
        call("TmSpeedcodeMake", TABLE, CODE, (tm_uv_view){0});
    const size_t size = e->code.code.size;
    assert_bytes_equal((tm_bytes){at(CODE + (uint32_t)(e->code.bytes - size)), size},
                       tm_buffer_bytes(&e->code.code));
    assert_int_equal(*at(TEXTURE + (uint32_t)e->memory.size), GUARD);
    assert_int_equal(*at(CODE + (uint32_t)e->code.bytes), GUARD);
}

static void remove_effect(effect *e)
{
    cpu_close(machine);
    tm_uv_table_free(&e->table);
    free(e->texture.values);
    tm_buffer_free(&e->memory);
    tm_buffer_free(&e->code.code);
}

// The buffer keeps what the last view has left in it, as it would in a part.
static uint64_t draw(const effect *e, tm_uv_view view)
{
    const size_t size = tm_uv_chunky_bytes(&e->table.shape);
    uint8_t *expected = calloc(size, 1);
    tm_uv_draw(&e->table, e->memory.data, view, expected);
    *at(CHUNKY - 1) = *at(CHUNKY + (uint32_t)size) = GUARD;
    const uint64_t cycles = call("TmSpeedcodeDraw", CHUNKY, CODE, view);
    assert_bytes_equal((tm_bytes){at(CHUNKY), size}, (tm_bytes){expected, size});
    assert_int_equal(*at(CHUNKY - 1), GUARD);
    assert_int_equal(*at(CHUNKY + (uint32_t)size), GUARD);
    free(expected);
    return cycles;
}

// Looks each pixel up in the texture itself, with none of the tables' sums.
static void check_pixels(const effect *e, const tm_uv_field *field, tm_uv_view view)
{
    const tm_uv_shape *shape = &e->table.shape;
    const tm_uv_texture *texture = &e->texture;
    tm_bitmap bitmap;
    assert_ok(tm_bitmap_create(&bitmap, shape->view_width * shape->mode->wide, shape->view_rows, 4,
                               &error),
              &error);
    tm_chunky_convert(shape->mode->format, at(CHUNKY), &bitmap);
    for (uint32_t i = 0; i < tm_bitmap_area(&bitmap); i++) {
        const uint32_t x = i % bitmap.width, y = i / bitmap.width;
        const tm_uv_point point =
            field->points[(view.y + y) * shape->width + view.x + x / shape->mode->wide];
        const uint32_t u = ((uint32_t)point.u + view.u) % texture->width,
                       v = ((uint32_t)point.v + view.v) % texture->height;
        const unsigned value =
            point.layer < 0
                ? 0
                : texture
                      ->values[(v * texture->width + u) * texture->layers + (unsigned)point.layer];
        const unsigned shift = !shape->mode->ham ? 0 : x % 2 ? 4 : x % 4 ? 0 : 8;
        assert_int_equal(bitmap.indices[i], value >> shift & 15);
    }
    tm_bitmap_free(&bitmap);
}

// With runs, repeats from a little earlier and from the rows above, and blanks of every length.
static void fill_lumpily(tm_uv_field *field, uint32_t width, uint32_t height, unsigned layers)
{
    const uint32_t lumpiness = below(8);
    size_t above = 0;
    const bool steps_on = field->shape.mode->code == TM_CODE_NEIGHBORS;
    for (size_t i = 0; i < tm_uv_pixels(&field->shape); i++) {
        const size_t back = (size_t)1 << (below(2) ? 0 : below(4));
        if (i % 16 == 0)
            above = below(3) ? 0 : field->shape.width * (1 + below(2)) + 2 * below(3) - 2;
        if (above && i >= above) {
            field->points[i] = field->points[i - above];
            continue;
        }
        if (i >= back && below(8) < lumpiness) {
            field->points[i] = field->points[i - back];
            if (steps_on && below(2))
                field->points[i].u = fmod(field->points[i].u + 1, width);
        } else
            field->points[i] =
                (tm_uv_point){below(width), below(height), below(5) ? below(layers) : TM_UV_BLANK};
    }
    field->points[0].layer = 0;
}

static tm_uv_view random_view(const tm_uv_table *table)
{
    const tm_uv_shape *shape = &table->shape;
    const uint32_t step = tm_uv_segment_groups(shape) * tm_uv_group_pixels(shape);
    return (tm_uv_view){below(table->strips[0].width),
                        table->strips[0].spare_rows ? below(table->strips[0].rows) : 0,
                        below((shape->width - shape->view_width) / step + 1) * step,
                        below(shape->frames) * shape->rows +
                            below(shape->rows - shape->view_rows + 1)};
}

static void assert_near(double actual, double expected, double share)
{
    if (fabs(actual - expected) > expected * share)
        fail_msg("%.0f is not within %.1f%% of %.0f", actual, share * 100, expected);
}

TEST(every_mode_and_shape_draws_its_texels)
{
    for (unsigned turn = 0; turn < (test_is_full() ? 1280 : 128); turn++) {
        tm_uv_shape shape = {.mode = &tm_uv_modes[turn % MODES],
                             .frames = below(2) ? 1 : 2 + below(3)};
        shape.view_width = tm_uv_group_pixels(&shape) * (1 + below(6));
        shape.view_rows = 1 + below(12);
        shape.width = shape.view_width +
                      (turn / MODES % 4 == 3 ? tm_uv_group_pixels(&shape) * (1 + below(4)) : 0);
        shape.rows = shape.view_rows + (turn / MODES % 4 >= 2 ? below(9) : 0);
        const uint32_t layers = 1 + below(3), width = 1 + below(70), height = 1 + below(70);
        tm_uv_field field;
        effect e = {0};
        assert_ok(tm_uv_field_create(&field, shape, &error), &error);
        fill_lumpily(&field, width, height, layers);
        assert_ok(tm_uv_table_wrap(&e.table, &field, layers, width, height, true, &error), &error);
        install(&e);
        for (int views = 0; views < 4; views++) {
            const tm_uv_view view = random_view(&e.table);
            assert_in_range(draw(&e, view), 0, e.code.view_cycles + 200);
            check_pixels(&e, &field, view);
        }
        remove_effect(&e);
        free(field.points);
    }
}

TEST(a_random_table_costs_what_is_predicted)
{
    static const double most[NAMED_MODES] = {13.4, 13.4, 16.2, 16.2, 16.3, 16.5};
    for (unsigned mode = 0; mode < NAMED_MODES; mode++) {
        const uint32_t width = 320 / TM_MAX(tm_uv_modes[mode].wide, 2),
                       rows = 180 / TM_MAX(tm_uv_modes[mode].high, 2);
        tm_uv_field field;
        effect e = {0};
        assert_ok(tm_uv_field_create(&field,
                                     (tm_uv_shape){&tm_uv_modes[mode], width, rows, 1, width, rows},
                                     &error),
                  &error);
        // All that a register reaches.
        for (size_t i = 0; i < tm_uv_pixels(&field.shape); i++)
            field.points[i] = (tm_uv_point){below(256), below(128), 0};
        assert_ok(tm_uv_table_wrap(&e.table, &field, 1, 256, 128, false, &error), &error);
        install(&e);
        const double cycles = (double)draw(&e, (tm_uv_view){255, 127, 0, 0});
        draw(&e, (tm_uv_view){0, 77, 0, 0});
        check_pixels(&e, &field, (tm_uv_view){0, 77, 0, 0});
        print_message("%-10s %.2f cycles a pixel to draw (%.0f, predicted %u), %.0f to make\n",
                      tm_uv_mode_names[mode], cycles / width / rows, cycles, e.code.view_cycles,
                      (double)e.make_cycles / width / rows);
        assert_true(cycles / width / rows <= most[mode]);
        assert_near(e.code.view_cycles, cycles, 0.003);
        remove_effect(&e);
        free(field.points);
    }
}

// Each column has its own U and each row its own V, under blanks that differ from frame to frame.
TEST(a_table_with_many_blanks_is_stored_along_walks)
{
    enum { WIDTH = 32, FRAMES = 3, STORED_AT = 8, CHANNEL_BYTES = 30 };
    for (uint32_t rows = 21; rows <= 24; rows++) {
        const tm_uv_shape shape = {&tm_uv_modes[0], WIDTH, rows, FRAMES, WIDTH, rows};
        const uint32_t pixels = WIDTH * rows * FRAMES;
        tm_uv_field field;
        effect e = {0};
        assert_ok(tm_uv_field_create(&field, shape, &error), &error);
        for (uint32_t i = 0; i < pixels; i++)
            field.points[i] = (tm_uv_point){i % WIDTH + below(2), i / WIDTH % rows + below(2),
                                            below(2) ? below(2) : TM_UV_BLANK};
        assert_ok(tm_uv_table_wrap(&e.table, &field, 2, 40, 40, true, &error), &error);
        install(&e);
        call("TmSpeedcodeMake", TABLE, CODE, (tm_uv_view){0});
        for (uint32_t frame = 0; frame < FRAMES; frame++) {
            const tm_uv_view view = {3, 5, 0, frame * rows};
            draw(&e, view);
            check_pixels(&e, &field, view);
        }
        // With no room in the code, there is no walk.
        for (size_t room = 0; room <= e.code.code.size; room += e.code.code.size) {
            tm_buffer file = {0};
            assert_ok(tm_uv_table_write(&file, &e.table, room, &error), &error);
            const uint8_t *u = file.data + TM_UV_HEADER_BYTES, *v = u + CHANNEL_BYTES + pixels;
            assert_int_equal(tm_load32(u + STORED_AT) != 0, room != 0);
            assert_int_equal(tm_load32(v + STORED_AT) != 0, room != 0);
            tm_buffer_free(&file);
        }
        remove_effect(&e);
        free(field.points);
    }
}

TEST(a_long_blank_is_skipped_in_pieces)
{
    tm_uv_field field;
    effect e = {0};
    assert_ok(
        tm_uv_field_create(&field, (tm_uv_shape){&tm_uv_modes[2], 320, 200, 1, 320, 200}, &error),
        &error);
    for (size_t i = 1; i < tm_uv_pixels(&field.shape); i++)
        field.points[i].layer = TM_UV_BLANK;
    assert_ok(tm_uv_table_wrap(&e.table, &field, 1, 8, 8, false, &error), &error);
    install(&e);
    assert_in_range(draw(&e, (tm_uv_view){0}), 0, 2000);
    remove_effect(&e);
    free(field.points);
}

TEST(a_sphere_uses_five_registers)
{
    const tm_sphere sphere = {90, 0, 512, 256};
    tm_uv_field field;
    tm_sphere_rows rows;
    effect e = {0};
    assert_ok(
        tm_uv_field_create(&field, (tm_uv_shape){&tm_uv_modes[3], 128, 170, 1, 128, 72}, &error) &&
            tm_sphere_trace(&sphere, &field, &error) &&
            tm_sphere_table(&sphere, &field, 1, &e.table, &rows, &error),
        &error);
    assert_int_equal(e.table.strip_count, 5);
    install(&e);
    draw(&e, (tm_uv_view){511, 0, 0, 0});
    draw(&e, (tm_uv_view){511, 0, 0, 98});
    for (int views = 0; views < 4; views++)
        assert_near(e.code.view_cycles, (double)draw(&e, random_view(&e.table)), 0.005);
    remove_effect(&e);
    free(field.points);
}

// Gives the way that is chosen for ham-2x2 when U grows by `step` from pixel to pixel.
static tm_uv_code way_for(double step, uint32_t row, double most_cycles)
{
    const tm_uv_shape shape = {&tm_uv_modes[TM_UV_HAM_2X2], 160, 20, 1, 160, 20};
    tm_uv_field field;
    effect e = {0};
    assert_ok(tm_uv_field_create(&field, shape, &error), &error);
    for (size_t i = 0; i < tm_uv_pixels(&shape); i++)
        field.points[i] = (tm_uv_point){fmod((double)i * step + 1, 256), i < 160 ? 0 : row, 0};
    assert_ok(tm_uv_table_wrap(&e.table, &field, 1, 256, 128, false, &error) &&
                  tm_speedcode_choose(&e.table, &error),
              &error);
    install(&e);
    const double cycles = (double)draw(&e, (tm_uv_view){0});
    check_pixels(&e, &field, (tm_uv_view){0});
    assert_in_range(cycles, 0, most_cycles * (double)tm_uv_pixels(&shape));
    assert_near(e.code.view_cycles, cycles, 0.003);
    const tm_uv_code way = e.table.shape.mode->code;
    remove_effect(&e);
    free(field.points);
    return way;
}

TEST(true_color_is_drawn_in_the_fastest_way)
{
    assert_int_equal(way_for(0.125, 9, 7.3), TM_CODE_TWINS);
    assert_int_equal(way_for(1, 9, 8.6), TM_CODE_NEIGHBORS);
    assert_int_equal(way_for(0.8, 9, 11), TM_CODE_NEIGHBORS);
    assert_int_equal(way_for(3, 9, 16.5), TM_CODE_BYTES);
    // The word after the last texel is beyond a register's reach.
    assert_int_equal(way_for(1, 127, 16.5), TM_CODE_BYTES);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_mode_and_shape_draws_its_texels),
        cmocka_unit_test(a_random_table_costs_what_is_predicted),
        cmocka_unit_test(a_table_with_many_blanks_is_stored_along_walks),
        cmocka_unit_test(a_long_blank_is_skipped_in_pieces),
        cmocka_unit_test(a_sphere_uses_five_registers),
        cmocka_unit_test(true_color_is_drawn_in_the_fastest_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
