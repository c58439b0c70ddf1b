// TM_WIDE_VECTORS(RESULT, NAME, (PARAMETERS), THEIR NAMES...) begins a static function that is
// built for AVX2 too. Each call takes the version that the processor can run. Its loops must not
// add floats up across lanes, so that both versions give the same bytes.
#ifndef TM_BASE_VECTORS_H
#define TM_BASE_VECTORS_H

// For what such a function calls, which is otherwise built only once.
#define TM_INLINE static inline __attribute__((always_inline))

// GCC's target_clones needs a loader that only Linux has.
#ifdef __x86_64__
#define TM_WIDE_VECTORS(result, name, parameters, ...)                                             \
    TM_INLINE result name##_body parameters;                                                       \
    __attribute__((target("avx2"))) static result name##_wide parameters                           \
    {                                                                                              \
        return name##_body(__VA_ARGS__);                                                           \
    }                                                                                              \
    __attribute__((noinline)) static result name##_narrow parameters                               \
    {                                                                                              \
        return name##_body(__VA_ARGS__);                                                           \
    }                                                                                              \
    static result name parameters                                                                  \
    {                                                                                              \
        return (__builtin_cpu_supports("avx2") ? name##_wide : name##_narrow)(__VA_ARGS__);        \
    }                                                                                              \
    TM_INLINE result name##_body parameters
#else
#define TM_WIDE_VECTORS(result, name, parameters, ...) static result name parameters
#endif

#endif
