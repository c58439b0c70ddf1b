// The search goes down the picture, and keeps every combination of three places that both makes
// the line and can be reached from the line above. Then it walks back up through them. So it fails
// only where the kernel cannot make the picture.
#include "vcs/outline_search.h"

#include "base/bytes.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = TM_VCS_OUTLINE_WIDTH, OBJECT = 8, BLOCK = 4, BLOCKS = WIDTH / BLOCK };
enum { MOST_LEFT = 7, MOST_RIGHT = 8 }; // from one line to the next

// The ball and the player stay in the picture. The missile can leave it on either side, and its
// places are counted from OBJECT columns to the left.
enum { PLACES = WIDTH - OBJECT + 1, MISSILE_PLACES = WIDTH + OBJECT + 1 };
#define ANYWHERE ((UINT64_C(1) << PLACES) - 1)

// Beside the text, the missile's last copy must end before the players take the text's colour.
enum { LAST_MISSILE_BY_TEXT = 50, COPY_STEP = 16 };

// With more lines above or below the band, each table would take a page, and overfill the bank.
enum { LONGEST_ZONE = 126 };

// For each place of the ball and the missile, a bit for each possible place of the player.
typedef struct {
    uint64_t players[PLACES][MISSILE_PLACES];
} choices;

typedef struct {
    uint64_t ink[TM_VCS_OUTLINE_PADDED];
    int height;
    int band;             // its first line, or past the end while the picture is tried alone
    uint16_t text_blocks; // the playfield cannot change beside the text
    choices possible[TM_VCS_OUTLINE_PADDED], reached, spare;
} search;

static uint64_t object_at(int column)
{
    if (column >= WIDTH)
        return 0;
    return column < 0 ? UINT64_C(0xff) >> -column : UINT64_C(0xff) << column;
}

static uint16_t blocks_under(uint64_t pixels)
{
    unsigned blocks = 0;
    for (int i = 0; i < BLOCKS; i++)
        blocks |= (unsigned)((pixels >> BLOCK * i & 0xf) != 0) << i;
    return (uint16_t)blocks;
}

static uint64_t pixels_of(uint16_t blocks)
{
    uint64_t pixels = 0;
    for (int i = 0; i < BLOCKS; i++)
        if (blocks >> i & 1)
            pixels |= UINT64_C(0xf) << BLOCK * i;
    return pixels;
}

static bool is_in_band(const search *s, int y)
{
    return y >= s->band && y < s->band + TM_VCS_BAND;
}

static bool is_by_text(const search *s, int y)
{
    return y >= s->band + TM_VCS_BAND_BEFORE && y < s->band + TM_VCS_BAND - TM_VCS_BAND_AFTER;
}

static bool player_returns_on(const search *s, int y)
{
    return y == s->band + TM_VCS_BAND - TM_VCS_BAND_AFTER;
}

static uint16_t blocks_with(const search *s, int y, int ball)
{
    return is_by_text(s, y) ? s->text_blocks : blocks_under(s->ink[y] & ~object_at(ball));
}

// A blank line is drawn in black, so nothing lights it.
static uint64_t lit_with(const search *s, int y, int ball)
{
    return s->ink[y] ? pixels_of(blocks_with(s, y, ball)) | object_at(ball) : 0;
}

static bool missile_may_be(const search *s, int y, int column)
{
    uint64_t dark = object_at(column);
    if (is_by_text(s, y) || is_by_text(s, y + 1))
        dark |= object_at(column + COPY_STEP) | object_at(column + 2 * COPY_STEP);
    return !(dark & s->ink[y]) && (!is_by_text(s, y) || column <= LAST_MISSILE_BY_TEXT);
}

static uint64_t players_that_cover(uint64_t stray)
{
    if (!stray)
        return ANYWHERE;
    const int most = TM_MIN(__builtin_ctzll(stray), PLACES - 1);
    const int least = TM_MAX(WIDTH - __builtin_clzll(stray) - OBJECT, 0);
    return least > most ? 0 : (UINT64_C(2) << most) - (UINT64_C(1) << least);
}

