// What an item brings into memory: up to six blocks, in a form that does not depend on where
// they will lie.
#ifndef TM_SHOW_ASSET_H
#define TM_SHOW_ASSET_H

#include "exe/program.h"
#include "mp2/mp2.h"
#include "music/planner.h"
#include "sample/stream.h"
#include "show/block.h"
#include "show/layout.h"
#include "show/parameters.h"

typedef struct {
    int block;
    uint32_t offset;
} tm_block_place;

// For a module whose samples exceed its "chip" size.
typedef struct {
    tm_music module;
    tm_sample_planner *planner;
    tm_planned planned; // its music has gone to the asset
} tm_tune_planning;

typedef struct {
    tm_block blocks[TM_BLOCKS];
    tm_program program;          // a part's
    tm_block_place *hunk_places; // where each of its hunks went
    uint32_t guard_bytes;        // left free after each
    tm_music music;              // a tune's
    tm_buffer warnings;          // about a module or a picture: a tm_error each
    bool has_rows;               // LSP files know only positions
    uint32_t music_offset;       // in TM_OTHER_DATA, after the rows
    uint32_t plan_offset;        // 0 without a sample plan
    tm_tune_planning *planning;
    uint64_t prepare_cycles;
    tm_mp2 recording;
    double recording_tick_seconds; // not 0 for a recording on the DSP: what it can skip at a time
    tm_stream_shape stream;        // of a tune that is a volume stream; else it has no chunks
    tm_bytes stream_chunks;
    uint32_t file_size;
    tm_parameters *parameters; // of a parameter file
} tm_asset;

bool tm_asset_load(const tm_layout *layout, const tm_item *item, tm_file_source *source,
                   tm_asset *asset, tm_error *error);
void tm_asset_free(tm_asset *asset);

// Merges the hunks of `asset->program` into the blocks.
bool tm_asset_merge_hunks(tm_asset *asset, tm_error *error);

bool tm_asset_check_machine(const tm_machine *machine, const tm_program *program, tm_error *error);

// Makes a part that shows the picture in `file`.
bool tm_asset_load_picture(const tm_layout *layout, const tm_item *item, tm_bytes file,
                           tm_file_source *source, tm_asset *asset, tm_error *error);

// Converts or checks the tune in `file`.
bool tm_asset_load_tune(const tm_item *item, tm_bytes file, tm_file_source *source, tm_asset *asset,
                        tm_error *error);

// The same for the Falcon.
bool tm_asset_load_dsp_tune(const tm_item *item, tm_bytes file, tm_file_source *source,
                            tm_asset *asset, tm_error *error);

// Completes a recording's block, once it is known for how long it plays. Does nothing to others.
bool tm_asset_cut_recording(double seconds, tm_asset *asset, tm_error *error);

// Begins a tune's block with the rows of its song.
void tm_asset_put_rows(tm_asset *asset);

// The time from a tune's start to that tick, in the machine's frames, rounded to the nearest.
uint64_t tm_asset_tick_frames(const tm_asset *asset, const tm_machine *machine, uint64_t tick);

// Plans a module's samples without loss if they exceed its "chip" size, once it is known for how
// long it plays.
bool tm_asset_plan_tune(const tm_item *item, int32_t frames, tm_asset *asset, tm_error *error);

// Plans them again for a saving that the planner is prepared for, or if that is NULL with every
// sample packed.
bool tm_asset_replan_tune(tm_asset *asset, const tm_sample_saving *saving, tm_error *error);
void tm_tune_planning_free(tm_tune_planning *planning);

// Checks a volume stream, and gives it a block for the pieces that are read ahead.
bool tm_asset_load_stream(const tm_item *item, tm_bytes file, tm_asset *asset, tm_error *error);

#endif
