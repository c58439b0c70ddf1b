// One assembled source that is not linked yet.
#ifndef TM_EXE_OBJECT_H
#define TM_EXE_OBJECT_H

#include "exe/program.h"

enum { TM_OBJECT_MOST_SECTIONS = 16000 };

// A field whose value is added to an address.
typedef struct {
    uint32_t offset, width; // in bytes, and within the contents
    bool is_relative;       // the field's own address is taken off
    bool is_to_global;      // `target` counts the globals, and otherwise the sections
    uint32_t target;
} tm_object_reference;

typedef struct {
    tm_bytes name;
    tm_hunk_kind kind;
    tm_memory_kind memory;
    uint32_t size;
    tm_bytes contents;    // none for BSS
    tm_buffer references; // of tm_object_reference
} tm_object_section;

typedef enum {
    TM_SYMBOL_LABEL,
    TM_SYMBOL_CONSTANT,
    TM_SYMBOL_IMPORT,
    TM_SYMBOL_COMMON // its value is its size
} tm_symbol_kind;

typedef struct {
    tm_bytes name;
    tm_symbol_kind kind;
    uint32_t section, value;
} tm_object_symbol;

// Names and contents point into the file that was read.
typedef struct {
    tm_object_section *sections;
    size_t section_count;
    tm_buffer locals, globals; // of tm_object_symbol
} tm_object;

// Reads an Amiga object, as `vasm -Fhunk` writes it. Leaves `*object` empty on failure.
bool tm_object_read_hunks(tm_bytes file, tm_object *object, tm_error *error);
void tm_object_free(tm_object *object);

// Appends an ELF object, with section names that ask for the same memory.
bool tm_object_write_elf(const tm_object *object, tm_buffer *file, tm_error *error);

#endif
