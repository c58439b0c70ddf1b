#include "image/bank.h"

// A sprite at WINDOW_LEFT is flush with the standard window. DMA starts none above FIRST_LINE.
enum { WINDOW_LEFT = 0x80, FIRST_LINE = 26, LAST_POSITION = 511, ATTACH = 0x80 };

tm_sprite_shape tm_sprite_shape_of(tm_frame_set set, tm_sprite_style style)
{
    tm_sprite_shape shape = {0};
    for (const tm_frame *frame = set.frames; frame < set.frames + set.count; frame++) {
        shape.columns = TM_MAX(shape.columns, (frame->area.width + style.width - 1) / style.width);
        shape.height = TM_MAX(shape.height, frame->area.height);
    }
    shape.channels = shape.columns << style.attached;
    shape.bytes = (size_t)(shape.height + (style.bare ? 0 : 2)) * style.width / 4;
    return shape;
}

static void store_control(uint8_t *sprite, tm_sprite_style style, uint32_t height, unsigned channel)
{
    const unsigned left =
        (unsigned)(WINDOW_LEFT + style.x) + (channel >> style.attached) * style.width;
    const unsigned top = (unsigned)(TM_SCREEN_TOP + style.y), stop = top + height;
    tm_store16(sprite, (top & 255) << 8 | left >> 1);
    tm_store16(sprite + style.width / 8, (stop & 255) << 8 |
                                             (style.attached && channel % 2 ? ATTACH : 0) |
                                             top >> 8 << 2 | stop >> 8 << 1 | (left & 1));
}

// Where a frame's sprites hold one bit of a pixel.
typedef struct {
    unsigned channel;
    size_t byte;
    unsigned shift;
} bit_place;

static bit_place place_of(tm_sprite_style style, uint32_t x, uint32_t y, unsigned plane)
{
    const size_t fetch = 2 * ((size_t)y + !style.bare) + plane % 2;
    return (bit_place){(x / style.width << style.attached) + plane / 2,
                       (fetch * style.width + x % style.width) / 8, 7 - x % 8};
}

static unsigned planes_of(tm_sprite_style style)
{
    return style.attached ? 4 : 2;
}

static bool check_position(tm_sprite_style style, tm_sprite_shape shape, tm_error *error)
{
    const long left = WINDOW_LEFT + style.x, top = TM_SCREEN_TOP + style.y;
    const long last_column = left + (long)((shape.columns - 1) * style.width);
    if (style.bare || (left >= 0 && last_column <= LAST_POSITION && top >= FIRST_LINE &&
                       top + (long)shape.height <= LAST_POSITION))
        return true;
    return TM_FAIL(error,
                   "control words cannot place %ux%u pixels of sprites at %ld,%ld; cut the sheet "
                   "into frames, or move them",
                   shape.columns * style.width, shape.height, style.x, style.y);
}

static void store_pixels(uint8_t *sprites, const tm_bitmap *sheet, tm_rectangle area,
                         tm_sprite_style style, size_t sprite_bytes)
{
    for (uint32_t y = 0; y < area.height; y++)
        for (uint32_t x = 0; x < area.width; x++) {
            const unsigned value = sheet->indices[(size_t)(area.y + y) * sheet->width + area.x + x];
            for (unsigned plane = 0; plane < planes_of(style); plane++) {
                const bit_place place = place_of(style, x, y, plane);
                sprites[place.channel * sprite_bytes + place.byte] |=
                    (uint8_t)((value >> plane & 1) << place.shift);
            }
        }
}

bool tm_sprites_write(tm_frame_bank *bank, tm_frame_set set, tm_sprite_style style, tm_error *error)
{
    const tm_sprite_shape shape = tm_sprite_shape_of(set, style);
    if (!check_position(style, shape, error))
        return false;
    for (const tm_frame *frame = set.frames; frame < set.frames + set.count; frame++) {
        const size_t start = bank->data.size;
        uint8_t *sprites = tm_buffer_grow(&bank->data, shape.channels * shape.bytes);
        if (!tm_frame_bank_check(bank, error))
            return false;
        for (unsigned channel = 0; channel < shape.channels; channel++) {
            tm_put32(&bank->table, (uint32_t)(start + channel * shape.bytes));
            if (!style.bare)
                store_control(sprites + channel * shape.bytes, style, shape.height, channel);
        }
        store_pixels(sprites, &set.sheets[frame->sheet], frame->area, style, shape.bytes);
    }
    return tm_frame_bank_check(bank, error);
}

void tm_sprite_draw(const tm_frame_bank *bank, size_t number, tm_sprite_style style,
                    tm_sprite_shape shape, tm_rectangle area, tm_bitmap *sheet)
{
    const uint8_t *offsets = bank->table.data + number * shape.channels * 4;
    for (uint32_t y = 0; y < area.height; y++)
        for (uint32_t x = 0; x < area.width; x++) {
            unsigned value = 0;
            for (unsigned plane = 0; plane < planes_of(style); plane++) {
                const bit_place place = place_of(style, x, y, plane);
                const uint8_t *sprite =
                    bank->data.data + tm_load32(offsets + (size_t)place.channel * 4);
                value |= (sprite[place.byte] >> place.shift & 1U) << plane;
            }
            sheet->indices[(size_t)(area.y + y) * sheet->width + area.x + x] = (uint8_t)value;
        }
}

unsigned tm_sprite_registers(tm_frame_set set, tm_sprite_style style)
{
    const unsigned channels = tm_sprite_shape_of(set, style).channels;
    return style.attached ? 16 : TM_MIN(2 * TM_ROUND_UP(channels, 2), 16);
}
