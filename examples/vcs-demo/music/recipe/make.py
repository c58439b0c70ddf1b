#!/usr/bin/env python3
"""Writes ../low-orbit.mod, and two of its patterns as the template's tune.

The console has few pitches. With A near 433 Hz most of A minor is among them, and the score keeps
away from the rest: G4, F5 and D6 in the tune, and A1, E2 and G2 in the bass.
"""
import math
import random
import struct
from pathlib import Path
from typing import NamedTuple

RATE = 16574  # of C-3, at which the drums are played
NAMES = "C C# D D# E F F# G G# A A# B".split()
PERIODS = [856, 808, 762, 720, 678, 640, 604, 570, 538, 508, 480, 453,
           428, 404, 381, 360, 339, 320, 302, 285, 269, 254, 240, 226,
           214, 202, 190, 180, 170, 160, 151, 143, 135, 127, 120, 113]
KICK, SNARE, HAT, CRASH, BASS, LEAD, CHORD = range(1, 8)
DRUMS = {"K": KICK, "S": SNARE, "h": HAT, "C": CRASH}


class Cell(NamedTuple):
    note: int = -1  # from C-1
    sample: int = 0
    effect: int = 0


class Sample(NamedTuple):
    name: str
    data: list[float]
    volume: int
    loops: bool = False


class Chord(NamedTuple):
    bass: tuple[str, str]  # the root, and the note that answers it
    lowest: str
    arpeggio: int


CHORDS = {
    "Am": Chord(("A2", "A3"), "A4", 0x37), "F": Chord(("F2", "F3"), "F4", 0x47),
    "C": Chord(("C2", "C3"), "C5", 0x47), "G": Chord(("G1", "B2"), "B4", 0x38),
    "Dm": Chord(("D2", "D3"), "D4", 0x37), "E": Chord(("B2", "E3"), "E5", 0x47),
}


