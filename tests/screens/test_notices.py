import pytest

from scenes.platform.input.actions import Device
from scenes.render.area import Area
from scenes.render.art import Panel
from scenes.ui import theme
from tests.support.playing import press
from tests.support.tour import tour

pytestmark = pytest.mark.unpainted

LONG = (
    'Nothing was imported from "five-dice-export-2027-03-01 (conflicted copy).json": a finished '
    "game in it is not in the form that this release writes, at move 212."
)


def place_of_notice(rig):
    panel = [s for s in rig.frame.sprites if isinstance(s.art, Panel)][-1]
    assert panel.art.fill == theme.DEFAULT.gold_pale
    return Area(*(n / rig.frame.scale for n in (panel.x, panel.y, panel.art.w, panel.art.h)))


@pytest.mark.parametrize("size", [(320, 568), (390, 780), (568, 320), (1280, 720)], ids=str)
def test_a_notice_covers_no_control_on_any_screen(launch, size):
    rig, covered = launch(size=size, device=Device.TOUCH), set()
    for name in tour(rig):
        for words in (f"Saved, on {name}.", LONG):
            rig.context.notices.post(words)
            rig.step()
            notice, frame = place_of_notice(rig), rig.frame
            areas = {c.id: c.area for c in frame.controls}
            areas |= {"the field": frame.field_area} if frame.field_area else {}
            covered |= {(name, key) for key, area in areas.items() if area.overlaps(notice)}
            assert frame.area.holds((notice.right, notice.bottom))
    assert covered == set()


def test_with_little_room_all_of_a_long_notice_is_shown_in_turn(launch):
    rig = launch(size=(320, 568))
    press(rig, "settings")
    before, parts = len(rig.frame.text_lines), []
    rig.context.notices.post(LONG)
    rig.step()
    while rig.context.notices.showing:
        parts.append(" ".join(line.text for line in rig.frame.text_lines[before:]))
        rig.step(0.1)
    assert len(set(parts)) > 1
    assert "".join(dict.fromkeys(parts)).replace(" ", "").replace("…", "") == LONG.replace(" ", "")


def test_the_newest_shows_at_once_and_only_an_unread_one_comes_back(launch):
    rig, seen = launch(), []
    rig.context.notices.post("Read")
    rig.wait(2)
    for words in ("Unread", "Newest"):
        rig.context.notices.post(words)
    for _ in range(300):
        rig.step(0.1)
        seen += [words for words in ("Read", "Unread", "Newest") if words in rig.text.split()]
    assert list(dict.fromkeys(seen)) == ["Newest", "Unread"]
