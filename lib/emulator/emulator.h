// One process of the emulator that has the model, in a window or without any display.
#ifndef TM_EMULATOR_EMULATOR_H
#define TM_EMULATOR_EMULATOR_H

#include "emulator/back_end.h"

const tm_back_end *tm_back_end_of(tm_emulated_model model);

// Whether the emulator, and all that it needs for a headless run, is there.
bool tm_emulator_can_measure(tm_emulated_model model, tm_error *error);

// Threads may each have an emulator. It must be closed by the thread that has opened it.
bool tm_emulator_open(tm_emulator *emulator, const tm_subject *subject, tm_emulator_options options,
                      tm_error *error);
void tm_emulator_close(tm_emulator *emulator);

// For a window: waits until the user closes it.
bool tm_emulator_wait(tm_emulator *emulator, tm_error *error);

// Appends what the demo has sent, after a short pause. Fails if the run cannot go on.
bool tm_emulator_receive(tm_emulator *emulator, tm_buffer *bytes, tm_error *error);
void tm_emulator_send(tm_emulator *emulator, uint8_t byte);

// These append to `bytes` what the demo sends meanwhile. `key` is a raw code. The last gives a
// failed demo the time to show its message.
bool tm_emulator_press(tm_emulator *emulator, int key, tm_buffer *bytes, tm_error *error);
bool tm_emulator_screenshot(tm_emulator *emulator, tm_picture *picture, tm_buffer *bytes,
                            tm_error *error);
bool tm_emulator_shoot_failure(tm_emulator *emulator, tm_picture *picture, tm_buffer *bytes,
                               tm_error *error);

size_t tm_emulator_sound_bytes(const tm_emulator *emulator);

// Ends the emulator, and appends all that it has played.
bool tm_emulator_take_sound(tm_emulator *emulator, tm_buffer *sound, tm_error *error);

#endif
