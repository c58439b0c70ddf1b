// Feeds the ELF reader damaged copies of a file, or what becomes of those of an Amiga object.
#include "exe/elf_file.h"
#include "exe/object.h"
#include "support/programs.h"
#include "support/test.h"

static bool read_converted(tm_bytes file, tm_program *program, tm_error *error)
{
    tm_object object;
    tm_buffer elf = {0};
    *program = (tm_program){0};
    const bool ok = tm_object_read_hunks(file, &object, error) &&
                    tm_object_write_elf(&object, &elf, error) &&
                    tm_elf_file_read(tm_buffer_bytes(&elf), program, error);
    tm_object_free(&object);
    tm_buffer_free(&elf);
    return ok;
}

TEST(damaged_elf_files_are_refused_or_safe)
{
    tm_buffer file = test_read_file("%s", (const char *)*state);
    const bool is_elf = tm_bytes_match(tm_buffer_bytes(&file), 0, "\177ELF");
    assert_survives_damage(is_elf ? tm_elf_file_read : read_converted, tm_buffer_bytes(&file),
                           test_is_full() ? 200000 : 10000);
    tm_buffer_free(&file);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(damaged_elf_files_are_refused_or_safe, argv[argc - 1]),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
