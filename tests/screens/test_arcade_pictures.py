"""The pictures of Arcade's charms, twists and hearts."""

import pygame
import pytest

from game.arcade.charms import CHARMS
from game.arcade.twists import TWISTS
from scenes.games.arcade.pictures import PICTURES, Coin, Heart, TwistBadge

BLUE = "#2468e0"


def everything(side):
    return [
        *(Coin(charm.id, BLUE, side) for charm in CHARMS),
        *(TwistBadge(twist.id, side) for twist in TWISTS),
        Heart(side, BLUE),
        Heart(side, BLUE, broken=True),
    ]


def test_every_charm_and_twist_has_a_picture_and_none_is_spare():
    assert set(PICTURES) == {modifier.id for modifier in (*CHARMS, *TWISTS)}


def test_no_two_look_alike_even_when_small_and_of_one_colour():
    arts = everything(30)
    assert len({pygame.image.tobytes(art.render(), "RGBA") for art in arts}) == len(arts)


@pytest.mark.parametrize("side", [30, 200])
def test_each_nearly_fills_its_square(side):
    for art in everything(side):
        picture = art.render()
        assert picture.size == (side, side)
        assert min(picture.get_bounding_rect().size) > 0.7 * side


def test_no_picture_reaches_past_its_coin():
    outlines = {
        pygame.mask.from_surface(Coin(charm.id, BLUE, 100).render()).count() for charm in CHARMS
    }
    assert len(outlines) == 1
