// A profile as tables: plain text, or a page with a bar in each row.
#include "base/emit.h"
#include "emulator/profile.h"

#include <ctype.h>
#include <string.h>

enum { NAME_WIDTH = 48, INDENT = 2 };
enum { ACTIVITY, ROUTINE, LABEL };

// Less gets no row. The larger share is for labels, and for the kernel's many small routines.
static const double least_share = 0.0005, least_detail_share = 0.005, least_samples = 3;

static const struct {
    const char *heading, *color;
} activities[TM_ACTIVITIES] = {
    {"Main routine", "#3b82c4"},         {"Waiting for the blitter", "#d9822b"},
    {"Waiting for the beam", "#b59f1e"}, {"Interrupts", "#c4476b"},
    {"Left for loading", "#56a062"},     {"Before its first frame", "#888"},
};

typedef struct {
    tm_buffer *out;
    bool is_page;
    const char *part, *color;
    double cycles;      // that the shares are of
    double divisors[2]; // of the two columns of cycles; 0 leaves one empty
} table;

// Names come from users' files, and must neither become markup nor drive a terminal.
static void put_name(const table *t, const char *name)
{
    if (t->is_page)
        tm_emit_html(t->out, name);
    else
        for (; *name; name++)
            tm_put_text(t->out, "%c", iscntrl((unsigned char)*name) ? '?' : *name);
}

static void put_row(const table *t, int depth, const char *name, const char *owner, double cycles)
{
    const size_t start = t->out->size;
    if (t->is_page)
        tm_put_text(t->out, "<tr class='d%d'><td>", depth);
    else
        tm_put_text(t->out, "%*s", INDENT * depth, "");
    put_name(t, name);
    if (owner && owner[0] && strcmp(owner, t->part) != 0) {
        tm_put_text(t->out, " (");
        put_name(t, owner);
        tm_put_text(t->out, ")");
    }
    if (!t->is_page)
        tm_put_text(t->out, "%*s", (int)(NAME_WIDTH - TM_MIN(t->out->size - start, NAME_WIDTH)),
                    "");
    for (size_t i = 0; i < TM_COUNT(t->divisors); i++)
        if (t->divisors[i] > 0)
            tm_put_text(t->out, t->is_page ? "<td>%.0f" : " %10.0f", cycles / t->divisors[i]);
        else
            tm_put_text(t->out, t->is_page ? "<td>%s" : " %10s", "");
    const double share = 100 * cycles / t->cycles;
    if (t->is_page)
        tm_put_text(t->out, "<td>%.1f%%<td><div style='width:%.1f%%;background:%s'></div>\n", share,
                    share, t->color);
    else
        tm_put_text(t->out, " %6.1f%%\n", share);
}

static bool is_shown(const table *t, const cJSON *entry, double share)
{
    return tm_json_number_of(entry, "cycles") >= share * t->cycles &&
           tm_json_number_of(entry, "samples") >= least_samples;
}

// False if it is too small for a row.
static bool put_routine(const table *t, const cJSON *routine)
{
    const char *name = tm_json_text_of(routine, "name"), *owner = tm_json_text_of(routine, "owner");
    const bool is_kernels = strcmp(owner, TM_KERNEL_NAME) == 0;
    if (!is_shown(t, routine, is_kernels ? least_detail_share : least_share))
        return false;
    put_row(t, ROUTINE, name, owner, tm_json_number_of(routine, "cycles"));
    const cJSON *label = tm_json_member(routine, "labels")->child;
    const bool says_more = strcmp(tm_json_text_of(label, "name"), name) != 0 ||
                           is_shown(t, label->next, least_detail_share);
    if (says_more && !is_kernels)
        for (; label && is_shown(t, label, least_detail_share); label = label->next)
            put_row(t, LABEL, tm_json_text_of(label, "name"), NULL,
                    tm_json_number_of(label, "cycles"));
    return true;
}

static void put_activity(table *t, const cJSON *activity)
{
    size_t kind = 0;
    while (kind + 1 < TM_ACTIVITIES &&
           strcmp(tm_activity_names[kind], tm_json_text_of(activity, "name")) != 0)
        kind++;
    t->color = activities[kind].color;
    put_row(t, ACTIVITY, activities[kind].heading, NULL, tm_json_number_of(activity, "cycles"));
    double rest = 0;
    const cJSON *routine;
    cJSON_ArrayForEach(routine, tm_json_member(activity, "routines"))
    {
        rest += put_routine(t, routine) ? 0 : tm_json_number_of(routine, "cycles");
    }
    if (rest >= least_share * t->cycles)
        put_row(t, ROUTINE, "(smaller routines)", NULL, rest);
}

static void put_head(const table *t, const char *first, const char *second)
{
    if (t->is_page)
        tm_put_text(t->out, "<tr><th>Cycles<th>%s<th>%s<th>share<th>\n", first, second);
    else
        tm_put_text(t->out, "\n%-*s %10s %10s %7s\n", NAME_WIDTH, "Cycles", first, second, "share");
}

static void put_part(tm_buffer *out, bool is_page, const cJSON *part)
{
    table t = {out,
               is_page,
               tm_json_text_of(part, "id"),
               NULL,
               tm_json_number_of(part, "cycles"),
               {tm_json_number_of(part, "frames"), tm_json_number_of(part, "pictures")}};
    tm_put_text(out, is_page ? "<h2>" : "\n\nPart \"");
    put_name(&t, t.part);
    tm_put_text(out, "%s%.0f frames, %.0f pictures, %.0f samples\n%s",
                is_page ? "</h2>\n<p>" : "\": ", t.divisors[0], t.divisors[1],
                tm_json_number_of(part, "samples"), is_page ? "</p><table>\n" : "");
    if (t.cycles > 0)
        put_head(&t, "a frame", "a picture");
    const cJSON *activity;
    cJSON_ArrayForEach(activity, tm_json_member(part, "activities"))
    {
        if (strcmp(tm_json_text_of(activity, "name"), tm_activity_names[TM_ACTIVITY_BEFORE]) == 0) {
            t = (table){out, is_page, t.part, NULL, tm_json_number_of(activity, "cycles"), {0, 1}};
            put_head(&t, "", "in all");
        }
        put_activity(&t, activity);
    }
    tm_put_text(out, "%s", is_page ? "</table>\n" : "");
}

static void put_parts(const cJSON *profile, bool is_page, tm_buffer *out)
{
    tm_put_text(out, "A frame of the %s has %.0f cycles.\n", tm_json_text_of(profile, "model"),
                tm_json_number_of(profile, "frame_cycles"));
    const cJSON *part;
    cJSON_ArrayForEach(part, tm_json_member(profile, "parts"))
    {
        put_part(out, is_page, part);
    }
}

void tm_profile_write_text(const cJSON *profile, tm_buffer *text)
{
    put_parts(profile, false, text);
}

void tm_profile_write_page(const cJSON *profile, const char *title, tm_buffer *page)
{
    tm_emit_page_start(page, title,
                       "table{width:100%;border-collapse:collapse}td,th{padding:1px .6em;"
                       "text-align:right;white-space:nowrap}th{font-weight:400;padding-top:1em}"
                       "tr>:first-child{text-align:left;width:35%}tr>:last-child{width:35%}"
                       "div{height:.8em}.d0{font-weight:700;background:#8882}"
                       ".d1 td:first-child{padding-left:2em}.d2{opacity:.55}"
                       ".d2 td:first-child{padding-left:4em}");
    put_parts(profile, true, page);
    tm_put_text(page, "</html>\n");
}
