// Arithmetic on words; see docs/coding/c.md. Each function is a single instruction, where GCC would
// often call its 32-bit helpers.
#ifndef TM_WORDS_H
#define TM_WORDS_H

#include <stdint.h>

#define TM_INLINE static inline __attribute__((always_inline))

// Multiplies two signed words into a long, with one `muls.w`.
TM_INLINE int32_t tm_times(int16_t a, int16_t b)
{
    int32_t product = a;
    __asm__("muls.w %1,%0" : "+d"(product) : "dm"(b) : "cc");
    return product;
}

// Divides a signed long by a word, with one `divs.w`. The quotient must fit in a word.
TM_INLINE int16_t tm_quotient(int32_t above, int16_t below)
{
    __asm__("divs.w %1,%0" : "+d"(above) : "dm"(below) : "cc");
    return (int16_t)above;
}

// Divides an unsigned long by a word, with one `divu.w`. The quotient must fit in a word.
TM_INLINE uint16_t tm_unsigned_quotient(uint32_t above, uint16_t below)
{
    __asm__("divu.w %1,%0" : "+d"(above) : "dm"(below) : "cc");
    return (uint16_t)above;
}

#endif
