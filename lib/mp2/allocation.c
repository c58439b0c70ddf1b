#include "mp2/allocation.h"

enum { LOW_RATES, MIDDLE_RATES, HIGH_RATES };

tm_mp2_quantiser tm_mp2_quantiser_of(unsigned number)
{
    static const tm_mp2_quantiser coarsest[] = {
        {3, 2, 5, true}, {5, 3, 7, true}, {7, 3, 3, false}, {9, 4, 10, true}};
    return number < TM_COUNT(coarsest)
               ? coarsest[number]
               : (tm_mp2_quantiser){(1U << number) - 1, number, number, false};
}

const tm_mp2_row tm_mp2_rows[TM_MP2_ROWS] = {
    {4, {0, 1, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}},
    {3, {0, 1, 3, 4, 5, 6, 7}},
    {4, {0, 2, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16}},
    {4, {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 16}},
    {3, {0, 1, 2, 3, 4, 5, 16}},
    {2, {0, 1, 16}},
};

unsigned tm_mp2_table_for(const tm_mpeg_header *header)
{
    const unsigned kilobits = header->kilobits / header->channels;
    return kilobits <= 48 ? LOW_RATES : kilobits <= 80 ? MIDDLE_RATES : HIGH_RATES;
}

unsigned tm_mp2_table_bands(unsigned table)
{
    return table == LOW_RATES ? 12 : table == MIDDLE_RATES ? 27 : TM_MP2_MOST_BANDS;
}

unsigned tm_mp2_table_row(unsigned table, unsigned band)
{
    if (table == LOW_RATES)
        return band < 2 ? 0 : 1;
    return band < 3 ? 2 : band < 11 ? 3 : band < 23 ? 4 : 5;
}
