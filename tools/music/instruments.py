"""The band. Each instrument takes a pitch in hertz and the seconds for which it is held."""

from collections.abc import Callable, Iterable

import numpy as np

from tools.music.waves import RATE, Wave, band, times

Instrument = Callable[[float, float], Wave]
HIGHEST_PARTIAL = 11_000


def vibraphone(hertz: float, held: float) -> Wave:
    time = times(held + 0.7)
    bar = _ringing(time, hertz, [(1, 1, 1.1), (2, 0.05, 2), (4, 0.28, 5), (10, 0.05, 22)])
    return bar * (1 + 0.2 * np.sin(2 * np.pi * 4.8 * time)) * _gate(time, 0.002, held)


def marimba(hertz: float, held: float) -> Wave:
    time = times(0.7)
    bar = _ringing(time, hertz, [(1, 1, 8), (2, 0.08, 14), (4, 0.45, 26), (9.2, 0.12, 70)])
    return bar * _gate(time, 0.001, 0.5)


def glockenspiel(hertz: float, held: float) -> Wave:
    time = times(1.4)
    bar = _ringing(time, hertz, [(1, 1, 3.4), (2.76, 0.2, 9), (5.4, 0.08, 20)])
    return bar * _gate(time, 0.001, 0.8)


def electric_piano(hertz: float, held: float) -> Wave:
    time = times(held + 0.14)
    phase = 2 * np.pi * hertz * time
    tine = np.sin(phase + (0.5 + 1.5 * np.exp(-5 * time)) * np.sin(1.001 * phase))
    ping = 0.1 * np.sin(7 * phase) * np.exp(-22 * time)
    return np.asarray((tine + ping) * np.exp(-1.3 * time) * _gate(time, 0.003, held))


def guitar(hertz: float, held: float) -> Wave:
    """Plucked a fifth of the way along the string."""
    time = times(held + 0.2)
    partials = [(n, np.sin(0.19 * np.pi * n) / n**1.35, 1.8 + 0.9 * n) for n in range(1, 20)]
    return _ringing(time, hertz, partials) * _gate(time, 0.003, held)


def bass(hertz: float, held: float) -> Wave:
    """Rich in overtones, which are all that a phone's speaker can play of it."""
    time = times(held * 0.88 + 0.05)
    partials = [(n, (0.75 if n == 1 else 1.6) / n**1.4, 1 + 1.3 * n) for n in range(1, 14)]
    return _ringing(time, hertz, partials) * _gate(time, 0.005, held * 0.88)


def brass(hertz: float, held: float) -> Wave:
    """Two players, who scoop up to the note and brighten as they blow."""
    time = times(held * 0.85 + 0.07)
    bright = 900 + 1700 * (1 - np.exp(-time / 0.03)) * (0.65 + 0.35 * np.exp(-5 * time))
    wave = np.zeros_like(time)
    for tuning, share in ((0.999, 1), (1.003, 0.4)):
        phase = _sung(time, hertz * tuning * (1 - 0.02 * np.exp(-time / 0.02)), 0.005)
        for n in range(1, int(HIGHEST_PARTIAL / hertz)):
            wave += share * np.sin(n * phase) / n**0.7 * np.exp(-n * hertz / bright)
    return wave * (0.8 + 0.2 * np.exp(-8 * time)) * _gate(time, 0.014, held * 0.85)


def flute(hertz: float, held: float) -> Wave:
    time = times(held + 0.08)
    phase = _sung(time, np.full_like(time, hertz), 0.006)
    tone = np.sin(phase) + 0.3 * np.sin(2 * phase) + 0.12 * np.sin(3 * phase)
    breath = _noise(time, 1.5 * hertz, 4500) * (0.015 + 0.06 * np.exp(-20 * time))
    return np.asarray((tone + breath) * np.exp(-0.3 * time) * _gate(time, 0.04, held - 0.03))


