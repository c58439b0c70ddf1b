// The Amiga's registers that a stand-alone part shares with the kernel, or waits on.
#ifndef TM_EXE_CHIPS_H
#define TM_EXE_CHIPS_H

enum {
    TM_LEVEL3_VECTOR = 0x6c,
    TM_HARDWARE_START = 0xa00000,
    TM_CIA_START = 0xbfd000,
    TM_CIA_BYTES = 0x2000,
    TM_MOUSE_BUTTON = 0xbfe001,
    TM_CUSTOM_BASE = 0xdff000,
    TM_CUSTOM_BYTES = 0x200,
};

enum {
    TM_DMACONR = 0x02,
    TM_VPOSR = 0x04,
    TM_VHPOSR = 0x06,
    TM_DMACON = 0x96,
    TM_INTENA = 0x9a,
    TM_INTREQ = 0x9c,
    TM_ADKCON = 0x9e,
};

#endif
