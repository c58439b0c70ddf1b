#include "show/feed.h"

#include "formats/table.h"

#include <math.h>

enum { DEFAULT_BUFFER = 1 << 20, SMOOTH_FRAME_RATE = 10 };
static const double enough_free_cpu = 0.07; // for the fastest stream
// With less, a read could outlast FEED_QUIET_FRAMES, and make the next part late.
static const double least_useful_free_cpu = 0.035;

static uint32_t piece_bytes(const tm_stream_shape *shape)
{
    return (uint32_t)(PIECE_HEADER + FEED_PIECE_CHUNKS * tm_stream_chunk_bytes(shape));
}

static uint32_t slot_count(const tm_item *item, const tm_stream_shape *shape)
{
    const uint32_t buffer = item->tune.stream_buffer ? item->tune.stream_buffer : DEFAULT_BUFFER;
    return (uint32_t)TM_MIN(buffer / piece_bytes(shape), tm_stream_pieces(shape));
}

bool tm_asset_load_stream(const tm_item *item, tm_bytes file, tm_asset *asset, tm_error *error)
{
    tm_stream_shape *shape = &asset->stream;
    if (!tm_stream_read(file, shape, &asset->stream_chunks, error))
        return false;
    shape->piece_chunks = FEED_PIECE_CHUNKS;
    asset->blocks[TM_OTHER_BSS].size =
        FEED_HEADER_BYTES + slot_count(item, shape) * piece_bytes(shape);
    return true;
}

tm_feed tm_feed_of(const tm_demo *demo, int tune)
{
    const tm_asset *asset = &demo->assets[tune];
    const tm_timing *timing = &demo->timings[tune];
    if (asset->stream.chunks == 0 || timing->first_cue == TM_UNSET)
        return (tm_feed){0};
    tm_feed feed = {.shape = asset->stream, .start = demo->cues[timing->first_cue].frame};
    const int32_t stop = demo->first_part > 0 || demo->last_part < demo->layout.part_count - 1
                             ? TM_MIN(timing->end, demo->timings[demo->last_part].end)
                             : demo->cues[timing->last_cue].frame;
    const double frames = tm_stream_chunk_frames(&feed.shape);
    const size_t end =
        (size_t)fmin((double)feed.shape.chunks, ceil((stop - timing->start) / frames) + 1);
    const size_t first = (size_t)fmin((double)end, round((feed.start - timing->start) / frames));
    const size_t chunk_bytes = tm_stream_chunk_bytes(&feed.shape);
    feed.shape.chunks = end - first;
    feed.chunks = (tm_bytes){asset->stream_chunks.data + first * chunk_bytes,
                             feed.shape.chunks * chunk_bytes};
    feed.pieces = (uint32_t)tm_stream_pieces(&feed.shape);
    feed.slots = slot_count(&demo->layout.items[tune], &feed.shape);
    feed.piece_bytes = piece_bytes(&feed.shape);
    feed.bytes = (uint32_t)feed.chunks.size + feed.pieces * PIECE_HEADER;
    feed.piece_frames = FEED_PIECE_CHUNKS * frames;
    return feed;
}

static bool has_stream(const tm_demo *demo)
{
    bool has = false;
    for (int i = 0; i < demo->layout.tune_count; i++)
        has |= demo->assets[demo->layout.part_count + i].stream.chunks > 0;
    return has;
}

bool tm_feed_outranks(const tm_demo *demo, int part)
{
    const tm_part_settings *settings = &demo->layout.items[part].part;
    return has_stream(demo) && settings->free_cpu < enough_free_cpu &&
           settings->frame_rate < SMOOTH_FRAME_RATE;
}

bool tm_feed_rests(const tm_demo *demo, int part)
{
    return has_stream(demo) && demo->layout.items[part].part.free_cpu < least_useful_free_cpu &&
           !tm_feed_outranks(demo, part);
}

void tm_feed_write(const tm_demo *demo, int tune, tm_buffer *out)
{
    const tm_feed feed = tm_feed_of(demo, tune);
    for (size_t piece = 0; piece < feed.pieces; piece++)
        tm_stream_cut(&feed.shape, feed.chunks, piece, out);
}
