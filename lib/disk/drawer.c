#include "disk/drawer.h"

#include "exe/hunk_file.h"
#include "exe/prg_file.h"
#include "exe/program_build.h"
#include "formats/table.h"

#include <string.h>

static bool append_hunks(tm_program *program, const tm_program *source, bool with_labels,
                         tm_error *error)
{
    const uint32_t first = (uint32_t)program->count;
    for (const tm_hunk *from = source->hunks; from < source->hunks + source->count; from++) {
        if (!tm_program_add_hunk(program, from->kind, from->memory, error))
            return false;
        tm_hunk *to = &program->hunks[program->count - 1];
        to->size = from->size;
        tm_put_bytes(&to->contents, tm_buffer_bytes(&from->contents));
        bool ok = tm_buffer_check(&to->contents, error);
        for (size_t i = 0; ok && i < from->relocation_count; i++)
            ok = tm_hunk_add_relocation(
                to,
                (tm_relocation){from->relocations[i].offset, first + from->relocations[i].target},
                error);
        for (size_t i = 0; ok && with_labels && i < from->label_count; i++) {
            const char *name = from->labels[i].name;
            ok = tm_hunk_add_label(to, (tm_bytes){(const uint8_t *)name, strlen(name)},
                                   from->labels[i].offset, error);
        }
        if (!ok)
            return false;
    }
    return true;
}

static bool append_data_hunk(tm_program *program, const tm_buffer *contents, tm_error *error)
{
    if (!tm_program_add_hunk(program, TM_HUNK_DATA, TM_MEMORY_ANY, error))
        return false;
    tm_hunk *hunk = &program->hunks[program->count - 1];
    tm_put_bytes(&hunk->contents, tm_buffer_bytes(contents));
    hunk->size = (uint32_t)TM_MAX(hunk->contents.size, 4);
    return tm_buffer_check(&hunk->contents, error);
}

// Makes a long point to the hunk that will be added next.
static bool point_to_next(tm_program *program, size_t hunk, uint32_t offset, tm_error *error)
{
    return tm_hunk_add_relocation(&program->hunks[hunk],
                                  (tm_relocation){offset, (uint32_t)program->count}, error) &&
           tm_hunk_sort_relocations(&program->hunks[hunk], error);
}

static bool link_program(const tm_disk_contents *contents, bool holds_data, tm_program *program,
                         tm_error *error)
{
    const tm_program *kernel = contents->kernel, *part = contents->linked_part;
    const tm_label *table_pointer = tm_hunk_find_label(&kernel->hunks[0], "TmLinkedTable");
    const size_t table = kernel->count;
    if (!table_pointer)
        return TM_FAIL(error, "the kernel has no label TmLinkedTable");
    if (!append_hunks(program, kernel, part != NULL, error) ||
        !point_to_next(program, 0, table_pointer->offset, error) ||
        !append_data_hunk(program, &contents->table, error))
        return false;
    if (holds_data && !(point_to_next(program, table, TABLE_LINKED_DATA, error) &&
                        append_data_hunk(program, &contents->data, error)))
        return false;
    return !part || (point_to_next(program, table, TABLE_LINKED_PART, error) &&
                     append_hunks(program, part, true, error));
}

bool tm_drawer_write_program(const tm_disk_contents *contents, bool holds_data, tm_buffer *file,
                             tm_error *error)
{
    tm_program program = {0};
    const bool ok =
        link_program(contents, holds_data, &program, error) &&
        (contents->is_for_tos ? tm_prg_file_write : tm_hunk_file_write)(&program, file, error);
    tm_program_free(&program);
    return ok;
}
