#include "polar/flight.h"

#include <math.h>

uint16_t tm_polar_angle_of(double degrees)
{
    return (uint16_t)lround(fmod(degrees, 360) / 360 * TM_POLAR_ONE);
}

uint32_t tm_polar_flight_frames(const tm_polar *polar, uint32_t rate)
{
    return polar->end * rate / TM_POLAR_ONE + !polar->loop_rows;
}

tm_polar_view tm_polar_flight_view(const tm_polar *polar, uint32_t frame, uint32_t count,
                                   double turn)
{
    const double part = (double)frame / (count - !polar->loop_rows);
    return (tm_polar_view){.zoom = (uint32_t)lround(part * polar->end),
                           .angle = tm_polar_angle_of(part * turn)};
}
