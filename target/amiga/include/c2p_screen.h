// Only GCC for Linux returns a pointer in a0 as well as in d0.
#ifdef __linux__
#define TM_C2P_COMPILER_FLAGS 0
#else
#define TM_C2P_COMPILER_FLAGS TM_C2P_HEAD_IN_D0
#endif

// NOLINTBEGIN(bugprone-macro-parentheses)

// TM_C2P_SCREEN(name, format, planes, width, lines, flags[, extra_bytes[, left, top]]); declares
// the tm_c2p_screen `name`, and reserves all its memory.
#define TM_C2P_SCREEN(name, ...)                                                                   \
    TM_MODE_FORM(__VA_ARGS__, TM_C2P_SCREEN_8, 7, TM_C2P_SCREEN_6, TM_C2P_SCREEN_5, 4, 3)          \
    (name, __VA_ARGS__) extern tm_c2p_screen name __asm__(#name)
#define TM_C2P_SCREEN_LINE(name)                                                                   \
    " include c2p_screen.i\n TM_C2P_SCREEN " #name ",%c0,%c1,%c2,%c3,%c4"
#define TM_C2P_SCREEN_5(name, a, b, c, d, e) TM_C2P_SCREEN_6(name, a, b, c, d, e, 0)
#define TM_C2P_SCREEN_6(name, a, b, c, d, e, f)                                                    \
    TM_ASSEMBLE(name, TM_C2P_SCREEN_LINE(name) ",%c5", "n"(a), "n"(b), "n"(c), "n"(d),             \
                "n"((e) | TM_C2P_COMPILER_FLAGS), "n"(f))
#define TM_C2P_SCREEN_8(name, a, b, c, d, e, f, g, h)                                              \
    TM_ASSEMBLE(name, TM_C2P_SCREEN_LINE(name) ",%c5,%c6,%c7", "n"(a), "n"(b), "n"(c), "n"(d),     \
                "n"((e) | TM_C2P_COMPILER_FLAGS), "n"(f), "n"(g), "n"(h))

// NOLINTEND(bugprone-macro-parentheses)
