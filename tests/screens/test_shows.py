"""The cup, the throw, the count-up, the big moments and the rival who watches them."""

from itertools import combinations

import pygame
import pytest
from pygame.math import Vector2

from game.cinq_o import CINQ_O
from game.five_dice import FIVE_DICE
from game.five_dice.boxes import Box
from game.five_dice.card import Card
from scenes.cast.characters import character_for
from scenes.cast.expressions import Mood
from scenes.cast.figure import Figure
from scenes.cast.lines import SCRIPTS
from scenes.games.five_dice import drama
from scenes.platform.audio import Sound, Track
from scenes.render.art import Block, Lettering
from scenes.render.cup import CupArt
from scenes.render.dice import RestingDie, Skin, TumblingDie, TurnedDie
from scenes.render.rays import Rays
from scenes.settings import Speed
from scenes.ui.throw_physics import RADIUS, simulate
from tests.support import moments
from tests.support.games import at_turn, played
from tests.support.helpers import setup_of
from tests.support.playing import moves_of, press


def shown(rig, kind):
    return [sprite for sprite in rig.frame.sprites if isinstance(sprite.art, kind)]


def listen(rig):
    heard = []
    rig.platform.audio.play = lambda sound, step: heard.append((sound, step))
    return heard


def watch(rig, seconds, look):
    return [rig.step(0.04) or look() for _ in range(round(seconds / 0.04))]


@pytest.mark.parametrize("by", ["key", "finger"])
def test_the_cup_rattles_while_roll_is_held_and_the_dice_fly_when_it_is_let_go(launch, by):
    rig = launch(setup_of())
    heard, roll = listen(rig), rig.control("roll").area.centre
    for key, finger in ((pygame.KEYDOWN, pygame.FINGERDOWN), (pygame.KEYUP, pygame.FINGERUP)):
        assert moves_of(rig) == []
        rig.post(key, key=pygame.K_SPACE, mod=0) if by == "key" else rig.finger(finger, roll)
        if key == pygame.KEYDOWN:
            assert len(set(watch(rig, 1, lambda: shown(rig, CupArt)[0].art.tilt))) > 3
    rig.step()
    assert (moves_of(rig), heard.count((Sound.CUP, None)) >= 4) == (["roll"], True)


@pytest.mark.parametrize(("size", "held"), [((6.4, 5), 0), ((6.4, 5), 3), ((9, 4), 2), ((6, 3), 0)])
def test_thrown_dice_cross_the_felt_bounce_stay_on_it_and_lie_apart(size, held):
    size, still = Vector2(size), [Vector2(0.8 + 1.2 * at, size[1] - 1) for at in range(held)]
    for variation in range(60):
        paths = simulate(size, Vector2(size.x - 0.7, 1.4), 5 - held, still, variation)
        places = [place for path in paths.places for place in path]
        assert all(RADIUS <= p[n] <= size[n] - RADIUS + 1e-9 for p in places for n in (0, 1))
        assert (min(place.x for place in places) < size.x / 2, bool(paths.knocks)) == (True, True)
        lying = [*(path[-1] for path in paths.places), *still]
        assert min(a.distance_to(b) for a, b in combinations(lying, 2)) > 1


def test_held_dice_stay_put_and_the_deciding_die_rolls_longer(launch):
    rig = launch()
    moments.five_of_a_kind(rig)
    rig.wait(0.2)
    held = set(watch(rig, 1.1, lambda: tuple(shown(rig, RestingDie))))
    assert [[die.art.skin for die in dice] for dice in held] == [[Skin.HELD] * 4]
    assert rig.play_scene.board.throw.in_the_air


def test_whether_a_die_decides_never_depends_on_how_it_falls():
    for face in range(1, 7):
        assert drama.deciding_die(Card(), (6, 6, face, 6, 6), [2]) == 2
        assert drama.deciding_die(Card(), (2, 3, 4, 5, face), [4]) == 4
        assert drama.deciding_die(Card(), (1, 1, 1, 1, face), [3, 4]) == 4
        assert drama.deciding_die(Card(), (6, 6, 1, 2, face), [4]) is None


def test_nothing_on_the_screen_or_in_the_air_tells_of_five_of_a_kind_before_it_lands(launch):
    rig = launch()
    moments.five_of_a_kind(rig)
    heard, text = listen(rig), rig.text
    assert set(watch(rig, 0.72, lambda: shown(rig, TumblingDie)[0].art.face)) == {1}
    assert (rig.text, shown(rig, Figure)[0].art.mood) == (text, Mood.CALM)
    assert {sound for sound, _step in heard} <= {Sound.BUMP, Sound.SUSPENSE}


def test_the_dice_that_make_a_new_hand_hop_together(launch):
    rig = launch()
    moments.good_roll(rig)
    rig.until(lambda: not rig.play_scene.board.throw.in_the_air, 0.02)
    seen = watch(rig, 0.4, lambda: {d.x: (d.art.face, d.y) for d in shown(rig, RestingDie)})
    moved = [seen[0][x][0] for x in seen[0] if len({dice[x] for dice in seen}) > 1]
    assert moved == [6, 6, 6, 6]


