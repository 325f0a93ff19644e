"""What a site decides: the games on offer and the player's name. And tables that come late."""

import pytest

from game.five_dice import FIVE_DICE
from game.five_dice.exact import VALUES
from scenes.launch import from_query
from scenes.platform import assets
from scenes.platform.assets import TABLES, Download
from scenes.platform.input.actions import Named, Signal
from scenes.play.turn_controller import PATIENCE
from scenes.setup.new_game import daily_setup, resume_or_start
from tests.support.games import played
from tests.support.helpers import setup_of
from tests.support.playing import play_to_the_results, press
from tests.support.remote import INSTANT

pytestmark = pytest.mark.unpainted
TABLE = assets.TABLES_FOLDER / f"{VALUES.name}.bin"
LATE = "The data for hints and reviews is still downloading."


def hear(rig, action):
    """As from a page, which the desktop does not have."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(rig.platform, "actions", lambda _elapsed: [action])
        rig.step()


def names(rig):
    return [player.name for player in rig.sitting.match.players]


@pytest.mark.parametrize("size", [(1280, 720), (390, 780)], ids=str)
def test_a_build_without_cinq_o_never_names_it(launch, size):
    rig, seen = launch(size=size, **INSTANT), []
    rig.context.launch = from_query([("games", "cinq-o")], ("five-dice", "arcade"))
    rig.context.go.title()
    rig.settle()
    pages = ["next"] * 3 * (size[0] < size[1])
    cabinet = ("trophies", *pages, "tab:crowns", "tab:looks", "tab:high scores", "close")
    for key in (*cabinet, "settings", "credits", "close", "close", "statistics", "close", "versus"):
        press(rig, key)
        seen += [rig.text, *(control.label for control in rig.frame.controls)]
    assert all(count in " ".join(seen) for count in ("Trophies: 0 of 25", "Crowns: 0 of 12"))
    assert [text for text in seen if "Cinq" in text] == []


@pytest.mark.parametrize(
    ("players", "name", "seated"),
    [
        ("human", " Ada  Lovelace-King", ["Ada Lovelace"]),
        ("easy,human,human", "Ada", ["Easy", "Ada", "Player 2"]),
        ("human,easy", "\x00", ["You", "Easy"]),
    ],
)
def test_a_link_names_the_first_person_and_leads_back_to_their_game(launch, players, name, seated):
    rig = launch(**INSTANT)
    link = rig.context.launch = from_query([("players", players), ("name", name)])
    for _ in range(2):
        resume_or_start(rig.context, link.setup)
        rig.settle()
        press(rig, "roll")
    assert (names(rig), rig.sitting.match.state.throws) == (seated, 2)


def test_a_new_name_from_the_page_is_for_the_next_game(launch):
    rig = launch(**INSTANT)
    hear(rig, Named("Ada"))
    press(rig, "solo")
    hear(rig, Named("Bo"))
    assert names(rig) == ["Ada"]
    for key in ("pause", "new game"):
        press(rig, key)
    assert names(rig) == ["Bo"]


@pytest.fixture
def arrive(monkeypatch):
    """Makes the large table late. Returns what brings it."""
    monkeypatch.setattr(TABLES, "_decoded", {})
    monkeypatch.setitem(assets.awaited, TABLE, Download.COMING)

    def bring(rig):
        del assets.awaited[TABLE]
        hear(rig, Signal.DOWNLOADED)
        rig.settle()

    return bring


def test_master_waits_a_little_for_its_table_and_then_hard_stands_in(launch, arrive):
    rig = launch(setup_of("master,human"), **INSTANT)
    rig.wait(PATIENCE - 1, 0.1)
    assert (rig.sitting.match.state.turns, rig.context.notices.showing) == ((0, 0), None)
    rig.settle()
    assert rig.sitting.match.state.turns == (1, 0)
    assert rig.context.notices.showing.startswith("Rex's strategy has not downloaded")
    arrive(rig)
    for key in ("roll", "box:chance"):
        press(rig, key)
    assert VALUES in TABLES._decoded


def test_a_coach_that_cannot_work_says_so_once_and_costs_nothing(launch, arrive):
    rig, notices = launch(setup_of(), coach=True, **INSTANT), []
    for _ in range(2):
        press(rig, "roll")
    notices.append(rig.context.notices.showing)
    rig.wait(8, 0.1)
    press(rig, "roll")
    assert [*notices, rig.context.notices.showing] == [LATE, None]
    assert not rig.sitting.stamp.assisted
    arrive(rig)
    press(rig, "box:chance")
    assert rig.sitting.stamp.assisted


def test_a_dailys_card_and_the_charts_say_what_they_lack(launch, arrive):
    rig = launch(**INSTANT)
    rig.context.go.new_game(daily_setup(FIVE_DICE, rig.context.today()))
    rig.settle()
    play_to_the_results(rig)
    rig.context.go.statistics(FIVE_DICE)
    rig.settle()
    press(rig, "tab:charts")
    assert LATE in rig.text
    for key in ("close", "share"):
        press(rig, key)
    assert LATE in rig.text
    arrive(rig)
    assert LATE not in rig.text


def test_the_review_says_that_it_waits_and_goes_on_by_itself(launch, arrive):
    rig = launch(**INSTANT)
    rig.context.go.review(played(FIVE_DICE, setup_of().players, "ARCADE", lambda _: False))
    rig.settle()
    assert "still downloading" in rig.text
    arrive(rig)
    assert rig.control("try again")
