#include "scene/player.h"

#include "scene/export.h"

#include <string.h>

void tm_scene_swap(uint8_t *scene, size_t words_at, size_t bytes_at)
{
    for (size_t at = 0; at < words_at; at += sizeof(uint32_t))
        memcpy(scene + at, &(uint32_t){tm_load32(scene + at)}, sizeof(uint32_t));
    for (size_t at = words_at; at < bytes_at; at += sizeof(uint16_t))
        memcpy(scene + at, &(uint16_t){tm_load16(scene + at)}, sizeof(uint16_t));
}

static bool copy_scene(tm_player *player, tm_pool *pool, tm_bytes scene)
{
    player->is_coarse = false;
    return TM_POOL_NEW(pool, player->scene, scene.size) &&
           memcpy(player->scene, scene.data, scene.size);
}

static bool add_memory(tm_player *player, tm_pool *pool)
{
    player->work = tm_pool_array(pool, (size_t)tm_scene_work_bytes((const void *)player->scene), 1);
    return player->work && TM_POOL_NEW(pool, player->pixels, TM_SCENE_PIXELS);
}

bool tm_player_open(tm_player *player, tm_pool *pool, tm_bytes scene)
{
    return copy_scene(player, pool, scene) && add_memory(player, pool);
}

bool tm_player_load(tm_player *player, tm_pool *pool, tm_bytes file)
{
    if (!copy_scene(player, pool, file))
        return false;
    tm_scene_swap(player->scene, tm_load32(file.data + offsetof(tm_scene_header, words_at)),
                  tm_load32(file.data + offsetof(tm_scene_header, bytes_at)));
    return add_memory(player, pool);
}

void tm_player_draw(const tm_player *player, int32_t frame, tm_rgba *colors)
{
    const tm_scene_header *header = (const void *)player->scene;
    const bool is_coarse = player->is_coarse;
    (is_coarse ? tm_scene_draw_spaced : tm_scene_draw)(header, player->work, player->pixels, frame);
    for (size_t i = 0; i < TM_SCENE_PIXELS; i++) {
        const size_t x = i % TM_SCENE_WIDTH >> is_coarse, y = i / TM_SCENE_WIDTH >> is_coarse;
        const uint32_t rgb = header->palette[player->pixels[y * TM_SCENE_WIDTH + x]];
        colors[i] = (tm_rgba){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb, TM_OPAQUE};
    }
}

bool tm_scene_preview(tm_bytes data, int32_t frame, bool is_coarse, tm_picture *picture,
                      tm_error *error)
{
    tm_pool pool = {0};
    tm_player player;
    const bool ok = (tm_player_load(&player, &pool, data) || TM_FAIL_MEMORY(error)) &&
                    tm_picture_create(picture, TM_SCENE_WIDTH, TM_SCENE_HEIGHT, error);
    player.is_coarse = is_coarse;
    if (ok)
        tm_player_draw(&player, frame, picture->pixels);
    tm_pool_free(&pool);
    return ok;
}
