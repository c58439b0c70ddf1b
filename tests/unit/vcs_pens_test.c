// The line kernel's twin against plain geometry.
#include "base/random.h"
#include "support/test.h"
#include "vcs/film.h"

#include <math.h>
#include <stdlib.h>

enum { SLACK = 3 }; // pixels, for a pen's width and its coarse slope

static int row_of(const tm_vcs_pose *pose, int point)
{
    return pose->ys[point] / TM_VCS_ROW_PARTS;
}

// A tree, with one more segment.
static void random_figure(tm_random *random, tm_vcs_figure *figure, tm_vcs_pose *pose)
{
    const uint32_t points = 2 + tm_random_below(random, 9),
                   width = 8 + tm_random_below(random, 121);
    *figure =
        (tm_vcs_figure){.rows = TM_VCS_FIGURE_ROWS, .points = (int)points, .segments = (int)points};
    *pose = (tm_vcs_pose){0};
    for (uint32_t i = 0; i < points; i++) {
        tm_vcs_pose_place(figure, pose, (int)i, tm_random_below(random, width),
                          tm_random_below(random, TM_VCS_FIGURE_ROWS));
        figure->ends[i][0] = (int)i;
        figure->ends[i][1] = (int)(i ? tm_random_below(random, i) : points - 1);
    }
}

// With `touching`, a segment also counts on the rows of its ends.
static int most_on_a_row(const tm_vcs_figure *figure, const tm_vcs_pose *pose, int touching)
{
    int most = 0;
    for (int row = 0; row < TM_VCS_FIGURE_ROWS; row++) {
        int count = 0;
        for (int i = 0; i < figure->segments; i++) {
            const int a = row_of(pose, figure->ends[i][0]), b = row_of(pose, figure->ends[i][1]);
            count += (a <= row && row < b + touching) || (b <= row && row < a + touching);
        }
        most = count > most ? count : most;
    }
    return most;
}

// Whether the segment comes near the pixel, which opcodes may have pushed down by `delay` lines.
static bool is_near(const tm_vcs_pose *pose, const int *ends, int x, int line, int delay)
{
    const double x0 = pose->xs[ends[0]], x1 = pose->xs[ends[1]];
    const double y0 = 2 * row_of(pose, ends[0]), y1 = 2 * row_of(pose, ends[1]);
    for (int step = 0; step <= 256; step++) {
        const double y = y0 + (y1 - y0) * step / 256;
        if (fabs(x0 + 0.5 + (x1 - x0) * step / 256 - x) <= SLACK + 1 && y <= line + 2 &&
            y >= line - delay - 2)
            return true;
    }
    return false;
}

static void check_no_stray_pixel(const tm_vcs_figure *figure, const tm_vcs_pose *pose,
                                 const tm_vcs_canvas *canvas, int delay)
{
    for (int i = 0; i < TM_VCS_HEIGHT * TM_VCS_WIDTH; i++) {
        const int line = i / TM_VCS_WIDTH, x = i % TM_VCS_WIDTH;
        bool is_explained = !canvas->pixels[line][x];
        for (int segment = 0; !is_explained && segment < figure->segments; segment++)
            is_explained = is_near(pose, figure->ends[segment], x, line, delay);
        assert_true(is_explained);
    }
}

static bool is_lit_near(const tm_vcs_canvas *canvas, double x, double line, int delay)
{
    for (int y = (int)fmax(line - 2, 0); y <= line + delay + 2; y++)
        for (int across = -1; across <= 2; across++)
            if (canvas->pixels[y][lround(x) + across])
                return true;
    return false;
}

static void check_no_gap(const tm_vcs_pose *pose, const int *ends, const tm_vcs_canvas *canvas,
                         int delay)
{
    for (int step = 0; step <= 32; step++)
        assert_true(is_lit_near(
            canvas, (pose->xs[ends[0]] * (32 - step) + pose->xs[ends[1]] * step) / 32.0,
            (row_of(pose, ends[0]) * (32 - step) + row_of(pose, ends[1]) * step) / 16.0, delay));
}

static int extra_lines(const tm_vcs_pen_list *list)
{
    int lines = 0;
    for (int i = 1; i < list->count; i++)
        lines += (list->opcodes[i].row == list->opcodes[i - 1].row) + (list->opcodes[i].place != 0);
    return lines;
}

TEST(figures_are_drawn_where_they_lie_or_have_a_fifth_line)
{
    tm_random random = {22};
    uint8_t colors[TM_VCS_FIGURE_ROWS];
    for (size_t i = 0; i < sizeof colors; i++)
        colors[i] = 2;
    int drawn = 0, refused = 0;
    for (int round = 0; round < (test_is_full() ? 20000 : 400); round++) {
        tm_vcs_figure figure;
        tm_vcs_pose pose;
        tm_vcs_pen_list list;
        tm_vcs_crowd crowd;
        tm_error error;
        random_figure(&random, &figure, &pose);
        if (!tm_vcs_pose_lean(&figure, &pose, &error))
            continue;
        if (!tm_vcs_pens_build(&figure, &pose, &list, &crowd)) {
            assert_true(most_on_a_row(&figure, &pose, 1) > TM_VCS_PENS);
            refused++;
            continue;
        }
        assert_true(most_on_a_row(&figure, &pose, 0) <= TM_VCS_PENS);
        for (const tm_vcs_opcode *opcode = list.opcodes; opcode < list.opcodes + list.count;
             opcode++)
            assert_true(opcode->move >= -8 && opcode->move <= 7 && abs(opcode->slope) <= 7 * 16);
        tm_vcs_canvas canvas = {0};
        tm_vcs_pens_draw(&list, 0, colors, &canvas);
        check_no_stray_pixel(&figure, &pose, &canvas, extra_lines(&list));
        for (int segment = 0; segment < figure.segments; segment++)
            check_no_gap(&pose, figure.ends[segment], &canvas, extra_lines(&list));
        drawn++;
    }
    assert_true(drawn > 100 && refused > 50);
}

TEST(mixing_keys_is_right_to_within_rounding)
{
    tm_random random = {5};
    for (int round = 0; round < 1000; round++) {
        const tm_vcs_pose a = {.ys = {(uint8_t)tm_random_below(&random, 255)}};
        const tm_vcs_pose b = {.ys = {(uint8_t)tm_random_below(&random, 255)}};
        const int weight = round % TM_VCS_WEIGHTS;
        const double wanted = a.ys[0] + (b.ys[0] - a.ys[0]) * (double)weight / TM_VCS_WEIGHTS;
        assert_true(fabs(tm_vcs_pose_mix(&a, &b, weight).ys[0] - wanted) <= 0.5);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(figures_are_drawn_where_they_lie_or_have_a_fifth_line),
        cmocka_unit_test(mixing_keys_is_right_to_within_rounding),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
