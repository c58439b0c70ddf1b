#include "exe/elf_layout.h"

#include "exe/elf_names.h"
#include "exe/hunk_format.h"
#include "exe/program_build.h"

#include <stdlib.h>
#include <string.h>

enum { LOADER_ALIGNMENT = 8 };

static bool belongs_in(const tm_elf_section *section, const tm_hunk *hunk)
{
    return tm_elf_hunk_kind(section) == hunk->kind && tm_elf_memory_kind(section) == hunk->memory &&
           tm_elf_is_late(section) == hunk->is_late;
}

static bool reserve(tm_elf_layout *layout, const tm_elf_section *section, tm_elf_position *at)
{
    if (section->alignment > LOADER_ALIGNMENT)
        return TM_FAIL(layout->error,
                       "%s wants a multiple of %u for its address, but hunks are only aligned to "
                       "%d; reserve more and round the address at run time",
                       section->name, section->alignment, LOADER_ALIGNMENT);
    if ((uint64_t)layout->total_size + section->size + LOADER_ALIGNMENT > TM_PROGRAM_LIMIT)
        return TM_FAIL(layout->error, "%s has %u bytes, which takes the program past %d MB",
                       section->name, section->size, TM_PROGRAM_LIMIT_MB);
    layout->total_size += section->size + LOADER_ALIGNMENT;

    tm_program *program = layout->program;
    uint32_t index = 0;
    while (index < program->count && !belongs_in(section, &program->hunks[index]))
        index++;
    if (index == program->count && !tm_program_add_hunk(program, tm_elf_hunk_kind(section),
                                                        tm_elf_memory_kind(section), layout->error))
        return false;
    tm_hunk *hunk = &program->hunks[index];
    hunk->is_late = tm_elf_is_late(section);
    *at = (tm_elf_position){true, index, TM_ROUND_UP(hunk->size, TM_MAX(section->alignment, 2))};
    hunk->size = at->offset + section->size;
    return true;
}

static bool fail_not_loaded(const tm_elf_section *section, tm_error *error)
{
    return TM_FAIL(error,
                   "section %s is not marked for loading; begin its name with .text., .data. or "
                   ".bss., or use the macros in sections.i",
                   section->name);
}

static bool is_label(const tm_elf_layout *layout, const tm_elf_symbol *symbol)
{
    return symbol->name[0] && symbol->type != STT_SECTION && symbol->section != SHN_UNDEF &&
           symbol->section < layout->elf.section_count;
}

// part.ld gathers constructors into the data. Another start-up finds them by a label.
static bool has_lost_constructors(const tm_elf_layout *layout, size_t index)
{
    const tm_elf_section *section = &layout->elf.sections[index];
    if (!section->size || (strstr(section->name, ".init_array") != section->name &&
                           strstr(section->name, ".ctors") != section->name))
        return false;
    for (size_t i = 0; i < layout->elf.symbol_count; i++)
        if (is_label(layout, &layout->elf.symbols[i]) && layout->elf.symbols[i].section == index)
            return false;
    return true;
}

bool tm_elf_place_section(tm_elf_layout *layout, size_t index)
{
    const tm_elf_section *section = &layout->elf.sections[index];
    tm_elf_position *at = &layout->sections[index];
    if (at->is_placed)
        return true;
    if (!tm_elf_is_loaded(section) && !tm_elf_is_for_unwinding(section))
        return fail_not_loaded(section, layout->error);
    if (has_lost_constructors(layout, index))
        return TM_FAIL(
            layout->error,
            "has constructors that nothing runs; link it with part.ld and libtrackmill.a");
    if (!reserve(layout, section, at))
        return false;

    tm_hunk *hunk = &layout->program->hunks[at->hunk];
    if (hunk->kind == TM_HUNK_CODE || hunk->kind == TM_HUNK_DATA) {
        tm_buffer_grow(&hunk->contents, at->offset - hunk->contents.size);
        tm_put_bytes(&hunk->contents, section->contents);
        return tm_buffer_check(&hunk->contents, layout->error);
    }
    if (!hunk_has_only_marks(section->contents, hunk_mark(hunk)))
        return TM_FAIL(layout->error, "%s is %s but holds values; move them to .data",
                       section->name, hunk->is_late ? "late BSS" : "uncleared");
    return true;
}

static uint32_t offset_in_section(const tm_elf_layout *layout, const tm_elf_symbol *symbol)
{
    const uint32_t base = layout->elf.linked ? layout->elf.sections[symbol->section].address : 0;
    return symbol->value - base;
}

