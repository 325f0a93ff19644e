"""Arcade's rules: each charm and twist by worked examples, and what holds in any run."""

import json
import random
from dataclasses import replace
from functools import cache
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.arcade import ARCADE, rules
from game.arcade.balance import BALANCES
from game.arcade.card import Card
from game.arcade.events import TargetMissed, TargetReached
from game.arcade.moves import Draw, Take
from game.arcade.state import SLOTS
from game.catalog import name_players
from game.challenge import Challenge, parse_challenge
from game.dice import throw_values
from game.errors import GameError, IllegalMoveError, NewerFormatError
from game.events import Scored
from game.faces import parse_faces
from game.five_dice.moves import Score
from game.match import HUMAN, Match
from game.record import read_record, write_record
from game.result import MAX_FIGURE
from tests.support.helpers import ROOT

BALANCE = BALANCES[1]
CHARMS = {charm.id: charm for charm in BALANCE.charms}
TWISTS = {twist.id: twist for twist in BALANCE.twists}
TARGETS = (40, 80, 100, 200, 250, 350, 700, 750, 850)
SOLO = name_players([HUMAN])
RECORD = ROOT / "tests" / "fixtures" / "format-1" / "arcade-record.json"


def position(dice, charms="", twist="", *, throws=3, turn=1):
    """Dice on the table against the second rival, or with a `twist` the third."""
    rival = 1 if twist else 0
    held = tuple(CHARMS[key] for key in charms.split())
    start = replace(rules.start(BALANCE, 1, frozenset()), twists=(TWISTS[twist or "lullaby"],))
    before = replace(
        start, rival=rival, paid=(99,) * 3 * (rival + 1), charms=held, offer=held or [0]
    )
    state = play(before, "pass")
    paid = state.paid + (0,) * (turn - 1)
    return replace(state, paid=paid, throws=throws, thrown=parse_faces(dice))


def play(state, *moves):
    for text in moves:
        state = ARCADE.apply(state, ARCADE.parse_move(text), lambda *_: (1, 2, 3, 4, 5, 6))
    return state


def paid(state, box):
    return play(state, f"score {box}").paid[-1]


# The dice, the box, what it pays, and anything else about the moment.
WORKED = {
    "six_shooter": [
        ("66123", "sixes", 12 + 30),
        ("66123", "ones", 1 + 30),
        ("12345", "chance", 15),
    ],
    "low_rider": [("11236", "chance", 13 + 27), ("33456", "chance", 21)],
    "middle_way": [("33456", "small_straight", 30 + 24), ("11256", "chance", 15)],
    "high_five": [("55526", "fives", 15 + 42), ("12346", "chance", 16)],
    "twins": [("22556", "twos", 4 + 24), ("12346", "chance", 16)],
    "rainbow": [("12346", "chance", 16 + 30), ("44444", "five_of_a_kind", 50 + 6)],
    "attic": [("12346", "ones", 1 + 30), ("12346", "chance", 16)],
    "early_bird": [("12346", "chance", 16 + 32, {"throws": 1}), ("12346", "chance", 16)],
    "pocket_money": [("12346", "chance", 16 + 20), ("12346", "fives", 0)],
    "staircase": [
        ("12346", "small_straight", 180),
        ("23456", "large_straight", 240),
        ("12346", "chance", 16),
    ],
    "crowd": [
        ("33312", "three_of_a_kind", 66),
        ("33331", "four_of_a_kind", 71),
        ("33322", "full_house", 25),
    ],
    "top_shelf": [("66612", "sixes", 36), ("66612", "three_of_a_kind", 21)],
    "even_keel": [("22266", "full_house", 87), ("22265", "chance", 17)],
    "oddball": [("11355", "fives", 50), ("11356", "chance", 16)],
    "feather": [("11336", "chance", 42), ("11346", "chance", 15)],
    "anvil": [("44556", "chance", 72), ("34556", "chance", 23)],
    "big_finish": [("12345", "chance", 37, {"turn": 3}), ("12345", "chance", 15, {"turn": 2})],
    "hole_in_one": [("12345", "chance", 45, {"throws": 1}), ("12345", "chance", 15, {"throws": 2})],
    "second_wind": [("12345", "chance", 15 + 18, {"throws": 4}), ("12345", "chance", 15)],
    "pancake": [("12345", "chance", 15 + 5)],
    "ladder": [("12345", "chance", 15 + 5)],
    "stepping_stone": [
        ("12456", "large_straight", 180),
        ("12455", "small_straight", 135),
        ("12566", "small_straight", 0),
        ("12455", "large_straight", 0),
    ],
    "snowball": [("12345", "chance", 15 + 6)],
    "piggy_bank": [("12345", "chance", 15 + 7)],
    "beanstalk": [("12345", "chance", 15)],
}
HALVED = {
    "low_ceiling": [("55512", "fives", 7), ("55512", "chance", 18)],
    "snake_eyes": [("12345", "large_straight", 20), ("23456", "large_straight", 40)],
    "slow_start": [("12345", "chance", 7), ("12345", "chance", 15, {"turn": 2})],
}


