// The fillers of the 68020's 3D engine, on Unicorn, against the host's.
#include "base/random.h"
#include "m68k/render/scene/fill.h"
#include "scene/player.h"
#include "support/scene_rig.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SHAPE = 0x10000, PIXELS = 0x20000, DATA = 0x100000 };
enum { TEXTURE = DATA, TABLE = DATA + 0x10000, NORMALS = DATA + 0x20000, LIGHTS = DATA + 0x40000 };
enum { NUMBERS = offsetof(tm_trapezoid, run_bits) / sizeof(uint32_t) + 1 };

static cpu *machine;
static uint8_t pixels[TM_SCENE_PIXELS], texture[TM_SCENE_PAGE], table[TM_SCENE_PAGE];
static uint16_t normals[TM_SCENE_PAGE], lights[TM_SCENE_PAGE / 2];

static const struct {
    const char *name;
    tm_filler *twin;
    double most_instructions; // for a pixel
} fillers[] = {
    {"TmFillFlat", TmFillFlat, 0.5},
    {"TmFillGlass", TmFillGlass, 3},
    {"TmFillAffine", TmFillAffine, 7},
    {"TmFillAffineShaded", TmFillAffineShaded, 7},
    {"TmFillPerspective", TmFillPerspective, 9},
    {"TmFillPerspectiveShaded", TmFillPerspectiveShaded, 10},
    {"TmFillBumps", TmFillBumps, 7},
    {"TmFillTexturedBumps", TmFillTexturedBumps, 9},
};

static int start(__attribute__((unused)) void **state)
{
    machine = cpu_open_68020();
    cpu_load(machine, "scene", 0);
    tm_random random = {1};
    for (uint32_t i = 0; i < TM_SCENE_PAGE; i++) {
        *cpu_memory(machine, TEXTURE + i) = texture[i] = (uint8_t)tm_random_next(&random);
        *cpu_memory(machine, TABLE + i) = table[i] = (uint8_t)tm_random_next(&random);
        normals[i] = (uint16_t)tm_random_below(&random, TM_COUNT(lights));
        lights[i / 2] = (uint16_t)(tm_random_below(&random, 128) << 8);
        tm_store16(cpu_memory(machine, NORMALS + 2 * i), normals[i]);
        tm_store16(cpu_memory(machine, LIGHTS + i / 2 * 2), lights[i / 2]);
    }
    memset(pixels, 0, sizeof pixels);
    return 0;
}

static int stop(__attribute__((unused)) void **state)
{
    cpu_close(machine);
    return 0;
}

static void assert_same_pixels(const uint8_t *expected)
{
    assert_bytes_equal((tm_bytes){cpu_memory(machine, PIXELS), TM_SCENE_PIXELS},
                       (tm_bytes){expected, TM_SCENE_PIXELS});
}

static size_t filler;
static uint64_t instructions;

static void fill_both(tm_trapezoid *shape)
{
    uint32_t fields[NUMBERS + 5] = {
        [NUMBERS] = PIXELS + TM_FILL_MIDDLE, TEXTURE, TABLE, NORMALS, LIGHTS};
    memcpy(fields, shape, NUMBERS * sizeof *fields);
    for (uint32_t i = 0; i < TM_COUNT(fields); i++)
        tm_store32(cpu_memory(machine, SHAPE + 4 * i), fields[i]);
    instructions = scene_call(machine, fillers[filler].name, SHAPE, 0, 0, 0);
    fillers[filler].twin(shape);
    memcpy(fields, shape, NUMBERS * sizeof *fields);
    for (uint32_t i = 1; i < NUMBERS; i++)
        assert_int_equal(tm_load32(cpu_memory(machine, SHAPE + 4 * i)), fields[i]);
}

static tm_trapezoid blank_shape(int32_t run_bits)
{
    return (tm_trapezoid){.run_bits = run_bits,
                          .middle = pixels + TM_FILL_MIDDLE,
                          .texture = texture,
                          .table = table,
                          .normals = normals,
                          .lights = lights};
}

