"""A ray-marched picture of a lit, rounded cube with engraved faces."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]

CORNER_RADIUS = 0.35
SUPERSAMPLING = 3
# The outward normal, then the directions "right" and "up", of the faces 1 to 6.
# Opposite faces add up to seven.
FACE_AXES = np.array(
    [
        [[0, 0, 1], [1, 0, 0], [0, 1, 0]],
        [[1, 0, 0], [0, 0, -1], [0, 1, 0]],
        [[0, 1, 0], [1, 0, 0], [0, 0, -1]],
        [[0, -1, 0], [1, 0, 0], [0, 0, 1]],
        [[-1, 0, 0], [0, 0, 1], [0, 1, 0]],
        [[0, 0, -1], [-1, 0, 0], [0, 1, 0]],
    ],
    dtype=float,
)
LIGHT = np.array([-0.36, 0.52, 0.775])


@dataclass(frozen=True)
class Engraving:
    """Square maps of one face, from 0 to 1: where it is painted, and how deep it is cut."""

    paint: Array
    depth: Array


@dataclass(frozen=True)
class Material:
    lit: tuple[int, int, int]
    shaded: tuple[int, int, int]
    paint: tuple[int, int, int]


def rotation(axis: Sequence[float], degrees: float) -> Array:
    x, y, z = np.array(axis) / np.linalg.norm(axis)
    cross = np.array([[0, -z, y], [z, 0, -x], [-y, x, 0]])
    angle = np.radians(degrees)
    return np.asarray(np.eye(3) + np.sin(angle) * cross + (1 - np.cos(angle)) * cross @ cross)


def render(
    pose: Array, faces: Sequence[Engraving], material: Material, pixels: int, reach: float
) -> Array:
    """RGBA from 0 to 255. The cube's half-width is 1 and the picture's is `reach`."""
    size = pixels * SUPERSAMPLING
    span = (np.arange(size) + 0.5) / size * 2 * reach - reach
    x, y = np.meshgrid(span, -span)
    points, hit = _march(np.stack([x, y, np.full_like(x, 2.0)], axis=-1) @ pose, -pose[2])
    normals, paint, depth = _surface(points[hit], faces, pose[2])
    picture = np.zeros((size, size, 4))
    picture[hit, :3] = _shade(normals @ pose.T, points[hit] @ pose.T, paint, depth, material)
    picture[hit, 3] = 1
    small = picture.reshape(pixels, SUPERSAMPLING, pixels, SUPERSAMPLING, 4).mean(axis=(1, 3))
    cover = small[..., 3:]
    # Clear pixels take the die's own colour, so that scaling leaves no dark fringe.
    colour = np.where(cover > 0, small[..., :3] / np.maximum(cover, 1e-9), material.shaded)
    return np.concatenate([colour.clip(0, 255), cover * 255], axis=-1)


def _outside(points: Array) -> Array:
    return np.asarray(np.sign(points) * np.maximum(np.abs(points) - (1 - CORNER_RADIUS), 0))


def _march(origins: Array, direction: Array) -> tuple[Array, NDArray[np.bool_]]:
    points = origins.reshape(-1, 3).copy()
    distance = np.ones(len(points))
    moving = np.arange(len(points))
    for _ in range(80):
        distance[moving] = np.linalg.norm(_outside(points[moving]), axis=-1) - CORNER_RADIUS
        moving = moving[(distance[moving] > 1e-3) & (distance[moving] < 4)]
        points[moving] += distance[moving, None] * direction
    return points.reshape(origins.shape), (distance < 3e-3).reshape(origins.shape[:2])


def _surface(points: Array, faces: Sequence[Engraving], eye: Array) -> tuple[Array, Array, Array]:
    normals = _outside(points)
    normals /= np.linalg.norm(normals, axis=-1, keepdims=True)
    paint, depth = np.zeros(len(points)), np.zeros(len(points))
    nearest = np.argmax(points @ FACE_AXES[:, 0].T, axis=-1)
    for number, (face, (normal, right, up)) in enumerate(zip(faces, FACE_AXES, strict=True)):
        # Pips seen edge-on would only clutter a die at rest.
        clarity = np.clip((normal @ eye - 0.2) / 0.15, 0, 1)
        on_face = (nearest == number) & (clarity > 0)
        last = len(face.paint) - 1
        column = ((points[on_face] @ right + 1) / 2 * last).round().astype(int).clip(0, last)
        row = ((1 - points[on_face] @ up) / 2 * last).round().astype(int).clip(0, last)
        paint[on_face], depth[on_face] = face.paint[row, column] * clarity, face.depth[row, column]
        down, across = np.asarray(np.gradient(face.depth * last / 28))
        normals[on_face] += across[row, column, None] * right - down[row, column, None] * up
    return normals / np.linalg.norm(normals, axis=-1, keepdims=True), paint, depth


def _shade(normals: Array, points: Array, paint: Array, depth: Array, material: Material) -> Array:
    facing = normals @ LIGHT
    # A lamp near the table: even a flat face is a little brighter towards it.
    lamp = 0.17 * (points[:, :2] @ LIGHT[:2])
    brightness = np.clip(0.36 + 0.8 * facing + lamp, 0, 1).reshape(-1, 1)
    body = np.array(material.shaded) * (1 - brightness) + np.array(material.lit) * brightness
    painted = np.array(material.paint) * (0.62 + 0.42 * facing.clip(0, 1) + 0.06 * depth)[:, None]
    colour = body * (1 - paint[:, None]) + painted * paint[:, None]
    halfway = LIGHT + np.array([0, 0.25, 0.6])
    gleam = (normals @ halfway / np.linalg.norm(halfway)).clip(0, 1) ** 60
    return np.asarray(colour + (255 - colour) * (gleam * (0.75 - 0.5 * paint))[:, None])