def strings(hertz: float, held: float) -> Wave:
    time = times(held + 0.4)
    random = np.random.default_rng(round(hertz))
    wave = np.zeros_like(time)
    for tuning in (0.9965, 1, 1.004):
        phase = 2 * np.pi * hertz * tuning * time
        for n in range(1, int(5000 / hertz)):
            wave += np.sin(n * phase + random.uniform(0, 7)) / n * np.exp(-n * hertz / 2200)
    return wave * _gate(time, 0.3, held - 0.1)


def kick(hertz: float, held: float) -> Wave:
    time = times(0.25)
    phase = 2 * np.pi * np.cumsum(52 + 120 * np.exp(-40 * time)) / RATE
    beater = 0.08 * _noise(time, 800, 3000) * np.exp(-200 * time)
    return np.asarray((np.sin(phase) * np.exp(-18 * time) + beater) * _gate(time, 0.001, 0.2))


def snare(hertz: float, held: float) -> Wave:
    time = times(0.28)
    wires = 0.5 * _noise(time, 1100, 6500) * np.exp(-22 * time)
    skin = _ringing(time, 190, [(1, 1, 32), (1.72, 0.5, 42)])
    return np.asarray((wires + skin) * _gate(time, 0.001, 0.2))


def tom(hertz: float, held: float) -> Wave:
    time = times(0.4)
    phase = 2 * np.pi * np.cumsum(110 + 60 * np.exp(-22 * time)) / RATE
    skin = np.sin(phase) + (0.4 * np.sin(1.6 * phase) + 0.2 * _noise(time, 400, 2500)) * np.exp(
        -25 * time
    )
    return np.asarray(skin * np.exp(-12 * time) * _gate(time, 0.001, 0.3))


def rim(hertz: float, held: float) -> Wave:
    time = times(0.1)
    wood = _ringing(time, 470, [(1, 1, 70), (2.4, 0.7, 90), (3.7, 0.6, 120), (6.1, 0.25, 200)])
    return wood * _gate(time, 0.0005, 0.08)


def shaker(hertz: float, held: float) -> Wave:
    time = times(0.12)
    return np.asarray(_noise(time, 4500, 9000) * np.exp(-45 * time) * _gate(time, 0.014, 0.09))


def hi_hat(hertz: float, held: float) -> Wave:
    return _cymbal(0.1, 6000)


def ride(hertz: float, held: float) -> Wave:
    return _cymbal(0.8, 4800)


def crash(hertz: float, held: float) -> Wave:
    return _cymbal(2.2, 3200)


def _cymbal(ring: float, lowest: float) -> Wave:
    time = times(ring)
    modes = np.random.default_rng(3).uniform(lowest, HIGHEST_PARTIAL, 50)
    metal = _ringing(time, 1, [(mode, 0.12, 0) for mode in modes]) + _noise(time, lowest, 10_000)
    return np.asarray(metal * np.exp(-6 * time / ring) * _gate(time, 0.001, 0.8 * ring))


def _ringing(time: Wave, hertz: float, partials: Iterable[tuple[float, float, float]]) -> Wave:
    """Each partial is its multiple of the pitch, its loudness and its rate of decay."""
    wave = np.zeros_like(time)
    for multiple, loudness, decay in partials:
        if hertz * multiple < HIGHEST_PARTIAL:
            wave += loudness * np.sin(2 * np.pi * hertz * multiple * time) * np.exp(-decay * time)
    return wave


def _sung(time: Wave, hertz: Wave, depth: float) -> Wave:
    """The phase of a note whose vibrato comes in as it is held."""
    vibrato = depth * np.clip((time - 0.18) / 0.3, 0, 1) * np.sin(2 * np.pi * 5.3 * time)
    return np.asarray(2 * np.pi * np.cumsum(hertz * (1 + vibrato)) / RATE)


def _noise(time: Wave, low: float, high: float) -> Wave:
    noise = band(np.random.default_rng(round(low)).normal(size=len(time)), low, high)
    return np.asarray(noise / noise.std())


def _gate(time: Wave, attack: float, held: float) -> Wave:
    """Rises over `attack`, and from `held` falls to nothing at the end, so that no note clicks."""
    release = np.clip((time[-1] - time) / (time[-1] - held), 0, 1)
    return np.asarray(np.minimum(time / attack, 1) * release**2)
