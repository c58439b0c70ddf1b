#include "exe/hunk_file.h"

#include "base/file_kind.h"
#include "exe/hunk_format.h"
#include "exe/program_build.h"

enum { SKIPPABLE = 1 << 29, TYPE_MASK = SKIPPABLE - 1 };

#define DAMAGED "; the file is damaged"
#define CUT_OFF "the file ends too soon; copy or link it again"

typedef struct {
    tm_reader in;
    tm_program *program;
    size_t begun; // hunks whose CODE, DATA or BSS block has been met
    bool ended;   // the last of them has had its END block
    tm_error *error;
} hunk_reader;

static bool read_header(hunk_reader *reader)
{
    tm_reader *in = &reader->in;
    tm_error *error = reader->error;
    if (tm_read32(in))
        return TM_FAIL(error, "it names resident libraries, which AmigaDOS cannot load" DAMAGED);
    const uint32_t count = tm_read32(in), first = tm_read32(in), last = tm_read32(in);
    if (in->overrun)
        return TM_FAIL(error, CUT_OFF);
    if (count == 0 || first > last || last >= count)
        return TM_FAIL(error, "it lists hunks %u to %u of %u" DAMAGED, first, last, count);
    if (first != 0 || last != count - 1)
        return TM_FAIL(error,
                       "it loads only hunks %u to %u of %u, as an overlaid program does; link it "
                       "without overlays",
                       first, last, count);

    uint64_t total = 0;
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t field = tm_read32(in), size = (field & HUNK_SIZE_MASK) * 4;
        const tm_memory_kind memory = hunk_read_memory_kind(in, field);
        total += size;
        if (in->overrun)
            return TM_FAIL(error, CUT_OFF);
        if (total > TM_PROGRAM_LIMIT)
            return TM_FAIL(error, "hunk %u asks for %u bytes, which takes the program past %d MB",
                           i, size, TM_PROGRAM_LIMIT_MB);
        if (!tm_program_add_hunk(reader->program, TM_HUNK_BSS, memory, error))
            return false;
        reader->program->hunks[i].size = size;
    }
    return true;
}

static bool begin_hunk(hunk_reader *reader, tm_hunk_kind kind)
{
    if (reader->begun == reader->program->count)
        return TM_FAIL(reader->error, "more hunks follow than the header's %zu" DAMAGED,
                       reader->begun);
    tm_hunk *hunk = &reader->program->hunks[reader->begun++];
    hunk->kind = kind;
    reader->ended = false;

    const uint32_t longs = tm_read32(&reader->in) & HUNK_SIZE_MASK;
    if (longs > hunk->size / 4)
        return TM_FAIL(reader->error, "the block has %u bytes but the header allows %u" DAMAGED,
                       longs * 4, hunk->size);
    if (kind != TM_HUNK_BSS)
        tm_put_bytes(&hunk->contents, hunk_read_longs(&reader->in, longs));
    return tm_buffer_check(&hunk->contents, reader->error);
}

static tm_hunk *current_hunk(hunk_reader *reader)
{
    if (reader->begun)
        return &reader->program->hunks[reader->begun - 1];
    tm_error_set(reader->error, "relocations or symbols come before any code or data" DAMAGED);
    return NULL;
}

static uint32_t read_field(tm_reader *in, bool is_short)
{
    return is_short ? tm_read16(in) : tm_read32(in);
}

static bool read_relocations(hunk_reader *reader, bool is_short)
{
    tm_reader *in = &reader->in;
    tm_hunk *hunk = current_hunk(reader);
    if (!hunk)
        return false;
    for (uint32_t count; (count = read_field(in, is_short));) {
        const uint32_t target = read_field(in, is_short);
        if (target >= reader->program->count)
            return TM_FAIL(reader->error, "a relocation refers to hunk %u of only %zu" DAMAGED,
                           target, reader->program->count);
        while (count--) {
            const uint32_t offset = read_field(in, is_short);
            if (in->overrun)
                return true;
            if ((uint64_t)offset + 4 > hunk->size)
                return TM_FAIL(reader->error,
                               "a relocation at offset %u is outside the hunk's %u bytes" DAMAGED,
                               offset, hunk->size);
            if (!tm_hunk_add_relocation(hunk, (tm_relocation){offset, target}, reader->error))
                return false;
        }
    }
    tm_read_bytes(in, in->position % 4);
    return true;
}

static bool read_symbols(hunk_reader *reader)
{
    tm_hunk *hunk = current_hunk(reader);
    if (!hunk)
        return false;
    for (uint32_t longs; (longs = tm_read32(&reader->in));) {
        const tm_bytes name = hunk_read_longs(&reader->in, longs);
        const uint32_t offset = tm_read32(&reader->in);
        if (!reader->in.overrun && !tm_hunk_add_label(hunk, name, offset, reader->error))
            return false;
    }
    return true;
}

