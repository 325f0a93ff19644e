from functools import cache
from itertools import product

import pytest

from game.cinq_o import CINQ_O
from game.cinq_o.moves import Rack, parse_move
from game.cinq_o.rules import State, apply, legal_moves
from game.cinq_o.scoring import HiLo
from game.cinq_o.search import POSSIBLE_POINTS, Turn, for_points
from game.dice import throw_values
from game.errors import IllegalMoveError
from game.match import Match
from game.simulation import Plan
from game.thought import conclude
from scenes.platform.assets import TABLES
from tests.support.helpers import setup_of

HI_ROW = {30: 10, 29: 8, 28: 7, 27: 6, 26: 5, 25: 4, 24: 3, 23: 2}
LO_ROW = {5: 10, 6: 8, 7: 7, 8: 6, 9: 5, 10: 4, 11: 3, 12: 2}


def faces(text):
    return tuple(map(int, text))


def position(table="", rack="", bank="", hi_lo="hi3", locked=False, scores=((),), **more):
    face, throws = HiLo[hi_lo.upper()], max(1, len(rack) + 1)
    return State(
        scores,
        throws=throws,
        rack=faces(rack),
        bank=faces(bank),
        table=faces(table),
        hi_lo=face,
        locked=locked,
        **more,
    )


def after(state, move, values=(1, 2, 3, 4, 5, 2)):
    return apply(state, parse_move(move), lambda *_: values)


@pytest.mark.parametrize("name", ["lo1", "lo2", "lo3", "hi1", "hi2", "hi3"])
def test_every_total_under_every_face(name):
    row = HI_ROW if name.startswith("hi") else LO_ROW
    for total in range(5, 31):
        dice = "".join(str((total + n) // 5) for n in range(5))
        scored = after(position(dice, hi_lo=name), f"rack {dice}")
        assert scored.totals == (row.get(total, 1) * int(name[2]),)


def test_the_published_scores():
    assert after(position("11144", hi_lo="lo2"), "rack 1 1 1 4 4").totals == (6,)
    assert after(position("45666", hi_lo="hi3"), "rack 4 5 6 6 6").totals == (18,)


def test_the_dice_take_the_first_values_and_the_hi_lo_die_the_sixth():
    match = Match.start(CINQ_O, "ARCADE", setup_of().players).play(parse_move("roll"))
    assert (match.state.table, match.state.hi_lo) == ((4, 2, 3, 3, 6), HiLo.HI1)
    state, values = (
        match.play(parse_move("rack 6 bank 4")).state,
        throw_values("cinq-o", "ARCADE", 1, 1, 2),
    )
    assert (state.table, state.hi_lo) == (values[:3], values[5])


def test_a_locked_die_stays_and_an_unlocked_one_is_thrown_even_alone():
    assert after(position("66665"), "rack 6 lock").hi_lo is HiLo.HI3
    alone = after(position("66665"), "rack 6 bank 5 6 6 6")
    assert (alone.table, alone.hi_lo, alone.throws) == ((), HiLo.LO2, 2)


def test_with_nothing_left_to_throw_the_bank_is_racked():
    assert after(position("66665"), "rack 6 bank 5 6 6 6 lock").totals == (24,)
    assert after(position("6", "66", "65", locked=True), "rack 6 bank 5 6").totals == (24,)


def test_a_die_can_be_racked_from_the_bank():
    state = after(position("123", "6", "5"), "rack 5")
    assert (state.rack, state.bank, len(state.table)) == ((5, 6), (), 3)


@pytest.mark.parametrize(
    ("state", "move", "reason"),
    [
        (State(((),)), "rack 1", "opens with a roll"),
        (position("12345"), "roll", "must be racked"),
        (position("12345"), "rack 6", "hold 1 2 3 4 5"),
        (position("12345"), "rack 1 bank 1", "hold 1 2 3 4 5"),
        (position("123", "6", "5"), "rack 1", "Bank's 5 must stay"),
        (position("1234", "6", locked=True), "rack 1 lock", "already locked"),
        (position("12345"), "rack 1 2 3 4 5 lock", "nothing to lock"),
    ],
)
def test_an_illegal_move_says_why(state, move, reason):
    with pytest.raises(IllegalMoveError, match=reason):
        after(state, move)


def test_first_to_100_wins_at_once_unless_the_round_is_finished():
    scores, move = ((90,), (95,)), "rack 4 5 6 6 6"
    assert after(position("45666", scores=scores), move).finished
    waiting = after(position("45666", scores=scores, finish_round=True), move)
    assert not waiting.finished
    end = after(after(waiting, "roll", (4, 5, 6, 6, 6, 6)), move)
    assert (end.finished, end.totals) == (True, (108, 113))


def test_the_best_expected_points_a_turn():
    assert conclude(for_points()).opening == pytest.approx(11.808763, abs=1e-6)


def test_the_values_agree_with_a_search_that_uses_only_the_rules():
    """Every legal move and every throw, with none of the solver's short cuts."""

    @cache
    def of_move(state, move):
        if state.ends_turn(move):
            return after(state, str(move)).totals[0]
        loose = len(after(state, str(move)).table)
        throws = [
            (*dice, *[1] * (5 - loose), face)
            for dice in product(range(1, 7), repeat=loose)
            for face in range(1, 7)
        ]
        states = [after(state, str(move), values) for values in throws]
        return sum(max(of_move(s, m) for m in legal_moves(s)) for s in states) / len(states)

    turn = conclude(for_points())
    for state in (
        position("26", "55", "6", "lo3"),
        position("134", "12", hi_lo="lo2", locked=True),
    ):
        for move in legal_moves(state):
            assert turn.value(state, move) == pytest.approx(of_move(state, move))


def test_thinking_comes_in_many_slices_and_survives_being_dropped():
    turn = Turn(POSSIBLE_POINTS)
    dropped = turn.solved()
    next(dropped)
    dropped.close()
    assert sum(1 for _ in turn.solved()) > 25
    assert turn.opening == pytest.approx(11.808763, abs=1e-6)


def test_hard_racks_a_perfect_throw_plainly():
    assert conclude(CINQ_O.levels["hard"](position("66666"), TABLES)) == Rack((6, 6, 6, 6, 6))


def test_each_level_needs_fewer_turns_than_the_one_below():
    def turns(level):
        plan = Plan(CINQ_O.id, (level,), "LEVELS")
        return sum(plan.play(number, TABLES).state.turns[0] for number in range(150)) / 150

    assert turns("easy") - 1.5 > turns("normal") > turns("hard") + 0.4
