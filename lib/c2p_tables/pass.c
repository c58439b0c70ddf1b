#include "c2p_tables/pass.h"

#include "base/file_kind.h"
#include "image/readers.h"
#include "image/rgb12.h"

#include <ctype.h>
#include <math.h>
#include <spng.h>
#include <string.h>

enum { ALPHA = 3, SAMPLES = 4, HALF = 32768, FULL = 65535 };

// Gives the room for its samples.
static bool add_frame(tm_pass *pass, uint32_t width, uint32_t height, uint16_t **samples,
                      tm_error *error)
{
    if (pass->frames && (width != pass->width || height != pass->height))
        return TM_FAIL(error,
                       "is %ux%u, but the frames before it are %ux%u; render all at one size",
                       width, height, pass->width, pass->height);
    const uint64_t area = (uint64_t)width * height;
    if (area > TM_UV_MOST_PIXELS)
        return TM_FAIL(error, "is %ux%u, but a table has at most %d pixels; 512x512 would work",
                       width, height, TM_UV_MOST_PIXELS);
    if (area * (pass->frames + 1) > TM_UV_MOST_PIXELS)
        return TM_FAIL(error, "a table has at most %d pixels; %u frames would work",
                       TM_UV_MOST_PIXELS, pass->frames);
    *samples =
        (uint16_t *)tm_buffer_grow(&pass->samples, (size_t)area * SAMPLES * sizeof **samples);
    *pass = (tm_pass){width, height, pass->frames + 1, pass->samples};
    return *samples || TM_FAIL_MEMORY(error);
}

static bool take_frame(void *pass, tm_picture *frame, tm_error *error)
{
    uint16_t *samples;
    const bool ok = add_frame(pass, frame->width, frame->height, &samples, error);
    for (size_t i = 0; ok && i < SAMPLES * tm_picture_area(frame); i++)
        samples[i] = (uint16_t)(((const uint8_t *)frame->pixels)[i] * (FULL / UINT8_MAX));
    tm_picture_free(frame);
    return ok;
}

static bool decode(spng_ctx *decoder, tm_pass *pass, tm_bytes file, tm_error *error)
{
    struct spng_ihdr header;
    int status = spng_set_png_buffer(decoder, file.data, file.size);
    if (status || (status = spng_get_ihdr(decoder, &header)))
        return TM_FAIL(error, "the PNG is damaged (%s); save it again", spng_strerror(status));
    if (tm_is_apng(file)) {
        tm_picture_sink sink = {.take = take_frame, .context = pass, .keeps_numbers = true};
        return header.bit_depth <= 8
                   ? tm_picture_read_frames(file, &sink, error)
                   : TM_FAIL(error,
                             "is an animation of 16 bits; save its frames as numbered files");
    }
    uint16_t *samples;
    if (!add_frame(pass, header.width, header.height, &samples, error))
        return false;
    const size_t size = (size_t)header.width * header.height * SAMPLES * sizeof *samples;
    status = spng_decode_image(decoder, samples, size, SPNG_FMT_RGBA16, SPNG_DECODE_TRNS);
    return !status || TM_FAIL(error, "the PNG is damaged or cut off (%s); save it again",
                              spng_strerror(status));
}

bool tm_pass_add(tm_pass *pass, tm_bytes file, tm_error *error)
{
    if (!tm_bytes_match(file, 0, "\x89PNG"))
        return TM_FAIL_KIND(error, file, "a PNG; save the pass as a PNG of 8 or 16 bits");
    spng_ctx *decoder = spng_ctx_new(0);
    const bool ok = decoder ? decode(decoder, pass, file, error) : TM_FAIL_MEMORY(error);
    spng_ctx_free(decoder);
    return ok;
}

bool tm_pass_cut(tm_pass *pass, uint32_t frames, tm_error *error)
{
    if (pass->height % frames)
        return TM_FAIL(error, "its %u rows do not divide into %u frames", pass->height, frames);
    pass->height /= frames;
    pass->frames *= frames;
    return true;
}

bool tm_pass_fit(tm_pass *pass, const tm_uv_shape *shape, tm_error *error)
{
    if (pass->frames == 1 && pass->height == shape->rows * shape->frames &&
        !tm_pass_cut(pass, shape->frames, error))
        return false;
    if (pass->width != shape->width || pass->height != shape->rows)
        return TM_FAIL(error, "is %ux%u; make it the table's size, %ux%u", pass->width,
                       pass->height, shape->width, shape->rows);
    if (pass->frames != 1 && pass->frames != shape->frames)
        return TM_FAIL(error, "has %u frames, but the table has %u", pass->frames, shape->frames);
    return true;
}

