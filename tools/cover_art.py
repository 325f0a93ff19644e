"""The logo, the cast and covers of any shape, drawn with the game's own art."""

import math
import random
from collections.abc import Iterator
from dataclasses import dataclass

import pygame
from pygame.math import Vector2

from scenes.cast.actor import Actor
from scenes.cast.characters import BARON, DOT, PIP, REX
from scenes.cast.expressions import Mood
from scenes.cast.figure import HIGH, Figure, Hat
from scenes.games.five_dice.info import FIVE_DICE_INFO
from scenes.platform.input.actions import Device
from scenes.platform.interface import Viewport
from scenes.platform.surfaces import blank
from scenes.render.area import Area, Point
from scenes.render.art import Art, Panel
from scenes.render.dice import TUMBLE_FRAMES, Skin, TumblingDie
from scenes.render.fonts import start_fonts
from scenes.render.painter import Painter
from scenes.render.shapes import INK
from scenes.render.sprite_sheets import LARGE
from scenes.render.sprites import Sprite
from scenes.title.art import LogoLetter, Sparkle, Sunburst
from scenes.title.entrance import Entrance
from scenes.title.logo import LEADING, compose_logo
from scenes.ui.frame import Frame
from scenes.ui.motion import Timeline
from tools.cover_designs import Cover, Die, Rival

Size = tuple[int, int]

# The rays have jagged edges, so all is drawn this many times too large, and scaled down.
OVERSIZE = 2
# A time on the title's clock at which the letters are at rest.
LOGO_MOMENT = 0.3
# More opaque than any shadow.
SOLID = 220


@dataclass(eq=False, repr=False)
class Turned(Art):
    """Pictures that share a centre, turned together by `tilt` degrees."""

    layers: tuple[Art, ...]
    tilt: int

    def render(self) -> pygame.Surface:
        picture, *others = (layer.render() for layer in self.layers)
        for other in others:
            picture.blit(other, other.get_rect(center=picture.get_rect().center))
        return pygame.transform.rotozoom(picture, self.tilt, 1)


@dataclass(eq=False, repr=False)
class Inked(Art):
    """A picture with an outline, so that a die matches the cast and stands out from the next."""

    art: Art
    edge: int

    def render(self) -> pygame.Surface:
        picture, edge = self.art.render(), self.edge
        shape = pygame.mask.from_surface(picture).to_surface(setcolor=INK, unsetcolor=INK + "00")
        inked = blank(picture.width + 2 * edge, picture.height + 2 * edge)
        for angle in range(0, 360, 15):
            inked.blit(shape, Vector2(edge, 0).rotate(angle) + Vector2(edge))
        inked.blit(picture, (edge, edge))
        return inked


def logo(width: int) -> pygame.Surface:
    """As on the title, on a clear background."""
    frame = _frame((width, width // 2))
    area = frame.area.inset(frame.area.w * 0.03)
    compose_logo(frame, area, FIVE_DICE_INFO.logo, Entrance(Timeline()), LOGO_MOMENT)
    return _painted(frame)


def cast(width: int) -> pygame.Surface:
    """The four levels in a row, on a clear background."""
    frame = _frame((width, round(width * 0.3)))
    moods = {PIP: Mood.THRILLED, DOT: Mood.CALM, BARON: Mood.CALM, REX: Mood.SMUG}
    for (character, mood), cell in zip(moods.items(), frame.area.columns(4), strict=True):
        Actor(Timeline(), character, mood).compose(frame, cell.centre, cell.h / (HIGH + 0.16))
    return _painted(frame)


def cover(design: Cover, size: Size) -> pygame.Surface:
    frame = _frame(size)
    area, theme = frame.area, frame.theme

    def at(place: Point) -> Point:
        return place[0] * area.w, place[1] * area.h

    reach = frame.px(math.hypot(area.w, area.h) * 0.72)
    frame.fill(area, Sunburst, *map(frame.px, at(design.heart)), reach, design.light)
    rays = frame.sprites.pop()
    pieces: list[Rival | Die] = [*design.rivals, *design.dice]
    for piece in pieces:
        width = piece.size * area.w
        below = Area.around(at(piece.place), width * 1.6, width * 1.5).moved(0, width * 0.3)
        frame.glow(below, theme.die_shadow, 0.5)
    if design.letter_size:
        _letters(frame, at(design.heart), design.letter_size * area.w)
    for character, mood, place, share, tilt in design.rivals:
        costume, pixels = character.costume, frame.px(share * area.w)
        figure = (Figure(costume, mood, pixels, False), Hat(costume, mood, pixels))
        frame.place(Turned(figure, tilt), at(place))
    for face, early, place, share, tilt in design.dice:
        sheet, pixels = f"{LARGE}{Skin.WHITE}-tumbling", frame.px(share * area.w)
        die = TumblingDie(sheet, face, pixels, TUMBLE_FRAMES - 1 - early, theme.dice_set)
        frame.place(Inked(Turned((die,), tilt), pixels // 22), at(place))
    frame.sprites[:0] = [rays, *_confetti(frame)]
    return _painted(frame)


def _letters(frame: Frame, centre: Point, size: float) -> None:
    """The title's logo without its dice, as a cover has five of its own."""
    title = Frame(frame.viewport, frame.device)
    area = Area.around(centre, size * 6, size * (2 * LEADING + 0.34))
    compose_logo(title, area, FIVE_DICE_INFO.logo, Entrance(Timeline()), 0)
    frame.sprites += [sprite for sprite in title.sprites if isinstance(sprite.art, LogoLetter)]


def _confetti(frame: Frame) -> Iterator[Sprite]:
    """At most one piece to a cell of a grid, and none that touches what is on `frame`."""
    area, theme, chance = frame.area, frame.theme, random.Random(5)
    taken = pygame.mask.from_surface(_oversize(frame), SOLID)
    colours = (theme.gold, theme.action, theme.text, *(seat.bright for seat in theme.seats[1:]))
    step = math.sqrt(area.w * area.h) / 9
    for number, cell in enumerate(area.grid(round(area.h / step), round(area.w / step))):
        side = frame.px(step * chance.uniform(0.14, 0.26))
        piece = Panel(side, side // 2, side // 8, chance.choice(colours))
        art = Turned((piece,), chance.randrange(180))
        x, y = (frame.px(at + step * chance.uniform(-0.3, 0.3)) for at in cell.centre)
        if not taken.overlap(pygame.Mask((2 * side, 2 * side), fill=True), (x - side, y - side)):
            yield Sprite(art if number % 4 else Sparkle(2 * side, theme.gold_pale), x, y, True)


def _frame(size: Size) -> Frame:
    start_fonts()
    return Frame(Viewport(size[0] * OVERSIZE, size[1] * OVERSIZE), Device.MOUSE)


def _oversize(frame: Frame) -> pygame.Surface:
    picture = blank(frame.viewport.width, frame.viewport.height)
    # Clear pixels take the outlines' colour, which scaling mixes into the edges.
    picture.fill(frame.theme.night + "00")
    Painter().paint(picture, frame.sprites)
    return picture


def _painted(frame: Frame) -> pygame.Surface:
    return pygame.transform.smoothscale_by(_oversize(frame), 1 / OVERSIZE)
