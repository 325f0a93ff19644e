"""What every game must do, tried on random legal games."""

import json
import random
from functools import cache
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.catalog import GAMES
from game.errors import GameError, IllegalMoveError
from game.record import read_record, write_record
from game.rules import LEVELS
from game.sitting import read_sitting, sit_down
from scenes.cli.positions import POSITIONS
from scenes.games.catalog import INFO
from scenes.platform.assets import TABLES
from tests.support.games import CLASSICS
from tests.support.helpers import setup_of
from tests.support.marks import every_game

with_rivals = pytest.mark.parametrize("game", CLASSICS.values(), ids=CLASSICS)
# Few enough that the properties share their games.
deals = st.integers(0, 39)
LONGEST_GAME = 4000


@cache
def random_game(game, deal, most_seats=6):
    """Every sitting of one game of random legal moves, first to last."""
    chance = random.Random(deal)
    levels = ",".join(["human"] * chance.randint(1, 1 if game.is_run else most_seats))
    options = [option for option in game.options if chance.random() < 0.5]
    sittings = [sit_down(setup_of(levels, f"DEAL-{deal}", game, options), "", "id", "2026-01-01")]
    while moves := game.legal_moves(sittings[-1].match.state):
        sittings.append(sittings[-1].play(chance.choice(moves)))
        assert len(sittings) < LONGEST_GAME
    return sittings


@every_game
def test_it_has_its_levels_a_letter_of_its_own_and_a_place_in_each_list(game):
    assert tuple(game.levels) == (LEVELS if game.is_solved else LEVELS[:3])
    assert [other for other in GAMES.values() if other.letter == game.letter] == [game]
    assert INFO[game].levels.keys() <= game.levels.keys()
    assert (game in POSITIONS) == game.is_solved


@every_game
@given(deal=deals)
def test_a_move_throws_dice_or_ends_the_turn_but_never_both(game, deal):
    def throw(*_):
        throws.append(chance.choices(range(1, 7), k=6))
        return tuple(throws[-1])

    chance = random.Random(deal)
    for step in random_game(game, deal, most_seats=2)[-1].match.steps:
        throws = []
        after = game.apply(step.before, step.move, throw)
        ended, thrown = after.turns != step.before.turns, after.throws > step.before.throws
        assert bool(throws) == game.reveals(step.before, step.move, after) >= thrown
        assert not (throws and ended)
        # Only a run has moves that do neither, for its charms.
        assert thrown or ended or game.is_run
        assert set(after.thrown) <= set(after.dice if throws else ())


@every_game
@given(deal=deals)
def test_a_game_ends_with_the_highest_totals_winning(game, deal):
    *playing, end = (sitting.match for sitting in random_game(game, deal))
    assert end.state.finished
    assert not any(match.state.finished or match.winners for match in playing)
    totals = end.state.totals
    highest = tuple(s for s, total in enumerate(totals) if total == max(totals))
    assert end.winners == (() if game.is_run and not end.state.cleared else highest)


@every_game
@given(deal=deals)
def test_turns_go_round_and_only_the_mover_gains(game, deal):
    states = [sitting.match.state for sitting in random_game(game, deal)]
    for before, after in pairwise(states):
        seats, ended = range(len(before.totals)), bool(before.throws) and not after.throws
        assert [after.turns[s] - before.turns[s] for s in seats] == [
            ended and s == before.seat for s in seats
        ]
        assert after.totals[before.seat] >= before.totals[before.seat]
        assert all(after.totals[s] == before.totals[s] for s in seats if s != before.seat)
        assert after.seat == (before.seat + ended) % len(seats)


@every_game
@given(deal=deals)
def test_exactly_the_legal_moves_are_accepted(game, deal):
    matches = [sitting.match for sitting in random_game(game, deal, most_seats=2)]
    chance = random.Random(deal)
    anywhere = sorted({m for match in matches for m in game.legal_moves(match.state)}, key=str)
    for match in [*chance.sample(matches, 4), matches[0], matches[-1]]:
        legal, record = game.legal_moves(match.state), write_record(match)
        assert len({str(move) for move in legal}) == len(legal)
        for move in legal:
            assert game.parse_move(str(move)) == move
            assert match.play(move).steps[-1].move == move
        for move in set(chance.sample(anywhere, min(len(anywhere), 300))) - set(legal):
            with pytest.raises(IllegalMoveError, match=r"\w+ \w+"):
                match.play(move)
        assert write_record(match) == record


@every_game
@given(deal=deals)
def test_records_and_saves_come_back_whole(game, deal):
    sittings = random_game(game, deal, most_seats=3)
    for sitting in [sittings[0], random.Random(deal).choice(sittings), sittings[-1]]:
        assert read_record(json.loads(json.dumps(write_record(sitting.match)))) == sitting.match
        assert read_sitting(json.loads(json.dumps(sitting.to_json()))) == sitting


@every_game
@given(deal=deals)
def test_a_score_can_be_undone_and_a_throw_never(game, deal):
    sittings = random_game(game, deal, most_seats=2)
    for before, after in pairwise(sittings):
        if game.reveals(before.match.state, after.match.steps[-1].move, after.match.state):
            with pytest.raises(IllegalMoveError):
                after.undo()
        else:
            assert after.undo().match == before.match
            assert after.undo().play(after.match.steps[-1].move) == after
            # In a run, a die changed by a charm can be put back too.
            changed_a_die = before.match.state.throws and not before.match.state.thrown
            assert after.undo().match.can_undo == bool(game.is_run and changed_a_die)


@every_game
@given(deal=deals)
def test_computer_players_make_legal_moves_without_the_seed(game, deal):
    match = random.Random(deal).choice(random_game(game, deal, most_seats=3)[:-1]).match
    assert match.seed not in repr(match.state)
    for level in game.levels:
        assert match.computer_move(TABLES, level) in game.legal_moves(match.state)


@with_rivals
def test_a_score_can_be_taken_back_through_the_computers_turns_until_they_end_the_game(game):
    sitting = sit_down(setup_of("human,easy,easy", game=game), "", "id", "2026-01-01")
    scored_from, taken_back = None, 0
    while not sitting.match.state.finished:
        before, sitting = sitting, sitting.play(sitting.match.computer_move(TABLES, "easy"))
        match = sitting.match
        if before.match.player.is_human:
            scored_from = None if match.state.throws else before
        elif match.state.finished:
            scored_from = None
        assert match.can_take_back == (scored_from is not None)
        if scored_from:
            taken_back += not match.can_undo
            assert sitting.take_back().match == scored_from.match
            assert read_sitting(sitting.take_back().to_json()).tray.faces == scored_from.tray.faces
        else:
            with pytest.raises(IllegalMoveError):
                sitting.take_back()
    assert taken_back > 10


@with_rivals
def test_the_computers_score_is_not_a_persons_to_undo(game):
    match = sit_down(setup_of("easy,human", game=game), "", "id", "2026-01-01").match
    while not match.player.is_human:
        match = match.play(match.computer_move(TABLES))
    assert not match.can_undo


@every_game
@given(
    text=st.text()
    | st.from_regex(
        r"(keep|score|rack|roll|use|take)( (bank|lock|ladder|for|[0-9,]+|\w+))*", fullmatch=True
    )
)
def test_any_text_is_a_move_or_a_one_line_refusal(game, text):
    try:
        move = game.parse_move(text)
    except GameError as error:
        assert str(error).isprintable()  # noqa: PT017
    else:
        assert game.parse_move(str(move)) == move
