// scene_sky SCENE.raw: its skybox, through random cameras, against a ray cast for each pixel. The
// sides are painted with their own numbers, and then with their texels' u and v.
#include "base/pi.h"
#include "base/random.h"
#include "scene/player.h"
#include "scene/vector.h"
#include "support/scene_rig.h"

#include <string.h>

enum { SIDES = 6, PAINTS = 3 };

static const tm_scene_face *side_face(const tm_scene_state *state, int side)
{
    return &state->faces[2 * side];
}

static tm_vector corner_of(const tm_scene_state *state, int side, int corner)
{
    const tm_scene_object *cube = TM_SCENE_AT(state->longs, state->header->objects_long);
    const int16_t *place = TM_SCENE_AT(state->words, cube->vertices_word);
    place += 3 * side_face(state, side)->vertex[corner];
    return (tm_vector){copysign(1, place[0]), copysign(1, place[1]), copysign(1, place[2])};
}

static void paint(const tm_player *player, const tm_scene_state *state, int what)
{
    for (int side = 0; side < SIDES; side++) {
        uint8_t *texture = player->scene + state->header->bytes_at +
                           state->surfaces[side_face(state, side)->surface].texture_byte;
        for (int i = 0; i < TM_SCENE_PAGE; i++)
            texture[i] = (uint8_t)(what == 0 ? side : what == 1 ? i : i / TM_SCENE_PAGE_SIDE);
    }
}

// Returns the directions of the view's axes, as long as half the screen at a depth of 1.
static void aim(const tm_player *player, tm_random *random, bool is_upright, double half_width,
                tm_vector *axes)
{
    tm_scene_header *header = (void *)player->scene;
    int32_t *track = (int32_t *)(player->scene + header->camera_long);
    axes[2] = tm_unit(tm_random_in_ball(random));
    axes[0] =
        tm_unit(tm_cross(axes[2], is_upright ? (tm_vector){0, 1, 0} : tm_random_in_ball(random)));
    axes[1] = tm_cross(axes[2], axes[0]);
    const double halves[3] = {half_width, half_width * TM_SCENE_HEIGHT / TM_SCENE_WIDTH, 1};
    track[0] = 1;
    for (int i = 0; i < 3; i++) {
        header->zoom_shifts[i] = (int32_t)fmax(0, ceil(-log2(halves[i])));
        const tm_vector row =
            tm_scale(axes[i], ldexp(TM_SCENE_ONE / halves[i], -header->zoom_shifts[i]));
        memcpy(track + 2 + 3 * i,
               (int32_t[]){(int32_t)lround(row.x), (int32_t)lround(row.y), (int32_t)lround(row.z)},
               3 * sizeof *track);
        axes[i] = tm_scale(axes[i], halves[i]);
    }
}

// How far the texel that was drawn lies from the ray, in texels.
static double miss(const tm_scene_state *state, tm_vector ray, int side, int u, int v)
{
    assert_in_range(side, 0, SIDES - 1);
    const tm_vector a = corner_of(state, side, 0), b = corner_of(state, side, 1),
                    c = corner_of(state, side, 2);
    const double last = TM_SCENE_PAGE_SIDE - 1;
    const tm_vector drawn = tm_add(
        a, tm_add(tm_scale(tm_subtract(c, b), u / last), tm_scale(tm_subtract(b, a), v / last)));
    const tm_vector met = tm_scale(ray, 1 / fmax(fabs(ray.x), fmax(fabs(ray.y), fabs(ray.z))));
    return tm_length(tm_subtract(drawn, met)) * last / 2;
}

static void assert_68020_agrees(const tm_player *player, size_t size, bool is_coarse)
{
    const tm_scene_header *header = (const void *)player->scene;
    tm_buffer copy = {0};
    tm_put(&copy, player->scene, size);
    tm_scene_swap(copy.data, (size_t)header->words_at, (size_t)header->bytes_at);
    cpu *machine = cpu_open_68020();
    cpu_load(machine, "scene", 0);
    cpu_write(machine, SCENE_DATA, tm_buffer_bytes(&copy));
    scene_assert_draws(machine, 0, is_coarse, player->pixels);
    cpu_close(machine);
    tm_buffer_free(&copy);
}

static void the_sky_is_where_the_rays_meet_it(void **arguments)
{
    static const double degrees[] = {8, 40, 66, 75, 100, 150};
    static uint8_t drawn[PAINTS][TM_SCENE_PIXELS];
    tm_buffer data = test_read_file("%s", ((char **)*arguments)[1]);
    tm_pool pool = {0};
    tm_player player;
    assert_true(tm_player_load(&player, &pool, tm_buffer_bytes(&data)));
    tm_scene_header *header = (void *)player.scene;
    header->object_count = 1;
    header->emitter_count = 0;
    tm_scene_state state;
    tm_scene_open(&state, header, player.work, player.pixels);
    tm_random random = {4};
    for (size_t round = 0; round < (test_is_full() ? 40 : 8) * TM_COUNT(degrees); round++) {
        const double angle = degrees[round % TM_COUNT(degrees)];
        const bool is_coarse = round / TM_COUNT(degrees) % 2;
        const int width = TM_SCENE_WIDTH >> is_coarse, height = TM_SCENE_HEIGHT >> is_coarse;
        tm_vector axes[3];
        aim(&player, &random, round / TM_COUNT(degrees) % 4 < 2, tan(angle * TM_PI / 360), axes);
        for (int what = 0; what < PAINTS; what++) {
            paint(&player, &state, what);
            memset(player.pixels, SIDES, TM_SCENE_PIXELS);
            (is_coarse ? tm_scene_draw_spaced : tm_scene_draw)(header, player.work, player.pixels,
                                                               0);
            memcpy(drawn[what], player.pixels, TM_SCENE_PIXELS);
            if (what && round < 4 * TM_COUNT(degrees))
                assert_68020_agrees(&player, data.size, is_coarse);
        }
        double worst = 0, sum = 0;
        for (int y = 0; y < height; y++)
            for (int x = 0; x < width; x++) {
                const tm_vector ray =
                    tm_add(axes[2], tm_add(tm_scale(axes[0], (2 * x + 1.0) / width - 1),
                                           tm_scale(axes[1], (2 * y + 1.0) / height - 1)));
                const int at = y * TM_SCENE_WIDTH + x;
                const double off = miss(&state, ray, drawn[0][at], drawn[1][at], drawn[2][at]);
                worst = fmax(worst, off);
                sum += off;
            }
        // A texel's own half diagonal is 0.7, and at 150 degrees a pixel spans several.
        const double most = angle < 150 ? 3 : 8;
        if (worst > most || sum / width / height > most / 4)
            fail_msg("round %zu is off by %.2f texels, and by %.2f at most", round,
                     sum / width / height, worst);
    }
    tm_buffer_free(&data);
    tm_pool_free(&pool);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(the_sky_is_where_the_rays_meet_it, argv)};
    return argc == 2 ? cmocka_run_group_tests(tests, NULL, NULL) : 2;
}
