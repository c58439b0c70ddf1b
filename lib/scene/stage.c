#include "scene/stage.h"

#include "image/edit.h"

int32_t tm_stage_put(tm_buffer *section, const void *data, size_t size)
{
    const size_t start = section->size;
    if (size)
        tm_put(section, data, size);
    return (int32_t)start;
}

int32_t tm_stage_paint(tm_stage *stage, tm_paint paint)
{
    const size_t start = stage->painted;
    tm_put(&stage->paints, &paint, sizeof paint);
    stage->painted += tm_paint_size(&paint);
    return (int32_t)start;
}

bool tm_stage_take_pages(tm_stage *stage, unsigned pages, tm_error *error)
{
    stage->pages += pages;
    return stage->pages <= TM_EXPORT_MAX_PAGES ||
           TM_FAIL(error,
                   "is past the limit of %d textures, where a normal map counts as 3 and a "
                   "skybox as 6; join some",
                   TM_EXPORT_MAX_PAGES);
}

int64_t tm_stage_room(const tm_stage *stage, const tm_geometry *geometry)
{
    return TM_EXPORT_MAX_BYTES - (int64_t)(stage->longs.size + stage->words.size + stage->painted +
                                           geometry->faces.size + geometry->places.size);
}

bool tm_stage_check_size(const tm_stage *stage, tm_error *error)
{
    return tm_stage_room(stage, &stage->geometry) >= 0 ||
           TM_FAIL(error,
                   "takes the data past the limit of %d MB; shorten the animation, or use "
                   "fewer textures",
                   TM_EXPORT_MAX_BYTES >> 20);
}

tm_picture *tm_stage_new_picture(tm_stage *stage, unsigned width, unsigned height)
{
    tm_picture *picture;
    if (!TM_POOL_NEW(&stage->model->pool, picture, 1))
        return NULL;
    picture->width = width;
    picture->height = height;
    return TM_POOL_NEW(&stage->model->pool, picture->pixels, (size_t)width * height) ? picture
                                                                                     : NULL;
}

tm_rgba *tm_stage_resize(tm_stage *stage, const tm_picture *picture, unsigned width,
                         unsigned height, bool keep_alpha)
{
    tm_picture copy;
    tm_error error;
    if (!tm_picture_copy_rows(picture, picture->height, &copy, &error))
        return NULL;
    for (size_t i = 0; !keep_alpha && i < tm_picture_area(picture); i++)
        copy.pixels[i].a = TM_OPAQUE;
    tm_rgba *pixels = NULL;
    if (tm_picture_resize(&copy, width, height, TM_FILTER_SMOOTH, &error)) {
        pixels = tm_pool_keep(&stage->model->pool, copy.pixels);
        copy.pixels = NULL;
    }
    tm_picture_free(&copy);
    return pixels;
}

bool tm_geometry_lacks_memory(const tm_geometry *geometry)
{
    return geometry->objects.out_of_memory || geometry->faces.out_of_memory ||
           geometry->places.out_of_memory;
}

void tm_geometry_free(tm_geometry *geometry)
{
    tm_buffer_free(&geometry->objects);
    tm_buffer_free(&geometry->faces);
    tm_buffer_free(&geometry->places);
}
