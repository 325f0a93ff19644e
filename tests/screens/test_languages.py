"""Choosing a language, at the start and mid-game, and what stays the same in all of them."""

import re
import sys
from gettext import NullTranslations

import pygame
import pytest

from game.catalog import GAMES
from game.five_dice import FIVE_DICE
from scenes.app import App
from scenes.cli import run
from scenes.launch import from_query
from scenes.platform.input.actions import Device
from scenes.platform.languages import FOLDER, NAMES
from scenes.title.scene import TitleScene
from tests.support.games import at_turn, played
from tests.support.helpers import setup_of
from tests.support.marks import every_classic, every_device, every_game
from tests.support.playing import press
from tests.support.races import ghost_of, raced
from tests.support.remote import INSTANT
from tests.support.rig import Rig

pytestmark = pytest.mark.unpainted


@pytest.fixture
def start(home):
    """As on a system that asks for `languages`, from a link with this `query`."""
    rigs = []

    def opened(*languages, **query):
        if rigs:
            rigs.pop().close()
        rigs.append(Rig(home, languages=languages, launch=from_query(query.items())))
        return rigs[0]

    yield opened
    rigs.pop().close()


def latin_on(rig):
    """Words in Latin letters that are seen or heard, besides what is the same in any language."""
    frame = rig.frame
    texts = [rig.text, *(c.label for c in frame.controls), *(rig.scene.speech(frame) or ())]
    return set(re.findall("[A-Za-z]{3,}", " ".join(texts))) - {
        "Five",
        "Dice",
        "Cinq",
        "Enter",
        "Esc",
    }


@every_device
def test_the_globe_on_the_title_changes_the_language_and_it_is_kept(launch, device):
    rig = launch(device=device)
    rig.settle()
    press(rig, "language")
    assert all(name in rig.text for name in NAMES.values())
    press(rig, "language:ru")
    assert isinstance(rig.scene, TitleScene)
    assert latin_on(rig) == set()
    assert launch().context.language.spoken == "ru"


def test_a_link_comes_before_a_choice_and_a_choice_before_the_system(start):
    assert start("ja_JP").context.language.spoken == "en"
    assert start("ja_JP").context.notices.showing is None
    rig = start("ja_JP", "pl_PL")
    assert (rig.context.language.spoken, rig.context.saves.settings()) == ("pl", {})
    for key in ("settings", "language", "language:en"):
        press(rig, key)
    assert start("pl_PL").context.language.spoken == "en"
    assert start("pl_PL", lang="FR-ca").context.language.spoken == "fr"
    assert start("pl_PL", lang="").context.language.spoken == "en"


def test_an_unknown_language_is_english_with_a_notice(start):
    context = start("de_DE", lang="tlh").context
    assert context.language.spoken == "en"
    assert context.notices.showing == 'There is no language "tlh" here, so the game is in English.'


def test_what_goes_wrong_at_the_start_is_told_in_the_language(start, home):
    notice = start(lang="ru", mute="2").context.notices.showing
    assert re.findall("[a-z]+", notice) == ["mute"]
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_text("")
    assert not re.search("[a-z]", start("ru_RU").context.notices.showing)


def test_a_catalogue_that_cannot_be_read_says_why_and_one_with_a_bom_reads(
    start, tmp_path, monkeypatch
):
    monkeypatch.setattr("scenes.platform.desktop.catalogues.FOLDER", tmp_path)
    (tmp_path / "fr.po").write_text('msgid "Play"\nmsgstr "Jouer"\n\nnonsense\n')
    text = (FOLDER / "de.po").read_text("utf-8")
    (tmp_path / "de.po").write_text(text, "utf-8-sig", newline="\r\n")
    context = start(lang="fr").context
    assert context.language.spoken == "en"
    assert re.fullmatch(r"Français cannot be read: .*line 4.*", context.notices.showing)
    (tmp_path / "es.po").write_text('\nmsgid "Turn {turn}"\nmsgstr "Turno {turno}"\n')
    assert start(lang="es").context.notices.showing.endswith('fields differ in "Turn {turn}".')
    (tmp_path / "pl.po").write_text('msgid "Play"\nmsgstr "Graj\n')
    assert start(lang="pl").context.notices.showing.endswith('mark is missing: msgstr "Graj.')
    assert "Drei Würfe" in start(lang="de").text


