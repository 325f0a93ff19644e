"""The people round one screen: whose pad is whose, and their tally of wins."""

from scenes.platform.interface import Platform
from scenes.tally import Tally


class Couch:
    def __init__(self, platform: Platform) -> None:
        self._platform = platform
        self.tally = Tally()
