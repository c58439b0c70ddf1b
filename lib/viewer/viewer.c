// Appends hunks to the viewer's code: colours, bitplanes, and on the Amiga room for copper lists.
#include "viewer/viewer.h"

#include "c2p_tables/pixel_bank.h"
#include "exe/program_build.h"
#include "formats/video.h"
#include "image/palette_file.h"
#include "image/planar.h"
#include "viewer/fields.h"
#include "viewer/ham_refresh.h"
#include "viewer/warning.h"

#include <string.h>

enum { LIST_BASICS = 256 }; // bytes for the mode, the view, the margin's sprite and the end

// Where the picture lies in the bitmap that the Amiga gets.
typedef struct {
    uint32_t width, left;
    uint32_t margin;            // before the view, in the picture's pixels
    uint32_t view_left, across; // as in the record
    uint32_t fields, lines;
} frame;

typedef struct {
    tm_program *program;
    uint32_t record_hunk, record;
    uint32_t tables, planes, lists; // the new hunks
    tm_error *error;
} linker;

// A narrow picture is centred on colour 0. A wide one has room to its left, for the margin and for
// the early fetch of a scrolling screen.
static frame frame_of(const tm_bitmap *bitmap)
{
    const tm_display display = bitmap->display;
    const uint32_t window = tm_display_width(display), fetch = display.aga ? 64 : 16;
    const uint32_t fields = display.laced ? 2 : 1, lines = (bitmap->height + fields - 1) / fields;
    if (bitmap->width <= window) {
        const uint32_t left = (window - bitmap->width) / 2 >> display.hires << display.hires;
        return (frame){window, left, 0, 0, 0, fields, lines};
    }
    const uint32_t across = (bitmap->width - window + display.hires) >> display.hires;
    const uint32_t margin =
        tm_is_ham(display.mode) ? (uint32_t)TM_VIEWER_MARGIN << display.hires : 0;
    const uint32_t left = TM_MAX(fetch, 2 * margin);
    return (frame){left + TM_ROUND_UP(bitmap->width, fetch),
                   left,
                   margin,
                   left - margin,
                   across,
                   fields,
                   lines};
}

static uint8_t *record_at(const linker *link, uint32_t offset)
{
    return link->program->hunks[link->record_hunk].contents.data + link->record + offset;
}

static void set_word(const linker *link, uint32_t offset, uint32_t value)
{
    tm_store16(record_at(link, offset), (uint16_t)value);
}

// Points a field of the record to the end of what a hunk holds so far.
static bool point(const linker *link, uint32_t offset, uint32_t hunk)
{
    tm_store32(record_at(link, offset), (uint32_t)link->program->hunks[hunk].contents.size);
    return tm_hunk_add_relocation(&link->program->hunks[link->record_hunk],
                                  (tm_relocation){link->record + offset, hunk}, link->error);
}

static bool put_table(const linker *link, uint32_t offset, const tm_buffer *table)
{
    if (table->size && !point(link, offset, link->tables))
        return false;
    tm_put_bytes(&link->program->hunks[link->tables].contents, tm_buffer_bytes(table));
    return true;
}

static bool find_record(linker *link)
{
    for (uint32_t i = 0; i < link->program->count; i++) {
        tm_hunk *hunk = &link->program->hunks[i];
        const tm_label *label = tm_hunk_find_label(hunk, "TmViewerPicture");
        if (!label || label->offset + TM_VIEWER_BYTES > hunk->size)
            continue;
        link->record_hunk = i;
        link->record = label->offset;
        tm_buffer_grow(&hunk->contents, hunk->size - hunk->contents.size);
        return tm_buffer_check(&hunk->contents, link->error);
    }
    return TM_FAIL(link->error, "the part that shows pictures is missing");
}

static bool add_hunk(const linker *link, tm_hunk_kind kind, tm_memory_kind memory, const char *name,
                     uint32_t *index)
{
    *index = (uint32_t)link->program->count;
    return tm_program_add_hunk(link->program, kind, memory, link->error) &&
           tm_hunk_add_label(&link->program->hunks[*index],
                             (tm_bytes){(const uint8_t *)name, strlen(name)}, 0, link->error);
}

