#include "exe/elf_tables.h"

#include "base/file_kind.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_NAME = 4096 };

static const char *processor_name(unsigned machine)
{
    static const char *const names[] = {
        [3] = "x86",  [8] = "MIPS",    [20] = "PowerPC", [21] = "PowerPC",
        [40] = "ARM", [62] = "x86-64", [183] = "ARM64",  [243] = "RISC-V",
    };
    return machine < TM_COUNT(names) && names[machine] ? names[machine] : "another processor";
}

static bool check_header(tm_bytes file, tm_error *error)
{
    if (tm_bytes_match(file, 0, "!<arch>"))
        return TM_FAIL(error, "is a library of objects; link it into a program first");
    if (!tm_bytes_match(file, 0, "\177ELF"))
        return TM_FAIL_KIND(error, file, "an ELF file");
    if (file.size < ELF_HEADER_BYTES)
        return TM_FAIL(error, "the header is incomplete" TM_ELF_DAMAGED);

    const bool big_endian = file.data[EI_DATA] == ELFDATA2MSB;
    const uint16_t field = tm_load16(file.data + E_MACHINE);
    const unsigned machine = big_endian ? field : __builtin_bswap16(field);
    if (machine != EM_68K || !big_endian || file.data[EI_CLASS] != ELFCLASS32)
        return TM_FAIL(error, "holds code for %s, not the 68000; build it with the m68k tools",
                       processor_name(machine));
    const uint16_t type = tm_load16(file.data + E_TYPE);
    if (type != ET_REL && type != ET_EXEC)
        return TM_FAIL(error, "is neither an object nor a plain executable; link it without "
                              "-shared or -pie");
    return true;
}

static bool slice(tm_bytes file, uint32_t offset, size_t size, tm_bytes *part)
{
    if (offset > file.size || size > file.size - offset)
        return false;
    *part = (tm_bytes){file.data + offset, size};
    return true;
}

// NULL unless the name lies wholly within the string table.
static const char *name_at(const tm_elf_tables *tables, uint32_t table, uint32_t offset)
{
    if (table >= tables->section_count)
        return NULL;
    const tm_bytes strings = tables->sections[table].contents;
    if (offset >= strings.size ||
        !memchr(strings.data + offset, 0, TM_MIN(strings.size - offset, LONGEST_NAME)))
        return NULL;
    return (const char *)strings.data + offset;
}

static bool read_sections(tm_bytes file, tm_elf_tables *tables, tm_error *error)
{
    const size_t count = tm_load16(file.data + E_SHNUM);
    tm_bytes table;
    if (count == 0 || tm_load16(file.data + E_SHENTSIZE) != ELF_SECTION_BYTES ||
        !slice(file, tm_load32(file.data + E_SHOFF), count * ELF_SECTION_BYTES, &table))
        return TM_FAIL(error, "the section table is missing" TM_ELF_DAMAGED);
    tables->sections = calloc(count, sizeof *tables->sections);
    if (!tables->sections)
        return TM_FAIL_MEMORY(error);
    tables->section_count = count;

    size_t unclaimed = file.size;
    for (size_t i = 0; i < count; i++) {
        tm_reader in = {.bytes = table, .position = i * ELF_SECTION_BYTES + 4};
        tm_elf_section *section = &tables->sections[i];
        section->type = tm_read32(&in);
        section->flags = tm_read32(&in);
        section->address = tm_read32(&in);
        const uint32_t offset = tm_read32(&in);
        section->size = tm_read32(&in);
        section->link = tm_read32(&in);
        section->info = tm_read32(&in);
        section->alignment = tm_read32(&in);
        if (section->type == SHT_NOBITS || section->size == 0)
            continue;
        if (section->size > unclaimed || !slice(file, offset, section->size, &section->contents))
            return TM_FAIL(error, "section %zu does not fit in the file" TM_ELF_DAMAGED, i);
        unclaimed -= section->size;
    }
    for (size_t i = 0; i < count; i++) {
        tables->sections[i].name = name_at(tables, tm_load16(file.data + E_SHSTRNDX),
                                           tm_load32(table.data + i * ELF_SECTION_BYTES));
        if (!tables->sections[i].name)
            return TM_FAIL(error, "section %zu has no name" TM_ELF_DAMAGED, i);
    }
    return true;
}

static bool read_symbols(const tm_elf_section *table, tm_elf_tables *tables, tm_error *error)
{
    const size_t count = table->contents.size / ELF_SYMBOL_BYTES;
    tables->symbols = calloc(count + 1, sizeof *tables->symbols);
    if (!tables->symbols)
        return TM_FAIL_MEMORY(error);
    tables->symbol_count = count;

    tm_reader in = {.bytes = table->contents};
    for (size_t i = 0; i < count; i++) {
        tm_elf_symbol *symbol = &tables->symbols[i];
        symbol->name = name_at(tables, table->link, tm_read32(&in));
        symbol->value = tm_read32(&in);
        symbol->size = tm_read32(&in);
        const uint16_t info_and_visibility = tm_read16(&in);
        symbol->binding = (uint8_t)(info_and_visibility >> 12);
        symbol->type = info_and_visibility >> 8 & 15;
        symbol->section = tm_read16(&in);

        const bool in_section = symbol->section < tables->section_count;
        if (!symbol->name ||
            (!in_section && symbol->section != SHN_ABS && symbol->section != SHN_COMMON))
            return TM_FAIL(error, "symbol %zu has no name or section" TM_ELF_DAMAGED, i);
        if (in_section && symbol->type == STT_SECTION)
            symbol->name = tables->sections[symbol->section].name;
    }
    return true;
}

bool tm_elf_tables_read(tm_bytes file, tm_elf_tables *tables, tm_error *error)
{
    *tables = (tm_elf_tables){0};
    if (!check_header(file, error) || !read_sections(file, tables, error))
        return false;
    tables->linked = tm_load16(file.data + E_TYPE) == ET_EXEC;
    tables->entry = tm_load32(file.data + E_ENTRY);
    for (size_t i = 0; i < tables->section_count; i++)
        if (tables->sections[i].type == SHT_SYMTAB)
            return read_symbols(&tables->sections[i], tables, error);
    return true;
}

void tm_elf_tables_free(tm_elf_tables *tables)
{
    free(tables->sections);
    free(tables->symbols);
    *tables = (tm_elf_tables){0};
}
