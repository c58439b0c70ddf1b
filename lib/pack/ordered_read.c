// A checked decoder that also counts the cycles of target/m68k/kernel/unpack_ordered.s. The figures
// here are the sums along that file's paths, and a test holds the two equal.
#include "pack/deflate.h"
#include "pack/ordered.h"
#include "pack/zx0.h"

#include <stdlib.h>

enum { CALL_CYCLES = 288, LADDER = 8 };

typedef struct {
    tm_unpacker *unpacker;
    uint8_t *data, *is_written;
    size_t size, written, reach;
    tm_buffer ordered;
} reader;

static uint64_t delta_cycles(uint64_t size)
{
    return 130 + 16 * size + 18 * (size / LADDER);
}

static uint64_t walk_cycles(const tm_section *section)
{
    const uint64_t outer = section->walk[TM_WALK_OUTER].count,
                   cells = outer * section->walk[TM_WALK_MIDDLE].count,
                   inner = section->walk[TM_WALK_INNER].count;
    if (section->order == ORDER_BYTES)
        return 424 + 102 * outer + cells * (48 + 20 * inner + 10 * (inner / LADDER));
    const bool has_nibbles = inner <= ORDERED_NIBBLE_PLANES;
    return 502 + 50 * inner + 106 * outer +
           cells * ((has_nibbles ? 374 : 668) + 16 * inner + 8 * (inner / 2));
}

static uint64_t section_cycles(const tm_section *section, int packer)
{
    const uint64_t cycles = packer == ORDERED_ZX0 ? 126 : 138;
    if (tm_section_has_walk(section))
        return cycles + walk_cycles(section);
    return cycles + 50 + (uint64_t)(section->order - ORDER_PLAIN) * delta_cycles(section->size);
}

static bool is_valid_walk(const tm_section *section)
{
    uint32_t odd = section->offset;
    for (int loop = 0; loop < TM_WALK_LOOPS; loop++) {
        if (section->walk[loop].count == 0)
            return false;
        odd |= section->walk[loop].step;
    }
    return section->order == ORDER_BYTES ||
           (odd % 2 == 0 && section->walk[TM_WALK_INNER].count <= ORDERED_MOST_PLANES);
}

// False if a byte has been written before.
static bool claim(reader *r, size_t offset, size_t count)
{
    for (size_t i = offset; i < offset + count; i++)
        if (r->is_written[i]++)
            return false;
    r->written += count;
    return true;
}

static bool claim_section(reader *r, const tm_section *section)
{
    const tm_walk_loop *walk = section->walk;
    if (tm_section_end(section) > r->size)
        return false;
    if (!tm_section_has_walk(section))
        return claim(r, section->offset, section->size);
    for (size_t i = 0; i < walk[0].count; i++)
        for (size_t j = 0; j < walk[1].count; j++)
            for (size_t k = 0; k < walk[2].count; k++)
                if (!claim(r,
                           section->offset + i * walk[0].step + j * walk[1].step + k * walk[2].step,
                           tm_section_unit(section)))
                    return false;
    return true;
}

static void note_facts(reader *r, const tm_section *section, size_t start, tm_unpack_facts own)
{
    tm_unpack_facts *facts = &r->unpacker->facts;
    const size_t end = r->unpacker->input.position;
    facts->cycles += own.cycles;
    facts->is_reordered |= section->order != ORDER_PLAIN;
    if (tm_section_has_walk(section))
        facts->workspace = TM_MAX(facts->workspace, INFLATE_WORKSPACE + own.size);
    else if (section->offset + own.lead > start + facts->lead)
        facts->lead = section->offset + own.lead - start;
    r->reach = TM_MAX(r->reach, (size_t)tm_section_end(section));
    if (r->reach > end + facts->lead)
        facts->lead = r->reach - end;
}

static bool read_section(reader *r, int order, int packer)
{
    tm_reader *input = &r->unpacker->input;
    tm_error *error = r->unpacker->error;
    const size_t place = input->position - 2;
    tm_section section = {.order = order, .offset = tm_read32(input)};
    const uint32_t packed_size = tm_read32(input);
    for (int loop = 0; tm_section_has_walk(&section) && loop < TM_WALK_LOOPS; loop++) {
        section.walk[loop].count = tm_read16(input);
        section.walk[loop].step = tm_read32(input);
    }
    const size_t start = input->position;
    const tm_bytes stream = tm_read_bytes(input, packed_size);
    tm_read_bytes(input, packed_size % 2);
    if (input->overrun || order == ORDER_END || order > ORDER_PIXELS ||
        (packer != ORDERED_ZX0 && packer != ORDERED_DEFLATE) ||
        (tm_section_has_walk(&section) && !is_valid_walk(&section)))
        return TM_FAIL(error, "has an impossible section, at byte %zu", place);

    tm_unpack_facts own;
    r->ordered.size = 0;
    // One plane of pixels is four times its size.
    if (!tm_unpacker_run(packer == ORDERED_ZX0 ? tm_zx0_unpack : tm_deflate_unpack, stream,
                         4 * (r->size - r->written), &r->ordered, &own, error))
        return false;
    section.size = (uint32_t)own.size;
    if (own.size == 0 || own.size != tm_section_ordered_size(&section) ||
        !claim_section(r, &section))
        return TM_FAIL(error, "has a section that does not fit its place, at byte %zu", place);
    tm_section_restore(&section, r->ordered.data, r->data);
    own.cycles += section_cycles(&section, packer);
    note_facts(r, &section, start, own);
    return true;
}

static bool read_sections(reader *r)
{
    tm_unpacker *unpacker = r->unpacker;
    for (uint16_t kind; (kind = tm_read16(&unpacker->input)) != ORDER_END;)
        if (!read_section(r, kind >> 8, kind & 0xff))
            return false;
    unpacker->facts.lead = TM_ROUND_UP(unpacker->facts.lead, 2);
    return r->written == r->size ||
           TM_FAIL(unpacker->error, "leaves out %zu of its bytes", r->size - r->written);
}

bool tm_ordered_unpack(tm_unpacker *unpacker)
{
    if (tm_read32(&unpacker->input) != ORDERED_MAGIC)
        return TM_FAIL(unpacker->error, "does not begin with \"TMO1\"");
    reader r = {.unpacker = unpacker, .size = tm_read32(&unpacker->input)};
    unpacker->facts.cycles = CALL_CYCLES;
    unpacker->facts.workspace = INFLATE_WORKSPACE;
    if (r.size > 0 && !(r.data = tm_unpacker_extend(unpacker, r.size)))
        return false;
    r.is_written = calloc(r.size + 1, 1);
    const bool ok = r.is_written ? read_sections(&r) : TM_FAIL_MEMORY(unpacker->error);
    free(r.is_written);
    tm_buffer_free(&r.ordered);
    return ok;
}
