// The 6502's music player writes what the tables say, in every frame and on both standards.
#include "base/text.h"
#include "cartridge/rehearsal.h"
#include "emulator/workspace.h"
#include "support/modules.h"
#include "support/test.h"

#include <stdlib.h>

static tm_buffer module;

static bool give_module(__attribute__((unused)) const char *path, size_t limit, tm_bytes *contents,
                        tm_error *error)
{
    *contents = tm_buffer_bytes(&module);
    return contents->size <= limit || TM_FAIL(error, "too large");
}

static void ignore_progress(__attribute__((unused)) const char *activity,
                            __attribute__((unused)) size_t done,
                            __attribute__((unused)) size_t total)
{
}

static tm_buffer play_on_console(const tm_vcs_layout *show)
{
    static tm_cartridge cartridge;
    tm_error error;
    tm_buffer sources = {0}, played = {0};
    char *runtime = tm_format("%s/share/trackmill/vcs", getenv("TRACKMILL_BUILD"));
    assert_ok(tm_cartridge_build(show, (const char *const[]){runtime, NULL}, &cartridge, &sources,
                                 &error) &&
                  tm_cartridge_rehearse(&cartridge, ignore_progress, &played, &error),
              &error);
    free(runtime);
    tm_buffer_free(&sources);
    return played;
}

static void check_tune(const char *score, tm_vcs_tv tv)
{
    static tm_vcs_layout show;
    tm_error error;
    tm_workspace folder;
    tm_buffer part = {0}, wanted = {0};
    module = test_mod(score);
    tm_put_text(&part, ".include \"vcs.inc\"\nVCS_PART Idle, Idle, Idle\nIdle: rts\n");
    const tm_bytes layout = test_text(
        "{\"parts\": [{\"id\": \"a\", \"file\": \"a.s\", \"duration\": 300}, {\"id\": \"b\", "
        "\"file\": \"a.s\", \"duration\": 1500}], \"music\": [{\"id\": \"c\", \"file\": \"c\"}]}");
    assert_ok(tm_workspace_open(&folder, &error) &&
                  tm_workspace_add_file(&folder, "a.s", &part, &error) &&
                  tm_vcs_layout_read(layout, tm_workspace_path(&folder, "layout.json").text, tv,
                                     give_module, &show, &error),
              &error);
    tm_buffer played = play_on_console(&show);
    tm_vcs_tables_play(&show.tune.tables, &wanted);

    const size_t size = sizeof(tm_vcs_chord), end = wanted.size / size;
    const size_t loop = show.tune.tick_moments[show.tune.song.loop_tick];
    assert_int_equal(end, show.tune.tick_moments[show.tune.song.tick_count]);
    assert_int_equal(played.size / size, 1800);
    size_t moment = 0;
    for (size_t frame = 0; frame < played.size / size; frame++) {
        moment += frame == tm_vcs_moment_frame(tv, moment + 1);
        const size_t in_pass = moment < end ? moment : loop + (moment - loop) % (end - loop);
        assert_memory_equal(played.data + frame * size, wanted.data + in_pass * size, size);
    }
    assert_true(moment > end);
    tm_buffer_free(&played);
    tm_buffer_free(&wanted);
    tm_buffer_free(&module);
    tm_vcs_layout_free(&show);
    tm_workspace_close(&folder);
}

TEST(breaks_tempos_and_loops_play_as_in_the_tables)
{
    static const char *const scores[] = {
        "0 428 1 A02, 3:2 214 2 000, 9 285 1 047, 21 0 0 D05, 69 320 1 108, 90:2 428 4 000, 95 0 0 "
        "B01",
        "0 428 1 F9B, 1:1 214 2 F03, 7 339 1 F01, 8 0 0 FFF, 40 214 1 A01, 50 0 0 F05",
        "0 428 1 F1F, 1:3 214 1 EEA, 2 285 1 A01, 4 0 0 F00",
    };
    for (size_t i = 0; i < 2 * TM_COUNT(scores); i++)
        check_tune(scores[i / 2], (tm_vcs_tv)(i % 2));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(breaks_tempos_and_loops_play_as_in_the_tables),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