// The values are arbitrary, so quotients overflow and slivers wrap round.
TEST(fillers_equal_their_twins)
{
    tm_random random = {2};
    for (int round = 0; round < 400; round++) {
        filler = (size_t)round % TM_COUNT(fillers);
        const uint32_t width = 2 * TM_SCENE_HALF_WIDTH >> tm_random_below(&random, 5);
        const uint32_t height = 2 * TM_SCENE_HALF_HEIGHT >> tm_random_below(&random, 5);
        tm_scene_corner corners[3];
        for (tm_scene_corner *corner = corners; corner < corners + 3; corner++) {
            corner->screen.x = (int16_t)tm_random_below(&random, width + 1);
            corner->screen.y = (int16_t)tm_random_below(&random, height + 1);
            for (int i = 0; i < 3; i++)
                corner->values[i] = (int32_t)tm_random_below(&random, INT16_MAX);
        }
        tm_trapezoid shape =
            blank_shape(2 + (int32_t)tm_random_below(&random, TM_FILL_MAX_RUN_BITS - 1));
        tm_scene_triangle(&shape, fill_both, 3, &corners[0], &corners[1], &corners[2]);
        assert_same_pixels(pixels);
    }
}

// `corners` has x, y, u and v of each. Returns true if it was drawn.
static bool fill_small_both(tm_small_kind kind, const int16_t corners[12])
{
    tm_small_triangle job = {.kind = (int32_t)kind, pixels, texture, table, normals, lights};
    for (uint32_t i = 0; i < 3; i++) {
        const int16_t *corner = corners + 4 * i;
        job.corners[i] = (tm_scene_point){corner[0], corner[1]};
        job.texels[i] = (tm_scene_texel){corner[2], corner[3]};
        for (uint32_t j = 0; j < 4; j++)
            tm_store16(cpu_memory(machine,
                                  SHAPE + 4 * i + j % 2 * 2 + j / 2 * (uint32_t)sizeof job.corners),
                       (uint16_t)corner[j]);
    }
    const uint32_t fields[] = {kind, PIXELS, TEXTURE, TABLE, NORMALS, LIGHTS};
    for (uint32_t i = 0; i < TM_COUNT(fields); i++)
        tm_store32(cpu_memory(machine, SHAPE + TM_SMALL_KIND + 4 * i), fields[i]);
    instructions = scene_call(machine, "TmFillSmall", SHAPE, 0, 0, 0);
    assert_int_equal(cpu_get(machine, CPU_D0), TmFillSmall(&job));
    assert_same_pixels(pixels);
    return cpu_get(machine, CPU_D0);
}

TEST(the_small_filler_equals_its_twin)
{
    tm_random random = {3};
    int drawn = 0;
    for (int round = 0; round < 1500; round++) {
        const uint32_t size = 1400U >> tm_random_below(&random, 7);
        const uint32_t left = tm_random_below(&random, 2 * TM_SCENE_HALF_WIDTH - size);
        const uint32_t top = tm_random_below(&random, 2 * TM_SCENE_HALF_HEIGHT - size);
        const uint32_t least[] = {left, top, 0, 0}, range[] = {size, size, INT16_MAX, INT16_MAX};
        int16_t corners[12];
        for (int i = 0; i < 12; i++)
            corners[i] = (int16_t)(least[i % 4] + tm_random_below(&random, range[i % 4]));
        drawn += fill_small_both((tm_small_kind)(round % (TM_SMALL_TEXTURED_BUMPS + 1)), corners);
    }
    assert_in_range(drawn, 1000, 1499);
}

// One row crosses the triangle, halfway down.
static uint64_t small_row_cost(tm_small_kind kind, int16_t width)
{
    assert_true(fill_small_both(
        kind,
        (int16_t[12]){[4] = (int16_t)(2 * width * TM_SCENE_SUBPIXELS), [9] = TM_SCENE_SUBPIXELS}));
    return instructions;
}

static uint64_t row_cost(uint32_t width)
{
    tm_trapezoid shape = blank_shape(4);
    shape.rows = 1;
    shape.right = width << 16;
    fill_both(&shape);
    return instructions;
}

TEST(fillers_keep_to_their_instructions)
{
    for (filler = 0; filler < TM_COUNT(fillers); filler++) {
        const double each = (double)(row_cost(320) - row_cost(64)) / 256;
        printf("%s: %.2f instructions a pixel\n", fillers[filler].name, each);
        assert_true(each > 0 && each <= fillers[filler].most_instructions);
    }
    for (tm_small_kind kind = TM_SMALL_PLAIN; kind <= TM_SMALL_SHADED; kind++) {
        const double each = (double)(small_row_cost(kind, 28) - small_row_cost(kind, 8)) / 20;
        printf("TmFillSmall, %s: %.2f instructions a pixel\n",
               kind == TM_SMALL_PLAIN ? "unlit" : "lit", each);
        assert_true(each > 0 && each <= 7);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(fillers_equal_their_twins, start, stop),
        cmocka_unit_test_setup_teardown(the_small_filler_equals_its_twin, start, stop),
        cmocka_unit_test_setup_teardown(fillers_keep_to_their_instructions, start, stop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
