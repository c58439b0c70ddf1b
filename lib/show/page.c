// The plan as SVG charts. Each item keeps its colour throughout, and a tooltip gives its figures.
#include "show/page.h"

#include "formats/table.h"
#include "show/summary.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

enum { WIDTH = 1000, LEFT = 110, ROW = 18, AXIS = 22, POOL_HEIGHT = 256, LETTER_WIDTH = 7 };

typedef struct {
    const tm_plan *plan;
    tm_buffer *page;
    double first_frame, last_frame;
} chart;

typedef struct {
    double x, y, width, height;
} box;

static double x_of(const chart *c, double frame)
{
    const double within = TM_MIN(frame, c->last_frame) - c->first_frame;
    return LEFT + within / (c->last_frame - c->first_frame) * (WIDTH - LEFT);
}

static void put_label(const chart *c, double x, double y, const char *anchor, const char *text)
{
    tm_put_text(c->page, "<text x='%.1f' y='%.1f' text-anchor='%s'>", x, y, anchor);
    tm_emit_html(c->page, text);
    tm_put_text(c->page, "</text>\n");
}

// `note` is trusted text.
static void put_box(const chart *c, box at, int item, bool is_pale, const char *note)
{
    const char *name = tm_plan_name(c->plan, item);
    tm_put_text(
        c->page,
        "<rect x='%.1f' y='%.1f' width='%.1f' height='%.1f' fill='hsl(%d,%d%%,%d%%)'><title>", at.x,
        at.y, TM_MAX(at.width, 0.5), TM_MAX(at.height, 0.5), item * 137 % 360,
        item == tm_plan_kernel(c->plan) ? 0 : 60, is_pale ? 85 : 65);
    tm_emit_html(c->page, name);
    tm_put_text(c->page, ": %s</title></rect>\n", note);
    if (!is_pale && at.height >= 12 && at.width >= (double)strlen(name) * LETTER_WIDTH)
        put_label(c, at.x + at.width / 2, at.y + at.height / 2 + 4, "middle", name);
}

static void open_chart(const chart *c, const char *heading, int height)
{
    tm_put_text(c->page, "<h2>%s</h2>\n<svg viewBox='0 -8 %d %d'>\n", heading, WIDTH + 20,
                height + AXIS + 8);
}

static void close_with_seconds(const chart *c, int height)
{
    const double rate = tm_plan_frame_rate(c->plan);
    const double seconds = (c->last_frame - c->first_frame) / rate;
    const int step = (int)ceil(seconds / 100) * 5;
    for (int second = (int)ceil(c->first_frame / rate / step) * step;
         second * rate <= c->last_frame; second += step) {
        const double x = x_of(c, second * rate);
        tm_put_text(
            c->page,
            "<path d='M%.1f 0V%d'/><text x='%.1f' y='%d' text-anchor='middle'>%d s</text>\n", x,
            height + 4, x, height + 16, second);
    }
    tm_put_text(c->page, "</svg>\n");
}

static void put_disk(const chart *c, int disk)
{
    const tm_plan *plan = c->plan;
    const uint32_t used = tm_plan_disk_used(plan, disk);
    const uint32_t size = plan->options.medium == TM_MEDIUM_FLOPPY
                              ? tm_plan_machine(plan)->floppy->bytes
                              : TM_MAX(used, 1);
    const double scale = (double)(WIDTH - LEFT) / size;
    tm_error note;
    tm_error_set(&note, "Disk%s: %u of %u bytes", disk ? " 2" : "", used, size);
    open_chart(c, note.message, ROW);
    tm_put_text(c->page, "<rect x='%d' width='%d' height='%d' fill='#f4f4f4'/>\n", LEFT,
                WIDTH - LEFT, 2 * ROW);
    for (int item = 0; item <= tm_plan_kernel(plan); item++) {
        const bool is_kernel = item == tm_plan_kernel(plan);
        const uint32_t offset =
            is_kernel ? 0 : tm_plan_disk_place(plan, disk, plan->outcomes[item].disk_offset);
        const uint32_t bytes = is_kernel ? plan->data_offset : plan->outcomes[item].disk_bytes;
        tm_error_set(&note, "%u bytes at %u", bytes, offset);
        if (bytes > 0 && tm_plan_disk_of(plan, item) == disk)
            put_box(c, (box){LEFT + offset * scale, 0, bytes * scale, 2 * ROW}, item, false,
                    note.message);
    }
    tm_put_text(c->page, "</svg>\n");
}

static double time_of(const chart *c, uint32_t step)
{
    return step < c->plan->step_count ? c->plan->steps[step].time : c->last_frame;
}

