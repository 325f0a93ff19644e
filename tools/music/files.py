"""Writes sound as Ogg Vorbis for the desktop, and as MP3, which every browser can decode."""

from io import BytesIO
from pathlib import Path

import numpy as np
import soundfile

from tools.music.waves import RATE, Wave
from web.shell import ROOT

DESKTOP = ROOT / "assets"
BROWSER = ROOT / "web" / "audio"


def write_ogg(name: str, wave: Wave, squeeze: float) -> Wave:
    """`squeeze` runs from 0 to 1, the smallest. Returns the file, decoded."""
    return _write(DESKTOP / f"{name}.ogg", wave, format="OGG", compression_level=squeeze)


def write_mp3(name: str, wave: Wave, squeeze: float) -> Wave:
    path = BROWSER / f"{name}.mp3"
    return _write(path, wave, format="MP3", compression_level=squeeze, bitrate_mode="VARIABLE")


def _write(path: Path, wave: Wave, **options: object) -> Wave:
    channels = wave.size // len(wave)
    with soundfile.SoundFile(encoded := BytesIO(), "w", RATE, channels, **options) as file:
        # The Vorbis encoder takes each write onto the stack.
        for start in range(0, len(wave), RATE):
            file.write(wave[start : start + RATE])
    decoded: Wave = soundfile.read(BytesIO(encoded.getvalue()))[0]
    # Each Ogg has a random serial number, so an unchanged sound is left alone.
    if not path.exists() or not np.array_equal(decoded, soundfile.read(path)[0]):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(encoded.getvalue())
    return decoded
