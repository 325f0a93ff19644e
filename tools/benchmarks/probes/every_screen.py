"""The tour of every screen in a real window, for its peak memory."""

import os
from pathlib import Path

from tests.support.rig import Rig
from tests.support.tour import tour
from tools.benchmarks.probes.stopwatch import report

os.environ["SDL_VIDEODRIVER"] = "x11"
list(tour(Rig(Path(os.environ["FIVE_DICE_HOME"])), animated=True))
report()
