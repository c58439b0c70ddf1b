// The editors disagree on all but <track> and <key>, so other elements are passed over.
#include "motion/rocket.h"

#include "base/sort.h"
#include "base/text.h"

#include <expat.h>
#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    size_t track, place; // the latter among all keys of the file
    tm_track_key key;
} found_key;

typedef struct {
    XML_Parser parser;
    tm_rocket *rocket;
    tm_track *track; // that is open, or NULL
    tm_buffer keys;  // a found_key each
    tm_error *error;
    bool has_failed;
} reader;

bool tm_is_xml(tm_bytes file)
{
    // Byte order marks, white space, and the zeros of UTF-16.
    static const char filling[] = "\xef\xbb\xbf\xfe\xff \t\r\n";
    size_t at = 0;
    while (at < file.size && memchr(filling, file.data[at], sizeof filling))
        at++;
    return tm_bytes_match(file, at, "<");
}

static unsigned long line_of(XML_Parser parser)
{
#if XML_MAJOR_VERSION * 100 + XML_MINOR_VERSION >= 209
    return (unsigned long)XML_GetCurrentLineNumber64(parser);
#else
    return XML_GetCurrentLineNumber(parser);
#endif
}

static const char *attribute(const char **attributes, const char *name)
{
    for (; *attributes; attributes += 2)
        if (strcmp(*attributes, name) == 0)
            return attributes[1];
    return NULL;
}

// NaN unless the attribute is there, and is a number.
static double number_of(const char **attributes, const char *name)
{
    const char *text = attribute(attributes, name);
    char *end = NULL;
    const double number = text ? strtod(text, &end) : NAN;
    return text && end != text && !end[strspn(end, " ")] ? number : NAN;
}

static bool is_whole_up_to(double number, double most)
{
    return number >= 0 && number <= most && number == floor(number);
}

static bool open_track(reader *r, const char **attributes)
{
    tm_rocket *rocket = r->rocket;
    const char *name = attribute(attributes, "name");
    if (!name || !*name)
        return TM_FAIL(r->error, "a track has no name");
    for (r->track = rocket->tracks; r->track < rocket->tracks + rocket->count; r->track++)
        if (strcmp(r->track->name, name) == 0)
            return true;
    if (rocket->count == TM_ROCKET_TRACKS)
        return TM_FAIL(r->error, "there are more than %d tracks", TM_ROCKET_TRACKS);
    rocket->tracks[rocket->count++] = (tm_track){.name = tm_text_copy(name), .scale = 1};
    return r->track->name || TM_FAIL_MEMORY(r->error);
}

static bool add_key(reader *r, const char **attributes)
{
    const double row = number_of(attributes, "row"), value = number_of(attributes, "value");
    const double kind =
        attribute(attributes, "interpolation") ? number_of(attributes, "interpolation") : 0;
    if (!r->track)
        return TM_FAIL(r->error, "a key is outside any track");
    if (!is_whole_up_to(row, TM_ROCKET_LAST_ROW))
        return TM_FAIL(r->error, "a key needs a \"row\" from 0 to %d", TM_ROCKET_LAST_ROW);
    if (!(fabs(value) <= FLT_MAX))
        return TM_FAIL(r->error,
                       "a key needs a number as its \"value\", with a point and no comma");
    if (!is_whole_up_to(kind, TM_KEY_RAMP))
        return TM_FAIL(r->error, "a key's \"interpolation\" must be 0 for step, 1 for linear, 2 "
                                 "for smooth or 3 for ramp");
    const found_key found = {(size_t)(r->track - r->rocket->tracks),
                             r->keys.size / sizeof found,
                             {(uint32_t)row, (tm_interpolation)kind, value}};
    tm_put(&r->keys, &found, sizeof found);
    return tm_buffer_check(&r->keys, r->error);
}

static void open_element(void *context, const char *name, const char **attributes)
{
    reader *r = context;
    const double rate =
        number_of(attributes, "beatsPerMin") * number_of(attributes, "rowsPerBeat") / 60;
    if (rate > 0 && isfinite(rate))
        r->rocket->rows_per_second = rate;
    if ((strcmp(name, "track") == 0 && !open_track(r, attributes)) ||
        (strcmp(name, "key") == 0 && !add_key(r, attributes))) {
        r->has_failed = true;
        tm_error_place(r->error, "line %lu", line_of(r->parser));
        XML_StopParser(r->parser, XML_FALSE);
    }
}

static void close_element(void *context, const char *name)
{
    if (strcmp(name, "track") == 0)
        ((reader *)context)->track = NULL;
}

static int compare_keys(const void *first, const void *second)
{
    const found_key *a = first, *b = second;
    if (a->track != b->track)
        return a->track < b->track ? -1 : 1;
    if (a->key.row != b->key.row)
        return a->key.row < b->key.row ? -1 : 1;
    return (a->place > b->place) - (a->place < b->place);
}

// Of two keys on one row the later counts, as in the editor.
static bool hand_out_keys(reader *r)
{
    found_key *found = (found_key *)r->keys.data;
    const size_t count = r->keys.size / sizeof *found;
    if (count)
        tm_stable_sort(found, count, sizeof *found, compare_keys);
    for (size_t at = 0, end = 0; at < count;) {
        tm_track *track = &r->rocket->tracks[found[at].track];
        while (end < count && found[end].track == found[at].track)
            end++;
        if (!(track->keys = calloc(end - at, sizeof *track->keys)))
            return TM_FAIL_MEMORY(r->error);
        for (; at < end; at++)
            if (at + 1 == end || found[at + 1].key.row != found[at].key.row)
                track->keys[track->count++] = found[at].key;
    }
    return true;
}

static bool parse(reader *r, tm_bytes file)
{
    XML_SetUserData(r->parser, r);
    XML_SetElementHandler(r->parser, open_element, close_element);
    if (XML_Parse(r->parser, (const char *)file.data, (int)TM_MIN(file.size, INT_MAX), XML_TRUE) !=
        XML_STATUS_OK)
        return !r->has_failed &&
               TM_FAIL(r->error, "line %lu: the XML is damaged or cut off (%s)", line_of(r->parser),
                       XML_ErrorString(XML_GetErrorCode(r->parser)));
    return r->rocket->count > 0 ||
           TM_FAIL(r->error, "is XML without a <track>, so it is no Rocket file or an empty one");
}

bool tm_rocket_read(tm_bytes file, tm_rocket *rocket, tm_error *error)
{
    *rocket = (tm_rocket){.tracks = calloc(TM_ROCKET_TRACKS, sizeof *rocket->tracks)};
    reader r = {.parser = XML_ParserCreate(NULL), .rocket = rocket, .error = error};
    const bool ok =
        r.parser && rocket->tracks ? parse(&r, file) && hand_out_keys(&r) : TM_FAIL_MEMORY(error);
    XML_ParserFree(r.parser);
    tm_buffer_free(&r.keys);
    if (!ok)
        tm_rocket_free(rocket);
    return ok;
}

void tm_rocket_free(tm_rocket *rocket)
{
    for (size_t i = 0; rocket->tracks && i < rocket->count; i++) {
        free(rocket->tracks[i].name);
        free(rocket->tracks[i].keys);
    }
    free(rocket->tracks);
    *rocket = (tm_rocket){0};
}

uint32_t tm_rocket_last_row(const tm_rocket *rocket)
{
    uint32_t last = 0;
    for (const tm_track *track = rocket->tracks; track < rocket->tracks + rocket->count; track++)
        if (track->count)
            last = TM_MAX(last, track->keys[track->count - 1].row);
    return last;
}
