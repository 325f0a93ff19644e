"""Files that an editor has saved again, or that are damaged and yet still JSON."""

import codecs
import json
import shutil

import pytest

from game.errors import UnreadableError
from game.volume import pack
from scenes import cli
from scenes.platform.desktop.storage import FolderStorage
from scenes.saves import Saves
from tests.support.histories import checked, import_into, send
from tests.test_released_formats import RELEASE

EXPORT = json.loads((RELEASE / "export.json").read_bytes())


def as_editors_save(document):
    text = json.dumps(document, indent=2, ensure_ascii=False) + "\n"
    windows = text.replace("\n", "\r\n")
    return [
        windows.encode("utf-8-sig"),
        codecs.BOM_UTF16_LE + windows.encode("utf-16-le"),
        codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
        text.replace("\n", "\r").encode(),
        json.dumps(document, indent="\t", sort_keys=True).encode(),
    ]


def in_windows_1252(document):
    text = json.dumps(document, ensure_ascii=False)
    return text.replace("Женя", "Zoë").replace("Łucja", "Zoë").encode("cp1252")


@pytest.mark.parametrize("finished", [True, False])
@pytest.mark.parametrize("game", ["five-dice", "cinq-o", "arcade"])
def test_a_record_saved_again_verifies_the_same(tmp_path, capsys, game, finished):
    record, path = json.loads((RELEASE / f"{game}-record.json").read_bytes()), tmp_path / "a.json"
    if not finished:
        record |= {"moves": record["moves"][:9], "totals": None}

    def verify(data):
        path.write_bytes(data)
        return cli.run(["verify", str(path)]), *capsys.readouterr()

    code, out, _ = expected = verify(json.dumps(record).encode())
    assert (code, record["players"][-1]["name"] in out) == (0, True)
    assert set(map(verify, as_editors_save(record))) == {expected}
    code, out, err = verify(in_windows_1252(record))
    assert (code, out, err.endswith("save it as UTF-8\n")) == (1, "", True)


def test_an_export_saved_again_holds_the_same():
    expected = checked(json.dumps(EXPORT).encode())
    assert all(checked(data) == expected for data in as_editors_save(EXPORT))
    with pytest.raises(UnreadableError, match="save it as UTF-8"):
        checked(in_windows_1252(EXPORT))


def opened(home):
    return Saves(FolderStorage(home), pytest.fail)


def edit(path, change):
    change(document := json.loads(path.read_bytes()))
    path.write_text(json.dumps(document))


@pytest.mark.parametrize("key", ["\ud800", "\0", "a/b", "x" * 300], ids=range(4))
def test_a_result_with_any_id_is_counted_and_can_be_signed(home, tmp_path, key):
    shutil.copytree(RELEASE / "home", home)
    edit(home / "finished.run.json", lambda game: game["result"].__setitem__(0, key))
    opened(home).sign(key, "ADA")
    result = opened(home).history().results[key]
    assert result.initials == "ADA"

    export = EXPORT | {"finished": [], "unfinished": [], "packed": pack([result])}
    import_into(other := opened(tmp_path / "other"), json.dumps(export).encode())
    assert (list(other.history().results), other.missing()) == ([key], 0)


@pytest.mark.parametrize("checksum", [-1, 10**400], ids=range(2))
def test_an_index_of_impossible_checksums_is_set_aside(home, checksum):
    shutil.copytree(RELEASE / "home", home)
    edit(next(home.glob("index.*")), lambda index: index["index"].append(checksum))
    saves = Saves(FolderStorage(home), (notices := []).append)
    saves.report_missing()
    assert (saves.saving, saves.missing(), len(notices)) == (True, 0, 1)
    assert notices[0].startswith("The index of past games was damaged")


@pytest.mark.parametrize(
    ("change", "whole"), [({"moves": ["roll"]}, False), ({"id": 7}, False), ({"note": "!"}, True)]
)
def test_one_damaged_record_does_not_spoil_an_export(home, tmp_path, change, whole):
    saves = opened(home)
    saves.finish(checked(json.dumps(EXPORT | {"unfinished": []}).encode()).finished[0].replayed())
    edit(next(home.glob("finished.*")), lambda game: game["record"].update(change))
    there = send(saves, opened(tmp_path / "other")).history()
    assert (there.results, bool(there.whole)) == (saves.history().results, whole)
