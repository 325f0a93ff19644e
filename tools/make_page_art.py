"""Draw the loading page's pictures, the favicon and the link preview, in web/art."""

import pygame
from PIL import Image

from scenes.render.sprite_sheets import path_of
from tools import cover_art
from tools.cover_designs import WIDE
from web.shell import ROOT

FOLDER = ROOT / "web" / "art"
WIDTH = 720
FAVICON = (96, 96)
PREVIEW = (1200, 630)


def image_of(picture: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGBA", picture.size, pygame.image.tobytes(picture, "RGBA"))


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for name, draw in (("logo", cover_art.logo), ("cast", cover_art.cast)):
        image = image_of(draw(WIDTH))
        # Only above and below: the page centres it.
        _left, top, _right, bottom = image.getbbox() or (0, 0, *image.size)
        image = image.crop((0, top, WIDTH, bottom))
        image.save(FOLDER / f"{name}.webp", quality=80, alpha_quality=70, method=6)
    icon = Image.open(path_of("icon")).convert("RGBA").resize(FAVICON, Image.Resampling.LANCZOS)
    icon.quantize().save(FOLDER / "favicon.png", optimize=True)
    preview = image_of(cover_art.cover(WIDE, PREVIEW)).convert("RGB")
    preview.save(FOLDER / "preview.jpg", quality=84, optimize=True, progressive=True)
    for path in sorted(FOLDER.iterdir()):
        print(f"{path.name}: {path.stat().st_size:,} bytes, {Image.open(path).size}")


if __name__ == "__main__":
    main()
