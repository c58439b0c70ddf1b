# Fills the polygons of stencil.awk, at `scale` percent around the point `middle`, `line`. Prints a PGM.
BEGIN { WIDTH = 1280; HEIGHT = 960 }

# A pixel is inside if an odd number of edges cross its row to the left of it.
function add_edge(from, to,    a, b, y, level, x) {
    split(from, a, ",")
    split(to, b, ",")
    for (y = 0; y < HEIGHT; y++) {
        level = (line - y - 0.5) * 100 / scale
        if ((a[2] > level) == (b[2] > level))
            continue
        x = a[1] + (b[1] - a[1]) * (level - a[2]) / (b[2] - a[2])
        crossings[int(middle + x * scale / 100 + 0.5), y]++
    }
}

{
    for (i = 1; i <= NF; i++)
        add_edge($i, $(i % NF + 1))
}

END {
    print "P2", WIDTH, HEIGHT, 255
    for (y = 0; y < HEIGHT; y++)
        for (x = 0; x < WIDTH; x++) {
            if ((x, y) in crossings)
                crossed += crossings[x, y]
            print crossed % 2 * 255
        }
}
