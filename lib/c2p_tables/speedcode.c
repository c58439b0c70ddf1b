// The code fills the buffer from its end, through -(a5), since only that way can `movem` move on.
#include "c2p_tables/speedcode.h"

#include <stdlib.h>

// A key is a register's number and a displacement, which is odd for a blank pixel.
enum { KEY_ZERO = 1, KEY_SKIP = 3, NO_KEY = 5, LONGEST_SKIP = 0x4000 };
#define BOTH(key) ((key)*0x10001U)

enum { WHOLE, LEFT, RIGHT }; // the address registers of a pair's three textures
enum { D6 = 6, D7 = 7, BATCH = 8, REGISTER = 0x200 };
enum {
    MOVE_B = 0x1000,
    MOVE_W = 0x3000,
    OR_B = 0x8000,
    OR_W = 0x8040,
    AND_W = 0xc040,
    EOR_W = 0xb140,
    FROM_TEXTURE = 0x28,
    FROM_LAST = 0x15,
    FROM_BUFFER = 0x2d,
    TO_BUFFER = 0xb00,
    MOVEQ = 0x7000,
    CLR_B = 0x4200,
    MOVEM_W = 0x48a5,
    MOVEM_FROM = 0x4ca8,
    LEA_BUFFER = 0x4bed,
    CMPA_END = 0xbbce,
    BNE_OVER = 0x6602,
    RTS = 0x4e75,
};

// TmSpeedcodeDraw's own work.
enum { DRAW_CYCLES = 786, STRIP_CYCLES = 420, PAN_CYCLES = 200, ROW_CYCLES = 178 };

typedef struct {
    uint32_t high, low;
} word_keys;

enum { MOST_LOADS = 7, SHORTEST_RUN = 3 };

typedef struct {
    unsigned loads;
    uint32_t keys[MOST_LOADS];
    bool stored[MOST_LOADS], merged[MOST_LOADS]; // with the next
} word_batch;

typedef struct {
    tm_buffer *code;
    uint32_t cycles, skip;
    unsigned waiting;     // words in registers, from d7 down
    word_keys earlier[2]; // what the two registers before the next one hold
    uint32_t last_key;
    word_batch batch;
} emitter;

static void emit(emitter *e, uint32_t opcode, unsigned cycles)
{
    tm_put16(e->code, opcode);
    e->cycles += cycles;
}

static void emit_with(emitter *e, uint32_t opcode, uint32_t operand, unsigned cycles)
{
    emit(e, opcode, cycles);
    tm_put16(e->code, operand);
}

static void flush_skip(emitter *e)
{
    if (e->skip)
        emit_with(e, LEA_BUFFER, -e->skip, 8);
    e->skip = 0;
}

static void store_words(emitter *e)
{
    if (e->waiting == 1)
        emit(e, MOVE_W | TO_BUFFER | D7, 8);
    else if (e->waiting)
        emit_with(e, MOVEM_W, ((1U << e->waiting) - 1) << 8, 8 + 4 * e->waiting);
    e->waiting = 0;
}

static void break_run(emitter *e)
{
    store_words(e);
    e->earlier[0] = e->earlier[1] = (word_keys){BOTH(NO_KEY), BOTH(NO_KEY)};
    e->last_key = BOTH(NO_KEY);
}

static bool is_blank(uint32_t pair)
{
    return (pair & BOTH(1)) == BOTH(1);
}

static void fetch_pair(emitter *e, uint32_t pair, uint32_t move, uint32_t combine)
{
    const uint32_t left = pair >> 16, right = pair & 0xffff;
    const uint32_t operands = (D7 - e->waiting) * REGISTER | FROM_TEXTURE;
    if (left == right) {
        emit_with(e, move | operands | WHOLE, left, 12);
    } else if (left & 1) {
        emit_with(e, move | operands | RIGHT, right, 12);
    } else {
        emit_with(e, move | operands | LEFT, left, 12);
        if (!(right & 1))
            emit_with(e, combine | operands | RIGHT, right, 12);
    }
}

static void copy_register(emitter *e, uint32_t move, unsigned age)
{
    const unsigned target = D7 - e->waiting;
    emit(e, move | target * REGISTER | (target + 1 + age) % BATCH, 4);
}

