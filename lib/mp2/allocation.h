// How finely Layer II may quantise each sub-band at 32 kHz.
#ifndef TM_MP2_ALLOCATION_H
#define TM_MP2_ALLOCATION_H

#include "sample/mpeg_frames.h"

enum { TM_MP2_MOST_BANDS = 30, TM_MP2_QUANTISERS = 17, TM_MP2_ROWS = 6, TM_MP2_TABLES = 3 };

typedef struct {
    unsigned levels;
    unsigned sample_bits; // that would hold one sample
    unsigned code_bits;
    bool is_grouped; // a code holds three samples
} tm_mp2_quantiser;

// From the coarsest, which is 0.
tm_mp2_quantiser tm_mp2_quantiser_of(unsigned number);

// A band's allocation has `bits` bits. 0 is silence, and the others choose from `quantisers`.
typedef struct {
    unsigned bits;
    uint8_t quantisers[15];
} tm_mp2_row;
extern const tm_mp2_row tm_mp2_rows[TM_MP2_ROWS];

// A table gives each band a row. The bit rate of a channel chooses the table.
unsigned tm_mp2_table_for(const tm_mpeg_header *header);
unsigned tm_mp2_table_bands(unsigned table);
unsigned tm_mp2_table_row(unsigned table, unsigned band);

#endif
