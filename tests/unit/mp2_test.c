#include "base/random.h"
#include "mp2/encode.h"
#include "support/test.h"

#include <string.h>

enum { FRAMES = 4, FRAME_BYTES = 288, SAMPLES = 3 * TM_MP2_FRAME_SAMPLES };

// Mono noise at 64 kbit/s.
static tm_buffer noise_file(void)
{
    static float samples[SAMPLES];
    tm_random random = {1};
    for (size_t i = 0; i < SAMPLES; i++)
        samples[i] = (float)tm_random_below(&random, 1000) / 2000 - 0.25F;
    const tm_sound sound = {.samples = samples, .count = SAMPLES, .rate = TM_MP2_PLAYED_RATE};
    tm_mp2_encoded encoded;
    tm_error error;
    assert_ok(tm_mp2_encode(&(tm_mp2_job){&sound, 1, 64, false, 1}, &encoded, &error), &error);
    assert_int_equal(encoded.file.size, FRAMES * FRAME_BYTES);
    tm_buffer_free(&encoded.played);
    return encoded.file;
}

static void assert_frames(const tm_buffer *file, size_t count)
{
    tm_mp2 mp2;
    tm_error error;
    assert_true(tm_mp2_is(tm_buffer_bytes(file)));
    assert_true(tm_mp2_is_in_tune(tm_buffer_bytes(file)));
    assert_ok(tm_mp2_read(tm_buffer_bytes(file), &mp2, &error), &error);
    assert_int_equal(mp2.count, count);
    tm_mp2_free(&mp2);
}

static void assert_unread(tm_bytes file, const char *words)
{
    tm_mp2 mp2;
    tm_error error;
    assert_refused(tm_mp2_read(file, &mp2, &error), &error, words);
}

TEST(tags_and_padding_are_passed_over)
{
    static const char id3v2[] = "ID3\4\0\0\0\0\0\4\xff\xfd\x48\xc0", id3v1[128] = "TAG\xff\xfd";
    tm_buffer clean = noise_file(), file = {0};
    for (size_t joined = 1; joined <= 2; joined++) {
        tm_put(&file, id3v2, sizeof id3v2);
        tm_put_bytes(&file, tm_buffer_bytes(&clean));
        tm_put(&file, id3v1, sizeof id3v1);
        assert_frames(&file, joined * FRAMES);
    }
    tm_put_text(&file, "APETAGEX and its items");
    assert_frames(&file, 2 * (size_t)FRAMES);
    tm_buffer_free(&clean);
    tm_buffer_free(&file);
}

TEST(every_cut_inside_a_frame_is_refused)
{
    tm_buffer file = noise_file();
    for (size_t size = 4; size < file.size; size++)
        if (size % FRAME_BYTES != 0)
            assert_unread((tm_bytes){file.data, size}, "is cut off after");
    tm_buffer_free(&file);
}

TEST(each_fault_of_a_frame_is_named)
{
    static const struct {
        size_t at;
        uint32_t bytes;
        const char *words;
    } faults[] = {
        {0, 0xfffb48c0, "Layer III (MP3)"},
        {0, 0xffff48c0, "Layer I,"},
        {0, 0xfffd40c0, "44100 Hz"},
        {0, 0xfff548c0, "16000 Hz"},
        {0, 0xfffd08c0, "free format"},
        {0, 0x12345678, "is not MPEG Layer II"},
        {FRAME_BYTES, 0xfffd4800, "changes its layer, rate or channels after 0.02 s"},
        {FRAME_BYTES, 0x12345678, "is damaged after 0.02 s"},
        {FRAME_BYTES, 0xfffc48c0, "is damaged after 0.02 s"},     // a checksum
        {FRAME_BYTES + 4, 0xffffffff, "is damaged after 0.02 s"}, // more samples than fit
    };
    tm_buffer file = noise_file();
    for (size_t i = 0; i < TM_COUNT(faults); i++) {
        uint8_t copy[FRAMES * FRAME_BYTES];
        memcpy(copy, file.data, sizeof copy);
        tm_store32(copy + faults[i].at, faults[i].bytes);
        assert_unread((tm_bytes){copy, sizeof copy}, faults[i].words);
    }
    tm_buffer_free(&file);
}

TEST(a_module_whose_title_looks_like_a_header_is_no_recording)
{
    uint8_t module[2108] = {0};
    assert_false(tm_mp2_is((tm_bytes){module, sizeof module}));
    memcpy(module + 1080, (const uint8_t[]){'M', '.', 'K', '.'}, 4);
    for (size_t at = 0; at < 2; at++) {
        tm_store32(module + at, 0xfffd48c0);
        assert_false(tm_mp2_is((tm_bytes){module, sizeof module}));
        module[0] = 0;
    }
    memcpy(module, (const uint8_t[]){'I', 'D', '3', ' ', 's', 'o', 'n', 'g'}, 8);
    assert_false(tm_mp2_is((tm_bytes){module, sizeof module}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tags_and_padding_are_passed_over),
        cmocka_unit_test(every_cut_inside_a_frame_is_refused),
        cmocka_unit_test(each_fault_of_a_frame_is_named),
        cmocka_unit_test(a_module_whose_title_looks_like_a_header_is_no_recording),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
