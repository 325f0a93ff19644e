"""Samples, and filters for them. A filter takes its wave as a loop, so tails wrap to the start."""

import numpy as np
from numpy.typing import NDArray

# Samples; or, in stereo, rows of left and right.
Wave = NDArray[np.float64]
RATE = 44_100


def times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def frequencies(samples: int) -> Wave:
    """In hertz, those that a wave of this length is made of."""
    return np.asarray(np.fft.rfftfreq(samples, 1 / RATE).clip(1e-3))


def shaped(wave: Wave, gains: Wave) -> Wave:
    """With a gain for each of its `frequencies`."""
    return np.fft.irfft(np.fft.rfft(wave.T) * gains, len(wave)).T


def band(wave: Wave, low: float, high: float) -> Wave:
    hertz = frequencies(len(wave))
    return shaped(wave, ((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 4)) ** -0.5)


def decibels(amplitude: float) -> float:
    return float(20 * np.log10(max(amplitude, 1e-9)))
