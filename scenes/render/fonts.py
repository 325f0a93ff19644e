"""The typefaces, and measuring and breaking text set in them."""

from enum import Enum
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path

import pygame

from scenes.platform.interface import PlatformError

ELLIPSIS = "…"
LARGE = 36
MOST_CONDENSED = 0.6
REPLACEMENT = "?"


class Typeface(Enum):
    """Fredoka One lacks many accents, so names are always set in Manrope."""

    DISPLAY = ("font_fredoka_one", "FredokaOne-Regular.ttf")
    BOLD = ("font_manrope", "Manrope-Bold.ttf")
    TEXT = ("font_manrope", "Manrope-SemiBold.ttf")

    # Every cache of text is keyed by one, and Enum's own hash is slow.
    __hash__ = object.__hash__

    def able_to_set(self, text: str) -> "Typeface":
        return Typeface.BOLD if self is Typeface.DISPLAY and not text.isascii() else self

    @property
    def path(self) -> Path:
        package, file = self.value
        spec = find_spec(package)
        if spec is None or spec.origin is None:
            raise PlatformError(f"a typeface is missing: pip install {package.replace('_', '-')}")
        return Path(spec.origin).parent / "files" / file


@lru_cache(maxsize=32)
def font(typeface: Typeface, pixels: int) -> pygame.Font:
    return pygame.font.Font(str(typeface.path), pixels)


def _set_at(pixels: int) -> int:
    """Small text is set large and scaled down: SDL would space it unevenly, on whole pixels.

    One large size serves them all, as each new size of a typeface is slow to open.
    """
    return LARGE if pixels <= 0.65 * LARGE else pixels


@lru_cache(maxsize=8192)
def width(text: str, typeface: Typeface, pixels: int) -> int:
    times = _set_at(pixels) / pixels
    return round(font(typeface, _set_at(pixels)).size(text)[0] / times)


def render(
    text: str, typeface: Typeface, pixels: int, colour: str, wide: int | None = None
) -> pygame.Surface:
    """Condensed to `wide` pixels, if that is given."""
    if not width(text, typeface, pixels):
        return pygame.Surface((1, 1), pygame.SRCALPHA)
    times = _set_at(pixels) / pixels
    large = font(typeface, _set_at(pixels)).render(text, True, colour)
    size = (wide or round(large.width / times), round(large.height / times))
    return large if size == large.size else pygame.transform.smoothscale(large, size)


@lru_cache(maxsize=1024)
def can_draw(character: str) -> bool:
    if character.isascii() or not character.isprintable():
        return character.isprintable()
    # SDL measures a glyph that is missing as the box that it would draw instead.
    measure = font(Typeface.BOLD, 200).metrics
    return measure(character) != measure("\uffff")


@lru_cache(maxsize=1024)
def drawable(text: str) -> str:
    """`text` without what SDL would refuse, take for a line break, or draw as a box."""
    return "".join(c if can_draw(c) else REPLACEMENT for c in text[:500])


@lru_cache(maxsize=1024)
def fitted(text: str, typeface: Typeface, pixels: int, least: int, room: int) -> tuple[str, int]:
    """The text and its size to fit `room`: smaller, down to `least`, and only then shorter.

    What comes back may still be a little too wide, and is then drawn condensed.
    """
    while pixels > least and (wide := width(text, typeface, pixels)) > room:
        pixels = max(least, min(pixels - 1, pixels * room // wide))
    # A last digit is kept, as it may be all that tells two players apart.
    shown, tail = text, text[-1:] if text[-1:].isdigit() else ""
    while text and width(shown, typeface, pixels) * MOST_CONDENSED > room:
        text = text[:-1].rstrip()
        shown = text + ELLIPSIS + tail
    return shown, pixels


@lru_cache(maxsize=512)
def wrapped(text: str, typeface: Typeface, pixels: int, room: int) -> tuple[str, ...]:
    lines: list[str] = []
    for word in text.split():
        if lines and width(f"{lines[-1]} {word}", typeface, pixels) <= room:
            lines[-1] += f" {word}"
            continue
        # A word that is too long, such as an address, is broken wherever it must be.
        while len(word) > 1 and (wide := width(word, typeface, pixels)) > room:
            fits = max(1, min(len(word) - 1, len(word) * room // wide))
            while fits > 1 and width(word[:fits], typeface, pixels) > room:
                fits -= 1
            lines.append(word[:fits])
            word = word[fits:]
        lines.append(word)
    return tuple(lines)


def forget_fonts() -> None:
    """A font must not outlive pygame's font module."""
    font.cache_clear()
