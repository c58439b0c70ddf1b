#include "base/stamp.h"

#include "formats/cycle.h"
#include "formats/mesh.h"
#include "formats/plan.h"
#include "formats/polar.h"
#include "formats/ranges.h"
#include "formats/scene.h"
#include "formats/spline.h"
#include "formats/stream.h"
#include "formats/terrain.h"
#include "formats/tracks.h"
#include "formats/uv_table.h"
#include "formats/zoom.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

static const struct {
    const char *name;
    unsigned long version;
} kinds[TM_DATA_KINDS] = {
    [TM_DATA_PLAIN] = {"plain", 1},
    [TM_DATA_CYCLE] = {"cycle", TM_CYCLE_VERSION},
    [TM_DATA_MESH] = {"mesh", TM_MESH_VERSION},
    [TM_DATA_PLAN] = {"plan", PLAN_VERSION},
    [TM_DATA_POLAR] = {"polar", TM_POLAR_VERSION},
    [TM_DATA_RANGES] = {"ranges", TM_RANGES_VERSION},
    [TM_DATA_SCENE] = {"scene", TM_SCENE_VERSION},
    [TM_DATA_SPLINE] = {"spline", TM_SPLINE_VERSION},
    [TM_DATA_STREAM] = {"stream", STREAM_VERSION},
    [TM_DATA_TERRAIN] = {"terrain", TM_TERRAIN_VERSION},
    [TM_DATA_TRACKS] = {"tracks", TM_TRACKS_VERSION},
    [TM_DATA_UV_TABLE] = {"uv-table", TM_UV_VERSION},
    [TM_DATA_ZOOM] = {"zoom", TM_ZOOM_VERSION},
};

static const char *const openings[] = {[TM_ASSEMBLY] = "; data \"", [TM_C] = "// data \""};

tm_stamp tm_stamp_of(tm_data_kind kind, tm_bytes data)
{
    tm_stamp stamp;
    snprintf(stamp.text, sizeof stamp.text, "%s version %lu, %zu bytes, checksum $%08lx",
             kinds[kind].name, kinds[kind].version, data.size, crc32_z(0, data.data, data.size));
    return stamp;
}

// Reads the words and then a number, unless `*text` is NULL already. A mismatch makes it NULL.
static unsigned long read_number(const char **text, const char *words, int base)
{
    const size_t length = strlen(words);
    if (!*text || strncmp(*text, words, length) != 0 || !isxdigit((unsigned char)(*text)[length])) {
        *text = NULL;
        return 0;
    }
    char *end;
    const unsigned long number = strtoul(*text + length, &end, base);
    *text = end;
    return number;
}

// Git and editors on Windows give generated source other line ends.
static bool matches_as_text(tm_bytes data, size_t size, unsigned long checksum)
{
    unsigned long sum = 0;
    for (size_t at = 0; at < data.size && size; at++) {
        if (!data.data[at])
            return false;
        if (!tm_bytes_match(data, at, "\r\n")) {
            sum = crc32(sum, data.data + at, 1);
            size--;
        }
    }
    return !size && sum == checksum;
}

bool tm_stamp_check(const char *stamp, tm_bytes data, tm_error *error)
{
    const int length = (int)strcspn(stamp, " ");
    const char *rest = stamp + length;
    const unsigned long version = read_number(&rest, " version ", 10);
    const size_t size = read_number(&rest, ", ", 10);
    const unsigned long checksum = read_number(&rest, " bytes, checksum $", 16);
    if (!rest || *rest)
        return TM_FAIL(error, "has a damaged stamp");

    size_t kind = 0;
    while (kind < TM_DATA_KINDS &&
           (strncmp(stamp, kinds[kind].name, (size_t)length) != 0 || kinds[kind].name[length]))
        kind++;
    if (kind == TM_DATA_KINDS || !version || version > kinds[kind].version)
        return TM_FAIL(error, "is %.*s data of version %lu, which this runtime cannot read", length,
                       stamp, version);

    if ((data.size >= size && crc32_z(0, data.data, size) == checksum) ||
        matches_as_text(data, size, checksum))
        return true;
    if (data.size == size)
        return TM_FAIL(error, "has other contents than it was made with");
    return TM_FAIL(error, "has %zu bytes, and was made with %zu", data.size, size);
}

void tm_stamp_emit(tm_buffer *symbols, tm_language language, const char *name, tm_stamp stamp)
{
    tm_put_text(symbols, "%s", openings[language]);
    for (const unsigned char *letter = (const unsigned char *)name; *letter; letter++)
        tm_put_text(symbols, iscntrl(*letter) || strchr("\"%", *letter) ? "%%%02x" : "%c", *letter);
    tm_put_text(symbols, "\": %s\n", stamp.text);
}

static tm_bytes read_line(tm_reader *text)
{
    const uint8_t *start = text->bytes.data + text->position;
    const uint8_t *end = memchr(start, '\n', tm_reader_left(text));
    tm_bytes line = tm_read_bytes(text, end ? (size_t)(end + 1 - start) : tm_reader_left(text));
    while (line.size && isspace(line.data[line.size - 1]))
        line.size--;
    return line;
}

static void read_comment(tm_bytes line, size_t at, tm_stamped_file *file)
{
    size_t length = 0;
    for (; at < line.size && line.data[at] != '"' && length + 1 < sizeof file->name; at++) {
        file->name[length++] = (char)line.data[at];
        if (line.data[at] == '%' && at + 2 < line.size) {
            const char digits[] = {(char)line.data[at + 1], (char)line.data[at + 2], 0};
            file->name[length - 1] = (char)strtoul(digits, NULL, 16);
            at += 2;
        }
    }
    file->name[length] = 0;
    at = TM_MIN(at + strlen("\": "), line.size);
    snprintf(file->stamp.text, sizeof file->stamp.text, "%.*s", (int)(line.size - at),
             line.data + at);
}

bool tm_stamp_read(tm_reader *symbols, tm_stamped_file *file)
{
    while (tm_reader_left(symbols)) {
        const tm_bytes line = read_line(symbols);
        for (size_t language = 0; language < TM_COUNT(openings); language++) {
            if (!tm_bytes_match(line, 0, openings[language]))
                continue;
            read_comment(line, strlen(openings[language]), file);
            // A user's own comment may begin in the same way.
            if (strstr(file->stamp.text, " bytes, checksum $"))
                return true;
        }
    }
    return false;
}
