"""Ghosts, their long codes, slips in short ones, and who wins a race."""

import random
import textwrap

import pytest

from game import ghost as ghosts
from game.arcade import ARCADE
from game.catalog import name_players
from game.challenge import Challenge, looks_like_a_code, parse_challenge
from game.cinq_o import CINQ_O
from game.dice import fresh_seed
from game.errors import GameError
from game.five_dice import FIVE_DICE
from game.ghost import Ghost, find_ghost
from game.match import Match
from game.move_number import number_of
from game.races import Race, finish_of, tallies, tally
from game.record import read_record
from game.result import Verdict, result_of
from game.review import perfect_total
from game.sitting import race_against, read_sitting, setup_for, sit_down
from game.thought import conclude
from scenes.platform.assets import TABLES
from tests.support.games import at_turn, played
from tests.support.marks import every_classic
from tests.support.races import ghost_of, raced

CODE = "F1-27-13-J6TXCNTPW3GW-33"


def refusal(text):
    with pytest.raises(GameError) as refused:
        find_ghost(text)
    return str(refused.value)


def played_out(sitting, moves=()):
    """With those moves, and then as Hard would."""
    for move in moves:
        sitting = sitting.play(move)
    while not sitting.match.state.finished:
        sitting = sitting.play(sitting.match.computer_move(TABLES, "hard"))
    return sitting


@every_classic
@pytest.mark.parametrize(
    "name", ["Ada", "", "<b>{0}&%20", "Władysławowa", "F1-1-1-A-XX", "😀" * 12]
)
def test_a_long_code_carries_the_name_and_every_move(game, name):
    match = played(game, name_players(["easy", "human", "hard"]), "ARCADE", at_turn(99, 0)).match
    code = Ghost.of(match, 1, name, assisted=True).code
    for text in (
        code,
        code.lower(),
        f"{name} says hi: https://x.invalid/?challenge={code}#top Bye",
    ):
        found = find_ghost(text)
        assert (found.name, found.assisted, found.challenge) == (name, True, Challenge.of(match, 1))
    own = [(s.before.dice, s.move) for s in match.steps if s.before.seat == 1]
    assert [(step.before.dice, step.move) for step in found.match.steps] == own
    assert find_ghost("\r\n".join([code[:40], *textwrap.wrap(code[40:], 20)])) == found
    assert parse_challenge(code) == found.challenge, "an earlier release takes it as a challenge"


def worst_single_die(state, moves):
    """Five throws a turn, and middling dice."""
    return min(moves, key=lambda m: state.throws and (len(m.faces + m.bank), abs(m.faces[0] - 3.5)))


