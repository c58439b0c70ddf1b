// ELF's section 0 and symbol 0 are empty. Each of the object's sections is followed by its table of
// relocations, and the symbols and strings come last. The first symbols stand for the sections.
#include "exe/object.h"

#include "exe/elf_names.h"

#include <string.h>

enum { ALIGNMENT = 4 };

typedef struct {
    const tm_object *object;
    tm_buffer body, headers, strings, symbols; // the body follows the file's header
} elf_writer;

// One past the object's last section is the symbol table, and the string table follows that.
static uint16_t section_number(size_t index)
{
    return (uint16_t)(1 + 2 * index);
}

static uint32_t add_string(elf_writer *writer, tm_bytes text)
{
    const uint32_t offset = (uint32_t)writer->strings.size;
    tm_put_bytes(&writer->strings, text);
    tm_put8(&writer->strings, 0);
    return offset;
}

// `name` is an offset in the string table.
static void add_section(elf_writer *writer, uint32_t name, tm_elf_section section)
{
    const uint32_t entry_bytes = section.type == SHT_RELA     ? ELF_RELA_BYTES
                                 : section.type == SHT_SYMTAB ? ELF_SYMBOL_BYTES
                                                              : 0;
    const uint32_t size = TM_MAX(section.size, (uint32_t)section.contents.size),
                   offset = ELF_HEADER_BYTES + (uint32_t)writer->body.size;
    const uint32_t fields[] = {name, section.type, section.flags, 0,         offset,
                               size, section.link, section.info,  ALIGNMENT, entry_bytes};
    for (size_t i = 0; i < TM_COUNT(fields); i++)
        tm_put32(&writer->headers, fields[i]);
    tm_put_bytes(&writer->body, section.contents);
    tm_buffer_align(&writer->body, ALIGNMENT);
}

static void add_symbol(elf_writer *writer, uint32_t name, tm_elf_symbol symbol)
{
    tm_put32(&writer->symbols, name);
    tm_put32(&writer->symbols, symbol.value);
    tm_put32(&writer->symbols, symbol.size);
    tm_put16(&writer->symbols, (uint32_t)(symbol.binding << 12 | symbol.type << 8));
    tm_put16(&writer->symbols, symbol.section);
}

static void add_symbols(elf_writer *writer, const tm_buffer *list, uint8_t binding)
{
    const tm_object_symbol *symbols = (const tm_object_symbol *)list->data;
    for (size_t i = 0; i < list->size / sizeof *symbols; i++) {
        const tm_object_symbol *from = &symbols[i];
        const uint16_t sections[] = {[TM_SYMBOL_LABEL] = section_number(from->section),
                                     [TM_SYMBOL_CONSTANT] = SHN_ABS,
                                     [TM_SYMBOL_IMPORT] = SHN_UNDEF,
                                     [TM_SYMBOL_COMMON] = SHN_COMMON};
        const bool is_common = from->kind == TM_SYMBOL_COMMON;
        add_symbol(writer, add_string(writer, from->name),
                   (tm_elf_symbol){.value = is_common ? ALIGNMENT : from->value,
                                   .size = is_common ? from->value : 0,
                                   .section = sections[from->kind],
                                   .binding = binding});
    }
}

// The relocation takes over the field's value. `contents` is a copy of the section's.
static void put_relocation(tm_buffer *table, const tm_object_reference *field, uint32_t symbol,
                           uint8_t *contents)
{
    const uint32_t type = (field->is_relative ? (uint32_t)R_68K_PC8 : R_68K_8) - field->width / 2;
    tm_put32(table, field->offset);
    tm_put32(table, symbol << 8 | type);
    tm_put32(table, tm_elf_load_field(contents + field->offset, field->width));
    memset(contents + field->offset, 0, field->width);
}

static uint32_t first_global(const tm_object *object)
{
    return (uint32_t)(1 + object->section_count + object->locals.size / sizeof(tm_object_symbol));
}

