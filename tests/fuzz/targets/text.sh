# shellcheck shell=bash
echo '{"loop": 30, "scale": 16, // a comment
  "keys": [{"frame": 0, "x": 1.5, "y": -2, "interpolation": "ramp"}, {"frame": 9, "x": 70, "y": 3, "stop": true}]}' >seeds/path
echo '{"pictures": ["a.png", "b\u00e4.png"], "points": [[0, 0], [1, 0]], "radius": 1}' >seeds/keys
printf '0:113,100:#ffb055,255:0xfff' >seeds/stops
printf '\xef\xbb\xbfspeed = -12 ; slow\r\ntint=0xf80\rcount = 15\n' >seeds/parameters
printf 'a\\ b.o: %sc.i \\\n d\\#.i\n' '$''$' >seeds/rule
motion-table -q seeds/path -o 'a%b.raw' --symbols seeds/symbols.i
