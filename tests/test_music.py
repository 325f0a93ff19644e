"""Music and effects on the desktop, through SDL's real mixer; and the loop's rest while waiting."""

import asyncio
import json
import shutil
import subprocess
import sys

import numpy as np
import pygame
import pytest

from scenes.platform import doze
from scenes.platform.assets import ASSETS
from scenes.platform.audio import Sound, Track
from scenes.platform.desktop.audio import DesktopAudio
from scenes.platform.input.actions import Direction
from tests.support.rig import Rig
from tests.support.x11 import wait_for
from tools.music import meter
from tools.music.waves import RATE, times
from web.shell import ROOT
from web.site import AUDIO

# It holds the GIL until an effect has ended, so that the mixer's thread is waiting for it.
AS_AN_EFFECT_ENDS = """
import sys, time
from scenes.platform.audio import Sound
from scenes.platform.desktop.platform import DesktopPlatform

platform = DesktopPlatform()
sys.setswitchinterval(1000)
platform.audio.play(Sound.TICK)
ended = time.perf_counter() + 0.5
while time.perf_counter() < ended:
    pass
platform.audio.set_hidden({hidden})
platform.close()
print("went on")
"""


@pytest.fixture
def rig(home):
    started = Rig(home, size=(640, 360))
    yield started
    started.close()


@pytest.fixture
def started_tracks(monkeypatch):
    names, load = [], pygame.mixer.music.load
    monkeypatch.setattr(
        pygame.mixer.music, "load", lambda path: (load(path), names.append(path.stem))
    )
    return names


@pytest.fixture
def audio(tmp_path):
    """It plays from a copy of the files, in `tmp_path`."""
    for folder in ("sounds", "music"):
        shutil.copytree(ASSETS / folder, tmp_path / folder)
    player = DesktopAudio(tmp_path)
    player.music_allowed = True
    yield player
    player.stop_effects()
    pygame.mixer.quit()


def heard(audio, sound, step=None):
    audio.stop_effects()
    audio.play(sound, step)
    take = pygame.mixer.Channel(0).get_sound()
    return take and np.frombuffer(take.get_raw(), np.int16)[::2] / 32768


def test_one_track_fades_out_before_the_next_starts(started_tracks, audio):
    for track in (Track.TITLE, Track.TABLE):
        audio.set_music(track, 1)
    assert started_tracks == ["title"]
    wait_for(lambda: audio.set_music(Track.TABLE, 1) or len(started_tracks) > 1, "the fade")
    assert (started_tracks, pygame.mixer.music.get_busy()) == (["title", "table"], True)


def test_a_track_that_is_asked_for_again_in_mid_fade_comes_back(started_tracks, audio):
    for track in (Track.TITLE, Track.TABLE):
        audio.set_music(track, 1)
    wait_for(lambda: audio.set_music(Track.TITLE, 1) or len(started_tracks) > 1, "the fade")
    assert started_tracks == ["title", "title"]


def test_music_has_its_own_volume_and_mute_stops_everything(rig):
    def sounding(**changes):
        rig.context.change_settings(**changes)
        rig.context.play_sound(Sound.JACKPOT)
        rig.step()
        return pygame.mixer.music.get_busy(), pygame.mixer.get_busy()

    assert sounding(music=5) == (True, True)
    assert pygame.mixer.music.get_volume() == 0.25
    assert sounding(music=0) == (False, True)
    assert sounding(music=10, volume=0) == (True, False)
    assert sounding(volume=8) == (True, True)
    assert sounding(muted=True) == (False, False)
    assert sounding(muted=False) == (True, True)


def test_a_minimised_window_is_silent_and_the_music_keeps_its_place(started_tracks, rig):
    for event, audible in ((pygame.WINDOWMINIMIZED, False), (pygame.WINDOWRESTORED, True)):
        rig.step()
        rig.context.play_sound(Sound.JACKPOT)
        rig.post(event)
        rig.wait(0.1)
        rig.context.play_sound(Sound.WIN)
        assert (pygame.mixer.music.get_busy(), pygame.mixer.get_busy()) == (audible, audible)
    assert started_tracks == ["title"]


@pytest.mark.parametrize("hidden", [False, True], ids=["maximised", "minimised"])
def test_the_game_goes_on_if_its_window_changes_just_as_an_effect_ends(hidden):
    command = [sys.executable, "-c", AS_AN_EFFECT_ENDS.format(hidden=hidden)]
    assert b"went on" in subprocess.check_output(command, cwd=ROOT, timeout=60)


