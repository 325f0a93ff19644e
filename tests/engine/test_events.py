import pickle

import pytest

from game.catalog import name_players
from game.cinq_o import CINQ_O
from game.cinq_o.events import PerfectRack
from game.errors import GameError, IllegalMoveError
from game.events import Bonus, Finished, LeadChanged, Scored, Thrown
from game.five_dice import FIVE_DICE
from game.five_dice.boxes import Box
from game.five_dice.events import BoxFilled, ExtraFive, FiveAlike, UpperBonus
from game.match import Match
from scenes.platform.assets import TABLES
from tests.support.marks import every_classic


def events_of(game, seed, levels=("hard", "hard")):
    match, events = Match.start(game, seed, name_players(levels)), []
    assert match.events == []
    while not match.state.finished:
        match = match.play(match.computer_move(TABLES))
        events += match.events
    return match, events


def after(*moves):
    match = Match.start(FIVE_DICE, "ARCADE", name_players(["human", "human"]))
    for move in moves:
        match = match.play(FIVE_DICE.parse_move(move))
    return match


def test_a_worked_turn():
    assert after("roll").events == [Thrown(0, 1, (2, 4, 6, 5, 2))]
    assert after("roll", "score chance").events == [
        Scored(0, 19),
        BoxFilled(0, Box.CHANCE, 19),
        LeadChanged(0),
    ]
    assert after("roll", "score ones").events == [Scored(0, 0), BoxFilled(0, Box.ONES, 0)]


@every_classic
@pytest.mark.parametrize("seed", "ABC")
def test_the_events_add_up_to_the_game(game, seed):
    match, events = events_of(game, seed)
    totals, leads = [0, 0], []
    for event in events:
        if isinstance(event, Scored):
            was_ahead = totals[event.seat] > totals[1 - event.seat]
            totals[event.seat] += event.points
            if totals[event.seat] > totals[1 - event.seat] and not was_ahead:
                leads.append(LeadChanged(event.seat))
    assert tuple(totals) == match.state.totals
    assert [event for event in events if isinstance(event, LeadChanged)] == leads
    assert (
        [e.winners for e in events if isinstance(e, Finished)]
        == [events[-1].winners]
        == [match.winners]
    )


def test_five_dices_own_events_make_up_the_card():
    games = [events_of(FIVE_DICE, f"J{number}", ["hard"]) for number in range(45, 60)]
    assert {FiveAlike, ExtraFive, UpperBonus} <= {type(e) for _, events in games for e in events}
    for match, events in games:
        points = (event.points for event in events if isinstance(event, BoxFilled | Bonus))
        assert sum(points) == match.state.totals[0]


def test_a_perfect_rack_scores_ten_times_the_hi_lo_die():
    events = [event for seed in range(30) for event in events_of(CINQ_O, str(seed))[1]]
    perfect = [(events[n - 1], e) for n, e in enumerate(events) if isinstance(e, PerfectRack)]
    assert perfect
    assert all(rack.total in (5, 30) and turn.points == 10 * rack.times for turn, rack in perfect)


def test_an_error_carries_its_code_and_arguments_beside_its_english():
    with pytest.raises(IllegalMoveError) as refusal:
        after("roll", "score ones", "roll", "score ones", "roll", "score ones")
    error = pickle.loads(pickle.dumps(refusal.value))
    assert (error.code, error.arguments) == ("box_filled", {"box": "Ones"})
    assert str(error) == "Ones is already filled"
    assert str(GameError("as {it} is")) == "as {it} is"
