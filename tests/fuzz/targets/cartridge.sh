# shellcheck shell=bash
make_module '0 428 1 F01, 1:1 214 2 4A4, 2 320 3 E62, 3:1 160 4 903, 4 0 1 037, 5 0 0 B00' >seeds/short.mod
make_module '0 428 6 FF0, 1 214 1 305, 3 0 0 EE1, 4 0 0 D62, 126 113 6 F00' >seeds/stops.mod
echo '{"parts": [{"id": "a", "file": "a.s", "duration": 1, "defines": {"A": -1}},
    {"id": "b", "file": "a.s", "start": {"mark": "801", "nth": 3}}], "end": {"seconds": 9},
    "music": [{"id": "c", "file": "c.mod", "voices": [1, 2], "tuning": 4, "vblank": true}]}' >seeds/layout.json
# shellcheck disable=SC2016
echo '{"cartridge": "plain version 1, 0 bytes, checksum $00000000", "endless": false,
    "parts": [{"id": "a", "start": 3, "frames": 5}]}' >seeds/map.json
