// What the ELF reader and writer share.
#ifndef TM_EXE_ELF_FORMAT_H
#define TM_EXE_ELF_FORMAT_H

#include "base/bytes.h"

// Offsets in the file's header.
enum {
    EI_CLASS = 4,
    EI_DATA = 5,
    EI_VERSION = 6,
    E_TYPE = 16,
    E_MACHINE = 18,
    E_VERSION = 20,
    E_ENTRY = 24,
    E_SHOFF = 32,
    E_EHSIZE = 40,
    E_SHENTSIZE = 46,
    E_SHNUM = 48,
    E_SHSTRNDX = 50,
};
enum { ELF_HEADER_BYTES = 52, ELF_SECTION_BYTES = 40, ELF_SYMBOL_BYTES = 16, ELF_RELA_BYTES = 12 };
enum { ELFCLASS32 = 1, ELFDATA2MSB = 2, EV_CURRENT = 1, ET_REL = 1, ET_EXEC = 2, EM_68K = 4 };

enum { SHT_PROGBITS = 1, SHT_SYMTAB, SHT_STRTAB, SHT_RELA, SHT_NOTE = 7, SHT_NOBITS, SHT_REL };
enum { SHF_WRITE = 1, SHF_ALLOC = 2, SHF_EXECINSTR = 4 };
enum { SHN_UNDEF = 0, SHN_ABS = 0xfff1, SHN_COMMON = 0xfff2 };
enum { STB_GLOBAL = 1, STB_WEAK = 2, STT_SECTION = 3 };
enum { R_68K_NONE, R_68K_32, R_68K_16, R_68K_8, R_68K_PC32, R_68K_PC16, R_68K_PC8 };
enum { R_68K_LAST_PIC = 22 };

// The signed value of a relocation's field of 1, 2 or 4 bytes.
static inline uint32_t tm_elf_load_field(const uint8_t *field, uint32_t width)
{
    if (width == 4)
        return tm_load32(field);
    return (uint32_t)(width == 2 ? (int16_t)tm_load16(field) : (int8_t)field[0]);
}

#endif
