"""Dice of other colours, made from the white ones by repainting a sheet's palette."""

import zlib
from typing import NamedTuple

from pygame.math import Vector3, clamp

Rgb = tuple[int, int, int]


class Material(NamedTuple):
    """What a die is made of: its body in the light and in the shade, and its pips."""

    lit: Rgb
    shaded: Rgb
    paint: Rgb


IVORY = Material(lit=(255, 253, 247), shaded=(160, 145, 122), paint=(40, 33, 84))
# The gleam on a white die is only this much brighter than its lit side.
GLEAM = 0.05


def dyed(png: bytes, material: Material) -> bytes:
    """A sheet of ivory dice in another material. With only 256 colours to change, it is quick."""
    name = png.index(b"PLTE")
    start = name + 4
    end = start + int.from_bytes(png[name - 4 : name])
    colours = (Vector3(*png[at : at + 3]) for at in range(start, end, 3))
    chunk = b"PLTE" + bytes(part for colour in colours for part in _remixed(colour, material))
    return png[:name] + chunk + zlib.crc32(chunk).to_bytes(4) + png[end + 4 :]


def _remixed(colour: Vector3, material: Material) -> list[int]:
    light, paint = _shares(colour)
    lit, shaded, pips = map(Vector3, material)
    # A pip is hollow, and its shaded side counts as more than all paint.
    hollow, paint = clamp(1 - 2.4 * (paint - 1), 0.6, 1), clamp(paint, 0, 1)
    brightness = clamp(light / max(1 - paint, 0.05), 0, 1)
    # Coloured dice would look flat with no more shading than white ones have.
    mixed = shaded.lerp(lit, brightness**1.5).lerp(pips * hollow, paint)
    gleaming = mixed.lerp((255, 255, 255), clamp((light - 1) / GLEAM, 0, 1) * 0.45)
    return [round(part) for part in gleaming]


def _shares(colour: Vector3) -> tuple[float, float]:
    """How far an ivory die's colour lies from the shade: towards the light, and towards paint."""
    lit, shaded, pips = map(Vector3, IVORY)
    to_light, to_paint, here = lit - shaded, pips - shaded, colour - shaded
    normal = to_light.cross(to_paint)
    area = normal.dot(normal)
    return here.cross(to_paint).dot(normal) / area, to_light.cross(here).dot(normal) / area
