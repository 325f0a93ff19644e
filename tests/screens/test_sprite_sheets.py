import pygame
import pytest

from game.catalog import GAMES
from scenes.render.dice import (
    MOST_STRETCH,
    REST_REACH,
    TUMBLE_REACH,
    RestingDie,
    TumblingDie,
    at_rest,
    tumbling,
)
from tests.support.helpers import setup_of


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
@pytest.mark.parametrize("size", [(780, 1688), (1920, 1080), (3840, 2160)], ids=str)
def test_no_die_is_stretched_far_past_its_sprite(launch, game, size):
    rig, stretches = launch(setup_of(game=game), size=size), {}
    rig.key(pygame.K_SPACE)
    for _ in range(6):
        rig.wait(0.2, 0.1)
        for art, *_ in rig.frame.sprites:
            if isinstance(art, TumblingDie):
                sprite = tumbling(art.sheet, art.material).frame(0, 0)
                stretches[art] = art.width * TUMBLE_REACH / sprite.width
            elif isinstance(art, RestingDie):
                sprite = at_rest(art.skin, art.face, art.dice_set)
                stretches[art] = art.width * REST_REACH / sprite.width
    assert set(map(type, stretches)) == {TumblingDie, RestingDie}
    assert max(stretches.values()) <= MOST_STRETCH
