; The screen of text for fatal errors and the start-up menu. It is drawn in the chip pool.

	include	kernel/kernel.i
	include	kernel/message.i
	include	kernel/video.i

	xdef	TmPlatformShowMessage,TmMenu

SCREEN_BYTES	equ	320*240
PLANES		equ	8
DARK_RED	equ	$44000000
DARK_BLUE	equ	$00000044
WHITE		equ	-1

	ifgt	SCREEN_BYTES+MESSAGE_LINES*MESSAGE_ROW_BYTES-FALCON_CHIP_LEAST_BYTES
	fail	FALCON_CHIP_LEAST_BYTES_is_too_small
	endc

	TM_CODE

TmPlatformShowMessage:
	move.l	#DARK_RED,d4
	bsr.s	show_text
	move.w	#SR_TIMED,sr		; for the key that ends the program
	rts

; In: a2 = the text, d4 = the colour behind it. Changes: d0-d3, a0-a4
show_text:
	bsr.w	TmPlatformReset
	movea.l	TmChipPool,a0
	move.l	#SCREEN_BYTES,d0
	lea	0(a0,d0.l),a4
	bsr.w	TmClear
	bsr.w	TmDrawMessage
	movea.l	TmChipPool,a0
	move.w	#MESSAGE_LINES*MESSAGE_ROW_BYTES/2-1,d0
show_text_word:
	move.w	(a4)+,(a0)
	lea	2*PLANES(a0),a0
	dbra	d0,show_text_word
	move.l	d4,VIDEL_COLORS
	move.l	#WHITE,VIDEL_COLORS+4
	rts

; Lets the viewer choose the monitor, if the layout asks for that. Changes: d0-d4, a0-a4
TmMenu:
	moveq	#(1<<FLAG_MENU)+(1<<FLAG_PROBE),d0
	and.b	TmFlags,d0
	cmpi.b	#1<<FLAG_MENU,d0
	bne.s	menu_done
	lea	menu_text(pc),a2
	moveq	#DARK_BLUE,d4
	bsr.s	show_text
menu_wait:
	tst.b	TmQuitWanted
	bne.w	TmPlatformEnd
	moveq	#0,d0
	bsr.w	TmPlatformLastKey
	cmpi.b	#KEY_RETURN,d0
	beq.w	TmPlatformReset
	subq.b	#KEY_1,d0
	cmpi.b	#MONITORS,d0
	bcc.s	menu_wait
	bsr.w	TmChooseMonitor
	bra.w	TmPlatformReset
menu_done:
	rts

menu_text:
	dc.b	'Choose the monitor:',NEWLINE,NEWLINE
	dc.b	'1       RGB or TV, 50 Hz',NEWLINE
	dc.b	'2       RGB or TV, 60 Hz',NEWLINE
	dc.b	'3       VGA, 60 Hz',NEWLINE
	dc.b	'4       VGA, 50 Hz',NEWLINE
	dc.b	'Return  as it is now',NEWLINE
	dc.b	'Esc     quit',0
	even