static bool close_hunk(const linker *link, uint32_t index)
{
    tm_hunk *hunk = &link->program->hunks[index];
    tm_buffer_align(&hunk->contents, 4);
    hunk->size = (uint32_t)hunk->contents.size;
    return tm_buffer_check(&hunk->contents, link->error);
}

static bool put_planes(const linker *link, const tm_bitmap *bitmap, frame place)
{
    // The padding of the widest picture takes it past the limit of tm_bitmap_create.
    tm_bitmap padded = {
        .width = place.width, .height = place.lines * place.fields, .planes = bitmap->planes};
    tm_buffer indices = {0};
    padded.indices = tm_buffer_grow(&indices, tm_bitmap_area(&padded));
    const tm_planar_layout layout = tm_planar_layout_of(&padded, false);
    const bool ok =
        tm_buffer_check(&indices, link->error) && point(link, TM_VIEWER_BITMAP, link->planes);
    for (size_t y = 0; ok && y < bitmap->height; y++)
        memcpy(padded.indices + y * padded.width + place.left, bitmap->indices + y * bitmap->width,
               bitmap->width);
    if (ok)
        tm_planar_write(&link->program->hunks[link->planes].contents, &padded, layout);
    tm_buffer_free(&indices);
    tm_store32(record_at(link, TM_VIEWER_PLANE_STEP), (uint32_t)layout.plane_step);
    set_word(link, TM_VIEWER_ROW_STEP, (uint32_t)layout.row_step);
    return ok && close_hunk(link, link->planes);
}

static bool put_fields(const linker *link, const tm_bitmap *bitmap, frame place)
{
    uint32_t list_bytes = 0;
    for (uint32_t field = 0; field < place.fields; field++) {
        const uint32_t at = TM_VIEWER_FIELDS + field * TM_VIEWER_FIELD_BYTES;
        tm_field_data data;
        const bool ok = tm_field_data_make(bitmap, field, place.lines, &data, link->error) &&
                        put_table(link, at + TM_VIEWER_COLORS, &data.colors) &&
                        put_table(link, at + TM_VIEWER_LINES, &data.lines) &&
                        put_table(link, at + TM_VIEWER_MOVES, &data.moves) &&
                        put_table(link, at + TM_VIEWER_SWAPS, &data.swaps);
        list_bytes = TM_MAX(list_bytes, LIST_BASICS + (uint32_t)data.list_bytes);
        tm_field_data_free(&data);
        if (!ok)
            return false;
    }
    tm_store32(record_at(link, TM_VIEWER_LIST_BYTES), list_bytes);
    link->program->hunks[link->lists].size = 2 * place.fields * list_bytes;
    return point(link, TM_VIEWER_LISTS, link->lists);
}

static bool put_ranges(const linker *link, const tm_bitmap *bitmap, tm_buffer *warnings)
{
    const tm_cycling_ranges *all = &bitmap->ranges;
    tm_cycling_ranges moving = {0};
    unsigned still = all->fades.active + all->unread;
    for (const tm_cycling_range *range = all->list; range < all->list + all->count; range++)
        if (range->is_active && (bitmap->slices || range->last >= tm_bitmap_registers(bitmap)))
            still++;
        else if (range->is_active)
            tm_ranges_add(&moving, *range);
    if (still)
        TM_VIEWER_WARN(warnings,
                       "%u of its colour-cycling ranges will stand still; only neighbouring "
                       "registers of a picture without slices can cycle",
                       still);
    if (!point(link, TM_VIEWER_RANGES, link->tables))
        return false;
    tm_ranges_write(&link->program->hunks[link->tables].contents, &moving);
    return true;
}

