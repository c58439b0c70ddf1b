#include "base/random.h"
#include "exe/hunk_file.h"
#include "exe/program_build.h"
#include "support/programs.h"
#include "support/test.h"

// Spelt out here, so that the reader is checked against the format and not against the writer.
enum { CODE = 0x3e9, DATA, BSS, RELOC32, SYMBOL = 0x3f0, DEBUG, END };
#define HEADER(count) 0x3f3, 0, count, 0, (count)-1
#define MARK 0xdeadbeef
#define LONGS(...) (const uint32_t[]){__VA_ARGS__}, TM_COUNT(((const uint32_t[]){__VA_ARGS__}))

static tm_error error;

static bool read_longs(const uint32_t *longs, size_t count, tm_program *program)
{
    tm_buffer file = {0};
    for (size_t i = 0; i < count; i++)
        tm_put32(&file, longs[i]);
    const bool ok = tm_hunk_file_read(tm_buffer_bytes(&file), program, &error);
    tm_buffer_free(&file);
    return ok;
}

static tm_program accepted(const uint32_t *longs, size_t count)
{
    tm_program program;
    assert_ok(read_longs(longs, count, &program), &error);
    return program;
}

static void refused(const char *words, const uint32_t *longs, size_t count)
{
    tm_program program;
    assert_refused(read_longs(longs, count, &program), &error, words);
}

static tm_hunk_kind kind_of(const uint32_t *longs, size_t count)
{
    tm_program program = accepted(longs, count);
    const tm_hunk_kind kind = program.hunks[0].kind;
    tm_program_free(&program);
    return kind;
}

TEST(the_header_decides_memory_and_size)
{
    tm_program program =
        accepted(LONGS(HEADER(5), 9, 0x40000002, 0x80000000, 0xc0000003, 0x10002, 0xc0000001, 1,
                       CODE | 0x40000000, 1, 7, END, DATA, 0, CODE, 0, BSS, 1, END, BSS, 1));
    const tm_memory_kind memories[] = {TM_MEMORY_ANY, TM_MEMORY_CHIP, TM_MEMORY_FAST,
                                       TM_MEMORY_CHIP, TM_MEMORY_ANY};
    const uint32_t sizes[] = {36, 8, 0, 12, 4};
    assert_int_equal(program.count, 5);
    for (size_t i = 0; i < 5; i++) {
        assert_int_equal(program.hunks[i].memory, memories[i]);
        assert_int_equal(program.hunks[i].size, sizes[i]);
    }
    assert_int_equal(program.hunks[0].contents.size, 4);
    tm_program_free(&program);
}

TEST(every_form_of_relocation_is_gathered_and_sorted)
{
    tm_program program = accepted(LONGS(HEADER(2), 8, 1, CODE, 1, 0,        //
                                        RELOC32, 1, 1, 24, 1, 0, 4, 0,      //
                                        0x3fc, 0x00020001, 0x00100000, 0,   // padded
                                        0x3f7, 0x00010000, 0x000a0000, END, // not padded
                                        BSS, 1, END));
    const tm_relocation expected[] = {{0, 1}, {4, 0}, {10, 0}, {16, 1}, {24, 1}};
    assert_int_equal(program.hunks[0].relocation_count, 5);
    assert_memory_equal(program.hunks[0].relocations, expected, sizeof expected);
    assert_int_equal(program.hunks[0].contents.size, 28);
    tm_program_free(&program);
}

TEST(names_debugging_data_and_padding_are_skipped_but_labels_kept)
{
    tm_program program =
        accepted(LONGS(HEADER(1), 1, DEBUG, 1, END, 0x3e8, 1, CODE, CODE, 1, 0, 0x20000500, 1, END,
                       SYMBOL, 1, 0x6c6f6f70, 2, 1, 0x78000000, 4, 0, END, 0x1a1a1a1a));
    assert_int_equal(program.hunks[0].label_count, 2);
    assert_string_equal(program.hunks[0].labels[0].name, "loop");
    assert_string_equal(program.hunks[0].labels[1].name, "x");
    assert_int_equal(program.hunks[0].labels[1].offset, 4);
    tm_program_free(&program);
}