bool tm_pass_channels_parse(const char *text, tm_pass_channels *channels, tm_error *error)
{
    static const char letters[] = "rgb";
    *channels = (tm_pass_channels){0};
    const char *at = text;
    for (; channels->count < TM_COUNT(channels->source); channels->count++) {
        at += strspn(at, ", ");
        const bool flipped = *at == '-';
        const char *letter = strchr(letters, tolower((unsigned char)at[flipped]));
        if (!letter || !*letter)
            break;
        channels->flipped[channels->count] = flipped;
        channels->source[channels->count] = (unsigned)(letter - letters);
        at += 1 + flipped;
    }
    if (channels->count < 2 || at[strspn(at, " ")])
        return TM_FAIL(error, "\"%s\" is not two or three of r, g and b, such as r,-g", text);
    return true;
}

// A pass of one frame serves for all.
static const uint16_t *samples_of(const tm_pass *pass, size_t pixel)
{
    const size_t count = (size_t)pass->width * pass->height * pass->frames;
    return (const uint16_t *)pass->samples.data + pixel % count * SAMPLES;
}

uint16_t tm_pass_value(const tm_pass *pass, tm_pass_channels channels, size_t pixel,
                       unsigned channel)
{
    const uint16_t sample = samples_of(pass, pixel)[channels.source[channel]];
    return (uint16_t)(channels.flipped[channel] ? FULL - sample : sample);
}

bool tm_pass_is_blank(const tm_pass *pass, size_t pixel)
{
    return samples_of(pass, pixel)[ALPHA] < HALF;
}

static double grey_of(const uint16_t *samples)
{
    return (samples[0] + samples[1] + samples[2]) / (3.0 * FULL);
}

void tm_pass_trace(const tm_pass *pass, tm_pass_channels channels, uint32_t width, uint32_t height,
                   unsigned layers, tm_uv_field *field)
{
    for (size_t i = 0; i < tm_uv_pixels(&field->shape); i++) {
        double values[] = {0, 0, FULL};
        for (unsigned c = 0; c < channels.count; c++)
            values[c] = tm_pass_value(pass, channels, i, c);
        field->points[i] = (tm_uv_point){
            (values[0] + 0.5) / (FULL + 1) * width, (values[1] + 0.5) / (FULL + 1) * height,
            tm_pass_is_blank(pass, i) ? TM_UV_BLANK : values[2] / FULL * (layers - 1)};
    }
}

void tm_pass_pick_layers(const tm_pass *pass, unsigned layers, tm_uv_field *field)
{
    for (size_t i = 0; i < tm_uv_pixels(&field->shape); i++) {
        const uint16_t *samples = samples_of(pass, i);
        if (field->points[i].layer != TM_UV_BLANK)
            field->points[i].layer =
                tm_pass_is_blank(pass, i) ? TM_UV_BLANK : grey_of(samples) * (layers - 1);
    }
}

unsigned tm_pass_tone(const tm_pass *pass, size_t pixel)
{
    static const unsigned by_quarter[] = {TM_TONE_DARK, TM_TONE_DARK, TM_TONE_PLAIN, TM_TONE_LIGHT,
                                          TM_TONE_GLINT};
    const uint16_t *samples = samples_of(pass, pixel);
    return tm_pass_is_blank(pass, pixel) ? TM_TONE_PLAIN : by_quarter[lround(grey_of(samples) * 4)];
}

static uint8_t toned(uint8_t sample, unsigned tone)
{
    const int lift = tone == TM_TONE_LIGHT ? 30 : 85;
    return (uint8_t)(tone == TM_TONE_DARK ? sample / 2 : sample + (255 - sample) * lift / 100);
}

void tm_tone_palette(tm_palette *palette)
{
    for (unsigned i = TM_TONE_COLORS; i < TM_TONES * TM_TONE_COLORS; i++) {
        const tm_rgba plain = palette->colors[i % TM_TONE_COLORS];
        const unsigned tone = i / TM_TONE_COLORS;
        palette->colors[i] =
            (tm_rgba){toned(plain.r, tone), toned(plain.g, tone), toned(plain.b, tone), TM_OPAQUE};
    }
    palette->count = TM_TONES * TM_TONE_COLORS;
    tm_rgb12_round(palette);
}
