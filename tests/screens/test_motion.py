import pygame
import pytest

from game.cinq_o import CINQ_O
from scenes.platform.assets import ASSETS
from scenes.platform.audio import Sound
from scenes.render.art import Block
from scenes.render.dice import TumblingDie
from tests.support.helpers import setup_of
from tests.support.playing import press


@pytest.mark.parametrize("hertz", [30, 60, 144])
def test_a_throw_takes_as_long_at_any_frame_rate(launch, hertz):
    rig = launch(setup_of())
    rig.settle()
    rig.press("roll")
    seconds = rig.until(lambda: not rig.play_scene.board.throw.in_the_air, 1 / hertz)
    assert seconds == pytest.approx(0.95, abs=1.01 / hertz)


@pytest.mark.parametrize("game", [setup_of().game, CINQ_O], ids=lambda game: game.id)
def test_the_start_of_a_throw_gives_nothing_away(launch, game):
    def early_frames(seed):
        rig = launch(setup_of(seed=seed, game=game))
        rig.settle()
        rig.press("roll")
        rig.wait(0.27, 0.09)
        picture, faces = pygame.image.tobytes(rig.platform.surface, "RGB"), rig.sitting.tray.faces
        rig.context.saves.unfinished.discard(rig.sitting)
        return picture, faces

    (first, faces), (second, other_faces) = early_frames("ONE"), early_frames("TWO")
    assert faces != other_faces
    assert first == second


@pytest.mark.parametrize("reduced", [False, True])
def test_reduced_motion_has_no_tumbling_and_no_confetti(launch, reduced):
    rig, seen = launch(setup_of(), reduced_motion=reduced), set()
    for key in ("roll", "die:1", "die:2", "die:3", "roll", "box:small_straight"):
        rig.press(key)
        for _ in range(11):
            rig.step(0.1)
            seen |= {type(s.art) for s in rig.frame.sprites if s.centred}
    assert rig.sitting.match.state.totals == (30,)
    assert seen & {TumblingDie, Block} == (set() if reduced else {TumblingDie, Block})


def test_a_celebration_does_not_make_the_player_wait(launch):
    rig = launch(setup_of())
    for key in ("roll", "die:1", "die:2", "die:3", "roll"):
        press(rig, key)
    rig.press("box:small_straight")
    rig.wait(0.3)
    assert "Small straight!" in rig.text
    rig.key(pygame.K_SPACE)
    assert (rig.sitting.match.state.throws, "Small straight!" in rig.text) == (1, False)


@pytest.mark.parametrize("sound", Sound)
def test_every_effect_is_there_and_far_from_clipping(launch, sound):
    launch()
    pygame.mixer.init(size=-16)
    takes = [pygame.mixer.Sound(path) for path in (ASSETS / "sounds").glob(f"{sound}*.ogg")]
    assert len(takes) >= (3 if sound in (Sound.RATTLE, Sound.CLACK) else 1)
    for take in takes:
        assert 0.05 < max(map(abs, memoryview(take.get_raw()).cast("h"))) / 32768 < 0.6
