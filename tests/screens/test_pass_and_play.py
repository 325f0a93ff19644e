import pygame
import pytest

from game.five_dice import FIVE_DICE
from game.five_dice.boxes import Box
from game.match import Player
from scenes.platform.input.actions import Device
from tests.support.games import at_turn, played
from tests.support.helpers import setup_of
from tests.support.marks import every_device
from tests.support.playing import press
from tests.support.tour import SIX_PLAYERS


def type_text(rig, text):
    """As SDL reports typing: the key, which may be a shortcut elsewhere, and then its text."""
    for character in text:
        rig.post(pygame.KEYDOWN, key=ord(character.lower()), mod=0)
        rig.post(pygame.TEXTINPUT, text=character)
        rig.post(pygame.KEYUP, key=ord(character.lower()), mod=0)
        rig.step()


@every_device
def test_any_device_sets_up_a_seating_that_is_remembered(launch, device):
    rig = launch(device=device)
    for key in (
        *(
            "friends",
            "pass and play",
            "name:0",
            "letter:z",
            "letter:o",
            "letter:x",
            "delete",
            "tab:àéñ",
        ),
        *("letter:ë", "done", "add", "add", "kind:2", "kind:2", "remove:1", "start"),
    ):
        press(rig, key)
    seating = (Player("Zoë", "human"), Player("Normal", "normal"), Player("Player 4", "human"))
    assert rig.sitting.match.players == seating
    rig = launch(device=device)
    for key in ("friends", "pass and play", "start"):
        press(rig, key)
    assert rig.sitting.match.players == seating


def test_there_are_one_to_six_seats(launch):
    rig = launch()
    for key in ("friends", "pass and play", *["add"] * 4):
        press(rig, key)
    assert "Add a player" not in rig.text
    for _ in range(5):
        press(rig, "remove:0")
    assert "remove:0" not in {control.id for control in rig.frame.controls}


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Rupa 1b", "Rupa 1b"),
        ("Zoe\u0308", "Zoë"),
        (" Bartholomew the Great", "Bartholomew"),
        ("a\x00\x07<i>\U0001f3b2", "a<i>"),
        ("  ", "Player 1"),
    ],
)
def test_a_typed_name_is_text_of_up_to_twelve_characters(launch, typed, name):
    rig = launch(device=Device.KEYBOARD)
    for key in ("friends", "pass and play", "name:0"):
        press(rig, key)
    type_text(rig, typed + "x" * (len(typed) < 12))
    if len(typed) < 12:
        rig.key(pygame.K_BACKSPACE)
    rig.key(pygame.K_RETURN)
    press(rig, "start")
    assert rig.sitting.match.players[0].name == name


def test_on_a_phone_every_total_is_in_view_and_any_card_is_a_tap_away(launch):
    rig = launch(size=(390, 780), device=Device.TOUCH)
    rig.context.go.play(played(FIVE_DICE, SIX_PLAYERS, "ARCADE", at_turn(13, 0)))
    rig.settle()
    state = rig.sitting.match.state
    for player, total in zip(SIX_PLAYERS, state.totals, strict=True):
        assert f"{player.name} {total}" in rig.text
    assert "Maximilienne's turn" in rig.text
    for seat in range(1, 6):
        press(rig, f"seat:{seat}")
        shown = rig.text.partition("again: +100 Five of a kind ")[2].split()[:2]
        cards = (state.cards[0], state.cards[seat])
        assert sorted(shown) == sorted(str(card.upper_total + card.upper_bonus) for card in cards)


def test_equal_totals_share_a_place(launch):
    rig = launch()
    games = (played(FIVE_DICE, SIX_PLAYERS, f"TIE{n}", at_turn(99, 0)) for n in range(200))
    tied = next(game for game in games if len(set(game.match.state.totals)) == 5)
    rig.context.go.results(tied)
    rig.settle()
    places = [int(word[0]) for word in rig.text.split() if word[1:] in ("st", "nd", "rd", "th")]
    totals = sorted(tied.match.state.totals, reverse=True)
    assert sorted(places) == [totals.index(total) + 1 for total in totals]
    assert len(set(places)) == 5


def test_the_card_does_not_cover_the_name_on_the_felt(launch):
    rig = launch(setup_of("human,human"), size=(320, 568))
    rig.settle()
    tag = max(
        (line for line in rig.frame.text_lines if line.text == "Player 1"), key=lambda t: t.area.y
    )
    top_edge = (round(tag.area.centre[0]), round(tag.area.centre[1]) - 7)
    assert rig.platform.surface.get_at(top_edge) == pygame.Color(rig.frame.theme.seats[0].bright)


@pytest.mark.parametrize("size", [(1280, 720), (800, 450)], ids=str)
def test_on_a_wide_screen_every_players_column_is_on_the_card(launch, size):
    rig = launch(size=size)
    rig.context.go.play(played(FIVE_DICE, SIX_PLAYERS, "ARCADE", at_turn(13, 0)))
    rig.settle()
    row = rig.control("box:sixes").area
    lines = sorted(rig.frame.text_lines, key=lambda line: line.area.x)
    shown = [line.text for line in lines if row.holds(line.area.centre) and line.text.isdigit()]
    sixes = [card.boxes[Box.SIXES] for card in rig.sitting.match.state.cards]
    assert shown == [str(points) for points in sixes if points is not None]
    assert len(shown) > 4
