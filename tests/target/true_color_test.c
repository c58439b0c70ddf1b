// The plasma, the rotozoomer and the water, against their formulas.
#include "base/bytes.h"
#include "base/random.h"
#include "support/cpu.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { RECORD = 0x10000, FIRST_WAVE = 0x11000, SECOND_WAVE = 0x12000, TEXTURE = 0x20000 };
enum { CHUNKY = 0x50000, MEMORY = 0x60000, UNTOUCHED = 0x5c };

static cpu *machine;
static tm_random generator = {11};

static uint8_t *at(uint32_t address)
{
    return cpu_memory(machine, address);
}

static uint32_t symbol(const char *name)
{
    return cpu_symbol("true_color", name);
}

static int below(int limit)
{
    return (int)tm_random_below(&generator, (uint32_t)limit);
}

// Takes d0-d7 and a0-a3, and requires that all registers are kept.
#define CALL(name, ...) call(name, (int32_t[CPU_A7]){__VA_ARGS__})
static unsigned call(const char *name, int32_t *registers)
{
    memset(at(CHUNKY - 2), UNTOUCHED, MEMORY - CHUNKY);
    registers[CPU_A5] = (int32_t)symbol("kernel");
    for (cpu_register r = CPU_D0; r < CPU_A7; r++)
        cpu_set(machine, r, (uint32_t)registers[r]);
    const uint64_t cycles = cpu_call(machine, symbol(name), 10000000);
    for (cpu_register r = CPU_D0; r < CPU_A7; r++)
        assert_int_equal(cpu_get(machine, r), (uint32_t)registers[r]);
    return (unsigned)cycles;
}

static uint8_t pixel(int x, int y, int width)
{
    return at(CHUNKY)[y * width + x / 8 * 8 + x % 4 * 2 + x / 4 % 2];
}

static void check_size(int bytes)
{
    assert_int_equal(at(CHUNKY)[-1], UNTOUCHED);
    assert_int_equal(at(CHUNKY)[bytes], UNTOUCHED);
}

static int open_machine(__attribute__((unused)) void **state)
{
    machine = cpu_open();
    cpu_load(machine, "true_color", 0);
    for (uint32_t address = FIRST_WAVE; address < CHUNKY; address++)
        *at(address) = (uint8_t)below(256);
    memset(at(MEMORY), UNTOUCHED, 0x40000);
    return 0;
}

static int close_machine(__attribute__((unused)) void **state)
{
    cpu_close(machine);
    return 0;
}

static unsigned check_plasma(int width, int rows)
{
    const uint8_t *rings = at(FIRST_WAVE), *wave = at(SECOND_WAVE);
    CALL("TmPlasmaMake", width, rows, [CPU_A0] = TEXTURE, MEMORY, FIRST_WAVE, SECOND_WAVE);
    assert_int_equal(at(MEMORY + symbol("TM_PLASMA_FIXED"))[(4 * width + 16) * (rows + 1)],
                     UNTOUCHED);
    unsigned cycles = 0;
    for (int round = 0; round < 6; round++) {
        const int x0 = round < 4 ? round % 2 * width : below(width);
        const int y0 = round < 4 ? round / 2 * rows : below(rows);
        const int across = below(65536), slant = below(65536), down = below(256),
                  phase = below(256);
        cycles =
            CALL("TmPlasmaDraw", x0, y0, across, slant, down, phase, [CPU_A0] = CHUNKY, MEMORY);
        for (int y = 0; y < rows; y++)
            for (int x = 0; x < width; x++) {
                const int color = rings[(int)sqrt(16 * (pow(x - x0, 2) + pow(y - y0, 2))) % 1024] +
                                  wave[(x + (across + y * slant) / 256) % 256] +
                                  wave[(2 * y + down) % 256] + phase;
                assert_int_equal(pixel(x, y, width), at(TEXTURE)[color % 64 * 2 + x % 2]);
            }
        check_size(width * rows);
    }
    return cycles;
}

TEST(the_plasma_is_the_sum_of_its_waves_wherever_its_centre_is)
{
    check_plasma(8, 1);
    printf("a plasma of 112x56: %u cycles\n", check_plasma(112, 56));
    check_plasma(248, 90);
}

// Where a walk is, `n` steps from its middle, in whole texels.
static int walked(int n, int start, int step, int bend)
{
    return (int)floor((start + (double)n * step + n * (n - 1) / 2.0 * bend) / 65536);
}

static unsigned check_rotozoom(int width, int rows)
{
    int view[10];
    tm_store16(at(RECORD), (uint32_t)width);
    tm_store16(at(RECORD + 2), (uint32_t)rows);
    for (uint32_t i = 0; i < 10; i++) {
        const int most = i < 2 ? 1 << 24 : i & 2 ? 1 << 18 : 1 << 12;
        view[i] = below(2 * most) - most;
        tm_store32(at(RECORD + symbol("TM_ROTO_AT") + 4 * i), (uint32_t)view[i]);
    }
    const unsigned cycles = CALL("TmRotozoom", [CPU_A0] = CHUNKY, TEXTURE, RECORD);
    for (int y = 0; y < rows; y++)
        for (int x = 0; x < width; x++) {
            int place[2];
            for (int i = 0; i < 2; i++)
                place[i] = walked(x - width / 2, 0, view[2 + i], view[4 + i]) +
                           walked(y - rows / 2, view[i], view[6 + i], view[8 + i]);
            assert_int_equal(pixel(x, y, width),
                             at(TEXTURE)[((place[1] * 128 + place[0]) & 16383) * 2 + x % 2]);
        }
    check_size(width * rows);
    return cycles;
}