def test_a_score_is_counted_die_by_die_and_reaches_the_box_before_the_total(launch):
    rig = launch()
    heard = listen(rig)
    moments.score(rig)
    seen = watch(rig, 1.6, lambda: ([s.art.text for s in shown(rig, Lettering)], rig.text))
    figures = list(dict.fromkeys(figure for figures, _text in seen for figure in figures))
    assert figures == ["6", "12", "18", "24", "+24"]
    assert [step for sound, step in heard if sound is Sound.POP] == [0, 1, 2, 3]
    stages = [("Sixes 30 24" in text, "You 98" in text) for _figures, text in seen]
    assert list(dict.fromkeys(stages)) == [(False, False), (True, False), (True, True)]


def test_a_zero_thuds_and_no_die_pops(launch):
    rig = launch()
    heard = listen(rig)
    moments.zero(rig)
    assert not any(watch(rig, 0.6, lambda: shown(rig, TurnedDie)))
    assert [sound for sound, _step in heard if sound is not Sound.CHIRP] == [Sound.ZERO]


BIG = {"five": moments.five_of_a_kind, "bonus": moments.bonus, "thirty": moments.perfect_rack}


@pytest.mark.parametrize("moment", BIG)
@pytest.mark.parametrize("reduced", [False, True])
def test_a_big_moment_has_shake_rays_and_words_or_with_reduced_motion_only_words(
    launch, moment, reduced
):
    rig = launch(reduced_motion=reduced)
    BIG[moment](rig)
    rig.until(lambda: rig.play_scene.effects.celebration.shows_words, 0.04)

    def look():
        confetti = [sprite for sprite in shown(rig, Block) if sprite.centred]
        return bool(shown(rig, Rays)), bool(confetti), rig.frame.sprites[1][1:3]

    rays, confetti, places = zip(*watch(rig, 0.12, look), strict=True)
    assert (all(rays), any(confetti), len(set(places)) > 1) == (not reduced,) * 3
    assert {"five": "Five of a kind!", "bonus": "Bonus! +35", "thirty": "Perfect! +30"}[
        moment
    ] in rig.text


@pytest.mark.parametrize("moment", BIG)
def test_a_big_moment_takes_the_whole_screen_and_its_dice_fit_a_phone(launch, moment):
    rig = launch(size=(320, 568))
    BIG[moment](rig)
    rig.until(lambda: rig.play_scene.effects.celebration.shows_words, 0.04)
    rig.wait(0.6)
    assert isinstance(rig.frame.sprites[0].art, Rays)
    dice = shown(rig, RestingDie)
    assert len(dice) == (6 if moment == "bonus" else 5)
    assert all(die.art.width / 2 <= die.x <= 320 - die.art.width / 2 for die in dice)


def test_a_rivals_line_is_never_left_under_another_face(launch):
    rig = launch(setup_of("human,normal", "V5", CINQ_O), computer=Speed.INSTANT)
    moods = {line: r.mood for r in SCRIPTS[character_for("normal")].values() for line in r.lines}
    seen = set()

    def look():
        if line := rig.play_scene.rival.line:
            seen.update((line, figure.art.mood) for figure in shown(rig, Figure))
        return rig.play_scene.controller.persons_turn and not rig.app.busy

    for key in ("roll", "rack all", "roll") * 5:
        rig.until(look)
        rig.press(key)
    assert len(seen) > 1
    assert [(line, mood) for line, mood in seen if moods[line] is not mood] == []


def test_a_press_ends_the_show_that_hides_the_card_and_scores_nothing(launch):
    rig = launch()
    moments.five_of_a_kind(rig)
    rig.wait(2)
    before = rig.sitting
    rig.press("box:ones")
    assert (rig.sitting, shown(rig, Rays)) == (before, [])


@pytest.mark.parametrize("banter", [True, False])
def test_the_rival_reacts_to_the_players_luck_and_can_be_kept_quiet(launch, banter):
    rig = launch(banter=banter)
    moments.five_of_a_kind(rig)
    rig.settle()
    line = rig.play_scene.rival.line
    assert shown(rig, Figure)[0].art.mood is not Mood.CALM
    assert (bool(line), line in rig.text) == (banter, True)


def test_the_music_tightens_for_the_last_turn(launch):
    rig, tracks = launch(), []
    rig.platform.audio.set_music = lambda track, volume: tracks.append(track)
    rig.step()
    moments.sit(rig, played(FIVE_DICE, setup_of().players, "ARCADE", at_turn(12, 1)))
    press(rig, f"box:{rig.sitting.match.state.card.open_boxes[0].id}")
    assert list(dict.fromkeys(tracks)) == [Track.TITLE, Track.TABLE, Track.LAST_TURN]


@pytest.mark.parametrize("box", Box)
def test_the_count_up_always_ends_on_what_the_box_pays(box):
    joker = Card().scored(Box.FIVE_OF_A_KIND, (1,) * 5)
    for dice in ((2, 3, 4, 5, 5), (5, 4, 3, 2, 6), (3, 2, 3, 2, 3), (4, 4, 1, 4, 4), (6,) * 5):
        for card in (Card(), joker):
            figures = [0, *(pop.figure for pop in drama.pops(card, dice, box))]
            assert (figures[-1], figures) == (card.points(box, dice), sorted(set(figures)))
