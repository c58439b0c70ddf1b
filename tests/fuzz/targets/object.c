#include "exe/object.h"
#include "exe/elf_tables.h"
#include "fuzz/fuzz.h"

void fuzz(tm_bytes file, tm_error *error)
{
    tm_object object;
    tm_buffer elf = {0};
    tm_elf_tables tables = {0};
    if (tm_object_read_hunks(file, &object, error) && tm_object_write_elf(&object, &elf, error))
        tm_elf_tables_read(tm_buffer_bytes(&elf), &tables, error);
    tm_elf_tables_free(&tables);
    tm_buffer_free(&elf);
    tm_object_free(&object);
}
