// A copper list has the window and the view, then the palette, then any slices. Each of the three
// keeps its place, and is written again only when it has changed.
#include "viewer.h"

enum { FIELDS = 2, SLICED_FADE_STEP = TM_FULL / TM_FADE_STEPS, WINDOW_RIGHT = 0xc1 };

// The first colour of sprite 0; on AGA, in the last bank, beyond HAM8's registers.
enum { SPRITE_COLOR = 17, SPRITE_COLOR_AGA = 241, SPRITES_IN_LAST_BANK = 0x00ff };

// Only their windows and fetches are used. They are in the order of the kinds of screen.
TM_MODE(lores, 320, 256, 1, TM_PLAIN);
TM_MODE(lores_aga, 320, 256, 1, TM_FETCH64);
TM_MODE(hires, 640, 256, 1, TM_HIRES);
TM_MODE(hires_aga, 640, 256, 1, TM_HIRES + TM_FETCH64);
TM_MODE(lores_wide, 320, 256, 1, TM_SCROLL);
TM_MODE(lores_wide_aga, 320, 256, 1, TM_SCROLL + TM_FETCH64);
TM_MODE(hires_wide, 640, 256, 1, TM_SCROLL + TM_HIRES);
TM_MODE(hires_wide_aga, 640, 256, 1, TM_SCROLL + TM_HIRES + TM_FETCH64);
TM_MODE(ham_wide, 320 + TM_VIEWER_MARGIN, 256, 1, TM_SCROLL, 384, 256, -TM_VIEWER_MARGIN, 0);
TM_MODE(ham_wide_aga, 320 + TM_VIEWER_MARGIN, 256, 1, TM_SCROLL + TM_FETCH32, 384, 256,
        -TM_VIEWER_MARGIN, 0);
TM_MODE(ham_wide_hires, 640 + 2 * TM_VIEWER_MARGIN, 256, 1, TM_SCROLL + TM_HIRES + TM_FETCH32, 704,
        256, -TM_VIEWER_MARGIN, 0);
static const tm_mode *const modes[] = {&lores,      &lores_aga,      &hires,      &hires_aga,
                                       &lores_wide, &lores_wide_aga, &hires_wide, &hires_wide_aga,
                                       &ham_wide,   &ham_wide_aga,   0,           &ham_wide_hires};

// What a screen's colours were written for.
typedef struct {
    int16_t level, slice_level, line;
    uint16_t cycle;
} look;

typedef struct {
    tm_move *lists[FIELDS];
    look shown;
} screen;

tm_viewer_picture TmViewerPicture __attribute__((section(".data")));
static tm_mode mode;
static screen screens[2];
static int16_t field_count, colors_line;

static bool is_ham(void)
{
    return picture->bplcon0 & BPLCON0_HAM;
}

static void set_in_mode(uint16_t target, uint16_t value)
{
    for (tm_move *move = mode.moves; move < mode.moves + TM_MODE_MOVE_COUNT; move++)
        if (move->target == target)
            move->value = value;
}

static void make_mode(void)
{
    mode = *modes[picture->screen];
    mode.planes = picture->planes;
    mode.plane_step = picture->plane_step;
    mode.row_steps[0] = mode.row_steps[1] = picture->row_step;
    set_in_mode(BPL1MOD, picture->row_step * field_count - mode.fetched);
    set_in_mode(BPL2MOD, picture->row_step * field_count - mode.fetched);
    set_in_mode(BPLCON0, picture->bplcon0);
    set_in_mode(BPLCON2, picture->bplcon2);
    set_in_mode(BPLCON3, picture->bplcon3);
}

// Most of HAM's pixels do not come from the palette, so its window opens in place of a fade.
static tm_copper write_view(tm_move *start, int16_t field, place at, int16_t level)
{
    const int16_t half = picture->height / 2;
    const int16_t closed = is_ham() ? (int16_t)(half * (uint16_t)(TM_FULL - level) / TM_FULL) : 0;
    const uint8_t top = picture->top + closed, bottom = picture->top + picture->height - closed;
    tm_copper list = tm_copper_mode(start, &mode);
    tm_copper_move(&list, DIWSTRT, top << 8 | mode.left);
    tm_copper_move(&list, DIWSTOP, bottom << 8 | WINDOW_RIGHT);
    tm_copper_move(&list, level || !is_ham() ? NOOP : DMACON, DMAF_RASTER);
    tm_copper_view(&list, &mode, picture->bitmap,
                   picture->left + (picture->screen & TM_VIEWER_HIRES ? 2 * at.x : at.x),
                   (at.y + closed) * field_count + field);
    return list;
}

