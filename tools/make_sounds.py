"""Synthesise the effects in assets/sounds."""

from collections.abc import Iterable, Sequence
from io import BytesIO
from pathlib import Path

import numpy as np
import soundfile
from numpy.typing import NDArray

Wave = NDArray[np.float64]

FOLDER = Path(__file__).parent.parent / "assets" / "sounds"
RATE = 44_100
# Partials as (multiple of the pitch, loudness, how much faster it dies away).
MARIMBA = ((1, 1.0, 1.0), (4, 0.3, 3.0), (9.2, 0.06, 6.0))
BELL = ((1, 1.0, 1.0), (2, 0.45, 1.4), (3, 0.22, 2.0), (4.2, 0.12, 3.0))
BONE = ((1, 1.0, 1.0), (1.47, 0.7, 1.3), (2.31, 0.5, 1.8), (3.4, 0.25, 2.5))

Timbre = Sequence[tuple[float, float, float]]


def strike(hertz: float, ring: float, timbre: Timbre) -> Wave:
    """A struck object that takes `ring` seconds to fall silent."""
    time = np.arange(int(ring * RATE)) / RATE
    wave = np.zeros_like(time)
    for multiple, loudness, damping in timbre:
        if hertz * multiple < RATE / 2:
            decay = np.exp(-7 * damping * time / ring)
            wave += loudness * np.sin(2 * np.pi * hertz * multiple * time) * decay
    return np.asarray(wave * np.minimum(time / 0.001, 1))


def mix(parts: Iterable[tuple[float, Wave]]) -> Wave:
    placed = [(int(start * RATE), wave) for start, wave in parts]
    mixed = np.zeros(max(start + len(wave) for start, wave in placed))
    for start, wave in placed:
        mixed[start : start + len(wave)] += wave
    return mixed


def tune(notes: Sequence[int], gap: float, ring: float, timbre: Timbre = BELL) -> Wave:
    """Notes are semitones above the C over middle C."""
    pitches = [523.25 * 2 ** (note / 12) for note in notes]
    return mix((n * gap, strike(hertz, ring, timbre)) for n, hertz in enumerate(pitches))


def click(random: np.random.Generator) -> Wave:
    """Two dice meeting."""
    snap = random.normal(size=220) * np.exp(-np.arange(220) / 40)
    return mix([(0, strike(random.uniform(1500, 2900), 0.035, BONE)), (0, 0.5 * snap)])


def clack(random: np.random.Generator) -> Wave:
    """A die landing on felt, and its one small bounce."""
    thud = strike(random.uniform(170, 240), 0.09, MARIMBA)
    bounce = random.uniform(0.045, 0.07)
    return mix([(0, 1.3 * thud), (0, 0.6 * click(random)), (bounce, 0.2 * click(random))])


def rattle(random: np.random.Generator) -> Wave:
    starts = np.cumsum(random.uniform(0.008, 0.034, 13))
    return mix((start, random.uniform(0.3, 1) * click(random)) for start in starts - starts[0])


def effects() -> dict[str, tuple[Wave, float]]:
    """Each effect with its peak, kept low enough for several to sound at once."""
    random = np.random.default_rng(5)
    chord = tune([12, 16, 19, 24], 0.012, 1.3)
    sparkle = 0.3 * tune([24, 28, 31, 28, 31, 36], 0.06, 0.4)
    return {
        **{f"rattle-{n}": (rattle(random), 0.36) for n in (1, 2, 3)},
        **{f"clack-{n}": (clack(random), 0.4) for n in (1, 2, 3, 4)},
        "tick": (tune([12], 0, 0.05, MARIMBA), 0.1),
        "press": (tune([0, 7], 0.03, 0.12, MARIMBA), 0.25),
        "hold": (tune([7, 12], 0.04, 0.18, MARIMBA), 0.33),
        "release": (tune([7, 0], 0.04, 0.16, MARIMBA), 0.27),
        "refuse": (tune([-17, -17], 0.08, 0.12, MARIMBA), 0.3),
        "undo": (tune([12, 7, 0], 0.045, 0.18, MARIMBA), 0.28),
        "score": (tune([7, 12, 16], 0.06, 0.45), 0.36),
        "zero": (tune([-7, -13], 0.13, 0.4, MARIMBA), 0.36),
        "run": (tune([0, 4, 7, 12, 16], 0.06, 0.55), 0.4),
        "bonus": (mix([(0, tune([4, 7, 12], 0.08, 0.4)), (0.26, 0.6 * chord)]), 0.44),
        "jackpot": (
            mix([(0, tune([0, 4, 7, 12, 7, 12], 0.07, 0.4)), (0.44, chord), (0.55, sparkle)]),
            0.5,
        ),
        "win": (mix([(0, tune([7, 7, 12, 16], 0.12, 0.4)), (0.5, chord), (0.6, sparkle)]), 0.5),
        "lose": (tune([3, 2, -2, -5], 0.2, 0.8, MARIMBA), 0.36),
    }


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name, (wave, peak) in effects().items():
        path = FOLDER / f"{name}.ogg"
        soundfile.write(encoded := BytesIO(), wave / np.abs(wave).max() * peak, RATE, format="OGG")
        decoded, _ = soundfile.read(BytesIO(encoded.getvalue()))
        # Each encoding has a random serial number, so an unchanged sound is left alone.
        if not path.exists() or not np.array_equal(decoded, soundfile.read(path)[0]):
            path.write_bytes(encoded.getvalue())
        print(f"{name:10} peak {20 * np.log10(np.abs(decoded).max()):6.1f} dBFS")


if __name__ == "__main__":
    main()
