"""Every screen, at every size: nothing clipped, overlapping, faint, too small or out of reach."""

import re
from itertools import combinations, product

import pygame
import pytest

from scenes.cast.figure import Figure
from scenes.platform.input.actions import Device
from scenes.platform.interface import Viewport
from scenes.play.scene import PlayScene
from scenes.render.area import Area
from scenes.render.art import Label
from scenes.render.dice import RestingDie
from scenes.render.painter import Painter
from scenes.title.scene import TitleScene
from scenes.ui.frame import Frame
from scenes.words import use_catalogue
from tests.support.messages import Longest
from tests.support.tour import SIX_PLAYERS, SIZES, tour

pytestmark = pytest.mark.unpainted

PHONE = (390, 780)
CONTRAST_SIZES = (PHONE, (1280, 720))
SMALLEST_WIDE = (568, 320)
# The longest languages have the smallest sizes, and the others the sizes that English is spared.
TRANSLATED = (
    *product(("de", "ru"), (min(SIZES), SMALLEST_WIDE)),
    ("fr", min(SIZES)),
    ("es", (800, 450)),
    ("pt_BR", (700, 650)),
    ("pl", (768, 1024)),
)
IN_OTHER_TOURS = (min(SIZES), (800, 450))
# A decimal point, but not in a version; a comma between thousands; a date, but not in a seed.
ENGLISH_NUMBER = re.compile(
    r"(?<!GPL )(?<![\d.])\d+\.\d\d?(?![\d.])|\d,\d{3}\b|(?<!-)\d{4}-\d\d-\d\d"
)


def overlap(a, b):
    return min(a.right, b.right) - max(a.x, b.x) > 1 and min(a.bottom, b.bottom) - max(a.y, b.y) > 1


def inside(area, frame):
    return min(area.x, area.y, frame.area.w - area.right, frame.area.h - area.bottom) >= 0


def rival_bodies(frame):
    for sprite in (sprite for sprite in frame.sprites if isinstance(sprite.art, Figure)):
        picture = sprite.art.render()
        corner = picture.get_rect(center=(sprite.x, sprite.y)).topleft
        yield Area(*(side / frame.scale for side in picture.get_bounding_rect(200).move(corner)))


def dice_on(frame):
    for sprite in (sprite for sprite in frame.sprites if isinstance(sprite.art, RestingDie)):
        side = sprite.art.width / frame.scale
        yield Area.around(frame.point_at((sprite.x, sprite.y)), side, side)


def faults(rig, size):
    frame = rig.frame
    targets = [control for control in frame.controls if control.tappable]
    for line in frame.text_lines:
        if line.shortened:
            yield f"clipped: {line.text}"
        if line.size * frame.scale < 12 or not inside(line.area, frame):
            yield f"too small or off the frame: {line.text}"
    for a, b in combinations(frame.text_lines, 2):
        if overlap(a.area, b.area):
            yield f"overlapping: {a.text} / {b.text}"
    for a, b in combinations(targets, 2):
        if overlap(a.area, b.area):
            yield f"overlapping targets: {a.id} / {b.id}"
    if isinstance(rig.scene, PlayScene):
        for body, control in product(rival_bodies(frame), targets):
            if overlap(body, control.area):
                yield f"the rival stands on {control.id}"
    if isinstance(rig.scene, TitleScene):
        for die, control in product(dice_on(frame), targets):
            if overlap(die, control.area):
                yield f"a die lies on {control.id}"
    least = 43.9 if size == PHONE else 24
    for control in targets:
        if min(control.area.w, control.area.h) * frame.scale < least or not inside(
            control.area, frame
        ):
            yield f"too small or off the frame: {control.id} {control.area}"
    if missed := {control.id for control in frame.controls if control.focusable} - set(
        rig.routes()
    ):
        yield f"out of the focus's reach: {missed}"


def luminance(colour):
    channels = [value / 255 for value in colour[:3]]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def weakest_text(rig, painter):
    """Each line's contrast with what is behind it: the frame painted without its text."""
    frame, behind = rig.frame, rig.platform.surface.copy()
    painter.forget_screen()
    painter.paint(behind, [sprite for sprite in frame.sprites if not isinstance(sprite.art, Label)])
    for line in (line for line in frame.text_lines if line.colour):
        for share in (0.1, 0.5, 0.9):
            point = (frame.px(line.area.x + line.area.w * share), frame.px(line.area.centre[1]))
            dark, light = sorted(map(luminance, (pygame.Color(line.colour), behind.get_at(point))))
            yield (light + 0.05) / (dark + 0.05), line.text


def faint_text(rig, painter):
    lines = weakest_text(rig, painter)
    return [f"faint: {text} {ratio:.1f}" for ratio, text in lines if ratio < 4.5]


@pytest.mark.parametrize("size", [size for size in SIZES if size not in IN_OTHER_TOURS], ids=str)
def test_every_screen(launch, size):
    rig, painter, found = launch(size=size, device=Device.KEYBOARD), Painter(), {}
    for name in tour(rig):
        found[name] = [*faults(rig, size)]
        if size in CONTRAST_SIZES:
            found[name] += faint_text(rig, painter)
        elif size == max(SIZES):
            painter.paint(rig.platform.surface, rig.frame.sprites)
    assert {name: trouble for name, trouble in found.items() if trouble} == {}
    assert len(found) > 15


@pytest.mark.parametrize(("language", "size"), TRANSLATED, ids=str)
def test_every_screen_in_other_languages(launch, language, size):
    rig = launch(size=size, device=Device.KEYBOARD, language=language)
    assert rig.context.language.spoken == language
    use_catalogue(Longest())
    found = {name: [*faults(rig, size), *ENGLISH_NUMBER.findall(rig.text)] for name in tour(rig)}
    assert {name: trouble for name, trouble in found.items() if trouble} == {}


def test_every_screen_outlasts_a_frame_with_no_room(launch):
    rig, painter = launch(size=(568, 320)), Painter()
    for _ in tour(rig):
        for size in ((1, 1), (3, 400), (400, 3), (30, 30)):
            frame = Frame(Viewport(*size), rig.device)
            rig.context.stack.compose(frame)
            painter.forget_screen()
            assert painter.paint(pygame.Surface(size), frame.sprites)


@pytest.mark.parametrize("size", CONTRAST_SIZES, ids=str)
def test_every_screen_in_high_contrast(launch, size):
    rig, painter = launch(size=size, high_contrast=True), Painter()
    assert {name: faint for name in tour(rig) if (faint := faint_text(rig, painter))} == {}


@pytest.mark.parametrize("size", [min(SIZES), SMALLEST_WIDE], ids=str)
def test_at_the_smallest_sizes_only_a_long_shared_name_is_cut_and_never_its_number(launch, size):
    rig = launch(size=size, device=Device.KEYBOARD)
    twins = (SIX_PLAYERS[0], SIX_PLAYERS[2]) * 3
    found = [fault for _ in tour(rig, twins) for fault in faults(rig, size)]
    assert [
        fault for fault in found if not (fault.startswith("clipped") and fault[-1].isdigit())
    ] == []
