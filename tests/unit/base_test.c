#include "support/test.h"

#include "base/emit.h"
#include "base/iff.h"
#include "base/json.h"
#include "base/same_math.h"
#include "base/sort.h"
#include "base/text.h"

#include <stdlib.h>

TEST(numbers_are_read_as_people_type_them)
{
    static const struct {
        const char *text;
        int64_t value;
    } good[] = {{"010", 10},      {"-3", -3},     {"$fF", 255},      {"0x10", 16},  {"#123", 0x123},
                {"200k", 204800}, {"2 KB", 2048}, {"1.5M", 1572864}, {"1KiB", 1024}};
    static const char *const bad[] = {"", "k", "1.5", "12x", "$", "1,000", "99999999999999999999"};
    int64_t value;
    for (size_t i = 0; i < TM_COUNT(good); i++) {
        assert_true(tm_parse_number(good[i].text, &value));
        assert_int_equal(value, good[i].value);
    }
    for (size_t i = 0; i < TM_COUNT(bad); i++)
        assert_false(tm_parse_number(bad[i], &value));
}

TEST(a_slip_finds_its_word_and_nonsense_finds_none)
{
    static const char *const words[] = {"colors", "output", "file", NULL};
    assert_string_equal(tm_nearest_word("colours", words), "colors");
    assert_string_equal(tm_nearest_word("Flie", words), "file");
    assert_null(tm_nearest_word("banana", words));
}

TEST(reading_past_the_end_gives_zero_and_is_remembered)
{
    tm_reader reader = {.bytes = test_text("abc")};
    assert_int_equal(tm_read16(&reader), 0x6162);
    assert_false(reader.overrun);
    assert_int_equal(tm_read16(&reader), 0);
    assert_true(reader.overrun);
}

TEST(an_odd_chunk_is_padded_inside_its_form)
{
    tm_buffer file = {0};
    const size_t form = tm_iff_begin(&file, "FORM");
    const size_t name = tm_iff_begin(&file, "NAME");
    tm_put8(&file, 'x');
    tm_iff_end(&file, name);
    tm_iff_end(&file, form);
    assert_bytes_equal(tm_buffer_bytes(&file),
                       (tm_bytes){(const uint8_t *)"FORM\0\0\0\12NAME\0\0\0\1x", 18});
    tm_buffer_free(&file);
}

TEST(users_text_stays_text)
{
    tm_buffer out = {0};
    tm_emit_symbol(&out, TM_ASSEMBLY, "3d;\n rts", "width", 320);
    tm_emit_html(&out, "<b>&");
    const char *const source = "my $art #1.png";
    tm_emit_dependencies(&out, "a b", &source, 1);
    assert_string_equal((const char *)out.data,
                        "_3D_RTS_WIDTH\tequ\t320\n&#60;b&#62;&#38;"
                        "a\\ b: \\\n  my\\ $$art\\ \\#1.png\nmy\\ $$art\\ \\#1.png:\n");
    tm_buffer_free(&out);
}

static void assert_json_refused(const char *text, const char *words)
{
    static const char *const keys[] = {"size", "list", NULL};
    cJSON *root = NULL;
    tm_error error;
    uint32_t size;
    const bool ok = tm_json_parse(test_text(text), &root, &error) &&
                    tm_json_check_keys(root, keys, &error) &&
                    tm_json_whole(root, "size", 0, 9, &size, &error);
    cJSON_Delete(root);
    assert_refused(ok, &error, words);
}

TEST(json_mistakes_name_their_line)
{
    assert_json_refused("\xef\xbb\xbf{\"list\": [{\"a\": \"]\\\"\"}, [],\r\n-1e3],\n\"szie\": 1}",
                        "line 3: \"szie\": unknown key; did you mean \"size\"?");
    assert_json_refused("{\"size\": 1,\n\"size\": 2}",
                        "line 2: \"size\": is already given on line 1");
    assert_json_refused("{\n\"size\": 1.5}",
                        "line 2: \"size\": must be a whole number from 0 to 9");
    assert_json_refused("{\"size\": true}", "must be a whole number");
    assert_json_refused("{\"list\": [\"//,]\", /* \"\n */ 1, ], // note\n\"size\": 10,\n}",
                        "line 3: \"size\": must be a whole number");
    assert_json_refused("{\n# note\n\"size\": 1}", "line 2: is not valid JSON; a comment begins");
    assert_json_refused("{\"list\": \"art\\logo\"}", "write / between folders");
    assert_json_refused("{\"size\": 1\n", "ends too early");
    assert_json_refused("", "is empty");
}

