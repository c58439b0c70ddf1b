// Bin packing by depth-first search, the largest piece first. A bank's last page is short, so a
// bank holds sixteen pages only if one of its pieces ends early enough to go last.
#include "cartridge/banks.h"

#include "base/bytes.h"
#include "base/sort.h"

enum { PAGE = TM_VCS_PAGE_BYTES, MOST_STEPS = 2000000 };

typedef struct {
    uint32_t paged; // its pieces' bytes, each rounded up to pages
    uint32_t slack; // the most that this has added to one of them
} bank;

typedef struct {
    tm_vcs_piece *order[TM_VCS_MOST_PARTS], *first;
    int count;
    long steps;
    bank banks[TM_VCS_BANKS];
    tm_vcs_overrun *overrun;
} search;

static uint32_t slack_of(const tm_vcs_piece *piece)
{
    return TM_ROUND_UP(piece->bytes, PAGE) - piece->bytes;
}

static int larger_first(const void *a, const void *b)
{
    return (int)(*(tm_vcs_piece *const *)b)->bytes - (int)(*(tm_vcs_piece *const *)a)->bytes;
}

static bool repeats_a_bank(const search *state, uint32_t index)
{
    for (uint32_t i = 0; i < index; i++)
        if (state->banks[i].paged == state->banks[index].paged &&
            state->banks[i].slack == state->banks[index].slack)
            return true;
    return false;
}

static bool place_from(search *state, int next)
{
    if (next == state->count)
        return true;
    tm_vcs_piece *piece = state->order[next];
    uint32_t emptiest = TM_VCS_BANK_BYTES;
    for (uint32_t i = 0; i < TM_VCS_BANKS && state->steps++ < MOST_STEPS; i++) {
        const bank before = state->banks[i];
        emptiest = TM_MIN(emptiest, before.paged);
        if (repeats_a_bank(state, i))
            continue;
        state->banks[i] = (bank){before.paged + piece->bytes + slack_of(piece),
                                 TM_MAX(before.slack, slack_of(piece))};
        piece->bank = i;
        if (state->banks[i].paged - state->banks[i].slack <= TM_VCS_BANK_ROOM &&
            place_from(state, next + 1))
            return true;
        state->banks[i] = before;
    }
    if (state->overrun->bytes == 0)
        *state->overrun = (tm_vcs_overrun){
            (int)(piece - state->first),
            piece->bytes - (TM_VCS_BANK_ROOM - TM_MIN(emptiest, TM_VCS_BANK_ROOM))};
    return false;
}

bool tm_vcs_place(uint32_t runtime_bytes, tm_vcs_piece *pieces, int count, tm_vcs_overrun *overrun)
{
    const uint32_t runtime_end = TM_ROUND_UP(runtime_bytes, PAGE);
    search state = {
        .first = pieces, .count = count, .banks = {{runtime_end, 0}}, .overrun = overrun};
    *overrun = (tm_vcs_overrun){0};
    for (int i = 0; i < count; i++)
        state.order[i] = &pieces[i];
    tm_stable_sort((void *)state.order, (size_t)count, sizeof(tm_vcs_piece *), larger_first);
    if (!place_from(&state, 0))
        return false;

    uint32_t ends[TM_VCS_BANKS] = {runtime_end};
    bool has_last[TM_VCS_BANKS] = {0};
    for (tm_vcs_piece *piece = pieces; piece < pieces + count; piece++) {
        const bank *own = &state.banks[piece->bank];
        const uint32_t paged = piece->bytes + slack_of(piece);
        if (!has_last[piece->bank] && slack_of(piece) == own->slack) {
            has_last[piece->bank] = true;
            piece->offset = own->paged - paged;
        } else {
            piece->offset = ends[piece->bank];
            ends[piece->bank] += paged;
        }
    }
    return true;
}
