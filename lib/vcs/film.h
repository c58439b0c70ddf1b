// The data of the line kernel: a figure, its keys, and a script that says for each picture how far
// it lies from one key to the next. The script also hides segments and corrects points.
#ifndef TM_VCS_FILM_H
#define TM_VCS_FILM_H

#include "vcs/pens.h"
#include "vcs/ramp.h"

enum {
    TM_VCS_WEIGHTS = 64,
    TM_VCS_FILM_BYTES = 2000, // of keys and script, which share a bank with the kernel
    TM_VCS_FLOWING_COLORS = 128,
    TM_VCS_MOST_LINKS = 1 + TM_VCS_MOST_POINTS + 2 * TM_VCS_MOST_SEGMENTS,
};

// The segment that is furthest from being steep enough for a pen.
typedef struct {
    int lack; // in rows; 0 if all are steep enough
    int ends[2];
    int least_height; // that it needs, in the rows of PAL
    size_t index;     // of its key or picture
} tm_vcs_lean;

typedef struct {
    tm_vcs_tv tv;
    int buffers; // 2 for a mesh, whose pictures last two frames and can hide segments
    tm_vcs_figure figure;
    tm_vcs_ramp ramp;
    bool flows;
    bool may_lean; // without a warning

    tm_buffer keys, script;
    tm_buffer poses; // of each picture
    size_t key;      // the last picture's
    int visits;      // likewise
    int buffer_bytes;
    tm_vcs_lean key_lean, picture_lean;
    int leaning_pictures; // those that the script corrects, since a segment was too level
    uint8_t colors[TM_VCS_FLOWING_COLORS];
} tm_vcs_film;

// An empty one in white. NTSC's rows are higher and leave less time, so it has fewer of them.
tm_vcs_film tm_vcs_film_for(tm_vcs_tv tv);
void tm_vcs_film_free(tm_vcs_film *film);

// A point of the figure's window, in pixels and in the rows of PAL.
void tm_vcs_pose_place(const tm_vcs_figure *figure, tm_vcs_pose *pose, int point, double x,
                       double y);

// Replaces `worst` if the pose has a segment that is worse.
void tm_vcs_pose_find_lean(const tm_vcs_figure *figure, const tm_vcs_pose *pose, size_t index,
                           tm_vcs_lean *worst);

// Moves the ends of segments that are too level apart, by as little as will do.
bool tm_vcs_pose_lean(const tm_vcs_figure *figure, tm_vcs_pose *pose, tm_error *error);

// The pose that the kernel makes of two keys. The later one's weight is below TM_VCS_WEIGHTS.
tm_vcs_pose tm_vcs_pose_mix(const tm_vcs_pose *earlier, const tm_vcs_pose *later, int weight);

void tm_vcs_film_add_key(tm_vcs_film *film, const tm_vcs_pose *key);

// Adds a picture between `key` and the next, which must be there. `key` is that of the picture
// before, or the next with a weight of 0. A failure leaves the film as it was.
bool tm_vcs_film_add_picture(tm_vcs_film *film, size_t key, int weight, uint16_t hidden,
                             tm_error *error);

// Refuses a film that is too large for ROM or RAM.
bool tm_vcs_film_check(const tm_vcs_film *film, tm_error *error);

// Ends the script, chooses the colours, and checks it.
bool tm_vcs_film_finish(tm_vcs_film *film, const tm_vcs_palette *palette, tm_error *error);

static inline size_t tm_vcs_film_pictures(const tm_vcs_film *film)
{
    return film->poses.size / sizeof(tm_vcs_pose);
}

// The scan line of row 0.
int tm_vcs_film_top(const tm_vcs_film *film);

// Each point's segments in turn, and then $ff in `ends`. Link 0 is not used.
typedef struct {
    size_t count;
    uint8_t firsts[TM_VCS_MOST_LINKS]; // for each point
    uint8_t starts[TM_VCS_MOST_LINKS], ends[TM_VCS_MOST_LINKS];
    uint8_t lows[TM_VCS_MOST_LINKS], highs[TM_VCS_MOST_LINKS]; // of the segment's bit
} tm_vcs_links;

tm_vcs_links tm_vcs_figure_links(const tm_vcs_figure *figure);

void tm_vcs_film_draw(const tm_vcs_film *film, uint32_t frame, tm_vcs_canvas *canvas);

#endif
