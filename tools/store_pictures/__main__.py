"""Write the cover, thumbnails and screenshots for itch.io, Poki and CrazyGames."""

import argparse
from collections.abc import Iterator, Sequence
from pathlib import Path

import pygame

from game.catalog import GAMES
from game.errors import GameError
from game.rules import AnyGame
from scenes.launch import parse_games
from tools.cover_art import cover
from tools.cover_designs import BOX, SQUARE, TILE, UPRIGHT, WIDE
from tools.store_pictures.shots import shots_of, take
from web.shell import ROOT

COVERS = {
    "itch.io": {"cover": (BOX, (630, 500))},
    "poki": {"thumbnail": (TILE, (628, 628))},
    "crazygames": {
        "landscape": (WIDE, (1920, 1080)),
        "portrait": (UPRIGHT, (800, 1200)),
        "square": (SQUARE, (800, 800)),
    },
}
# No store sets a size for screenshots.
SCREENS = {"wide": (1920, 1080), "upright": (1080, 1920)}


def pictures(games: Sequence[AnyGame]) -> Iterator[tuple[Path, pygame.Surface]]:
    for store, covers in COVERS.items():
        for name, (design, (w, h)) in covers.items():
            yield Path(store, f"{name}-{w}x{h}.png"), cover(design, (w, h))
    for shape, size in SCREENS.items():
        for number, shot in enumerate(shots_of(games), 1):
            picture, _words = take(shot, size, games)
            for store in COVERS:
                yield Path(store, f"screenshot-{shape}-{number}-{shot.name}.png"), picture


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.store_pictures", description=__doc__)
    parser.add_argument("--out", type=Path, default=ROOT / "build" / "store", metavar="DIR")
    parser.add_argument("--games", default=",".join(GAMES), metavar="LIST", help="of: %(default)s")
    arguments = parser.parse_args(argv)
    try:
        games = parse_games(arguments.games)
    except GameError as error:
        parser.error(str(error))
    for store in COVERS:
        (arguments.out / store).mkdir(parents=True, exist_ok=True)
        # An earlier run's may show a game that is now left out.
        for shape in SCREENS:
            for old in (arguments.out / store).glob(f"screenshot-{shape}-*.png"):
                old.unlink()
    for path, picture in pictures(games):
        pygame.image.save(picture, arguments.out / path)
        print(arguments.out / path)


if __name__ == "__main__":
    main()