TEST(the_rotozoomer_follows_its_steps_and_bends_round_the_texture)
{
    memcpy(at(TEXTURE + symbol("TM_ROTO_TEXTURE")), at(TEXTURE), symbol("TM_ROTO_TEXTURE"));
    for (int width = 8; width <= 160; width += 8)
        check_rotozoom(width, 1 + below(90));
    printf("a rotozoom of 112x56: %u cycles\n", check_rotozoom(112, 56));
}

enum { WIDTH = 160, ROWS = 56, HORIZON = 24, DROP = 28, STRIDE = 352, GLINT = 27000, CREST = 200 };
enum { STILL = TEXTURE + 0x8000, RINGS = 512, SWELL = 256 };

static int wave_at(uint32_t wave, int index)
{
    return (int16_t)tm_load16(at(wave + 2 * (uint32_t)index));
}

// The offset into the texture that the rings give a pixel, if it is this far from the drop.
static int ring_offset(int distance, double size, int spread)
{
    const int left = TM_MAX(0, RINGS - distance);
    const int level = 1 + TM_MIN(7, left * (int)(256 * size) / 16384);
    const double height = floor(wave_at(FIRST_WAVE, (spread + left) % RINGS) * level / 8.0);
    return (int)floor(height / 256 + 0.5) * STRIDE + (height >= CREST ? GLINT : 0);
}

static void check_water_row(int y, int spread, int phase)
{
    const double size = (double)(y + HORIZON) / (DROP + HORIZON);
    const int depth = 6 * (DROP + HORIZON) * (DROP - y) / (y + HORIZON);
    int swell[2];
    for (int i = 0; i < 2; i++) {
        const int height = wave_at(SECOND_WAVE, (2 * depth + phase + i * SWELL / 4) & (SWELL - 1));
        swell[i] = (int)floor(height * floor(256 * size) / 65536 + 0.5);
    }
    const uint8_t *row = at(STILL) + (ptrdiff_t)(y + (int)floor(swell[1] / 2.0)) * STRIDE;
    for (int x = 0; x < WIDTH; x++) {
        const int distance = (int)hypot((2 * x + 1 - WIDTH) / size, depth);
        bool is_right = false; // the routine's distances may fall short by rounding
        for (int error = 0; error <= 2; error++)
            is_right |=
                pixel(x, y, WIDTH) ==
                row[2 * (x + swell[0]) + x % 2 + ring_offset(distance - error, size, spread)];
        if (!is_right)
            fail_msg("%d, %d differs", x, y);
    }
}

TEST(the_water_is_displaced_by_rings_in_perspective_and_by_the_swell)
{
    const uint32_t words[] = {WIDTH, ROWS, HORIZON, DROP, STRIDE, GLINT, CREST};
    const uint32_t addresses[] = {STILL, FIRST_WAVE, SECOND_WAVE, MEMORY};
    for (uint32_t i = 0; i < TM_COUNT(words); i++)
        tm_store16(at(RECORD + 2 * i), words[i]);
    for (uint32_t i = 0; i < TM_COUNT(addresses); i++)
        tm_store32(at(RECORD + symbol("TM_WATER_TEXTURE") + 4 * i), addresses[i]);
    for (uint32_t i = 0; i < RINGS; i++) {
        tm_store16(at(FIRST_WAVE + 2 * i), (uint32_t)(below(3000) - 1500));
        tm_store16(at(SECOND_WAVE + 2 * i), (uint32_t)(below(1000) - 500));
    }
    CALL("TmWaterMake", [CPU_A1] = RECORD);
    assert_int_equal(at(MEMORY + symbol("TM_WATER_TABLES"))[(6 * WIDTH + 24) * ROWS + 2],
                     UNTOUCHED);
    unsigned cycles = 0;
    for (int spread = 0; spread < 3 * RINGS; spread += RINGS / 2 - 1) {
        const int phase = below(65536);
        cycles = CALL("TmWaterDraw", spread, phase, [CPU_A0] = CHUNKY, RECORD);
        for (int y = 0; y < ROWS; y++)
            check_water_row(y, spread, phase);
        check_size(WIDTH * ROWS);
    }
    printf("water of %dx%d: %u cycles\n", WIDTH, ROWS, cycles);
}

#define ON_A_NEW_MACHINE(test) cmocka_unit_test_setup_teardown(test, open_machine, close_machine)

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_A_NEW_MACHINE(the_plasma_is_the_sum_of_its_waves_wherever_its_centre_is),
        ON_A_NEW_MACHINE(the_rotozoomer_follows_its_steps_and_bends_round_the_texture),
        ON_A_NEW_MACHINE(the_water_is_displaced_by_rings_in_perspective_and_by_the_swell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
