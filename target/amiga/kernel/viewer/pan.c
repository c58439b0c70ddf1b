// Where the view is: it goes from the top left to the bottom right, and back if there is time.
#include "viewer.h"

enum { SHIFT = 15, WHOLE_WAY = 1 << SHIFT, ENDLESS_FRAMES_A_PIXEL = 2, ENDLESS_LEAST_FRAMES = 100 };

static bool goes_once(void)
{
    return picture->pan == TM_VIEWER_PAN_ONCE && tm_kernel->length <= TM_VIEWER_LONGEST;
}

static uint32_t frames_of_one_way(void)
{
    const int32_t between = tm_kernel->length - picture->fade_in - picture->fade_out;
    if (goes_once())
        return between > 0 ? between : 0;
    if (picture->pan != TM_VIEWER_PAN_ONCE)
        return picture->pan;
    const uint32_t pixels = picture->across > picture->down ? picture->across : picture->down;
    return ENDLESS_LEAST_FRAMES + pixels * ENDLESS_FRAMES_A_PIXEL;
}

// From 0 to WHOLE_WAY, starting and stopping gently.
static uint16_t progress(void)
{
    const uint32_t way = frames_of_one_way();
    const int32_t frame = tm_kernel->frame - picture->fade_in;
    if (way == 0)
        return WHOLE_WAY / 2;
    if (frame <= 0)
        return 0;
    if (goes_once() && (uint32_t)frame >= way)
        return WHOLE_WAY;
    const uint32_t turn = (uint32_t)frame % (2 * way);
    const uint32_t time = ((turn < way ? turn : 2 * way - turn) << SHIFT) / way;
    return (time * time >> SHIFT) * (3 * WHOLE_WAY - 2 * time) >> SHIFT;
}

static int16_t share_of(uint16_t length, uint16_t share)
{
    return (int16_t)(((uint32_t)length * share + WHOLE_WAY / 2) >> SHIFT);
}

place pan_place(void)
{
    const uint16_t share = picture->across || picture->down ? progress() : 0;
    return (place){share_of(picture->across, share), share_of(picture->down, share)};
}
