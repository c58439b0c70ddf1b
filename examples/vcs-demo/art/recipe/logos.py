#!/usr/bin/env python3
"""Makes the opening's two words, its skyline, and the colours that run through the words."""
import math

from paint import BLACK, Color, distance, lettering, ramp, save

CHROME = "5680de 78a4ff 9cc9ff c1efff ffffff 914d1b db935c e7cc5b ffe57e"
SUNSET = "ffe57e e7cc5b ffb77f db935c e7838e c1606b bf57a4 9a3580"
DUSK = "4b1da8 6d3ccd 8834b0 ad56d5 bf57a4 e579c9 e7838e db935c ffb77f e7cc5b ffe57e ffe57e"
HEIGHT = 32


def word(name: str, text: str, colors: str) -> None:
    is_ink = lettering(text, 304, HEIGHT, 8, 4)
    save(name, 152, HEIGHT, lambda x, y: ramp(colors, y / HEIGHT) if is_ink(x, y + 0.5) else BLACK)


def is_mill(x: float, y: float) -> bool:
    """With the hub at 0,0."""
    for quarter in range(4):
        angle = 0.55 + quarter * math.pi / 2
        along = x * math.cos(angle) + y * math.sin(angle)
        across = y * math.cos(angle) - x * math.sin(angle)
        if 0 <= along < 27 and -1.1 < across < (5 if along > 9 else 1.1):
            return True
    return y > -5 and abs(x) < 4 + y / 6


def is_dish(x: float, y: float) -> bool:
    """With the focus at 0,0."""
    bowl = math.hypot(x, y) < 15 and y - x * 0.8 > 7
    stand = y > 10 and abs(x + 7) < (y - 8) / 3.5
    return bowl or stand or distance((x, y), (3, -4), (-7, 9)) < 1.2 or math.hypot(x - 3, y + 4) < 2.5


def is_rocket(x: float, y: float) -> bool:
    """With the nose at 0,0, and its tower."""
    hull = 0 < y < 46 and abs(x) < 7 * math.sqrt(min(y / 17, 1)) and math.hypot(x, y - 17) > 3.2
    fins = 32 < y and (y - 46) * 1.5 < abs(x) < min(6 + (y - 32) * 0.7, 14)
    beams = x in (21, 31) or 21 < x < 31 and abs(abs(y % 10 - 5) * 2 - (x - 21)) < 1.6
    return hull or fins or y > 8 and beams or 0 < x < 24 and int(y) in (22, 23)


def skyline(x: float, y: int) -> Color:
    ground = 59 + 3 * math.sin(x / 23 + 2) + 2 * math.sin(x / 9.5) * math.sin(x / 41)
    firs = any(0 < y - top and abs(x - at) < (y - top) / 5 + (y - top) % 4 / 2
               for at, top in ((9, 40), (99, 43), (111, 38), (123, 46), (205, 44), (311, 41)))
    birds = any(abs(x - at) < 7 and y == round(high - 2 * math.sin(abs(x - at) / 2.4))
                for at, high in ((107, 16), (127, 23), (139, 12), (205, 18)))
    dark = (y > ground or firs or birds or is_mill(x - 54, y - 28) or is_dish(x - 174, y - 32)
            or is_rocket(x - 256, y - 6))
    return BLACK if dark else ramp(DUSK, y / 62)


word("trackmill.png", "TRACKMILL", CHROME)
word("presents.png", "PRESENTS", SUNSET)
save("skyline.png", 160, 64, skyline)
RAINBOW = ("ffe57e e7cc5b ffb77f db935c e7838e e579c9 d278fb ad82ff "
           "9591ff 78a4ff 65b7d6 88ddfd 82ecc1 8af289 a1ef61 c6ff84")
save("rainbow.png", 1, 64 + HEIGHT, lambda x, y: ramp(RAINBOW, y % 64 / 64))