// The upper pair is fetched as a word, and the lower one, if that did not bring it, as a byte.
// `copy` is the distance in bytes to the same word in the buffer, or 0.
static void emit_pairs(emitter *e, word_keys word, uint32_t copy)
{
    if (word.high == BOTH(KEY_SKIP) && word.low == word.high) {
        break_run(e);
        e->skip += 2;
        return;
    }
    flush_skip(e);
    uint32_t low = word.high;
    unsigned age = word.high == e->earlier[0].high ? 0 : 1;
    if (word.high == e->earlier[age].high) {
        copy_register(e, MOVE_W, age);
        low = e->earlier[age].low;
    } else if (copy) {
        emit_with(e, MOVE_W | (D7 - e->waiting) * REGISTER | FROM_BUFFER,
                  copy - 2 * (e->waiting + 1), 12);
        low = word.low;
    } else if (is_blank(word.high)) {
        emit(e, MOVEQ | (D7 - e->waiting) * REGISTER, 4);
    } else {
        fetch_pair(e, word.high, MOVE_W, OR_W);
    }
    age = word.low == e->earlier[0].low ? 0 : 1;
    if (word.low != low && word.low == e->earlier[age].low)
        copy_register(e, MOVE_B, age);
    else if (word.low != low && is_blank(word.low))
        emit(e, CLR_B | (D7 - e->waiting), 4);
    else if (word.low != low)
        fetch_pair(e, word.low, MOVE_B, OR_B);
    e->earlier[1] = e->earlier[0];
    e->earlier[0] = word;
    if (++e->waiting == BATCH)
        store_words(e);
}

static void emit_single(emitter *e, uint32_t key, unsigned bytes, unsigned second_byte)
{
    const uint32_t move = (bytes == 2 ? MOVE_W : MOVE_B) | TO_BUFFER;
    const uint32_t last_key = e->last_key;
    e->last_key = key & 1 ? BOTH(NO_KEY) : key + second_byte;
    if (key == KEY_SKIP) {
        e->skip += bytes;
        return;
    }
    flush_skip(e);
    if (key == KEY_ZERO)
        emit(e, move | D7, 8);
    else if (e->last_key == last_key)
        emit(e, move | FROM_LAST, 12);
    else
        emit_with(e, move | FROM_TEXTURE | key >> 16, e->last_key, 16);
}

static uint32_t moved(uint32_t key, uint32_t bytes)
{
    return (key & ~0xffffU) | ((key + bytes) & 0xffff);
}

// In true colour at 2x2, each of two pixels has half of a word's bits. If one word of the texture
// has both, it is moved as it is. Otherwise two are loaded, and merged under the mask in d7. The
// registers are filled from d6 down, and stored together.

static unsigned run_from(const word_batch *batch, unsigned first)
{
    unsigned end = first + 1;
    for (uint32_t key = batch->keys[first]; end < batch->loads; key = batch->keys[end++])
        if (key & 1 || (key & 0xffff) == TM_UV_REACH / 2 || batch->keys[end] != moved(key, -2U))
            break;
    return end - first < SHORTEST_RUN ? 1 : end - first;
}

static void emit_loads(emitter *e)
{
    for (unsigned first = 0, count = 0; first < e->batch.loads; first += count) {
        count = run_from(&e->batch, first);
        const uint32_t key = e->batch.keys[first + count - 1], target = D7 - first - count;
        if (key & 1) {
            emit(e, MOVEQ | target * REGISTER, 4);
        } else if (count == 1) {
            emit_with(e, MOVE_W | target * REGISTER | FROM_TEXTURE | key >> 16, key, 12);
        } else {
            emit_with(e, MOVEM_FROM | key >> 16, ((1U << count) - 1) << target, 16 + 4 * count);
            tm_put16(e->code, key);
        }
    }
}

