#include "music/mod.h"

#include "base/file_kind.h"
#include "music/mod_packed.h"
#include "music/tracker.h"

#include <stdlib.h>
#include <string.h>

enum {
    TITLE_BYTES = 20,
    NAME_BYTES = 22,
    SOUNDTRACKER_SAMPLES = 15,
    SOUNDTRACKER_PATTERNS = 64,
    LONGEST_SAMPLE = 2 * UINT16_MAX,
    DEFAULT_BPM = 125,
};

typedef struct {
    uint32_t size, loop_start, loop_size;
    uint8_t finetune, volume;
} sample_header;

typedef struct {
    sample_header samples[TM_MOD_SAMPLES + 1];
    size_t sample_bytes;
    unsigned channels;
    size_t pattern_bytes; // of each
    uint8_t after_length;
    bool is_mods_grave;
} file_header;

// Startrekker stores a pattern of eight channels as two of four, and counts those in its order
// list.
static bool has_paired_patterns(const tm_mod *mod, const file_header *header)
{
    return mod->tracker == TM_STARTREKKER && header->channels == TM_MOST_VOICES;
}

static void read_header(tm_reader *reader, tm_mod *mod, file_header *header)
{
    const bool soundtracker = mod->tracker == TM_SOUNDTRACKER;
    header->pattern_bytes = (size_t)TM_MOD_ROWS * header->channels * TM_MOD_CELL_BYTES;
    tm_read_bytes(reader, TITLE_BYTES);
    for (int i = 1; i <= (soundtracker ? SOUNDTRACKER_SAMPLES : TM_MOD_SAMPLES); i++) {
        sample_header *sample = &header->samples[i];
        tm_read_bytes(reader, NAME_BYTES);
        sample->size = 2U * tm_read16(reader);
        sample->finetune = tm_read8(reader);
        sample->volume = tm_read8(reader);
        sample->loop_start = 2U * tm_read16(reader);
        sample->loop_size = 2U * tm_read16(reader);
        header->sample_bytes += sample->size;
    }
    mod->position_count = tm_read8(reader);
    header->after_length = tm_read8(reader);
    for (size_t i = 0; i < TM_MOD_POSITIONS; i++)
        mod->order[i] = (uint8_t)(tm_read8(reader) >> has_paired_patterns(mod, header));
    if (!soundtracker)
        tm_read_bytes(reader, TM_MOD_TAG_BYTES);
}

static size_t patterns_named(const tm_mod *mod, size_t positions)
{
    size_t count = 0;
    for (size_t i = 0; i < TM_MIN(positions, TM_MOD_POSITIONS); i++)
        count = TM_MAX(count, mod->order[i] + 1U);
    return count;
}

// As much of that part as there is.
static tm_bytes part_of(tm_bytes bytes, size_t offset, size_t size)
{
    offset = TM_MIN(offset, bytes.size);
    return (tm_bytes){bytes.data + offset, TM_MIN(size, bytes.size - offset)};
}

static tm_bytes stored_patterns(const file_header *header, tm_bytes body, size_t first,
                                size_t count)
{
    return part_of(body, first * header->pattern_bytes, count * header->pattern_bytes);
}

// ProTracker counts patterns over the whole order list. Some other trackers leave rubbish after
// the song's end, which shows in a file that is too short for it: it has just the size for the
// patterns played, or samples where the others would be.
static size_t count_patterns(const tm_mod *mod, const file_header *header, tm_bytes body)
{
    const size_t all = patterns_named(mod, TM_MOD_POSITIONS);
    const size_t played = patterns_named(mod, mod->position_count);
    if (body.size + TM_MOD_MISSING_LIMIT >= all * header->pattern_bytes + header->sample_bytes)
        return all;
    const bool rubbish = mod->tracker == TM_SOUNDTRACKER ||
                         body.size == played * header->pattern_bytes + header->sample_bytes ||
                         tm_mod_is_noise(stored_patterns(header, body, played, all - played));
    return rubbish ? played : all;
}

