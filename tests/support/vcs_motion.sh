# shellcheck shell=bash
# Seeded inputs for the Atari 2600's lines, cube, rotocubes and fireworks.

seed=1

# roll LEAST MOST sets $n.
roll() {
    seed=$(((seed * 1103515245 + 12345) % 2147483648))
    n=$(($1 + seed / 65536 % ($2 - $1 + 1)))
}

random_colors() {
    local i list=
    for ((i = 0; i < $1; i++)); do
        roll 0 4095
        list+=$(printf ', "#%03x"' $((n | 0x222)))
    done
    printf '[%s]' "${list#, }"
}

# random_figure POINTS SEGMENTS: each point keeps to a band of rows, and is joined to near ones. Not
# every such figure can be shown.
random_figure() {
    local points=$1 segments=$2 i key x paths='' keys='' places band=$((64 / $1))
    for ((i = 0; i < segments; i++)); do
        roll 1 3
        x=$((i % (points - 1)))
        paths+=", [$x, $((x + n < points ? x + n : points - 1))]"
    done
    for key in 1 2 3; do
        places=''
        for ((i = 0; i < points; i++)); do
            roll -30 157
            x=$((n < 0 ? 0 : n > 127 ? 127 : n))
            roll $((i * band - key * band / 2)) $((i * band + band + 4))
            places+=", [$((key == 2 ? 50 + x / 6 : x)), $((n < 0 ? 0 : n > 63 ? 63 : n))]"
        done
        keys+=", {\"points\": [${places#, }], \"hold\": 0.1, \"move\": 0.4}"
    done
    printf '{"paths": [%s], "keys": [%s], "flow": true, "colors": ' "${paths#, }" "${keys#, }"
    random_colors 5
    echo '}'
}

# random_tower LOWEST HIGHEST
random_tower() {
    local i boxes='' width height
    for i in 0 1 2 3 4 5; do
        roll 1 56
        width=$((i == 0 ? 56 : i == 1 ? 2 : n))
        roll "$1" "$2"
        height=$n
        roll -200 200
        boxes+=", {\"width\": $width, \"height\": $height, \"spin\": ${n}e-2, \"palettes\": [$((i % 4)), $((seed / 8 % 4))]}"
    done
    printf '{"rise": 49, "boxes": [%s], "palettes": [' "${boxes#, }"
    for i in ', ' ', ' ', ' ']}'; do
        random_colors 3
        echo "$i"
    done
}

# random_fireworks FRAGMENTS
random_fireworks() {
    local i x row
    printf '{"fragments": %d, "every": 0.4, "stars": 40, "seed": %d, "shells": [' "$1" "$seed"
    for x in 48 118 70 90; do
        roll 0 79
        printf '{"x": %d, "y": %d, "colors": ' $x "$n"
        random_colors 4
        echo '},'
    done
    printf '{"x": 25, "y": 0, "radius": 8, "colors": ["#f00"], "heart": ["#00f"]}], "town": ['
    for ((row = 0; row < 14; row++)); do
        x=''
        for ((i = 0; i < 40; i++)); do
            roll 0 1
            x+=$n
        done
        x=${x//1/#}
        printf '"%s",' "${x//0/.}"
    done
    echo '], "sky": ["#000", "#008", "#f84"]}'
}

# prism SIDES HEIGHT: as OBJ, with its corners moved round a little.
prism() {
    roll 0 100
    awk -v sides="$1" -v height="$2" -v shift="$n" 'BEGIN {
        for (i = 0; i < sides; i++) {
            angle = 6.2831853 * (i + (i == 0) * shift / 400) / sides
            printf "v %f %f %f\nv %f %f %f\n", cos(angle), 0, sin(angle), cos(angle), height, sin(angle)
            next_one = (i + 1) % sides
            faces = faces sprintf("f %d %d %d %d\n", 2 * i + 1, 2 * i + 2, 2 * next_one + 2, 2 * next_one + 1)
            bottom = bottom " " 2 * i + 1
            top = " " 2 * i + 2 top
        }
        print faces "f" bottom "\nf" top
    }'
}

tetrahedron() {
    printf '%s\n' 'v 1 1 1' 'v 1 -1 -1' 'v -1 1 -1' 'v -1 -1 1' 'f 1 2 3' 'f 1 4 2' 'f 1 3 4' 'f 2 4 3'
}
