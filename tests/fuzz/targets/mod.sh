# shellcheck shell=bash
make_module '0 428 1 F01, 1:1 214 2 4A4, 2:2 320 3 E62, 3:3 160 4 903, 4 0 1 A01, 5 0 0 B00' >seeds/short.mod
make_module '0 428 2 FF0, 1 214 1 305, 2:1 0 0 801, 3 0 0 EE1, 4 0 0 D62, 126 113 6 E92' >seeds/jumps.mod
make_module '0 428 1 F02, 2 0 0 E00, 3 0 0 F30, 4 214 5 F01, 5 0 0 737, 9 0 0 D00' >seeds/pause.mod
for tag in N.T. FEST FLT4 2CHN; do
    { head -c 1080 seeds/pause.mod && printf %s $tag && tail -c +1085 seeds/pause.mod; } >seeds/$tag.mod
done
head -c -2000 seeds/pause.mod >seeds/cut.mod
{ head -c 470 seeds/short.mod && head -c 1080 seeds/short.mod | tail -c 130 && tail -c +1085 seeds/short.mod; } >seeds/soundtracker.mod
basenc -d --base16 <<<001C010100100040FFFF000000020004000600FF00000000000000000000 >seeds/the-player
make_module '0 1712 1 8F0, 1:7 57 2 1FF, 2:5 320 3 E62, 3:4 28 4 037, 5 0 0 B00' 8CHN >seeds/wide.mod
{ head -c 1080 seeds/wide.mod && printf FLT8 && tail -c +1085 seeds/wide.mod; } >seeds/FLT8.mod