TEST(only_marks_followed_by_zeros_are_uncleared)
{
    assert_int_equal(kind_of(LONGS(HEADER(1), 2, DATA, 2, MARK, 0)), TM_HUNK_UNCLEARED);
    assert_int_equal(kind_of(LONGS(HEADER(1), 99, DATA, 1, MARK)), TM_HUNK_UNCLEARED);
    assert_int_equal(kind_of(LONGS(HEADER(1), 4, DATA, 4, MARK, 0, MARK, 0)), TM_HUNK_UNCLEARED);
    assert_int_equal(kind_of(LONGS(HEADER(1), 1, DATA, 1, MARK)), TM_HUNK_DATA);
    assert_int_equal(kind_of(LONGS(HEADER(1), 3, DATA, 3, MARK, 0, MARK)), TM_HUNK_DATA);
    assert_int_equal(kind_of(LONGS(HEADER(1), 3, DATA, 3, MARK, MARK, 0)), TM_HUNK_DATA);
    assert_int_equal(kind_of(LONGS(HEADER(1), 4, DATA, 4, MARK, 0, 1, 0)), TM_HUNK_DATA);
    assert_int_equal(kind_of(LONGS(HEADER(1), 3, DATA, 3, 0, MARK, 0)), TM_HUNK_DATA);
    assert_int_equal(kind_of(LONGS(HEADER(1), 2, DATA, 1, MARK, RELOC32, 1, 0, 4, 0)),
                     TM_HUNK_DATA);
    assert_int_equal(kind_of(LONGS(HEADER(1), 2, CODE, 2, MARK, 0)), TM_HUNK_CODE);
}

TEST(late_marks_give_late_hunks)
{
    const uint32_t zeros = 0xdead1a7e, anything = 0xbeef1a7e;
    tm_program program =
        accepted(LONGS(HEADER(4), 2, 2, 2, 4, DATA, 2, zeros, 0, END, DATA, 2, anything, 0, END,
                       DATA, 2, MARK, 0, END, DATA, 4, zeros, 0, MARK, 0, END));
    const tm_hunk *hunks = program.hunks;
    assert_true(hunks[0].is_late && hunks[0].kind == TM_HUNK_BSS && hunks[0].contents.size == 0);
    assert_true(hunks[1].is_late && hunks[1].kind == TM_HUNK_UNCLEARED);
    assert_false(hunks[2].is_late);
    assert_true(!hunks[3].is_late && hunks[3].kind == TM_HUNK_DATA);
    tm_program_free(&program);
}

TEST(refusals_name_the_place_and_the_cause)
{
    refused("is not an Amiga executable", LONGS(1, 2, 3));
    refused("byte 0: this is an object file", LONGS(0x3e7, 0));
    refused("byte 0: this is a link library", LONGS(0x3fa, 0));
    refused("resident libraries", LONGS(0x3f3, 1, 0x61000000, 0));
    refused("header, before byte 20: it loads only hunks 0 to 0 of 3", LONGS(0x3f3, 0, 3, 0, 0, 1));
    refused("header, before byte 24: the file ends", LONGS(HEADER(0x7fffffff), 1));
    refused("past 128 MB", LONGS(HEADER(1), 0x3fffffff, BSS, 0));
    refused("hunk 0, byte 36: the program is overlaid", LONGS(HEADER(1), 0, CODE, 0, END, 0x3f5));
    refused("hunk 0, byte 32: it has references", LONGS(HEADER(1), 0, CODE, 0, 0x3ef));
    refused("hunk 0, byte 32: relocations of type $3FD", LONGS(HEADER(1), 0, CODE, 0, 0x3fd));
    refused("hunk 0, byte 32: $00000123 is not a type", LONGS(HEADER(1), 0, CODE, 0, 0x123));
    refused("hunk 1, byte 40: the file ends", LONGS(HEADER(2), 0, 0, CODE, 0, END));
    refused("hunk 1, byte 36: the file ends", LONGS(HEADER(2), 0, 2, CODE, 0, DATA, 2, 0));
    refused("hunk 0, byte 24: the block has 8 bytes", LONGS(HEADER(1), 1, CODE, 2, 0, 0));
    refused("more hunks follow", LONGS(HEADER(1), 0, CODE, 0, END, DATA, 0, END));
    refused("before any code", LONGS(HEADER(1), 1, RELOC32, 0));
    refused("refers to hunk 1 of only 1", LONGS(HEADER(1), 1, CODE, 0, RELOC32, 1, 1, 0, 0));
    refused("offset 2 is outside", LONGS(HEADER(1), 1, CODE, 0, RELOC32, 1, 0, 2, 0));
    refused("is outside", LONGS(HEADER(1), 1, CODE, 0, RELOC32, 1, 0, 0xfffffffe, 0));
    refused("odd offset", LONGS(HEADER(1), 2, CODE, 0, RELOC32, 1, 0, 1, 0));
    refused("overlap at offset 2", LONGS(HEADER(1), 2, CODE, 0, RELOC32, 2, 0, 2, 0, 0));
}

