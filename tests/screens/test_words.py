"""Every sentence is in the catalogue: in the pseudo-language, no English is left."""

import ast
import re
from string import Formatter

import pygame
import pytest

from game.catalog import name_players
from game.cinq_o import CINQ_O
from game.errors import GameError
from game.five_dice import FIVE_DICE
from game.five_dice.boxes import Box
from game.match import HUMAN, Player
from game.record import read_record
from scenes.games.five_dice.words import BOX_NAMES
from scenes.platform.assets import TABLES
from scenes.platform.input.actions import Device
from scenes.platform.input.pad_labels import PLAYSTATION
from scenes.platform.languages import NAMES as LANGUAGES
from scenes.render.fonts import can_draw, start_fonts
from scenes.words import ngettext
from scenes.words.errors import as_sentence
from scenes.words.names import is_you
from tests.engine.test_record import RECORD
from tests.support.games import at_turn, played
from tests.support.helpers import ROOT, setup_of
from tests.support.marks import every_classic
from tests.support.messages import ACCENTED, pseudo, pseudo_language
from tests.support.playing import make_move, press
from tests.support.tour import SIX_PLAYERS, tour
from tools.make_messages import ERRORS, extract_messages

pytestmark = pytest.mark.unpainted

NAMES = tuple(Player(player.name.translate(ACCENTED), HUMAN) for player in SIX_PLAYERS)
# The same in every language: the games' names, seeds and codes, and what is printed on a key.
SYMBOLS = r"Five Dice|Cinq-O|\b[CF]\d-[-\w]+|DAILY|ARCADE|ABC|\b[LR][BT]"
# Each language goes by its own name.
NOT_WORDS = re.compile("|".join([SYMBOLS, *LANGUAGES.values()]))
# A review's grade, and each key of the letter grid.
LETTER = re.compile(r"[A-Za-z]\+?")


@pytest.fixture
def in_pseudo():
    with pseudo_language():
        yield


def english_on(rig):
    """All that is seen or heard, and has missed the catalogue."""
    frame = rig.frame
    texts = [line.text for line in frame.text_lines] + [control.label for control in frame.controls]
    texts += [*(rig.scene.speech(frame) or ()), frame.field.label if frame.field else ""]
    rest = (NOT_WORDS.sub("", text) for text in texts if not LETTER.fullmatch(text))
    return {text for text in rest if re.search("[A-Za-z]{2}", text)}


@pytest.mark.parametrize(
    ("device", "size"),
    [(Device.KEYBOARD, (1280, 720)), (Device.TOUCH, (390, 780)), (Device.GAMEPAD, (1280, 720))],
    ids=["keyboard", "touch", "gamepad"],
)
def test_the_tour_shows_and_says_no_english(in_pseudo, launch, monkeypatch, device, size):
    """The tour presses controls by id, so it also shows that no id comes from a label."""
    monkeypatch.setattr("scenes.context.Context.pad", PLAYSTATION)
    rig = launch(size=size, device=device)
    found = {name: english_on(rig) for name in tour(rig, NAMES)}
    assert {name: texts for name, texts in found.items() if texts} == {}
    assert len(found) > 50


@every_classic
def test_nor_does_any_moment_of_a_coached_game(in_pseudo, launch, game):
    rig = launch(setup_of("human,hard", game=game), device=Device.KEYBOARD, coach=True)
    found = set()
    while min(rig.sitting.match.state.turns) < 4:
        rig.key(pygame.K_u if not rig.sitting.match.can_take_back else pygame.K_TAB)
        found |= english_on(rig)
        rig.settle()
        make_move(rig, rig.sitting.match.computer_move(TABLES, "easy"))
        while rig.app.busy or not rig.play_scene.controller.persons_turn:
            found |= english_on(rig)
            rig.step(0.1)
            if not rig.app.busy and rig.play_scene.controller.computers_turn:
                found |= english_on(rig)
                rig.key(pygame.K_SPACE)
    assert found == set()


def test_text_that_misses_the_catalogue_is_caught(in_pseudo, launch):
    rig = launch()
    assert english_on(rig) == set()
    rig.context.notices.post("Left as it was")
    rig.step()
    assert english_on(rig) == {"Left as it was"}


