// A recording as the Falcon's player takes it. docs/formats/layer2.md has the format.
#ifndef TM_MP2_PLAYER_DATA_H
#define TM_MP2_PLAYER_DATA_H

#include "mp2/mp2.h"

// Appends the DSP's tables and the frames.
void tm_mp2_put_player_data(const tm_mp2 *mp2, tm_buffer *out);

#endif
