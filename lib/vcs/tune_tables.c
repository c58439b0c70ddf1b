#include "vcs/tune_tables.h"

#include "base/emit.h"

#include <stdio.h>
#include <string.h>

enum { LAST_MOMENT = 0x80 };

#define SHORTEN "end the tune with the effect B00 in the row before this one"
#define CURE SHORTEN ", or use fewer volumes and effects, so that more of it repeats"

// The first place at which the pool holds the string, or ends with its beginning.
static size_t overlap_at(tm_bytes pool, tm_bytes string)
{
    size_t at = 0;
    while (at < pool.size &&
           memcmp(pool.data + at, string.data, TM_MIN(string.size, pool.size - at)) != 0)
        at++;
    return at;
}

static bool add_string(tm_vcs_pool *pool, tm_bytes string, const char *kind, uint8_t *index,
                       tm_error *error)
{
    for (unsigned i = 0; i < pool->count; i++)
        if (pool->offsets[i] + string.size <= pool->bytes.size &&
            memcmp(pool->bytes.data + pool->offsets[i], string.data, string.size) == 0) {
            *index = (uint8_t)i;
            return true;
        }
    const size_t at = overlap_at(tm_buffer_bytes(&pool->bytes), string);
    if (pool->count == TM_VCS_TUNE_INDICES)
        return TM_FAIL(error, "the player has no room for more than %u different %s; " CURE,
                       pool->count, kind);
    const size_t shared = TM_MIN(string.size, pool->bytes.size - at);
    tm_put(&pool->bytes, string.data + shared, string.size - shared);
    *index = (uint8_t)pool->count;
    pool->offsets[pool->count++] = (uint16_t)at;
    return tm_buffer_check(&pool->bytes, error);
}

static void encode_run(tm_vcs_row row, int stream, uint8_t *run)
{
    // A silent moment takes the pitch before it, which makes more runs alike.
    uint8_t divider = 0;
    for (size_t i = 0; i < row.count; i++) {
        const tm_vcs_sound sound = row.chords[i].voices[stream / 2];
        divider = sound.volume ? sound.divider : divider;
        if (stream % 2)
            run[i] = divider | (i + 1 == row.count ? LAST_MOMENT : 0);
        else
            run[i] = sound.volume ? (uint8_t)(sound.wave << 4 | sound.volume) : 0;
    }
}

bool tm_vcs_tables_add_step(tm_vcs_tune_tables *tables, const tm_vcs_row *rows, size_t count,
                            tm_error *error)
{
    if (tables->step_count == TM_VCS_TUNE_INDICES - 1)
        return TM_FAIL(error,
                       "the player has no room for more than %d steps of up to %d rows; " SHORTEN,
                       TM_VCS_TUNE_INDICES - 1, TM_VCS_PHRASE_ROWS);
    for (int stream = 0; stream < TM_VCS_STREAMS; stream++) {
        uint8_t phrase[TM_VCS_PHRASE_ROWS], run[TM_VCS_ROW_MOMENTS];
        for (size_t i = 0; i < count; i++) {
            encode_run(rows[i], stream, run);
            if (!add_string(&tables->runs, (tm_bytes){run, rows[i].count}, "rows",
                            &phrase[count - 1 - i], error))
                return false;
        }
        if (!add_string(&tables->phrases, (tm_bytes){phrase, count}, "phrases",
                        &tables->orders[stream][tables->step_count], error))
            return false;
    }
    tables->last_rows[tables->step_count++] = (uint8_t)(count - 1);
    return tm_vcs_tables_bytes(tables) <= TM_VCS_TUNE_ROOM ||
           TM_FAIL(error, "the tune has reached %zu bytes, and a cartridge has room for %d; " CURE,
                   tm_vcs_tables_bytes(tables), TM_VCS_TUNE_ROOM);
}

void tm_vcs_tables_free(tm_vcs_tune_tables *tables)
{
    tm_buffer_free(&tables->runs.bytes);
    tm_buffer_free(&tables->phrases.bytes);
}

size_t tm_vcs_tables_bytes(const tm_vcs_tune_tables *tables)
{
    return tables->runs.bytes.size + tables->phrases.bytes.size +
           2 * (size_t)(tables->runs.count + tables->phrases.count) +
           (TM_VCS_STREAMS + 1) * (size_t)tables->step_count;
}

static void write_table(const char *name, const char *suffix, tm_bytes data, tm_buffer *source)
{
    char label[2 * sizeof(tm_identifier)];
    snprintf(label, sizeof label, "%s_%s", name, suffix);
    tm_emit_data(source, TM_CA65, label, data, 1);
}

static void write_pool(const tm_vcs_pool *pool, const char *name, const char *kind,
                       tm_buffer *source)
{
    write_table(name, kind, tm_buffer_bytes(&pool->bytes), source);
    for (int half = 0; half < 2; half++) {
        tm_put_text(source, "%s_%s_%s:", name, kind, half ? "highs" : "lows");
        for (unsigned i = 0; i < pool->count; i++)
            tm_put_text(source, "%s%s_%s+%u",
                        i % 4  ? ", "
                        : half ? "\n\t.hibytes "
                               : "\n\t.lobytes ",
                        name, kind, pool->offsets[i]);
        tm_put_text(source, "\n");
    }
}

void tm_vcs_tables_write(const tm_vcs_tune_tables *tables, const char *name, tm_buffer *constants,
                         tm_buffer *source)
{
    static const char *const streams[TM_VCS_STREAMS] = {"levels0", "pitches0", "levels1",
                                                        "pitches1"};
    tm_identifier safe = tm_identifier_from(name);
    safe.text[sizeof safe.text / 2] = 0;
    tm_emit_symbol(constants, TM_CA65, name, "steps", tables->step_count);
    tm_emit_symbol(constants, TM_CA65, name, "loop_step", tables->loop_step);
    for (int i = 0; i < TM_VCS_STREAMS; i++)
        write_table(safe.text, streams[i], (tm_bytes){tables->orders[i], tables->step_count},
                    source);
    write_table(safe.text, "last_rows", (tm_bytes){tables->last_rows, tables->step_count}, source);
    write_pool(&tables->phrases, safe.text, "phrase", source);
    write_pool(&tables->runs, safe.text, "run", source);
}

static void play_row(const tm_vcs_tune_tables *tables, unsigned step, int row, tm_buffer *chords)
{
    for (size_t moment = 0;; moment++) {
        uint8_t bytes[TM_VCS_STREAMS];
        for (int i = 0; i < TM_VCS_STREAMS; i++) {
            const uint8_t run =
                tables->phrases.bytes.data[tables->phrases.offsets[tables->orders[i][step]] + row];
            bytes[i] = tables->runs.bytes.data[tables->runs.offsets[run] + moment];
        }
        tm_vcs_chord chord;
        for (size_t i = 0; i < TM_VCS_VOICES; i++)
            chord.voices[i] = (tm_vcs_sound){bytes[2 * i] >> 4, bytes[2 * i + 1] % TM_VCS_DIVIDERS,
                                             bytes[2 * i] & TM_VCS_LOUDEST};
        tm_put(chords, &chord, sizeof chord);
        if (bytes[1] & LAST_MOMENT)
            return;
    }
}

void tm_vcs_tables_play(const tm_vcs_tune_tables *tables, tm_buffer *chords)
{
    for (unsigned step = 0; step < tables->step_count; step++)
        for (int row = tables->last_rows[step]; row >= 0; row--)
            play_row(tables, step, row, chords);
}
