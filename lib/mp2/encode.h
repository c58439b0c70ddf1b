// Encoding Layer II with libtwolame, at the Falcon's pitch.
#ifndef TM_MP2_ENCODE_H
#define TM_MP2_ENCODE_H

#include "mp2/mp2.h"
#include "sample/sound.h"

// The bit rates that the standard allows for so many channels, in kbit/s: rising, and then 0.
const unsigned *tm_mp2_bit_rates(unsigned channels);

// The size of the file that so many samples make.
size_t tm_mp2_encoded_bytes(size_t samples, unsigned kilobits);

typedef struct {
    const tm_sound *sides; // at TM_MP2_PLAYED_RATE
    unsigned channels, kilobits;
    bool is_separate; // never joint stereo
    float gain;       // times this, the sides stay within -1 to 1
} tm_mp2_job;

typedef struct {
    tm_buffer file;
    tm_buffer played; // int16_t, the sides interleaved: as many samples as the job had
    float gain;       // the job's, or less if the decoded sound would have clipped
    double snr;       // in dB; infinite for silence
} tm_mp2_encoded;

bool tm_mp2_encode(const tm_mp2_job *job, tm_mp2_encoded *result, tm_error *error);
void tm_mp2_encoded_free(tm_mp2_encoded *result);

#endif
