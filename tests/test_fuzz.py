"""Whatever is parsed gives a result or a one-line refusal, however it has been mangled."""

import json
import os
import random
import shutil
from collections import Counter
from contextlib import suppress

import pygame
import pytest

from game.catalog import GAMES
from game.challenge import parse_challenge
from game.dice import parse_seed
from game.document import parse_document
from game.errors import GameError, IllegalMoveError, UnreadableError
from game.ghost import find_ghost
from game.packing import pack_json, unpack_json
from game.puzzles import key_of, position_of
from game.record import read_record
from scenes.cabinet.dialog import CabinetDialog
from scenes.launch import from_query, race_on_offer
from scenes.platform.desktop.storage import FolderStorage
from scenes.platform.desktop.window_size import SizeMemory
from scenes.platform.input.actions import Opened
from scenes.saves import Saves
from scenes.settings import Speed
from scenes.title.friends import FriendsDialog
from tests.support.histories import checked, import_into, send
from tests.support.marks import every_game
from tests.support.playing import press
from tests.support.races import ghost_of
from tests.support.rig import Rig
from tests.test_released_formats import FIXTURES, PACKED_HOME, RELEASE

# FUZZ=20 runs twenty times as many.
EFFORT = int(os.environ.get("FUZZ", "1"))
# With digits of other kinds, and letters that change length or script with their case.
ODD_CHARACTERS = " \t\n\0\x1b\ud800-_,=07<\u0663\xb2\xdf\u0130\u212a"
JUNK = (
    None,
    True,
    -1,
    0,
    7,
    10**30,
    10**400,
    float("nan"),
    1.5,
    "",
    "\0\ud800<b>",
    "x" * 300,
    "roll",
    "9999-99-99",
    [],
    [[]],
    [1],
    {},
    {"a": 1},
)


def is_one_line(refusal):
    return refusal.isprintable() and len(refusal) < 400


def unpacked(value):
    with suppress(GameError):
        return unpack_json(value, 50_000) if isinstance(value, str) else None


def mangled(data, chance):
    """The JSON in `data`, with one part replaced or removed. That may be inside a volume."""
    document = node = json.loads(data)
    while True:
        key = chance.choice(list(node) if isinstance(node, dict) else range(len(node)))
        if not (isinstance(node[key], dict | list) and node[key] and chance.random() < 0.8):
            break
        node = node[key]
    if (inside := unpacked(node[key])) and chance.random() < 0.8:
        node[key] = pack_json(json.loads(mangled(json.dumps(inside), chance)))
    elif chance.random() < 0.15:
        del node[key]
    else:
        node[key] = chance.choice(JUNK)
    return json.dumps(document).encode()


@pytest.mark.parametrize(
    ("name", "read"),
    [
        ("five-dice-record.json", lambda data: read_record(parse_document(data))),
        ("cinq-o-record.json", lambda data: read_record(parse_document(data))),
        ("arcade-record.json", lambda data: read_record(parse_document(data))),
        ("export.json", checked),
    ],
    ids=["five-dice", "cinq-o", "arcade", "export"],
)
def test_files(name, read):
    chance, refusals = random.Random(name), []
    for _ in range(150 * EFFORT):
        try:
            read(mangled((FIXTURES / name).read_bytes(), chance))
        except GameError as error:
            refusals.append(str(error))
    assert len(refusals) > 50
    assert all(map(is_one_line, refusals))


def use_everything(saves):
    history = saves.history()
    assert history.earnings().trophies is not None
    history.high_scores()
    saves.report_missing()
    saves.keep_settings({})
    for key in history.results:
        saves.sign(key, "ADA")
    for sitting in saves.unfinished.everything():
        saves.unfinished.keep(sitting)
    list(saves.finished.add([]))
    assert saves.saving


@pytest.mark.parametrize("folder", sorted(FIXTURES.parent.iterdir()), ids=lambda path: path.name)
def test_each_stored_file_alone(tmp_path, folder):
    """Whatever is still accepted can be used, stored again, exported and imported."""
    chance = random.Random(folder.name)
    files = sorted([*folder.glob("home/*"), *folder.glob("export.json")])
    for attempt, path in enumerate(files * (1 if EFFORT == 1 else 5 * EFFORT)):
        data, home, notices = mangled(path.read_bytes(), chance), tmp_path / str(attempt), []
        saves = Saves(FolderStorage(home), notices.append)
        home.mkdir()
        if path.parent == folder:
            try:
                import_into(saves, data)
            except GameError as error:
                notices.append(str(error))
        else:
            (home / path.name).write_bytes(data)
        SizeMemory(FolderStorage(home)).recall()
        use_everything(saves)
        assert all(map(is_one_line, notices))
        # Earlier releases stored no checksum by which an export could tell a damaged record.
        if not path.name.startswith("finished"):
            there = send(saves, Saves(FolderStorage(home / "other"), pytest.fail))
            assert there.history().results.keys() == saves.history().results.keys()


def slips(text, chance):
    """`text` with a few characters lost, doubled or replaced by odd ones."""
    characters = list(text)
    for _ in range(chance.randrange(1, 4)):
        at = chance.randrange(len(characters) + 1)
        odd = chance.choice(["", text[at : at + 1] * 2, "9" * 5000, *ODD_CHARACTERS])
        characters[at : at + chance.randrange(2)] = odd
    return "".join(characters)


