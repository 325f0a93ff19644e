"""Render the music, meter the files as they decode, and draw them in build/music."""

import json

import numpy as np

from scenes.platform.audio import Track
from tools.music import files, last_turn, meter, spectrogram, table, title
from tools.music.mixing import render
from tools.music.waves import RATE, Wave
from web.shell import ROOT

SCORES = {Track.TITLE: title.SCORE, Track.TABLE: table.SCORE, Track.LAST_TURN: last_turn.SCORE}
# In LUFS: at the default volumes the music is 5 dB lower again beside the effects.
LOUDNESS = -24
# Browsers differ in how they trim an MP3, so it has this much more of the loop at each end.
MARGIN_SECONDS = 0.5
# The limits: LU off the loudness, LU from the softest 3 s to the loudest, and dBTP.
MAX_ERROR, MAX_RANGE, MAX_PEAK = 0.5, 5, -3


def report(name: str, loop: Wave) -> bool:
    """Prints a file's figures, and returns whether they are within the limits."""
    loudness, peak, seam = meter.loudness(loop), meter.true_peak(loop), meter.seam(loop)
    spread = np.ptp(meter.loudness_over_time(loop, meter.SHORT_TERM_SECONDS))
    met = abs(loudness - LOUDNESS) < MAX_ERROR and spread < MAX_RANGE and peak < MAX_PEAK
    met = met and seam <= 1
    print(
        f"{name:14}{len(loop) / RATE:6.1f} s{loudness:7.1f} LUFS, range {spread:.1f} LU,"
        f" peak {peak:5.1f} dBTP, seam {seam:.2f}  {'ok' if met else 'MISSED'}"
    )
    return bool(met)


def main() -> int:
    met, margin = True, round(MARGIN_SECONDS * RATE)
    for track, score in SCORES.items():
        loop = render(score, LOUDNESS)
        ogg = files.write_ogg(f"music/{track}", loop, squeeze=0.95)
        longer = np.concatenate([loop[-margin:], loop, loop[:margin]])
        mp3 = files.write_mp3(f"music/{track}", longer, squeeze=0.85)[margin:][: len(loop)]
        met &= report(f"{track}.ogg", ogg) & report(f"{track}.mp3", mp3)
        spectrogram.draw(ogg, ROOT / "build" / "music" / f"{track}.png")
    loops = {track: [MARGIN_SECONDS, MARGIN_SECONDS + s.seconds] for track, s in SCORES.items()}
    (files.BROWSER / "music" / "loops.json").write_text(json.dumps(loops) + "\n")
    return 0 if met else 1


if __name__ == "__main__":
    raise SystemExit(main())
