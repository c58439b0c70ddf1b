; Puts a player of one pixel at the frame's number less one.
.include "vcs.inc"
VCS_PART Init, Update, Draw

.code

Init:   lda #$0e
        sta COLUP0
        lda #$80
        sta GRP0
        rts

Update: ldx VcsFrame
        dex
        txa
        ldx #0
        VCS_POSITION
        sta WSYNC
        sta HMOVE
        rts

Draw:   VCS_BEAM_ON
        VCS_BEAM_OFF
        rts
