// The screen modes of the Amiga, and the Falcon's planes. {0} is plain lores on the original chip
// set.
#ifndef TM_IMAGE_DISPLAY_H
#define TM_IMAGE_DISPLAY_H

#include <stdbool.h>
#include <stdint.h>

typedef enum { TM_MODE_INDEXED, TM_MODE_EHB, TM_MODE_HAM6, TM_MODE_HAM8, TM_MODE_DUAL } tm_mode;
extern const char *const tm_mode_names[];

typedef struct {
    tm_mode mode;
    bool aga, hires, laced;
    bool falcon; // with `aga`: 256 indexed colours, but of 18 bits
} tm_display;

// The standard PAL window, in lores pixels, and the line of the beam on which it begins.
enum { TM_SCREEN_WIDTH = 320, TM_SCREEN_HEIGHT = 256, TM_SCREEN_TOP = 44 };

// The Falcon's screen is as wide. Its planes take turns, with a word each for a group of pixels.
enum { TM_FALCON_HEIGHT = 240, TM_FALCON_PLANES = 8, TM_FALCON_GROUP = 16 };

// That window in the display's own pixels.
static inline uint32_t tm_display_width(tm_display display)
{
    return (uint32_t)TM_SCREEN_WIDTH << display.hires;
}

static inline uint32_t tm_display_height(tm_display display)
{
    return display.falcon ? TM_FALCON_HEIGHT : (uint32_t)TM_SCREEN_HEIGHT << display.laced;
}

static inline bool tm_is_ham(tm_mode mode)
{
    return mode == TM_MODE_HAM6 || mode == TM_MODE_HAM8;
}

// The most planes that the mode can use; 0 if the chip set cannot show it at that resolution.
unsigned tm_display_planes(tm_display display);

// How many colour registers a screen of so many planes reads.
unsigned tm_display_registers(tm_display display, unsigned planes);

// The values that switch the mode on. BPLCON3 is AGA's alone.
uint16_t tm_display_bplcon0(tm_display display, unsigned planes);
uint16_t tm_display_bplcon2(tm_display display);
uint16_t tm_display_bplcon3(tm_display display, unsigned planes);

#endif
