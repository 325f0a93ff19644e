import re
import time
from datetime import date, datetime, timedelta

import pygame
import pytest

from game.challenge import Challenge, parse_challenge
from game.cinq_o import CINQ_O
from game.daily import streak
from game.errors import UnreadableError
from game.five_dice import FIVE_DICE
from scenes import context as context
from scenes.platform.input.actions import Device
from scenes.progress.medals import MedalArt
from tests.support.games import CLASSICS
from tests.support.helpers import five_dice, setup_of
from tests.support.playing import enter_code, moves_of, play_to_the_results, press
from tests.support.races import daily
from tests.support.remote import INSTANT

pytestmark = pytest.mark.unpainted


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


def kind_of(rig):
    return rig.sitting.match.seed, rig.sitting.stamp.seed_kind


@pytest.mark.parametrize(
    ("moment", "day"), [("2027-03-01T00:38", "01"), ("2027-03-02T23:59", "02")]
)
def test_the_daily_game_goes_by_the_local_date(launch, clock, moment, day):
    clock(moment)
    rig = launch()
    for key in ("daily", "play"):
        press(rig, key)
    assert kind_of(rig) == (f"DAILY-2027-03-{day}", "daily")


def test_a_computer_cannot_make_the_attempt(launch, clock):
    clock("2027-03-01T12:00")
    assert kind_of(launch(setup_of("perfect,human", "DAILY-2027-03-01")))[1] == "chosen"
    assert kind_of(launch(setup_of("human,easy", "DAILY-2027-03-01")))[1] == "daily"


def test_the_first_attempt_counts_resumes_after_midnight_and_makes_a_streak(launch, clock):
    clock("2027-03-01T23:58")
    rig = launch(**INSTANT)
    enter_code(rig, "daily-2027-03-01")
    for key in ("roll", "pause", "main menu", "daily", "play"):
        press(rig, key)
    assert (kind_of(rig), moves_of(rig)) == (("DAILY-2027-03-01", "daily"), ["roll"])

    clock("2027-03-02T00:05")
    rig = launch(**INSTANT)
    assert ("Daily of 1 March" in rig.text, "Same dice for all" in rig.text) == (True, True)
    for key in ("daily", "finish"):
        press(rig, key)
    play_to_the_results(rig)
    assert "That was the daily of 1 March." in rig.text
    press(rig, "today")
    assert play_to_the_results(rig).match.seed == "DAILY-2027-03-02"
    assert "Your streak: 2 days" in rig.text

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


def test_a_title_left_open_overnight_offers_the_new_day(launch, clock):
    clock("2027-03-01T23:58")
    launch().context.saves.finish(daily(FIVE_DICE, "2027-03-01"))
    rig = launch(reduced_motion=True)
    rig.settle()
    assert "Done. Streak: 1" in rig.text
    clock("2027-03-02T00:00")
    rig.step()
    assert "New dice! Streak: 1" in rig.text


def test_the_countdown_runs_and_the_day_turns_over(launch, clock):
    clock("2027-03-01T18:48")
    launch().context.saves.finish(daily(FIVE_DICE, "2027-03-01"))
    press(rig := launch(), "daily")
    for moment, words in (("01T18:48", "5 h 12 min"), ("01T23:59", "1 min Share Replay")):
        clock(f"2027-03-{moment}")
        rig.step()
        assert f"New dice in {words}" in rig.text
    clock("2027-03-02T00:00")
    rig.settle()
    press(rig, "play")
    assert kind_of(rig) == ("DAILY-2027-03-02", "daily")


@pytest.mark.parametrize(
    ("game", "chip", "score"),
    [(FIVE_DICE, "Bronze 157", "234"), (CINQ_O, "Gold turns 8", r"1\d\d in 8 turns")],
    ids=CLASSICS,
)
def test_a_daily_wins_a_medal_and_its_grid_can_be_shared_again(launch, clock, game, chip, score):
    clock("2027-03-01T12:00")
    rig = launch(size=(1280, 720), coach=True, **INSTANT)
    for key in (f"tab:{game.id}", "daily", "play"):
        press(rig, key)
    assert chip in rig.text
    match = play_to_the_results(rig).match
    assert "Gold medal!" in rig.text, "the coach keeps out of it"
    for key in ("share", "copy"):
        press(rig, key)
    headline, *grid, run = (text := pygame.scrap.get_text()).splitlines()
    assert re.fullmatch(f"{game.title} daily, 2027-03-01: {score} 🥇", headline)
    assert re.fullmatch(f"[🟩🟡🔻]{{{match.state.turns[0]}}}", "".join(grid))
    assert run == "Streak: 1 day"

    clock("2027-04-20T12:00")
    for route in (
        ("daily", "previous", "day:2027-03-01"),
        ("statistics", "tab:history", "game:0", "share"),
    ):
        pygame.scrap.put_text("")
        rig = launch(**INSTANT)
        for key in (*route, "copy"):
            press(rig, key)
        assert pygame.scrap.get_text() == text


def test_the_calendar_shows_each_days_medal_and_none_for_a_game_with_hints(launch, clock):
    clock("2027-03-03T12:00")
    saves = launch().context.saves
    saves.finish(daily(FIVE_DICE, "2027-03-01"))
    saves.finish(daily(FIVE_DICE, "2027-03-02", "easy"))
    saves.finish(daily(FIVE_DICE, "2027-03-03").assisted())
    press(rig := launch(), "daily")
    assert rig.scene.speech(rig.frame)[-3:] == [
        "1 March: Gold.",
        "2 March: Bronze.",
        "3 March: No medal.",
    ]
    medals = [s.art.medal.name for s in rig.frame.sprites if isinstance(s.art, MedalArt)]
    assert (medals[:2], len(medals), "Streak: 3 days" in rig.text) == (["GOLD", "BRONZE"], 5, True)
    for key in ("share", "copy"):
        press(rig, key)
    assert pygame.scrap.get_text().splitlines()[0].endswith(", with hints")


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
