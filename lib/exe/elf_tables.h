// An ELF file's section and symbol tables, checked so that every index and name is safe to use.
#ifndef TM_EXE_ELF_TABLES_H
#define TM_EXE_ELF_TABLES_H

#include "base/error.h"
#include "exe/elf_format.h"

#define TM_ELF_DAMAGED "; the file is damaged or cut off, so build it again"

typedef struct {
    const char *name;
    uint32_t type, flags, address, size, link, info, alignment;
    tm_bytes contents; // none for SHT_NOBITS
} tm_elf_section;

typedef struct {
    const char *name; // for STT_SECTION, the section's
    uint32_t value, size;
    uint16_t section; // an index, SHN_UNDEF, SHN_ABS or SHN_COMMON
    uint8_t binding, type;
} tm_elf_symbol;

// Names and contents point into the file.
typedef struct {
    bool linked; // an executable, not an object
    uint32_t entry;
    tm_elf_section *sections;
    size_t section_count;
    tm_elf_symbol *symbols;
    size_t symbol_count;
} tm_elf_tables;

// Free the tables whether or not this succeeds.
bool tm_elf_tables_read(tm_bytes file, tm_elf_tables *tables, tm_error *error);
void tm_elf_tables_free(tm_elf_tables *tables);

#endif
