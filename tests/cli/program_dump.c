// Lists the hunk file on standard input, a hunk a line. Given a hexadecimal address for each hunk,
// it writes hunk 0 as loaded there instead.
#include "exe/hunk_file.h"
#include "os/file.h"

#include <stdio.h>
#include <stdlib.h>

static void list(const tm_hunk *hunk)
{
    printf("%s%s %s %u", hunk->is_late ? "late " : "",
           (const char *[]){"code", "data", "bss", "uncleared"}[hunk->kind],
           (const char *[]){"any", "chip", "fast"}[hunk->memory], hunk->size);
    for (size_t at = 0; at < hunk->contents.size; at += 2)
        printf(" %04x", tm_load16(hunk->contents.data + at));
    for (size_t i = 0; i < hunk->relocation_count; i++)
        printf(" @%u>%u", hunk->relocations[i].offset, hunk->relocations[i].target);
    for (size_t i = 0; i < hunk->label_count; i++)
        printf(" %s=%u", hunk->labels[i].name, hunk->labels[i].offset);
    putchar('\n');
}

static void load(tm_hunk *hunk, char **addresses)
{
    for (size_t i = 0; i < hunk->relocation_count; i++) {
        uint8_t *field = hunk->contents.data + hunk->relocations[i].offset;
        const unsigned long address = strtoul(addresses[hunk->relocations[i].target], NULL, 16);
        tm_store32(field, tm_load32(field) + (uint32_t)address);
    }
    fwrite(hunk->contents.data, 1, hunk->contents.size, stdout);
}

int main(int argc, char **argv)
{
    tm_buffer file = {0};
    tm_program program;
    tm_error error;
    const bool ok = tm_file_read("-", TM_MEGABYTE, &file, &error) &&
                    tm_hunk_file_read(tm_buffer_bytes(&file), &program, &error);
    tm_buffer_free(&file);
    if (!ok) {
        fprintf(stderr, "program_dump: %s\n", error.message);
        return 1;
    }
    if ((size_t)argc > program.count)
        load(&program.hunks[0], argv + 1);
    else
        for (size_t i = 0; i < program.count; i++)
            list(&program.hunks[i]);
    tm_program_free(&program);
    return 0;
}