static void set_screen(const linker *link, const tm_bitmap *bitmap, frame place)
{
    const tm_display display = bitmap->display;
    const uint32_t height = TM_MIN(place.lines, TM_SCREEN_HEIGHT);
    set_word(link, TM_VIEWER_PLANES, bitmap->planes);
    set_word(link, TM_VIEWER_REGISTERS, tm_bitmap_registers(bitmap));
    set_word(link, TM_VIEWER_SCREEN,
             (display.aga ? TM_VIEWER_WIDE_FETCH : 0U) | (display.hires ? TM_VIEWER_HIRES : 0U) |
                 (place.margin   ? TM_VIEWER_SCROLLS_HAM
                  : place.across ? TM_VIEWER_SCROLLS
                                 : 0U));
    set_word(link, TM_VIEWER_BPLCON0, tm_display_bplcon0(display, bitmap->planes));
    set_word(link, TM_VIEWER_BPLCON2, tm_display_bplcon2(display));
    set_word(link, TM_VIEWER_BPLCON3, tm_display_bplcon3(display, bitmap->planes));
    set_word(link, TM_VIEWER_TOP, TM_SCREEN_TOP + (TM_SCREEN_HEIGHT - height) / 2);
    set_word(link, TM_VIEWER_HEIGHT, height);
    set_word(link, TM_VIEWER_LEFT, place.view_left);
    set_word(link, TM_VIEWER_ACROSS, place.across);
    set_word(link, TM_VIEWER_DOWN, place.lines - height);
}

static bool put_for_amiga(linker *link, tm_bitmap *bitmap, tm_buffer *warnings)
{
    const frame place = frame_of(bitmap);
    if (!add_hunk(link, TM_HUNK_BSS, TM_MEMORY_CHIP, "lists", &link->lists))
        return false;
    const int last_view = (int)(place.across << bitmap->display.hires);
    if (place.margin && !tm_ham_refresh(bitmap, (int)place.margin, last_view + 1, link->error))
        return false;
    set_screen(link, bitmap, place);
    return put_planes(link, bitmap, place) && put_fields(link, bitmap, place) &&
           put_ranges(link, bitmap, warnings);
}

static bool put_for_falcon(const linker *link, const tm_bitmap *bitmap, tm_buffer *warnings)
{
    for (unsigned i = 0; i < bitmap->ranges.count; i++)
        if (bitmap->ranges.list[i].is_active) {
            TM_VIEWER_WARN(warnings, "its colours will not cycle on the Falcon; a part of your own "
                                     "can move them, with amiga-convert --ranges-out");
            break;
        }
    set_word(link, TM_VIEWER_SCREEN,
             bitmap->width > TM_SCREEN_WIDTH ? TM_VIDEO_640X480X8 : TM_VIDEO_320X240X8);
    tm_palette palette = bitmap->palette;
    palette.count = TM_PALETTE_MAX_COLORS;
    const tm_frame whole = {.area = {0, 0, bitmap->width, bitmap->height}};
    tm_hunk *hunks = link->program->hunks;
    return point(link, TM_VIEWER_FIELDS + TM_VIEWER_COLORS, link->tables) &&
           tm_palette_write(&hunks[link->tables].contents, &palette, TM_PALETTE_LONGS,
                            (tm_palette_target){0}, link->error) &&
           point(link, TM_VIEWER_BITMAP, link->planes) &&
           tm_pixels_write(&hunks[link->planes].contents, TM_PIXELS_FALCON_PLANES,
                           (tm_frame_set){bitmap, &whole, 1}, NULL, link->error) &&
           close_hunk(link, link->planes);
}

bool tm_viewer_link(tm_program *program, tm_bitmap *bitmap, tm_viewer_timing timing,
                    tm_buffer *warnings, tm_error *error)
{
    linker link = {.program = program, .error = error};
    if (!find_record(&link) ||
        !add_hunk(&link, TM_HUNK_DATA, TM_MEMORY_ANY, "colors", &link.tables) ||
        !add_hunk(&link, TM_HUNK_DATA, TM_MEMORY_CHIP, "planes", &link.planes))
        return false;
    set_word(&link, TM_VIEWER_PAN, timing.pan);
    set_word(&link, TM_VIEWER_FADE_IN, timing.fade_in);
    set_word(&link, TM_VIEWER_FADE_OUT, timing.fade_out);
    return (bitmap->display.falcon ? put_for_falcon(&link, bitmap, warnings)
                                   : put_for_amiga(&link, bitmap, warnings)) &&
           close_hunk(&link, link.tables) &&
           tm_hunk_sort_relocations(&program->hunks[link.record_hunk], error) &&
           tm_buffer_check(warnings, error);
}
