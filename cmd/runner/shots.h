// The screenshots and key presses of a run, from the command line to the files.
#ifndef CLI_SHOTS_H
#define CLI_SHOTS_H

#include "emulator/keyboard.h"
#include "emulator/run.h"
#include "emulator/views.h"

// For --shot and --key.
void shots_add(const char *value);
void shots_add_key(const tm_keyboard *keyboard, const char *value);

// Turns their moments into frames, and gives an endless demo an end after them. Returns the frame
// at which to cut the run off, or FRAME_NEVER.
long shots_settle(tm_subject *subject, const char *input, long last_frame);

// The part in which the earliest of them lies, or NULL if there is none.
const char *shots_first_part(const tm_subject *subject);

// Adds the contact sheet's, from the frames on which the parts really ran.
void shots_add_sheet(const tm_probe *probe);

size_t shots_count(void);
bool shots_have_keys(void);

// For the run to fill in.
tm_shot *shots_in_order(void);

// Adds the outputs for those that were taken.
void shots_save(bool window_only, tm_view view, const char *sheet_path, cJSON *report);
void shots_save_screen(const char *path, const tm_picture *picture, bool window_only);

// The moment of one that the run did not reach, or NULL.
const char *shots_missed(void);

#endif
