"""Draw the dice sheets and the icon in assets/sprites."""

from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from scenes.platform.assets import ASSETS
from scenes.render.dice import REST_REACH, TUMBLE_FRAMES, TUMBLE_PIXELS, TUMBLE_REACH, MascotFace
from scenes.render.dye import IVORY
from scenes.render.fonts import Typeface
from scenes.render.sprite_sheets import LARGE
from tools.cube import FACE_AXES, Array, Engraving, Material, render, rotation

FOLDER = ASSETS / "sprites"
REST_PIXELS = 352
LARGE_TUMBLE_PIXELS = 400
MAP_PIXELS = 768

# The game makes its other dice sets from this one, by way of its palette.
WHITE = Material(*IVORY)
HELD = Material(lit=(255, 215, 74), shaded=(184, 112, 0), paint=(40, 33, 84))
HI_LO = Material(lit=(132, 96, 246), shaded=(52, 28, 140), paint=(268, 262, 250))

PIP_SPACING, PIP_RADIUS = 0.46, 0.185
_CENTRE, _DIAGONAL, _OTHER_DIAGONAL = [(0, 0)], [(-1, -1), (1, 1)], [(-1, 1), (1, -1)]
PIPS = (
    _CENTRE,
    _DIAGONAL,
    _CENTRE + _DIAGONAL,
    _DIAGONAL + _OTHER_DIAGONAL,
    _CENTRE + _DIAGONAL + _OTHER_DIAGONAL,
    [*_DIAGONAL, *_OTHER_DIAGONAL, (-1, 0), (1, 0)],
)
# Seen from a little in front, so that the die has a side as well as a top.
CAMERA = rotation((1, 0, 0), -11)
TUMBLE_AXIS = (-1, -0.55, 0.3)
TUMBLE_DEGREES = 520


def pips(places: Sequence[tuple[int, int]]) -> Engraving:
    x, y = np.meshgrid(*[np.linspace(-1, 1, MAP_PIXELS)] * 2)
    radius = PIP_RADIUS * (1.3 if len(places) == 1 else 1)
    nearest = np.min(
        [np.hypot(x - a * PIP_SPACING, y - b * PIP_SPACING) for a, b in places], axis=0
    )
    return Engraving(
        (nearest < radius).astype(float), (1 - (nearest / (radius * 1.08)) ** 2).clip(0)
    )


def arrow_and_figure(high: bool, times: int) -> Engraving:
    """With no word, so that one die serves every language. The arrow is at the end it points to."""
    picture = Image.new("L", (MAP_PIXELS, MAP_PIXELS))
    draw, unit = ImageDraw.Draw(picture), MAP_PIXELS / 100
    tip, base, figure = (15, 46, 68) if high else (85, 54, 30)
    draw.polygon([(50 * unit, tip * unit), (26 * unit, base * unit), (74 * unit, base * unit)], 255)
    font = ImageFont.truetype(Typeface.DISPLAY.path, 42 * unit)
    draw.text((50 * unit, figure * unit), f"\xd7{times}", 255, font, anchor="mm")
    return engraved(picture)


def expression(mood: MascotFace) -> Engraving:
    """Two pips for eyes, and a mouth."""
    picture = Image.new("L", (MAP_PIXELS, MAP_PIXELS))
    draw, unit = ImageDraw.Draw(picture), MAP_PIXELS / 100

    def box(x: float, y: float, w: float, h: float) -> list[float]:
        return [(x - w) * unit, (y - h) * unit, (x + w) * unit, (y + h) * unit]

    def curve(x: float, y: float, w: float, sag: float) -> None:
        for along in np.linspace(-1, 1, 80):
            draw.ellipse(box(x + w * along, y + sag * (0.5 - along**2), 2.8, 2.8), 255)

    for x in (31, 69):
        winks = mood is MascotFace.WINKING and x == 69
        if winks or mood in (MascotFace.THRILLED, MascotFace.DOZING):
            curve(x, 38, 8, 6 if mood is MascotFace.DOZING else -8)
        else:
            draw.ellipse(box(x, 37, 9, 11.5), 255)
            draw.ellipse(box(x - 2.6, 32.5, 3.2, 3.6), 0)
    if mood in (MascotFace.HAPPY, MascotFace.THRILLED):
        draw.pieslice(box(50, 59, 18, 17 if mood is MascotFace.HAPPY else 22), 0, 180, 255)
    elif mood in (MascotFace.CURIOUS, MascotFace.DOZING):
        draw.ellipse(box(50, 67, 5.5, 6.5), 255)
    else:
        curve(50, 67, 15, 9 if mood is MascotFace.WINKING else -8)
    return engraved(picture)


