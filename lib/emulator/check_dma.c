// Stopping at every write to a pointer register would be slow. So each watch waits for one high
// word that belongs to memory outside chip RAM, whoever writes it. A register that gets one is a
// suspect, since its channel may be unused; it is guilty once the channel is on or a blit begins.
#include "emulator/check_dma.h"

#include "emulator/uae_debugger.h"
#include "formats/table.h"

enum {
    CUSTOM = 0xdff000,
    BLTCON0 = 0x040,
    BLTCON1 = 0x042,
    BLTCPT = 0x048,
    BLTBPT = 0x04c,
    BLTAPT = 0x050,
    BLTDPT = 0x054,
    BLTSIZE = 0x058,
    BLTSIZH = 0x05e,
    COP1LC = 0x080,
    COP2LC = 0x084,
    COPJMP2 = 0x08a,
    DMACON = 0x096,
    AUD0LC = 0x0a0,
    BPL1PT = 0x0e0,
    BPLCON0 = 0x100,
    SPR0PT = 0x120,
    SPR7PTL = 0x13e,
};
enum {
    DMA_SPRITES = 0x20,
    DMA_COPPER = 0x80,
    DMA_PLANES = 0x100,
    DMA_MASTER = 0x200,
    LINE_MODE = 1
};

enum {
    LARGEST_CHIP_RAM = 0x200000,
    LEAST_NEGATIVE = 0xff0000 << 7, // what is just below 0 may be moved up by a modulo
    STOPS_PER_LOOK = 40,
    STOPS_FOR_NEW_PART = 400,
    INSTRUCTIONS_FOR_LOW_WORD = 4,
};

typedef enum { BLIT, COPPER, SAMPLE, PLANE, SPRITE } channel_kind;

static const struct {
    channel_kind kind;
    uint16_t first, count, step;
} groups[] = {{BLIT, BLTCPT, 4, 4},
              {COPPER, COP1LC, 2, 4},
              {SAMPLE, AUD0LC, 4, 16},
              {PLANE, BPL1PT, 8, 4},
              {SPRITE, SPR0PT, 8, 4}};

typedef struct {
    channel_kind kind;
    unsigned number, offset; // within its group, and of its register
} channel;

enum { CHANNELS = 26 };

static channel channel_at(unsigned index)
{
    size_t group = 0;
    for (; index >= groups[group].count; group++)
        index -= groups[group].count;
    return (channel){groups[group].kind, index, groups[group].first + index * groups[group].step};
}

// `strobe` is the register that has just been written, or 0.
static bool is_in_use(channel c, const uint8_t *chips, unsigned strobe)
{
    static const uint16_t blit_uses[] = {0x200, 0x400, 0x800, 0x100};
    const unsigned dma = tm_load16(chips + DMACON) & DMA_MASTER ? tm_load16(chips + DMACON) : 0;
    const unsigned control = tm_load16(chips + BPLCON0);
    switch (c.kind) {
    case BLIT:
        return (strobe == BLTSIZE || strobe == BLTSIZH) &&
               tm_load16(chips + BLTCON0) & blit_uses[c.number] &&
               !(c.offset == BLTAPT && tm_load16(chips + BLTCON1) & LINE_MODE);
    case COPPER:
        return dma & DMA_COPPER && (c.offset == COP1LC || strobe == COPJMP2);
    case SAMPLE:
        return dma & 1U << c.number;
    case PLANE:
        return dma & DMA_PLANES && c.number < (control & 0x10 ? 8 : control >> 12 & 7);
    default:
        return dma & DMA_SPRITES;
    }
}

static void accuse(tm_inspection *in, channel c, uint32_t pointer)
{
    tm_error what, where;
    if (c.kind == BLIT)
        tm_error_set(&what,
                     c.offset == BLTDPT ? "The destination of a blit" : "Source %c of a blit",
                     "CBAD"[c.number]);
    else if (c.kind == COPPER)
        tm_error_set(&what, "The copper list");
    else if (c.kind == SAMPLE)
        tm_error_set(&what, "The sample of voice %u", c.number);
    else
        tm_error_set(&what, c.kind == PLANE ? "Bitplane %u" : "Sprite %u",
                     c.number + (c.kind == PLANE));
    const tm_map_place place = tm_memory_map_find(&in->map, pointer);
    if (place.owner)
        tm_error_set(&where, "%s+%u in \"%s\"", place.label, place.offset, place.owner);
    else
        tm_error_set(&where, "$%08x", pointer);
    TM_ACCUSE(in, c.kind == BLIT ? in->stop.writer : 0,
              "%s, at %s, is outside chip RAM; put it in TM_DATA_CHIP or TM_BSS_CHIP, or give a "
              "file \"memory\": \"chip\".",
              what.message, where.message);
}

