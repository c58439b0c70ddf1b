#include "vcs/pens.h"

#include <stdlib.h>

enum {
    THINNEST = 2,
    WIDEST = 8,
    LONGEST_MOVE = 7,
    PLACE_PIXELS = 15,
    FIRST_MISSILE = 2,
    SLOPE_PARTS = 16,
};

int tm_vcs_other_end(const tm_vcs_figure *figure, const tm_vcs_pose *pose, int segment, int point)
{
    const int *ends = figure->ends[segment];
    if (pose->hidden >> segment & 1)
        return -1;
    return ends[0] == point ? ends[1] : ends[1] == point ? ends[0] : -1;
}

int tm_vcs_least_rows(int pixels)
{
    const int travel = pixels - (WIDEST - THINNEST);
    return travel <= 0 ? 0 : 1 + (travel + LONGEST_MOVE - 1) / LONGEST_MOVE;
}

typedef struct {
    tm_vcs_pen_list *list;
    tm_vcs_opcode *drawing[TM_VCS_PENS]; // NULL while a pen is free
    bool passed[TM_VCS_MOST_POINTS];
    int point, row;
} sweep;

static tm_vcs_opcode *add_opcode(sweep *s, tm_vcs_operation operation, int pen)
{
    tm_vcs_opcode *opcode = &s->list->opcodes[s->list->count++];
    *opcode = (tm_vcs_opcode){.operation = operation, .row = s->row, .pen = pen};
    s->list->bytes += operation == TM_VCS_PEN_DRAW ? 3 : 2;
    return opcode;
}

// A row's first opcode takes the place of its pen's step. A pen that comes later has made one more.
static void arrive(sweep *s, int pen)
{
    if (s->drawing[pen] && s->list->opcodes[s->list->count - 1].row == s->row)
        s->drawing[pen]->rows++;
    s->drawing[pen] = NULL;
}

static bool is_arriving(const sweep *s, int pen)
{
    return s->drawing[pen] && s->drawing[pen]->to == s->point;
}

static int choose_pen(const sweep *s)
{
    for (int pen = 0; pen < TM_VCS_PENS; pen++)
        if (is_arriving(s, pen))
            return pen;
    for (int pen = 0; pen < TM_VCS_PENS; pen++)
        if (!s->drawing[pen])
            return pen;
    return -1;
}

static void pass_highest(sweep *s, int points, const tm_vcs_pose *pose)
{
    s->point = -1;
    for (int point = 0; point < points; point++)
        if (!s->passed[point] && (s->point < 0 || pose->ys[point] < pose->ys[s->point]))
            s->point = point;
    s->passed[s->point] = true;
    s->row = pose->ys[s->point] / TM_VCS_ROW_PARTS;
}

static tm_vcs_crowd crowd_of(const sweep *s, int to)
{
    tm_vcs_crowd crowd = {.row = s->row, .ends[TM_VCS_PENS] = {s->point, to}};
    for (int pen = 0; pen < TM_VCS_PENS; pen++) {
        crowd.ends[pen][0] = s->drawing[pen]->from;
        crowd.ends[pen][1] = s->drawing[pen]->to;
    }
    return crowd;
}

static bool leave_point(sweep *s, const tm_vcs_figure *figure, const tm_vcs_pose *pose,
                        tm_vcs_crowd *crowd)
{
    for (int segment = 0; segment < figure->segments; segment++) {
        const int to = tm_vcs_other_end(figure, pose, segment, s->point);
        if (to < 0 || s->passed[to])
            continue;
        const int pen = choose_pen(s);
        if (pen < 0) {
            *crowd = crowd_of(s, to);
            return false;
        }
        arrive(s, pen);
        tm_vcs_opcode *draw = s->drawing[pen] = add_opcode(s, TM_VCS_PEN_DRAW, pen);
        draw->from = s->point;
        draw->to = to;
        draw->rows = pose->ys[to] / TM_VCS_ROW_PARTS - s->row;
    }
    for (int pen = 0; pen < TM_VCS_PENS; pen++)
        if (is_arriving(s, pen)) {
            arrive(s, pen);
            add_opcode(s, TM_VCS_PEN_LIFT, pen);
        }
    return true;
}

static bool is_all_passed(const sweep *s, const tm_vcs_figure *figure, const tm_vcs_pose *pose)
{
    for (int segment = 0; segment < figure->segments; segment++) {
        const int *ends = figure->ends[segment];
        if (!(pose->hidden >> segment & 1) && !(s->passed[ends[0]] && s->passed[ends[1]]))
            return false;
    }
    return true;
}

static int floor_of_parts(int parts)
{
    return (parts - (parts & (SLOPE_PARTS - 1))) / SLOPE_PARTS;
}

static int x_of_place(int place, int pen)
{
    return PLACE_PIXELS * place + (pen < FIRST_MISSILE ? 3 : 2);
}

