HILLS_WIDTH	equ	320
HILLS_HEIGHT	equ	180
HILLS_COLORS	equ	256
HILLS_RAYS	equ	160
HILLS_BYTES	equ	186204
; data "hills.raw": terrain version 1, 186204 bytes, checksum $3a55626b
