#include "exe/prg_file.h"

#include "base/bytes.h"

#include <stdlib.h>
#include <string.h>

enum {
    PRG_MAGIC = 0x601a,
    PRG_SEGMENT_SIZES = 2,
    PRG_FLAGS = 22,
    PRG_IS_ABSOLUTE = 26,
    PRG_HEADER_BYTES = 28,
    BRANCH_LONG = 0x60ff,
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

uint64_t tm_prg_memory_bytes(tm_bytes file)
{
    uint64_t bytes = 0;
    for (int segment = TEXT; segment < SEGMENTS && tm_is_prg_file(file); segment++)
        bytes += tm_load32(file.data + PRG_SEGMENT_SIZES + 4 * segment);
    return bytes;
}

// `list` begins with the first place. False if it leaves the image or has no end.
static bool move_addresses(tm_bytes list, uint8_t *image, size_t image_bytes, uint32_t distance)
{
    uint64_t place = tm_load32(list.data);
    if (place == 0)
        return true;
    for (size_t at = 4; place + 4 <= image_bytes; place += list.data[at++]) {
        tm_store32(image + place, tm_load32(image + place) + distance);
        for (; at < list.size && list.data[at] == 1; at++)
            place += RELOCATION_STRIDE;
        if (at == list.size || list.data[at] == 0)
            return at < list.size;
    }
    return false;
}

bool tm_prg_file_pad(tm_bytes file, uint32_t bytes, tm_buffer *padded, tm_error *error)
{
    const tm_bytes data = tm_prg_data_segment(file);
    const size_t end = data.data ? (size_t)(data.data - file.data) + data.size : file.size;
    const uint64_t list =
        (uint64_t)end + (data.data ? tm_load32(file.data + PRG_SEGMENT_SIZES + 4 * SEGMENTS) : 0);
    if (list + 4 > file.size || tm_load16(file.data + PRG_IS_ABSOLUTE)) {
        tm_put_bytes(padded, file);
        return tm_buffer_check(padded, error);
    }
    uint8_t *header = tm_buffer_grow(padded, file.size + bytes);
    if (!header)
        return TM_FAIL_MEMORY(error);
    uint8_t *image = header + PRG_HEADER_BYTES + bytes;
    memcpy(header, file.data, PRG_HEADER_BYTES);
    memcpy(image, file.data + PRG_HEADER_BYTES, file.size - PRG_HEADER_BYTES);
    tm_store32(header + PRG_SEGMENT_SIZES, tm_load32(header + PRG_SEGMENT_SIZES) + bytes);
    tm_store16(header + PRG_HEADER_BYTES, BRANCH_LONG);
    tm_store32(header + PRG_HEADER_BYTES + 2, bytes - 2);
    const uint32_t first = tm_load32(file.data + list);
    tm_store32(header + bytes + list, first ? first + bytes : 0);
    return move_addresses((tm_bytes){file.data + list, file.size - (size_t)list}, image,
                          end - PRG_HEADER_BYTES, bytes) ||
           TM_FAIL(error, "its relocations are damaged; copy or build it again");
}
