#include "pack/deflate.h"
#include "pack/order_search.h"
#include "pack/ordered.h"
#include "pack/zx0.h"

// A bitmap is cut into strips that fit these workspaces. The larger holds a screen of pixels.
enum { STRIP_BYTES = 96 << 10, ZX0_STRIP_BYTES = 24 << 10 };

// ZX0 is seldom smaller, except where DEFLATE's codes or its short copies weigh much.
enum { SMALL_STREAM = 2048, HIGH_RATIO = 16 };

typedef struct {
    tm_pack_method method;
    tm_pack_effort effort;
    tm_bytes input;
    tm_buffer ordered, streams[ORDERED_DEFLATE + 1];
    tm_buffer *out;
    tm_error *error;
} writer;

// Returns the packer, or 0 after a failure.
static uint32_t pack_section(writer *w)
{
    const tm_bytes bytes = tm_buffer_bytes(&w->ordered);
    tm_buffer *zx0 = &w->streams[ORDERED_ZX0], *deflate = &w->streams[ORDERED_DEFLATE];
    zx0->size = deflate->size = 0;
    if (w->method == TM_PACK_ORDERED_ZX0)
        return tm_zx0_pack(w->effort, bytes, zx0, w->error) ? ORDERED_ZX0 : 0;
    if (!tm_deflate_pack(w->effort, bytes, deflate, w->error))
        return 0;
    tm_error ignored;
    const bool may_win = w->effort == TM_PACK_BEST || deflate->size < SMALL_STREAM ||
                         deflate->size < bytes.size / HIGH_RATIO;
    return may_win && tm_zx0_pack(w->effort, bytes, zx0, &ignored) && zx0->size <= deflate->size
               ? ORDERED_ZX0
               : ORDERED_DEFLATE;
}

static bool put_section(writer *w, const tm_section *section)
{
    w->ordered.size = 0;
    uint8_t *ordered = tm_buffer_grow(&w->ordered, (size_t)tm_section_ordered_size(section));
    if (!ordered)
        return TM_FAIL_MEMORY(w->error);
    tm_section_order(section, w->input.data, ordered);
    const uint32_t packer = pack_section(w);
    if (!packer)
        return false;
    const tm_bytes stream = tm_buffer_bytes(&w->streams[packer]);
    tm_put8(w->out, (uint32_t)section->order);
    tm_put8(w->out, packer);
    tm_put32(w->out, section->offset);
    tm_put32(w->out, (uint32_t)stream.size);
    for (int loop = 0; tm_section_has_walk(section) && loop < TM_WALK_LOOPS; loop++) {
        tm_put16(w->out, section->walk[loop].count);
        tm_put32(w->out, section->walk[loop].step);
    }
    tm_put_bytes(w->out, stream);
    if (stream.size % 2)
        tm_put8(w->out, 0);
    return true;
}

static bool put_strips(writer *w, tm_section section)
{
    if (!tm_section_has_walk(&section))
        return put_section(w, &section);
    const uint32_t most = w->method == TM_PACK_ORDERED_ZX0 ? ZX0_STRIP_BYTES : STRIP_BYTES;
    tm_walk_loop *outer = &section.walk[TM_WALK_OUTER];
    uint32_t left = outer->count;
    uint32_t strips = (uint32_t)TM_MIN((tm_section_ordered_size(&section) + most - 1) / most, left);
    for (; strips > 0; strips--) {
        outer->count = left / strips;
        if (!put_section(w, &section))
            return false;
        left -= outer->count;
        section.offset += outer->count * outer->step;
    }
    return true;
}

bool tm_ordered_write(tm_pack_method method, tm_pack_effort effort, tm_bytes input,
                      const tm_section *sections, size_t count, tm_buffer *packed, tm_error *error)
{
    writer w = {.method = method, .effort = effort, .input = input, .out = packed, .error = error};
    tm_put32(packed, ORDERED_MAGIC);
    tm_put32(packed, (uint32_t)input.size);
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++)
        ok = put_strips(&w, sections[i]);
    tm_put16(packed, ORDER_END);
    tm_buffer_free(&w.ordered);
    tm_buffer_free(&w.streams[ORDERED_ZX0]);
    tm_buffer_free(&w.streams[ORDERED_DEFLATE]);
    return ok && tm_buffer_check(packed, error);
}

static bool write_list(tm_pack_method method, tm_pack_effort effort, tm_bytes input,
                       const tm_buffer *sections, tm_buffer *packed, tm_error *error)
{
    return tm_ordered_write(method, effort, input, (const tm_section *)sections->data,
                            sections->size / sizeof(tm_section), packed, error);
}

// The thorough search takes another path, which need not end better.
static bool search_again(tm_bytes input, tm_buffer *sections, tm_error *error)
{
    tm_buffer others = {0}, first = {0}, second = {0};
    const bool ok = tm_find_orders(true, input, &others, error) &&
                    write_list(TM_PACK_ORDERED, TM_PACK_NORMAL, input, sections, &first, error) &&
                    write_list(TM_PACK_ORDERED, TM_PACK_NORMAL, input, &others, &second, error);
    if (ok && second.size < first.size) {
        tm_buffer_free(sections);
        *sections = others;
    } else {
        tm_buffer_free(&others);
    }
    tm_buffer_free(&first);
    tm_buffer_free(&second);
    return ok;
}

bool tm_ordered_pack(tm_pack_method method, tm_pack_effort effort, tm_bytes input,
                     tm_buffer *packed, tm_error *error)
{
    tm_buffer sections = {0};
    const bool ok = tm_find_orders(false, input, &sections, error) &&
                    (effort != TM_PACK_BEST || search_again(input, &sections, error)) &&
                    write_list(method, effort, input, &sections, packed, error);
    tm_buffer_free(&sections);
    return ok;
}
