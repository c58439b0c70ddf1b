#include "mp2/mp2.h"

#include "base/file_kind.h"
#include "sample/sound.h"

#include <stdlib.h>

enum { HEADER_BYTES = 4 };

#define ENCODE_IT "encode it with mp2-stream"

static tm_bytes after(tm_bytes bytes, size_t count)
{
    count = TM_MIN(count, bytes.size);
    return count ? (tm_bytes){bytes.data + count, bytes.size - count} : bytes;
}

static tm_mpeg_header header_at(tm_bytes rest)
{
    return tm_mpeg_header_of(rest.size < HEADER_BYTES ? 0 : tm_load32(rest.data));
}

// Tags also stand in the middle of files that were joined, and some writers pad with zeros.
static tm_bytes after_tags(tm_bytes rest)
{
    enum { ID3V1_BYTES = 128 };
    for (size_t size = 1; size > 0 && rest.size > 0; rest = after(rest, size))
        size = rest.data[0] == 0                ? 1
               : tm_bytes_match(rest, 0, "TAG") ? ID3V1_BYTES
                                                : tm_mpeg_id3_bytes(rest);
    return rest;
}

// These two kinds stand only after the last frame.
static bool is_at_end(tm_bytes rest)
{
    return rest.size == 0 || tm_bytes_match(rest, 0, "APETAGEX") ||
           tm_bytes_match(rest, 0, "LYRICSBEGIN");
}

// A module's title may hold anything, so a header must be borne out by a tag or by what follows.
bool tm_mp2_is(tm_bytes file)
{
    const tm_bytes rest = after_tags(file);
    const tm_mpeg_header first = header_at(rest);
    const tm_bytes next = after(rest, first.bytes);
    return first.layer != 0 &&
           (tm_mpeg_id3_bytes(file) > 0 || next.size == 0 || header_at(next).layer == first.layer);
}

bool tm_mp2_is_in_tune(tm_bytes file)
{
    const tm_mpeg_header first = header_at(after_tags(file));
    return first.layer == 2 && first.rate == TM_MP2_STATED_RATE && first.is_private;
}

double tm_mp2_seconds(size_t frames)
{
    const double samples = (double)frames * TM_MP2_FRAME_SAMPLES - TM_MP2_DELAY_SAMPLES;
    return TM_MAX(samples, 0) / TM_MP2_PLAYED_RATE;
}

static bool check_kind(tm_bytes file, const tm_mpeg_header *first, tm_error *error)
{
    if (first->layer == 0)
        return TM_FAIL_KIND(error, file, "MPEG Layer II; " ENCODE_IT);
    if (first->layer != 2)
        return TM_FAIL(error, "is MPEG Layer %s, and the Falcon plays Layer II; " ENCODE_IT,
                       first->layer == 1 ? "I" : "III (MP3)");
    if (first->rate != TM_MP2_STATED_RATE)
        return TM_FAIL(error, "has a rate of %u Hz, and the Falcon plays %d; " ENCODE_IT,
                       first->rate, TM_MP2_STATED_RATE);
    return first->bytes != 0 ||
           TM_FAIL(error, "is in the free format, which states no bit rate; " ENCODE_IT);
}

static bool read_frame(tm_bytes rest, const tm_mpeg_header *first, size_t number,
                       tm_mp2_frame *frame, tm_error *error)
{
    const tm_mpeg_header header = header_at(rest);
    const double seconds = tm_mp2_seconds(number);
    if (seconds > TM_SOUND_LONGEST_SECONDS + 1)
        return TM_FAIL(error, "is longer than the limit of one hour; cut it into parts");
    if (rest.size < TM_MAX(header.bytes, HEADER_BYTES))
        return TM_FAIL(error, "is cut off after %.2f s; find a whole copy", seconds);
    if (header.bytes != 0 && (header.layer != first->layer || header.rate != first->rate ||
                              header.channels != first->channels))
        return TM_FAIL(error,
                       "changes its layer, rate or channels after %.2f s; join the recordings in "
                       "a sound editor, and " ENCODE_IT,
                       seconds);
    return (header.bytes != 0 && tm_mp2_frame_read((tm_bytes){rest.data, header.bytes}, frame)) ||
           TM_FAIL(error, "is damaged after %.2f s; find a whole copy", seconds);
}

bool tm_mp2_read(tm_bytes file, tm_mp2 *mp2, tm_error *error)
{
    tm_bytes rest = after_tags(file);
    const tm_mpeg_header first = header_at(rest);
    tm_buffer frames = {0};
    size_t count = 0;
    bool ok = check_kind(file, &first, error);
    for (; ok && !is_at_end(rest); count++) {
        tm_mp2_frame frame = {0};
        ok = read_frame(rest, &first, count, &frame, error);
        tm_put(&frames, &frame, sizeof frame);
        rest = after_tags(after(rest, frame.header.bytes));
    }
    ok = ok && tm_buffer_check(&frames, error);
    *mp2 = (tm_mp2){(tm_mp2_frame *)(void *)frames.data, count};
    if (!ok)
        tm_mp2_free(mp2);
    return ok;
}

void tm_mp2_free(tm_mp2 *mp2)
{
    free(mp2->frames);
    *mp2 = (tm_mp2){0};
}