def test_no_effect_is_left_to_end_while_pygame_quits(home, monkeypatch):
    rig, playing, quit_pygame = Rig(home, size=(640, 360)), [], pygame.quit
    rig.context.play_sound(Sound.JACKPOT)
    playing.append(pygame.mixer.get_busy())
    monkeypatch.setattr(pygame, "quit", lambda: playing.append(pygame.mixer.get_busy()))
    rig.close()
    quit_pygame()
    assert playing == [True, False]


def test_a_missing_or_damaged_file_silences_only_itself(audio, tmp_path):
    (tmp_path / "sounds" / "hold.ogg").unlink()
    for name in ("sounds/zero", "sounds/clack-1", "music/title"):
        (tmp_path / f"{name}.ogg").write_bytes(b"OggS, and no more")
    assert {sound for sound in Sound if heard(audio, sound) is None} == {Sound.HOLD, Sound.ZERO}
    for track, plays in ((Track.TITLE, False), (Track.TABLE, True)):
        audio.set_music(track, 1)
        assert pygame.mixer.music.get_busy() == plays


def test_scales_go_by_step_and_takes_never_repeat(audio):
    def pitch(sound, step):
        return np.abs(np.fft.rfft(heard(audio, sound, step), RATE)).argmax()

    pops = [pitch(Sound.POP, step) for step in range(10)]
    assert pops == [*sorted(set(pops)), pops[7], pops[7]]
    assert all(np.diff([pitch(Sound.CHIRP, step) for step in range(4)]) < 0)
    shakes = [heard(audio, Sound.CUP).sum() for _ in range(40)]
    assert all(np.diff(shakes))


def test_the_meter_agrees_with_the_standard_and_finds_a_seam():
    """By BS.1770, this tone at full scale in one channel is -3.01 LUFS."""
    tone = np.sin(2 * np.pi * 997 * times(2))
    assert meter.loudness(tone) == pytest.approx(-3.01, abs=0.02)
    assert meter.seam(tone) <= 1 < meter.seam(tone[:-10])


def test_the_tracks_are_long_equally_loud_unclipped_and_seamless_as_sdl_decodes_them(audio):
    pygame.mixer.init(RATE, -16, 2, allowedchanges=0)
    loops, levels = json.loads((AUDIO / "music" / "loops.json").read_bytes()), []
    for track in Track:
        decoded = pygame.mixer.Sound(ASSETS / "music" / f"{track}.ogg").get_raw()
        wave = np.frombuffer(decoded, np.int16).reshape(-1, 2) / 32768
        assert len(wave) == round(RATE * np.ptp(loops[track])) >= 45 * RATE
        assert np.abs(wave).max() < 0.7
        assert meter.seam(wave) <= 1
        levels.append(meter.loudness(wave[: 20 * RATE]))
    assert np.ptp(levels) < 1.5


def test_a_waiting_game_skips_frames_and_a_key_ends_the_wait(rig, monkeypatch):
    """Time is counted in ticks of the frame clock."""

    class Clock:
        ticks, press_at = 0, None

        def tick(self, rate):
            self.ticks += 1
            if self.ticks == self.press_at:
                rig.post(pygame.KEYDOWN, key=pygame.K_DOWN, mod=0)

        def perf_counter(self):
            return self.ticks / 60

    def ticks_to_the_next_frame(*, busy=False, lively=False, working_for=0):
        clock.ticks += working_for
        before = clock.ticks
        asyncio.run(rig.platform.next_frame(busy, lively))
        return clock.ticks - before

    monkeypatch.setattr(doze, "time", clock := Clock())
    rig.platform._clock, rig.platform._doze = clock, doze.Doze()
    pygame.event.clear()
    waits = [ticks_to_the_next_frame() for _ in range(40)]
    assert (waits[:25], waits[-1]) == ([1] * 25, 5)
    assert ticks_to_the_next_frame(working_for=1) == 1
    clock.press_at = clock.ticks + 2
    assert ticks_to_the_next_frame() == 2
    assert rig.platform.actions(0) == [Direction.DOWN]
    assert ticks_to_the_next_frame() == 1
    for moving in ("busy", "lively"):
        assert {ticks_to_the_next_frame(**{moving: True}) for _ in range(40)} == {1}