def test_no_sentence_in_the_scenes_is_left_out_of_the_catalogue():
    """For what the tour does not reach. A sentence here is two plain words in a row."""
    known = {
        form
        for message in extract_messages()
        for form in ([message.id] if isinstance(message.id, str) else message.id)
    }
    known |= {message.context for message in extract_messages()}
    # Control ids, messages between the page and the game, faults for a terminal or a translator,
    # and SVG.
    english = (
        "cli/*",
        "in_browser.py",
        "desktop/catalogues.py",
        "desktop/platform.py",
        "browser/platform.py",
        "render/*",
        "cast/figure.py",
    )
    missed = set()
    for path in (ROOT / "scenes").rglob("*.py"):
        nodes = (
            [] if any(map(path.match, english)) else list(ast.walk(ast.parse(path.read_bytes())))
        )
        docstrings = [node.value for node in nodes if isinstance(node, ast.Expr)]
        # A type's name in quotes is no sentence either.
        annotations = filter(None, (getattr(node, "annotation", None) for node in nodes))
        docstrings += [part for annotation in annotations for part in ast.walk(annotation)]
        texts = {n.value for n in nodes if isinstance(n, ast.Constant) and n not in docstrings}
        missed |= {
            t
            for t in texts - known
            if isinstance(t, str)
            and re.search(r"[A-Z][a-z]+ |[a-z] [a-z]+[.:,!]|^[A-Z][a-z]+[.!?]?$", t)
        }
    assert missed == {"A screen has failed. The game is saved.", "Downloads"}


def test_messages_have_named_fields_and_the_same_ones_in_each_form():
    messages = [message for message in extract_messages() if message.id]
    for message in messages:
        forms = [message.id] if isinstance(message.id, str) else message.id
        fields = [{f for _, f, _, _ in Formatter().parse(form) if f is not None} for form in forms]
        assert all(name.isidentifier() for name in fields[0]), message.id
        assert fields[0] == fields[-1], message.id
        assert forms[0] == forms[0].strip(), "a fragment"
    assert len(messages) > 500


def test_the_pseudo_language_is_longer_can_be_drawn_and_has_plurals(in_pseudo):
    assert len(pseudo("Roll the dice to begin.")) == round(1.4 * len("Roll the dice to begin."))
    start_fonts()
    assert all(map(can_draw, map(chr, ACCENTED.values())))
    one, many = (ngettext("{count} game played", "{count} games played", n) for n in (1, 2000))
    assert (one, many) == (
        pseudo("{count} game played").format(count=1),
        pseudo("{count} games played").format(count="2,000"),
    )


@pytest.mark.parametrize(
    "change",
    [
        {"moves": ["roll", "score chance", "roll", "score ones", "roll", "score chance"]},
        {"moves": [7]},
    ],
)
def test_an_engine_error_is_translated_with_all_its_parts(in_pseudo, change):
    with pytest.raises(GameError) as refusal:
        read_record(RECORD | change)
    assert not re.search("[A-Za-z]", re.sub('"[^"]*"', "", as_sentence(refusal.value)))
    assert str(refusal.value).isascii()


def test_every_engine_error_has_a_code_and_the_boxes_keep_the_engines_names():
    calls = [
        node
        for path in (ROOT / "game").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call) and ast.unparse(node.func) in ERRORS
    ]
    assert len(calls) > 60
    assert [ast.unparse(c) for c in calls if "code" not in [k.arg for k in c.keywords]] == []
    assert {box: box.title for box in Box} == BOX_NAMES


def test_only_the_games_own_player_is_called_you():
    def addressed(players):
        match = played(CINQ_O, players, "A", at_turn(1, 0)).match
        return [is_you(match, seat) for seat in range(len(players))]

    assert addressed(name_players([HUMAN, "hard"])) == [True, False]
    assert addressed([Player("Zoë", HUMAN), Player("You", "hard")]) == [False, False]
    assert addressed([Player("You", HUMAN), Player("Zoë", HUMAN)]) == [True, False]


def test_a_save_is_the_same_in_any_language(in_pseudo, launch):
    rig = launch()
    for key in ("versus", "hard", "roll"):
        press(rig, key)
    (saved,) = rig.context.saves.unfinished.of(FIVE_DICE)
    assert [player.name for player in saved.match.players] == ["You", "Hard"]
