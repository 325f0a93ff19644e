"""At the end of a race, the hint, the coach and the review go by what wins."""

from dataclasses import replace

import pytest

from game.challenge import Challenge
from game.cinq_o import CINQ_O
from game.cinq_o.rules import State
from game.cinq_o.scoring import HiLo
from game.finish_line import finish_line
from game.moments import MISSED_WIN, blame, every_moment
from game.review import Account, Decision
from game.thought import conclude
from scenes.games.cinq_o.board import CinqOBoard
from scenes.platform.assets import TABLES
from scenes.play.advice import advise
from tests.engine.test_reasons import after_move
from tests.support.races import ghost_of, raced

# Stopping scores 6.
ON_95 = State(((95,),), throws=3, rack=(1, 1), table=(2, 2, 2), hi_lo=HiLo.LO1)
ROLLING_ON = CINQ_O.parse_move("rack 2")


def to_beat(total, turns=2):
    return Challenge(CINQ_O, "ARCADE", 0, total, turns)


def advice_on(state, played=None, challenge=None):
    return conclude(advise(CINQ_O, CinqOBoard, state, played, challenge))


def blame_for_rolling_on(state, total, challenge=None):
    decision = Decision(state, ROLLING_ON, None, 1.5)
    return blame(CINQ_O, Account(total, 2, decisions=[decision]), decision, challenge)


def in_a_round(*totals, seat):
    return replace(ON_95, scores=tuple((total,) for total in totals), finish_round=True, seat=seat)


@pytest.mark.parametrize(
    ("state", "challenge", "line"),
    [
        (ON_95, None, (5, False)),
        (replace(ON_95, scores=((69,),)), None, None),
        (ON_95, to_beat(103), (9, True)),
        (ON_95, to_beat(103, turns=3), (5, False)),
        (ON_95, to_beat(125), (5, False)),
        (ON_95, to_beat(96), (2, True)),
        (ON_95, to_beat(94), (5, False)),
        (in_a_round(95, 80, seat=0), None, None),
        (in_a_round(80, 95, seat=1), None, (5, False)),
        (in_a_round(105, 99, seat=1), None, (7, True)),
    ],
)
def test_what_a_turn_must_score(state, challenge, line):
    assert finish_line(CINQ_O, state, challenge) == line


@pytest.mark.parametrize(
    ("state", "challenge"), [(ON_95, to_beat(103)), (in_a_round(103, 95, seat=1), None)]
)
def test_on_a_last_chance_the_hint_has_the_best_odds_and_never_stops_short(state, challenge):
    advice = advice_on(state, challenge=challenge)
    odds = {move: after_move(state, move, 9) for move in CINQ_O.legal_moves(state)}
    assert 0 < advice.why.chance == pytest.approx(odds[advice.best])
    assert odds[advice.best] == pytest.approx(max(odds.values()))
    assert advice.why.sentence.startswith("Last chance! You need 9 points")
    assert advice_on(state, ROLLING_ON, challenge).lost == 0
    assert blame_for_rolling_on(state, 97, challenge) == 0


@pytest.mark.parametrize(
    ("state", "challenge", "words"),
    [
        (ON_95, to_beat(125), "125 now. That ends the game."),
        (replace(ON_95, locked=True), to_beat(110), "110 now, so play for points."),
        (replace(ON_95, scores=((60,),)), to_beat(103), "103 now, so play for points."),
        (in_a_round(126, 95, seat=1), None, "126 now, so play for points."),
    ],
)
def test_once_a_win_is_out_of_reach_the_hint_says_so(state, challenge, words):
    assert advice_on(state, challenge=challenge).why.sentence == f"You can't beat {words}"


def test_passing_up_a_sure_win_on_a_last_chance_is_still_a_mistake():
    advice = advice_on(ON_95, ROLLING_ON, to_beat(100))
    assert (advice.why.sentence, advice.lost) == ("That beats 100, so you win.", MISSED_WIN)
    blames = [blame_for_rolling_on(ON_95, total, to_beat(100)) for total in (100, 101)]
    assert blames == [MISSED_WIN, 0]


def test_on_99_the_hint_is_to_stop_and_no_move_is_a_mistake():
    state = replace(ON_95, scores=((99,),))
    assert state.ends_turn(advice_on(state).best)
    assert (advice_on(state, ROLLING_ON).lost, blame_for_rolling_on(state, 100)) == (0, 0)


def test_a_reason_aims_no_higher_than_the_goal():
    state = State(((96,),), throws=2, rack=(6,), table=(6, 5, 2, 1), hi_lo=HiLo.HI3, locked=True)
    advice = advice_on(state)
    assert "You reach 100" in advice.why.sentence
    assert advice.why.chance == pytest.approx(after_move(state, advice.best, 4))


def test_a_last_chance_is_no_key_move():
    sitting = raced(ghost_of(CINQ_O, "R6"))
    challenge = sitting.stamp.challenge

    def last_turn(challenge):
        found = conclude(every_moment(sitting.match, 0, TABLES, challenge))
        return max(moment.position.state.turns[0] + 1 for moment in found)

    assert last_turn(challenge) < last_turn(None) == challenge.turns
