#include "sample/mpeg_frames.h"

enum { HEADER_BYTES = 4, MPEG_1 = 3, NO_VERSION = 1, LAYER_3 = 1, HAS_FRAMES = 1 };
enum { JOINT_STEREO = 1, MONO = 3 };

// The sync bits, version, layer and sample rate, which all frames of a file share.
#define SHARED_BITS 0xfffe0c00U
#define BIT_RATE_BITS 0xf000U

static unsigned field(uint32_t header, int lowest_bit, int bits)
{
    return header >> lowest_bit & ((1U << bits) - 1);
}

tm_mpeg_header tm_mpeg_header_of(uint32_t header)
{
    static const uint16_t kilobits[5][16] = {
        {0, 32, 64, 96, 128, 160, 192, 224, 256, 288, 320, 352, 384, 416, 448}, // MPEG-1, layer 1
        {0, 32, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 384},
        {0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320},
        {0, 32, 48, 56, 64, 80, 96, 112, 128, 144, 160, 176, 192, 224, 256}, // MPEG-2, layer 1
        {0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160},
    };
    static const unsigned rates[4] = {44100, 48000, 32000};
    const unsigned version = field(header, 19, 2), layer = 4 - field(header, 17, 2);
    const unsigned rate = rates[field(header, 10, 2)] >> (MPEG_1 - TM_MAX(version, 1));
    if (field(header, 21, 11) != 0x7ff || version == NO_VERSION || layer == 4 || rate == 0)
        return (tm_mpeg_header){0};
    const unsigned row = version == MPEG_1 ? layer - 1 : layer == 1 ? 3 : 4;
    const unsigned bit_rate = kilobits[row][field(header, 12, 4)];
    const size_t bits = bit_rate * (size_t)1000;
    const size_t samples = layer == 1 ? 384 : layer == 3 && version != MPEG_1 ? 576 : 1152;
    const size_t slot = layer == 1 ? 4 : 1;
    const unsigned mode = field(header, 6, 2);
    return (tm_mpeg_header){
        .layer = layer,
        .rate = rate,
        .kilobits = bit_rate,
        .channels = mode == MONO ? 1 : 2,
        .joint_band = mode == JOINT_STEREO ? 4 * (field(header, 4, 2) + 1) : 0,
        .has_checksum = !field(header, 16, 1),
        .is_private = field(header, 8, 1),
        .bytes = bits ? (samples / 8 / slot * bits / rate + field(header, 9, 1)) * slot : 0};
}

static size_t frame_bytes(uint32_t header)
{
    return tm_mpeg_header_of(header).bytes;
}

size_t tm_mpeg_id3_bytes(tm_bytes file)
{
    enum { TAG_HEADER = 10, HAS_FOOTER = 0x10 };
    size_t at = 0;
    while (at + TAG_HEADER <= file.size && tm_bytes_match(file, at, "ID3")) {
        size_t size = 0;
        for (size_t i = 6; i < TAG_HEADER; i++)
            size = size << 7 | (file.data[at + i] & 0x7f);
        at += size + (file.data[at + 5] & HAS_FOOTER ? 2 * TAG_HEADER : TAG_HEADER);
    }
    return at;
}

static size_t xing_offset(uint32_t header)
{
    const bool is_mono = field(header, 6, 2) == MONO;
    return HEADER_BYTES +
           (field(header, 19, 2) == MPEG_1 ? (is_mono ? 17U : 32U) : (is_mono ? 9U : 17U));
}

// From a Xing, Info or VBRI header; 0 without one.
static uint32_t stated_frames(tm_bytes frame, bool *is_vbri)
{
    enum { AT_VBRI = 36 };
    const size_t at = xing_offset(tm_load32(frame.data));
    if (at + 12 <= frame.size &&
        (tm_bytes_match(frame, at, "Xing") || tm_bytes_match(frame, at, "Info")))
        return frame.data[at + 7] & HAS_FRAMES ? tm_load32(frame.data + at + 8) : 0;
    *is_vbri = AT_VBRI + 18 <= frame.size && tm_bytes_match(frame, AT_VBRI, "VBRI");
    return *is_vbri ? tm_load32(frame.data + AT_VBRI + 14) : 0;
}

typedef struct {
    tm_bytes frames; // empty for another kind of file
    uint32_t count, stated;
    bool is_vbri, varies, ends_in_frame;
} survey;

static survey survey_of(tm_bytes file)
{
    size_t at = tm_mpeg_id3_bytes(file);
    if (at + HEADER_BYTES > file.size || frame_bytes(tm_load32(file.data + at)) == 0)
        return (survey){0};
    const uint32_t first = tm_load32(file.data + at);
    survey found = {.frames = {file.data + at, file.size - at}};
    found.stated = stated_frames(found.frames, &found.is_vbri);
    // A tag at the end may hold bytes that look like a header, so only one that follows a frame
    // shows anything.
    for (bool follows_frame = true; at + HEADER_BYTES <= file.size && !found.ends_in_frame;) {
        const uint32_t header = tm_load32(file.data + at);
        const size_t size = (header ^ first) & SHARED_BITS ? 0 : frame_bytes(header);
        found.ends_in_frame = follows_frame && size > file.size - at;
        found.varies |= follows_frame && size != 0 && (header ^ first) & BIT_RATE_BITS;
        follows_frame = size != 0 && size <= file.size - at;
        found.count += follows_frame;
        at += follows_frame ? size : 1;
    }
    return found;
}

// Some encoders count the frame that states the number, and some do not. One header alone may be
// chance, in a file of another kind.
bool tm_mpeg_is_cut_off(tm_bytes file)
{
    const survey found = survey_of(file);
    return (found.ends_in_frame && found.count > 0) || found.count < found.stated;
}

void tm_mpeg_state_length(tm_bytes file, tm_buffer *copy)
{
    enum { NO_CHECKSUM = 0x10000, ROOMY_BIT_RATE = 0x9000 };
    const survey found = survey_of(file);
    if (!found.varies || (found.stated && !found.is_vbri) ||
        field(tm_load32(found.frames.data), 17, 2) != LAYER_3)
        return;
    const uint32_t header =
        (tm_load32(found.frames.data) & ~BIT_RATE_BITS) | NO_CHECKSUM | ROOMY_BIT_RATE;
    tm_put32(copy, header);
    tm_buffer_align(copy, xing_offset(header));
    tm_put(copy, "Xing", 4);
    tm_put32(copy, HAS_FRAMES);
    tm_put32(copy, found.count);
    tm_buffer_align(copy, frame_bytes(header));
    tm_put_bytes(copy, found.frames);
}
