// libtwolame knows no rate of 32,780 Hz, so it is given samples at that rate and told 32,000. The
// header's private bit records this.
#include "mp2/encode.h"

#include <math.h>
#include <twolame.h>

// The player leaves out TM_MP2_DELAY_SAMPLES, which is this much less than the filters' delay.
enum { LEFTOVER_DELAY = 1, FULL_SCALE = 32768, MOST_TRIES = 4 };

const unsigned *tm_mp2_bit_rates(unsigned channels)
{
    static const unsigned mono[] = {32, 48, 56, 64, 80, 96, 112, 128, 160, 192, 0};
    static const unsigned stereo[] = {64, 96, 112, 128, 160, 192, 224, 256, 320, 384, 0};
    return channels == 1 ? mono : stereo;
}

// Decoders take a single frame for chance.
static size_t frames_for(size_t samples)
{
    return TM_MAX((samples + TM_MP2_DELAY_SAMPLES + LEFTOVER_DELAY - 1) / TM_MP2_FRAME_SAMPLES + 1,
                  2);
}

size_t tm_mp2_encoded_bytes(size_t samples, unsigned kilobits)
{
    return frames_for(samples) * (TM_MP2_FRAME_SAMPLES / 8 * 1000 * kilobits / TM_MP2_STATED_RATE);
}

static int16_t level_of(float sample)
{
    return (int16_t)lrintf(fminf(fmaxf(sample * FULL_SCALE, INT16_MIN), INT16_MAX));
}

static bool set_up(twolame_options *encoder, const tm_mp2_job *job)
{
    const TWOLAME_MPEG_mode stereo = job->is_separate ? TWOLAME_STEREO : TWOLAME_JOINT_STEREO;
    twolame_set_verbosity(encoder, 0);
    twolame_set_num_channels(encoder, (int)job->channels);
    twolame_set_mode(encoder, job->channels == 1 ? TWOLAME_MONO : stereo);
    twolame_set_in_samplerate(encoder, TM_MP2_STATED_RATE);
    twolame_set_out_samplerate(encoder, TM_MP2_STATED_RATE);
    twolame_set_bitrate(encoder, (int)job->kilobits);
    twolame_set_extension(encoder, 1);
    return twolame_init_params(encoder) == 0;
}

static bool put_frames(const tm_mp2_job *job, float gain, tm_buffer *file, tm_error *error)
{
    twolame_options *encoder = twolame_init();
    if (!encoder)
        return TM_FAIL_MEMORY(error);
    bool ok = set_up(encoder, job);
    const size_t count = job->sides[0].count;
    for (size_t frame = 0; ok && frame < frames_for(count); frame++) {
        int16_t levels[2][TM_MP2_FRAME_SAMPLES] = {0};
        const size_t first = frame * TM_MP2_FRAME_SAMPLES;
        for (unsigned side = 0; side < job->channels; side++)
            for (size_t i = 0; i < TM_MP2_FRAME_SAMPLES && first + i < count; i++)
                levels[side][i] = level_of(job->sides[side].samples[first + i] * gain);
        uint8_t bytes[4096];
        const int size = twolame_encode_buffer(encoder, levels[0], levels[1], TM_MP2_FRAME_SAMPLES,
                                               bytes, sizeof bytes);
        ok = size >= 0;
        tm_put(file, bytes, (size_t)TM_MAX(size, 0));
    }
    twolame_close(&encoder);
    return ok ? tm_buffer_check(file, error)
              : TM_FAIL(error, "libtwolame cannot encode %u kbit/s; choose another bit rate",
                        job->kilobits);
}

// Fills in `played` and `snr` with libsndfile's decoder.
static bool listen(const tm_mp2_job *job, tm_mp2_encoded *result, float *peak, tm_error *error)
{
    const size_t count = job->sides[0].count;
    int16_t *levels = tm_buffer_grow(&result->played, count * job->channels * sizeof *levels);
    if (!tm_buffer_check(&result->played, error))
        return false;
    double signal = 0, noise = 0;
    for (unsigned side = 0; side < job->channels; side++) {
        tm_sound heard;
        tm_sound_source source;
        if (!tm_sound_read(tm_buffer_bytes(&result->file), (int)side + 1, &heard, &source, error))
            return false;
        *peak = fmaxf(*peak, tm_sound_peak(&heard));
        for (size_t i = 0; i < count && i + TM_MP2_DELAY_SAMPLES + LEFTOVER_DELAY < heard.count;
             i++) {
            const float *sample = &heard.samples[i + TM_MP2_DELAY_SAMPLES];
            const double exact = (double)job->sides[side].samples[i] * result->gain;
            levels[i * job->channels + side] = level_of(*sample);
            signal += exact * exact;
            noise += pow(sample[LEFTOVER_DELAY] - exact, 2);
        }
        tm_sound_free(&heard);
    }
    result->snr = signal > 0 && noise > 0 ? 10 * log10(signal / noise) : INFINITY;
    return true;
}

// The codec's noise adds to the peaks, by an amount that only trying shows.
bool tm_mp2_encode(const tm_mp2_job *job, tm_mp2_encoded *result, tm_error *error)
{
    float gain = job->gain;
    for (int tries = 1;; tries++) {
        *result = (tm_mp2_encoded){.gain = gain};
        float peak = 0;
        const bool ok =
            put_frames(job, gain, &result->file, error) && listen(job, result, &peak, error);
        if (ok && (peak <= 1 || tries == MOST_TRIES))
            return true;
        tm_mp2_encoded_free(result);
        if (!ok)
            return false;
        gain /= peak * (1 + 0.02F * (float)tries);
    }
}

void tm_mp2_encoded_free(tm_mp2_encoded *result)
{
    tm_buffer_free(&result->file);
    tm_buffer_free(&result->played);
}
