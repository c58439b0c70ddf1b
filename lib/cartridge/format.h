// Where things lie in a cartridge for the Atari 2600. The runtime asserts that it agrees.
#ifndef TM_CARTRIDGE_FORMAT_H
#define TM_CARTRIDGE_FORMAT_H

enum {
    TM_VCS_BANKS = 8,
    TM_VCS_PAGE_BYTES = 256,
    TM_VCS_BANK_BYTES = 4096,
    TM_VCS_ROM_BYTES = TM_VCS_BANKS * TM_VCS_BANK_BYTES,
    TM_VCS_BANK_ROOM = 0xfd8, // what follows is the same in every bank
    TM_VCS_STANDARD_AT = 0xff4,

    // Addresses, as the processor sees them.
    TM_VCS_RAM = 0x80,
    TM_VCS_PART_RAM = 0x88,
    TM_VCS_RAM_END = 0x100,
    TM_VCS_ROM = 0xf000,
    TM_VCS_ENTER = 0xffdc, // switches banks, and then goes to a part's routine by an rts
    TM_VCS_BACK_FROM_UPDATE = 0xffe0,
    TM_VCS_BACK_FROM_DRAW = 0xffe6,
    TM_VCS_BANK_SWITCHES = 0xfff4,

    TM_VCS_CALL_STACK = 4, // the bytes with which the runtime calls a routine
    TM_VCS_MOST_PARTS = 48,
    TM_VCS_MOST_PART_FRAMES = 65535,
};

// What stands at TM_VCS_STANDARD_AT.
#define TM_VCS_PAL_MARK "TML PAL "
#define TM_VCS_NTSC_MARK "TML NTSC"

#endif