@every_game
def test_move_text(game):
    chance, outcomes = random.Random(1), Counter()
    match = read_record(parse_document((FIXTURES / f"{game.id}-record.json").read_bytes()))
    for _ in range(2000 * EFFORT):
        step = chance.choice(match.steps)
        try:
            move = game.parse_move(slips(str(step.move), chance))
            game.apply(step.before, move, lambda *_: (1, 2, 3, 4, 5, 6))
        except GameError as error:
            outcomes[type(error) if is_one_line(str(error)) else str(error)] += 1
        else:
            outcomes["played"] += 1
            assert game.parse_move(str(move)) == move
    assert outcomes.keys() == {"played", UnreadableError, IllegalMoveError}


def parse_race(text):
    return race_on_offer(text, tuple(GAMES.values()))


@pytest.mark.parametrize(
    ("text", "parse", "write"),
    [
        ("Arcade-7", parse_seed, str),
        ("Beat this: C1-104-9-FRIEND-N6!", parse_challenge, lambda challenge: challenge.code),
        ("A1-17317-27-RUN-AX", parse_challenge, lambda challenge: challenge.code),
        ("cinq-o:PUZZLE-2027-03-01-5-5:0:104cad611595dd8629", position_of, key_of),
        (
            ghost_of(GAMES["cinq-o"], "ARCADE").code,
            parse_race,
            lambda race: (race.ghost or race.challenge).code,
        ),
    ],
    ids=["seed", "challenge", "run", "puzzle", "ghost"],
)
def test_seeds_and_codes(text, parse, write):
    chance, outcomes = random.Random(1), Counter()
    for _ in range((200 if parse is position_of else 2000) * EFFORT):
        try:
            parsed = parse(slips(text, chance))
        except UnreadableError as error:
            outcomes["refused" if is_one_line(str(error)) else str(error)] += 1
        else:
            outcomes["read"] += 1
            assert write(parsed).isascii()
            assert parse(write(parsed)) == parsed
    assert outcomes.keys() == {"read", "refused"}


@pytest.mark.parametrize("game", ["five-dice", "cinq-o"])
def test_ghosts_whose_checksum_is_right(game):
    chance, ghost, refusals = random.Random(game), ghost_of(GAMES[game], "ARCADE"), []
    for _ in range(30 * EFFORT):
        changes = (
            {"moves": ghost.moves ^ 1 << chance.randrange(ghost.moves.bit_length() + 16)},
            {"name": slips("Женя", chance)[:20].replace("\ud800", "")},
            {"challenge": ghost.challenge._replace(game=chance.choice(list(GAMES.values())))},
            {"challenge": ghost.challenge._replace(seat=chance.randrange(6))},
        )
        changed = ghost._replace(**chance.choice(changes))
        try:
            assert find_ghost(changed.code) == changed
        except UnreadableError as error:
            refusals.append(str(error))
    assert refusals
    assert all(map(is_one_line, refusals))


def test_url_parameters():
    chance = random.Random(1)
    names = (
        "game",
        "games",
        "players",
        "seed",
        "option",
        "mute",
        "hints",
        "share_url",
        "challenge",
        "name",
    )
    pieces = (
        *GAMES,
        "human",
        "hard",
        ",",
        "-",
        "F1-",
        "200-13-",
        "https://",
        "\0",
        "\ud800",
        "é",
        "1",
        " ",
    )
    for _ in range(1000 * EFFORT):
        query = [
            (chance.choice(names), "".join(chance.choices(pieces, k=chance.randrange(5))))
            for _ in range(3)
        ]
        assert all(map(is_one_line, from_query(query).notices()))


def look_at_what_is_earned(rig):
    context, game = rig.context, GAMES["cinq-o"]
    context.go.title(game)
    dialogs = [CabinetDialog(context, tab) for tab in ("trophies", "crowns", "high scores")]
    for dialog in (*dialogs, FriendsDialog(context, game, party_waiting=False)):
        context.stack.push(dialog)
        rig.step()
        dialog.close()
    if EFFORT > 1:
        for route in (context.go.daily, context.go.puzzles):
            route(game)
            rig.settle()


@pytest.mark.parametrize("seed", range(4))
def test_every_screen_opens_on_mangled_saves_and_imports(tmp_path, seed):
    chance = random.Random(seed)
    source, attempts = (RELEASE, 1) if seed % 2 else (FIXTURES, 3)
    for attempt in range(attempts * EFFORT):
        home = shutil.copytree(source / "home", tmp_path / str(attempt))
        if source is FIXTURES:
            for path in set(PACKED_HOME.iterdir()) - {PACKED_HOME / "totals.json"}:
                shutil.copy(path, home)
        for path in chance.sample(sorted(home.iterdir()), 5):
            path.write_bytes(mangled(path.read_bytes(), chance))
        rig = Rig(home, size=(568, 320))
        try:
            rig.context.override_settings(animation=Speed.INSTANT)
            for game in GAMES.values():
                for sitting in rig.context.saves.unfinished.of(game):
                    rig.context.go.play(sitting)
                    rig.key(pygame.K_TAB)
                    press(rig, "pass" if getattr(sitting.match.state, "offer", ()) else "roll")
                rig.context.go.title(game)
                rig.context.go.statistics(game)
                rig.key(pygame.K_TAB)
                tabs = [
                    control.id for control in rig.frame.controls if control.id.startswith("tab:")
                ]
                for key in (*tabs, "tab:history"):
                    press(rig, key)
                if any(control.id == "game:0" for control in rig.frame.controls):
                    press(rig, "game:0")
            if source is RELEASE:
                look_at_what_is_earned(rig)
            rig.context.go.offer_import(
                Opened("x", mangled((source / "export.json").read_bytes(), chance))
            )
            rig.key(pygame.K_RETURN)
            assert rig.frame.controls
        finally:
            rig.close()