// These files have no tag, so all that can be checked must be plausible.
static bool is_soundtracker(const tm_mod *mod, const file_header *header, tm_reader patterns)
{
    for (int i = 1; i <= SOUNDTRACKER_SAMPLES; i++)
        if (header->samples[i].finetune != 0 || header->samples[i].volume > TM_MAX_VOLUME)
            return false;
    if (header->sample_bytes == 0 || mod->position_count == 0 ||
        mod->position_count > TM_MOD_POSITIONS || mod->pattern_count > SOUNDTRACKER_PATTERNS)
        return false;
    size_t notes = 0, strange = 0;
    for (size_t i = 0; i < tm_mod_cell_count(mod); i++) {
        const uint32_t period = tm_read32(&patterns) >> 16;
        notes += period != 0;
        strange += period != 0 && (period < 113 || period > 856);
    }
    return strange * 8 < notes;
}

static tm_mod_cell read_cell(tm_reader *reader)
{
    const uint32_t bits = tm_read32(reader);
    tm_mod_cell cell = {
        .period = bits >> 16 & 0xfff,
        .sample = (uint8_t)((bits >> 24 & 0xf0) | (bits >> 12 & 0xf)),
        .effect = bits >> 8 & 0xf,
        .parameter = bits & 0xff,
    };
    if (cell.sample > TM_MOD_SAMPLES)
        cell.sample = 0;
    if (cell.effect == TM_FX_EXTENDED) {
        cell.effect = bits >> 4 & 0xff;
        cell.parameter &= 0xf;
    }
    return cell;
}

static bool read_patterns(tm_reader *reader, const file_header *header, tm_mod *mod,
                          tm_error *error)
{
    const size_t across = has_paired_patterns(mod, header) ? TM_VOICES : header->channels;
    mod->voice_count = TM_MAX(header->channels, TM_VOICES);
    mod->patterns = calloc(mod->pattern_count, sizeof *mod->patterns);
    if (!mod->patterns)
        return TM_FAIL_MEMORY(error);
    for (size_t pattern = 0; pattern < mod->pattern_count; pattern++)
        for (size_t first = 0; first < header->channels; first += across)
            for (size_t cell = 0; cell < TM_MOD_ROWS * across; cell++)
                mod->patterns[pattern].cells[cell / across][first + cell % across] =
                    read_cell(reader);
    return true;
}

// Soundtracker counts the loop's start in bytes, and so do modules carelessly converted from it.
static void mend_loop(sample_header *sample, bool soundtracker)
{
    const uint32_t halved = sample->loop_start / 4 * 2;
    if (sample->loop_size > 2 && soundtracker) {
        sample->loop_start = TM_MIN(halved, sample->size);
        sample->loop_size = TM_MIN(sample->loop_size, sample->size - sample->loop_start);
    } else if (sample->loop_size > 2 && sample->loop_start + sample->loop_size > sample->size &&
               halved + sample->loop_size <= sample->size) {
        sample->loop_start = halved;
    }
    sample->loop_size = TM_MAX(sample->loop_size, 2);
    if (sample->loop_start >= sample->size || (soundtracker && sample->loop_size == 2) ||
        sample->loop_start + sample->loop_size > LONGEST_SAMPLE) {
        sample->loop_start = 0;
        sample->loop_size = 2;
    }
}

