; Turns raw MFM tracks into the bytes that the launcher asks for. A sector counts once both its
; checksums hold; the others are looked for again on a fresh read, so that a weak disk need never
; give a whole track in one turn.

	include	kernel/kernel.i

	xdef	TmPlatformRead,TmTrackBuffer,TmReadLabel

MFM_SYNC	equ	$4489
MFM_DATA_BITS	equ	$55555555
RAW_HEADER_LONGS	equ	10
RAW_HEADER_SUM	equ	44		; offsets from the end of the sync words, of the low halves
RAW_DATA_SUM	equ	52
RAW_DATA	equ	56
RAW_BYTES	equ	RAW_DATA+2*DISK_SECTOR_BYTES
READS_PER_TRACK	equ	16
READS_PER_HOMING	equ	4
DRIVE_PATIENCE	equ	1000*LINES_PER_FRAME

	TM_CODE

; In: d0.w = a track. Out: a0 = its buffer
TmTrackBuffer:
	movea.l	TmChipPool,a0
	lea	CHIP_TRACK_BUFFERS(a0),a0
	btst	#0,d0
	beq.s	track_buffer_done
	lea	TRACK_BUFFER_BYTES(a0),a0
track_buffer_done:
	rts

; Reads from the disk, idling while the drive turns. An unreadable track is fatal.
; In: d0 = the offset, d1 = bytes, not 0 (both multiples of 4); a0 = an even address
; Changes: d0-d7, a0-a4
TmPlatformRead:
	divu.w	#DISK_TRACK_BYTES,d0
	move.w	d0,track
	clr.w	d0
	swap	d0
	suba.l	d0,a0
	add.l	d0,d1
read_next:
	move.l	a0,track_place
	move.w	d0,first_byte
	move.l	d1,bytes_left
	move.w	#DISK_TRACK_BYTES,d0
	cmpi.l	#DISK_TRACK_BYTES,d1
	bcc.s	read_range
	move.w	d1,d0
read_range:
	move.w	d0,end_byte
	bsr.s	read_track

	move.l	bytes_left,d1
	subi.l	#DISK_TRACK_BYTES,d1
	bcs.s	read_done		; the next file begins in this track, so it stays
	addq.w	#1,track
	movea.l	track_place,a0
	lea	DISK_TRACK_BYTES(a0),a0
	moveq	#0,d0
	tst.l	d1
	bne.s	read_next
	move.w	track,d0
	bra.w	TmDriveWant
read_done:
	rts

; Fetches first_byte up to end_byte of the track.
read_track:
	moveq	#9,d2			; bytes to sectors
	move.w	end_byte,d0
	subq.w	#1,d0
	lsr.w	d2,d0
	moveq	#2,d7
	lsl.w	d0,d7
	move.w	first_byte,d0
	lsr.w	d2,d0
	moveq	#1,d1
	lsl.w	d0,d1
	sub.w	d1,d7			; a bit for each sector that is still missing
	clr.w	reads
	move.w	track,d0
	bsr.w	TmDriveWant
read_track_wait:
	bsr.s	take_track
	tst.w	d7
	beq.s	read_done

	addq.w	#1,reads
	move.w	reads,d0
	cmpi.w	#READS_PER_TRACK,d0
	beq	read_failed
	andi.w	#READS_PER_HOMING-1,d0
	bne.s	read_track_again
	bsr.w	TmDriveHome
read_track_again:
	move.w	track,d0
	bsr.w	TmDriveWantAgain
	bra.s	read_track_wait

; Reads the label of a disk that may be any, once. The buffers may hold another disk's tracks.
; In: a0 = room for it. Out: d7.w = 0 if it has been read. Changes: d0-d6, a0-a4
TmReadLabel:
	move.l	a0,track_place
	clr.w	track
	clr.w	first_byte
	move.w	#LABEL_BYTES,end_byte
	moveq	#0,d0
	bsr	TmTrackBuffer
	move.l	#2*TRACK_BUFFER_BYTES,d0
	bsr.w	TmClear
	moveq	#0,d0
	bsr.w	TmDriveWantAgain
	moveq	#1,d7

take_track:
	move.l	TmUptime,d0
	addi.l	#DRIVE_PATIENCE,d0
	move.l	d0,give_up_time
	lea	track_has_come(pc),a0
	bsr.w	TmIdleUntil
	bra.s	decode_track

track_has_come:
	move.l	TmUptime,d0
	sub.l	give_up_time,d0
	bmi.w	TmDriveHasTrack
read_failed:
	lea	unreadable_text(pc),a0
	moveq	#0,d0
	move.w	track,d0
	bsr.w	TmFormatText
	bra.w	TmPlatformFail