TEST(only_a_path_minds_a_lone_backslash)
{
    cJSON *root;
    tm_error error;
    const char *text = NULL;
    char *path = NULL;
    assert_ok(tm_json_parse(test_text("{\"file\": \"art\\title\", \"logo\": \"art\\\\logo\"}"),
                            &root, &error),
              &error);
    assert_ok(tm_json_text(root, "file", &text, &error), &error);
    assert_string_equal(text, "art\title");
    assert_refused(tm_json_path(root, "file", "demo/a.json", &path, &error), &error,
                   "line 1: \"file\": has a lone backslash");
    assert_ok(tm_json_path(root, "absent", "demo/a.json", &path, &error), &error);
    assert_null(path);
    assert_ok(tm_json_path(root, "logo", "demo/a.json", &path, &error), &error);
    assert_string_equal(path, "demo/art/logo");
    free(path);
    cJSON_Delete(root);
}

TEST(text_is_copied_and_compared_in_any_case)
{
    assert_true(tm_caseless_equal("Demo.EXE", "demo.exe"));
    assert_false(tm_caseless_equal("demo.exe", "demo"));
    assert_true(tm_caseless_begins("0X1f", "0x"));
    assert_false(tm_caseless_begins("0", "0x"));
    const char unended[] = {'a', 'b', 'c'};
    char *cut = tm_text_copy_part(unended, sizeof unended), *whole = tm_text_copy_part("ab", 9);
    assert_string_equal(cut, "abc");
    assert_string_equal(whole, "ab");
    free(cut);
    free(whole);
}

typedef struct {
    uint8_t key;
    uint8_t place[2];
} sorted_item;

static int by_key(const void *a, const void *b)
{
    return ((const sorted_item *)a)->key - ((const sorted_item *)b)->key;
}

TEST(sorting_keeps_equal_items_in_their_order)
{
    static sorted_item items[2000];
    uint32_t random = 1;
    for (size_t count = 0; count <= TM_COUNT(items); count += 1 + count / 4) {
        uint8_t keys[TM_COUNT(items)];
        for (size_t i = 0; i < count; i++) {
            random = random * 1664525 + 1013904223;
            items[i].key = keys[i] = (uint8_t)(random >> 28);
            tm_store16(items[i].place, (uint32_t)i);
        }
        tm_stable_sort(items, count, sizeof *items, by_key);
        const sorted_item *next = items;
        for (unsigned key = 0; key < 16; key++)
            for (size_t i = 0; i < count; i++)
                if (keys[i] == key)
                    assert_int_equal(tm_load16(next++->place), i);
    }
}

TEST(a_cube_root_is_the_nearest_float)
{
    for (int step = -20000; step < 20000; step++) {
        const float value = (float)exp(step / 1000.0);
        assert_true(tm_cube_root(value) == (float)cbrt((double)value));
        assert_true(tm_cube_root(-value) == -tm_cube_root(value));
    }
    assert_true(tm_cube_root(0) == 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_are_read_as_people_type_them),
        cmocka_unit_test(a_slip_finds_its_word_and_nonsense_finds_none),
        cmocka_unit_test(reading_past_the_end_gives_zero_and_is_remembered),
        cmocka_unit_test(an_odd_chunk_is_padded_inside_its_form),
        cmocka_unit_test(users_text_stays_text),
        cmocka_unit_test(json_mistakes_name_their_line),
        cmocka_unit_test(only_a_path_minds_a_lone_backslash),
        cmocka_unit_test(text_is_copied_and_compared_in_any_case),
        cmocka_unit_test(sorting_keeps_equal_items_in_their_order),
        cmocka_unit_test(a_cube_root_is_the_nearest_float),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
