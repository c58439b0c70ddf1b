// Modules for the Falcon's mixer: how they are read, and that their scores sound as they should.
#include "formats/dsp_score.h"
#include "music/mixer_score.h"
#include "support/mixer_model.h"
#include "support/modules.h"
#include "support/test.h"

#include <math.h>
#include <string.h>

enum { ROW = 6, ORDER = 952, SECOND_SAMPLE_SIZE = 72 };

// Frees the file.
static tm_music replayed(tm_buffer file)
{
    tm_music music;
    tm_error error;
    assert_ok(
        tm_music_replay_for_mixer(tm_buffer_bytes(&file), (tm_replay_options){0}, &music, &error),
        &error);
    tm_buffer_free(&file);
    return music;
}

static tm_buffer retagged(tm_buffer file, const char *tag)
{
    memcpy(file.data + TEST_MOD_TAG, tag, 4);
    return file;
}

static tm_buffer score_of(const tm_music *music)
{
    tm_buffer score = {0};
    tm_error error;
    assert_ok(tm_mixer_score_write(&music->mod, &music->song, &score, &error), &error);
    return score;
}

// Compares the ends of the two, and frees the first.
static void expect_ending(tm_buffer heard, size_t bytes, tm_buffer wanted)
{
    assert_true(bytes <= heard.size && bytes <= wanted.size);
    const float *a = (float *)(heard.data + heard.size - bytes),
                *b = (float *)(wanted.data + wanted.size - bytes);
    float worst = 0;
    for (size_t i = 0; i < bytes / sizeof(float); i++)
        worst = fmaxf(worst, fabsf(a[i] - b[i]));
    assert_true(worst < 0.5F);
    tm_buffer_free(&heard);
}

// From the start, from a key, and round the loop. Frees the music, and returns the pages of one
// pass.
static size_t expect_right_sound(tm_music music)
{
    const size_t ticks = music.song.tick_count, key = ticks / 2 / SCORE_KEY_TICKS * SCORE_KEY_TICKS;
    tm_buffer score = score_of(&music), wanted = mixer_expected(&music);
    const mixer_result whole = mixer_play(tm_buffer_bytes(&score), 0, ticks);
    assert_int_equal(whole.sound.size, wanted.size);
    expect_ending(whole.sound, wanted.size, wanted);
    const tm_buffer rest = mixer_play(tm_buffer_bytes(&score), key, ticks - key).sound;
    expect_ending(rest, rest.size, wanted);
    const size_t both = 2 * ticks - music.song.loop_tick - key;
    const tm_buffer twice = mixer_play(tm_buffer_bytes(&score), key, both).sound;
    expect_ending(twice, twice.size - rest.size, wanted);
    tm_buffer_free(&score);
    tm_buffer_free(&wanted);
    tm_music_free(&music);
    return whole.pages;
}

TEST(random_songs_sound_as_if_mixed_directly)
{
    static const char *const tags[] = {"M.K.", "6CHN", "8CHN"};
    tm_random random = {21};
    for (size_t i = 0; i < (test_is_full() ? 150U : 9U); i++) {
        tm_music music = replayed(test_random_tagged_mod(tags[i % TM_COUNT(tags)], &random));
        if (!test_is_full() && music.song.tick_count > 150) {
            music.song.tick_count = 150;
            music.song.loop_tick %= 150;
        }
        expect_right_sound(music);
    }
}

// Sample 2 becomes noise of that size, and the later ones take what is left.
static tm_buffer with_long_sample(tm_buffer file, size_t bytes)
{
    tm_random random = {5};
    tm_store16(file.data + SECOND_SAMPLE_SIZE, (uint32_t)bytes / 2);
    for (size_t i = 0; i < bytes; i++)
        tm_put8(&file, tm_random_next(&random) & 0xff);
    return file;
}

TEST(the_pages_that_stay_are_those_needed_soonest)
{
    enum { PAGES = 200 };
    const tm_buffer file =
        test_tagged_mod("4CHN", "0 28 2 000, 6 28 2 000, 12 28 2 000, 17 0 0 F00");
    const size_t sent =
        expect_right_sound(replayed(with_long_sample(file, (size_t)PAGES * SCORE_PAGE_BYTES)));
    // Dropping the oldest page would send all of them three times.
    assert_in_range(sent, PAGES + 2 * (PAGES - SCORE_SLOTS),
                    PAGES + 2 * (PAGES - SCORE_SLOTS) + 16);
}