static bool add_contents(elf_writer *writer, size_t index, tm_error *error)
{
    static const uint32_t flags[] = {SHF_ALLOC | SHF_EXECINSTR, SHF_ALLOC | SHF_WRITE,
                                     SHF_ALLOC | SHF_WRITE};
    const tm_object_section *section = &writer->object->sections[index];
    tm_buffer contents = {0}, table = {0};
    tm_put_bytes(&contents, section->contents);
    const tm_object_reference *fields = (const tm_object_reference *)section->references.data;
    for (size_t i = 0; contents.data && i < section->references.size / sizeof *fields; i++)
        put_relocation(&table, &fields[i],
                       fields[i].target +
                           (fields[i].is_to_global ? first_global(writer->object) : 1),
                       contents.data);
    // An empty relocation proves to elf-to-hunk that the program was linked with --emit-relocs.
    if (table.size == 0 && section->kind == TM_HUNK_CODE && section->size > 0)
        tm_buffer_grow(&table, ELF_RELA_BYTES);

    // The section's name is the end of its table's.
    const uint32_t table_name = (uint32_t)writer->strings.size;
    tm_put_text(&writer->strings, ".rela");
    const uint32_t name = (uint32_t)writer->strings.size;
    tm_elf_put_name(&writer->strings, section->name, section->kind, section->memory);
    tm_put8(&writer->strings, 0);
    add_section(writer, name,
                (tm_elf_section){.type = section->kind == TM_HUNK_BSS ? SHT_NOBITS : SHT_PROGBITS,
                                 .flags = flags[section->kind],
                                 .size = section->size,
                                 .contents = tm_buffer_bytes(&contents)});
    if (table.size == 0)
        tm_buffer_grow(&writer->headers, ELF_SECTION_BYTES); // an unused entry
    else
        add_section(writer, table_name,
                    (tm_elf_section){.type = SHT_RELA,
                                     .link = section_number(writer->object->section_count),
                                     .info = section_number(index),
                                     .contents = tm_buffer_bytes(&table)});
    const bool ok = tm_buffer_check(&contents, error) && tm_buffer_check(&table, error);
    tm_buffer_free(&contents);
    tm_buffer_free(&table);
    return ok;
}

static void add_tables(elf_writer *writer)
{
    const tm_object *object = writer->object;
    add_symbol(writer, 0, (tm_elf_symbol){0});
    for (size_t i = 0; i < object->section_count; i++)
        add_symbol(writer, 0, (tm_elf_symbol){.section = section_number(i), .type = STT_SECTION});
    add_symbols(writer, &object->locals, 0);
    add_symbols(writer, &object->globals, STB_GLOBAL);
    add_section(writer, add_string(writer, (tm_bytes){(const uint8_t *)".symtab", 7}),
                (tm_elf_section){.type = SHT_SYMTAB,
                                 .link = section_number(object->section_count) + 1U,
                                 .info = first_global(object),
                                 .contents = tm_buffer_bytes(&writer->symbols)});
    const uint32_t name = add_string(writer, (tm_bytes){(const uint8_t *)".strtab", 7});
    add_section(
        writer, name,
        (tm_elf_section){.type = SHT_STRTAB, .contents = tm_buffer_bytes(&writer->strings)});
}

static void put_file(const elf_writer *writer, tm_buffer *file)
{
    uint8_t header[ELF_HEADER_BYTES] = "\177ELF";
    const uint32_t count = (uint32_t)(writer->headers.size / ELF_SECTION_BYTES);
    header[EI_CLASS] = ELFCLASS32;
    header[EI_DATA] = ELFDATA2MSB;
    header[EI_VERSION] = EV_CURRENT;
    tm_store16(header + E_TYPE, ET_REL);
    tm_store16(header + E_MACHINE, EM_68K);
    tm_store32(header + E_VERSION, EV_CURRENT);
    tm_store32(header + E_SHOFF, ELF_HEADER_BYTES + (uint32_t)writer->body.size);
    tm_store16(header + E_EHSIZE, ELF_HEADER_BYTES);
    tm_store16(header + E_SHENTSIZE, ELF_SECTION_BYTES);
    tm_store16(header + E_SHNUM, count);
    tm_store16(header + E_SHSTRNDX, count - 1);
    tm_put(file, header, sizeof header);
    tm_put_bytes(file, tm_buffer_bytes(&writer->body));
    tm_put_bytes(file, tm_buffer_bytes(&writer->headers));
}

bool tm_object_write_elf(const tm_object *object, tm_buffer *file, tm_error *error)
{
    elf_writer writer = {.object = object};
    tm_buffer_grow(&writer.headers, ELF_SECTION_BYTES);
    tm_put8(&writer.strings, 0);
    bool ok = true;
    for (size_t i = 0; ok && i < object->section_count; i++)
        ok = add_contents(&writer, i, error);
    add_tables(&writer);
    put_file(&writer, file);
    tm_buffer *const buffers[] = {&writer.body, &writer.headers, &writer.strings, &writer.symbols};
    for (size_t i = 0; i < TM_COUNT(buffers); i++) {
        ok = ok && tm_buffer_check(buffers[i], error);
        tm_buffer_free(buffers[i]);
    }
    return ok && tm_buffer_check(file, error);
}