def test_the_longest_games_fit_their_limits():
    def longest(game, choose):
        match = Match.start(game, "S" * 32, name_players(["human"]), dice_seat=5)
        while not match.state.finished:
            match = match.play(choose(match.state, game.legal_moves(match.state)))
        return Ghost.of(match, 0, "😀" * 40)

    # Five different dice have the most holds.
    rolling = longest(FIVE_DICE, lambda state, moves: moves[len(moves) > 13 and len(moves) // 2])
    most_moves = (2 * 46 * 46 * 14) ** 13
    assert len(rolling.code) <= len(rolling._replace(moves=most_moves).code) < 250
    dawdling = longest(CINQ_O, worst_single_die)
    assert dawdling.challenge.turns >= 50
    assert find_ghost(dawdling.code) == dawdling


@every_classic
def test_a_link_cannot_claim_what_its_dice_do_not_give(game):
    ghost = ghost_of(game, "ARCADE")
    honest = ghost.challenge

    def forged(**changes):
        return ghost._replace(challenge=honest._replace(**changes)).code

    assert refusal(forged(total=999)) == f"it claims 999, but its moves give {honest.total}"
    assert "do not end with its last turn" in refusal(forged(turns=honest.turns - 1))
    for other_dice in (forged(seed="OTHER"), forged(seat=1)):
        assert "its moves" in refusal(other_dice)
    assert "cannot be played" in refusal(ghost._replace(moves=ghost.moves << 200).code)
    begun = ghost.match.up_to(len(ghost.match.steps) - 1)
    halfway = Ghost(Challenge.of(begun, 0), "Ada", number_of(begun))
    assert "do not end with its last turn" in refusal(halfway.code)


@every_classic
def test_a_long_code_that_has_lost_its_start_is_no_seed(game):
    code = ghost_of(game, "ARCADE").code
    for rest in (code[cut:] for cut in range(1, code.index(".") + 1)):
        assert looks_like_a_code(rest), rest
        with pytest.raises(GameError, match="the start of that code is missing"):
            parse_challenge(rest)


def test_a_damaged_or_overlong_code_is_refused_by_its_cause(monkeypatch):
    ghost = ghost_of(FIVE_DICE, "ARCADE")
    code, tail = ghost.code, ghost.code.index(".") + 1
    for cut in range(tail + 1, len(code)):
        assert "cut short" in refusal(code[:cut])
    for at in range(tail + 2, len(code) - 1):
        assert "missing or changed" in refusal(
            f"{code[:at]}{'AB'[code[at] == 'A']}{code[at + 1 :]}"
        )
    assert "slip" in refusal(code.replace("ARCADE", "ARCADF"))
    assert "longer than the limit of 1000" in refusal(code + "A" * 100_000)
    for name in ("a\nb", "\x1b[2J", "\u202eadA", "A" * 13):
        assert "plain text of up to 12" in refusal(ghost._replace(name=name).code)
    assert "no races" in refusal(ghost._replace(challenge=Challenge(ARCADE, "S", 0, 9, 9)).code)
    with monkeypatch.context() as later:
        later.setattr(ghosts, "_REPLY", 4)
        newer = ghost._replace(is_reply=True).code
    assert "newer Five Dice" in refusal(newer)


def test_any_moves_under_a_good_checksum_are_refused_or_are_what_they_claim():
    chance, ghost = random.Random(1), ghost_of(CINQ_O, "ARCADE")
    for _ in range(200):
        code = ghost._replace(moves=chance.getrandbits(chance.randrange(4000))).code
        assert "its moves" in refusal(code)


@every_classic
def test_a_race_deals_the_challengers_dice_with_no_one_else_seated(game):
    party = played(game, name_players(["human"] * 6), "PARTYSEED", at_turn(99, 0)).match
    ghost = Ghost.of(party, 5, "Ada")
    sitting = raced(ghost)
    record = sitting.record()
    assert (record["format"], record["dice_seat"], len(record["players"])) == (2, 6, 1)
    assert record["moves"][: len(ghost.match.steps)] == [s.text for s in ghost.match.steps]
    assert read_record(record) == sitting.match
    assert read_sitting(sitting.to_json()).stamp == sitting.stamp
    assert Challenge.of(sitting.match, 0).seat == 5
    assert result_of(sitting.match, sitting.stamp).rival == ""
    if not game.is_race:
        totals = (perfect_total(*game, TABLES) for game in ((party, 5), (sitting.match, 0)))
        assert len(set(map(conclude, totals))) == 1


def test_old_records_and_old_tables_keep_their_meaning():
    challenge = parse_challenge("C2-104-9-RACE-YN")
    assert [player.level for player in challenge.players] == ["easy", "human"]
    old = played_out(sit_down(setup_for(challenge), "", "old", "2026-01-01"))
    assert (old.record()["format"], result_of(old.match, old.stamp).verdict) == (1, "")
    assert read_record(old.record() | {"dice_seat": 3}) == old.match
    assert raced(ghost_of(FIVE_DICE, "ARCADE")).record()["format"] == 1


@pytest.mark.parametrize(
    "options", [frozenset(), frozenset(CINQ_O.options)], ids=["plain", "round"]
)
def test_repeating_a_cinq_o_challengers_moves_is_always_a_tie(options):
    cut_short = 0
    for number in range(60):
        match = Match.start(CINQ_O, f"S{number}", name_players(["normal", "easy"]), options)
        while not match.state.finished:
            match = match.play(match.computer_move(TABLES))
        ghost = Ghost.of(match, number % 2, "Ada")
        cut_short += ghost.challenge.total < 100
        for setup in (race_against(ghost.challenge), race_against(ghost.challenge, ghost)):
            copy = played_out(sit_down(setup, "", "a", "2026"), (s.move for s in ghost.match.steps))
            assert finish_of(copy).verdict is Verdict.DRAW
    assert cut_short > 20


def test_a_race_that_was_cut_short_is_judged_after_its_turns():
    challenge = parse_challenge("C1-71-6-7F36EEF545DE42C3-CC")
    sitting = played_out(sit_down(race_against(challenge), "", "a", "2026-01-01"))
    after_six = sum(sitting.match.state.scores[0][:6])
    assert sitting.match.state.turns[0] > 6
    for total, verdict in ((after_six - 1, "win"), (after_six, "draw"), (after_six + 1, "loss")):
        finish = finish_of(sitting.against(challenge._replace(total=total), None))
        assert (finish.total, finish.turns, finish.verdict) == (after_six, 6, verdict)


@every_classic
def test_both_friends_get_the_same_answer(game):
    opposite = {"win": "loss", "draw": "draw", "loss": "win"}
    verdicts = set()
    for number in range(10):
        table = played(
            game, name_players(["human", "hard"]), f"S{number}", at_turn(99, 0), "normal"
        )
        ghost = Ghost.of(table.match, 0, "Ada")
        answer = raced(ghost, ("hard", "easy")[number % 2])
        reply = Ghost.of(answer.match, 0, "Bo", is_reply=True)
        verdicts.add(theirs := finish_of(answer).verdict)
        assert finish_of(table.against(reply.challenge, reply)).verdict == opposite[theirs]
    assert verdicts >= {"win", "loss"}


def test_the_tally_goes_by_name_and_counts_each_race_once():
    races = [Race("cinq-o", "A", 0, "Ada", 104, "loss"), Race("cinq-o", "A", 0, "ADA", 101, "win")]
    races += [Race("five-dice", "A", 0, name, 200, "win") for name in ("", "Bo", "ada")]
    assert tally(races, "Ada") == {"win": 1, "loss": 1}
    assert list(tallies(races)) == ["Bo", "ada"]


@pytest.mark.parametrize(
    "typed", [CODE.replace("-", ""), CODE.replace("1", "I", 2), CODE.replace("-", " ").lower()]
)
def test_a_code_is_read_without_its_dashes_or_with_look_alikes(typed):
    assert (looks_like_a_code(typed), parse_challenge(typed).code) == (True, CODE)


@pytest.mark.parametrize("code", [CODE, "C2-104-9-RACE-YN", "C1-71-6-7F36EEF545DE42C3-CC"])
def test_no_single_slip_turns_a_code_into_a_seed(code):
    slips = {code[:at] + new + code[at + 1 :] for at in range(len(code)) for new in ("", "I", "7")}
    for slip in slips | {code.replace("-", "")[:-1]} - {"C21049RACEY"}:
        assert looks_like_a_code(slip), slip
    with pytest.raises(GameError, match="slip"):
        parse_challenge(code[:-1])


def test_seeds_stay_seeds():
    chance = random.Random(1)
    fresh = [fresh_seed(chance.choice) for _ in range(3000)]
    chosen = [
        "DAILY-2027-03-01",
        "F1-2027",
        "CALL-ME-A-CAB",
        "MY-SEED-7",
        "2027-03-01-PARTY",
        "A-7",
    ]
    assert list(filter(looks_like_a_code, fresh + chosen)) == []