static void put_region(const chart *c, int item, int role, double scale)
{
    static const char *const roles[TM_ROLES] = {"data",     "BSS",      "data",   "BSS",
                                                "late BSS", "late BSS", "packed", "packed",
                                                "scratch",  "scratch"};
    const tm_region *region = tm_plan_region(c->plan, item, role);
    const bool names_pool = role < TM_BLOCKS && tm_block_pool(role) == TM_POOL_CHIP;
    const char *pool = names_pool ? tm_plan_machine(c->plan)->pool_names[TM_POOL_CHIP] : "";
    const bool is_endless = c->plan->demo->timings[c->plan->demo->last_part].end == FRAME_NEVER;
    for (const tm_span *span = region->spans; span < region->spans + region->span_count; span++) {
        const bool stays = is_endless && span->until + 1 >= c->plan->step_count;
        const double left = x_of(c, time_of(c, span->from));
        const double right = stays ? WIDTH : x_of(c, time_of(c, span->until));
        tm_error note;
        tm_error_set(&note, "%s%s%s, %u bytes at $%x", pool, names_pool ? " " : "", roles[role],
                     span->size, region->address);
        put_box(c,
                (box){left, POOL_HEIGHT - (region->address + span->size) * scale, right - left,
                      span->size * scale},
                item, role >= TM_BLOCKS, note.message);
    }
}

static void put_pool(const chart *c, tm_memory_pool pool)
{
    const tm_plan *plan = c->plan;
    const uint32_t size = TM_MAX(plan->demo->layout.memory[pool], 1);
    tm_error note;
    const char *name = tm_plan_machine(plan)->pool_names[pool];
    tm_error_set(&note, "%c%s memory: %llu of %u bytes", toupper((unsigned char)name[0]), name + 1,
                 (unsigned long long)plan->pool_bytes[pool], plan->demo->layout.memory[pool]);
    open_chart(c, note.message, POOL_HEIGHT);
    tm_put_text(c->page, "<rect x='%d' width='%d' height='%d' fill='#f4f4f4'/>\n", LEFT,
                WIDTH - LEFT, POOL_HEIGHT);
    for (uint32_t quarter = 0; quarter <= 4; quarter++) {
        tm_error_set(&note, "%u KB", size / 4 * quarter >> 10);
        put_label(c, LEFT - 6, POOL_HEIGHT * (1 - quarter / 4.0) + 4, "end", note.message);
    }
    for (int item = 0; item <= tm_plan_kernel(plan); item++)
        for (int role = 0; role < TM_ROLES; role++)
            if (tm_plan_region(plan, item, role)->pool == pool)
                put_region(c, item, role, (double)POOL_HEIGHT / size);
    close_with_seconds(c, POOL_HEIGHT);
}

static void put_bar(const chart *c, int row, double from, double until, int item, bool is_pale)
{
    tm_error note;
    tm_error_set(&note, "%s, frames %.0f to %.0f", is_pale ? "loads" : "in use", from,
                 TM_MIN(until, c->last_frame));
    put_box(c, (box){x_of(c, from), row * ROW, x_of(c, until) - x_of(c, from), ROW - 3}, item,
            is_pale, note.message);
}

static void put_timeline(const chart *c)
{
    const tm_plan *plan = c->plan;
    const tm_demo *demo = plan->demo;
    int rows = 0, row = 0;
    for (int i = 0; i < demo->layout.item_count; i++)
        rows += plan->choices[i].slot != TM_UNSET;
    open_chart(c, "Timeline: loading (pale), in use, and lateness (red)", rows * ROW);
    for (int i = 0; i < demo->layout.item_count; i++) {
        const tm_item *item = &demo->layout.items[i];
        const tm_outcome *outcome = &plan->outcomes[i];
        if (plan->choices[i].slot == TM_UNSET)
            continue;
        tm_timing use = demo->timings[i];
        if (item->kind == TM_ITEM_FILE) {
            const int32_t base = demo->timings[item->file.first].start;
            use.start = base + TM_MAX(item->file.needed, 0);
            use.end =
                item->file.until > 0 ? base + item->file.until : demo->timings[item->file.last].end;
        }
        use.start = TM_MAX(use.start, demo->first_frame);
        put_label(c, LEFT - 6, row * ROW + 12, "end", item->id);
        put_bar(c, row, outcome->load_start, outcome->ready, i, true);
        put_bar(c, row, use.start, use.end, i, false);
        if (outcome->margin < 0)
            tm_put_text(c->page, "<rect x='%.1f' y='%d' width='%.1f' height='5' fill='red'/>\n",
                        x_of(c, use.start), row * ROW + 10,
                        x_of(c, use.start - outcome->margin) - x_of(c, use.start));
        row++;
    }
    close_with_seconds(c, rows * ROW);
}

void tm_plan_write_html(const tm_plan *plan, const char *title, tm_buffer *page)
{
    enum { ENDLESS_FRAMES = 250 };
    chart c = {plan, page, plan->steps[0].time, plan->steps[plan->step_count - 1].time};
    if (plan->demo->timings[plan->demo->last_part].end == FRAME_NEVER)
        c.last_frame += ENDLESS_FRAMES;
    tm_emit_page_start(page, title,
                       "text{font-size:11px;pointer-events:none}"
                       "rect{stroke:#fff;stroke-width:.4}path{stroke:#0002}");
    for (int disk = 0; disk < tm_plan_disk_count(plan); disk++)
        put_disk(&c, disk);
    put_timeline(&c);
    put_pool(&c, TM_POOL_CHIP);
    put_pool(&c, TM_POOL_OTHER);

    tm_buffer summary = {0};
    tm_plan_write_summary(plan, &summary);
    tm_put_text(page, "<pre>");
    tm_emit_html(page, summary.out_of_memory ? "" : (const char *)summary.data);
    tm_put_text(page, "</pre>\n</html>\n");
    tm_buffer_free(&summary);
}