static bool read_block(hunk_reader *reader)
{
    const uint32_t field = tm_read32(&reader->in), type = field & TYPE_MASK;
    switch (type) {
    case HUNK_CODE:
        return begin_hunk(reader, TM_HUNK_CODE);
    case HUNK_DATA:
        return begin_hunk(reader, TM_HUNK_DATA);
    case HUNK_BSS:
        return begin_hunk(reader, TM_HUNK_BSS);
    case HUNK_RELOC32:
        return read_relocations(reader, false);
    case HUNK_RELOC32SHORT:
    case HUNK_DREL32:
        return read_relocations(reader, true);
    case HUNK_SYMBOL:
        return read_symbols(reader);
    case HUNK_END:
        reader->ended = reader->begun > 0;
        return true;
    case HUNK_EXT:
        return TM_FAIL(reader->error, "it has references that are not resolved; link it first");
    case HUNK_OVERLAY:
    case HUNK_BREAK:
        return TM_FAIL(reader->error, "the program is overlaid; link it without overlays");
    case HUNK_RELOC16:
    case HUNK_RELOC8:
    case HUNK_DREL16:
    case HUNK_DREL8:
    case HUNK_RELRELOC32:
    case HUNK_ABSRELOC16:
        return TM_FAIL(reader->error,
                       "relocations of type $%X are not supported; refer to other sections by "
                       "32-bit absolute addresses",
                       type);
    default:
        if (type != HUNK_NAME && type != HUNK_DEBUG && !(field & SKIPPABLE))
            return TM_FAIL(reader->error, "$%08X is not a type of block" DAMAGED, field);
        hunk_read_longs(&reader->in, tm_read32(&reader->in));
        return true;
    }
}

// Loaders stop at the last hunk's end, so padding or data may follow it; further blocks may not.
static bool is_finished(const hunk_reader *reader)
{
    if (reader->begun < reader->program->count)
        return false;
    if (!reader->ended)
        return tm_reader_left(&reader->in) == 0;
    tm_reader ahead = reader->in;
    const uint32_t type = tm_read32(&ahead) & TYPE_MASK;
    return type != HUNK_OVERLAY && type != HUNK_BREAK && (type < HUNK_CODE || type > HUNK_RELOC32);
}

static bool read_blocks(hunk_reader *reader)
{
    while (!is_finished(reader)) {
        const size_t start = reader->in.position, begun = reader->begun;
        const bool between_hunks = reader->ended && begun < reader->program->count;
        const bool ok = read_block(reader);
        if (reader->in.overrun)
            tm_error_set(reader->error, CUT_OFF);
        if (!ok || reader->in.overrun) {
            const bool in_next = between_hunks || reader->begun > begun || begun == 0;
            return TM_FAIL_AT(reader->error, "hunk %zu, byte %zu", in_next ? begun : begun - 1,
                              start);
        }
    }
    return true;
}

static bool settle_hunks(tm_program *program, tm_error *error)
{
    for (size_t i = 0; i < program->count; i++) {
        tm_hunk *hunk = &program->hunks[i];
        if (!tm_hunk_sort_relocations(hunk, error))
            return TM_FAIL_AT(error, "hunk %zu", i);
        if (hunk->kind == TM_HUNK_BSS && hunk->relocation_count)
            hunk->kind = TM_HUNK_DATA;
        const uint32_t mark = hunk_find_mark(hunk);
        if (mark) {
            hunk->kind = mark == HUNK_LATE_MARK ? TM_HUNK_BSS : TM_HUNK_UNCLEARED;
            hunk->is_late = mark != HUNK_UNCLEARED_MARK;
            tm_buffer_free(&hunk->contents);
        }
    }
    return true;
}

static bool read_file(hunk_reader *reader)
{
    switch (tm_read32(&reader->in)) {
    case HUNK_HEADER:
        break;
    case HUNK_UNIT:
        return TM_FAIL(reader->error, "header, byte 0: this is an object file, not an executable; "
                                      "link it, or assemble it with -Fhunkexe");
    case HUNK_LIB:
        return TM_FAIL(reader->error, "header, byte 0: this is a link library, not an executable; "
                                      "give the program that is linked with it");
    default:
        return TM_FAIL_KIND(reader->error, reader->in.bytes, "an Amiga executable");
    }
    if (!read_header(reader))
        return TM_FAIL_AT(reader->error, "header, before byte %zu", reader->in.position);
    return read_blocks(reader) && settle_hunks(reader->program, reader->error);
}

bool tm_hunk_file_read(tm_bytes file, tm_program *program, tm_error *error)
{
    *program = (tm_program){0};
    hunk_reader reader = {.in = {.bytes = file}, .program = program, .error = error};
    if (read_file(&reader))
        return true;
    tm_program_free(program);
    return false;
}
