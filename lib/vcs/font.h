// The scroller's font: capitals, digits and punctuation, seven rows high.
#ifndef TM_VCS_FONT_H
#define TM_VCS_FONT_H

#include <stddef.h>

enum { TM_VCS_FONT_ROWS = 7 };

// The signs that it has, one byte each. TM_VCS_HEART is among them.
extern const char tm_vcs_font_signs[];
#define TM_VCS_HEART "\3"

// Writes the columns of one of those signs, with the top row in bit 6. Returns how many.
enum { TM_VCS_FONT_WIDEST = 5 };
size_t tm_vcs_font_columns(char sign, unsigned char columns[TM_VCS_FONT_WIDEST]);

#endif
