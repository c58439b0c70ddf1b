// Put TM_WIDE_VECTORS before a function to have it built for AVX2 too, and chosen at run time.
// Its loops must not add floats up across lanes, so that both versions give the same bytes.
#ifndef TM_BASE_VECTORS_H
#define TM_BASE_VECTORS_H

#if defined(__x86_64__) && defined(__linux__)
#define TM_WIDE_VECTORS __attribute__((target_clones("avx2", "default")))
#else
#define TM_WIDE_VECTORS
#endif

// For what such a function calls, which is otherwise built only once.
#define TM_INLINE static inline __attribute__((always_inline))

#endif
