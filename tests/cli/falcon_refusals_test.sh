#!/usr/bin/env bash
# What cannot work on a Falcon, or only there, is refused with the cure; and its memory is planned.
# shellcheck source=tests/support/test.sh
source "$(dirname "$0")/../support/test.sh"
# shellcheck source=tests/support/falcon.sh
source "$root/tests/support/falcon.sh"

# write_part NAME [LINE...]
write_part() {
    printf '\t%s\n' 'include part.i' TM_ENTRY "${@:2}" >"$1.s"
}

write_part plain rts
write_part copper "move.w #0,\$dff180" rts
falcon_make build/plain.exe build/copper.exe
falcon_make MACHINE= OUT=amiga amiga/plain.exe

falcon_layout '"file": "build/plain.exe"'
adf-build -q --draft layout.json
equal "$(cd layout && echo *)" 'DEMO.DAT DEMO.PRG'
adf-build -q --draft layout.json -o layout
adf-build -q layout.json --part p1
equal "$(head -c2 layout.prg | od -An -tx1)" ' 60 1a'
refuses 1 'has no floppy image; build a folder with -o demo/' adf-build layout.json -o demo.adf
refuses 2 'name one that ends in .prg' adf-build layout.json -o demo.exe
mkdir taken && echo mine >taken/DEMO.PRG
refuses 1 "is not adf-build's own" adf-build --draft layout.json -o taken

# refused WORDS PART...
refused() {
    falcon_layout "${@:2}"
    refuses 1 "$1" adf-build --draft layout.json -o demo/
}
refused 'was built for an Amiga; put MACHINE = Falcon' '"file": "amiga/plain.exe"'
refused "uses the Amiga's register \$dff180" '"file": "build/copper.exe"'
refused 'is a program for TOS' '"file": "layout.prg"'
refused 'call TM_WAIT_FRAME' '"file": "build/plain.exe", "standalone": true'
refused 'runs from a hard disk; remove it' '"disk_change": true' '"file": "build/plain.exe"'

# The converse.
echo '{"parts": [{"id": "a", "file": "build/plain.exe"}]}' >amiga.json
refuses 1 'was built for the Falcon; give the layout "machine": "Falcon"' adf-build amiga.json
echo '{"parts": [{"id": "a", "file": "amiga/plain.exe"}]}' >amiga.json
refuses 2 'a .prg is for the Falcon' adf-build amiga.json -o demo.prg
echo '{"menu": true, "parts": [{"id": "a", "file": "amiga/plain.exe"}]}' >amiga.json
refuses 1 "chooses a Falcon's monitor; remove it" adf-build amiga.json

# cannot_make WORDS ARGUMENT...
cannot_make() {
    falcon_make "${@:2}" 2>errors.txt && fail "made ${*:2}"
    contains "$(<errors.txt)" "$1"
}
write_part blits 'xref TmBlitWait' 'jmp TmBlitWait'
cannot_make 'TmBlitWait needs an Amiga' build/blits.exe
write_part video 'include falcon.i' rts
cannot_make 'put MACHINE = Falcon' MACHINE= OUT=amiga amiga/video.exe
echo '#include "falcon.h"' >in_c.c
cannot_make 'put MACHINE = Falcon' MACHINE= OUT=amiga amiga/in_c.exe

# Both pools come out of the same 3456 KB. What may lie in fast RAM stays out of the chip pool for
# as long as the two fit side by side.
# pools CHIP_KB OTHER_KB PART...
pools() {
    falcon_layout "${@:3}"
    contains "$(adf-build --draft layout.json -o demo/ 2>&1)" \
        "needs $1 KB of chip RAM and $2 KB of other RAM"
}
pools 401 3000 '"reserve": {"chip": "400k", "other": "3000k"}'
pools 3001 1 '"reserve": {"chip": "3000k"}' '"reserve": {"other": "3000k"}'
refused 'it alone needs 45056 bytes more' '"reserve": {"chip": "500k", "other": "3000k"}'
refused 'out of chip memory by 557' '"reserve": {"chip": "1000k", "other": "1000k"}' \
    '"reserve": {"chip": "500k", "other": "1500k"}, "load": "full"'
falcon_layout '"reserve": {"other": "2000k", "disk": "2000k"}, "packer": "none"'
adf-build -q --draft layout.json -o demo/
refuses 1 'build a folder, whose data stay on the disk' adf-build --draft layout.json -o demo.prg
layout_keys='"memory": {"other": "8m"},' pools 3001 8000 '"reserve": {"chip": "3000k", "other": "8000k"}'

# A small part that is late because of a large file is not blamed on its own loading.
head -c 2000000 /dev/zero >large.bin
layout_keys='files: [{id: "large", file: "large.bin", packer: "none", first: "p2"}],' \
    refused 'after a wait of' '"file": "build/plain.exe"' '"file": "build/plain.exe"'
