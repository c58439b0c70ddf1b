// C functions and variables lend their names to sections (`.data.coef_f`). A chance match must be
// harmless, so the rule for chip memory is loose and those for fast and uncleared memory are
// strict. target/part.ld sorts sections by the same names.
#include "exe/elf_names.h"

#include "base/text.h"

#include <stdio.h>
#include <string.h>

static bool ends_with(const char *name, const char *ending)
{
    const size_t length = strlen(name), ending_length = strlen(ending);
    return length >= ending_length && tm_caseless_equal(name + length - ending_length, ending);
}

// True for `family` itself and for `family.ANYTHING`.
static bool belongs_to(const char *name, const char *family)
{
    const size_t length = strlen(family);
    return strncmp(name, family, length) == 0 && (name[length] == '\0' || name[length] == '.');
}

bool tm_elf_is_for_unwinding(const tm_elf_section *section)
{
    return belongs_to(section->name, ".eh_frame") || belongs_to(section->name, ".eh_frame_hdr");
}

bool tm_elf_is_loaded(const tm_elf_section *section)
{
    return section->flags & SHF_ALLOC && section->type != SHT_NOTE &&
           !tm_elf_is_for_unwinding(section);
}

// Not `.bss.late` alone, which is where a variable called `late` goes.
bool tm_elf_is_late(const tm_elf_section *section)
{
    return belongs_to(section->name, ".bss.late.cleared") ||
           belongs_to(section->name, ".bss.late.uncleared");
}

tm_hunk_kind tm_elf_hunk_kind(const tm_elf_section *section)
{
    if (belongs_to(section->name, ".bss.uncleared") || belongs_to(section->name, ".nbss") ||
        belongs_to(section->name, ".bss.late.uncleared"))
        return TM_HUNK_UNCLEARED;
    if (section->type == SHT_NOBITS || tm_elf_is_late(section))
        return TM_HUNK_BSS;
    // Unwinding tables name their routines by PC-relative references.
    if (section->flags & SHF_EXECINSTR || tm_elf_is_for_unwinding(section))
        return TM_HUNK_CODE;
    // Constants stay within reach of PC-relative code.
    const bool constant = !(section->flags & SHF_WRITE) || belongs_to(section->name, ".rodata");
    return constant && tm_elf_memory_kind(section) == TM_MEMORY_ANY ? TM_HUNK_CODE : TM_HUNK_DATA;
}

static tm_memory_kind memory_named(const char *name)
{
    const bool one_word = !name[0] || !strchr(name + 1, '.');
    if (strstr(name, ".chip") || ends_with(name, ".MEMF_CHIP") ||
        (one_word && (ends_with(name, "_c") || ends_with(name, "chip"))))
        return TM_MEMORY_CHIP;
    if (ends_with(name, ".MEMF_FAST") || (one_word && ends_with(name, "_f")))
        return TM_MEMORY_FAST;
    return TM_MEMORY_ANY;
}

tm_memory_kind tm_elf_memory_kind(const tm_elf_section *section)
{
    return memory_named(section->name);
}

void tm_elf_put_name(tm_buffer *text, tm_bytes wish, tm_hunk_kind kind, tm_memory_kind memory)
{
    static const char *const families[] = {".text", ".data", ".bss"};
    static const char *const endings[] = {"", ".chip", ".MEMF_FAST"};
    char name[256];
    snprintf(name, sizeof name, "%.*s", (int)TM_MIN(wish.size, sizeof name),
             wish.size ? (const char *)wish.data : "");
    const tm_memory_kind named = memory_named(name);
    if (memory == TM_MEMORY_ANY)
        memory = named;
    // ld puts a name that its script lacks after the library's code, even if it is the entry's.
    if (name[0] == '.' && named == memory)
        tm_put_text(text, "%s", name);
    else
        tm_put_text(text, "%s%s", families[kind], endings[memory]);
}
