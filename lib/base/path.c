#include "base/path.h"

#include "base/buffer.h"
#include "base/text.h"

#include <ctype.h>
#include <string.h>

// The length of "C:", where there are drives.
static size_t drive_length(const char *path)
{
    return TM_PATHS_HAVE_DRIVES && isalpha((unsigned char)path[0]) && path[1] == ':' ? 2 : 0;
}

bool tm_path_is_separator(char letter)
{
    return letter == '/' || (TM_PATHS_HAVE_DRIVES && letter == '\\');
}

bool tm_path_is_absolute(const char *path)
{
    return drive_length(path) || tm_path_is_separator(path[0]);
}

const char *tm_path_name(const char *path)
{
    const char *name = path + drive_length(path);
    for (const char *at = name; *at; at++)
        if (tm_path_is_separator(*at))
            name = at + 1;
    return name;
}

char *tm_path_trimmed(const char *path)
{
    size_t length = strlen(path);
    while (length > drive_length(path) + 1 && tm_path_is_separator(path[length - 1]))
        length--;
    return tm_text_copy_part(path, length);
}

char *tm_path_inside(const char *folder, const char *name)
{
    return tm_format("%s%s%s", folder, *tm_path_name(folder) ? "/" : "", name);
}

static const char *stem_end(const char *path)
{
    const char *name = tm_path_name(path);
    const char *dot = strrchr(name, '.');
    return dot && dot != name ? dot : name + strlen(name);
}

const char *tm_path_extension(const char *path)
{
    const char *end = stem_end(path);
    return *end ? end + 1 : end;
}

bool tm_path_has_extension(const char *path, const char *const *extensions)
{
    while (*extensions && !tm_caseless_equal(tm_path_extension(path), *extensions))
        extensions++;
    return *extensions != NULL;
}

char *tm_path_with_suffix(const char *path, const char *suffix)
{
    return tm_format("%.*s%s", (int)(stem_end(path) - path), path, suffix);
}

char *tm_path_beside(const char *path, const char *name)
{
    const int folder_length = tm_path_is_absolute(name) ? 0 : (int)(tm_path_name(path) - path);
    return tm_format("%.*s%s", folder_length, path, name);
}

char *tm_path_named_in(const char *path, const char *name)
{
    char *whole = tm_path_beside(path, name);
    for (char *at = whole ? whole + strlen(whole) - strlen(name) : NULL; at && *at; at++)
        if (*at == '\\')
            *at = '/';
    return whole;
}

// The drive, or "//server/share", beyond which no way leads up.
static size_t volume_length(const char *path)
{
    if (!TM_PATHS_HAVE_DRIVES || strncmp(path, "//", 2) != 0)
        return drive_length(path);
    const size_t server = 2 + strcspn(path + 2, "/");
    return path[server] ? server + 1 + strcspn(path + server + 1, "/") : server;
}

char *tm_path_between(const char *from, const char *to)
{
    if (volume_length(from) != volume_length(to) || strncmp(from, to, volume_length(to)) != 0)
        return tm_path_inside(to, "");
    tm_buffer way = {0};
    tm_put_text(&way, "%s", "");
    bool is_shared = true;
    for (from += strspn(from, "/"), to += strspn(to, "/"); *from; from += strspn(from, "/")) {
        const size_t length = strcspn(from, "/");
        is_shared = is_shared && strcspn(to, "/") == length && memcmp(from, to, length) == 0;
        if (is_shared)
            to += length + strspn(to + length, "/");
        else
            tm_put_text(&way, "../");
        from += length;
    }
    if (*to)
        tm_put_text(&way, "%s/", to);
    if (way.out_of_memory)
        tm_buffer_free(&way);
    return (char *)way.data;
}
