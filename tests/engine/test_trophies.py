"""Each crown and trophy is earned by the game that deserves it, and not by a near miss."""

import random
from dataclasses import replace

import pytest

from game.arcade import ARCADE
from game.catalog import name_players
from game.cinq_o import CINQ_O
from game.cinq_o.events import PerfectRack
from game.cinq_o.rules import Feats
from game.five_dice import FIVE_DICE
from game.high_scores import high_scores, last_initials
from game.match import HUMAN, Match
from game.result import result_of
from game.sitting import SeedKind
from game.trophies import CROWNS, SHELVES, TROPHIES, Earnings
from game.trophies.crowns import RIVALS
from tests.support.careers import fair_game, run_result
from tests.support.games import played

# A solo game that only just earns it, and one that only just fails.
SOLO = {
    "full_house": (FIVE_DICE, "T1", "T974"),
    "large_straight": (FIVE_DICE, "T1", "T8"),
    "upper_bonus": (FIVE_DICE, "T1194", "T980"),
    "five_alike": (FIVE_DICE, "T11", "T1"),
    "score_250": (FIVE_DICE, "T1161", "T815"),
    "score_300": (FIVE_DICE, "T1448", "T1240"),
    "no_zeros": (FIVE_DICE, "T1004", "T996"),
    "extra_five": (FIVE_DICE, "T1004", "T1194"),
    "score_400": (FIVE_DICE, "T587", "T752"),
    "big_turn": (CINQ_O, "T1", "T948"),
    "perfect_rack": (CINQ_O, "T1000", "T998"),
    "perfect_thirty": (CINQ_O, "T1000", "T998"),
    "eight_turns": (CINQ_O, "T6", "T2"),
    "steady": (CINQ_O, "T1509", "T884"),
    "three_perfect": (CINQ_O, "T1136", "T982"),
    "six_turns": (CINQ_O, "T37", "T12"),
}
VERSUS = [
    ("hundred", CINQ_O, "T3", "T1"),
    # Won from 25 behind; won from 24 behind; lost from 25 behind.
    ("comeback", CINQ_O, "T146", "T13"),
    ("comeback", CINQ_O, "T146", "T66"),
    # Won by 3; won by 4; drawn.
    ("photo_finish", CINQ_O, "T86", "T307"),
    ("photo_finish", FIVE_DICE, "T170", "T338"),
]
RUNS = {
    "first_floor": ({"reached": 4}, {"reached": 3}),
    "second_floor": ({"reached": 7}, {"reached": 6}),
    "cleared": ({"reached": 9, "cleared": 1}, {"reached": 9, "beaten": 8}),
    "on_the_nose": ({"closest": 1}, {"closest": 2}),
    "every_family": ({"families": 4}, {"families": 3, "charms": 5}),
    "specialist": ({"most_of_a_family": 4}, {"most_of_a_family": 3, "charms": 5}),
    "big_box": ({"best_box": 300}, {"best_box": 299}),
    "last_heart": ({"cleared": 1, "hearts": 1}, {"reached": 9, "hearts": 1}),
    "flawless": ({"cleared": 1, "beaten": 9}, {"cleared": 1, "beaten": 8}),
}
# Against a rival: a win by just too little to be big, a big win, and a loss.
SEEDS = {FIVE_DICE: ("T94", "T35", "T2"), CINQ_O: ("T59", "T93", "T1")}


def result(game, seed, rival="", **marks):
    sitting = fair_game(game, seed, rival)
    return result_of(sitting.match, replace(sitting.stamp, **marks))


def series(letters, game=CINQ_O, rival="easy"):
    """Games in this order: Win, Big win, Loss, and a win with Hints."""
    win, big, loss = (result(game, seed, "easy") for seed in SEEDS[game])
    kinds = {"W": win, "B": big, "L": loss, "H": win._replace(fair=False)}
    # The ids run against the order of play.
    return [
        kinds[letter]._replace(
            id=f"{game.letter}{rival}{99 - n}", rival=rival, ended=f"2026-01-01T10:{n:02}:00+00:00"
        )
        for n, letter in enumerate(letters)
    ]


