"""Synthesise the effects, in assets/sounds and, for browsers, web/audio/sounds."""

from collections.abc import Iterable, Sequence

import numpy as np

from tools.music import meter
from tools.music.files import write_mp3, write_ogg
from tools.music.waves import RATE, Wave, decibels

# Partials as (multiple of the pitch, loudness, how much faster it dies away).
MARIMBA = ((1, 1.0, 1.0), (4, 0.3, 3.0), (9.2, 0.06, 6.0))
BELL = ((1, 1.0, 1.0), (2, 0.45, 1.4), (3, 0.22, 2.0), (4.2, 0.12, 3.0))
BRASS = tuple((n, 1 / n, 0.7 + 0.16 * n) for n in range(1, 10))
DRUM = ((1, 1.0, 1.0), (1.59, 0.5, 1.5), (2.14, 0.35, 2.0), (2.65, 0.2, 2.6))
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


def muffled(wave: Wave, hertz: float) -> Wave:
    """Without much of what lies above `hertz`."""
    padded = np.pad(wave, (0, 256))
    falloff = 1 / (1 + 1j * np.fft.rfftfreq(len(padded), 1 / RATE) / hertz) ** 2
    return np.fft.irfft(np.fft.rfft(padded) * falloff, len(padded))


def hiss(random: np.random.Generator, ring: float) -> Wave:
    length = int(ring * RATE)
    return random.normal(size=length) * np.exp(-7 * np.arange(length) / length)


def swoop(start: float, end: float, seconds: float, hurry: float = 6) -> Wave:
    """A round note that slides from one pitch to another, in hertz, as it dies."""
    part = np.linspace(0, 1, int(seconds * RATE))
    phase = 2 * np.pi * np.cumsum(end + (start - end) * np.exp(-hurry * part)) / RATE
    shape = np.minimum(part * seconds / 0.002, 1) * np.exp(-3 * part) * (1 - part)
    return np.asarray((np.sin(phase) + 0.25 * np.sin(2 * phase) + 0.1 * np.sin(3 * phase)) * shape)


def cup(random: np.random.Generator) -> Wave:
    """One shake, there and back: the dice reach each end of the leather in a bunch."""
    parts = []
    for start, hollow in ((0.0, 310), (0.11, 260)):
        parts.append((start, 0.7 * strike(hollow * random.uniform(0.94, 1.06), 0.07, DRUM)))
        for late in random.uniform(0, 0.075, 6):
            parts.append((start + late, (1 - 8 * late) * muffled(click(random), 2200)))
    return mix(parts)


def bump(random: np.random.Generator) -> Wave:
    return mix([(0, strike(random.uniform(480, 720), 0.06, BONE)), (0, 0.35 * click(random))])


def suspense(random: np.random.Generator) -> Wave:
    """A drum roll that swells and tightens. It has no key, so it promises nothing."""
    taps = []
    for part in np.linspace(0, 1, 15):
        tap = mix([(0, strike(190 + 170 * part, 0.06, DRUM)), (0, 0.5 * hiss(random, 0.07))])
        taps.append((0.39 * part**0.85, (0.25 + 0.75 * part) * muffled(tap, 2500 + 4000 * part)))
    return mix(taps)


def thud(random: np.random.Generator) -> Wave:
    """A sandbag. The knock is for a phone's speaker, which has no bass."""
    knock = mix([(0, strike(205, 0.16, DRUM)), (0, 2 * muffled(hiss(random, 0.14), 700))])
    return np.tanh(1.6 * mix([(0, 1.3 * swoop(170, 52, 0.36)), (0, 0.7 * knock)]))


def pop(note: int) -> Wave:
    hertz = 523.25 * 2 ** (note / 12)
    return swoop(hertz * 0.6, hertz, 0.16, 26)


def chirp(hertz: float) -> Wave:
    """Two syllables, the second lifted."""
    return mix([(0, swoop(hertz * 1.3, hertz, 0.07)), (0.07, swoop(hertz, hertz * 1.5, 0.11, 4))])


def horns(*chords: tuple[float, float, Sequence[int]]) -> Wave:
    """Each chord is its start, its ring and its notes."""
    return mix((start, 0.45 * tune(notes, 0.004, ring, BRASS)) for start, ring, notes in chords)


def pressed(wave: Wave, drive: float) -> Wave:
    """With its peaks rounded off, so that it is louder at the same height."""
    return np.asarray(np.tanh(drive * wave / np.abs(wave).max()))


