// Finds places for the ball, the missile and the player that make a picture exactly.
#ifndef TM_VCS_OUTLINE_SEARCH_H
#define TM_VCS_OUTLINE_SEARCH_H

#include "base/error.h"

#include <stdint.h>

enum { TM_VCS_OUTLINE_WIDTH = 64, TM_VCS_OUTLINE_MOST_LINES = 180 };

// The band is the scroller's lines, with those before and after them that move the players.
enum { TM_VCS_BAND_BEFORE = 2, TM_VCS_BAND_TEXT = 14, TM_VCS_BAND_AFTER = 3 };
enum { TM_VCS_BAND = TM_VCS_BAND_BEFORE + TM_VCS_BAND_TEXT + TM_VCS_BAND_AFTER };
enum { TM_VCS_PLAYER_RETURN = 29 }; // the player's column on the first line after the text

// Blank lines are added so that there is an even number above the band, and below it.
enum {
    TM_VCS_OUTLINE_PADDED = TM_VCS_OUTLINE_MOST_LINES + TM_VCS_BAND_BEFORE + TM_VCS_BAND_AFTER + 4
};

typedef struct {
    int ball, missile, player; // the columns at which their 8 pixels begin
    uint16_t blocks;           // of the playfield; the lowest bit is the leftmost
    uint8_t detail;            // the pixels that the player blacks out; likewise
} tm_vcs_outline_line;

typedef struct {
    int height, band; // with the blank lines; the band's first line among them
    int first;        // the line that is the picture's first
    tm_vcs_outline_line lines[TM_VCS_OUTLINE_PADDED];
} tm_vcs_outline_plan;

// `ink` has a bit for each lit pixel, the lowest leftmost. The text begins beside line `scroller`,
// or if that is negative as near the middle as it can.
bool tm_vcs_outline_search(const uint64_t *ink, int height, int scroller, tm_vcs_outline_plan *plan,
                           tm_error *error);

#endif