def test_the_last_score_is_told_again_in_the_new_language(launch):
    rig = launch(**INSTANT)
    rig.sit(played(GAMES["five-dice"], setup_of("human").players, "ARCADE", at_turn(2, 0)))
    rig.settle()
    assert "You scored" in rig.text
    for key in ("pause", "language", "language:ru", "resume"):
        press(rig, key)
    assert latin_on(rig) == set()


@every_game
def test_a_game_goes_on_as_it_was_in_the_new_language(launch, game):
    rig = launch(device=Device.KEYBOARD, **INSTANT)
    levels = "human" if game.is_run else "human,hard"
    rig.sit(played(game, setup_of(levels).players, "ARCADE", at_turn(1, 1)))
    rig.settle()
    if game.is_solved:
        press(rig, "hint")
        press(rig, "show hint")
    rig.play_scene.rival.greet()
    scene, before = rig.scene, rig.sitting
    assert latin_on(rig)
    rig.key(pygame.K_ESCAPE)
    rig.settle()
    for key in ("language", "language:ru", "resume"):
        press(rig, key)
    assert (rig.scene, rig.sitting) == (scene, before)
    assert bool(scene.adviser.hint) == game.is_solved
    assert scene.rival.line
    assert latin_on(rig) == set()


@every_classic
def test_a_ghost_with_no_name_changes_language_too(launch, game):
    rig = launch(**INSTANT)
    rig.sit(raced(ghost_of(game, "ARCADE", name=""), turn=2))
    rig.settle()
    assert "Ghost" in rig.text
    rig.context.change_settings(language="ru")
    rig.key(pygame.K_LEFT)
    assert latin_on(rig) == set()


def test_a_challenge_in_any_language_is_the_same_race(launch):
    rig = launch(**INSTANT)
    sitting = played(FIVE_DICE, setup_of().players, "ARCADE", at_turn(99, 0), "easy")
    texts, ghosts = set(), set()
    for code in NAMES:
        rig.context.override_settings(language=code)
        rig.context.go.share(sitting)
        rig.settle()
        press(rig, "copy")
        texts.add(text := rig.context.sharing.paste().text)
        ghosts.add(from_query([("challenge", text)]).setup)
    assert (len(texts), len(ghosts)) == (len(NAMES), 1)
    assert ghosts.pop().ghost.challenge.total == sitting.match.state.totals[0]


def test_the_letter_grid_opens_on_the_languages_alphabet(launch):
    rig = launch(device=Device.GAMEPAD, language="ru")
    rig.settle()
    for key in ("friends", "pass and play", "name:0", "letter:я", "letter:н", "done"):
        press(rig, key)
    assert "Ян" in rig.text


@pytest.mark.parametrize(
    ("command", "system", "spoken"),
    [
        ("", "pt_PT.UTF-8", "pt_BR"),
        ("--language pl", "de_DE.UTF-8", "pl"),
        ("play --language=es", "C", "es"),
        ("--language fr play --game arcade", "C", "fr"),
        ("play --language xx", "de_DE.UTF-8", "en"),
    ],
)
def test_the_command_line_and_the_system_choose_it(monkeypatch, command, system, spoken):
    seen = []

    async def one_frame(app):
        seen.append((app.context.language.spoken, app.context.saves.settings().get("language")))

    monkeypatch.setattr(App, "run", one_frame)
    monkeypatch.setattr("scenes.words._catalogue", NullTranslations())
    # Only Linux has its language in a variable. Elsewhere SDL's own stands in.
    monkeypatch.delenv("SDL_PREFERRED_LOCALES")
    monkeypatch.delenv("LANGUAGE", raising=False)
    monkeypatch.setenv("LANG" if sys.platform == "linux" else "SDL_PREFERRED_LOCALES", system)
    assert run(command.split()) == 0
    assert seen == [(spoken, None)]


def test_the_analysis_commands_stay_in_english(capsys):
    assert run(["--language", "de", "advise", "11666"]) == 0
    translated = capsys.readouterr().out
    assert run(["advise", "11666"]) == 0
    assert translated == capsys.readouterr().out != ""