// Sets `*index` to the section that `_start` opens, if the file has that label.
static bool find_start_label(tm_elf_layout *layout, size_t *index)
{
    for (size_t i = 0; i < layout->elf.symbol_count; i++) {
        const tm_elf_symbol *symbol = &layout->elf.symbols[i];
        if (!is_label(layout, symbol) || strcmp(symbol->name, "_start") != 0)
            continue;
        const uint32_t offset = offset_in_section(layout, symbol);
        if (offset != 0)
            return TM_FAIL(layout->error,
                           "the entry point _start is %u bytes into %s, but execution starts at "
                           "the first byte; move it to the section .text.entry",
                           offset, layout->elf.sections[symbol->section].name);
        *index = symbol->section;
    }
    return true;
}

static bool find_entry_section(tm_elf_layout *layout, size_t *index)
{
    bool has_code = false;
    for (size_t i = 1; i < layout->elf.section_count; i++) {
        const tm_elf_section *section = &layout->elf.sections[i];
        if (!tm_elf_is_loaded(section) || !(section->flags & SHF_EXECINSTR) || !section->size)
            continue;
        has_code = true;
        if (layout->elf.linked ? section->address == layout->elf.entry
                               : !*index || strcmp(section->name, ".text.entry") == 0)
            *index = i;
    }
    if (!has_code)
        return TM_FAIL(layout->error,
                       "has no code to start; put the entry in the section .text.entry");
    if (!*index)
        return TM_FAIL(layout->error,
                       "the entry point $%x is not at the start of the code; move it to the "
                       "section .text.entry and link with part.ld",
                       layout->elf.entry);
    return find_start_label(layout, index);
}

static bool place_group(tm_elf_layout *layout, const tm_hunk *group)
{
    for (size_t i = 1; i < layout->elf.section_count; i++) {
        const tm_elf_section *section = &layout->elf.sections[i];
        if (section->size && tm_elf_is_loaded(section) && belongs_in(section, group) &&
            !tm_elf_place_section(layout, i))
            return false;
    }
    return true;
}

static bool place_sections(tm_elf_layout *layout)
{
    // GNU as accepts any section name, but leaves the unknown ones out of the program.
    for (size_t i = 1; i < layout->elf.section_count; i++) {
        const tm_elf_section *section = &layout->elf.sections[i];
        if (section->size && (section->flags & (SHF_ALLOC | SHF_WRITE)) == SHF_WRITE)
            return fail_not_loaded(section, layout->error);
    }
    size_t entry = 0;
    if (!find_entry_section(layout, &entry) || !tm_elf_place_section(layout, entry))
        return false;
    for (int late = 0; late < 2; late++)
        for (tm_hunk_kind kind = TM_HUNK_CODE; kind <= TM_HUNK_UNCLEARED; kind++)
            for (tm_memory_kind memory = TM_MEMORY_ANY; memory <= TM_MEMORY_FAST; memory++)
                if (!place_group(layout,
                                 &(tm_hunk){.kind = kind, .memory = memory, .is_late = late}))
                    return false;
    return true;
}

tm_elf_position tm_elf_symbol_position(const tm_elf_layout *layout, size_t index)
{
    const tm_elf_symbol *symbol = &layout->elf.symbols[index];
    if (symbol->section == SHN_COMMON)
        return layout->commons[index];
    tm_elf_position at = layout->sections[symbol->section];
    at.offset += offset_in_section(layout, symbol);
    return at;
}

static bool place_commons(tm_elf_layout *layout)
{
    for (size_t i = 0; i < layout->elf.symbol_count; i++) {
        const tm_elf_symbol *symbol = &layout->elf.symbols[i];
        const tm_elf_section room = {.name = "a common symbol",
                                     .type = SHT_NOBITS,
                                     .size = symbol->size,
                                     .alignment = TM_MIN(symbol->value, LOADER_ALIGNMENT)};
        if (symbol->section == SHN_COMMON && !reserve(layout, &room, &layout->commons[i]))
            return false;
    }
    return true;
}

bool tm_elf_place_all(tm_elf_layout *layout)
{
    layout->sections = calloc(layout->elf.section_count, sizeof *layout->sections);
    layout->commons = calloc(layout->elf.symbol_count + 1, sizeof *layout->commons);
    if (!layout->sections || !layout->commons)
        return TM_FAIL_MEMORY(layout->error);
    return place_sections(layout) && place_commons(layout);
}

bool tm_elf_add_labels(tm_elf_layout *layout)
{
    for (size_t i = 0; i < layout->elf.symbol_count; i++) {
        const tm_elf_symbol *symbol = &layout->elf.symbols[i];
        if (symbol->section != SHN_COMMON && !is_label(layout, symbol))
            continue;
        const tm_elf_position at = tm_elf_symbol_position(layout, i);
        const tm_bytes name = {(const uint8_t *)symbol->name, strlen(symbol->name)};
        if (at.is_placed &&
            !tm_hunk_add_label(&layout->program->hunks[at.hunk], name, at.offset, layout->error))
            return false;
    }
    return true;
}