static void fill_hunk(tm_hunk *hunk, uint32_t hunk_count, tm_random *random)
{
    hunk->size = 8 + 4 * tm_random_below(random, 30);
    for (uint32_t left = tm_random_below(random, 3); left; left--) {
        const tm_bytes name = {(const uint8_t *)"some_label", tm_random_below(random, 10)};
        assert_ok(tm_hunk_add_label(hunk, name, tm_random_below(random, 8), &error), &error);
    }
    if (hunk->kind > TM_HUNK_DATA)
        return;
    for (uint32_t left = tm_random_below(random, hunk->size + 1); left; left--)
        tm_put8(&hunk->contents, tm_random_next(random));
    for (uint32_t at = 2 * tm_random_below(random, 40); at + 4 <= hunk->size;
         at += 4 + 2 * tm_random_below(random, 5)) {
        const tm_relocation relocation = {at, tm_random_below(random, hunk_count)};
        assert_ok(tm_hunk_add_relocation(hunk, relocation, &error), &error);
    }
}

static tm_program random_program(tm_random *random)
{
    tm_program program = {0};
    const uint32_t count = 1 + tm_random_below(random, 6);
    for (uint32_t i = 0; i < count; i++) {
        const tm_hunk_kind kind = tm_random_below(random, 4);
        assert_ok(tm_program_add_hunk(&program, kind, tm_random_below(random, 3), &error), &error);
        fill_hunk(&program.hunks[i], count, random);
    }
    return program;
}

static void assert_same_hunk(const tm_hunk *copy, tm_hunk *original)
{
    assert_true(copy->kind == original->kind && copy->memory == original->memory);
    assert_int_equal(copy->size, original->size);
    if (original->kind <= TM_HUNK_DATA) // Kickstart 1.3 does not clear a tail
        tm_buffer_grow(&original->contents, original->size - original->contents.size);
    assert_bytes_equal(tm_buffer_bytes(&copy->contents), tm_buffer_bytes(&original->contents));
    assert_int_equal(copy->relocation_count, original->relocation_count);
    assert_memory_equal(copy->relocations, original->relocations,
                        copy->relocation_count * sizeof(tm_relocation));
    assert_int_equal(copy->label_count, original->label_count);
    for (size_t i = 0; i < copy->label_count; i++) {
        assert_string_equal(copy->labels[i].name, original->labels[i].name);
        assert_int_equal(copy->labels[i].offset, original->labels[i].offset);
    }
}

// Frees the program and returns its file.
static tm_buffer round_trip(tm_program program)
{
    tm_buffer file = {0};
    tm_program copy;
    assert_ok(tm_hunk_file_write(&program, &file, &error), &error);
    assert_ok(tm_hunk_file_read(tm_buffer_bytes(&file), &copy, &error), &error);
    assert_int_equal(copy.count, program.count);
    for (size_t i = 0; i < program.count; i++)
        assert_same_hunk(&copy.hunks[i], &program.hunks[i]);
    tm_program_free(&copy);
    tm_program_free(&program);
    return file;
}

TEST(random_programs_survive_a_round_trip_and_damage)
{
    tm_random random = {1};
    for (int round = 0; round < 300; round++) {
        tm_buffer file = round_trip(random_program(&random));
        assert_survives_damage(tm_hunk_file_read, tm_buffer_bytes(&file), 100);
        tm_buffer_free(&file);
    }
}

TEST(a_long_list_of_relocations_is_written_in_groups)
{
    enum { COUNT = 70000, RELOCATIONS_AT = 32 + COUNT * 4 };
    tm_program program = accepted(LONGS(HEADER(1), COUNT, CODE, 0));
    for (uint32_t i = 0; i < COUNT; i++)
        assert_ok(tm_hunk_add_relocation(program.hunks, (tm_relocation){i * 4, 0}, &error), &error);
    tm_buffer file = round_trip(program);
    assert_int_equal(tm_load32(file.data + RELOCATIONS_AT), RELOC32);
    assert_int_equal(tm_load32(file.data + RELOCATIONS_AT + 4), 0xffff);
    tm_buffer_free(&file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_header_decides_memory_and_size),
        cmocka_unit_test(every_form_of_relocation_is_gathered_and_sorted),
        cmocka_unit_test(names_debugging_data_and_padding_are_skipped_but_labels_kept),
        cmocka_unit_test(only_marks_followed_by_zeros_are_uncleared),
        cmocka_unit_test(late_marks_give_late_hunks),
        cmocka_unit_test(refusals_name_the_place_and_the_cause),
        cmocka_unit_test(random_programs_survive_a_round_trip_and_damage),
        cmocka_unit_test(a_long_list_of_relocations_is_written_in_groups),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
