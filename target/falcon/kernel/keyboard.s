; The keyboard's interrupt. The mouse, the joysticks and the clock send packets on the same line.

	include	kernel/kernel.i

	xdef	TmKeysInterrupt,TmPlatformLastKey,TmQuitWanted,TmTellKeyboard

FIRST_PACKET	equ	$f6
ACIA_QUIET	equ	4		; a bit of MFP_INPUTS
ACIA_HAS_BYTE	equ	0
ACIA_HAS_ROOM	equ	1

	TM_CODE

TmKeysInterrupt:
	move.l	d0,-(sp)
keys_next:
	btst	#ACIA_HAS_BYTE,ACIA_MIDI_CONTROL
	beq.s	keys_keyboard
	tst.b	ACIA_MIDI_DATA
keys_keyboard:
	btst	#ACIA_HAS_BYTE,ACIA_KEYS_CONTROL
	beq.s	keys_done
	moveq	#0,d0
	move.b	ACIA_KEYS_DATA,d0
	bsr.s	take_byte
	; The two chips share an interrupt, which comes again only after both have been served.
	btst	#ACIA_QUIET,MFP_INPUTS
	beq.s	keys_next
keys_done:
	move.b	#255-(1<<MFP_ACIA),MFP_IN_SERVICE_B
	move.l	(sp)+,d0
	rte

; In: d0.w
take_byte:
	subq.b	#1,packet_bytes_left
	bpl.s	take_byte_done
	clr.b	packet_bytes_left
	cmpi.b	#FIRST_PACKET,d0
	bcc.s	take_packet
	move.b	d0,last_key
	bmi.s	take_byte_done
	tst.b	TmFailed
	bne.w	TmPlatformEnd
	cmpi.b	#KEY_ESCAPE,d0
	beq.s	take_quit
	cmpi.b	#KEY_SPACE,d0
	bne.s	take_byte_done
	btst	#FLAG_KEYS,TmFlags
	bne.s	take_byte_done
take_quit:
	st	TmQuitWanted
take_byte_done:
	rts
take_packet:
	subi.w	#FIRST_PACKET,d0
	move.b	packet_bytes(pc,d0.w),packet_bytes_left
	rts

packet_bytes:
	dc.b	7,5,2,2,2,2,6,2,1,1

; In: d0.b = a command. Changes: d1
TmTellKeyboard:
	moveq	#-1,d1
tell_wait:
	btst	#ACIA_HAS_ROOM,ACIA_KEYS_CONTROL
	dbne	d1,tell_wait
	move.b	d0,ACIA_KEYS_DATA
	rts

TmPlatformLastKey:
	move.b	last_key,d0
	rts

	TM_BSS
last_key:	ds.b	1
packet_bytes_left:	ds.b	1
TmQuitWanted:	ds.b	1
	even
