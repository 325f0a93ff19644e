"""The typefaces, and measuring and breaking text set in them."""

from enum import Enum
from functools import lru_cache
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path

import pygame

from scenes.platform.interface import PlatformError
from scenes.render.colour import WHITE

ELLIPSIS = "…"
LARGE = 36
MOST_CONDENSED = 0.6
REPLACEMENT = "?"
# It groups digits, and holds French punctuation to its word.
NO_BREAK = "\N{NO-BREAK SPACE}"
CLEAR = "#ffffff00"
# Glyphs are looked up, and borrowed letters drawn, at this one size.
MASTER = 200
# At that size: how far a borrowed letter's ink spreads, and the room added on each side of it.
SPREAD, SIDE_ROOM = 6, 5
# A borrowed letter's size, beside the letters round it, at which their heights match.
BORROWED_SIZE = 0.93


class Typeface(Enum):
    """DISPLAY borrows the letters that it lacks from BOLD, thickened and rounded to match."""

    DISPLAY = ("font_fredoka_one", "FredokaOne-Regular.ttf")
    BOLD = ("font_manrope", "Manrope-Bold.ttf")
    TEXT = ("font_manrope", "Manrope-SemiBold.ttf")

    # Every cache of text is keyed by one, and Enum's own hash is slow.
    __hash__ = object.__hash__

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
    """Measured at one size, so that laying a screen out opens no others."""
    wide = sum(
        _borrowed_width(run, LARGE) if borrowed else font(typeface, LARGE).size(run)[0]
        for run, borrowed in _runs(text, typeface)
    )
    return round(wide * pixels / LARGE)


def render(
    text: str, typeface: Typeface, pixels: int, colour: str, wide: int | None = None
) -> pygame.Surface:
    """Condensed to `wide` pixels, if that is given."""
    if not (measured := width(text, typeface, pixels)):
        return pygame.Surface((1, 1), pygame.SRCALPHA)
    times = _set_at(pixels) / pixels
    large = _set(text, typeface, _set_at(pixels), colour)
    size = (wide or measured, round(large.height / times))
    return large if size == large.size else pygame.transform.smoothscale(large, size)


def _set(text: str, typeface: Typeface, pixels: int, colour: str) -> pygame.Surface:
    face, runs = font(typeface, pixels), _runs(text, typeface)
    if not any(borrowed for _, borrowed in runs):
        return face.render(runs[0][0], True, colour)
    pieces = []
    for run, borrowed in runs:
        piece = _borrowed(run, pixels) if borrowed else face.render(run, True, WHITE)
        ascent = _borrowed_ascent(pixels) if borrowed else face.get_ascent()
        pieces.append((piece, face.get_ascent() - ascent))
    # Stacked accents rise above the line, which grows at both edges to keep its centre.
    extra = max(0, *(-top for _, top in pieces))
    size = (sum(piece.width for piece, _ in pieces), face.size("x")[1] + 2 * extra)
    line, x = pygame.Surface(size, pygame.SRCALPHA), 0
    line.fill(CLEAR)
    for piece, top in pieces:
        line.blit(piece, (x, top + extra), None, pygame.BLEND_RGBA_MAX)
        x += piece.width
    line.fill(colour, None, pygame.BLEND_RGBA_MULT)
    return line


def _runs(text: str, typeface: Typeface) -> list[tuple[str, bool]]:
    """`text` in pieces, each with whether it is a borrowed letter."""
    if typeface is not Typeface.DISPLAY or text.isascii():
        return [(text, False)]
    runs = []
    for own, letters in groupby(text.replace(NO_BREAK, " "), lambda letter: _has(typeface, letter)):
        run = "".join(letters)
        runs += [(run, False)] if own else [(letter, True) for letter in run]
    return runs


def _borrowed_width(letter: str, pixels: int) -> int:
    wide = font(Typeface.BOLD, MASTER).size(letter)[0] + 2 * SIDE_ROOM
    return max(1, round(wide * pixels * BORROWED_SIZE / MASTER))


def _borrowed_ascent(pixels: int) -> int:
    return round(
        (font(Typeface.BOLD, MASTER).get_ascent() + SPREAD) * pixels * BORROWED_SIZE / MASTER
    )


@lru_cache(maxsize=256)
def _borrowed(letter: str, pixels: int) -> pygame.Surface:
    """One white letter of BOLD, as heavy as DISPLAY's."""
    thin = font(Typeface.BOLD, MASTER).render(letter, True, WHITE)
    ink = pygame.Surface((thin.width + 2 * SIDE_ROOM, thin.height), pygame.SRCALPHA)
    ink.fill(CLEAR)
    ink.blit(thin, (SIDE_ROOM, 0), None, pygame.BLEND_RGBA_MAX)
    smear(ink, SPREAD, pygame.BLEND_RGBA_MAX)
    high = round(ink.height * pixels * BORROWED_SIZE / MASTER)
    return pygame.transform.smoothscale(ink, (_borrowed_width(letter, pixels), high))


def smear(ink: pygame.Surface, reach: int, blend: int) -> None:
    """Spread `ink` along four axes, which grows it an almost round edge."""
    for x, y in ((1, 0), (0, 1), (0.7, 0.7), (0.7, -0.7)):
        across, down = round(x * reach * 0.41), round(y * reach * 0.41)
        thinner = ink.copy()
        for offset in ((across, down), (-across, -down)):
            ink.blit(thinner, offset, None, blend)


@lru_cache(maxsize=1024)
def _has(typeface: Typeface, character: str) -> bool:
    if character.isascii():
        return True
    # SDL measures a glyph that is missing as the box that it would draw instead.
    measure = font(typeface, MASTER).metrics
    return measure(character) != measure("\uffff")


def can_draw(character: str) -> bool:
    return character.isprintable() and _has(Typeface.BOLD, character)


@lru_cache(maxsize=1024)
def drawable(text: str) -> str:
    """`text` without what SDL would refuse, take for a line break, or draw as a box."""
    return "".join(c if can_draw(c) or c == NO_BREAK else REPLACEMENT for c in text[:500])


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
    for word in filter(None, text.split(" ")):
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


def start_fonts() -> None:
    """Start pygame's font module. Fonts from before it last quit would no longer work."""
    pygame.font.init()
    font.cache_clear()
