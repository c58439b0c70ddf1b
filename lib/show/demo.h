// A layout with its files loaded and all its moments turned into frames.
#ifndef TM_SHOW_DEMO_H
#define TM_SHOW_DEMO_H

#include "base/emit.h"
#include "show/asset.h"

// Demo frames, for a part or a tune. `end` is FRAME_NEVER for one that goes on for ever.
typedef struct {
    int32_t start, end;
    int32_t earliest;        // the start, if all earlier parts end as soon as they may
    int first_cue, last_cue; // a tune's start, and the cue after which its memory is free
} tm_timing;

typedef struct {
    int32_t frame;
    int kind, tune;
    int32_t volume, volume_step; // 16.16
    uint32_t skip_ticks;
} tm_cue;

typedef struct {
    tm_layout layout;
    tm_asset *assets;   // for each item
    tm_timing *timings; // likewise
    tm_cue *cues;
    int cue_count;
    // All of the parts, unless the demo has been cut down.
    int first_part, last_part;
    int32_t first_frame;
    // For a machine that does not play its tune as LSP data: the frames until a tick of the song.
    uint64_t (*frames_until)(const void *player, uint64_t tick);
    const void *player;
} tm_demo;

// With `timeline_only`, reads no files but tunes and parameters.
bool tm_demo_load(tm_bytes text, const char *path, tm_file_source *source, bool timeline_only,
                  tm_demo *demo, tm_error *error);
void tm_demo_free(tm_demo *demo);

// The frame at which a build that begins with this part starts its clock. Seeking in the music
// holds the machine up, which must not fall in the part.
int32_t tm_demo_lead_in(const tm_demo *demo, int first);

// Leaves out the parts before this one. All times stay as they are.
bool tm_demo_start_from(tm_demo *demo, const char *id, tm_error *error);

// Cuts the demo down to one part, with the music where it would be.
bool tm_demo_isolate(tm_demo *demo, const char *id, tm_error *error);

// True if the part has no start of its own, and so begins when its predecessor ends.
// Part number `part_count` is the demo's end.
bool tm_demo_follows(const tm_demo *demo, int part);

// Each part's and tune's start and end, and the tunes' positions and marks, in demo frames.
bool tm_demo_symbols(const tm_demo *demo, tm_language language, tm_buffer *out, tm_error *error);

static inline size_t tm_demo_most_cues(const tm_demo *demo)
{
    return (size_t)demo->layout.tune_count * 3 + 1;
}

// The two stages of tm_demo_load that follow the loading.
bool tm_demo_settle_times(tm_demo *demo, tm_error *error);
void tm_demo_make_cues(tm_demo *demo);

// Without a stop or a fade of its own, the last tune plays on if the last part is late.
bool tm_demo_tune_plays_on(const tm_demo *demo, int tune);

#endif
