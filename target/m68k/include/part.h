extern tm_kernel_block *tm_kernel;

// Private: TM_PART defines it.
void tm_part(tm_routines *part);

// C++ warns of parentheses round a name that is being declared.
// NOLINTBEGIN(bugprone-macro-parentheses)

// Begins the function at which the part is entered: TM_PART(part) { part->main = draw; }
// With -flto, the compiler does not see the library's call of it.
#define TM_PART(name)                                                                              \
    __asm__(".globl TmStartC");                                                                    \
    __attribute__((used)) void tm_part(tm_routines *name)

// Where a variable lies. Those in chip RAM are aligned for AGA.
#define TM_DATA_CHIP __attribute__((section(".data.chip"), aligned(8)))
#define TM_BSS_CHIP __attribute__((section(".bss.chip"), aligned(8)))
#define TM_NBSS __attribute__((section(".bss.uncleared")))
#define TM_NBSS_CHIP __attribute__((section(".bss.uncleared.chip"), aligned(8)))
#define TM_LATE_BSS __attribute__((section(".bss.late.cleared")))
#define TM_LATE_BSS_CHIP __attribute__((section(".bss.late.cleared.chip"), aligned(8)))
#define TM_LATE_NBSS __attribute__((section(".bss.late.uncleared")))
#define TM_LATE_NBSS_CHIP __attribute__((section(".bss.late.uncleared.chip"), aligned(8)))

// Declares `name` as the bytes of a file. TM_INCBIN_CHIP puts them in chip RAM.
#define TM_INCBIN(name, file) TM_INCBIN_IN(".data", name, file)
#define TM_INCBIN_CHIP(name, file) TM_INCBIN_IN(".data.chip", name, file)
#define TM_INCBIN_IN(section, name, file)                                                          \
    __asm__(".pushsection " section ",\"aw\"\n.balign 8\n" #name ": .incbin \"" file               \
            "\"\n.balign 2\n.popsection");                                                         \
    extern uint8_t name[] __asm__(#name) __attribute__((aligned(8)))

// NOLINTEND(bugprone-macro-parentheses)

// One of the Amiga's custom registers, by its offset: TM_CUSTOM(0x180) = 0xf00.
#define TM_CUSTOM(offset) (((volatile uint16_t *)0xdff000)[(offset) / 2])

typedef struct {
    int32_t d0, d1, d2, d3, d4, d5, d6, d7;
    void *a0, *a1, *a2, *a3, *a4;
} tm_registers;

// Calls an assembly routine of your own with the given registers, and stores its results in them.
void tm_call(void (*routine)(void), tm_registers *registers);

// Private: makes one of the kernel's calls, with `text` in a0 and `value` in d0.
static inline tm_registers tm_call_kernel(const tm_kernel_call *call, const char *text,
                                          int32_t value)
{
    tm_registers registers;
    registers.d0 = value;
    registers.a0 = (void *)text;
    tm_call((void (*)(void))call, &registers);
    return registers;
}

// TM_FIND_FILE: returns the address and size of a file that the layout names. The address is NULL
// while the file is absent. `size` may be NULL.
static inline void *tm_find_file(const char *id, int32_t *size)
{
    const tm_registers found = tm_call_kernel(&tm_kernel->find_file, id, 0);
    if (size)
        *size = found.d1;
    return (void *)found.d0; // NOLINT(performance-no-int-to-ptr)
}

// TM_END_PART: ends the part now, provided that the next part has no start of its own in the
// layout.
static inline void tm_end_part(void)
{
    tm_call_kernel(&tm_kernel->end_part, 0, 0);
}

// TM_SWAP_AT: makes the Amiga's kernel swap the screens on a given raster line from now on. The
// line is from 26 to 305, or 0 for the vertical blank.
static inline void tm_swap_at(int32_t line)
{
    tm_call_kernel(&tm_kernel->swap_at, 0, line);
}

// TM_WAIT_FRAME: ends a picture without leaving the main routine, and returns the screen to draw
// next.
static inline void *tm_wait_frame(void)
{
    return tm_call_kernel(&tm_kernel->wait_frame, 0, 0).a0;
}

// TM_FLUSH_CACHES: flushes the processor's caches, so that code which the part has generated or
// changed is safe to run.
static inline void tm_flush_caches(void)
{
    tm_call_kernel(&tm_kernel->flush_caches, 0, 0);
}

// TM_LOG: writes a text and a number to the file of `amiga-run --log`. In other runs it does
// nothing.
static inline void tm_log(const char *text, int32_t value)
{
    tm_call_kernel(&tm_kernel->log, text, value);
}

// TM_FAIL: shows a text, and stops the demo.
static inline void tm_fail(const char *text)
{
    tm_call_kernel(&tm_kernel->fail, text, 0);
}