// Without DMA, a sprite shows the same pixels on every line. Its colour is the border's.
static void hide_margin(tm_copper *list, uint32_t color)
{
    tm_copper_move(list, BPLCON4, SPRITES_IN_LAST_BANK);
    tm_copper_move(list, SPR0POS, (mode.left - 1) / 2);
    tm_copper_move(list, SPR0CTL, 0);
    tm_copper_move(list, SPR0DATB, 0);
    tm_copper_move(list, SPR0DATA, 0xffff);
    if (is_aga())
        tm_copper_palette_aga(list, &mode, &color, SPRITE_COLOR_AGA, 1);
    else
        tm_copper_move(list, COLOR00 + 2 * SPRITE_COLOR, (uint16_t)color);
}

static void write_palette(tm_copper *list, const tm_viewer_field *field, int16_t level)
{
    static uint32_t colors[MOST_REGISTERS];
    static uint16_t words[OCS_REGISTERS];
    const int16_t count = picture->registers;
    const int16_t faded = level == TM_FULL ? 0 : is_ham() ? 1 : field->lines ? 0 : count;
    cycle_colors(field->colors, colors);
    if (is_aga()) {
        tm_fade_palette_aga(colors, colors, faded, 0, level);
        tm_copper_palette_aga(list, &mode, colors, 0, count);
    } else {
        for (int16_t i = 0; i < count; i++)
            words[i] = (uint16_t)colors[i];
        tm_fade_palette(words, words, faded, 0, level);
        tm_copper_palette(list, words, 0, count);
    }
    if (picture->screen & TM_VIEWER_SCROLLS_HAM)
        hide_margin(list, is_aga() ? colors[0] : words[0]);
}

static void write_colors(tm_copper *list, const screen *drawn, int16_t index, look wanted)
{
    const tm_viewer_field *field = &picture->fields[index];
    const look shown = drawn->shown;
    const bool keeps_slices = wanted.slice_level == shown.slice_level && wanted.line == shown.line;
    if (keeps_slices && wanted.level == shown.level && wanted.cycle == shown.cycle)
        return;
    tm_move *first = list->end;
    write_palette(list, field, wanted.level);
    if (keeps_slices)
        return;
    if (field->lines)
        slices_write(list, field, wanted.line);
    if (wanted.slice_level < TM_FULL)
        slices_fade(first, list->end, wanted.slice_level);
    tm_copper_end_laced(list, drawn->lists[field_count - 1 - index]);
}

static look wanted_look(place at, int16_t level)
{
    const bool is_sliced = picture->fields->lines;
    if (is_sliced && !is_ham())
        level &= -SLICED_FADE_STEP;
    return (look){level, is_sliced && !is_ham() ? level : TM_FULL, is_sliced ? at.y : 0,
                  cycle_advance()};
}

static void draw(void *given)
{
    screen *drawn = given;
    const int16_t level = tm_fade_level(picture->fade_in, picture->fade_out);
    const place at = pan_place();
    const look wanted = wanted_look(at, level);
    for (int16_t i = 0; i < field_count; i++) {
        if (wanted.line != colors_line)
            slices_seek(&picture->fields[i], colors_line, wanted.line);
        tm_copper list = write_view(drawn->lists[i], i, at, level);
        write_colors(&list, drawn, i, wanted);
    }
    colors_line = wanted.line;
    drawn->shown = wanted;
}

static void show(void *given)
{
    const screen *shown = given;
    tm_copper_show_laced(shown->lists[0], shown->lists[field_count - 1]);
}

TM_PART(part)
{
    field_count = picture->bplcon0 & BPLCON0_LACE ? FIELDS : 1;
    make_mode();
    uint8_t *room = picture->lists;
    for (int i = 0; i < 2; i++) {
        for (int16_t field = 0; field < field_count; field++, room += picture->list_bytes)
            screens[i].lists[field] = (tm_move *)room;
        screens[i].shown.line = -1;
        part->screens[i] = &screens[i];
    }
    part->main = draw;
    part->vblank = show;
}
