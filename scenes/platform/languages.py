"""The languages that the game has, and which of them a code such as pt-br asks for."""

import re
from collections.abc import Iterable

from scenes.platform.assets import ASSETS

FOLDER = ASSETS / "languages"
# The messages are written in it, so it has no catalogue.
ENGLISH = "en"
_LINES = map(str.split, (FOLDER / "languages.txt").read_text("utf-8-sig").splitlines())
# By its code, what each language calls itself.
NAMES = {code: " ".join(name) or code for code, *name in filter(None, _LINES)}


def best_language(wishes: Iterable[str]) -> str | None:
    """For the first wish that can be met, if only by another country's form of the language.

    web/page/language.js makes the same choice before the game has started.
    """
    for wish in map(_parts, wishes):
        near = [code for code in NAMES if _parts(code)[0] == wish[0]]
        if near:
            return next((code for code in near if _parts(code) == wish), near[0])
    return None


def _parts(code: str) -> list[str]:
    return re.split("[-_.@]", code.strip().lower())[:2]
