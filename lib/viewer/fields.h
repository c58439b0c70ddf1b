// A picture's colours, as the viewer takes them for one field.
#ifndef TM_VIEWER_FIELDS_H
#define TM_VIEWER_FIELDS_H

#include "image/bitmap.h"

// What a tm_viewer_field points to. Without slices there are only colours.
typedef struct {
    tm_buffer colors, lines, moves, swaps;
    size_t list_bytes; // the most that the palette and the slices of one window take
} tm_field_data;

// `lines` is the height of the whole field. It is the caller's to free, even after a failure.
bool tm_field_data_make(const tm_bitmap *bitmap, unsigned field, uint32_t lines,
                        tm_field_data *data, tm_error *error);
void tm_field_data_free(tm_field_data *data);

#endif
