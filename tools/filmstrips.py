"""Write a filmstrip of each moment that moves, and the README's animation."""

import argparse
import math
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import pygame
from PIL import Image

from game.cinq_o import CINQ_O
from game.five_dice import FIVE_DICE
from scenes.platform.input.actions import Device
from tests.support import moments
from tests.support.rig import FRAME, Rig
from web.shell import ROOT

SHEET_WIDTH, GAP = 2000, 6
README_SIZE, README_FRAME = (720, 405), 0.05


class Strip(NamedTuple):
    # It brings the rig to the moment, and makes the press that starts it.
    begin: Callable[[Rig], None]
    seconds: float


STRIPS = {
    "cup": Strip(moments.rattle, 0.3),
    "throw": Strip(moments.first_throw(FIVE_DICE), 1.0),
    "good-roll": Strip(moments.good_roll, 1.4),
    "score": Strip(moments.score, 1.5),
    "zero": Strip(moments.zero, 1.0),
    "bonus": Strip(moments.bonus, 2.2),
    "five-of-a-kind": Strip(moments.five_of_a_kind, 3.6),
    "rivals-turn": Strip(moments.rivals_turn(FIVE_DICE), 5.2),
    "ghosts-turn": Strip(moments.ghosts_turn, 2.0),
    "win": Strip(moments.win, 3.8),
    "cinq-o-throw": Strip(moments.first_throw(CINQ_O), 1.0),
    "cinq-o-perfect": Strip(moments.perfect_rack, 3.0),
    "cinq-o-rivals-turn": Strip(moments.rivals_turn(CINQ_O), 7.0),
    "arcade-count": Strip(moments.charms_count, 3.4),
    "arcade-miss": Strip(moments.heart_lost, 3.0),
    "arcade-charms": Strip(moments.charms_dealt, 0.8),
    "arcade-floor": Strip(moments.next_floor, 1.2),
    "arcade-champion": Strip(moments.champion, 3.2),
}


def film(rig: Rig, seconds: float, pictures: int) -> Iterator[pygame.Surface]:
    """So many pictures, evenly spaced, of a game that runs at its real frame rate."""
    frames = round(seconds / FRAME)
    wanted = {round(frames * (n + 1) / pictures) for n in range(pictures)}
    for frame in range(1, frames + 1):
        rig.step()
        if frame in wanted:
            yield rig.platform.surface.copy()


def sheet_of(pictures: list[pygame.Surface]) -> pygame.Surface:
    w, h = pictures[0].size
    columns = 4 if w > h else 8
    w, h = SHEET_WIDTH // columns - GAP, round(h * (SHEET_WIDTH // columns - GAP) / w)
    sheet = pygame.Surface((SHEET_WIDTH, math.ceil(len(pictures) / columns) * (h + GAP)))
    sheet.fill("gray40")
    for number, picture in enumerate(pictures):
        row, column = divmod(number, columns)
        small = pygame.transform.smoothscale(picture, (w, h))
        sheet.blit(small, (column * (w + GAP), row * (h + GAP)))
    return sheet


def write_animation(rig: Rig, path: Path) -> None:
    """One lucky turn, from the cup to the total."""
    pictures = [
        Image.frombytes("RGB", README_SIZE, pygame.image.tobytes(picture, "RGB"))
        for seconds in moments.lucky_turn(rig)
        for picture in film(rig, seconds, round(seconds / README_FRAME))
    ]
    first, *rest = pictures
    first.save(path, append_images=rest, duration=README_FRAME * 1000, loop=0, quality=45, kmax=0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("strips", nargs="*", metavar="STRIP", help=f"of: {', '.join(STRIPS)}")
    parser.add_argument("--size", default="1280x720", metavar="WxH")
    parser.add_argument("--out", type=Path, default=ROOT / "build" / "filmstrips")
    parser.add_argument("--readme", action="store_true", help="write its animation instead")
    arguments = parser.parse_args()
    if unknown := set(arguments.strips) - set(STRIPS):
        parser.error(f"there is no strip called {min(unknown)}")
    w, h = README_SIZE if arguments.readme else map(int, arguments.size.split("x"))
    arguments.out.mkdir(parents=True, exist_ok=True)
    for name in ["readme"] if arguments.readme else arguments.strips or STRIPS:
        with tempfile.TemporaryDirectory() as home:
            rig = Rig(Path(home), size=(w, h), device=Device.TOUCH if w < h else Device.MOUSE)
            if arguments.readme:
                write_animation(rig, path := ROOT / "docs" / "images" / "turn.webp")
            else:
                STRIPS[name].begin(rig)
                sheet = sheet_of(list(film(rig, STRIPS[name].seconds, 16)))
                pygame.image.save(sheet, path := arguments.out / f"{name}-{w}x{h}.png")
            rig.close()
        print(path)


if __name__ == "__main__":
    main()