static bool read_sample(tm_reader *reader, sample_header header, tm_tracker tracker,
                        tm_mod_sample *sample, tm_error *error)
{
    const bool soundtracker = tracker == TM_SOUNDTRACKER;
    tm_bytes stored = tm_read_bytes(reader, TM_MIN(header.size, tm_reader_left(reader)));
    mend_loop(&header, soundtracker);
    if (soundtracker && header.loop_size > 2) { // it plays nothing but the loop
        const size_t skipped = TM_MIN(header.loop_start, stored.size);
        stored = (tm_bytes){stored.data + skipped, TM_MIN(stored.size - skipped, header.loop_size)};
        header.size = header.loop_size;
        header.loop_start = 0;
    }
    *sample = (tm_mod_sample){
        .loop_start = header.loop_start,
        .loop_size = header.loop_size,
        .finetune = tm_tracker_finetune(tracker, header.finetune),
        .volume = TM_MIN(header.volume, TM_MAX_VOLUME),
        .empty = header.size == 0,
        .synthesised =
            header.size == 0 && (tracker == TM_STARTREKKER || tracker == TM_HIS_MASTERS_NOISE),
    };
    const uint32_t loop_end = header.loop_start + header.loop_size;
    uint8_t *data = tm_buffer_grow(&sample->data, TM_MAX(header.size, loop_end));
    if (!data)
        return TM_FAIL_MEMORY(error);
    if (stored.size)
        memcpy(data, stored.data, stored.size);
    if (loop_end == 2)
        tm_store16(data, 0);
    const size_t reached = TM_MIN(header.size, tm_mod_first_pass(sample));
    sample->missing_bytes = (uint32_t)(reached - TM_MIN(reached, stored.size));
    return true;
}

static bool check_sizes(tm_mod *mod, const file_header *header, tm_bytes body, tm_error *error)
{
    if (mod->position_count == 0 || mod->position_count > TM_MOD_POSITIONS)
        return TM_FAIL(error, "is damaged: its song length is %zu, not 1 to %d; save it again",
                       mod->position_count, TM_MOD_POSITIONS);
    const size_t wanted = mod->pattern_count * header->pattern_bytes + header->sample_bytes;
    mod->missing_bytes = wanted - TM_MIN(wanted, body.size);
    if (mod->missing_bytes > header->sample_bytes)
        return TM_FAIL(error, "is cut off: the last %zu bytes are missing; find a whole copy",
                       mod->missing_bytes);
    return true;
}

static bool refuse_packed(const char *packer, tm_error *error)
{
    return TM_FAIL(error,
                   "is packed by %s, not a plain module; give the MOD file it was made from, or "
                   "unpack it first",
                   packer);
}

static bool refuse_untagged(const tm_mod *mod, tm_bytes file, tm_error *error)
{
    const char *packer = tm_mod_packer(file);
    if (packer)
        return refuse_packed(packer, error);
    if (file.size > 0 && file.size < TM_MOD_TAG_OFFSET + TM_MOD_TAG_BYTES && !tm_file_kind(file))
        return TM_FAIL(error, "is cut off or not a ProTracker module: it has only %zu bytes",
                       file.size);
    return TM_FAIL_KIND(error, file,
                        mod->is_mixed ? "a ProTracker module; give a MOD file of up to 8 channels"
                                      : "a ProTracker module; give a MOD file of up to 4 channels");
}

static bool check_channels(const tm_mod *mod, unsigned channels, const char *kind, tm_error *error)
{
    const unsigned most = mod->is_mixed ? TM_MOST_VOICES : TM_VOICES;
    return channels <= most ||
           TM_FAIL(error, "is a%s %u-channel %s, but %s has %u voices; save it with %u",
                   channels == 8 || channels == 11 || channels == 18 ? "n" : "", channels, kind,
                   mod->is_mixed ? "the mixer" : "Paula", most, most);
}

// Mod's Grave has ProTracker's tag, and patterns of twice the size. A stray byte may follow.
static bool is_mods_grave(const tm_mod *mod, const file_header *header, tm_bytes body)
{
    const size_t count = mod->pattern_count;
    return mod->tracker == TM_PROTRACKER && header->after_length == 0 &&
           body.size / 2 == count * header->pattern_bytes + header->sample_bytes / 2 &&
           !tm_mod_is_noise(stored_patterns(header, body, count, count));
}

