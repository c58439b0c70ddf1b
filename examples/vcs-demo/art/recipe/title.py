#!/usr/bin/env python3
"""Makes the title, the dawn behind it, and the light that runs along it."""
from paint import BLACK, Color, lettering, ramp, save

WIDTH, HEIGHT = 144, 128
STARS = ((103, 3), (117, 7), (99, 17), (126, 1), (30, 117), (43, 110), (20, 125), (45, 123))
is_letter = lettering("LOW ORBIT", 2 * WIDTH - 12, 23, 6, 4)


def title(x: float, y: int) -> Color:
    down = y + 0.5 - (WIDTH - x / 2) * 2 / 3 - 2  # from the top of the letters
    trail = 26 < down < 26 + 3 * x / (2 * WIDTH) + 0.7
    return (255, 255, 255) if is_letter(x - 6, down) or trail or (x // 2, y) in STARS else BLACK


NIGHT = "000000 " * 39 + "000065 000000 000000 000065 000000 000065 000065 000000 000065"
DAWN = ("000065 " * 5 + "100d87 " * 3 + "2a0284 " * 3 +
        "4b1da8 4b1da8 65168b 65168b 8834b0 9a3580 9a3580 bf57a4 c1606b c1606b e7838e db935c "
        "db935c ffb77f e7cc5b ffe57e")
GLINT = ("ffffff ffffff ffe57e ffe57e e7cc5b ffb77f ffa7b3 ffa0e7 "
         "df9cff c3a5ff bab5ff 9cc9ff 88ddfd 88ddfd adffff adffff")

save("title.png", WIDTH, HEIGHT, title)
save("dawn.png", 1, 129, lambda x, y: ramp(NIGHT, (y + 0.5) / 48) if y < 48 else ramp(DAWN, (y - 47.5) / 81))
save("glint.png", 1, 65 + 64 + 65, lambda x, y: ramp(GLINT, (y - 65) % 64 / 64) if y >= 65 else BLACK)
