"""Write a contact sheet of every screen at every size, and the README's screenshots."""

import argparse
import math
import tempfile
from contextlib import nullcontext
from pathlib import Path

import pygame

from scenes.platform.input.actions import Device
from scenes.platform.languages import ENGLISH, NAMES
from tests.support.messages import pseudo_language
from tests.support.rig import Rig
from tests.support.tour import SIZES, tour
from web.shell import ROOT

SHEET_WIDTH = 2000
GAP = 8
SHEETS = ("five-dice", "cinq-o", "arcade", "cabinet", "guide", "daily", "review", "statistics")
README_SHOTS = {
    ("statistics-title", (1280, 720)): "title",
    ("cinq-o-versus", (1280, 720)): "cinq-o",
    ("review-versus-results", (1280, 720)): "review",
    ("arcade-twist", (1280, 720)): "arcade",
    ("arcade-choice", (1280, 720)): "charms",
    ("daily-calendar", (1280, 720)): "daily",
    ("daily-ghost-five-dice", (1280, 720)): "race",
    ("joker", (390, 780)): "phone",
}


def sheet_of(name: str) -> str:
    return next((kind for kind in SHEETS if name.startswith(kind)), SHEETS[0])


def shoot(size: tuple[int, int], language: str) -> dict[str, pygame.Surface]:
    with tempfile.TemporaryDirectory() as home:
        rig = Rig(Path(home), size=size, device=Device.TOUCH if size[0] < size[1] else Device.MOUSE)
        rig.context.override_settings(language=language)
        shots = {name: rig.platform.surface.copy() for name in tour(rig, animated=True)}
        rig.close()
    return shots


def contact_sheet(shots: list[pygame.Surface]) -> pygame.Surface:
    w, h = shots[0].get_size()
    shrink = min(1, 660 / w)
    w, h = round(w * shrink), round(h * shrink)
    columns = (SHEET_WIDTH + GAP) // (w + GAP)
    sheet = pygame.Surface((columns * (w + GAP), math.ceil(len(shots) / columns) * (h + GAP)))
    sheet.fill("gray40")
    for number, shot in enumerate(shots):
        row, column = divmod(number, columns)
        sheet.blit(
            pygame.transform.smoothscale(shot, (w, h)), (column * (w + GAP), row * (h + GAP))
        )
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", nargs="*", metavar="WxH", help="default: all six")
    parser.add_argument("--out", type=Path, default=ROOT / "build" / "screenshots")
    parser.add_argument("--readme", action="store_true", help="also replace those in docs/images")
    parser.add_argument("--pseudo", action="store_true", help="in the pseudo-language")
    parser.add_argument("--language", choices=NAMES, default=ENGLISH)
    arguments = parser.parse_args()
    sizes = [(int(w), int(h)) for w, h in (size.split("x") for size in arguments.sizes)]
    for size in sizes or SIZES:
        folder = arguments.out / "{}x{}".format(*size)
        folder.mkdir(parents=True, exist_ok=True)
        with pseudo_language() if arguments.pseudo else nullcontext():
            shots = shoot(size, arguments.language)
        for name, shot in shots.items():
            pygame.image.save(shot, folder / f"{name}.png")
            if arguments.readme and (name, size) in README_SHOTS:
                pygame.image.save(
                    shot, ROOT / "docs" / "images" / f"{README_SHOTS[name, size]}.png"
                )
        for kind in SHEETS:
            chosen = [shot for name, shot in shots.items() if sheet_of(name) == kind]
            pygame.image.save(contact_sheet(chosen), f"{folder}-{kind}.png")
        print(folder)


if __name__ == "__main__":
    main()
