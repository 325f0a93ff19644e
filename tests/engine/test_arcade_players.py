from dataclasses import replace
from functools import partial

import pytest

from game.arcade import ARCADE
from game.arcade.balance import BALANCES
from game.arcade.card import Card
from game.arcade.memory import remembered
from game.arcade.modifiers import Charm
from game.arcade.search import pays_by_roll
from game.arcade.state import RIVALS, State
from game.dice import throw_values
from game.five_dice.boxes import BOXES, UPPER
from game.five_dice.search import ROLLS
from game.simulation import Plan
from game.thought import conclude
from scenes.platform.assets import TABLES
from tools.benchmarks import arcade as benchmark

BALANCE = BALANCES[1]
CHARMS = {charm.id: charm for charm in BALANCE.charms}
TWISTS = {twist.id: twist for twist in BALANCE.twists}
HELD = [BALANCE.charms[first::6] for first in range(6)]


def position(dice="", *, throws=3, rival=0, made=(), held=(), twist="slow_start", spent=(), **rest):
    """Earlier rivals were just beaten. This floor's turns so far filled the `spent` boxes."""
    before = [points for target in BALANCE.targets[:rival] for points in (target, 0, 0)]
    card = Card(
        tuple(0 if box.id in spent else None for box in BOXES),
        locked=TWISTS[twist].locks if rival % 3 == 2 else (),
        fits=tuple(charm.fits for charm in held if charm.fits),
    )
    return State(
        cards=(card,),
        balance=BALANCE,
        rival=rival,
        paid=(*before, *made),
        charms=tuple(held),
        twists=(TWISTS[twist],) * 3,
        throws=throws if dice else 0,
        thrown=tuple(map(int, dice)),
        **rest,
    )


def think(level, state):
    return conclude(ARCADE.levels[level](state, TABLES))


def move_of(level, *args, **kwargs):
    return str(think(level, position(*args, **kwargs)))


def pick_of(level, offer, held=(), rival=0):
    made = (BALANCE.targets[rival], 0, 0)
    return move_of(level, rival=rival, made=made, held=held, offer=tuple(offer))


@pytest.mark.parametrize("level", ARCADE.levels)
def test_every_move_is_legal_under_every_twist_and_with_every_charm(level):
    for number, twist in enumerate(TWISTS):
        for held in (HELD[number % len(HELD)], [CHARMS["pancake"], CHARMS["second_wind"]]):
            state = position(rival=5, held=held, twist=twist, spent=[box.id for box in UPPER])
            while state.rival == 5:
                move = think(level, state)
                assert move in ARCADE.legal_moves(state)
                state = ARCADE.apply(state, move, partial(throw_values, "arcade", twist))


@pytest.mark.parametrize("level", ARCADE.levels)
def test_a_seed_is_always_played_the_same_way(level):
    plan = Plan("arcade", (level,), "AGAIN")
    first, _, again = (plan.play(number, TABLES) for number in (1, 2, 1))
    assert first.state.finished
    assert first.steps == again.steps


@pytest.mark.parametrize("held", HELD)
@pytest.mark.parametrize(
    ("twist", "throws", "made"), [("snake_eyes", 1, ()), ("lullaby", 3, (0, 0))]
)
def test_the_search_expects_what_the_rules_pay(held, twist, throws, made):
    grown = [charm.grown(3) for charm in held]
    state = position("11111", throws=throws, rival=2, made=made, held=grown, twist=twist)
    state = replace(state, cards=(Card(fits=tuple(c.fits for c in state.awake if c.fits)),))
    rolled = [replace(state, thrown=roll) for roll in ROLLS[::5]]
    for box in BOXES:
        expected = pays_by_roll(state.modifiers, state.moment, box)[::5]
        assert expected == [each.pays(box) for each in rolled]


def test_easy_holds_what_the_twist_allows_of_its_commonest_face():
    assert move_of("easy", "11112", throws=1, rival=2, twist="butterfingers") == "keep 1 1 1"
    spent = ["sixes", "chance"]
    assert move_of("easy", "66124", throws=1, rival=2, twist="banana_skin", spent=spent) == "roll"


