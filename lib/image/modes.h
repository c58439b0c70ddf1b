// How the chips turn a pixel's value into a colour, in each mode.
#ifndef TM_IMAGE_MODES_H
#define TM_IMAGE_MODES_H

#include "image/picture.h"

enum { TM_EHB_REGISTERS = 32 };

// HAM6 has 12-bit colours on AGA too.
static inline bool tm_display_is_12_bit(tm_display display)
{
    return !display.aga || display.mode == TM_MODE_HAM6;
}

// The original chip set halves a 4-bit level, and AGA an 8-bit one.
tm_rgba tm_half_bright(tm_rgba color, bool aga);

// The colour of each pixel value. For HAM, these are just the registers.
tm_palette tm_mode_colors(tm_display display, unsigned planes, const tm_palette *registers);

// The value of a dual playfield pixel. The front playfield has planes 0, 2, 4 and 6.
uint8_t tm_dual_value(unsigned front, unsigned back);

// A HAM pixel either takes a register or changes one channel of the pixel on its left.
typedef enum { TM_HAM_REGISTER, TM_HAM_BLUE, TM_HAM_RED, TM_HAM_GREEN } tm_ham_control;

// The control that changes red, green or blue, counted from 0.
static inline tm_ham_control tm_ham_control_for(unsigned channel)
{
    return channel == 0 ? TM_HAM_RED : channel == 1 ? TM_HAM_GREEN : TM_HAM_BLUE;
}

// The control bits are the top two in HAM6, and the bottom two in HAM8.
static inline uint8_t tm_ham_value(tm_mode mode, tm_ham_control control, unsigned data)
{
    return (uint8_t)(mode == TM_MODE_HAM8 ? data << 2 | control : control << 4 | data);
}

static inline tm_ham_control tm_ham_control_of(tm_mode mode, unsigned value)
{
    return (tm_ham_control)((mode == TM_MODE_HAM8 ? value : value >> 4) & 3);
}

static inline unsigned tm_ham_data_of(tm_mode mode, unsigned value)
{
    return mode == TM_MODE_HAM8 ? value >> 2 : value & 15;
}

// HAM8 leaves the two lowest bits of a channel as they were.
static inline uint8_t tm_ham_sample(tm_mode mode, uint8_t before, unsigned data)
{
    return (uint8_t)(mode == TM_MODE_HAM8 ? data << 2 | (before & 3) : data << 4 | data);
}

// The colour that `value` gives after `left`. A row begins after colour 0.
tm_rgba tm_ham_next(tm_mode mode, const tm_palette *registers, tm_rgba left, unsigned value);

#endif
