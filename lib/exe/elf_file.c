// Once the sections have their places, every reference is worked out afresh. An object's
// references are a symbol plus an addend. In an executable the linker has filled them in, and
// --emit-relocs only says where they are and which section they mean. Either way the result is an
// offset in a section, from which the rest follows.
#include "exe/elf_file.h"

#include "exe/elf_layout.h"
#include "exe/elf_names.h"
#include "exe/program_build.h"

#include <stdlib.h>

// A field that refers to a symbol.
typedef struct {
    tm_elf_position at;
    uint32_t width; // in bytes
    bool is_relative;
    uint32_t symbol, addend;
} reference;

static bool store_field(tm_elf_layout *layout, const reference *field, uint32_t value)
{
    uint8_t *bytes = layout->program->hunks[field->at.hunk].contents.data + field->at.offset;
    for (uint32_t i = 0; i < field->width; i++)
        bytes[i] = (uint8_t)(value >> 8 * (field->width - 1 - i));
    const bool fits_unsigned = !field->is_relative && (uint64_t)value >> 8 * field->width == 0;
    if (tm_elf_load_field(bytes, field->width) != value && !fits_unsigned)
        return TM_FAIL(layout->error,
                       "%s is out of reach of %u bits; use its 32-bit absolute address",
                       layout->elf.symbols[field->symbol].name, field->width * 8);
    return true;
}

static bool resolve(tm_elf_layout *layout, const reference *field)
{
    const tm_elf_symbol *symbol = &layout->elf.symbols[field->symbol];
    if (symbol->section == SHN_UNDEF && field->symbol != 0 && symbol->binding != STB_WEAK)
        return TM_FAIL(layout->error,
                       "%s is not defined; link with the object that has it, and export "
                       "it there",
                       symbol->name);
    if (symbol->section == SHN_UNDEF || symbol->section == SHN_ABS) {
        if (field->is_relative)
            return TM_FAIL(layout->error,
                           "a PC-relative reference leads to the fixed address $%x; "
                           "make it absolute",
                           symbol->value + field->addend);
        return store_field(layout, field, symbol->value + field->addend);
    }

    if (symbol->section != SHN_COMMON && !tm_elf_place_section(layout, symbol->section))
        return false;
    const tm_elf_position target = tm_elf_symbol_position(layout, field->symbol);
    const uint32_t offset = target.offset + field->addend;
    if (field->is_relative) {
        if (target.hunk != field->at.hunk)
            return TM_FAIL(layout->error,
                           "a PC-relative reference leads to %s, which is loaded apart in another "
                           "hunk; use an absolute address, or keep both in one kind of section",
                           symbol->name);
        return store_field(layout, field, offset - field->at.offset);
    }
    if (field->width != 4)
        return TM_FAIL(layout->error,
                       "an address in %s is kept in %u bits, but may need all 32; use .l, or the "
                       "difference of two labels",
                       symbol->name, field->width * 8);
    return store_field(layout, field, offset) &&
           tm_hunk_add_relocation(&layout->program->hunks[field->at.hunk],
                                  (tm_relocation){field->at.offset, target.hunk}, layout->error);
}

static bool relocate(tm_elf_layout *layout, size_t section_index, uint32_t offset,
                     const uint8_t *entry)
{
    const tm_elf_section *section = &layout->elf.sections[section_index];
    const uint32_t info = tm_load32(entry + 4), type = info & 0xff;
    if (type == R_68K_NONE)
        return true;
    if (type > R_68K_LAST_PIC)
        return TM_FAIL(layout->error,
                       "relocations of type %u are not supported; do without "
                       "thread-local variables",
                       type);
    if (type > R_68K_PC8)
        return TM_FAIL(layout->error,
                       "the code needs a GOT or PLT; compile it without -fpic or -fpie, "
                       "and do not link Debian's libgcc");

    reference field = {.at = layout->sections[section_index],
                       .width = 4U >> (type - R_68K_32) % 3,
                       .is_relative = type >= R_68K_PC32,
                       .symbol = info >> 8,
                       .addend = tm_load32(entry + 8)};
    field.at.offset += offset;
    if (field.symbol >= layout->elf.symbol_count ||
        (uint64_t)offset + field.width > section->contents.size)
        return TM_FAIL(layout->error, "a relocation has no field or no symbol" TM_ELF_DAMAGED);
    if (tm_elf_hunk_kind(section) >= TM_HUNK_BSS)
        return TM_FAIL(layout->error,
                       "an uncleared or late section cannot hold an address; move it to .data");
    if (layout->elf.linked) {
        // The listed addend can be stale, as it is for strings that the linker has merged.
        const uint32_t stored = tm_elf_load_field(section->contents.data + offset, field.width);
        const uint32_t origin = field.is_relative ? section->address + offset : 0;
        field.addend = origin + stored - layout->elf.symbols[field.symbol].value;
    }
    return resolve(layout, &field);
}

// Those that are loaded in any case come first, since they may bring in the unwinding tables.
static bool relocate_sections(tm_elf_layout *layout, bool those_that_unwind)
{
    bool has_tables = false;
    for (size_t i = 0; i < layout->elf.section_count; i++) {
        const tm_elf_section *table = &layout->elf.sections[i];
        if (table->type != SHT_RELA && table->type != SHT_REL)
            continue;
        if (table->flags & SHF_ALLOC && table->size)
            return TM_FAIL(layout->error, "is linked dynamically; link it with -static -nostdlib");
        if (table->type == SHT_REL || table->info >= layout->elf.section_count ||
            table->size % ELF_RELA_BYTES)
            return TM_FAIL(layout->error, "%s is not a table of 68000 relocations" TM_ELF_DAMAGED,
                           table->name);
        has_tables = true;
        const tm_elf_section *section = &layout->elf.sections[table->info];
        if (tm_elf_is_for_unwinding(section) != those_that_unwind)
            continue;
        for (size_t at = 0; at < table->size && layout->sections[table->info].is_placed;
             at += ELF_RELA_BYTES) {
            const uint8_t *entry = table->contents.data + at;
            const uint32_t offset = tm_load32(entry) - (layout->elf.linked ? section->address : 0);
            if (!relocate(layout, table->info, offset, entry))
                return TM_FAIL_AT(layout->error, "%s+$%x", section->name, offset);
        }
    }
    if (layout->elf.linked && !has_tables)
        return TM_FAIL(layout->error,
                       "has no relocations; link it with --emit-relocs and do not strip "
                       "it, or with -r if its code needs none");
    return true;
}

static bool convert(tm_elf_layout *layout)
{
    if (!tm_elf_place_all(layout) || !relocate_sections(layout, false) ||
        !relocate_sections(layout, true) || !tm_elf_add_labels(layout))
        return false;
    for (size_t i = 0; i < layout->program->count; i++) {
        tm_hunk *hunk = &layout->program->hunks[i];
        hunk->size = TM_ROUND_UP(hunk->size, 4);
        if (!tm_hunk_sort_relocations(hunk, layout->error))
            return false;
    }
    return true;
}

bool tm_elf_file_read(tm_bytes file, tm_program *program, tm_error *error)
{
    *program = (tm_program){0};
    tm_elf_layout layout = {.program = program, .error = error};
    const bool ok = tm_elf_tables_read(file, &layout.elf, error) && convert(&layout);
    tm_elf_tables_free(&layout.elf);
    free(layout.sections);
    free(layout.commons);
    if (!ok)
        tm_program_free(program);
    return ok;
}
