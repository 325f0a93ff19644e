"""The cabinet, and the banners that announce each crown and trophy once."""

import pytest

from game.cinq_o import CINQ_O
from game.five_dice import FIVE_DICE
from game.trophies import TROPHIES
from scenes.cabinet.announcer import Announcer
from scenes.cabinet.art import CrownArt, TrophyArt
from scenes.cabinet.dialog import CabinetDialog
from scenes.cabinet.words import TROPHY_WORDS
from scenes.platform.input.actions import Device
from scenes.play.scene import PlayScene
from scenes.settings import Speed
from scenes.ui.looks import DICE_SETS, FELTS
from tests.support.careers import fair_game
from tests.support.marks import every_device
from tests.support.tour_cabinet import pick_out

FULL_HOUSE = (
    "New trophy! Housewarming. Score a full house in classic Five Dice. Unlocks the Candy dice!"
)
STRAIGHT = "New trophy! All in a Row. Score a large straight in classic Five Dice."


def show_results(rig):
    """Of a game with a full house, a large straight and no other feat."""
    rig.context.finish_game(sitting := fair_game(FIVE_DICE, "T1"))
    rig.context.go.results(sitting)
    return rig


def heard(*announcers):
    """All that they announce, side by side."""
    said = [[] for _ in announcers]
    for _ in range(400):
        for announcer, own in zip(announcers, said, strict=True):
            announcer.update(0.1)
            own += [words for words in announcer.speech() if words not in own[-1:]]
    return [words for own in said for words in own]


def test_the_results_announce_each_trophy_and_a_restart_does_not(launch):
    rig = show_results(launch(animation=Speed.INSTANT))
    for name, spoken in (("Housewarming", FULL_HOUSE), ("All in a Row", STRAIGHT)):
        rig.until(lambda name=name: name in rig.text)
        assert rig.scene.speech(rig.frame)[-1] == spoken
    rig.until(lambda: "New trophy" not in rig.text)
    assert heard(Announcer(launch().context)) == []


def test_a_banner_takes_no_press_and_what_was_left_is_announced_later(launch):
    rig = show_results(launch(animation=Speed.INSTANT))
    rig.until(lambda: "Housewarming" in rig.text)
    rig.press("play again")
    assert isinstance(rig.scene, PlayScene)
    assert heard(Announcer(rig.context)) == [STRAIGHT]


@pytest.mark.parametrize("still", [False, True])
def test_a_banner_travels_unless_motion_is_reduced_and_covers_no_control(launch, still):
    rig = show_results(launch(size=(568, 320), animation=Speed.INSTANT, reduced_motion=still))
    rig.until(lambda: "Housewarming" in rig.text)
    places = set()
    for _ in range(6):
        places |= {line.area for line in rig.frame.text_lines if line.text == "Housewarming"}
        rig.step(0.1)
    assert (len(places) == 1, rig.app.busy) == (still, False)
    (prize,) = (line.area for line in rig.frame.text_lines if "Candy" in line.text)
    assert prize.bottom + 8 < min(control.area.y for control in rig.frame.controls)


def test_two_windows_announce_each_thing_once_between_them(launch):
    launch().context.saves.finish(fair_game(FIVE_DICE, "T1"))
    windows = [Announcer(launch().context) for _ in range(2)]
    assert sorted(heard(*windows)) == [STRAIGHT, FULL_HOUSE]


def test_nothing_is_announced_to_an_empty_room(launch):
    context = launch().context
    context.saves.finish(fair_game(FIVE_DICE, "T1"))
    announcer, context.idle_seconds = Announcer(context), 600
    assert heard(announcer) == []
    context.idle_seconds = 0
    assert heard(announcer) == [FULL_HOUSE, STRAIGHT]


def test_a_backlog_shares_one_banner_and_erasing_starts_afresh(launch):
    context = launch().context
    for _ in range(2):
        for sitting in (fair_game(FIVE_DICE, "T587"), fair_game(FIVE_DICE, "T35", "easy")):
            context.saves.finish(sitting)
        trophies = len(context.saves.history().earnings().trophies)
        (said,) = heard(Announcer(context))
        assert f"{trophies} trophies, 2 crowns." in said
        assert heard(Announcer(context)) == []
        context.saves.erase()


def test_a_crown_is_announced_and_shown_in_the_level_picker(launch):
    rig = launch()
    rig.context.saves.finish(fair_game(CINQ_O, "T93", "hard"))
    crown = "New crown! A big win over Baron. Beat Baron at Cinq-O by 40 or more."
    assert crown in heard(Announcer(rig.context))
    rig.context.go.levels(CINQ_O)
    rig.settle()
    cell = rig.control("hard")
    crowns = [s for s in rig.frame.sprites if isinstance(s.art, CrownArt)]
    won = [cell.area.holds(rig.frame.point_at(s[1:3])) for s in crowns if not s.art.outline]
    assert (len(crowns), won, "2 crowns of 3" in cell.label) == (12, [True, True], True)


@every_device
def test_any_device_has_a_trophy_explained(launch, device):
    rig = launch(size=(390, 780) if device is Device.TOUCH else (800, 450), device=device)
    rig.context.saves.finish(fair_game(FIVE_DICE, "T980"))
    rig.context.stack.push(CabinetDialog(rig.context))
    rig.settle()
    assert "Trophies: 2 of 36" in rig.text
    lit = {s.art.trophy for s in rig.frame.sprites if isinstance(s.art, TrophyArt) and s.art.won}
    assert lit == {"full_house", "large_straight"}
    pick_out(rig, "upper_bonus")
    for words in ("Win the upper bonus", "62 of 63", "Unlocks the Glacier dice"):
        assert words in rig.text
        assert words in rig.control("trophy:upper_bonus").label
    pick_out(rig, "cleared")
    assert ("Beat the ninth rival" in rig.text, "Not won yet" in rig.text) == (True, True)


def test_the_crowns_tab_is_read_out(launch):
    rig = launch()
    rig.context.saves.finish(fair_game(CINQ_O, "T59", "normal"))
    rig.context.stack.push(CabinetDialog(rig.context, "crowns"))
    rig.settle()
    heading, table = rig.scene.speech(rig.frame)
    assert (heading, rig.scene.focus.id) == ("Crowns: 1 of 24", "tab:crowns")
    assert table.endswith("a win by 40 and three wins running. You have: A win over Dot.")


def test_every_trophy_has_words_and_a_picture_of_its_own_and_every_look_a_trophy(launch):
    launch()
    ids = {trophy.id for trophy in TROPHIES}
    assert ids == set(TROPHY_WORDS) >= {look.trophy for look in (*DICE_SETS, *FELTS)} - {""}
    pictures = [TrophyArt(key, 40, won).render() for key in ids for won in (True, False)]
    assert len({picture.get_buffer().raw for picture in pictures}) == 2 * len(ids)
