#!/usr/bin/env bash
# What vcs-convert makes of line figures, meshes, rotocubes and fireworks, and what it refuses.
# shellcheck source=tests/support/test.sh
. "$(dirname "$0")/../support/test.sh"
# shellcheck source=tests/support/vcs_motion.sh
. "$root/tests/support/vcs_motion.sh"

# refuses_json KIND WORDS TEXT
refuses_json() {
    echo "$3" >in.json
    refuses 1 "$2" vcs-convert "$1" in.json
}

# Four posts, and a fifth line that is above them in one key and below them in the next.
posts() {
    local fixed='[10,20], [10,40], [40,20], [40,40], [70,20], [70,40], [100,20], [100,40]'
    echo "{\"paths\": [[0,1], [2,3], [4,5], [6,7], [8,9]], \"keys\": [
        {\"points\": [$fixed, [120,0], [120,10]], \"move\": $1, \"interpolation\": \"linear\"},
        {\"points\": [$fixed, [120,$2], [120,60]], \"move\": 0, \"hold\": 1}]}"
}
refuses_json lines 'line 2: in frame 11, on the way from key 1: the line 6-7 is a fifth at y = 20, with 8-9, 0-1, 2-3 and 4-5' "$(posts 1 50)"
refuses_json lines 'line 3: in frame 2, at key 2: the line 8-9 is a fifth at y = 30' "$(posts 0 30)"
refuses_json lines 'move its upper point below the end of one of those' "$(posts 0 30)"
posts 0 50 >posts.json
vcs-convert -q lines posts.json --report report.json --preview posts.png
holds report.json '.segments == 5 and .points == 10 and .frames == 50 and .buffers == 1'
contains "$(<posts.inc)" lines_script:

# The same file as Windows saves it.
{ printf '\xef\xbb\xbf' && sed 's/$/\r/' posts.json; } >windows.json
vcs-convert -q lines windows.json
cmp posts.inc windows.inc

echo '{"paths": [[0, 1]], "keys": [{"points": [[0, 9], [60, 9]]}]}' >level.json
for standard in pal:9 ntsc:11; do
    contains "$(vcs-convert -q lines level.json --tv "${standard%:*}" 2>&1)" \
        "in key 1 the line 0-1 is too level for the console, and is drawn leaning; put its ends ${standard#*:} apart"
    jq ".keys[0].points[1][1] += ${standard#*:}" level.json >cured.json
    equal "$(vcs-convert -q lines cured.json --tv "${standard%:*}" 2>&1)" ''
done
# Both keys of a seesaw are steep enough, and halfway it is level.
echo '{"paths": [[0, 1]], "keys": [{"points": [[4, 10], [124, 50]]}, {"points": [[4, 50], [124, 10]]}]}' >seesaw.json
contains "$(vcs-convert -q lines seesaw.json 2>&1)" 'the worst is 0-1 in frame 26, whose ends must be 18 apart'
jq '.lean = true' seesaw.json >allowed.json
equal "$(vcs-convert -q lines allowed.json 2>&1)" ''
refuses 2 'leave out --name' vcs-convert lines allowed.json --name seesaw
two='"keys": [{"points": [[0, 0], [9, 9]]}]'
refuses_json lines 'from 0 to 1' "{\"paths\": [[0, 2]], $two}"
refuses_json lines 'joins point 1 to itself' "{\"paths\": [[0, 1, 1]], $two}"
refuses_json lines 'none has point 0' "{\"paths\": [], $two}"
refuses_json lines 'lines; leave some out' "{\"paths\": [[0,1,0,1,0,1,0,1,0,1,0,1,0]], $two}"
refuses_json lines 'colour 2 is not one' "{\"paths\": [[0, 1]], \"colors\": [\"#fff\", 7], $two}"
refuses_json lines 'to [127, 63]' '{"paths": [[0, 1]], "keys": [{"points": [[0, 0], [9, 64]]}]}'
refuses_json lines 'must begin with a key' '{"paths": [[0, 1]], "keys": []}'
refuses_json lines 'make the animation shorter' \
    '{"paths": [[0, 1]], "keys": [{"points": [[0, 0], [9, 9]], "hold": 60}]}'
refuses_json lines 'need more than 64 rows' \
    '{"paths": [[0,1,2,3,4]], "keys": [{"points": [[0,0], [127,1], [0,2], [127,3], [0,4]]}]}'

# A box has twelve edges, whatever its triangles.
prism 4 1.4 >box.obj
vcs-convert -q cube box.obj --spin 2 --tv ntsc --report report.json
holds report.json '.segments == 12 and .points == 8 and .frames == 120 and .buffers == 2'
# An octahedron has a fifth line on its corner, so it is stood in another way.
printf '%s\n' 'v '{1,-1}' 0 0' 'v 0 '{1,-1}' 0' 'v 0 0 '{1,-1} 'f 1 3 5' 'f 3 2 5' 'f 2 4 5' 'f 4 1 5' \
    'f 3 1 6' 'f 2 3 6' 'f 4 2 6' 'f 1 4 6' >octahedron.obj
vcs-convert -q cube octahedron.obj --spin 1
equal "$(vcs-convert -q cube box.obj 2>&1)" ''
tetrahedron >blunt.obj
contains "$(vcs-convert -q cube blunt.obj 2>&1)" 'so the mesh is drawn bent; see the worst with --preview FILE --frame 36'
equal "$(vcs-convert -q cube blunt.obj --lean 2>&1)" ''
tetrahedron | sed '$d' >open.obj
refuses 1 'has a hole' vcs-convert cube open.obj
{ tetrahedron | sed '$d' && printf '%s\n' 'v 0 0 0' 'f 2 4 5' 'f 4 3 5' 'f 3 2 5'; } >dented.obj
refuses 1 'has a dent' vcs-convert cube dented.obj
prism 7 1 >many.obj
refuses 1 'has 14 corners' vcs-convert cube many.obj
prism 6 1 >edges.obj
refuses 1 'more than 16 edges' vcs-convert cube edges.obj
refuses 2 'is not one' vcs-convert cube box.obj --edge-color bright

palette='"palettes": [["#fff"]]'
refuses_json rotocubes '"width"' "{\"boxes\": [{\"width\": 57}], $palette}"
refuses_json rotocubes 'two numbers from 0 to 0' "{\"boxes\": [{\"palettes\": [0, 1]}], $palette}"
refuses_json rotocubes 'more than 6 boxes' "{\"boxes\": [{}, {}, {}, {}, {}, {}, {}], $palette}"
refuses_json rotocubes 'is empty' "{\"boxes\": [], $palette}"

shell='"colors": ["#f00"]'
refuses_json fireworks 'give it an x from 48 to 118' "{\"shells\": [{\"x\": 47, $shell}]}"
refuses_json fireworks '"fragments"' "{\"shells\": [{$shell}], \"fragments\": 17}"
refuses_json fireworks 'must be 40 of' "{\"shells\": [{$shell}], \"town\": [\"##\"]}"

# An open burst of 18 has 18 sparks of 4 by 2 pixels in the preview, in three colours, and no more.
echo '{"fragments": 18, "stars": 0, "every": 1.5, "shells": [{"y": 79, "radius": 8, "x": 30, "colors": ["#fff"]},
    {"y": 36, "colors": ["#e04050", "#40c050"], "heart": ["#40a0e0"]}]}' >burst.json
vcs-convert -q fireworks burst.json --frame 40 --preview burst.png
equal "$(pngtopnm burst.png | pamcut -left 90 | ppmhist -noheader | awk '$4 { n++; sum += $5 } END { print n, sum / 8 }')" '3 18'
