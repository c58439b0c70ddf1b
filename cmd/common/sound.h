// What the commands that convert sound share.
#ifndef CLI_SOUND_H
#define CLI_SOUND_H

#include "sample/sample.h"
#include "sample/sound.h"
#include "sample/wav.h"

// Appends `path` to an array of strings or, for a folder, the recordings under it in name order.
void cli_sound_list(const char *path, tm_buffer *paths);

// Reads one channel of `file`, as tm_sound_read does.
tm_sound cli_sound_read(const char *path, tm_bytes file, int channel, tm_sound_source *source);

// For a stream: side 0 or 1 of at most two, or with `mono` the mix of all. It has no loop.
tm_sound cli_sound_read_side(const char *path, tm_bytes file, bool mono, unsigned side,
                             tm_sound_source *source);

// Says so if the channels cancelled, or the file lacked a few bytes.
void cli_sound_warn(const char *path, const tm_sound_source *source);

// For --format: the forms of a table, and then 8SVX.
enum { CLI_SAMPLE_8SVX = 3 };
extern const char *const cli_sample_forms[];

// `form`, unless that is CLI_TABLE_BY_NAME and the extension is one for samples.
int cli_sample_form(const char *path, int form);
void cli_sample_write(const char *path, int form, const char *name, const tm_sample *sample);

// These write a WAV, unless `path` is NULL. The second has the bytes as they are, and the third
// what an A500 makes of them.
void cli_sound_preview(const char *path, tm_pcm sound);
void cli_sample_preview(const char *path, const tm_sample *sample);
void cli_sample_play(const char *path, const tm_sample *sample);

#endif
