; Where TmDrawMessage puts its text.

MESSAGE_ROW_BYTES	equ	40
MESSAGE_TOP	equ	40*MESSAGE_ROW_BYTES
MESSAGE_PITCH	equ	14*MESSAGE_ROW_BYTES	; from one line of text to the next