@pytest.mark.parametrize("charm", CHARMS)
def test_what_each_charm_pays(charm):
    for dice, box, points, *moment in WORKED[charm]:
        assert paid(position(dice, charm, **dict(*moment)), box) == points


def test_adds_come_before_multipliers_in_any_order_and_only_the_end_is_rounded():
    for charms in ("big_finish even_keel six_shooter", "six_shooter even_keel big_finish"):
        # (25 + 45) x 3.5 x 2.5 = 612.5
        assert paid(position("66622", charms, turn=3), "full_house") == 612


def test_there_is_no_joker_and_no_bonus():
    state = replace(
        position("66666"), cards=(Card((5, 10, 15, 20, 25, None, *[None] * 5, 50, None)),)
    )
    assert (paid(state, "large_straight"), paid(state, "sixes")) == (0, 30)
    assert play(state, "score sixes").totals[0] - state.totals[0] == 30


def test_second_wind_gives_a_fourth_roll():
    state = play(position("12345", "second_wind"), "keep 1 2")
    assert (state.throws, state.rolls_left) == (4, 0)


@pytest.mark.parametrize(
    ("move", "dice"),
    [("use pancake 1", "23466"), ("use pancake 4", "12336"), ("use ladder 4", "12356")],
)
def test_a_die_is_changed_once_a_turn(move, dice):
    state = play(position("12346", "pancake ladder"), move)
    assert (sorted(state.dice), state.rolls_left) == (list(parse_faces(dice)), 0)
    again = f"{move[:-1]}2"
    with pytest.raises(IllegalMoveError, match="used in this turn"):
        play(state, again)
    assert play(state, "score chance", "roll", again).used == (move.split()[1],)


@pytest.mark.parametrize(
    ("charm", "moment", "box", "grown"),
    [
        ("snowball", {}, "chance", (7, 1)),
        ("snowball", {}, "ones", (6, 1)),
        ("piggy_bank", {"throws": 1}, "chance", (9, 1)),
        ("piggy_bank", {}, "chance", (7, 1)),
        ("beanstalk staircase", {}, "large_straight", (0, 1.25)),
        ("beanstalk", {}, "chance", (0, 1)),
    ],
)
def test_how_charms_grow(charm, moment, box, grown):
    held = play(position("23456", charm, **moment), f"score {box}").charms[0]
    assert (held.adds, held.times) == grown


def test_a_target_grows_the_beanstalk_once():
    state = play(position("23456", "beanstalk staircase"), "score large_straight", "roll")
    state = play(state, "score small_straight")
    assert (state.paid[-1], state.charms[0].times) == (30 * 6 * 1.25, 1.25)


@pytest.mark.parametrize("twist", HALVED)
def test_the_twists_that_halve(twist):
    for dice, box, points, *moment in HALVED[twist]:
        assert paid(position(dice, twist=twist, **dict(*moment)), box) == points


FORBIDDEN = {
    "short_fuse": ("keep 1", "no rolls are left", "score chance", 2),
    "banana_skin": ("keep 1 6", "forbids holding 1 6", "keep 1 2 3 4", 1),
    "butterfingers": ("keep 1 2 3 4", "forbids holding 1 2 3 4", "keep 1 2 6", 1),
    "roadblock": ("score small_straight", "locks Small straight", "score full_house", 1),
    "padlock": ("score five_of_a_kind", "locks Five of a kind", "score small_straight", 1),
    "lullaby": ("use pancake 1", "asleep", "use ladder 1", 1),
}


@pytest.mark.parametrize("twist", FORBIDDEN)
def test_the_twists_that_forbid(twist):
    move, cause, allowed, throws = FORBIDDEN[twist]
    state = position("12346", "pancake ladder", twist, throws=throws)
    with pytest.raises(IllegalMoveError, match=cause):
        play(state, move)
    assert play(state, allowed) != state
    assert play(position("12346", "pancake ladder", throws=throws), move) != state


def test_a_sleeping_charm_neither_pays_nor_grows_nor_fits():
    state = play(position("22556", "snowball pocket_money", "lullaby"), "score chance")
    assert (state.paid[-1], state.charms[0]) == (20 + 20, CHARMS["snowball"])
    assert paid(position("12456", "stepping_stone", "lullaby"), "large_straight") == 0


def test_there_are_enough_and_each_has_its_example():
    assert (len(CHARMS) >= 24, len(TWISTS) >= 8) == (True, True)
    assert (WORKED.keys(), HALVED.keys() | FORBIDDEN.keys()) == (CHARMS.keys(), TWISTS.keys())
    figures = [f for each in BALANCE.charms for f in (each.times, each.times_step)]
    assert all(4 * figure % 1 == 0 for figure in figures)
    assert max(len(twist.locks) for twist in BALANCE.twists) <= 4