def has(trophy, *results):
    return trophy in Earnings(results).trophies


@pytest.mark.parametrize("trophy", SOLO)
def test_solo_trophies(trophy):
    game, hit, miss = SOLO[trophy]
    assert (has(trophy, result(game, hit)), has(trophy, result(game, miss))) == (True, False)


@pytest.mark.parametrize(("trophy", "game", "hit", "miss"), VERSUS)
def test_trophies_against_a_rival(trophy, game, hit, miss):
    assert [has(trophy, result(game, seed, "easy")) for seed in (hit, miss)] == [True, False]


@pytest.mark.parametrize("trophy", RUNS)
def test_arcade_trophies(trophy):
    assert [has(trophy, run_result("a", 500, **run)) for run in RUNS[trophy]] == [True, False]


def test_real_runs_earn_a_floor_only_by_leaving_it():
    seen = set()
    for number in range(200):
        run = fair_game(ARCADE, f"T{number}", level="easy")
        outcome = result_of(run.match, run.stamp)
        # Each rival takes three turns.
        rivals = run.match.state.turns[0] // 3
        assert has("first_floor", outcome) == (rivals >= 4)
        assert has("second_floor", outcome) == (rivals >= 7)
        assert [entry[2:5:2] for entry in high_scores([outcome])] == [(outcome.score, rivals)]
        seen.add(rivals >= 7)
        if len(seen) == 2:
            break
    assert seen == {True, False}


@pytest.mark.parametrize("game", SEEDS, ids=lambda game: game.id)
@pytest.mark.parametrize("rival", RIVALS)
def test_a_win_and_a_big_win_are_crowned_against_that_rival_alone(game, rival):
    win, big, loss = (Earnings([result(game, seed, rival)]) for seed in SEEDS[game])
    assert (win.crowns(game, rival), len(win.crowns_won)) == ((True, False, False), 1)
    assert (big.crowns(game, rival), len(big.crowns_won)) == ((True, True, False), 2)
    assert loss.crowns_won == ()
    beaten = [{key for key in e.trophies if key.startswith("beat_")} for e in (win, loss)]
    assert beaten == [{f"beat_{rival}"}, set()]


@pytest.mark.parametrize(
    ("letters", "streak"),
    [("WWW", 3), ("LWBWL", 3), ("WWLWW", 2), ("WHW", 2), ("WHWW", 3), ("HHH", 0)],
)
def test_three_wins_running(letters, streak):
    games = series(letters)
    random.Random(1).shuffle(games)
    earnings = Earnings(games)
    assert earnings.crowns(CINQ_O, "easy")[2] == (streak == 3)
    assert earnings.progress("hat_trick") == (streak, 3)


def test_games_against_others_neither_make_nor_break_a_streak():
    others = [*series("LLL", rival="hard"), *series("LLL", FIVE_DICE)]
    assert has("hat_trick", *series("WWW"), *others)
    assert not has("hat_trick", *series("WW"), *series("W", rival="hard"), *series("W", FIVE_DICE))


def test_results_with_no_time_make_a_streak_only_if_their_days_prove_it():
    def on(days, letters):
        games = zip(series(letters), days, strict=True)
        return [game._replace(ended="", day=f"2026-01-0{day}") for game, day in games]

    assert has("hat_trick", *on("1112", "WWWL"))
    assert not has("hat_trick", *on("1111", "WWWL"))
    assert not has("hat_trick", *on("1111", "LWWW"))


def test_the_trophies_for_many_crowns():
    sweeps = [series("BWW", game, rival) for game in SEEDS for rival in RIVALS]
    games = [game for sweep in sweeps for game in sweep]
    for trophy, needed in (("half_the_crowns", 12), ("both_masters", 22), ("every_crown", 24)):
        assert (has(trophy, *games[:needed]), has(trophy, *games[: needed - 1])) == (True, False)
    assert Earnings(games).crowns_won == CROWNS


