// What the hunk readers and writer share.
#ifndef TM_EXE_HUNK_FORMAT_H
#define TM_EXE_HUNK_FORMAT_H

#include "exe/program.h"

enum {
    HUNK_UNIT = 0x3e7,
    HUNK_NAME = 0x3e8,
    HUNK_CODE = 0x3e9,
    HUNK_DATA = 0x3ea,
    HUNK_BSS = 0x3eb,
    HUNK_RELOC32 = 0x3ec,
    HUNK_RELOC16 = 0x3ed,
    HUNK_RELOC8 = 0x3ee,
    HUNK_EXT = 0x3ef,
    HUNK_SYMBOL = 0x3f0,
    HUNK_DEBUG = 0x3f1,
    HUNK_END = 0x3f2,
    HUNK_HEADER = 0x3f3,
    HUNK_OVERLAY = 0x3f5,
    HUNK_BREAK = 0x3f6,
    HUNK_DREL32 = 0x3f7,
    HUNK_DREL16 = 0x3f8,
    HUNK_DREL8 = 0x3f9,
    HUNK_LIB = 0x3fa,
    HUNK_RELOC32SHORT = 0x3fc,
    HUNK_RELRELOC32 = 0x3fd,
    HUNK_ABSRELOC16 = 0x3fe,
};

// The top two bits of a size in the header hold a tm_memory_kind, or 3 if Exec's flags follow.
enum { HUNK_MEMORY_SHIFT = 30, HUNK_MEMORY_EXTENDED = 3 };
enum { HUNK_SIZE_MASK = (1 << HUNK_MEMORY_SHIFT) - 1, HUNK_MEMF_CHIP = 2, HUNK_MEMF_FAST = 4 };

static inline tm_bytes hunk_read_longs(tm_reader *in, uint32_t count)
{
    return tm_read_bytes(in, count <= tm_reader_left(in) / 4 ? (size_t)count * 4 : SIZE_MAX);
}

static inline tm_memory_kind hunk_read_memory_kind(tm_reader *in, uint32_t size_field)
{
    if (size_field >> HUNK_MEMORY_SHIFT != HUNK_MEMORY_EXTENDED)
        return (tm_memory_kind)(size_field >> HUNK_MEMORY_SHIFT);
    const uint32_t flags = tm_read32(in);
    if (flags & HUNK_MEMF_CHIP)
        return TM_MEMORY_CHIP;
    return flags & HUNK_MEMF_FAST ? TM_MEMORY_FAST : TM_MEMORY_ANY;
}

// Memory that the format cannot ask for is a data hunk that holds one of these marks and zeros.
#define HUNK_UNCLEARED_MARK 0xdeadbeefU
#define HUNK_LATE_MARK 0xdead1a7eU
#define HUNK_LATE_UNCLEARED_MARK 0xbeef1a7eU

// 0 for a hunk that needs none.
static inline uint32_t hunk_mark(const tm_hunk *hunk)
{
    if (hunk->kind == TM_HUNK_UNCLEARED)
        return hunk->is_late ? HUNK_LATE_UNCLEARED_MARK : HUNK_UNCLEARED_MARK;
    return hunk->is_late ? HUNK_LATE_MARK : 0;
}

// True if `contents` holds only zeros, and that mark with a zero long after it. The mark recurs
// where a linker has joined the sections of several sources.
static inline bool hunk_has_only_marks(tm_bytes contents, uint32_t mark)
{
    uint32_t previous = 0;
    size_t at = 0;
    for (; at + 4 <= contents.size; at += 4) {
        const uint32_t value = tm_load32(contents.data + at);
        if (value && (previous || value != mark))
            return false;
        previous = value;
    }
    while (at < contents.size && contents.data[at] == 0)
        at++;
    return at == contents.size;
}

// The mark that a reader finds in a data hunk, or 0 if it is ordinary data.
static inline uint32_t hunk_find_mark(const tm_hunk *hunk)
{
    const tm_bytes contents = tm_buffer_bytes(&hunk->contents);
    if (hunk->kind != TM_HUNK_DATA || hunk->relocation_count || contents.size < 4)
        return 0;
    const uint32_t mark = tm_load32(contents.data);
    const bool is_mark =
        mark == HUNK_UNCLEARED_MARK || mark == HUNK_LATE_MARK || mark == HUNK_LATE_UNCLEARED_MARK;
    const bool ends_in_zero =
        contents.size < hunk->size || tm_load32(contents.data + contents.size - 4) == 0;
    return is_mark && ends_in_zero && hunk_has_only_marks(contents, mark) ? mark : 0;
}

#endif
