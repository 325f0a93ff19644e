"""The language that the game speaks, and changing it."""

from collections.abc import Callable
from gettext import GNUTranslations, NullTranslations
from io import BytesIO

from game.errors import escaped
from scenes.platform.assets import Download
from scenes.platform.interface import Platform
from scenes.platform.languages import ENGLISH, NAMES
from scenes.ui.notices import Notices
from scenes.words import N_, _, use_catalogue

NOT_HERE = {
    Download.COMING: N_("{language} is still downloading."),
    Download.FAILED: N_("{language} could not be downloaded. Check your connection."),
}


class Language:
    def __init__(self, platform: Platform, notices: Notices, changed: Callable[[], None]) -> None:
        # They differ while a browser waits for a catalogue.
        self.spoken = self.wanted = ENGLISH
        self._platform, self._notices, self._changed = platform, notices, changed
        self._excuse = ""

    def choose(self, code: str, *, fetch: bool = True) -> None:
        """Speak it now, or else when it has come. Unless `fetch`, only if it is here already."""
        self.wanted = code
        try:
            if fetch or not self._platform.awaits_catalogue(code):
                self._speak(code)
        except (OSError, ValueError) as error:
            self.wanted = self.spoken
            fields = {"language": NAMES[code], "cause": escaped(str(error))}
            self._explain(_("{language} cannot be read: {cause}.", **fields))

    def on_download(self) -> None:
        if self.wanted != self.spoken:
            self.choose(self.wanted)

    def _speak(self, code: str) -> None:
        if code == self.spoken:
            self._explain("")
            return
        catalogue = None if code == ENGLISH else self._platform.catalogue(code)
        if isinstance(catalogue, Download):
            self._explain(_(NOT_HERE[catalogue], language=NAMES[code]))
            return
        use_catalogue(GNUTranslations(BytesIO(catalogue)) if catalogue else NullTranslations())
        self.spoken = code
        self._explain("")
        self._platform.set_language(code)
        self._changed()

    def _explain(self, excuse: str) -> None:
        """Why the language is not the one that was chosen. Each reason is given once."""
        if excuse != self._excuse:
            self._notices.withdraw(self._excuse)
            self._excuse = excuse
            if excuse:
                self._notices.post(excuse)
