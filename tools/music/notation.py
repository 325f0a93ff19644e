"""How the scores are written.

Bars are parted by `|`. A tune has eight steps to a bar: a note such as `F#5`, `-` to hold it, or
`.` for a rest. A bar's chords share it equally. A rhythm has a character to a step, eight or
sixteen to a bar, and repeats: `X` is loud, `x` is ordinary and `o` is soft.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

BEATS_PER_BAR = 4
LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
QUALITIES = {
    "6": (0, 4, 7, 9),
    "7": (0, 4, 7, 10),
    "maj7": (0, 4, 7, 11),
    "m6": (0, 3, 7, 9),
    "m7": (0, 3, 7, 10),
    "m": (0, 3, 7),
    "dim": (0, 3, 6, 9),
}
FORCES = {"X": 1.0, "x": 0.72, "o": 0.42}
LOWEST_ROOT = 34


class Note(NamedTuple):
    """Times are in beats, and the pitch is a MIDI number."""

    start: float
    length: float
    pitch: int
    force: float


class Chord(NamedTuple):
    root: int
    intervals: tuple[int, ...]

    def voiced(self, lowest: int) -> list[int]:
        """Within one octave, so that each voice moves by a step or two from chord to chord."""
        return sorted(lowest + (self.root + step - lowest) % 12 for step in self.intervals)


class Changes:
    """A section's chords."""

    def __init__(self, text: str) -> None:
        self._bars = [[_chord(name) for name in bar.split()] for bar in text.split("|")]
        self.beats = BEATS_PER_BAR * len(self._bars)

    def at(self, beat: float) -> Chord:
        bar, into = divmod(beat % self.beats / BEATS_PER_BAR, 1)
        chords = self._bars[int(bar)]
        return chords[int(into * len(chords))]

    def hits(self, rhythm: str) -> list[Note]:
        return [Note(at, length, 0, FORCES[sign]) for at, length, sign in self._repeat(rhythm)]

    def strum(self, rhythm: str, lowest: int = 55) -> list[Note]:
        """A chord that is held over a change anticipates it."""
        return [
            hit._replace(pitch=pitch)
            for hit in self.hits(rhythm)
            for pitch in self.at(hit.start + hit.length / 2).voiced(lowest)
        ]

    def arpeggio(self, rhythm: str, lowest: int = 60) -> list[Note]:
        """Its digits count up the chord's voices from 0."""
        notes = []
        for at, length, digit in self._repeat(rhythm):
            voices = self.at(at).voiced(lowest)
            octave, voice = divmod(int(digit), len(voices))
            notes.append(Note(at, length, voices[voice] + 12 * octave, _stress(at)))
        return notes

    def bass(self, rhythm: str) -> list[Note]:
        """Of the chord's 1, 3, 5 and 8; or `>`, which leads up to the next chord's root."""
        notes = []
        for at, length, degree in self._repeat(rhythm):
            root, intervals = chord = self.at(at)
            if degree == ">":
                coming = self.at(at + length)
                pitch = root + intervals[2] if coming == chord else coming.root - 1
            elif at % 2 == 0 and chord != self.at(at - 1):
                pitch = root
            else:
                pitch = root + {"1": 0, "3": intervals[1], "5": intervals[2], "8": 12}[degree]
            notes.append(Note(at, length, pitch, _stress(at)))
        return notes

    def under(self, melody: list[Note]) -> list[Note]:
        """A second voice: the nearest note of the chord that is a third or more below."""
        return [
            note._replace(pitch=self.at(note.start + note.length / 2).voiced(note.pitch - 14)[-1])
            for note in melody
        ]

    def _repeat(self, rhythm: str) -> Iterator[tuple[float, float, str]]:
        bars = [list(bar.strip()) for bar in rhythm.split("|")]
        return _steps([bars[n % len(bars)] for n in range(len(self._bars))])


def tune(text: str, octave: int = 0) -> list[Note]:
    bars = [bar.split() for bar in text.split("|")]
    if uneven := [bar for bar in bars if len(bar) != 2 * BEATS_PER_BAR]:
        raise ValueError(f"not eight steps: {uneven}")
    return [
        Note(at, length, _pitch(name[:-1]) + 12 * (int(name[-1]) + 1 + octave), _stress(at))
        for at, length, name in _steps(bars)
    ]


def drummed(melody: list[Note]) -> list[Note]:
    """With each long note struck again on every half beat."""
    return [
        Note(note.start + n / 2, 0.5, note.pitch, note.force * (0.55 if n else 1))
        for note in melody
        for n in range(round(2 * note.length))
    ]


def _steps(bars: list[list[str]]) -> Iterator[tuple[float, float, str]]:
    """The start, length and sign of all that sounds."""
    found: list[tuple[float, float, str]] = []
    for number, bar in enumerate(bars):
        step = BEATS_PER_BAR / len(bar)
        for place, sign in enumerate(bar):
            if sign == "-":
                start, length, held = found.pop()
                found.append((start, length + step, held))
            else:
                found.append((number * BEATS_PER_BAR + place * step, step, sign))
    return (step for step in found if step[2] != ".")


def _stress(beat: float) -> float:
    return 1.0 if beat % 2 == 0 else 0.9 if beat % 1 == 0 else 0.82


def _pitch(name: str) -> int:
    return LETTERS[name[0]] + name.count("#") - name.count("b")


def _chord(name: str) -> Chord:
    _, root, quality = re.split("^([A-G][#b]?)", name)
    return Chord(LOWEST_ROOT + (_pitch(root) - LOWEST_ROOT) % 12, QUALITIES[quality])
