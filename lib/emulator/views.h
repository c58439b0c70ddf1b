// Pictures made from an emulator's screenshots.
#ifndef TM_EMULATOR_VIEWS_H
#define TM_EMULATOR_VIEWS_H

#include "image/picture.h"

// What is shown of a screenshot, at twice the size of a large picture on a contact sheet.
typedef struct {
    uint32_t width, height, left, top;
    bool fits; // all of it is shown, in the middle, and stretched by whole numbers
} tm_view;

// In FS-UAE's screenshots a low-resolution pixel is 2 by 2. Hatari's have the size of the video
// mode.
extern const tm_view tm_amiga_view, tm_falcon_view;

// The Amiga's standard 320 by 256 window, with a pixel for each low-resolution pixel.
bool tm_view_window(const tm_picture *screenshot, tm_picture *window, tm_error *error);

// The screenshots in rows, smaller if there are many. A NULL leaves its place empty.
bool tm_contact_sheet(const tm_picture *const *screenshots, size_t count, tm_view view,
                      tm_picture *sheet, tm_error *error);

#endif
