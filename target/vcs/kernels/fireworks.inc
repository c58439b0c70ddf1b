; Fireworks over a town. Include the output of `vcs-convert fireworks` first; see
; docs/vcs/vcs-fireworks.md. lib/vcs/fireworks.c previews it.
;
; The sky is made of rows of two scan lines, and each row shows one spark in a colour of its own: a
; fragment, or else that row's star. One missile shows it while the other is placed for the next
; row. The ball is the rocket. FireRows holds only the fragments' numbers, so they need no sorting
; and no RAM of their own: the kernel looks up each one's x and colour as it goes.

.ifndef FIREWORKS_SHELLS
.fatal "include the output of vcs-convert fireworks before this kernel"
.endif

FIRE_ROWS = 80
FIRE_TOWN_LINES = 28
FIRE_TOP = (VCS_LINES - 192) / 2
FIRE_OLDER = $80                ; added to the numbers of the older burst's fragments

        .pushseg
        .zeropage

FireRows:       .res FIRE_ROWS + 1
FireShell:      .res 1          ; of the older burst; the newer one and the rocket are the next two
FireTick:       .res 1          ; frames since the newer burst
FireRocket:     .res 2
FireTwinkle:    .res 2
FireTownColor:  .res 1
FireRow:        .res 1
FireStack:      .res 1
FireYs:         .res 2

.struct FireBurst
        xs .addr                ; by a fragment's number; their ys follow
        hues .addr
        middle .byte
        row .byte
        brightness .byte
        last .byte              ; the highest number that still burns
.endstruct
FireNewer:      .tag FireBurst
FireOlder:      .tag FireBurst

; X = the x of fragment Y, and A = its colour; 23 to 25 cycles, with the carry clear.
.macro FIRE_LOOK_UP burst
        lda (burst + FireBurst::xs),y
        adc burst + FireBurst::middle
        tax
        lda (burst + FireBurst::hues),y
        ora burst + FireBurst::brightness
        ldy FireRow
.endmacro

; Shows one missile in row Y, counted upwards, and finds the next spark. Ends on cycle 9 of the row's
; second line, with its x in X.
.macro FIRE_SHOW missile
        .local star, older, found
        sta WSYNC
        sta HMOVE               ; 3
        lda fireworks_sky,y
        sta COLUBK              ; 11
        lda #2
        sta ENAM0 + missile     ; 16
        lsr
        sta ENAM1 - missile     ; 21
        sty FireRow
        pla
        tay                     ; 30
        bmi older
        beq star                ; 34
        FIRE_LOOK_UP FireNewer  ; 57
        jmp found
star:   ldy FireRow
        lda (FireTwinkle),y
        ldx fireworks_stars,y
        bne found
        lda fireworks_sky - 1,y ; no star: a spark that cannot be seen
        jmp found
older:  FIRE_LOOK_UP FireOlder
found:  sta COLUP1 - missile    ; 63 at the latest
        sta HMCLR               ; 66
        lda (FireRocket),y      ; 72
        sta WSYNC
        sta HMOVE               ; so that the left edge is black on every line
        sta ENABL               ; the rocket's colours all have bit 1 set
        sta COLUPF
.endmacro

; Begins on cycle 14, and ends on cycle 32 to 72.
.macro FIRE_PLACE missile
        .local fifteen
        lda FirePlaces,x        ; 4
        ldx #15                 ; 2
        axs #0                  ; 2
fifteen:
        dex
        bpl fifteen
        VCS_SAME_PAGE fifteen
        sta RESM0 + missile
        sta HMM0 + missile
.endmacro

        .segment "ALIGNED"
        .align 256

.proc FireSky
even:   FIRE_PLACE 0
first:  FIRE_SHOW 0
        dey
        bpl odd                 ; 14
        jmp FireTown
odd:    FIRE_PLACE 1
        FIRE_SHOW 1
        dey
        jmp even                ; 14
        VCS_SAME_PAGE even
.endproc

        .align 256
; For each x, 16 times a move and the number of the nearest of the places 23 + 15 * n.
FirePlaces:
        .res 16
        .repeat 135, i
        .byte ((7 - i .mod 15) & 15) * 16 + i / 15
        .endrepeat

        .code

.proc FireDraw
        lda #$14                ; a ball of 2 pixels, in front of the sparks
        sta CTRLPF
        lda #$10                ; sparks of 2 pixels
        sta NUSIZ0
        sta NUSIZ1
        tsx
        stx FireStack
        ldx #FireRows - 1
        txs
        ldy #FIRE_ROWS          ; a black row, in which the first spark is placed
        ldx #0
        stx COLUP0
.if ::FIRE_TOP
        ldx #FIRE_TOP
:       sta WSYNC
        dex
        bne :-
.endif
        sta HMCLR
        stx VBLANK              ; nothing shows yet
        jmp FireSky::first
.endproc

.proc FireTown
        ldx FireStack
        txs
        ldx FireTownColor
        lda #0
        sta WSYNC
        sta HMOVE
        sta ENAM0
        sta ENABL
        stx COLUPF
        ldy #FIRE_TOWN_LINES - 1