def noise(seconds: float, hold: int, seed: int) -> list[float]:
    dice = random.Random(seed)
    count = int(seconds * RATE)
    levels = [1 if dice.random() < 0.5 else -1 for _ in range(count)]
    return [levels[i // hold] * (1 - i / count) ** 1.5 for i in range(count)]


def kick() -> list[float]:
    count, phase, data = RATE // 10, 0.0, []
    for i in range(count):
        phase += (45 + 330 * math.exp(-4.5 * i / count)) / RATE
        data.append(max(-1, min(1, 4 * math.sin(2 * math.pi * phase))) * (1 - (i / count) ** 3))
    return data


def samples() -> list[Sample]:
    square = [1.0] * 8 + [-1.0] * 8
    return [
        Sample("kick", kick(), 64),
        Sample("snare", noise(0.16, 3, 1), 58),
        Sample("hat", noise(0.05, 1, 2), 26),
        Sample("crash", noise(0.9, 2, 3), 52),
        Sample("bass", [1.0] * 54 + [-1.0] * 74, 48, True),
        Sample("lead", square, 52, True),
        Sample("chord", [square[i % 16] * (1 - i / 4800) for i in range(4800)], 40),
    ]


def note(name: str, lowest_octave: int) -> int:
    return NAMES.index(name[:-1]) + 12 * (int(name[-1]) - lowest_octave)


def rhythm(steps: str, chord: str) -> list[Cell]:
    """Drums by their letters; b and o are the chord's two bass notes, and s is a soft snare."""
    cells = []
    for row, step in enumerate(steps):
        if step in "bo":
            cells.append(Cell(note(CHORDS[chord].bass["bo".index(step)], 1), BASS, 0xA03))
        elif step in DRUMS or step == "s":
            cells.append(Cell(24, DRUMS[step.upper() if step == "s" else step], 0xC1C * (step == "s")))
        elif step == "_":  # lets a bass note ring
            cells.append(Cell(effect=0xEB2))
        else:
            is_bass = steps[:row].rstrip("._")[-1:] in ("b", "o")
            cells.append(Cell(effect=0xA05 if is_bass else 0))
    return cells


def melody(score: str, volume: int = 0) -> list[Cell]:
    """A dot holds a note. A dash is a rest, which an echo of the row three before fills."""
    words, cells, age = score.replace("|", " ").split(), [], 0
    for row, word in enumerate(words):
        age = age + 1 if word == "." else 0
        if word == ".":
            cells.append(Cell(effect={1: 0xA01, 2: 0xEB2}.get(age, 0xEB1)))
        elif word != "-":
            cells.append(Cell(note(word, 4), LEAD, 0xC00 + volume if volume else 0xA03))
        elif row >= 3 and words[row - 3] not in ".-":
            cells.append(Cell(note(words[row - 3], 4), LEAD, 0xC0D))
        else:
            cells.append(Cell(effect=0xA02))
    return cells


def stabs(steps: str, chords: str) -> list[Cell]:
    return [Cell(note(CHORDS[name].lowest, 4), CHORD, CHORDS[name].arpeggio) if step == "x"
            else Cell(effect=CHORDS[name].arpeggio)
            for name in chords.split() for step in steps]


def backing(bars: list[str], chords: str) -> list[Cell]:
    return [cell for steps, name in zip(bars, chords.split()) for cell in rhythm(steps, name)]


VERSE, BRIDGE, TURN = "Am F C G", "Dm F Am G", "Dm F E E"
DRONE, PULSE = "b_______b__o____", "b_h.b_h.b_ho_.h."
BEAT, CRASH_BEAT, FILL = "KbhbS.boKbKbS.oh", "C.....boKbKbS.oh", "KbhbS.boKbSsSsSS"
HALF, CRASH_HALF = "Kb__h.b_S.ho_.hh", "C.......S.ho_.hh"
FLOOR, CRASH_FLOOR = "KbobSbobKbobSboh", "C...SbobKbobSboh"
RISE = "b_s.b_s.s.ssSsSS"

STARS = """A4 - E5 - A5 - B5 - C6 - B5 - A5 - E5 - | F4 - C5 - A5 - B5 - C6 - B5 - A5 - C5 - |
           C5 - E5 - G5 - B5 - C6 - B5 - G5 - E5 - | B4 - D5 - G5 - A5 - B5 - A5 - G5 - D5 -"""
CALL = "E5 . . A5 . . B5 . C6 . . . B5 . A5 . | A5 . . . . . G5 . A5 . - - C5 . D5 . |"
THEME = CALL + "E5 . . G5 . . E5 . C5 . . . D5 . E5 . | D5 . . . . . C5 . B4 . . . - - - -"
ANSWER = CALL + "E5 . . G5 . . C6 . E6 . . . C6 . G5 . | B5 . . . . . A5 . G5 . A5 . B5 . - -"
SOAR = """A5 . . . . . . . D5 . E5 . A5 . B5 . | C6 . . . . . B5 . A5 . . . - - G5 . |"""
CLIMB = SOAR + "A5 . . . . . E5 . C5 . . . D5 . E5 . | G5 . . . . . D5 . B4 . . . - - - -"
PEAK = SOAR + "B5 . . . . . G#5 . E5 . . . G#5 . B5 . | E6 . . . . . . . B5 - G#5 - E5 - B4 -"
RUN = """A4 C5 E5 A5 E5 C5 A5 B5 C6 A5 E5 C5 B5 A5 E5 C5 | F4 A4 C5 A5 C5 A4 A5 B5 C6 A5 C5 A4 B5 A5 C5 A4 |
         E4 C5 E5 G5 E5 C5 G5 C6 E6 C6 G5 E5 C6 G5 E5 C5 | D4 B4 D5 G5 D5 B4 G5 A5 B5 G5 D5 B4 A5 G5 D5 B4"""
HOME = """A5 . . . . . G5 . A5 . . . C6 . . . | B5 . . . . . A5 . G5 . . . B5 . . . |
          A5 . . . . . . . . . . . E5 - A5 - | E6 - - - A5 - - - - - - - - - - -"""

Pattern = tuple[list[Cell], list[Cell]]


def song() -> list[Pattern]:
    groove = backing([BEAT] * 3 + [FILL], VERSE)
    entry = backing([CRASH_BEAT] + [BEAT] * 3, VERSE)
    return [
        (backing([DRONE] * 4, VERSE), melody(STARS, 0x1E)),  # the logo
        (backing([PULSE] * 3 + [RISE], VERSE), melody(STARS)),
        (backing([CRASH_BEAT, BEAT, BEAT, FILL], VERSE), stabs("x..x..x.x..x..x.", VERSE)),  # the title
        (entry, melody(THEME)),  # rotocubes
        (groove, melody(ANSWER)),
        (backing([CRASH_HALF] + [HALF] * 3, BRIDGE), melody(CLIMB)),  # line figures
        (backing([HALF] * 3 + [RISE], TURN), melody(PEAK)),
        (backing([CRASH_FLOOR] + [FLOOR] * 3, VERSE), stabs("x.xx..x.x.xx..x.", VERSE)),  # the cube
        (backing([FLOOR] * 3 + [FILL], VERSE), melody(RUN)),
        (backing([DRONE, DRONE, PULSE, RISE], VERSE), melody(STARS, 0x1E)),  # greetings
        (entry, melody(THEME)),
        (groove, melody(ANSWER)),
        (backing([CRASH_FLOOR, FLOOR, FLOOR, FILL], TURN), melody(PEAK)),  # fireworks
        (backing([CRASH_FLOOR, FILL, "C.......b_______", "b_______........"], "F G Am Am"), melody(HOME)),
    ]


def packed(cell: Cell) -> bytes:
    return struct.pack(">HH", PERIODS[cell.note] if cell.note >= 0 else 0, cell.sample << 12 | cell.effect)


def module(patterns: list[Pattern]) -> bytes:
    file, sounds = b"Low Orbit".ljust(20, b"\0"), b""
    for sample in samples() + [Sample("", [], 0)] * (31 - len(samples())):
        # A sample without a loop must begin with a silent word.
        levels = [0.0, 0.0] * (bool(sample.data) and not sample.loops) + sample.data
        words = len(levels) // 2
        file += struct.pack(">22sHBBHH", sample.name.encode(), words, 0, sample.volume, 0,
                            words if sample.loops else 1)
        sounds += bytes(round(127 * level) & 255 for level in levels[:2 * words])
    file += bytes([len(patterns), 127, *range(len(patterns))]).ljust(130, b"\0") + b"M.K."
    for low, high in patterns:
        for cells in zip(low, high, strict=True):
            file += b"".join(map(packed, cells)) + bytes(8)
    return file + sounds


if __name__ == "__main__":
    music = Path(__file__).resolve().parent.parent
    (music / "low-orbit.mod").write_bytes(module(song()))
    (music / "../../vcs-minimal/tune.mod").write_bytes(module(song()[3:5]))
