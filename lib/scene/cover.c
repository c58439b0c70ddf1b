#include "scene/cover.h"

double tm_doubled_area(tm_vector a, tm_vector b, tm_vector c)
{
    return tm_cross(tm_subtract(b, a), tm_subtract(c, a)).z;
}

tm_vector tm_shares_at(const tm_vector corners[3], tm_vector at)
{
    const tm_vector a = corners[0], b = corners[1], c = corners[2];
    const double whole = tm_doubled_area(a, b, c);
    return (tm_vector){tm_doubled_area(at, b, c) / whole, tm_doubled_area(a, at, c) / whole,
                       tm_doubled_area(a, b, at) / whole};
}

void tm_cover_triangle(const tm_vector corners[3], unsigned side, tm_pixel_visitor *visit,
                       void *context)
{
    const tm_vector a = corners[0], b = corners[1], c = corners[2];
    if (tm_doubled_area(a, b, c) == 0)
        return;
    const size_t left = (size_t)tm_clamp(fmin(a.x, fmin(b.x, c.x)), 0, side);
    const size_t top = (size_t)tm_clamp(fmin(a.y, fmin(b.y, c.y)), 0, side);
    const size_t right = (size_t)tm_clamp(fmax(a.x, fmax(b.x, c.x)) + 1, 0, side);
    const size_t bottom = (size_t)tm_clamp(fmax(a.y, fmax(b.y, c.y)) + 1, 0, side);
    for (size_t y = top; y < bottom; y++)
        for (size_t x = left; x < right; x++) {
            const tm_vector at = {(double)x + 0.5, (double)y + 0.5, 0};
            const tm_vector shares = tm_shares_at(corners, at);
            if (shares.x >= 0 && shares.y >= 0 && shares.z >= 0)
                visit(context, y * side + x, shares);
        }
}