// Sets line y's choices to those that make it, and that are `within` some others unless that is
// NULL. Returns whether there are any.
static bool choose(search *s, int y, const choices *within)
{
    uint64_t any = 0;
    for (int ball = 0; ball < PLACES; ball++) {
        const uint64_t lit = lit_with(s, y, ball);
        for (int m = 0; m < MISSILE_PLACES; m++) {
            const uint64_t stray = lit & ~s->ink[y] & ~object_at(m - OBJECT);
            uint64_t players = within ? within->players[ball][m] : ANYWHERE;
            if (players && player_returns_on(s, y))
                players = UINT64_C(1) << TM_VCS_PLAYER_RETURN;
            if (!players || s->ink[y] & ~lit || (stray && is_in_band(s, y)) ||
                !missile_may_be(s, y, m - OBJECT))
                players = 0;
            any |= s->possible[y].players[ball][m] = players & players_that_cover(stray);
        }
    }
    return any;
}

static uint64_t spread_players(uint64_t players)
{
    uint64_t spread = 0;
    for (int move = -MOST_LEFT; players && move <= MOST_RIGHT; move++)
        spread |= move < 0 ? players >> -move : players << move;
    return spread & ANYWHERE;
}

// Sets `reached` to all that is one move away from `from`.
static void spread(search *s, const choices *from)
{
    s->spare = s->reached = (choices){0};
    for (int ball = 0; ball < PLACES; ball++)
        for (int m = 0; m < MISSILE_PLACES; m++) {
            const uint64_t players = spread_players(from->players[ball][m]);
            const int last = players ? TM_MIN(m + MOST_RIGHT, MISSILE_PLACES - 1) : -1;
            for (int to = TM_MAX(m - MOST_LEFT, 0); to <= last; to++)
                s->spare.players[ball][to] |= players;
        }
    for (int ball = 0; ball < PLACES; ball++)
        for (int to = TM_MAX(ball - MOST_LEFT, 0); to <= TM_MIN(ball + MOST_RIGHT, PLACES - 1);
             to++)
            for (int m = 0; m < MISSILE_PLACES; m++)
                s->reached.players[to][m] |= s->spare.players[ball][m];
}

// Goes on from line y, and returns the first line that cannot be made, or else `end`.
static int descend(search *s, int y, int end)
{
    for (; y < end; y++) {
        if (y > 0)
            spread(s, &s->possible[y - 1]);
        if (!choose(s, y, y > 0 ? &s->reached : NULL))
            break;
    }
    return y;
}

// What a move costs, or more than all three can if the chip cannot make it.
static int cost_of(int from, int to)
{
    return to - from < -MOST_LEFT || to - from > MOST_RIGHT ? 4 * WIDTH : abs(to - from);
}

// Of line y's choices, the one with the shortest moves to the line below, if there is one.
static tm_vcs_outline_line pick(const search *s, int y, const tm_vcs_outline_line *below)
{
    tm_vcs_outline_line best = {0};
    int least = INT_MAX;
    for (int i = 0; i < PLACES * MISSILE_PLACES; i++) {
        const int ball = i / MISSILE_PLACES, missile = i % MISSILE_PLACES - OBJECT;
        const int edges = below ? cost_of(ball, below->ball) + cost_of(missile, below->missile) : 0;
        const bool player_moves = below && !player_returns_on(s, y + 1);
        for (uint64_t left = s->possible[y].players[ball][missile + OBJECT]; left && edges < least;
             left &= left - 1) {
            const int player = __builtin_ctzll(left);
            const int cost = edges + (player_moves ? cost_of(player, below->player) : 0);
            if (cost < least) {
                least = cost;
                best = (tm_vcs_outline_line){.ball = ball, .missile = missile, .player = player};
            }
        }
    }
    const uint64_t stray = lit_with(s, y, best.ball) & ~s->ink[y] & ~object_at(best.missile);
    best.blocks = blocks_with(s, y, best.ball);
    best.detail = (uint8_t)(stray >> best.player);
    return best;
}

