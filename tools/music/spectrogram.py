"""A picture of a loop: pitch over time, its loudness beneath, and a close look at the seam."""

from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

from tools.music import meter
from tools.music.waves import RATE, Wave

WIDTH, HEIGHT, STRIP = 1600, 400, 80
LOWEST, HIGHEST = 40, 16_000
WINDOW = 4096
SEAM_SECONDS = 4
# From 70 dB under the loudest to the loudest.
COLOURS = np.array([(0, 0, 8), (50, 15, 100), (180, 55, 110), (250, 140, 40), (255, 255, 200)])


def draw(loop: Wave, path: Path) -> None:
    sheet = Image.new("RGB", (WIDTH, 2 * HEIGHT + STRIP))
    reach = SEAM_SECONDS * RATE
    sheet.paste(_picture(loop.mean(axis=1), 0, len(loop)), (0, 0))
    sheet.paste(_picture(loop.mean(axis=1), -reach, reach), (0, HEIGHT + STRIP))
    pen = ImageDraw.Draw(sheet)
    levels = meter.loudness_over_time(loop, meter.SHORT_TERM_SECONDS)
    middle, pixels_per_unit = HEIGHT + STRIP / 2, STRIP / 12
    for units in (-3, 0, 3):
        y = middle + units * pixels_per_unit
        pen.line([(0, y), (WIDTH, y)], "#444")
    heights = middle - (levels - levels.mean()) * pixels_per_unit
    pen.line(list(zip(np.linspace(0, WIDTH, len(levels)), heights, strict=True)), "#6f9")
    pen.text((4, HEIGHT), "short-term loudness; the lines are 3 LU apart")
    pen.text((WIDTH / 2, HEIGHT + STRIP - 12), f"| the seam, with {SEAM_SECONDS} s on each side")
    for hertz in (100, 1000, 10_000):
        pen.text((4, HEIGHT * np.log(HIGHEST / hertz) / np.log(HIGHEST / LOWEST)), f"{hertz} Hz")
    path.parent.mkdir(parents=True, exist_ok=True)
    sheet.save(path)


def _picture(wave: Wave, start: int, end: int) -> Image.Image:
    centres = np.linspace(start, end, WIDTH).astype(int)
    slices = wave[(centres[:, None] + np.arange(WINDOW) - WINDOW // 2) % len(wave)]
    spectra = np.abs(np.fft.rfft(slices * np.hanning(WINDOW)))
    rows = np.geomspace(HIGHEST, LOWEST, HEIGHT) * WINDOW / RATE
    strengths = np.array([np.interp(rows, np.arange(len(each)), each) for each in spectra]).T
    shades = 1 + 20 * np.log10(strengths / strengths.max() + 1e-9) / 70
    stops = np.linspace(0, 1, len(COLOURS))
    pixels = np.dstack([np.interp(shades, stops, channel) for channel in COLOURS.T])
    return Image.fromarray(pixels.astype(np.uint8))
