// Texts for the Atari 2600's scroller.
#include "vcs/scroller.h"
#include "fuzz/fuzz.h"

void fuzz(tm_bytes file, tm_error *error)
{
    static tm_vcs_scroller text;
    static tm_vcs_canvas canvas;
    if (tm_vcs_scroller_read(file, &text, error))
        tm_vcs_scroller_draw(&text, 7 * (uint32_t)file.size, 0, 2, &canvas);
}
