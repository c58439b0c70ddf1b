// The emulator's pictures. SDL's dummy video driver needs no display, and saves each frame that it
// is given as a numbered file in its working folder. Between screenshots a gate holds up the thread
// that draws, which the emulation does not wait for. Without gates the files are swept away.
//
// That thread freezes FS-UAE 3 if it ever waits a whole second for a frame. Behind a gate it waits
// only at the start and at a screenshot. Without one it does so at each stop in the debugger.
#ifndef TM_EMULATOR_FRAMES_H
#define TM_EMULATOR_FRAMES_H

#include "emulator/workspace.h"
#include "image/picture.h"
#include "os/gate.h"

typedef struct {
    tm_path folder;
    bool are_saved;  // else FS-UAE is to draw as usual, in a hidden window
    bool is_pending; // the wanted frame has not appeared
    tm_gate *gate, *open_gate;
    unsigned long wanted; // the number of that frame, or 0
} tm_frames;

bool tm_frames_open(tm_frames *frames, const tm_workspace *workspace, bool are_needed,
                    tm_error *error);
void tm_frames_close(tm_frames *frames);

static inline bool tm_frames_allow_long_stops(const tm_frames *frames)
{
    return !frames->are_saved || frames->gate;
}

// Call it often.
void tm_frames_sweep(tm_frames *frames);

// Asks for a frame that is drawn after this call. Then collect it until `picture` has pixels.
void tm_frames_request(tm_frames *frames);
bool tm_frames_collect(tm_frames *frames, tm_picture *picture, tm_error *error);

#endif
