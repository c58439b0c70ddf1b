#include "music/mixer_bank.h"

#include "formats/dsp_score.h"

// Each turn of a loop costs a word of the score.
enum { LEAST_LOOP_BYTES = SCORE_PAGE_BYTES * 2 / 3 };

static bool is_silent(tm_bytes bytes)
{
    for (size_t i = 0; i < bytes.size; i++)
        if (bytes.data[i])
            return false;
    return true;
}

static void add_sample(const tm_mod_sample *from, tm_mixer_bank *bank, tm_mixer_sample *sample)
{
    tm_buffer *bytes = &bank->bytes;
    const tm_bytes loop = {from->data.data + from->loop_start, from->loop_size};
    sample->start = (uint32_t)bytes->size;
    sample->loop.start = sample->start + from->loop_start;
    sample->loop.end = sample->loop.start + from->loop_size;
    sample->long_loop = sample->loop;
    sample->loop_is_silent = is_silent(loop);
    tm_put(bytes, from->data.data, tm_mod_first_pass(from));
    if (loop.size >= LEAST_LOOP_BYTES)
        return;
    if (sample->loop_is_silent && sample != bank->samples) {
        sample->long_loop = bank->samples[0].long_loop;
        return;
    }
    sample->long_loop.start = (uint32_t)bytes->size;
    for (size_t size = 0; size < LEAST_LOOP_BYTES; size += loop.size)
        tm_put_bytes(bytes, loop);
    sample->long_loop.end = (uint32_t)bytes->size;
}

bool tm_mixer_bank_make(const tm_mod *mod, const tm_song *song, tm_mixer_bank *bank,
                        tm_error *error)
{
    *bank = (tm_mixer_bank){0};
    for (size_t n = 0; n <= TM_MOD_SAMPLES; n++)
        if (n == 0 || tm_song_plays_sample(song, n))
            add_sample(&mod->samples[n], bank, &bank->samples[n]);
    tm_buffer_align(&bank->bytes, SCORE_PAGE_BYTES);
    return tm_buffer_check(&bank->bytes, error);
}
