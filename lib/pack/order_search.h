// Finds the bitmaps and 8-bit samples in data of any kind, and the order in which each packs best.
// Statistics only suggest where they are; a quick packer has the last word.
#ifndef TM_PACK_ORDER_SEARCH_H
#define TM_PACK_ORDER_SEARCH_H

#include "pack/section.h"

// Appends tm_sections that cover the data, from its start to its end.
bool tm_find_orders(bool is_thorough, tm_bytes data, tm_buffer *sections, tm_error *error);

// The rest is shared by the search's own files. Statistics are taken over windows of the data.
enum { TM_ORDER_WINDOW = 512 };

typedef struct {
    uint32_t from, until;
} tm_extent;

typedef enum { TM_TRIAL_ROUGH, TM_TRIAL_FINE, TM_TRIAL_KINDS } tm_order_trial;

typedef struct {
    tm_bytes data;
    bool is_thorough;
    struct libdeflate_compressor *packers[TM_TRIAL_KINDS];
    uint8_t *ordered, *packed; // room for a trial
    size_t room;
    tm_buffer found; // tm_sections, in any order
    bool out_of_memory;
} tm_order_search;

// The bytes that a section saves, less what it costs to cut it out of `free`.
int64_t tm_order_gain(tm_order_search *search, tm_order_trial trial, const tm_section *section,
                      tm_extent free);

// Keeps the section if it saves enough to be worth a 68000's time.
bool tm_order_offer(tm_order_search *search, const tm_section *section, tm_extent free);

// Gives each window the label that makes the sum of their costs least, where each change of label
// costs `penalty`. `costs` has a row of `kinds` for each window. The caller frees the result.
uint16_t *tm_label_windows(tm_order_search *search, const uint16_t *costs, size_t windows,
                           size_t kinds, uint32_t penalty);

void tm_find_samples(tm_order_search *search);
void tm_find_bitmaps(tm_order_search *search, tm_extent all);

#endif
