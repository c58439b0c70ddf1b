#include "pack/section.h"

#include <string.h>

enum { CELL_PIXELS = 16 };

uint32_t tm_section_cell_bytes(const tm_section *section)
{
    const uint32_t inner = section->walk[TM_WALK_INNER].count;
    if (section->order == ORDER_BYTES)
        return inner;
    return inner <= ORDERED_NIBBLE_PLANES ? CELL_PIXELS / 2 : CELL_PIXELS;
}

uint64_t tm_section_ordered_size(const tm_section *section)
{
    if (!tm_section_has_walk(section))
        return section->size;
    return (uint64_t)section->walk[TM_WALK_OUTER].count * section->walk[TM_WALK_MIDDLE].count *
           tm_section_cell_bytes(section);
}

uint64_t tm_section_end(const tm_section *section)
{
    if (!tm_section_has_walk(section))
        return (uint64_t)section->offset + section->size;
    uint64_t end = (uint64_t)section->offset + tm_section_unit(section);
    for (int loop = 0; loop < TM_WALK_LOOPS; loop++)
        end += (uint64_t)(section->walk[loop].count - 1) * section->walk[loop].step;
    return end;
}

// Mirrors eight bytes of eight bits in their diagonal: planes become pixels, and pixels planes.
static uint64_t transpose(uint64_t bits)
{
    uint64_t moved = (bits ^ bits >> 7) & 0x00aa00aa00aa00aaU;
    bits ^= moved ^ moved << 7;
    moved = (bits ^ bits >> 14) & 0x0000cccc0000ccccU;
    bits ^= moved ^ moved << 14;
    moved = (bits ^ bits >> 28) & 0x00000000f0f0f0f0U;
    return bits ^ moved ^ moved << 28;
}

static uint8_t *put_eight_pixels(tm_walk_loop planes, const uint8_t *data, uint8_t *ordered)
{
    uint64_t bits = 0;
    for (size_t plane = 0; plane < planes.count; plane++)
        bits |= (uint64_t)data[plane * planes.step] << 8 * plane;
    bits = transpose(bits);
    if (planes.count > ORDERED_NIBBLE_PLANES)
        for (int shift = 56; shift >= 0; shift -= 8)
            *ordered++ = (uint8_t)(bits >> shift);
    else
        for (int shift = 48; shift >= 0; shift -= 16)
            *ordered++ = (uint8_t)(bits >> shift | bits >> (shift + 4));
    return ordered;
}

static const uint8_t *take_eight_pixels(tm_walk_loop planes, const uint8_t *ordered, uint8_t *data)
{
    uint64_t bits = 0;
    if (planes.count > ORDERED_NIBBLE_PLANES)
        for (int pixel = 0; pixel < 8; pixel++)
            bits = bits << 8 | *ordered++;
    else
        for (int pair = 0; pair < 4; pair++, ordered++)
            bits = bits << 16 | (*ordered & 0xf0U) << 4 | (*ordered & 0x0fU);
    bits = transpose(bits);
    for (size_t plane = 0; plane < planes.count; plane++)
        data[plane * planes.step] = (uint8_t)(bits >> 8 * plane);
    return ordered;
}

static size_t cell_offset(const tm_section *section, size_t outer, size_t middle)
{
    return section->offset + outer * section->walk[TM_WALK_OUTER].step +
           middle * section->walk[TM_WALK_MIDDLE].step;
}

void tm_section_order(const tm_section *section, const uint8_t *data, uint8_t *ordered)
{
    if (!tm_section_has_walk(section)) {
        memcpy(ordered, data + section->offset, section->size);
        for (int pass = ORDER_PLAIN; pass < section->order; pass++)
            for (size_t i = section->size; i-- > 1;)
                ordered[i] = (uint8_t)(ordered[i] - ordered[i - 1]);
        return;
    }
    const tm_walk_loop inner = section->walk[TM_WALK_INNER];
    for (size_t outer = 0; outer < section->walk[TM_WALK_OUTER].count; outer++)
        for (size_t middle = 0; middle < section->walk[TM_WALK_MIDDLE].count; middle++) {
            const uint8_t *cell = data + cell_offset(section, outer, middle);
            if (section->order == ORDER_PIXELS)
                ordered = put_eight_pixels(inner, cell + 1, put_eight_pixels(inner, cell, ordered));
            else
                for (size_t i = 0; i < inner.count; i++)
                    *ordered++ = cell[i * inner.step];
        }
}

void tm_section_restore(const tm_section *section, const uint8_t *ordered, uint8_t *data)
{
    if (!tm_section_has_walk(section)) {
        uint8_t *own = memcpy(data + section->offset, ordered, section->size);
        for (int pass = ORDER_PLAIN; pass < section->order; pass++)
            for (size_t i = 1; i < section->size; i++)
                own[i] = (uint8_t)(own[i] + own[i - 1]);
        return;
    }
    const tm_walk_loop inner = section->walk[TM_WALK_INNER];
    for (size_t outer = 0; outer < section->walk[TM_WALK_OUTER].count; outer++)
        for (size_t middle = 0; middle < section->walk[TM_WALK_MIDDLE].count; middle++) {
            uint8_t *cell = data + cell_offset(section, outer, middle);
            if (section->order == ORDER_PIXELS)
                ordered =
                    take_eight_pixels(inner, take_eight_pixels(inner, ordered, cell), cell + 1);
            else
                for (size_t i = 0; i < inner.count; i++)
                    cell[i * inner.step] = *ordered++;
        }
}
