#if defined TM_FALCON && !TM_FALCON
#error This part is for the Falcon; put MACHINE = Falcon before the include in the Makefile
#endif

#define tm_falcon ((tm_falcon_block *)tm_kernel)

// TM_SET_VIDEO: chooses the video mode from the next vertical blank on, and returns its width in
// pixels.
static inline int32_t tm_set_video(tm_video_mode mode)
{
    return tm_call_kernel(&tm_falcon->set_video, 0, mode).d0;
}

// A colour for tm_set_colors, from three levels of 0 to 255.
#define TM_FALCON_COLOR(red, green, blue)                                                          \
    ((uint32_t)(red) << 24 | (uint32_t)(green) << 16 | (uint32_t)(blue))

// A pixel of a 16-bit mode, from the same.
#define TM_FALCON_PIXEL(red, green, blue)                                                          \
    ((uint16_t)((red) >> 3 << 11 | (green) >> 2 << 5 | (blue) >> 3))

// TM_SET_COLORS: sets a range of the 256 colours, which show from the next vertical blank on.
static inline void tm_set_colors(const uint32_t *colors, int32_t first, int32_t count)
{
    tm_registers registers;
    registers.a0 = (void *)colors;
    registers.d0 = first;
    registers.d1 = count;
    tm_call((void (*)(void)) & tm_falcon->set_colors, &registers);
}

// TM_SHOW_SCREEN: shows other pixels in place of the part's screen. Only the vertical-blank routine
// may call it.
static inline void tm_show_screen(const void *pixels)
{
    tm_call_kernel(&tm_falcon->show_screen, (const char *)pixels, 0);
}
