// Adds a write of one value to one register to a copper list.
static inline void tm_copper_move(tm_copper *list, uint16_t target, uint16_t value)
{
    list->end->target = target;
    list->end++->value = value;
}

// C++ warns of parentheses round a name that is being declared.
// NOLINTBEGIN(bugprone-macro-parentheses)

// The next two run the assembly macros of the same names, so that both languages get the same data
// and the same checks. The function is never called: only there can assembly be given C's
// constants.
#define TM_ASSEMBLE(name, line, ...)                                                               \
    static __attribute__((used)) void tm_assemble_##name(void)                                     \
    {                                                                                              \
        __asm__ volatile(".pushsection .rodata\n.balign 2\n.mri 1\n include display.i\n" line      \
                         "\n mri 0\n.popsection"                                                   \
                         :                                                                         \
                         : __VA_ARGS__);                                                           \
    }

// TM_COPPER_LIST(name, bytes); declares the array `name` in chip RAM. tm_copper_end sees that the
// list fits.
#define TM_COPPER_LIST(name, bytes)                                                                \
    TM_ASSEMBLE(name, " TM_COPPER_LIST " #name ",%c0", "n"(bytes))                                 \
    extern tm_move name[(bytes) / 4] __asm__(#name)

// TM_MODE(name, width, height, planes, flags[, bitmap_width, bitmap_height[, left, top]]); declares
// the tm_mode `name`.
#define TM_MODE(name, ...)                                                                         \
    TM_MODE_FORM(__VA_ARGS__, TM_MODE_8, 7, TM_MODE_6, 5, TM_MODE_4, 3)                            \
    (name, __VA_ARGS__) extern const tm_mode name __asm__(#name)
#define TM_MODE_FORM(a, b, c, d, e, f, g, h, form, ...) form
#define TM_MODE_4(name, a, b, c, d)                                                                \
    TM_ASSEMBLE(name, #name ": TM_MODE %c0,%c1,%c2,%c3", "n"(a), "n"(b), "n"(c), "n"(d))
#define TM_MODE_6(name, a, b, c, d, e, f)                                                          \
    TM_ASSEMBLE(name, #name ": TM_MODE %c0,%c1,%c2,%c3,%c4,%c5", "n"(a), "n"(b), "n"(c), "n"(d),   \
                "n"(e), "n"(f))
#define TM_MODE_8(name, a, b, c, d, e, f, g, h)                                                    \
    TM_ASSEMBLE(name, #name ": TM_MODE %c0,%c1,%c2,%c3,%c4,%c5,%c6,%c7", "n"(a), "n"(b), "n"(c),   \
                "n"(d), "n"(e), "n"(f), "n"(g), "n"(h))

// NOLINTEND(bugprone-macro-parentheses)
