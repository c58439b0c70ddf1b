#!/usr/bin/env python3
"""Makes the moon in a nightcap, who speaks the greetings."""
import math

from paint import BLACK, Color, curve, ramp, save

HEIGHT = 180
# Each is a line and how far right the edge is there.
BACK = ((9, 104), (10, 92), (13, 76), (20, 57), (32, 38), (50, 19), (72, 6), (96, 1), (120, 6), (142, 20),
        (158, 38), (169, 57), (176, 78), (179, 96))
FACE = ((9, 112), (13, 106), (22, 91), (34, 80), (48, 73), (58, 73), (64, 75), (70, 70), (76, 72), (86, 85),
        (93, 95), (97, 95), (100, 86), (102, 74), (105, 69), (109, 72), (112, 69), (115, 59), (118, 57),
        (121, 63), (124, 71), (128, 71), (132, 67), (138, 72), (146, 80), (156, 88), (165, 102), (171, 118),
        (174, 124), (177, 118), (179, 106))
DETAILS = {
    (22, 54): ("...###..", ".#######", "##.....#", "#......."),
    (22, 63): ("...###..", "..#####.", ".##..###", "##..##.#", "#...##.#", "#...####", "#...####",
               ".#..###.", "..####..", "........", "........", ".#....#.", "..####.."),
    (9, 80): (".###.", "#...#", "#....", "#....", "#....", "##...", ".###."),
    (33, 92): (".##.", "#..#", "#...", ".##."),
    (13, 100): (".##.", "#...", "#...", "#..#", ".##."),
    (17, 131): (".###..", "#...#.", "#.....", "#.....", "#.....", "#....#", "##...#", ".####."),
    (29, 147): (".##.", "#..#", "#...", "#...", ".##."),
    (36, 162): (".#.", "#..", "#..", ".##"),
}
CUT = {(left + x, top + y) for (left, top), rows in DETAILS.items()
       for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "#"}
GOLD = "e7cc5b ffe57e ffe57e ffe57e ffe57e ffe57e e7cc5b e7cc5b e7cc5b c1a739 c1a739 db935c b56f3a"


def color_of(y: int) -> Color:
    if y < 11 or 42 <= y < 50:
        return ramp("ffffff", 0)
    if y < 42:
        return ramp("5680de 78a4ff 5680de 345db9 9cc9ff 9cc9ff", (y - 11) % 10 / 10)
    return ramp(GOLD, (y - 50 + y % 2 * 3) / (HEIGHT - 50))


def moon(x: float, y: int) -> Color:
    brim = 3 * math.sqrt(math.sin((y - 41.5) / 8 * math.pi)) if 42 <= y < 50 else 0
    body = y >= 11 and curve(BACK, y) - brim < x < curve(FACE, y) + brim
    bobble = math.hypot(x - 102, y - 5.5) < 6.2 and y < 11
    return color_of(y) if bobble or body and (int(x // 2), y) not in CUT else BLACK


save("moon.png", 64, HEIGHT, moon)
