from urllib.parse import parse_qsl

import pytest

from scenes.launch import Launch, from_query
from tests.support.helpers import setup_of


def launch(query):
    return from_query(parse_qsl(query, keep_blank_values=True))


def test_parameters_mean_what_the_flags_mean():
    asked = launch("game=FIVE_DICE&players=human,Hard&seed=+arcade&mute=1&utm_source=x")
    assert asked == Launch(setup_of("human,hard"), muted=True)


def test_a_site_owners_parameters_open_on_the_title():
    asked = launch("games=five-dice&hints=0&share_url=https://example.invalid/play?x=1")
    assert (asked.setup, asked.hints, asked.ignored) == (None, False, ())
    assert [game.id for game in asked.games] == ["five-dice"]
    assert asked.share_url == "https://example.invalid/play?x=1"


def test_a_house_rule_goes_to_the_game_that_has_it():
    assert launch("game=cinq-o&option=finish-round").setup.options == {"finish_round"}
    assert launch("game=five-dice&option=finish_round").setup.options == frozenset()


def test_a_game_that_the_site_does_not_offer_cannot_be_asked_for():
    asked = launch("games=cinq-o&game=five-dice&players=human")
    assert (asked.setup.game.id, len(asked.ignored)) == ("cinq-o", 1)


@pytest.mark.parametrize(
    "parameter",
    [
        "game=chess",
        "games=",
        "players=human,wizard",
        "players=" + "human," * 400,
        "option=cheat",
        "mute=loud",
        "hints=2",
        "share_url=javascript:alert(1)",
        "share_url=https://",
        'share_url=https://a"onload=',
    ],
    ids=lambda parameter: parameter[:24],
)
def test_an_invalid_parameter_is_ignored_with_a_notice(parameter):
    asked = launch(f"seed=ARCADE&{parameter}")
    (notice,) = asked.notices()
    assert f'"{parameter.partition("=")[0]}" was ignored' in notice
    assert asked == Launch(setup_of(), ignored=asked.ignored)
