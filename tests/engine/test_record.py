import codecs
import json

import pytest

from game.document import parse_document
from game.errors import GameError
from game.record import outcome, read_record, write_record

RECORD = {
    "format": 1,
    "game": "five-dice",
    "seed": "ARCADE",
    "options": {},
    "players": [{"name": "Zoë", "level": "human"}, {"name": "Hard", "level": "hard"}],
    "moves": ["roll", "keep 4 5 6", "score chance", "roll"],
    "totals": [22, 0],
}
TEXT = json.dumps(RECORD, indent=2, ensure_ascii=False)


def test_a_record_is_written_as_it_was_read():
    match = read_record(RECORD)
    assert write_record(match) == RECORD
    assert outcome(match) == {"finished": False, "totals": [22, 0], "turns": [1, 0], "winners": []}


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.encode("utf-16-le"),
        TEXT.encode("utf-16-be"),
        codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
        TEXT.replace("\n", "\r\n").encode(),
        f"\n\n{TEXT}\n\n".encode(),
    ],
    ids=range(7),
)
def test_files_as_people_save_them(data):
    assert parse_document(data) == RECORD


def test_an_accent_stored_apart_from_its_letter_is_the_same_name():
    assert read_record(json.loads(TEXT.replace("ë", "e\u0308"))) == read_record(RECORD)


def test_optional_keys_may_be_missing_and_unknown_ones_are_ignored():
    bare = {key: RECORD[key] for key in ("format", "game", "seed", "players", "moves")}
    assert read_record(bare | {"comment": [1], "id": 5}) == read_record(RECORD)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 3}, "newer than format 2"),
        ({"format": 2, "dice_seat": 6}, '"dice_seat" must be from 1 to 5'),
        ({"format": 2, "dice_seat": 0}, '"dice_seat" must be from 1 to 5'),
        ({"format": True}, '"format" must be a whole number'),
        ({"game": "chess"}, 'unknown game "chess"'),
        ({"seed": None}, '"seed" is missing'),
        ({"seed": "a b"}, 'seed "a b" must be'),
        ({"options": {"finish_round": False}}, 'unknown option "finish_round"'),
        ({"options": []}, '"options" must be an object'),
        ({"players": []}, "1 to 6 players, not 0"),
        ({"players": RECORD["players"] * 4}, "1 to 6 players, not 8"),
        ({"players": ["You"]}, 'item 1 of "players" must be an object'),
        ({"players": [{"name": "A", "level": "cheat"}]}, 'player 1: unknown level "cheat"'),
        ({"moves": "roll"}, '"moves" must be a list'),
        ({"moves": ["roll", 7]}, 'item 2 of "moves" must be text'),
        ({"moves": ["roll", "keep 1"]}, 'move 2, "keep 1": the dice show 2 2 4 5 6'),
        ({"moves": ["roll", "score yacht"]}, 'move 2, "score yacht": there is no box'),
        ({"moves": ["\x1b[2J\n"]}, r'move 1, "\x1b[2J\n"'),
        ({"moves": ["x" * 5000]}, f'move 1, "{"x" * 77}..."'),
        ({"totals": [23, 0]}, "says [23, 0] but the moves give [22, 0]"),
    ],
)
def test_a_bad_record_is_refused_by_its_cause(change, cause):
    with pytest.raises(GameError) as refusal:
        read_record(RECORD | change)
    assert cause in str(refusal.value)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"[]", "must be a JSON object"),
        (TEXT.encode()[:100], "not valid JSON"),
        (TEXT.encode("latin-1"), "not UTF-8"),
        (b" " * 1_000_001, "limit of 1 MB"),
        (b"[" * 500_000, "nested deeper"),
        (b'{"format": ' + b"9" * 5000 + b"}", "number too long"),
        (b'"\\' * 300_000, "not valid JSON"),
    ],
    ids=range(8),
)
def test_a_bad_file_is_refused_by_its_cause(data, cause):
    with pytest.raises(GameError, match=cause):
        parse_document(data)


def test_brackets_inside_text_are_not_nesting():
    assert parse_document(json.dumps({"name": '"[' * 100}).encode()) == {"name": '"[' * 100}
