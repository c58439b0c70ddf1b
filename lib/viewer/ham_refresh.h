// A HAM row that is shown from its middle has wrong colours until each channel has been set.
#ifndef TM_VIEWER_HAM_REFRESH_H
#define TM_VIEWER_HAM_REFRESH_H

#include "image/bitmap.h"

// Makes any `span` neighbours among the first `columns` pixels set all three channels. Where they
// do not, it takes the pixel whose own change is missed least. `span` is at least 8.
bool tm_ham_refresh(tm_bitmap *bitmap, int span, int columns, tm_error *error);

#endif
