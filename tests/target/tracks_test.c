#include "formats/tracks.h"
#include "motion/row_times.h"
#include "motion/tracks.h"
#include "support/cpu.h"
#include "support/modules.h"

#include <math.h>
#include <stdio.h>

enum { TABLE = 0x2000, VALUES = 0x1000, TRACKS = 4, MOST_KEYS = 40, LAST_ROW = MOST_KEYS << 7 };

static cpu *open_player(void)
{
    cpu *machine = cpu_open();
    cpu_load(machine, "tracks", 0);
    for (cpu_register r = CPU_D1; r <= CPU_D7; r++)
        cpu_set(machine, r, 0xbad0bad0);
    cpu_set(machine, CPU_A1, TABLE);
    cpu_set(machine, CPU_A3, VALUES);
    return machine;
}

// Checks that the registers from `kept` on stay as they are.
static uint64_t run(cpu *machine, uint32_t routine, int32_t frame, cpu_register kept)
{
    cpu_set(machine, CPU_D0, (uint32_t)frame);
    uint32_t before[CPU_A7];
    for (cpu_register r = kept; r < CPU_A7; r++)
        before[r] = cpu_get(machine, r);
    const uint64_t cycles = cpu_call(machine, routine, 10000);
    for (cpu_register r = kept; r < CPU_A7; r++)
        assert_int_equal(cpu_get(machine, r), before[r]);
    return cycles;
}

// Straight from the definition: the frame's row, then its keys, then the way between them.
static double exact_value(const tm_track *track, const double *starts, double frame)
{
    uint32_t row = 0;
    while (row < LAST_ROW && starts[row + 1] <= frame + 1e-9)
        row++;
    if (track->count == 0)
        return 0;
    const tm_track_key *key = track->keys, *last = key + track->count - 1;
    while (key < last && key[1].row <= row)
        key++;
    if (key == last || row < key->row)
        return key->value;
    const double t = (row - key->row + (frame - starts[row]) / (starts[row + 1] - starts[row])) /
                     (key[1].row - key->row);
    const double shares[] = {0, t, 1 - (1 - t) * (1 - t) * (1 + 2 * t), t * t};
    return key->value + (key[1].value - key->value) * shares[key->interpolation];
}

static tm_track random_track(tm_random *random, tm_track_key *keys)
{
    const tm_track track = {"t", keys, tm_random_below(random, MOST_KEYS + 1), 1};
    const uint32_t reach = (2U << tm_random_below(random, 15)) - 1;
    const uint32_t gap = 1U << tm_random_below(random, 8);
    for (uint32_t i = 0, row = tm_random_below(random, 3); i < track.count; i++) {
        keys[i] =
            (tm_track_key){.row = row, .interpolation = tm_random_below(random, TM_KEY_SPLINE)};
        keys[i].value = tm_random_below(random, 32 * reach) / 16.0 - reach;
        row += 1 + tm_random_below(random, gap);
    }
    return track;
}

static void random_times(tm_random *random, double *starts)
{
    if (tm_random_below(random, 3)) {
        tm_rows_at_rate((1 + tm_random_below(random, 120)) / 10.0, LAST_ROW, starts);
        return;
    }
    tm_music music =
        test_convert(test_mod("0 428 1 F05, 1 0 0 F07, 2 0 0 F04, 9 0 0 F91, 20 0 0 EE1"));
    tm_rows_of_tune(&music, &tm_machines[TM_MACHINE_DEFAULT], LAST_ROW, starts);
    tm_music_free(&music);
}

TEST(the_68000_equals_the_host_and_rounds_the_exact_value)
{
    static double starts[LAST_ROW + 1];
    const uint32_t all = cpu_symbol("tracks", "TmTracks"), one = cpu_symbol("tracks", "TmTrack");
    cpu *machine = open_player();
    tm_random random = {1};
    double worst = 0;
    for (unsigned turn = 0; turn < 60; turn++) {
        tm_track_key keys[TRACKS][MOST_KEYS];
        tm_track tracks[TRACKS];
        for (size_t i = 0; i < TRACKS; i++)
            tracks[i] = random_track(&random, keys[i]);
        random_times(&random, starts);
        const tm_rocket rocket = {tracks, TRACKS, 0};
        tm_buffer table = {0};
        tm_error error;
        assert_ok(tm_tracks_write(&table, &rocket, starts, &error), &error);
        cpu_write(machine, TABLE, tm_buffer_bytes(&table));

        const uint32_t frames = tm_tracks_frames(&rocket, starts);
        const int32_t edges[] = {INT32_MIN, -1, (int32_t)frames - 1, 65535, 65536, INT32_MAX};
        for (int32_t i = -(int32_t)TM_COUNT(edges); i < 150; i++) {
            const int32_t asked = i < 0    ? edges[-i - 1]
                                  : i < 50 ? i
                                           : (int32_t)tm_random_below(&random, frames + 2);
            const uint32_t frame = (uint32_t)TM_MAX(asked, 0);
            run(machine, all, asked, CPU_D0);
            for (uint32_t track = 0; track < TRACKS; track++) {
                const int16_t value = tm_track_at(table.data, track, frame);
                assert_int_equal((int16_t)tm_load16(cpu_memory(machine, VALUES + 2 * track)),
                                 value);
                cpu_set(machine, CPU_D1, 0xbad00000 | 2 * track);
                run(machine, one, asked, CPU_D1);
                assert_int_equal((int16_t)cpu_get(machine, CPU_D0), value);
                worst = fmax(worst, fabs(value - exact_value(&tracks[track], starts, frame)));
            }
        }
        tm_buffer_free(&table);
    }
    printf("at most %.3f from the exact value\n", worst);
    assert_true(worst < 0.52);
    cpu_close(machine);
}

TEST(sixteen_tracks_keep_to_their_cycles)
{
    enum { COUNT = 16, KEYS = 32, ROWS = 4 };
    static const uint64_t budgets[] = {520, 780, 1120, 950};
    double starts[KEYS * ROWS];
    tm_rows_at_rate(6, KEYS * ROWS - 1, starts);
    cpu *machine = open_player();
    for (tm_interpolation kind = 0; kind < TM_KEY_SPLINE; kind++) {
        tm_track_key keys[KEYS];
        tm_track tracks[COUNT];
        for (uint32_t i = 0; i < KEYS; i++)
            keys[i] = (tm_track_key){i * ROWS, kind, i % 2 * 300};
        for (size_t i = 0; i < COUNT; i++)
            tracks[i] = (tm_track){"t", keys, KEYS, 1};
        tm_buffer table = {0};
        tm_error error;
        assert_ok(tm_tracks_write(&table, &(tm_rocket){tracks, COUNT, 0}, starts, &error), &error);
        cpu_write(machine, TABLE, tm_buffer_bytes(&table));
        uint64_t cycles = 0;
        for (int32_t frame = 0; frame < KEYS * ROWS * 6; frame += 7) {
            const uint64_t taken = run(machine, cpu_symbol("tracks", "TmTracks"), frame, CPU_D0);
            cycles = TM_MAX(cycles, taken / COUNT);
        }
        printf("%s: at most %u cycles a track\n", tm_interpolation_names[kind], (unsigned)cycles);
        assert_in_range(cycles, 1, budgets[kind]);
        tm_buffer_free(&table);
    }
    cpu_close(machine);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_68000_equals_the_host_and_rounds_the_exact_value),
        cmocka_unit_test(sixteen_tracks_keep_to_their_cycles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