def engraved(picture: Image.Image) -> Engraving:
    cut = picture.filter(ImageFilter.GaussianBlur(MAP_PIXELS / 125))
    return Engraving(np.asarray(picture) / 255, np.asarray(cut) / 255 * 0.12)


def showing(face: int) -> Array:
    normal, right, up = FACE_AXES[face]
    return np.array([right, up, normal])


def resting_sheet(faces: Sequence[Engraving], material: Material) -> Array:
    """The faces 1 to 6, left to right."""
    poses = [CAMERA @ showing(face) for face in range(6)]
    return np.hstack([render(pose, faces, material, REST_PIXELS, REST_REACH) for pose in poses])


def tumbling_sheet(faces: Sequence[Engraving], material: Material, pixels: int) -> Array:
    """The first row opens every throw, so it gives nothing away. Each other lands on one face."""
    left = [(1 - frame / TUMBLE_FRAMES) ** 1.55 for frame in range(TUMBLE_FRAMES)]
    spins = [CAMERA @ rotation(TUMBLE_AXIS, -TUMBLE_DEGREES * share) for share in left]
    opening, landing = spins[: TUMBLE_FRAMES // 2], spins[TUMBLE_FRAMES // 2 :]
    rows = [opening, *([spin @ showing(face) for spin in landing] for face in range(6))]
    draw = partial(render, faces=faces, material=material, pixels=pixels, reach=TUMBLE_REACH)
    with ProcessPoolExecutor() as pool:
        return np.vstack([np.hstack(list(pool.map(draw, row))) for row in rows])


def save(picture: Array, name: str) -> None:
    in_256_colours(picture).save(FOLDER / f"{name}.png", optimize=True)


def save_faces(sheet: Array, name: str) -> None:
    """A file for each, so that no frame has to read all six."""
    image = in_256_colours(sheet)
    for face in range(6):
        one = image.crop((face * image.height, 0, (face + 1) * image.height, image.height))
        one.save(FOLDER / f"{name}-{face + 1}.png", optimize=True)


def in_256_colours(picture: Array) -> Image.Image:
    """Its PNG is then a third of the size. The palette is found by k-means."""
    pixels = np.ascontiguousarray(picture.round().astype(np.uint8)).view(np.uint32).ravel()
    packed, where, counts = np.unique(pixels, return_inverse=True, return_counts=True)
    colours, weights = packed.view(np.uint8).reshape(-1, 4).astype(float), np.sqrt(counts)
    chosen = np.random.default_rng(1).choice(len(colours), 256, False, weights / weights.sum())
    palette = colours[chosen]
    for _ in range(20):
        nearest = ((palette**2).sum(axis=1) - 2 * colours @ palette.T).argmin(axis=1)
        for entry in np.unique(nearest):
            members = nearest == entry
            palette[entry] = np.average(colours[members], axis=0, weights=weights[members])
    palette[palette[:, 3] < 8, 3], palette[palette[:, 3] > 247, 3] = 0, 255
    image = Image.fromarray(nearest[where].astype(np.uint8).reshape(picture.shape[:2]))
    image.putpalette(palette.round().astype(np.uint8).tobytes(), "RGBA")
    return image


def main() -> None:
    (FOLDER / LARGE).mkdir(parents=True, exist_ok=True)
    spotted = [pips(places) for places in PIPS]
    arrows = [arrow_and_figure(high, times) for high in (False, True) for times in (1, 2, 3)]
    save_faces(resting_sheet(spotted, WHITE), "white")
    save_faces(resting_sheet(spotted, HELD), "held")
    save_faces(resting_sheet(arrows, HI_LO), "hi-lo")
    save_faces(resting_sheet([expression(mood) for mood in MascotFace], HELD), "mascot")
    for folder, pixels in (("", TUMBLE_PIXELS), (LARGE, LARGE_TUMBLE_PIXELS)):
        save(tumbling_sheet(spotted, WHITE, pixels), f"{folder}white-tumbling")
        save(tumbling_sheet(arrows, HI_LO, pixels), f"{folder}hi-lo-tumbling")
    jaunty = rotation((0, 0, 1), 12) @ rotation((1, -0.7, 0), -24) @ showing(4)
    save(
        render(jaunty, [*spotted[:4], expression(MascotFace.HAPPY), spotted[5]], HELD, 512, 1.42),
        "icon",
    )


if __name__ == "__main__":
    main()
