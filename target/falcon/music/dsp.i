; The 68030's side of the DSP's host port, for the players.

DSP_CONTROL	equ	$ffffa200
DSP_COMMAND	equ	$ffffa201
DSP_STATUS	equ	$ffffa202
DSP_DATA	equ	$ffffa204	; a long, whose top byte does not count

; Bit numbers in DSP_STATUS
DSP_HAS_WORD	equ	0
DSP_HAS_ROOM	equ	1
DSP_TOOK_ALL	equ	2
DSP_FLAG	equ	3

DSP_RUN_COMMAND	equ	$80+$26/2	; for DSP_COMMAND: raises VECTOR_HOST_COMMAND

; DSP_AWAIT BIT waits for that bit of DSP_STATUS. A DSP that does not answer stops the demo.
DSP_AWAIT	macro
	btst	#\1,DSP_STATUS.w
	bne.s	dsp_ready\@
	pea	\1.w
	bsr.w	TmDspAwait
	addq.l	#4,sp
dsp_ready\@:
	endm

; DSP_IF_OUTRUN LABEL goes there if this processor may write words sooner than the DSP takes them.
DSP_IF_OUTRUN	macro
	cmpi.l	#TM_FAST_CPU,TmKernel+TM_CPU_SPEED
	bcc.w	\1
	endm

; DSP_PUT LONG and DSP_GET LONG move one word.
DSP_PUT	macro
	DSP_AWAIT DSP_HAS_ROOM
	move.l	\1,DSP_DATA.w
	endm

DSP_GET	macro
	DSP_AWAIT DSP_HAS_WORD
	move.l	DSP_DATA.w,\1
	endm
