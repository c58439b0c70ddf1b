; The music player, for a tune from vcs-convert that is named Tune; docs/formats/vcs-tune.md has the
; format. Every byte is looked up afresh in each frame, so the player's whole state is its place in
; the tune, and it takes the same time whatever is played.

MusicStep = $85                 ; in the order lists
MusicRow = $86                  ; of the step's phrases, counted down
MusicRest = $87                 ; NTSC: the frames until one in which the tune stands still
MusicPointer = $fc              ; below the return address, where no part keeps anything

.ifdef TUNE_STEPS

; Writes the six sound registers, in at most 320 cycles.
; Out:     X is negative in a row's last frame
.macro MUSIC_PLAY
        .repeat 2, voice
        ldy MusicStep
        ldx .ident(.sprintf("Tune_levels%d", 1 - voice)),y
        jsr MusicFetch
        sta AUDV1 - voice
        lsr
        lsr
        lsr
        lsr
        sta AUDC1 - voice
        ldy MusicStep
        ldx .ident(.sprintf("Tune_pitches%d", 1 - voice)),y
        jsr MusicFetch
        sta AUDF1 - voice
        .endrepeat
        tax
.endmacro

; Moves on by a frame, in at most 66 cycles.
; In:      X from MUSIC_PLAY
.macro MUSIC_ADVANCE
        .local moves, enter, done
        .if !VCS_PAL
        dec MusicRest
        bpl moves
        lda #5
        sta MusicRest
        bne done
        .endif
moves:  inc VcsTick
        txa
        bpl done
        lda #0
        sta VcsTick
        sec
        adc VcsRow
        and #63
        sta VcsRow
        dec MusicRow
        bpl done
        ldy MusicStep
        iny
        cpy #TUNE_STEPS
        bcc enter
        ldy #TUNE_LOOP_STEP
enter:  sty MusicStep
        lda Tune_last_rows,y
        sta MusicRow
done:
.endmacro

; In:      A = 0
.macro MUSIC_REWIND
        sta VcsTick
        sta VcsRow
        sta MusicStep
        lda Tune_last_rows
        sta MusicRow
        lda #5
        sta MusicRest
        lda #0
.endmacro

        .code

; In:      X = a phrase
; Out:     A = its byte for this frame
MusicFetch:
        lda Tune_phrase_lows,x  ; 4
        sta MusicPointer        ; 3
        lda Tune_phrase_highs,x ; 4
        sta MusicPointer+1      ; 3
        ldy MusicRow            ; 3
        lax (MusicPointer),y    ; 5
        lda Tune_run_lows,x     ; 4
        sta MusicPointer        ; 3
        lda Tune_run_highs,x    ; 4
        sta MusicPointer+1      ; 3
        ldy VcsTick             ; 3
        lda (MusicPointer),y    ; 5
        rts                     ; 6, and up to 6 for pages

.else

.macro MUSIC_PLAY
.endmacro
.macro MUSIC_ADVANCE
.endmacro
.macro MUSIC_REWIND
.endmacro

.endif
