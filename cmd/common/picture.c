#include "common/picture.h"

#include "base/pi.h"
#include "base/text.h"
#include "common/cli.h"
#include "image/palette_file.h"

#include <stdlib.h>
#include <string.h>

void cli_frames_read(const char *path, tm_picture_sink *sink)
{
    tm_error error;
    const tm_bytes file = cli_read(path, TM_PICTURE_MAX_FILE_BYTES);
    cli_check(tm_picture_read_frames(file, sink, &error), path, &error);
    cli_release(file);
}

void cli_warn_of_frames(const char *path, const tm_picture *picture)
{
    if (picture->later_frames)
        cli_warn(path, "only the first of its %u frames is read, as one picture is wanted here",
                 picture->later_frames + 1);
}

static tm_picture read_first(const char *path, bool (*read)(tm_bytes, tm_picture *, tm_error *))
{
    tm_error error;
    tm_picture picture;
    const tm_bytes file = cli_read(path, TM_PICTURE_MAX_FILE_BYTES);
    cli_check(read(file, &picture, &error), path, &error);
    cli_release(file);
    cli_warn_of_frames(path, &picture);
    return picture;
}

tm_picture cli_picture_read(const char *path)
{
    return read_first(path, tm_picture_read);
}

tm_picture cli_picture_read_numbers(const char *path)
{
    return read_first(path, tm_picture_read_numbers);
}

void cli_picture_put(const char *path, const tm_picture *picture)
{
    tm_error error;
    cli_check(tm_picture_write(cli_output(path), picture, tm_picture_form_of(path), &error), path,
              &error);
}

void cli_picture_write(const char *path, tm_picture *picture)
{
    cli_picture_put(path, picture);
    tm_picture_free(picture);
}

tm_backdrop cli_backdrop(const char *text)
{
    if (strcmp(text, "checker") == 0)
        return (tm_backdrop){{{153, 153, 153, TM_OPAQUE}, {102, 102, 102, TM_OPAQUE}}};
    tm_rgba color = {0};
    if (strcmp(text, "clear") != 0 && !tm_parse_color(text, &color))
        cli_fail_usage("--backdrop: \"%s\" is not clear, checker or a colour such as #f0f", text);
    return (tm_backdrop){{color, color}};
}

void cli_show_backdrop(tm_picture *shown, const tm_picture *source, const char *text)
{
    uint8_t *mask = cli_allocated(malloc(tm_picture_area(shown)));
    for (size_t i = 0; i < tm_picture_area(shown); i++) {
        const size_t x = i % shown->width % source->width, y = i / shown->width % source->height;
        mask[i] = !tm_is_transparent(source->pixels[y * source->width + x]);
    }
    tm_picture_show_backdrop(shown, mask, cli_backdrop(text));
    free(mask);
}

void cli_check_animation(const char *path, const char *stills)
{
    if (tm_picture_form_of(path) != TM_PICTURE_PNG)
        cli_fail_usage("%s: only a PNG holds an animation; end the name in .png, or %s", path,
                       stills);
}

void cli_check_stills(const char *path, const char *option, unsigned count)
{
    if (path && (strstr(path, "%d") ? count == 0 : count > 1))
        cli_fail_usage("%s: several stills need both %%d in the name and --%s for each", path,
                       option);
    if (path && !count)
        cli_check_animation(path, cli_keep(tm_format("ask for a still with --%s", option)));
}

const char *cli_still_path(const char *path, unsigned number)
{
    const char *mark = strstr(path, "%d");
    return mark ? cli_keep(tm_format("%.*s%u%s", (int)(mark - path), path, number, mark + 2))
                : path;
}