def test_hard_saves_a_straight_once_the_target_is_reached():
    turn = {"made": (BALANCE.targets[0], 0), "spent": ["threes", "fours"]}
    assert move_of("normal", "12346", **turn) == "score small_straight"
    assert move_of("hard", "12346", **turn) in ("score ones", "score twos")


def test_hard_spends_a_straight_that_the_twist_is_going_to_lock():
    turn = {"rival": 1, "made": (BALANCE.targets[1], 0), "spent": [box.id for box in UPPER[1:]]}
    assert move_of("hard", "13456", twist="roadblock", **turn) == "score small_straight"
    assert "straight" not in move_of("hard", "13456", twist="short_fuse", **turn)


def test_hard_gives_up_sure_points_that_would_miss_the_target():
    spent = ["ones", "twos", "threes", "fours", "fives", "sixes", "full_house", "large_straight"]
    last = {"throws": 2, "rival": RIVALS - 1, "spent": spent}
    target = BALANCE.targets[-1]
    assert move_of("normal", "12346", made=(target - 50, 0), **last) == "score small_straight"
    assert move_of("hard", "12346", made=(target - 30, 0), **last) == "score small_straight"
    assert move_of("hard", "12346", made=(target - 50, 0), **last) in ("keep 6", "keep 4")


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_die_is_changed_to_complete_a_box(level):
    assert move_of(level, "66661", rival=3, held=[CHARMS["pancake"]]) == "use pancake 1"
    assert move_of(level, "66661", rival=3, held=[CHARMS["pancake"]], used=("pancake",)).startswith(
        "score"
    )


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_new_charm_is_judged_by_what_it_does(level):
    small, large = Charm("small", adds=1), Charm("large", adds=50)
    assert pick_of(level, [small, large]) == "take large"
    full = [replace(large, id=f"large_{number}") for number in range(5)]
    assert pick_of(level, [small], held=full, rival=5) == "pass"
    assert pick_of(level, [large], held=[*full[:2], small, *full[3:]], rival=5).endswith("small")


def test_hard_picks_the_charm_that_suits_those_it_holds():
    offer = [CHARMS["staircase"], CHARMS["top_shelf"]]
    assert pick_of("hard", offer) == "take staircase"
    assert pick_of("hard", offer, held=[CHARMS["attic"]], rival=1) == "take top_shelf"


def test_only_hard_counts_on_growth_and_only_while_there_is_time():
    offer = [CHARMS["beanstalk"], Charm("steady", times=1.5)]
    assert pick_of("hard", offer) == "take beanstalk"
    assert pick_of("hard", offer, rival=RIVALS - 2) == "take steady"
    assert pick_of("normal", offer) == "take steady"


def test_only_the_latest_conclusions_are_remembered():
    asked = []

    @remembered(2)
    def double(number):
        asked.append(number)
        yield
        return 2 * number

    assert [conclude(double(number)) for number in (1, 2, 1, 3, 1, 2)] == [2, 4, 2, 6, 2, 4]
    assert asked == [1, 2, 3, 2]


def test_the_benchmark_forces_the_first_pick_and_no_other():
    run = benchmark.play(benchmark.Trial("hard", 1, forced="beanstalk"))
    assert len(run.offers) == 3 * (len(run.rivals) - 2)
    assert "beanstalk" not in [offered for offered, _ in run.offers[:3]]


def test_a_small_benchmark_prints_every_line_and_fails_on_a_miss(capsys):
    # One run clears 0% or 100% of the time, and Hard's limits allow neither.
    assert benchmark.main(["--runs", "1", "--seeds", "1", "--jobs", "1"]) == 1
    lines = capsys.readouterr().out.splitlines()
    assert lines[0].endswith("(35% to 55%): MISSED")
    openings = [
        *(f"{level} {verb}" for level in ARCADE.levels for verb in ("clears", "beats", "scores")),
        *("easy gets past the first floor", "hard with charms at random"),
        *(f"hard beats {twist}" for twist in TWISTS),
        *(f"{charm}: taken from" for charm in CHARMS),
    ]
    assert [start for start in openings if not any(line.startswith(start) for line in lines)] == []