// Pointers to planes and sprites that nothing sets creep on by themselves, so they count only as
// suspects.
static void judge_pointers(tm_dma_check *check, tm_inspection *in, unsigned strobe)
{
    uint8_t chips[TM_CHIP_REGISTER_BYTES];
    tm_debugger_read_chips(&in->debugger, chips);
    for (unsigned i = 0; i < CHANNELS; i++) {
        const channel c = channel_at(i);
        const uint32_t pointer = tm_load32(chips + c.offset);
        if (pointer < LARGEST_CHIP_RAM || pointer >= LEAST_NEGATIVE)
            check->suspects &= ~(1U << i);
        else if (c.kind < PLANE)
            check->suspects |= 1U << i;
        if (check->suspects & 1U << i && is_in_use(c, chips, strobe))
            accuse(in, c, pointer);
    }
}

static bool is_used(const tm_inspection *in, uint32_t high_word)
{
    const uint32_t from = high_word << 16, until = from + 0x10000;
    tm_map_range span = {0};
    while (tm_memory_map_next(&in->map, "spans", &span))
        if (span.is_live && span.address < until && span.address + span.bytes > from)
            return true;
    return !span.entry;
}

// Where the pool has more high words than there are watches, they take turns.
static void watch_high_words(const tm_dma_check *check, const tm_inspection *in,
                             tm_write_watch *watches, int most)
{
    const uint32_t pool = in->map.other_pool, first = pool >> 16;
    const uint32_t bytes = tm_load32(in->map.subject->table + TABLE_OTHER_POOL_BYTES);
    const uint32_t words = bytes ? ((pool + bytes - 1) >> 16) - first + 1 : 0;
    for (uint32_t i = 0; pool >= LARGEST_CHIP_RAM && i < words && most > 0; i++) {
        const uint32_t word = first + (check->turn * (uint32_t)(TM_DMA_WATCHES - 1) + i) % words;
        if (is_used(in, word))
            watches[--most] = (tm_write_watch){CUSTOM + BLTCPT, SPR7PTL - BLTCPT, (uint16_t)word};
    }
}

static void set_watches(const tm_dma_check *check, tm_inspection *in)
{
    tm_write_watch watches[TM_DMA_WATCHES] = {0};
    int free = TM_DMA_WATCHES;
    if (check->stops_left > 0 && check->suspects) {
        watches[--free] = (tm_write_watch){.address = CUSTOM + BLTSIZE, BLTSIZH + 2 - BLTSIZE};
        watches[--free] = (tm_write_watch){.address = CUSTOM + COPJMP2, DMACON + 2 - COPJMP2};
        watches[--free] = (tm_write_watch){.address = CUSTOM + BPLCON0, 2};
    }
    if (check->stops_left > 0)
        watch_high_words(check, in, watches, free);
    tm_debugger_watch(&in->debugger, 0, watches, TM_DMA_WATCHES);
}

void tm_dma_check_look(tm_dma_check *check, tm_inspection *in)
{
    if (in->stop.d[1] == INSPECT_FRAME && in->looks > 0)
        check->turn++;
    check->stops_left = TM_MAX(check->stops_left, in->looks ? STOPS_PER_LOOK : STOPS_FOR_NEW_PART);
    judge_pointers(check, in, 0);
    set_watches(check, in);
}

static void take_hit(tm_dma_check *check, tm_inspection *in)
{
    const unsigned offset = in->stop.address - CUSTOM;
    check->stops_left--;
    if (in->debugger.watches[in->stop.watch].only_word == 0)
        judge_pointers(check, in, offset);
    else
        for (unsigned i = 0; i < CHANNELS; i++)
            if (channel_at(i).offset == offset) {
                check->suspects |= 1U << i;
                if (check->instructions_to_go == 0)
                    check->instructions_to_go = INSTRUCTIONS_FOR_LOW_WORD + 1;
            }
    set_watches(check, in);
}

bool tm_dma_check_stop(tm_dma_check *check, tm_inspection *in)
{
    if (in->stop.watch >= 0 && in->stop.watch < TM_DMA_WATCHES)
        take_hit(check, in);
    if (check->instructions_to_go > 0 && --check->instructions_to_go == 0)
        judge_pointers(check, in, 0);
    return check->instructions_to_go > 0;
}
