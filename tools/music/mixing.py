"""Plays a score into a stereo loop. Whatever rings past the end comes round to the start."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from tools.music import meter
from tools.music.instruments import Instrument
from tools.music.notation import Changes, Note
from tools.music.waves import RATE, Wave, band, times

ROOM_SECONDS = 1.4
# How much of a section's difference in loudness is evened out, and over how long.
LEVELLING, LEVELLING_SECONDS = 0.6, 5


class Part(NamedTuple):
    instrument: Instrument
    # While it plays, in decibels beside the melody.
    level: float
    # From -1, left, to 1.
    pan: float = 0
    reverb: float = 0.25


class Section(NamedTuple):
    changes: Changes
    notes: Mapping[Part, Sequence[Note]]


class Score(NamedTuple):
    tempo: float
    # Where in a beat its second half begins.
    swing: float
    sections: Sequence[Section]

    @property
    def seconds(self) -> float:
        return sum(section.changes.beats for section in self.sections) * 60 / self.tempo

    def seconds_at(self, beat: float) -> float:
        whole, part = divmod(beat, 1)
        return (whole + float(np.interp(part, (0, 0.5, 1), (0, self.swing, 1)))) * 60 / self.tempo


def render(score: Score, loudness: float) -> Wave:
    random = np.random.default_rng(5)
    dry, sent = np.zeros((2, round(score.seconds * RATE), 2))
    for part in dict.fromkeys(part for section in score.sections for part in section.notes):
        stem = _play(score, part, random)
        angle = (part.pan + 1) * np.pi / 4
        gain = 10 ** ((part.level - meter.loudness(stem)) / 20)
        placed = np.outer(stem * gain, (np.cos(angle), np.sin(angle)))
        dry += placed
        sent += part.reverb * placed
    mixed = _levelled(band(dry + _reverberated(sent, random), 35, 13_000))
    return np.asarray(mixed * 10 ** ((loudness - meter.loudness(mixed)) / 20))


def _play(score: Score, part: Part, random: np.random.Generator) -> Wave:
    stem, opening = np.zeros(round(score.seconds * RATE)), 0
    sound = cache(part.instrument)
    for section in score.sections:
        for note in section.notes.get(part, ()):
            start, end = (score.seconds_at(opening + note.start + n) for n in (0, note.length))
            wave = sound(440 * 2 ** ((note.pitch - 69) / 12), round(end - start, 2))
            # No player is exact.
            first = round((start + random.uniform(0, 0.007)) * RATE)
            force = note.force * random.uniform(0.9, 1.05)
            stem[(first + np.arange(len(wave))) % len(stem)] += force * wave
        opening += section.changes.beats
    return stem


def _reverberated(wave: Wave, random: np.random.Generator) -> Wave:
    time = times(ROOM_SECONDS)[:, None]
    noise = random.normal(size=(len(time), 2))
    warm = band(noise, 220, 2500) * np.exp(-7 * time / ROOM_SECONDS)
    bright = 0.5 * band(noise, 2500, 7000) * np.exp(-14 * time / ROOM_SECONDS)
    room = (warm + bright) * np.clip((time - 0.015) / 0.02, 0, 1)
    # So that a send of 1 is about as loud as the dry sound, in the middle of the range.
    room /= 3 * np.sqrt((room**2).sum(axis=0))
    echo = np.fft.rfft(room, len(wave), axis=0)
    return np.fft.irfft(np.fft.rfft(wave, axis=0) * echo * 1.4, len(wave), axis=0)


def _levelled(wave: Wave) -> Wave:
    levels = meter.loudness_over_time(wave, LEVELLING_SECONDS)
    reach = round(LEVELLING_SECONDS / meter.STEP_SECONDS / 4)
    smooth = np.mean([np.roll(levels, shift) for shift in range(-reach, reach + 1)], axis=0)
    places = np.linspace(0, len(wave), len(levels), endpoint=False)
    excess = np.interp(np.arange(len(wave)), places, smooth - smooth.mean(), period=len(wave))
    return np.asarray(wave * 10 ** (-LEVELLING * excess / 20)[:, None])