def test_every_trophy_is_tried_above():
    tried = {*SOLO, *RUNS, *(case[0] for case in VERSUS), *(f"beat_{rival}" for rival in RIVALS)}
    tried |= {"hat_trick", "half_the_crowns", "both_masters", "every_crown"}
    assert sorted(tried) == sorted(trophy.id for trophy in TROPHIES)
    assert [len(shelf) for shelf in SHELVES.values()] == [9] * 4


def test_progress_is_the_best_single_game_and_stops_at_the_need():
    earnings = Earnings([result(FIVE_DICE, seed) for seed in ("T980", "T1240")])
    progress = map(earnings.progress, ("upper_bonus", "score_250", "score_300", "hundred"))
    assert list(progress) == [(62, 63), (250, 250), (296, 300), (0, 100)]


@pytest.mark.parametrize("marks", [{"assisted": True}, {"seed_kind": SeedKind.CHOSEN}], ids=str)
def test_hints_and_chosen_seeds_earn_nothing(marks):
    games = [result(game, seeds[1], "master", **marks) for game, seeds in SEEDS.items()]
    run = fair_game(ARCADE, "T1", level="easy")
    games.append(result_of(run.match, replace(run.stamp, **marks)))
    earnings = Earnings(games)
    assert [trophy.id for trophy in TROPHIES if earnings.progress(trophy.id).have] == []
    assert (earnings.crowns_won, high_scores(games)) == ((), [])


def test_the_daily_attempt_counts_unless_it_had_hints():
    daily = {"seed_kind": SeedKind.DAILY}
    assert has("hundred", result(CINQ_O, "DAILY-2026-01-01", **daily))
    assert not has("hundred", result(CINQ_O, "DAILY-2026-01-01", **daily, assisted=True))


@pytest.mark.parametrize("levels", [(HUMAN, HUMAN), ("easy", "hard")], ids=str)
def test_games_without_one_person_earn_nothing(levels):
    for game in SEEDS:
        sitting = played(game, name_players(levels), "T1", lambda _: False, "normal")
        outcome = result_of(sitting.match, replace(sitting.stamp, seed_kind=SeedKind.RANDOM))
        assert Earnings([outcome]).trophies == set()


def test_a_result_with_too_few_or_too_many_parts_does_no_harm():
    games = [result(FIVE_DICE, "T1"), result(CINQ_O, "T1"), run_result("a", 5)]
    odd = [game._replace(parts=[1] * count) for game in games for count in (0, 1, 32)]
    assert "score_400" not in Earnings(odd).trophies
    assert len(high_scores(odd)) == 3


def test_cinq_o_counts_each_seats_own_perfect_racks():
    for seed in ("T3", "T59", "T93", "T146"):
        end = fair_game(CINQ_O, seed, "easy").match
        match, seats = Match.start(CINQ_O, seed, end.players), []
        for step in end.steps:
            match = match.play(step.move)
            seats += [event.seat for event in match.events if isinstance(event, PerfectRack)]
        counted = [Feats(*end.state.parts(seat)).perfect_racks for seat in (0, 1)]
        assert counted == [seats.count(0), seats.count(1)]


def test_the_high_scores_are_the_ten_best_and_the_earlier_of_equals_stays_above():
    runs = [run_result(f"r{n}", 100 * n)._replace(ended=f"2026-01-{n:02}") for n in range(1, 13)]
    runs[0], runs[1] = runs[0].signed("old"), runs[1].signed("al")
    tie = run_result("a", 1200, reached=9, cleared=1)._replace(ended="2026-02-01")
    table = high_scores([tie, *runs, result(FIVE_DICE, "T587")._replace(score=5000)])
    assert [entry.id for entry in table] == ["r12", "a", *(f"r{n}" for n in range(11, 3, -1))]
    assert table[1] == ("a", "", 1200, "2026-01-01", 9, True)
    assert (last_initials(runs), last_initials([tie])) == ("AL ", "")