line:   lda fireworks_glow,y
        sta WSYNC
        sta HMOVE
        sta COLUBK
        .repeat 6, part
        lda fireworks_town + part * FIRE_TOWN_LINES,y
        sta PF0 + part .mod 3   ; from cycle 13 on, and the last on cycle 52 or a little later
        .if part = 4
        VCS_SLEEP 4
        .endif
        .endrepeat
        dey
        bpl line
        VCS_BEAM_OFF
        lda #0
        sta PF0
        sta PF1
        sta PF2
        sta COLUBK
.endproc                        ; goes on in FireInit

; Sets up the burst of shell X at the age Y.
.macro FIRE_BURST burst, offset
        lda fireworks_xs,x
        sta burst + FireBurst::middle
        sty FireRow
        tya
        lsr                     ; three of the tables change in every second frame
        tay
        clc
        lda fireworks_rows,x
        adc fireworks_drops,y
        sta burst + FireBurst::row
        lda fireworks_brightness,y
        sta burst + FireBurst::brightness
        lda fireworks_burning,y
        ora #offset
        sta burst + FireBurst::last
        clc
        lda fireworks_hue_lows,x
        adc #<(fireworks_hues - 1 - offset)
        sta burst + FireBurst::hues
        lda fireworks_hue_highs,x
        adc #>(fireworks_hues - 1 - offset)
        sta burst + FireBurst::hues + 1
        ldy FireRow
        sec
        lda fireworks_radii,y
        sbc fireworks_shrinks,x
        bcs :+
        lda #0
:       tay
        sec
        lda FireRadiusLows,y
        sbc #offset
        sta burst + FireBurst::xs
        lda FireRadiusHighs,y
        sbc #0
        sta burst + FireBurst::xs + 1
.endmacro

; Prepares the next picture, all but its fragments.
.proc FireInit
        lda #0
        ldx #FIRE_ROWS / 4 - 1
clear:  .repeat 4, quarter
        sta FireRows + quarter * FIRE_ROWS / 4,x
        .endrepeat
        dex
        bpl clear

        ldx FireShell
        lda FireTick
        clc
        adc #FIREWORKS_PERIOD
        tay
        FIRE_BURST FireOlder, FIRE_OLDER
        inx
        ldy FireTick
        FIRE_BURST FireNewer, 0
        ldy FireTick
        lda fireworks_flashes,y
        beq :+
        ldy #1
        ora (FireNewer + FireBurst::hues),y
:       sta FireTownColor

        inx
        ldy FireTick
        clc
        lda fireworks_rows,x
        adc fireworks_climb,y
        cmp #FIRE_ROWS
        bcc :+
        lda #FIRE_ROWS
        clc
:       adc #<fireworks_rocket
        sta FireRocket
        lda #>fireworks_rocket
        adc #0
        sta FireRocket+1
        lda fireworks_xs,x
        adc #1
        ldx #4
        sta HMCLR
        jsr FirePosition
        sta WSYNC
        sta HMOVE

        lda VcsFrame
        .repeat 3
        lsr
        .endrepeat
        clc
        adc #<fireworks_twinkles
        sta FireTwinkle
        lda #>fireworks_twinkles
        adc #0
        sta FireTwinkle+1

        ldx FireShell
        ldy FireTick
        iny
        cpy #FIREWORKS_PERIOD
        bcc :+
        ldy #0
        inx
        cpx #FIREWORKS_SHELLS
        bcc :+
        ldx #0
:       stx FireShell
        sty FireTick
        rts
.endproc

        .segment "ALIGNED"
FirePosition:
        VCS_POSITION
        rts
        .code

; Gives each fragment its row, or the one below. It is left out if both are taken.
.macro FIRE_PLOT burst, offset
        .local fragment, put, next, more
        clc
        lda burst + FireBurst::xs
        adc #FIREWORKS_FRAGMENTS
        sta FireYs
        lda burst + FireBurst::xs + 1
        adc #0
        sta FireYs+1
        ldy burst + FireBurst::last
        jmp more
fragment:
        lda (FireYs),y          ; 5, with the carry set
        adc burst + FireBurst::row ; 3
        tax                     ; 2
        cpx #FIRE_ROWS          ; 2
        bcs next                ; 2
        lda FireRows,x          ; 4
        beq put                 ; 3
        inx
        lda FireRows,x
        bne next
put:    sty FireRows,x          ; 4
next:   dey                     ; 2
more:   cpy #offset + 1         ; 2
        bcs fragment            ; 3
.endmacro

.proc FireUpdate
        FIRE_PLOT FireNewer, 0
        FIRE_PLOT FireOlder, FIRE_OLDER
        rts
.endproc

FireRadiusLows:
        .repeat ::FIREWORKS_RADII, radius
        .byte <(fireworks_offsets - 1 + 2 * FIREWORKS_FRAGMENTS * radius)
        .endrepeat
FireRadiusHighs:
        .repeat ::FIREWORKS_RADII, radius
        .byte >(fireworks_offsets - 1 + 2 * FIREWORKS_FRAGMENTS * radius)
        .endrepeat

        .popseg