static void emit_batch(emitter *e)
{
    if (!e->batch.loads)
        return;
    flush_skip(e);
    emit_loads(e);
    unsigned stores = 0, mask = 0;
    for (unsigned i = 0; i < e->batch.loads; i++) {
        const unsigned target = D6 - i;
        if (e->batch.merged[i]) {
            emit(e, EOR_W | (target - 1) * REGISTER | target, 4);
            emit(e, AND_W | target * REGISTER | D7, 4);
            emit(e, EOR_W | (target - 1) * REGISTER | target, 4);
        }
        stores += e->batch.stored[i];
        mask |= e->batch.stored[i] ? 0x8000U >> target : 0;
    }
    if (stores == 1)
        emit(e, MOVE_W | TO_BUFFER | D6, 8);
    else
        emit_with(e, MOVEM_W, mask, 8 + 4 * stores);
    e->batch = (word_batch){0};
    e->last_key = BOTH(NO_KEY);
}

static void emit_halves(emitter *e, uint32_t left, uint32_t right, uint32_t left_shift)
{
    word_batch *batch = &e->batch;
    left = left & 1 ? left : moved(left, left_shift);
    const bool is_merged = left != right, is_skipped = !is_merged && left == KEY_SKIP;
    // Where the texture is magnified, a merge leaves the word that the next pixel needs.
    const bool is_loaded =
        batch->loads && !batch->stored[batch->loads - 1] && batch->keys[batch->loads - 1] == left;
    if (is_skipped || batch->loads + !is_loaded + is_merged > MOST_LOADS)
        emit_batch(e);
    if (!batch->loads && !is_merged && left != KEY_ZERO) {
        emit_single(e, left, 2, 0);
        return;
    }
    if (!batch->loads || !is_loaded)
        batch->keys[batch->loads++] = left;
    batch->stored[batch->loads - 1] = true;
    batch->merged[batch->loads - 1] = is_merged;
    if (is_merged)
        batch->keys[batch->loads++] = right;
}

static uint32_t key_of(const tm_uv_table *table, size_t pixel)
{
    if (table->layer[pixel] < TM_UV_FIRST_LAYER)
        return table->layer[pixel] == TM_UV_SKIP ? KEY_SKIP : KEY_ZERO;
    const tm_uv_address address = tm_uv_address_of(table, pixel);
    return address.strip << 16 | (address.offset ^ TM_UV_REACH / 2);
}

// Of the buffer of a table of pairs.
static word_keys word_at(const tm_uv_table *table, size_t word)
{
    const size_t half = tm_uv_group_pixels(&table->shape) / 2;
    const size_t first = word * 2 / half * half + word * 2, second = first + half;
    return (word_keys){key_of(table, first) << 16 | key_of(table, first + 1),
                       key_of(table, second) << 16 | key_of(table, second + 1)};
}

// Where a texture is magnified, one of the two rows below often has the same word near by, and
// one fetch from there does for both pairs. Returns how many bytes on it is, or 0.
static uint32_t find_below(const tm_uv_table *table, size_t word)
{
    const tm_uv_shape *shape = &table->shape;
    const uint32_t group_words = tm_uv_group_pixels(shape) / 4, row = shape->width / 4;
    const uint32_t segment = tm_uv_segment_groups(shape) * group_words;
    const word_keys keys = word_at(table, word);
    if (row <= BATCH || word % segment + 2 * row + group_words >= segment ||
        (keys.high | keys.low) & BOTH(1))
        return 0;
    const uint32_t distances[] = {row, row + 1, row - 1, 2 * row, 2 * row + 1, 2 * row - 1};
    for (size_t i = 0; i < TM_COUNT(distances); i++) {
        const word_keys other = word_at(table, word + distances[i]);
        if (other.high == keys.high && other.low == keys.low)
            return 2 * distances[i];
    }
    return 0;
}

static void emit_group(emitter *e, const tm_uv_table *table, size_t group)
{
    const unsigned count = tm_uv_group_pixels(&table->shape), half = count / 2;
    uint32_t keys[TM_CHUNKY_GROUP] = {0};
    for (unsigned i = 0; i < count; i++)
        keys[i] = key_of(table, group * count + i);
    if (table->shape.mode->code == TM_CODE_PAIRS)
        for (size_t word = (group + 1) * count / 4; word-- > group * count / 4;)
            emit_pairs(e, word_at(table, word), find_below(table, word));
    else if (table->shape.mode->code == TM_CODE_WORDS)
        for (unsigned i = count; i-- > 0;)
            emit_single(e, keys[i], 2, 0);
    else if (table->shape.mode->code == TM_CODE_BYTES)
        for (unsigned i = count; i-- > 0;)
            emit_single(e, keys[i / 2 + i % 2 * half], 1, i / 2 % 2);
    else
        for (unsigned i = count; i > 0; i -= 2)
            emit_halves(e, keys[i - 2], keys[i - 1], tm_uv_left_shift(table));
    if (e->skip >= LONGEST_SKIP)
        flush_skip(e);
}