@pytest.mark.parametrize(
    ("beaten", "hearts", "finished", "cleared"),
    [
        ("yn", 2, False, False),
        ("nynn", 0, True, False),
        ("yyyyyyyyn", 0, True, False),
        ("nyyyynyyy", 1, True, True),
    ],
)
def test_hearts_and_how_a_run_ends(beaten, hearts, finished, cleared):
    made = [target - (way == "n") for target, way in zip(BALANCE.targets, beaten, strict=False)]
    turns = tuple(points for total in made for points in (total - 1, 0, 1))
    state = replace(position("12345"), rival=len(beaten) - 1, paid=turns, throws=0, thrown=())
    assert (state.hearts, state.finished, state.cleared) == (hearts, finished, cleared)
    assert state.totals == (sum(made) + 2000 * hearts * cleared,)


def test_offers_and_twists_follow_the_public_formula():
    def drawn(choices, rival, throw):
        digits = "".join(str(v - 1) for v in throw_values("arcade", "SEED", 1, 100 + rival, throw))
        return choices.pop(int(digits, 6) % len(choices))

    match, charms = Match.start(ARCADE, "SEED", SOLO), list(BALANCE.charms)
    assert match.state.twists == (drawn(list(BALANCE.twists), 1, 4),)
    while not match.state.offer:
        match = match.play(ARCADE.legal_moves(match.state)[0])
    assert match.state.offer == tuple(drawn(charms, 2, throw) for throw in (1, 2, 3))


@cache
def random_run(deal):
    """Random moves, but mostly for the best box, and under low targets, so that runs go far."""
    chance, low = random.Random(deal), replace(BALANCE, targets=(30,) * 9)
    game = replace(ARCADE, balances={1: lambda *table: rules.start(low, *table)})
    matches = [Match.start(game, f"DEAL-{deal}", SOLO)]
    while moves := ARCADE.legal_moves(state := matches[-1].state):
        move = chance.choice(moves)
        if isinstance(move, Score) and chance.random() < 0.8:
            move = Score(max(state.card.open_boxes, key=state.pays))
        matches.append(matches[-1].play(move))
    return matches


deals = st.integers(0, 59)


def test_the_random_runs_meet_every_charm_and_twist():
    states = [match.state for deal in range(60) for match in random_run(deal)]
    assert {m.id for state in states for m in state.modifiers} == CHARMS.keys() | TWISTS.keys()
    assert {state.cleared for state in states if state.finished} == {True, False}


@given(deal=deals)
def test_no_preview_differs_from_the_score(deal):
    for match in (match for match in random_run(deal) if match.state.throws):
        state = match.state
        for box in state.card.open_boxes:
            after = match.play(Score(box)).state
            assert after.card.boxes[box] == after.made - state.made == state.pays(box)
            assert after.totals[0] - after.heart_bonus == state.totals[0] + state.pays(box)
            assert bool(state.pays(box)) <= bool(state.card.points(box, state.dice))


@given(deal=deals)
def test_what_holds_in_any_run(deal):
    matches = random_run(deal)
    for before, match in pairwise(matches):
        state, held = match.state, [charm.id for charm in match.state.charms]
        assert len(set(held)) == len(held) <= SLOTS
        assert len({charm.id for charm in state.offer} - set(held)) == len(state.offer) in (0, 3)
        assert len(set(state.twists)) == len(state.twists) > state.floor
        assert state.card.filled == len(state.paid) - 9 * state.floor
        assert match.can_undo != bool(state.offer or state.thrown)
        assert (match.steps[-1].move == Draw()) == bool(state.offer)
        assert state.rival - before.state.rival == isinstance(match.steps[-1].move, Take)
    events, end = [event for match in matches for event in match.events], matches[-1].state
    assert sum(event.points for event in events if isinstance(event, Scored)) == end.totals[0]
    assert sum(isinstance(event, TargetReached) for event in events) == end.summary.beaten
    missed = end.summary.reached - end.summary.beaten
    assert sum(isinstance(event, TargetMissed) for event in events) == missed


def test_a_code_holds_any_score_but_only_the_first_seat():
    challenge = Challenge(ARCADE, "SEED", 0, MAX_FIGURE - 1, 27)
    assert parse_challenge(challenge.code) == challenge
    with pytest.raises(GameError, match="Arcade takes 1 player, not 2"):
        parse_challenge(challenge._replace(seat=1).code)


def test_a_record_replays_under_its_own_balance_after_tuning(monkeypatch):
    record = json.loads(RECORD.read_text())
    harder = replace(BALANCE, targets=(9999,) * 9, charms=BALANCE.charms[::-1])
    monkeypatch.setitem(ARCADE.balances, 2, lambda *table: rules.start(harder, *table))
    assert write_record(Match.start(ARCADE, "SEED", SOLO))["balance"] == 2
    assert write_record(read_record(record)) == record


def test_the_first_balance_is_as_it_was_released():
    """Tune by adding a balance. These runs meet every charm and twist."""
    assert (BALANCE.targets, BALANCE.heart_bonus) == (TARGETS, 2000)
    assert sum(random_run(deal)[-1].state.totals[0] for deal in range(60)) == 281252


def test_a_balance_from_a_later_release_is_newer_and_not_damaged():
    with pytest.raises(NewerFormatError):
        read_record(json.loads(RECORD.read_text()) | {"balance": 2})
