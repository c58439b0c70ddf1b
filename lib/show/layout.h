// A demo as its layout file describes it; docs/building/layout.md explains the keys.
#ifndef TM_SHOW_LAYOUT_H
#define TM_SHOW_LAYOUT_H

#include "base/json.h"
#include "machine/machine.h"
#include "pack/pack.h"
#include "show/block.h"
#include "viewer/viewer.h"

enum {
    TM_MAX_PARTS = 256,
    TM_MAX_ITEMS = 2048,
    TM_ID_LIMIT = 40,
    TM_FRAME_LIMIT = 4320000, // a day
    TM_PROFILE_FRAMES = 24,   // suits effects that take 1, 2, 3, 4 or 6 frames
};

// In place of a part's number or a frame.
enum { TM_START_UP = -1, TM_UNSET = -2 };

typedef enum { TM_ITEM_PART, TM_ITEM_TUNE, TM_ITEM_FILE } tm_item_kind;
typedef enum { TM_LOAD_FULL, TM_LOAD_DEFERRED, TM_LOAD_PACKED, TM_LOAD_AUTO } tm_strategy;
// The first three are in the order of tm_pack_method.
typedef enum { TM_PACKER_NONE, TM_PACKER_ZX0, TM_PACKER_DEFLATE, TM_PACKER_AUTO } tm_packer;
typedef enum {
    TM_PRECALC_START_UP,
    TM_PRECALC_BACKGROUND,
    TM_PRECALC_START,
    TM_PRECALC_AUTO,
} tm_precalc_time;

// The layout's words for these, each list ending with NULL.
extern const char *const tm_strategy_names[], *const tm_packer_names[];

typedef enum { TM_AT_NONE, TM_AT_FRAME, TM_AT_ROW, TM_AT_MARK, TM_AT_PART } tm_moment_kind;

typedef struct {
    tm_moment_kind kind;
    const cJSON *source;
    int item; // the tune or part that it counts from
    uint32_t position, nth;
    int row; // negative for the position's first
    uint8_t effect, parameter;
    int32_t offset; // in frames
} tm_moment;

// A gap that has been measured, and holds as long as the part is loaded in the same way.
typedef struct {
    uint32_t kind; // from tm_plan_gap_kind; 0 for none
    int32_t frames;
} tm_known_gap;

typedef struct {
    uint32_t duration, shortest; // 0 if not given
    tm_strategy strategy;
    double free_cpu; // from 0 to 1
    bool free_cpu_is_known;
    double *profile; // if measured: the share in each TM_PROFILE_FRAMES from its start
    size_t profile_length;
    double setup_frames, precalc_frames, frame_rate;
    double stated_setup_frames; // 0 if not given
    tm_known_gap gap;
    int32_t least_gap; // that of the whole demo, in a build from a later part
    tm_precalc_time precalc_time;
    uint32_t scratch[TM_POOLS];
    bool is_standalone;
    tm_viewer_timing picture;
    const char *picture_key; // one that is given and is only for a picture, or NULL
} tm_part_settings;

typedef struct {
    tm_moment stop;
    uint32_t fade, fade_in;
    uint32_t chip_buffer;   // not 0: plan the module's samples for a buffer of this size
    uint32_t stream_buffer; // 0 if not given
    bool vblank, no_vblank; // neither, if the key is not given
} tm_tune_settings;

typedef struct {
    tm_memory_pool pool;
    int first, last; // the parts that may use it
    bool has_parameters;
    int needed, until;               // frames of the part, for a stream
    const char *stamp, *index_stamp; // NULL if not given
} tm_file_settings;

// In place of an ID, in maps and messages.
#define TM_KERNEL_NAME "the kernel"

// Anything that is loaded.
typedef struct {
    tm_item_kind kind;
    const char *id;
    const cJSON *source;
    char *source_file; // if not the layout itself
    char *path;        // NULL for a reservation
    uint32_t reserved[TM_POOLS], reserved_disk;
    tm_packer packer;
    tm_pack_method tighter[TM_BLOCKS]; // from tm_tighten; TM_PACK_STORED where it has no say
    int load_during, load_from;
    tm_moment start;
    tm_part_settings part;
    tm_tune_settings tune;
    tm_file_settings file;
} tm_item;

typedef struct {
    int part;        // that asks for the second disk, or TM_UNSET
    uint32_t frames; // of that part, after which the demo waits for the disk
} tm_disk_change;

// The path of that part if it has no file of its own. The tm_file_source supplies it.
#define TM_PROMPT_PATH "<the prompt for disk 2>"

// Likewise the code of a part whose file is a picture.
#define TM_VIEWER_PATH "<the picture viewer>"
#define TM_FALCON_VIEWER_PATH "<the Falcon's picture viewer>"

// And the programs of the Falcon's DSP, which are empty if there was no a56 to assemble them.
#define TM_MODULE_MIXER_PATH "<the module mixer>"
#define TM_LAYER2_DECODER_PATH "<the Layer II decoder>"

typedef struct {
    const tm_machine *machine;
    uint32_t memory[TM_POOLS];
    bool has_menu;
    tm_item *items; // the parts in order, then the tunes in order, then the files
    int item_count, part_count, tune_count;
    tm_moment end;
    tm_disk_change change;
    cJSON *documents;
} tm_layout;

// Fetches a file that a layout names. The bytes must outlive all that is made from them.
typedef bool tm_file_source(const char *path, size_t limit, tm_bytes *contents, tm_error *error);

// `path` is the layout's own. With a NULL `source`, lists of streams in other files are left out.
bool tm_layout_read(tm_bytes text, const char *path, tm_file_source *source, tm_layout *layout,
                    tm_error *error);
void tm_layout_free(tm_layout *layout);

// Takes each part's free CPU share, precalculation and set-up time from a report of amiga-run.
bool tm_layout_apply_report(tm_layout *layout, tm_bytes report, tm_error *error);

// The same for one part, from its entry in such a report.
bool tm_part_take_figures(tm_part_settings *part, const cJSON *figures, tm_error *error);

// The item's number, or TM_UNSET.
int tm_layout_find(const tm_layout *layout, tm_item_kind kind, const char *id);

const char *tm_item_kind_name(const tm_item *item);

// Puts the item's line, kind and ID before the message.
void tm_item_place(const tm_item *item, tm_error *error);
#define TM_FAIL_ITEM(error, item, ...)                                                             \
    (tm_error_set(error, __VA_ARGS__), tm_item_place(item, error), false)

#endif