typedef struct {
    int x;
    int *place; // that is still to be chosen, while the pen is lifted
} waiting_pen;

static void complete_draw(tm_vcs_opcode *draw, const tm_vcs_pose *pose, waiting_pen *pen)
{
    const int steps = draw->rows ? draw->rows - 1 : 0;
    const int leftwards = pose->xs[draw->from] - pose->xs[draw->to];
    draw->width = THINNEST;
    while (draw->width < WIDEST && abs(leftwards) + THINNEST > draw->width * (steps + 1))
        draw->width *= 2;
    const int overhang = draw->width - THINNEST;
    const int travel = abs(leftwards) - overhang;
    int left = pose->xs[draw->from] - (leftwards > 0 ? overhang : 0);
    if (pen->place) {
        *pen->place = (left + LONGEST_MOVE - x_of_place(0, draw->pen)) / PLACE_PIXELS;
        pen->x = x_of_place(*pen->place, draw->pen);
    }
    if (pen->x - left > LONGEST_MOVE)
        left++;
    draw->move = pen->x - left;
    if (travel > 0 && steps)
        draw->slope = (2 * SLOPE_PARTS * travel + steps) / (2 * steps) * (leftwards < 0 ? -1 : 1);
    *pen = (waiting_pen){left - floor_of_parts(SLOPE_PARTS / 2 + steps * draw->slope), NULL};
}

static void complete(tm_vcs_pen_list *list, const tm_vcs_pose *pose)
{
    waiting_pen pens[TM_VCS_PENS];
    for (int pen = 0; pen < TM_VCS_PENS; pen++)
        pens[pen] = (waiting_pen){.place = &list->places[pen]};
    for (tm_vcs_opcode *opcode = list->opcodes; opcode->operation != TM_VCS_PEN_END; opcode++)
        if (opcode->operation == TM_VCS_PEN_DRAW)
            complete_draw(opcode, pose, &pens[opcode->pen]);
        else
            pens[opcode->pen].place = &opcode->place;
}

bool tm_vcs_pens_build(const tm_vcs_figure *figure, const tm_vcs_pose *pose, tm_vcs_pen_list *list,
                       tm_vcs_crowd *crowd)
{
    *list = (tm_vcs_pen_list){.bytes = TM_VCS_PENS};
    sweep s = {.list = list};
    for (;;) {
        pass_highest(&s, figure->points, pose);
        list->visits++;
        if (is_all_passed(&s, figure, pose))
            break;
        if (!leave_point(&s, figure, pose, crowd))
            return false;
    }
    for (int pen = 0; pen < TM_VCS_PENS; pen++)
        arrive(&s, pen);
    add_opcode(&s, TM_VCS_PEN_END, 0);
    complete(list, pose);
    return true;
}

typedef struct {
    int x, width, slope, fraction;
} moving_pen;

typedef struct {
    moving_pen pens[TM_VCS_PENS];
    int line;
    uint8_t color;
    tm_vcs_canvas *canvas;
} beam;

static void draw_line(beam *b)
{
    for (const moving_pen *pen = b->pens; pen < b->pens + TM_VCS_PENS; pen++)
        tm_vcs_span(b->canvas, pen->x, b->line, pen->width, b->color);
    b->line++;
}

static void step_pens(beam *b, int except)
{
    for (int i = 0; i < TM_VCS_PENS; i++) {
        moving_pen *pen = &b->pens[i];
        const int sum = pen->fraction + pen->slope;
        pen->x -= i == except ? 0 : floor_of_parts(sum);
        pen->fraction = sum & (SLOPE_PARTS - 1);
    }
}

static void play(beam *b, const tm_vcs_opcode *opcode)
{
    moving_pen *pen = &b->pens[opcode->pen];
    *pen = (moving_pen){pen->x - opcode->move, opcode->width, opcode->slope, SLOPE_PARTS / 2};
    if (opcode->place) {
        pen->x = x_of_place(opcode->place, opcode->pen);
        draw_line(b);
    }
    draw_line(b);
}

void tm_vcs_pens_draw(const tm_vcs_pen_list *list, int top, const uint8_t *colors,
                      tm_vcs_canvas *canvas)
{
    beam b = {.line = top, .color = colors[0], .canvas = canvas};
    for (int pen = 0; pen < TM_VCS_PENS; pen++)
        b.pens[pen].x = x_of_place(list->places[pen], pen);
    const tm_vcs_opcode *opcode = list->opcodes;
    for (int row = 0;; row++) {
        step_pens(&b, opcode->row == row ? opcode->pen : -1);
        if (opcode->row != row) {
            b.color = colors[row];
            draw_line(&b);
        }
        for (; opcode->row == row; opcode++) {
            if (opcode->operation == TM_VCS_PEN_END)
                return;
            play(&b, opcode);
        }
        draw_line(&b);
    }
}
