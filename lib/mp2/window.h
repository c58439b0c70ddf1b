// The low-pass filter from which MPEG's 32 sub-bands are made.
#ifndef TM_MP2_WINDOW_H
#define TM_MP2_WINDOW_H

#include <stdint.h>

enum { TM_MP2_WINDOW_TAPS = 512 };

// In 65536ths. A sample of 1 in band k sounds as tap n times cos((2k + 1)(n + 16) pi / 64).
int32_t tm_mp2_window(unsigned tap);

#endif
