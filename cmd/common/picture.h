// Pictures in and previews out. Each function prints a message and exits if it fails.
#ifndef CLI_PICTURE_H
#define CLI_PICTURE_H

#include "image/draw.h"
#include "image/picture_sink.h"
#include "image/picture_write.h"

// Warns if the file has more frames than the first.
tm_picture cli_picture_read(const char *path);

// The same for a picture of data, such as heights, whose numbers no colour profile may change.
tm_picture cli_picture_read_numbers(const char *path);

// That warning, for a picture that was read in another way.
void cli_warn_of_frames(const char *path, const tm_picture *picture);

void cli_frames_read(const char *path, tm_picture_sink *sink);

// Writes the form that the name asks for; an option's endings are tm_picture_extensions.
void cli_picture_put(const char *path, const tm_picture *picture);

// The same, and frees the picture.
void cli_picture_write(const char *path, tm_picture *picture);

// clang-format off
#define CLI_BACKDROP_OPTION(variable)                                                              \
    {"backdrop", 0, "KIND", "show transparent pixels in the preview as clear, checker or a colour", \
     .text = (variable)}
// clang-format on

// What that option's text asks for.
tm_backdrop cli_backdrop(const char *text);

// Shows it wherever `source` is transparent. `shown` may be a sheet with several of that size.
void cli_show_backdrop(tm_picture *shown, const tm_picture *source, const char *text);

// Refuses a name whose form holds only one frame. `stills` says how else to get that form.
void cli_check_animation(const char *path, const char *stills);

// For a preview that is either an animation or `count` stills, each asked for by `option`.
void cli_check_stills(const char *path, const char *option, unsigned count);

// The path with `number` in place of its %d, if it has one.
const char *cli_still_path(const char *path, unsigned number);

#endif
