import pygame
import pytest

from game.catalog import GAMES
from scenes.render.dice import MOST_STRETCH, REST_REACH, TUMBLE_REACH, RestingDie, TumblingDie
from scenes.render.sprite_sheets import FOLDER, sheet
from tests.support.helpers import setup_of


def name_of(file):
    return file.relative_to(FOLDER).with_suffix("").as_posix()


@pytest.mark.parametrize("file", sorted(FOLDER.rglob("*.png")), ids=name_of)
def test_every_frame_is_as_pygame_reads_it(file):
    whole, columns = pygame.image.load(file), 8
    side = whole.width // columns
    for row in range(whole.height // side):
        for column in range(columns):
            frame = sheet(name_of(file), columns).frame(column, row)
            expected = whole.subsurface(column * side, row * side, side, side)
            assert pygame.image.tobytes(frame, "RGBA") == pygame.image.tobytes(expected, "RGBA")


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
@pytest.mark.parametrize("size", [(780, 1688), (1920, 1080), (3840, 2160)], ids=str)
def test_no_die_is_stretched_far_past_its_sprite(launch, game, size):
    rig, stretches = launch(setup_of(game=game), size=size), {}
    rig.key(pygame.K_SPACE)
    for _ in range(4):
        rig.wait(0.2, 0.1)
        for art, *_ in rig.frame.sprites:
            if isinstance(art, TumblingDie):
                stretches[art] = art.width * TUMBLE_REACH / sheet(art.sheet, 8).frame(0, 0).width
            elif isinstance(art, RestingDie):
                stretches[art] = art.width * REST_REACH / sheet(art.skin, 6).frame(0, 0).width
    assert set(map(type, stretches)) == {TumblingDie, RestingDie}
    assert max(stretches.values()) <= MOST_STRETCH
