import time
from datetime import date, datetime, timedelta

import pygame
import pytest

from game.challenge import Challenge, parse_challenge
from game.daily import streak
from game.errors import UnreadableError
from game.five_dice import FIVE_DICE
from scenes import context as context
from scenes.platform.input.actions import Device
from scenes.settings import Speed
from tests.support.games import CLASSICS, at_turn, played
from tests.support.helpers import five_dice, setup_of
from tests.support.playing import moves_of, play_to_the_results, press, to_the_results

pytestmark = pytest.mark.unpainted

QUICK = {"animation": Speed.INSTANT, "computer": Speed.INSTANT}


@pytest.fixture
def clock(monkeypatch):
    """Sets the system's clock, in a zone whose date is ahead of UTC's in the small hours."""

    def set_to(local_time):
        instant = datetime.fromisoformat(f"{local_time}+13:00").timestamp()

        class Fixed(datetime):
            @classmethod
            def now(cls, tz=None):
                return datetime.fromtimestamp(instant, tz)

        monkeypatch.setattr(context, "datetime", Fixed)

    if not hasattr(time, "tzset"):
        pytest.skip("the time zone cannot be set here")
    with monkeypatch.context() as zone:
        zone.setenv("TZ", "EAST-13")
        time.tzset()
        yield set_to
    time.tzset()


def enter_code(rig, text):
    for key in ("friends", "enter a code"):
        press(rig, key)
    rig.post(pygame.TEXTINPUT, text=text)
    rig.key(pygame.K_RETURN)
    rig.settle()


def kind_of(rig):
    return rig.sitting.match.seed, rig.sitting.stamp.seed_kind


@pytest.mark.parametrize(
    ("moment", "day"), [("2027-03-01T00:38", "01"), ("2027-03-02T23:59", "02")]
)
def test_the_daily_game_goes_by_the_local_date(launch, clock, moment, day):
    clock(moment)
    rig = launch()
    press(rig, "daily")
    assert kind_of(rig) == (f"DAILY-2027-03-{day}", "daily")


def test_a_computer_cannot_make_the_attempt(launch, clock):
    clock("2027-03-01T12:00")
    assert kind_of(launch(setup_of("perfect,human", "DAILY-2027-03-01")))[1] == "chosen"
    assert kind_of(launch(setup_of("human,easy", "DAILY-2027-03-01")))[1] == "daily"


def test_the_first_attempt_counts_resumes_after_midnight_and_makes_a_streak(launch, clock):
    clock("2027-03-01T23:58")
    rig = launch(**QUICK)
    enter_code(rig, "daily-2027-03-01")
    for key in ("roll", "pause", "main menu", "daily"):
        press(rig, key)
    assert (kind_of(rig), moves_of(rig)) == (("DAILY-2027-03-01", "daily"), ["roll"])

    clock("2027-03-02T00:05")
    rig = launch(**QUICK)
    press(rig, "continue")
    play_to_the_results(rig)
    rig.settle()
    for key in ("main menu", "daily"):
        press(rig, key)
    total = play_to_the_results(rig).match.state.totals[0]
    assert "Your streak: 2 days" in rig.text
    rig.settle()
    for key in ("share", "copy"):
        press(rig, key)
    assert pygame.scrap.get_text() == f"Five Dice daily, 2027-03-02: {total}. Streak: 2."

    # The clock is put back: that day's attempt has been had.
    clock("2027-03-01T12:00")
    rig = launch()
    for key in ("daily", "replay"):
        press(rig, key)
    assert kind_of(rig) == ("DAILY-2027-03-01", "chosen")


def test_a_future_daily_is_refused_and_a_past_one_does_not_count(launch, clock):
    clock("2027-03-01T12:00")
    rig = launch()
    enter_code(rig, "DAILY-2027-03-02")
    assert "cannot be played before that day" in rig.text
    assert "cannot be played" in launch(setup_of(seed="DAILY-2027-03-02")).text
    assert kind_of(launch(setup_of(seed="DAILY-2027-02-28")))[1] == "chosen"
    code, _, error = five_dice("play", "--seed", "DAILY-2999-01-01")
    assert (code, "cannot be played" in error) == (2, True)


@pytest.mark.parametrize(
    ("days_ago", "run"),
    [([], 0), ([0], 1), ([1, 2], 2), ([0, 1, 3], 2), ([2, 3], 0), ([-5, 0, 1], 2)],
)
def test_streaks(days_ago, run):
    today = date(2028, 3, 1)
    assert streak({str(today - timedelta(n)) for n in days_ago}, today) == run


@pytest.mark.parametrize("game", CLASSICS.values(), ids=CLASSICS)
def test_a_pasted_challenge_deals_the_very_dice_that_the_player_had(launch, game):
    rig = launch(device=Device.KEYBOARD, **QUICK)
    original = played(game, setup_of("easy,human").players, "FRIEND", at_turn(99, 0))
    to_the_results(rig, original)
    for key in ("share", "copy", "close", "main menu", "friends", "enter a code"):
        press(rig, key)
    rig.key(pygame.K_v, pygame.KMOD_LCTRL)
    press(rig, "done")
    total = original.match.state.totals[1]
    assert f" {total}" in rig.text.lower().partition("beat")[2][:18]
    again = play_to_the_results(rig)

    def own_moves(sitting):
        return [
            (step.before.dice, step.move) for step in sitting.match.steps if step.before.seat == 1
        ]

    assert all(a == b for a, b in zip(own_moves(again), own_moves(original), strict=False))
    assert again.stamp.seed_kind == "chosen"
    assert "The score to beat was" in rig.text
    assert game.is_race or "Exactly level!" in rig.text


def test_a_pad_can_pick_a_seed_from_the_grid(launch):
    rig = launch(device=Device.GAMEPAD)
    for key in ("friends", "enter a code", "letter:a", "letter:-", "tab:123", "letter:7", "done"):
        press(rig, key)
    assert kind_of(rig) == ("A-7", "chosen")


def test_a_code_with_a_slip_in_it_is_refused():
    challenge = Challenge(FIVE_DICE, "MY-SEED-7", 2, 245, 13)
    assert (
        parse_challenge(f"https://example.invalid/?challenge={challenge.code.lower()}#x")
        == challenge
    )
    for slip in (challenge.code.replace("245", "254"), challenge.code.replace("SEED", "SEEO")):
        with pytest.raises(UnreadableError, match="slip"):
            parse_challenge(slip)


def test_the_seed_of_a_game_in_progress_is_not_shown(launch):
    rig = launch(setup_of(seed=None))
    seen = ""
    for key in ("roll", "pause", "statistics", "tab:history", "close", "main menu"):
        press(rig, key)
        seen += rig.text
    assert rig.context.saves.unfinished.of(FIVE_DICE)[0].match.seed not in seen
