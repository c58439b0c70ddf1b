#!/usr/bin/env bash
# Rocket's files as its editors save them, their rows in time, and what is refused.
# shellcheck source=tests/support/test.sh
source "$(dirname "$0")/../support/test.sh"

# track NAME [ROW:VALUE:INTERPOLATION...]
track() {
    local key row value kind
    echo "<track name=\"$1\">"
    for key in "${@:2}"; do
        IFS=: read -r row value kind <<<"$key"
        echo "<key row=\"$row\" interpolation=\"$kind\" value=\"$value\"/>"
    done
    echo '</track>'
}
sync() {
    echo "<sync rows=\"128\"><tracks>$*</tracks><bookmarks><bookmark row=\"4\"/></bookmarks></sync>"
}
bake() {
    motion-table - -q --baked -o - "$@" | od -An -v -td2 --endian=big | xargs
}

sync "$(track a 1:7:0 2:0:1 4:64:2 6:0:3 8:-64:1)" >kinds.rocket
kinds='7 7 7 7 0 16 32 48 64 54 32 10 0 -4 -16 -36 -64'
equal "$(bake --row-frames 2 <kinds.rocket)" "$kinds"
equal "$(sync "$(track a 0:0:1 5:120:0)" | bake --row-frames 1.2)" "0 20 40 60 80 100 120"
# A second has 49.92 frames.
equal "$(sync "$(track a 0:0:0 1000:1:0)" | bake --row-rate 10 | wc -w)" 4994

# As files are really saved: a byte order mark, CR LF, UTF-16, keys out of order, a row twice.
{
    printf '\xef\xbb\xbf'
    sed 's/$/\r/' kinds.rocket
} >windows.rocket
equal "$(bake --row-frames 2 <windows.rocket)" "$kinds"
equal "$(iconv -t UTF-16 kinds.rocket | bake --row-frames 2)" "$kinds"
equal "$(sync "$(track a 2:9:0 0:1:1) $(track b) $(track a 2:5:0)" | bake --row-frames 1 --scale 2)" "2 0 6 0 10 0"
echo "<?xml version=\"1.0\"?><rootElement><tracks rowsPerBeat=\"8\" beatsPerMin=\"75\">
    $(track a 0:0:0 1000:1:0)</tracks></rootElement>" >tempo.rocket
equal "$(bake <tempo.rocket | wc -w)" 4994

# A step shows on the frame that a layout gives to its row, through changes of speed and tempo, a
# break, and the song's loop.
make_module '0 428 1 F05, 3 0 0 F97, 9 0 0 F07, 11 0 0 EE2, 15 0 0 D00, 64 0 0 F03, 127 0 0 000' >tune.mod
moments=('0, "row": 3' '0, "row": 10' '0, "row": 12' '1, "row": 1' '1, "row": 63' '0, "row": 5, "nth": 2')
parts='{"id": "p", "file": "none"}'
for i in "${!moments[@]}"; do
    parts+=", {\"id\": \"p$i\", \"file\": \"none\", \"start\": {\"position\": ${moments[i]}}}"
done
echo "{\"parts\": [$parts], \"music\": [{\"id\": \"tune\", \"file\": \"tune.mod\"}]}" >layout.json
adf-build -q layout.json --timeline-only --symbols frames.i
changes() {
    sync "$(track a 0:0:0 "$@")" | bake --tune tune.mod --machine "${machine:-A500}" |
        awk '{ for (i = 2; i <= NF; i++) if ($i != $(i - 1)) print i - 1 }' | xargs
}
equal "$(changes 3:1:0 10:2:0 12:3:0 17:4:0 79:5:0 85:6:0)" "$(awk '/^P[0-9]_START/ { print $3 }' frames.i | xargs)"
# The same on the Falcon, whose frames are shorter, with a channel that Paula lacks.
make_module '0:7 428 1 F1F, 1:5 0 0 F50, 63 0 0 000' 8CHN >tune.mod
jq '.machine = "Falcon" | .parts = [.parts[0, 2], .parts[6]]' layout.json >falcon.json
adf-build -q falcon.json --timeline-only --symbols frames.i
equal "$(machine=Falcon changes 10:1:0 69:2:0)" "$(awk '/^P[0-9]_START/ { print $3 }' frames.i | xargs)"
# Once a song has stopped, rows keep their last length.
make_module '0 428 1 F04, 5 0 0 F00' >tune.mod
equal "$(changes 2:1:0 20:2:0)" "8 80"

# Scales, symbols and the graph.
sync "$(track 'camera:rot.x' 0:0.5:0) $(track 'camera:rot.y' 0:-2:0) $(track fade 0:0:1 1:1:0)" >show.rocket
equal "$(bake --row-frames 2 --scale 'camera:*=16' --scale 10 --scale camera:rot.y=3 <show.rocket)" \
    "8 -6 0 8 -6 5 8 -6 10"
motion-table show.rocket --row-frames 2 --symbols show.i --preview show.png 2>said
equal "$(grep -o '"[^"]*" loses' said | xargs)" "camera:rot.x loses fade loses"
contains "$(<show.i)" $'SHOW_AT_CAMERA_ROT_Y\tequ\t2'
contains "$(<show.i)" $'SHOW_CHANNELS\tequ\t3'
contains "$(<show.i)" 'tracks version 1'
equal "$(pngtopam show.png | pamfile -allimages -size)" "512 384"

refuses_tracks() {
    sync "$2" >bad.rocket
    refuses 1 "$1" motion-table bad.rocket --row-frames 6 --symbols bad.i
}
refuses_tracks 'line 2: a key needs a number' "$(track a 0:1,5:0)"
refuses_tracks 'needs a number' "$(track a 0:nan:0)"
refuses_tracks '"row" from 0' "$(track a -1:0:0)"
refuses_tracks '3 for ramp' "$(track a 0:0:4)"
refuses_tracks 'outside any track' '<key row="0" value="0"/>'
refuses_tracks 'has no name' '<track/>'
refuses_tracks 'without a <track>' ''
refuses_tracks 'comes to 40000 in row 3' "$(track a 3:40000:0)"
refuses_tracks 'after frame 65535' "$(track a 11000:0:0)"
refuses_tracks '"a.b" and "A:b" would have the same symbol' "$(track a.b) $(track A:b)"
refuses_tracks 'more than 1024 tracks' "$(printf '<track name="%d"/>' {0..1024})"
head -c 100 kinds.rocket >cut.rocket
refuses 1 'damaged or cut off' motion-table cut.rocket --row-frames 6
refuses 1 'how long a row is' motion-table kinds.rocket
refuses 1 'did you mean "fade"' motion-table show.rocket --row-frames 6 --scale fad=2
refuses 1 'kinds.rocket: ' motion-table show.rocket --tune kinds.rocket
refuses 2 'only one of' motion-table kinds.rocket --row-frames 6 --tune tune.mod
refuses 2 'above 0' motion-table kinds.rocket --row-rate 0
refuses 2 'takes a factor' motion-table kinds.rocket --scale a=
refuses 2 '--tune is not for a spline' motion-table layout.json --tune tune.mod
