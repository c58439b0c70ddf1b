#include "exe/object.h"

#include "base/file_kind.h"
#include "exe/hunk_format.h"

#include <stdlib.h>
#include <string.h>

// The kinds of entry in an EXT block. Those from EXT_REF32 on list fields.
enum {
    EXT_DEF = 1,
    EXT_ABS = 2,
    EXT_REF32 = 129,
    EXT_COMMON = 130,
    EXT_REF16 = 131,
    EXT_REF8 = 132,
    EXT_DEXT32 = 133,
    EXT_DEXT16 = 134,
    EXT_DEXT8 = 135,
    EXT_RELREF32 = 136,
    EXT_RELCOMMON = 137,
    EXT_ABSREF16 = 138,
    EXT_ABSREF8 = 139,
    EXT_KIND_SHIFT = 24,
};

#define DAMAGED "; the file is damaged, so assemble it again"
#define SMALL_DATA "it reaches its data through a base register (`near`); link it with vlink"

typedef struct {
    tm_reader in;
    tm_object *object;
    tm_bytes next_name;
    tm_object_section *section; // NULL after its END block
    tm_error *error;
} object_reader;

static tm_bytes read_name(tm_reader *in, uint32_t longs)
{
    const tm_bytes padded = hunk_read_longs(in, longs);
    const uint8_t *end = padded.size ? memchr(padded.data, 0, padded.size) : NULL;
    return (tm_bytes){padded.data, end ? (size_t)(end - padded.data) : padded.size};
}

static bool begin_section(object_reader *reader, tm_hunk_kind kind, uint32_t type_field)
{
    tm_object *object = reader->object;
    if (object->section_count == TM_OBJECT_MOST_SECTIONS)
        return TM_FAIL(reader->error, "it has over %d sections", TM_OBJECT_MOST_SECTIONS);
    tm_object_section *section = reader->section = &object->sections[object->section_count++];
    section->name = reader->next_name;
    section->kind = kind;
    section->memory = hunk_read_memory_kind(&reader->in, type_field);
    reader->next_name = (tm_bytes){0};

    // Some assemblers put the flags with the size.
    const uint32_t size_field = tm_read32(&reader->in), longs = size_field & HUNK_SIZE_MASK;
    if (section->memory == TM_MEMORY_ANY)
        section->memory = hunk_read_memory_kind(&reader->in, size_field);
    section->size = longs * 4;
    if (kind != TM_HUNK_BSS)
        section->contents = hunk_read_longs(&reader->in, longs);
    return true;
}

// Reads `count` offsets of fields that are otherwise like `field`.
static bool read_fields(object_reader *reader, tm_object_reference field, uint32_t count)
{
    tm_object_section *section = reader->section;
    for (; count > 0 && !reader->in.overrun; count--) {
        field.offset = tm_read32(&reader->in);
        if ((uint64_t)field.offset + field.width > section->contents.size)
            return TM_FAIL(reader->error, "a reference at offset %u is outside its section" DAMAGED,
                           field.offset);
        tm_put(&section->references, &field, sizeof field);
    }
    return tm_buffer_check(&section->references, reader->error);
}

static bool read_relocations(object_reader *reader, tm_object_reference field)
{
    for (uint32_t count; (count = tm_read32(&reader->in));) {
        field.target = tm_read32(&reader->in);
        if (!read_fields(reader, field, count))
            return false;
    }
    return true;
}

static bool add_symbol(object_reader *reader, tm_buffer *list, tm_object_symbol symbol)
{
    symbol.section = (uint32_t)(reader->section - reader->object->sections);
    tm_put(list, &symbol, sizeof symbol);
    return tm_buffer_check(list, reader->error);
}

static bool read_import(object_reader *reader, uint32_t kind, tm_bytes name)
{
    static const tm_object_reference fields[] = {
        [EXT_REF32] = {.width = 4},
        [EXT_COMMON] = {.width = 4},
        [EXT_REF16] = {.width = 2, .is_relative = true},
        [EXT_REF8] = {.width = 1, .is_relative = true},
        [EXT_RELREF32] = {.width = 4, .is_relative = true},
        [EXT_RELCOMMON] = {.width = 4, .is_relative = true},
        [EXT_ABSREF16] = {.width = 2},
        [EXT_ABSREF8] = {.width = 1},
    };
    if (kind >= EXT_DEXT32 && kind <= EXT_DEXT8)
        return TM_FAIL(reader->error, SMALL_DATA);
    if (kind >= TM_COUNT(fields) || fields[kind].width == 0)
        return TM_FAIL(reader->error, "%u is not a kind of symbol" DAMAGED, kind);

    tm_buffer *globals = &reader->object->globals;
    tm_object_reference field = fields[kind];
    field.is_to_global = true;
    field.target = (uint32_t)(globals->size / sizeof(tm_object_symbol));
    tm_object_symbol symbol = {.name = name, .kind = TM_SYMBOL_IMPORT};
    if (kind == EXT_COMMON || kind == EXT_RELCOMMON) {
        symbol.kind = TM_SYMBOL_COMMON;
        symbol.value = tm_read32(&reader->in);
    }
    return add_symbol(reader, globals, symbol) &&
           read_fields(reader, field, tm_read32(&reader->in));
}

