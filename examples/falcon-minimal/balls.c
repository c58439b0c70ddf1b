// Shaded balls that bounce, in 16-bit colour. The tick moves them, so they are as fast on a 60 Hz
// monitor as on a 50 Hz one.
#include "falcon.h"

enum { WIDTH = 320, HEIGHT = 240, SCREENS = 2, BALLS = 6, SIZE = 32, FRACTION = 256, GRAVITY = 8 };

typedef struct {
    uint16_t pixels[HEIGHT][WIDTH];
    struct {
        int32_t x, y;
    } drawn_at[BALLS];
} screen;

static screen screens[SCREENS] TM_BSS_CHIP;
static uint16_t shapes[BALLS][SIZE][SIZE], sky[HEIGHT];

static struct {
    int32_t x, y, step_x, step_y;
} balls[BALLS];

static uint16_t shade(int32_t ball, int32_t x, int32_t y)
{
    static const uint8_t tints[BALLS][3] = {{255, 70, 60},  {255, 170, 40}, {240, 240, 70},
                                            {80, 230, 110}, {70, 170, 255}, {210, 110, 255}};
    const int32_t across = 2 * x + 1 - SIZE, down = 2 * y + 1 - SIZE;
    if (across * across + down * down > SIZE * SIZE)
        return 0;
    const int32_t light = 256 - ((across + 12) * (across + 12) + (down + 12) * (down + 12)) / 12;
    const uint8_t *tint = tints[ball];
    return TM_FALCON_PIXEL(tint[0] * light >> 8, tint[1] * light >> 8, tint[2] * light >> 8);
}

static void clear(screen *to, int32_t left, int32_t top, int32_t width, int32_t height)
{
    for (int32_t y = top; y < top + height; y++) {
        const uint16_t color = sky[y];
        for (uint16_t *pixel = &to->pixels[y][left], *end = pixel + width; pixel < end;)
            *pixel++ = color;
    }
}

// This runs while the part before is playing.
static void precalc(void *chip_scratch, void *other_scratch)
{
    (void)chip_scratch, (void)other_scratch;
    for (int32_t y = 0; y < HEIGHT; y++)
        sky[y] = TM_FALCON_PIXEL(y / 3, y / 6, 40 + y / 4);
    for (int32_t i = 0; i < SCREENS; i++)
        clear(&screens[i], 0, 0, WIDTH, HEIGHT);
    for (int32_t i = 0; i < BALLS; i++) {
        for (int32_t y = 0; y < SIZE; y++)
            for (int32_t x = 0; x < SIZE; x++)
                shapes[i][y][x] = shade(i, x, y);
        balls[i].x = (20 + 48 * i) * FRACTION;
        balls[i].y = (10 + 22 * i) * FRACTION;
        balls[i].step_x = 300 - 110 * i;
    }
}

static void setup(void)
{
    tm_set_video(TM_VIDEO_320X240X16);
}

static void bounce(int32_t *place, int32_t *step, int32_t room)
{
    if (*place + *step < 0 || *place + *step > room * FRACTION)
        *step = -*step;
    *place += *step;
}

static void tick(void)
{
    for (int32_t i = 0; i < BALLS; i++) {
        bounce(&balls[i].x, &balls[i].step_x, WIDTH - SIZE);
        bounce(&balls[i].y, &balls[i].step_y, HEIGHT - SIZE);
        balls[i].step_y += GRAVITY;
    }
}

static void draw_ball(screen *to, int32_t ball)
{
    const int32_t left = to->drawn_at[ball].x = balls[ball].x / FRACTION;
    const int32_t top = to->drawn_at[ball].y = balls[ball].y / FRACTION;
    const uint16_t *from = shapes[ball][0];
    for (int32_t y = top; y < top + SIZE; y++)
        for (uint16_t *pixel = &to->pixels[y][left], *end = pixel + SIZE; pixel < end; pixel++) {
            const uint16_t color = *from++;
            if (color)
                *pixel = color;
        }
}

static void draw(void *screen_to_draw)
{
    screen *to = screen_to_draw;
    for (int32_t i = 0; i < BALLS; i++)
        clear(to, to->drawn_at[i].x, to->drawn_at[i].y, SIZE, SIZE);
    for (int32_t i = 0; i < BALLS; i++)
        draw_ball(to, i);
}

TM_PART(part)
{
    part->precalc = precalc;
    part->setup = setup;
    part->tick = tick;
    part->main = draw;
    for (int32_t i = 0; i < SCREENS; i++)
        part->screens[i] = &screens[i];
}
