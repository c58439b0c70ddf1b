#include "exe/prg_file.h"

#include "base/bytes.h"

#include <stdlib.h>
#include <string.h>

enum {
    PRG_MAGIC = 0x601a,
    PRG_SEGMENT_SIZES = 2,
    PRG_FLAGS = 22,
    PRG_HEADER_BYTES = 28,
    // Clear only the BSS; load into fast RAM; allocate there too.
    FLAGS = 1 | 2 | 4,
    RELOCATION_STRIDE = 254,
};

enum { TEXT, DATA, BSS, SEGMENTS };

static int segment_of(const tm_hunk *hunk)
{
    return hunk->kind == TM_HUNK_CODE ? TEXT : hunk->kind == TM_HUNK_DATA ? DATA : BSS;
}

static void place_hunks(const tm_program *program, uint32_t *places, uint32_t sizes[SEGMENTS])
{
    uint32_t end = 0;
    for (int segment = TEXT; segment < SEGMENTS; segment++)
        for (size_t i = 0; i < program->count; i++)
            if (segment_of(&program->hunks[i]) == segment) {
                places[i] = end;
                end += program->hunks[i].size;
                sizes[segment] += program->hunks[i].size;
            }
}

// The first place is a long, and each further one is its distance from the last.
static void put_relocation(tm_buffer *list, uint32_t last, uint32_t place)
{
    if (list->size == 0) {
        tm_put32(list, place);
        return;
    }
    for (; place - last > RELOCATION_STRIDE; last += RELOCATION_STRIDE)
        tm_put8(list, 1);
    tm_put8(list, place - last);
}

static void fill_image(const tm_program *program, const uint32_t *places, uint8_t *image,
                       tm_buffer *list)
{
    uint32_t last = 0;
    for (int segment = TEXT; segment < BSS; segment++)
        for (size_t i = 0; i < program->count; i++) {
            const tm_hunk *hunk = &program->hunks[i];
            if (segment_of(hunk) != segment || hunk->contents.size == 0)
                continue;
            memcpy(image + places[i], hunk->contents.data, hunk->contents.size);
            for (size_t j = 0; j < hunk->relocation_count; j++) {
                const uint32_t place = places[i] + hunk->relocations[j].offset;
                tm_store32(image + place,
                           tm_load32(image + place) + places[hunk->relocations[j].target]);
                put_relocation(list, last, place);
                last = place;
            }
        }
    tm_buffer_grow(list, list->size ? 1 : 4);
}

bool tm_prg_file_write(const tm_program *program, tm_buffer *file, tm_error *error)
{
    uint32_t sizes[SEGMENTS] = {0}, *places = calloc(program->count, sizeof *places);
    if (!places)
        return TM_FAIL_MEMORY(error);
    place_hunks(program, places, sizes);
    tm_buffer list = {0};
    uint8_t *header = tm_buffer_grow(file, (size_t)PRG_HEADER_BYTES + sizes[TEXT] + sizes[DATA]);
    if (header) {
        tm_store16(header, PRG_MAGIC);
        for (int segment = TEXT; segment < SEGMENTS; segment++)
            tm_store32(header + PRG_SEGMENT_SIZES + 4 * segment, sizes[segment]);
        tm_store32(header + PRG_FLAGS, FLAGS);
        fill_image(program, places, header + PRG_HEADER_BYTES, &list);
    }
    tm_put_bytes(file, tm_buffer_bytes(&list));
    const bool ok = tm_buffer_check(&list, error) && tm_buffer_check(file, error);
    tm_buffer_free(&list);
    free(places);
    return ok;
}

bool tm_is_prg_file(tm_bytes file)
{
    return file.size >= PRG_HEADER_BYTES && tm_load16(file.data) == PRG_MAGIC;
}

tm_bytes tm_prg_data_segment(tm_bytes file)
{
    if (!tm_is_prg_file(file))
        return (tm_bytes){0};
    const uint64_t start = (uint64_t)PRG_HEADER_BYTES + tm_load32(file.data + PRG_SEGMENT_SIZES);
    const uint32_t size = tm_load32(file.data + PRG_SEGMENT_SIZES + 4 * DATA);
    return start + size <= file.size ? (tm_bytes){file.data + start, size} : (tm_bytes){0};
}
