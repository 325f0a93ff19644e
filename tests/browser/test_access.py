"""Playing without seeing the canvas."""

import re
import sys
from pathlib import Path

import pytest

from tests.support.remote import INSTANT

AXE = Path(sys.prefix) / "node" / "node_modules" / "axe-core" / "axe.min.js"


class Listener:
    def __init__(self, started):
        self.tab = started.open()
        self.transcript = self.press()

    def press(self, *keys):
        """Returns what is announced in answer."""
        self.tab.keys(*keys)
        news = self.tab.said()
        self.transcript = f"{getattr(self, 'transcript', '')} {news}"
        return news


def test_a_game_against_the_computer_from_the_announcements_alone(visit):
    ear = Listener(visit().at_instant_speed())
    assert "Solo" in ear.transcript
    assert "Vs computer" in ear.press("ArrowDown")
    assert "Normal" in ear.press("Enter")
    news, promised = ear.press("Enter"), 0
    while "Play again" not in news:
        faces = re.search(r"roll 1: ([\d, ]+)", ear.press("Space"))[1].split(", ")
        highest = faces.index(max(faces))
        assert f"Holding die {highest + 1} ({faces[highest]})" in ear.press(str(highest + 1))
        last_roll = ear.press("Space", "Space")
        assert re.search(r"roll 3: ([\d, ]+)", last_roll)[1].split(", ")[highest] == faces[highest]
        box, points = re.search(r"([\w ]+): (\d+) points?\.$", last_roll).groups()
        news = ear.press("Enter")
        assert f"You scored {points} in {box.strip()}" in news
        assert re.search(r"Dot's turn \d+, roll 1: .*Dot scored \d+ in", news)
        promised += int(points)
    totals = ear.tab.stored("finished")[0]["record"]["totals"]
    assert promised <= totals[0]
    assert re.search(rf"You\D+{totals[0]}\b.*Dot\D+{totals[1]}\b", news)


def test_cinq_o_and_its_practice_turn_are_announced_too(visit):
    ear = Listener(visit().with_stored("settings", {"format": 1, **INSTANT}))
    assert "Cinq-O, chosen" in ear.press("ArrowUp", "ArrowRight", "Enter")
    assert "very high or very low" in ear.press("Space")
    faces = re.search(r"roll 1: ([\d, ]+), (Hi|Lo) times \d", ear.press("Space"))[1].split(", ")
    assert f"Rack {faces[2]}. Bank {faces[0]}." in ear.press("3", "1", "b")


def test_the_browsers_preference_for_reduced_motion_is_the_default(visit):
    for preference, state in (("reduce", "On"), ("no-preference", "Off")):
        ear = Listener(visit(reduced_motion=preference).at_instant_speed())
        ear.press("p")
        assert f"Reduce motion: {state}" in ear.press("ArrowRight", "ArrowDown", "ArrowUp")


@pytest.mark.parametrize("page", ["index.html", "arcade.html"])
def test_the_page_passes_axe(visit, page):
    if not AXE.is_file():
        pytest.skip("to enable this test: npm install --no-save --prefix .venv/node axe-core")
    started = visit()
    started.context.add_init_script(path=AXE)
    tab = started.open(page)
    for moment in ("title", "failed"):
        found = tab.page.evaluate("axe.run()")
        assert found["passes"]
        assert [(moment, fault["id"]) for fault in found["violations"]] == []
        tab.frame.evaluate("loading.fail()")
