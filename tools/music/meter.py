"""Loudness and true peak by ITU-R BS.1770, and the size of a loop's seam. Waves are loops."""

from functools import lru_cache

import numpy as np

from tools.music.waves import RATE, Wave, decibels, frequencies, shaped

STEP_SECONDS = 0.1
MOMENTARY_SECONDS = 0.4
SHORT_TERM_SECONDS = 3
# The standard's two K-weighting filters, which it gives for 48 kHz: numerator and denominator.
K_WEIGHTING = (
    (
        (1.53512485958697, -2.69169618940638, 1.19839281085285),
        (1, -1.69065929318241, 0.73248077421585),
    ),
    ((1, -2, 1), (1, -1.99004745483398, 0.99007225036621)),
)


def loudness(wave: Wave) -> float:
    """Integrated and gated, in LUFS."""
    blocks = _powers(wave, MOMENTARY_SECONDS)
    blocks = blocks[_lufs(blocks) > -70]
    return float(_lufs(blocks[blocks > blocks.mean() / 10].mean(keepdims=True))[0])


def loudness_over_time(wave: Wave, window: float) -> Wave:
    """In LUFS, for the `window` of seconds around each step."""
    return _lufs(_powers(wave, window))


def true_peak(wave: Wave) -> float:
    """In dBTP, from four times as many samples."""
    finer = (np.fft.irfft(np.fft.rfft(side), 4 * len(wave)) for side in np.atleast_2d(wave.T))
    return decibels(4 * max(np.abs(side).max() for side in finer))


def seam(wave: Wave) -> float:
    """The kink where the end meets the start, over the sharpest in the 20 ms around it.

    A click stands out from its surroundings, so it is over 1.
    """
    reach = RATE // 100
    kinks = np.abs(np.diff(np.concatenate([wave[-reach:], wave[:reach]]), 2, axis=0))
    at_the_join = [reach - 2, reach - 1]
    return float(kinks[at_the_join].max() / np.delete(kinks, at_the_join, axis=0).max())


@lru_cache(1)
def _k_weighting(samples: int) -> Wave:
    z = np.exp(2j * np.pi * frequencies(samples) / 48_000)
    gains = [np.abs(np.polyval(top, z) / np.polyval(bottom, z)) for top, bottom in K_WEIGHTING]
    return np.asarray(np.prod(gains, axis=0))


def _powers(wave: Wave, window: float) -> Wave:
    power = np.atleast_2d(shaped(wave, _k_weighting(len(wave))).T ** 2).sum(axis=0)
    step, width = round(STEP_SECONDS * RATE), round(window / STEP_SECONDS)
    steps = power[: len(power) // step * step].reshape(-1, step).mean(axis=1)
    return np.asarray(np.mean([np.roll(steps, width // 2 - n) for n in range(width)], axis=0))


def _lufs(power: Wave) -> Wave:
    return np.asarray(-0.691 + 10 * np.log10(np.maximum(power, 1e-12)))
