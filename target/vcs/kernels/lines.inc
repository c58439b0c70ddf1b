; Line figures. Include the output of `vcs-convert lines` or `cube` first; see
; docs/vcs/vcs-lines.md. lib/vcs/pens.c is this kernel's twin, and must change with it.
;
; Four pens, the players and the missiles, draw from the top down, a row of two scan lines at a
; time. A list of opcodes in RAM tells them where to turn. It is built for each picture in three
; steps: the points are mixed from two keys, a sweep gives each segment a pen, and the slopes are
; worked out. The list begins with a place for each pen, and each opcode with 4 * row + pen:
;
;   draw   head, 16 * move + width, slope     the width is 1, 2 or 3 for 2, 4 or 8 pixels
;   lift   head, 16 * place                   the pen waits at that place; 0 if it is finished
;   end    head, LINES_END
;
; Moves and slopes count leftwards as HMP0 does, and a slope is in sixteenths of a pixel for a row.

.ifndef LINES_BUFFERS
.fatal "include the output of vcs-convert lines before this kernel"
.endif

LINES_PENS = 4
LINES_END = $f0
LINES_CULLED = LINES_BUFFERS = 2

        .pushseg
        .zeropage

LinesScript:    .res 2          ; at this picture's record
LinesRecordSize: .res 1
LinesKey:       .res 2          ; each point's y, each point's x, and then the next key

; A record can set the bytes from here on, which it numbers from $80.
LinesYs:        .res LINES_POINTS ; in quarters of a row
.if ::LINES_CULLED
LinesHidden:    .res 2          ; a bit for each segment
LinesVisits:    .res 1          ; the points down to the lowest that shows
LinesXs = LinesYs               ; each is needed in a frame of its own
.else
LinesXs:        .res LINES_POINTS
.endif

LinesScratch:   .res 14         ; each step has its own names for these
LinesBuffer:    .res LINES_BUFFERS * LINES_BUFFER_BYTES

        .code

; Leaves in A the address of the list that is being built, or with `shown` of the one on the screen.
.macro LINES_LIST shown
        .local chosen
        .if ::LINES_BUFFERS = 2
        lda VcsFrame
        and #2
        .ifblank shown
        eor #2
        .endif
        beq chosen
        lda #LINES_BUFFER_BYTES
chosen: clc
        adc #LinesBuffer
        .else
        lda #LinesBuffer
        .endif
.endmacro

.include "kernels/lines/mix.inc"
.include "kernels/lines/sweep.inc"
.include "kernels/lines/slopes.inc"
.include "kernels/lines/show.inc"

; The first slopes are worked out below the picture, and the others in LinesUpdate.
.if LINES_BUFFERS = 2
LINES_EARLY_SLOPES = 6
.else
LINES_EARLY_SLOPES = .max(LINES_SEGMENTS - 7 - VCS_PAL, 0)
.endif

.proc LinesInit
        jsr LinesRewind
.if ::LINES_BUFFERS = 2
        lda #$10                ; an empty list, for frame 1
        .repeat ::LINES_PENS, pen
        sta LinesBuffer + pen
        .endrepeat
        lda #LINES_END
        sta LinesBuffer + LINES_PENS + 1
.endif
        jsr LinesMix
        jmp LinesBuild
.endproc

.proc LinesUpdate
.if ::LINES_BUFFERS = 2
        lda VcsFrame
        lsr
        bcc finish
        rts
.endif
finish: lda #LINES_SEGMENTS
        jsr LinesSlopes
        jmp LinesAdvance
.endproc

.proc LinesDraw
        VCS_BEAM_ON
        jsr LinesMix
.if ::LINES_TOP > ::LINES_MIX_LINES + ::LINES_SHOW_LINES
        ldx #LINES_TOP - LINES_MIX_LINES - LINES_SHOW_LINES
margin: sta WSYNC
        dex
        bne margin
.endif
        .assert LINES_TOP >= LINES_MIX_LINES + LINES_SHOW_LINES, error, "convert the data again"
        jsr LinesShow
.endproc                        ; goes on in LinesBuild

; With two buffers, the sweep has the even frames and the slopes have the odd ones.
.proc LinesBuild
.if ::LINES_BUFFERS = 2
        lda VcsFrame
        lsr
        bcs slopes
        jmp LinesSweep
.else
        jsr LinesSweep
.endif
slopes: jsr LinesBeginSlopes
        lda #LINES_EARLY_SLOPES
        jmp LinesSlopes
.endproc

        .popseg