TEST(a_song_that_outruns_the_dsp_is_refused)
{
    tm_music music = replayed(with_long_sample(
        test_tagged_mod("8CHN",
                        "3 28 2 000, 3:1 28 2 920, 3:2 28 2 940, 3:3 28 2 960, 3:4 28 2 980,"
                        "3:5 28 2 9A0, 3:6 28 2 9C0, 3:7 28 2 9E0"),
        130000));
    tm_buffer score = {0};
    tm_error error;
    assert_refused(tm_mixer_score_write(&music.mod, &music.song, &score, &error), &error,
                   "would fall behind");
    tm_buffer_free(&score);
    tm_music_free(&music);
}

static void expect_last_channel(tm_buffer file, size_t channels)
{
    tm_music music = replayed(file);
    assert_int_equal(music.mod.voice_count, channels);
    assert_int_equal(music.song.tick_count, 2 * TM_MOD_ROWS * ROW);
    const tm_voice *voice = &music.song.ticks[(size_t)65 * ROW].voices[channels - 1];
    assert_true(voice->trigger && voice->period == 428 && voice->volume == 48);
    assert_int_equal((int8_t)music.mod.samples[1].data.data[8], 127);
    tm_music_free(&music);
}

TEST(each_tag_gives_its_channels)
{
    static const char *const six[] = {"6CHN", "CD61", "FA06"};
    static const char *const eight[] = {"8CHN", "08CH", "CD81", "OKTA", "OCTA", "FA08", "M.K."};
    for (size_t i = 0; i < TM_COUNT(six); i++)
        expect_last_channel(retagged(test_tagged_mod("6CHN", "65:5 428 2 000"), six[i]), 6);
    for (size_t i = 0; i < TM_COUNT(eight); i++)
        expect_last_channel(retagged(test_tagged_mod("8CHN", "65:7 428 2 000"), eight[i]), 8);

    tm_buffer paired = retagged(test_mod("193:3 428 2 000"), "FLT8");
    memcpy(paired.data + ORDER - 2, (uint8_t[]){2, 0, 0, 2, 0, 0}, 6);
    expect_last_channel(paired, 8);
}

static tm_voice voice_at(const char *tag, const char *score, size_t tick)
{
    tm_music music = replayed(test_tagged_mod(tag, score));
    const tm_voice voice = music.song.ticks[tick].voices[0];
    tm_music_free(&music);
    return voice;
}

TEST(a_module_from_a_pc_is_played_as_there)
{
    assert_int_equal(voice_at("8CHN", "0 1712 1 000", 0).period, 1712);
    assert_int_equal(voice_at("M.K.", "0 57 1 000", 0).period, 56);
    assert_int_equal(voice_at("8CHN", "0 113 1 0C0", 1).period, 56);
    assert_int_equal(voice_at("8CHN", "0 113 1 110", 1).period, 97);
    assert_int_equal(voice_at("M.K.", "0 113 1 110", 1).period, 113);
    assert_int_equal(voice_at("8CHN", "0 428 2 902, 1 428 0 000", ROW).offset, 0);
    assert_int_equal(voice_at("M.K.", "0 428 2 902, 1 428 0 000", ROW).offset, 1024);
    assert_int_equal(voice_at("8CHN", "0 428 1 000, 1 0 2 000", ROW).sample, 1);
    assert_int_equal(voice_at("8CHN", "0 428 1 42F, 1 0 0 400", ROW).period, 428 + 24);
    assert_int_equal(voice_at("M.K.", "0 428 1 42F, 1 0 0 400", ROW).period, 428);
    assert_int_equal(voice_at("8CHN", "0 428 4 000", 0).size, 32);
    const tm_voice tuned = voice_at("8CHN", "0 214 3 000", 0);
    assert_int_equal(4 * tuned.period + tuned.quarters, 832);
}

TEST(low_marks_do_not_pan)
{
    assert_int_equal(voice_at("8CHN", "0 428 1 82F", 0).pan, 0);
    assert_int_equal(voice_at("M.K.", "0 428 1 8FF", 0).pan, 0);
    assert_int_equal(voice_at("8CHN", "0 428 1 880", 0).pan, 255);
    assert_int_equal(voice_at("8CHN", "0 428 1 880, 1 0 0 8FF", 0).pan, 128);
    assert_int_equal(voice_at("8CHN", "0 428 1 8A4, 1 0 0 880", 0).pan, 127);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_songs_sound_as_if_mixed_directly),
        cmocka_unit_test(the_pages_that_stay_are_those_needed_soonest),
        cmocka_unit_test(a_song_that_outruns_the_dsp_is_refused),
        cmocka_unit_test(each_tag_gives_its_channels),
        cmocka_unit_test(a_module_from_a_pc_is_played_as_there),
        cmocka_unit_test(low_marks_do_not_pan),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
