#include "pack/unpacker.h"

#include <string.h>

uint8_t *tm_unpacker_extend(tm_unpacker *unpacker, size_t length)
{
    if (unpacker->input.overrun)
        return NULL;
    if (length > unpacker->limit - unpacker->facts.size) {
        tm_error_set(unpacker->error, "unpacks to more than %zu bytes", unpacker->limit);
        return NULL;
    }
    uint8_t *space = tm_buffer_grow(unpacker->output, length);
    if (!tm_buffer_check(unpacker->output, unpacker->error))
        return NULL;
    unpacker->facts.size += length;
    return space;
}

bool tm_unpacker_byte(tm_unpacker *unpacker, uint8_t value)
{
    uint8_t *space = tm_unpacker_extend(unpacker, 1);
    if (space)
        *space = value;
    return space != NULL;
}

bool tm_unpacker_literals(tm_unpacker *unpacker, size_t length)
{
    if (!length)
        return true;
    const tm_bytes bytes = tm_read_bytes(&unpacker->input, length);
    uint8_t *space = tm_unpacker_extend(unpacker, length);
    if (space)
        memcpy(space, bytes.data, length);
    return space != NULL;
}

bool tm_unpacker_copy(tm_unpacker *unpacker, size_t offset, size_t length)
{
    if (offset > unpacker->facts.size)
        return TM_FAIL(unpacker->error, "copies from before the start of its output, at byte %zu",
                       unpacker->input.position);
    uint8_t *space = tm_unpacker_extend(unpacker, length);
    if (!space)
        return false;
    const uint8_t *source = space - offset;
    for (size_t i = 0; i < length; i++)
        space[i] = source[i];
    return true;
}

void tm_unpacker_protect(tm_unpacker *unpacker, size_t position)
{
    if (unpacker->facts.size > position + unpacker->facts.lead)
        unpacker->facts.lead = unpacker->facts.size - position;
}

bool tm_unpacker_run(tm_decoder *decoder, tm_bytes packed, size_t limit, tm_buffer *output,
                     tm_unpack_facts *facts, tm_error *error)
{
    tm_unpacker unpacker = {
        .input = {.bytes = packed}, .output = output, .limit = limit, .error = error};
    bool ok = decoder(&unpacker);
    const size_t left = tm_reader_left(&unpacker.input);
    if (unpacker.input.overrun)
        ok = TM_FAIL(error, "ends before its end marker");
    else if (ok && left)
        ok = TM_FAIL(error, "goes on for %zu byte%s after its end marker", left,
                     left == 1 ? "" : "s");
    if (!ok)
        output->size -= unpacker.facts.size;
    *facts = unpacker.facts;
    return ok;
}
