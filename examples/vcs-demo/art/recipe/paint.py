"""What the recipes of the pictures share. Shapes are given as the television shows them, where a
pixel is two units wide and one high."""
import math
from pathlib import Path
from typing import Callable, Sequence

from PIL import Image

Color = tuple[int, ...]
Point = tuple[float, float]
BLACK: Color = (0, 0, 0)


def save(name: str, width: int, height: int, color_at: Callable[[float, int], Color]) -> None:
    picture = Image.new("RGB", (width, height))
    picture.putdata([color_at(2 * x + 1, y) for y in range(height) for x in range(width)])
    picture.save(Path(__file__).parent.parent / name, optimize=True)


def ramp(stops: str, share: float) -> Color:
    """The one of equally long stripes, such as "000000 ff8800", at a share of the way."""
    colors = stops.split()
    return tuple(bytes.fromhex(colors[min(max(int(share * len(colors)), 0), len(colors) - 1)]))


def curve(points: Sequence[Point], at: float) -> float:
    """A smooth curve through points that are in order."""
    def slope(i: int) -> float:
        before, after = points[max(i - 1, 0)], points[min(i + 1, len(points) - 1)]
        return (after[1] - before[1]) / (after[0] - before[0])

    i = max(n for n in range(len(points) - 1) if n == 0 or points[n][0] <= at)
    (x0, y0), (x1, y1) = points[i], points[i + 1]
    t = (at - x0) / (x1 - x0)
    bend = (x1 - x0) * t * (1 - t) * ((1 - t) * slope(i) - t * slope(i + 1))
    return y0 + (y1 - y0) * t * t * (3 - 2 * t) + bend


def distance(point: Point, start: Point, end: Point) -> float:
    dx, dy = end[0] - start[0], end[1] - start[1]
    along = ((point[0] - start[0]) * dx + (point[1] - start[1]) * dy) / (dx * dx + dy * dy or 1)
    along = min(max(along, 0), 1)
    return math.dist(point, (start[0] + along * dx, start[1] + along * dy))


# Each letter is strokes through points of a grid from 00 at the top left to 88.
STROKES = {
    "A": "08 02 20 60 82 88,05 85",
    "B": "00 60 71 73 64 04,64 85 87 78 08 00",
    "C": "80 20 02 06 28 88",
    "E": "80 00 08 88,04 64",
    "I": "00 08",
    "K": "00 08,80 34 04,34 88",
    "L": "00 08 88",
    "M": "08 00 45 80 88",
    "N": "08 00 88 80",
    "O": "20 60 82 86 68 28 06 02 20",
    "P": "08 00 60 81 84 65 05",
    "R": "08 00 60 81 83 64 04,44 88",
    "S": "80 10 01 03 14 74 85 87 78 08",
    "T": "00 80,40 48",
    "W": "00 08 43 88 80",
    " ": "",
}
WIDTHS = {"I": 0.0, "M": 1.3, "W": 1.35, "L": 0.8, " ": 0.1}


def lettering(text: str, width: int, height: int, pen: int, gap: int) -> Callable[[float, float], bool]:
    """Whether a point is on the text, which fills a box with a round pen of that width."""
    unit = (width - len(text) * (pen + gap) + gap) / sum(WIDTHS.get(letter, 1) for letter in text)
    lines: list[tuple[Point, Point]] = []
    left = pen / 2
    for letter in text:
        across = 2 * round(unit * WIDTHS.get(letter, 1) / 2 - 0.2)  # whole pixels keep stems alike
        for stroke in STROKES[letter].split(","):
            points = [(left + 2 * round(int(x) * across / 16), pen / 2 + int(y) * (height - pen) / 8)
                      for x, y in zip(stroke[::3], stroke[1::3])]
            lines += zip(points, points[1:])
        left += across + pen + gap
    margin = 2 * round((width - (left - pen / 2 - gap)) / 4)
    return lambda x, y: any(distance((x - margin, y), *line) < pen / 2 for line in lines)