// `sums` holds the cycles of all segments before each one.
static uint32_t slowest_view(const tm_uv_shape *shape, const uint32_t *sums, uint32_t segments)
{
    const uint32_t pixels = tm_uv_segment_groups(shape) * tm_uv_group_pixels(shape);
    uint32_t most = 0;
    if (shape->view_width == shape->width) {
        const uint32_t length = shape->view_width * shape->view_rows / pixels;
        for (uint32_t first = 0; first + length <= segments; first++)
            most = TM_MAX(most, sums[first + length] - sums[first]);
        return most;
    }
    const uint32_t across = shape->width / pixels, length = shape->view_width / pixels;
    for (uint32_t x = 0; x + length <= across; x++) {
        uint32_t total = 0;
        for (uint32_t at = x, span = shape->view_rows * across; at < segments; at += across) {
            total += sums[at + length] - sums[at];
            if (at >= span)
                total -= sums[at - span + length] - sums[at - span];
            most = TM_MAX(most, total);
        }
    }
    return most + PAN_CYCLES + shape->view_rows * ROW_CYCLES;
}

bool tm_speedcode_make(tm_speedcode *result, const tm_uv_table *table, tm_error *error)
{
    const tm_uv_shape *shape = &table->shape;
    const uint32_t groups = tm_uv_segment_groups(shape);
    const uint32_t segments = (uint32_t)(tm_uv_pixels(shape) / tm_uv_group_pixels(shape) / groups);
    uint32_t *sums = calloc(segments + 1, sizeof *sums);
    if (!sums)
        return TM_FAIL_MEMORY(error);
    *result = (tm_speedcode){0};
    emitter e = {.code = &result->code};
    break_run(&e);
    for (uint32_t segment = segments; segment-- > 0;) {
        e.cycles = 0;
        for (uint32_t group = groups; group-- > 0;)
            emit_group(&e, table, (size_t)segment * groups + group);
        emit_batch(&e);
        break_run(&e);
        flush_skip(&e);
        emit(&e, CMPA_END, 6);
        emit_with(&e, BNE_OVER, RTS, 10);
        sums[segment + 1] = e.cycles;
    }
    for (uint32_t segment = 0; segment < segments; segment++)
        sums[segment + 1] += sums[segment];
    result->bytes = TM_UV_HEADER_BYTES + segments * 4 + result->code.size;
    result->view_cycles =
        slowest_view(shape, sums, segments) + DRAW_CYCLES + table->strip_count * STRIP_CYCLES;
    free(sums);
    return tm_buffer_check(&result->code, error);
}

static bool is_in_reach(const tm_uv_table *table)
{
    for (size_t i = 0; i < tm_uv_pixels(&table->shape); i += 2)
        if (table->layer[i] >= TM_UV_FIRST_LAYER &&
            tm_uv_address_of(table, i).offset + tm_uv_left_shift(table) >= TM_UV_REACH)
            return false;
    return true;
}

bool tm_speedcode_choose(tm_uv_table *table, tm_error *error)
{
    static const unsigned ways[] = {TM_UV_HAM_2X2, TM_UV_HAM_TWINS, TM_UV_HAM_NEIGHBORS};
    if (table->shape.mode != &tm_uv_modes[TM_UV_HAM_2X2])
        return true;
    uint32_t least = UINT32_MAX;
    for (size_t i = 0; i < TM_COUNT(ways); i++) {
        tm_uv_table trial = *table;
        trial.shape.mode = &tm_uv_modes[ways[i]];
        if (!is_in_reach(&trial))
            continue;
        tm_speedcode code;
        if (!tm_speedcode_make(&code, &trial, error))
            return false;
        tm_buffer_free(&code.code);
        if (code.view_cycles < least) {
            least = code.view_cycles;
            *table = trial;
        }
    }
    return true;
}
