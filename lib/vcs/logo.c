#include "vcs/logo.h"

enum { STENCIL_COLUMNS = 6 };

const tm_vcs_art_limits tm_vcs_logo_limits = {TM_VCS_LOGO_WINDOW, TM_VCS_WIDTH,
                                              TM_VCS_LOGO_MOST_LINES};

bool tm_vcs_logo_make(const tm_vcs_art *art, tm_vcs_logo *logo, tm_error *error)
{
    *logo = (tm_vcs_logo){.width = art->width,
                          .height = art->height,
                          .left = (TM_VCS_WIDTH - art->width) / 2,
                          .column_count = art->width / 8 + STENCIL_COLUMNS};
    for (int y = 0; y < art->height; y++) {
        if (!tm_vcs_art_line_ink(art, y, &logo->colors[y], error))
            return false;
        for (int column = 0; column < logo->column_count; column++)
            logo->columns[column][y] = (uint8_t)~tm_vcs_art_bits(art, 8 * column, y, 0);
    }
    return true;
}

void tm_vcs_logo_draw(const tm_vcs_logo *logo, int top, int place, int opening,
                      tm_vcs_canvas *canvas)
{
    for (int y = 0; y < logo->height; y++) {
        tm_vcs_span(canvas, logo->left + place, top + y, opening, logo->colors[y]);
        for (int column = place / 8; column < place / 8 + STENCIL_COLUMNS; column++)
            tm_vcs_pattern(canvas, logo->left + 8 * column, top + y, logo->columns[column][y], 1,
                           0);
    }
}