static bool is_mostly_noise(const tm_mod *mod, const file_header *header, tm_bytes body)
{
    const size_t positions = TM_MIN(mod->position_count, TM_MOD_POSITIONS);
    size_t noisy = 0;
    for (size_t i = 0; i < positions; i++)
        noisy += tm_mod_is_noise(stored_patterns(header, body, mod->order[i], 1));
    return noisy * 2 > positions;
}

// ModPlug Tracker starts each sample that it has packed with this word.
static bool has_packed_samples(const tm_mod *mod, const file_header *header, tm_bytes body)
{
    size_t offset = mod->pattern_count * header->pattern_bytes;
    for (size_t i = 1; i <= TM_MOD_SAMPLES; offset += header->samples[i++].size)
        if (header->samples[i].size && tm_bytes_match(body, offset, "ADPCM"))
            return true;
    return false;
}

static bool check_tag_is_true(const tm_mod *mod, const file_header *header, tm_bytes body,
                              tm_error *error)
{
    if (!check_channels(mod, header->channels,
                        header->is_mods_grave ? "Mod's Grave module" : "module", error))
        return false;
    const char *packer = mod->tracker == TM_PROTRACKER
                             ? tm_mod_cell_packer(body, mod->pattern_count, header->sample_bytes)
                             : NULL;
    if (packer)
        return refuse_packed(packer, error);
    if (is_mostly_noise(mod, header, body))
        return TM_FAIL(error, "is packed or damaged: it has a module's tag, but its patterns "
                              "are not notes; give the plain MOD file");
    return !has_packed_samples(mod, header, body) || refuse_packed("ModPlug's ADPCM", error);
}

static bool read_mod(tm_bytes file, tm_mod *mod, tm_error *error)
{
    tm_reader reader = {.bytes = file};
    file_header header = {0};
    mod->tracker = tm_tracker_of(file, &header.channels);
    read_header(&reader, mod, &header);
    if (reader.overrun)
        return refuse_untagged(mod, file, error);
    const tm_bytes body = part_of(file, reader.position, file.size);
    mod->pattern_count = count_patterns(mod, &header, body);
    if ((header.is_mods_grave = is_mods_grave(mod, &header, body))) {
        mod->tracker = TM_FASTTRACKER;
        header.channels *= 2;
        header.pattern_bytes *= 2;
    }
    if (mod->tracker == TM_SOUNDTRACKER && !is_soundtracker(mod, &header, reader))
        return refuse_untagged(mod, file, error);
    if ((mod->tracker != TM_SOUNDTRACKER && !check_tag_is_true(mod, &header, body, error)) ||
        !check_sizes(mod, &header, body, error) || !read_patterns(&reader, &header, mod, error))
        return false;
    mod->samples_offset = reader.position;
    for (size_t i = 0; i <= TM_MOD_SAMPLES; i++)
        if (!read_sample(&reader, header.samples[i], mod->tracker, &mod->samples[i], error))
            return false;
    tm_tracker_translate(mod, header.after_length);
    if (mod->is_mixed)
        tm_tracker_look_for_pc(mod);
    return true;
}

static bool read_or_free(tm_bytes file, bool is_mixed, tm_mod *mod, tm_error *error)
{
    *mod = (tm_mod){.bpm = DEFAULT_BPM, .voice_count = TM_VOICES, .is_mixed = is_mixed};
    if (read_mod(file, mod, error))
        return true;
    tm_mod_free(mod);
    return false;
}

bool tm_mod_read(tm_bytes file, tm_mod *mod, tm_error *error)
{
    return read_or_free(file, false, mod, error);
}

bool tm_mod_read_for_mixer(tm_bytes file, tm_mod *mod, tm_error *error)
{
    return read_or_free(file, true, mod, error);
}

void tm_mod_free(tm_mod *mod)
{
    for (size_t i = 0; i <= TM_MOD_SAMPLES; i++)
        tm_buffer_free(&mod->samples[i].data);
    free(mod->patterns);
    *mod = (tm_mod){0};
}