// An EXT block, or with `are_local` a SYMBOL block.
static bool read_symbols(object_reader *reader, bool are_local)
{
    bool ok = true;
    for (uint32_t head; ok && (head = tm_read32(&reader->in));) {
        const uint32_t kind = are_local ? EXT_DEF : head >> EXT_KIND_SHIFT;
        const tm_bytes name = read_name(&reader->in, head & ((1U << EXT_KIND_SHIFT) - 1));
        if (kind != EXT_DEF && kind != EXT_ABS)
            ok = read_import(reader, kind, name);
        else
            ok = add_symbol(
                reader, are_local ? &reader->object->locals : &reader->object->globals,
                (tm_object_symbol){name, kind == EXT_DEF ? TM_SYMBOL_LABEL : TM_SYMBOL_CONSTANT,
                                   .value = tm_read32(&reader->in)});
    }
    return ok;
}

static bool read_block_of_section(object_reader *reader, uint32_t type)
{
    switch (type) {
    case HUNK_RELOC32:
        return read_relocations(reader, (tm_object_reference){.width = 4});
    case HUNK_RELRELOC32:
        return read_relocations(reader, (tm_object_reference){.width = 4, .is_relative = true});
    case HUNK_RELOC16:
        return read_relocations(reader, (tm_object_reference){.width = 2, .is_relative = true});
    case HUNK_RELOC8:
        return read_relocations(reader, (tm_object_reference){.width = 1, .is_relative = true});
    case HUNK_DREL32:
    case HUNK_DREL16:
    case HUNK_DREL8:
        return TM_FAIL(reader->error, SMALL_DATA);
    case HUNK_EXT:
    case HUNK_SYMBOL:
        return read_symbols(reader, type == HUNK_SYMBOL);
    case HUNK_END:
        reader->section = NULL;
        return true;
    default:
        return TM_FAIL(reader->error, "$%X is not a type of block" DAMAGED, type);
    }
}

static bool read_block(object_reader *reader)
{
    const uint32_t field = tm_read32(&reader->in), type = field & HUNK_SIZE_MASK;
    switch (type) {
    case HUNK_UNIT:
        return TM_FAIL(reader->error, "a second object begins, as in a link library; convert the "
                                      "objects one by one, or link with vlink");
    case HUNK_NAME:
        reader->next_name = read_name(&reader->in, tm_read32(&reader->in));
        return true;
    case HUNK_DEBUG:
        hunk_read_longs(&reader->in, tm_read32(&reader->in));
        return true;
    case HUNK_CODE:
        return begin_section(reader, TM_HUNK_CODE, field);
    case HUNK_DATA:
        return begin_section(reader, TM_HUNK_DATA, field);
    case HUNK_BSS:
        return begin_section(reader, TM_HUNK_BSS, field);
    default:
        return reader->section
                   ? read_block_of_section(reader, type)
                   : TM_FAIL(reader->error, "$%X does not begin a section" DAMAGED, type);
    }
}

static bool check_targets(const tm_object *object, tm_error *error)
{
    for (size_t i = 0; i < object->section_count; i++) {
        const tm_buffer *list = &object->sections[i].references;
        const tm_object_reference *fields = (const tm_object_reference *)list->data;
        for (size_t j = 0; j < list->size / sizeof *fields; j++)
            if (!fields[j].is_to_global && fields[j].target >= object->section_count)
                return TM_FAIL(error, "a reference leads to section %u of only %zu" DAMAGED,
                               fields[j].target, object->section_count);
    }
    return true;
}

static bool read_unit(object_reader *reader)
{
    tm_reader *in = &reader->in;
    if (tm_read32(in) != HUNK_UNIT)
        return TM_FAIL_KIND(reader->error, in->bytes, "an Amiga object file");
    hunk_read_longs(in, tm_read32(in));
    while (tm_reader_left(in) > 0 && !in->overrun) {
        const size_t start = in->position;
        if (!read_block(reader) && !in->overrun)
            return TM_FAIL_AT(reader->error, "byte %zu", start);
    }
    if (in->overrun || reader->section || reader->object->section_count == 0)
        return TM_FAIL(reader->error, "is cut off; assemble it again");
    return check_targets(reader->object, reader->error);
}

bool tm_object_read_hunks(tm_bytes file, tm_object *object, tm_error *error)
{
    const size_t room = TM_MIN(file.size / 8 + 1, TM_OBJECT_MOST_SECTIONS); // each takes two longs
    *object = (tm_object){.sections = calloc(room, sizeof *object->sections)};
    object_reader reader = {.in = {.bytes = file}, .object = object, .error = error};
    const bool ok = object->sections ? read_unit(&reader) : TM_FAIL_MEMORY(error);
    if (!ok)
        tm_object_free(object);
    return ok;
}

void tm_object_free(tm_object *object)
{
    for (size_t i = 0; i < object->section_count; i++)
        tm_buffer_free(&object->sections[i].references);
    free(object->sections);
    tm_buffer_free(&object->locals);
    tm_buffer_free(&object->globals);
    *object = (tm_object){0};
}