; Takes what it can of the sectors in d7, and clears their bits.
decode_track:
	addi.w	#WORK_TRACK_TURNS,TmWorkTurns
	move.w	track,d0
	bsr	TmTrackBuffer
	movea.l	a0,a2
	lea	TRACK_BUFFER_BYTES-RAW_BYTES-2(a0),a3	; a transfer's last word may not arrive
	move.l	#MFM_DATA_BITS,d6
; The buffer begins with the second sync word, or straight with a header.
decode_track_header:
	cmpi.w	#MFM_SYNC,(a2)+
	beq.s	decode_track_more
	subq.l	#2,a2
	bsr.s	decode_sector
	tst.w	d7
	beq.s	decode_track_done
	move.l	a3,d0
	sub.l	a2,d0
	ble.s	decode_track_done
	lsr.w	#1,d0
	move.w	#MFM_SYNC,d1
decode_track_search:
	cmp.w	(a2)+,d1		; 8
	dbeq	d0,decode_track_search	; 10
decode_track_more:
	cmpa.l	a3,a2
	bls.s	decode_track_header
decode_track_done:
	rts

; In: a2 = what may be a header. Out: a2 = past the sector, unless it is damaged
decode_sector:
	movea.l	a2,a0
	move.l	RAW_HEADER_SUM(a2),d0
	moveq	#RAW_HEADER_LONGS-1,d1
decode_sector_sum:
	move.l	(a0)+,d2
	eor.l	d2,d0
	dbra	d1,decode_sector_sum
	and.l	d6,d0
	bne.s	decode_sector_done
	movem.l	(a2),d0/d5
	and.l	d6,d0
	and.l	d6,d5
	add.l	d0,d0
	or.l	d0,d5			; $ff, track, sector, sectors before the gap
	move.l	d5,d0
	swap	d0
	not.w	d0
	not.b	d0
	cmp.w	track,d0
	bne.s	decode_sector_done
	lsr.w	#8,d5
	cmpi.w	#DISK_TRACK_SECTORS,d5
	bcc.s	decode_sector_done
	btst	d5,d7
	beq.s	decode_sector_skip

	; Only a sector that is wanted whole may go straight to its place.
	move.w	d5,d3
	mulu.w	#DISK_SECTOR_BYTES,d3
	movea.l	track_place,a1
	adda.w	d3,a1
	move.w	d3,d4
	addi.w	#DISK_SECTOR_BYTES,d4
	cmp.w	first_byte,d3
	bcs.s	decode_sector_piece
	cmp.w	end_byte,d4
	bhi.s	decode_sector_piece
	bsr.s	decode_data
	bne.s	decode_sector_done
decode_sector_good:
	bclr	d5,d7
decode_sector_skip:
	lea	RAW_BYTES(a2),a2
decode_sector_done:
	rts

decode_sector_piece:
	lea	sector,a1
	bsr.s	decode_data
	bne.s	decode_sector_done
	lea	sector,a0
	suba.w	d3,a0
	cmp.w	first_byte,d3
	bcc.s	decode_sector_end
	move.w	first_byte,d3
decode_sector_end:
	cmp.w	end_byte,d4
	bls.s	decode_sector_copy
	move.w	end_byte,d4
decode_sector_copy:
	adda.w	d3,a0
	movea.l	track_place,a1
	adda.w	d3,a1
	moveq	#0,d0
	move.w	d4,d0
	sub.w	d3,d0
	bsr.w	TmCopy
	bra.s	decode_sector_good

; In: a2 = a header, a1 = room for 512 bytes. Out: Z set if the checksum holds
; Changes: d0-d2, a0-a1, a4
decode_data:
	move.w	d3,-(sp)
	lea	RAW_DATA(a2),a0
	lea	DISK_SECTOR_BYTES(a0),a4
	move.l	RAW_DATA_SUM(a2),d2
	moveq	#DISK_SECTOR_BYTES/16-1,d3
decode_data_loop:
	rept	4
	move.l	(a0)+,d0		; 12
	move.l	(a4)+,d1		; 12
	and.l	d6,d0			; 8
	and.l	d6,d1			; 8
	eor.l	d0,d2			; 8
	eor.l	d1,d2			; 8
	add.l	d0,d0			; 8
	or.l	d1,d0			; 8
	move.l	d0,(a1)+		; 12: 84 a long
	endr
	dbra	d3,decode_data_loop	; 10
	addi.w	#WORK_SECTOR_TURNS,TmWorkTurns
	move.w	(sp)+,d3
	and.l	d6,d2
	rts

unreadable_text:
	dc.b	'Track # of the disk cannot be read.',0
	even

	TM_BSS
track_place:	ds.l	1		; where the track's first byte would go
bytes_left:	ds.l	1		; counted from there
give_up_time:	ds.l	1
track:		ds.w	1
first_byte:	ds.w	1
end_byte:	ds.w	1
reads:		ds.w	1
sector:		ds.b	DISK_SECTOR_BYTES