static bool check_alone(search *s, const uint64_t *ink, int height, tm_error *error)
{
    memcpy(s->ink, ink, (size_t)height * sizeof *ink);
    s->band = 2 * TM_VCS_OUTLINE_PADDED;
    const int y = descend(s, 0, height);
    if (y == height)
        return true;
    if (choose(s, y, NULL))
        return TM_FAIL(
            error,
            "line %d has an edge or a detail too far from those above; let each move at "
            "most 7 pixels left or 8 right from line to line, or put blank lines between",
            y);
    return TM_FAIL(
        error,
        "line %d has more edges than the ball, the missile and the player can make; keep "
        "its gaps within 8 columns, or put their edges on multiples of 4",
        y);
}

static void pad(search *s, const uint64_t *ink, int height, int scroller, tm_vcs_outline_plan *plan)
{
    const int above = scroller - TM_VCS_BAND_BEFORE, below = height - above - TM_VCS_BAND;
    s->band = plan->band = TM_MAX(above + (above & 1), 2);
    s->height = plan->height = s->band + TM_VCS_BAND + TM_MAX(below + (below & 1), 2);
    plan->first = s->band - above;
    memset(s->ink, 0, sizeof s->ink);
    memcpy(s->ink + plan->first, ink, (size_t)height * sizeof *ink);
}

// Tries each run of the blocks that the ink beside the text touches. Returns as `descend` does,
// for the run that gets furthest.
static int descend_with_band(search *s)
{
    const int text = s->band + TM_VCS_BAND_BEFORE;
    uint64_t ink = 0;
    for (int y = text; is_by_text(s, y); y++)
        ink |= s->ink[y];
    const unsigned touched = blocks_under(ink);
    int furthest = descend(s, 0, text);
    if (furthest < text)
        return furthest;
    s->text_blocks = 0;
    furthest = descend(s, text, s->height);
    for (int i = 0; i < BLOCKS * BLOCKS && furthest < s->height; i++) {
        const int first = i / BLOCKS, last = i % BLOCKS;
        if (first > last || !(touched >> first & touched >> last & 1))
            continue;
        s->text_blocks = (uint16_t)(touched & ((2U << last) - (1U << first)));
        const int y = descend(s, text, s->height);
        furthest = TM_MAX(furthest, y);
    }
    return furthest;
}

static bool place_band(search *s, const uint64_t *ink, int height, int scroller,
                       tm_vcs_outline_plan *plan, tm_error *error)
{
    const int least = TM_MAX(height - LONGEST_ZONE - TM_VCS_BAND + TM_VCS_BAND_BEFORE, 0);
    const int most =
        TM_MIN(TM_MAX(height - TM_VCS_BAND_TEXT, 0), LONGEST_ZONE + TM_VCS_BAND_BEFORE);
    const int wanted = scroller < 0 ? (least + most) / 2 : scroller;
    if (wanted < least || wanted > most)
        return TM_FAIL(error, "has no room for the scroller at line %d; choose one from %d to %d",
                       wanted, least, most);
    int failed = 0;
    for (int attempt = 0; attempt <= (scroller < 0 ? most - least : 0); attempt++) {
        pad(s, ink, height, wanted + (attempt % 2 ? attempt / 2 + 1 : -attempt / 2), plan);
        const int y = descend_with_band(s);
        if (y == s->height)
            return true;
        if (attempt == 0)
            failed = y - plan->first;
    }
    return TM_FAIL(error,
                   "line %d cannot be made with the scroller at line %d%s; from 2 lines above the "
                   "text to 3 below it, draw no details, keep the edges nearly upright, and end "
                   "the shape by column %d or on a multiple of 4",
                   failed, wanted, scroller < 0 ? ", and no other line suits it" : "",
                   LAST_MISSILE_BY_TEXT);
}

bool tm_vcs_outline_search(const uint64_t *ink, int height, int scroller, tm_vcs_outline_plan *plan,
                           tm_error *error)
{
    search *s = calloc(1, sizeof *s);
    if (!s)
        return TM_FAIL_MEMORY(error);
    const bool ok =
        check_alone(s, ink, height, error) && place_band(s, ink, height, scroller, plan, error);
    for (int y = ok ? s->height - 1 : -1; y >= 0; y--)
        plan->lines[y] = pick(s, y, y + 1 < s->height ? &plan->lines[y + 1] : NULL);
    free(s);
    return ok;
}