def fanfares(random: np.random.Generator) -> dict[str, tuple[Wave, float]]:
    """Each is longer, fuller and louder than the one before."""
    chord = tune([12, 16, 19, 24], 0.012, 1.3)
    sparkle = 0.3 * tune([24, 28, 31, 28, 31, 36], 0.06, 0.4)
    drum = 1.2 * strike(98, 0.5, DRUM)
    cymbal = 0.22 * np.diff(muffled(hiss(random, 1.8), 7000))
    run = [(0, tune([0, 4, 7, 12, 16], 0.06, 0.55)), (0.24, horns((0, 0.6, [-5, 0, 4])))]
    bonus = [
        (0, tune([4, 7, 12], 0.08, 0.4)),
        (0, horns((0, 0.25, [-5, -1]), (0.13, 0.25, [-3, 2]), (0.26, 1.2, [-12, -5, 0, 4]))),
        (0.26, 0.6 * chord),
        (0.26, 0.7 * drum),
    ]
    climb = horns(
        *((0.09 * n, 0.2, [-5, 0, 4]) for n in range(3)),
        (0.27, 0.6, [-16, -4, 0, 3]),
        (0.5, 0.6, [-14, -2, 2, 5]),
        (0.73, 2.0, [-24, -12, -5, 0, 4, 7]),
    )
    jackpot = [
        (0, 1.3 * climb),
        (0, 0.7 * tune([0, 4, 7, 12, 15, 12, 14, 17], 0.09, 0.4)),
        *((start, drum) for start in (0.27, 0.5, 0.73)),
        (0.73, 0.8 * chord),
        (0.73, 3 * cymbal),
        (0.9, sparkle),
        (1.26, 0.6 * sparkle),
    ]
    return {
        "run": (mix(run), 0.42),
        "bonus": (pressed(mix(bonus), 1.1), 0.48),
        "jackpot": (pressed(mix(jackpot), 1.7), 0.53),
        "win": (mix([(0, tune([7, 7, 12, 16], 0.12, 0.4)), (0.5, chord), (0.6, sparkle)]), 0.5),
    }


def effects() -> dict[str, tuple[Wave, float]]:
    """Each effect with its peak, kept low enough for several to sound at once."""
    random = np.random.default_rng(5)
    scale = (0, 2, 4, 7, 9, 12, 14, 16)
    voices = (880, 587, 392, 220)
    return {
        **{f"rattle-{n}": (rattle(random), 0.36) for n in (1, 2, 3)},
        **{f"clack-{n}": (clack(random), 0.4) for n in (1, 2, 3, 4)},
        **{f"cup-{n}": (cup(random), 0.34) for n in (1, 2, 3)},
        **{f"bump-{n}": (bump(random), 0.24) for n in (1, 2, 3)},
        **{f"pop-{n}": (pop(note), 0.28) for n, note in enumerate(scale, 1)},
        **{f"chirp-{n}": (chirp(hertz), 0.2) for n, hertz in enumerate(voices, 1)},
        "suspense": (suspense(random), 0.32),
        "tick": (tune([12], 0, 0.05, MARIMBA), 0.1),
        "count": (tune([19], 0, 0.03, MARIMBA), 0.12),
        "press": (tune([0, 7], 0.03, 0.12, MARIMBA), 0.25),
        "hold": (tune([7, 12], 0.04, 0.18, MARIMBA), 0.33),
        "release": (tune([7, 0], 0.04, 0.16, MARIMBA), 0.27),
        "refuse": (tune([-17, -17], 0.08, 0.12, MARIMBA), 0.3),
        "undo": (tune([12, 7, 0], 0.045, 0.18, MARIMBA), 0.28),
        "join": (mix([(0, swoop(260, 523, 0.1)), (0.08, tune([7, 12], 0.08, 0.35))]), 0.32),
        "hand": (tune([16, 19, 24], 0.04, 0.45), 0.27),
        "land": (mix([(0, swoop(420, 196, 0.1)), (0, 0.6 * tune([0], 0, 0.14, MARIMBA))]), 0.34),
        "score": (tune([7, 12, 16], 0.06, 0.45), 0.34),
        "zero": (thud(random), 0.3),
        "lose": (tune([3, 2, -2, -5], 0.2, 0.8, MARIMBA), 0.36),
        **fanfares(random),
    }


def main() -> None:
    for name, (wave, peak) in effects().items():
        scaled = wave / np.abs(wave).max() * peak
        decoded = write_ogg(f"sounds/{name}", scaled, squeeze=0.7)
        write_mp3(f"sounds/{name}", scaled, squeeze=0.5)
        heard = np.pad(np.column_stack([decoded, decoded]), ((0, RATE), (0, 0)))
        loudest = meter.loudness_over_time(heard, meter.MOMENTARY_SECONDS).max()
        peak = decibels(np.abs(decoded).max())
        print(f"{name:10}{len(decoded) / RATE:5.2f} s{loudest:7.1f} LUFS, peak {peak:5.1f} dBFS")


if __name__ == "__main__":
    main()
