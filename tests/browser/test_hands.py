"""Fingers, held keys, gestures and gamepads, as a browser delivers them."""

import pytest

from game.five_dice import FIVE_DICE
from scenes.platform.input.actions import Device
from tests.support.games import at_turn, played
from tests.support.helpers import setup_of
from tests.support.playing import press

# Notes the event inside which each of these is called. Chromium would allow them later too.
WATCH_GESTURES = """
window.inside = {};
for (const [owner, name] of [[HTMLInputElement.prototype, "showPicker"],
    [HTMLInputElement.prototype, "focus"], [HTMLAnchorElement.prototype, "click"],
    [Clipboard.prototype, "writeText"]]) {
  const real = owner[name];
  owner[name] = function (...values) {
    inside[name] = window.event?.type ?? "no event";
    return real.apply(this, values);
  };
}
"""


class Fingers:
    def __init__(self, tab, rig):
        self._tab, self._rig, self._down = tab, rig, {}
        self._browser = tab.page.context.new_cdp_session(tab.page)

    def land(self, finger, key=None):
        """With no `key`, on the edge of the screen."""
        x, y = map(self._rig.frame.px, self._rig.control(key).area.centre) if key else (2, 400)
        self._down[finger] = {"id": finger, "x": x, "y": y}
        self._send("touchStart", self._down.values())

    def lift(self, finger):
        self._send("touchEnd", [self._down.pop(finger)])

    def cancel(self):
        self._down.clear()
        self._send("touchCancel", [])

    def _send(self, kind, points):
        self._browser.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(points)})


def double_tap(tab, rig, point):
    """The game is given no frame in between, so that a busy machine cannot stretch the gap."""
    tab.frame.evaluate("""async () => {
      const [request, held] = [requestAnimationFrame, []];
      window.requestAnimationFrame = (next) => held.push(next);
      window.carryOn = () => held.forEach((window.requestAnimationFrame = request).bind(window));
      await new Promise((done) => request(done));
    }""")
    tap = tab.page.touchscreen.tap if rig.device is Device.TOUCH else tab.page.mouse.click
    for _ in range(2):
        tap(*map(rig.frame.px, point))
    tab.frame.evaluate("carryOn()")
    tab.settle()


def saved(tab):
    tab.settle()
    (save,) = tab.stored("unfinished")
    return save["record"]["moves"], save["tray"]["held"]


def test_several_fingers_and_cancelled_ones(visit, twin):
    tab = visit(phone=True).open("index.html?seed=ARCADE")
    rig = twin(tab, setup_of(), Device.TOUCH)
    press(rig, "roll")
    fingers = Fingers(tab, rig)
    for key in ("roll", "box:ones"):
        fingers.land(0, key)
        fingers.cancel()
    assert saved(tab) == (["roll"], [])
    for finger in (0, 1):
        fingers.land(finger, f"die:{finger}")
    for finger in (0, 1):
        fingers.lift(finger)
    assert saved(tab) == (["roll"], [0, 1])
    fingers.land(0)
    fingers.land(1, "die:4")
    fingers.lift(1)
    assert saved(tab) == (["roll"], [0, 1, 4])


def test_a_double_tap_does_not_answer_the_question_that_it_raises(visit, twin):
    tab = visit(phone=True).taught().open()
    rig = twin(tab, None, Device.TOUCH)
    for key in ("versus", "hard", "roll", "pause", "main menu", "versus"):
        press(rig, key)
    before, row = tab.stored("unfinished"), rig.control("hard").area
    rig.tap_at(row.centre)
    answer = rig.control("new game").area
    under_both = (answer.centre[0], max(answer.y, row.y) + 4)
    assert (answer.holds(under_both), row.holds(under_both)) == (True, True)
    tab.said()
    double_tap(tab, rig, under_both)
    assert (tab.stored("unfinished"), "Start again?" in tab.said()) == (before, True)


@pytest.mark.parametrize(
    ("device", "event"),
    [(Device.TOUCH, "touchend"), (Device.MOUSE, "mouseup"), (Device.KEYBOARD, "keydown")],
    ids=lambda value: getattr(value, "name", value),
)
def test_what_needs_a_gesture_is_started_inside_one(
    visit, twin, device, event, monkeypatch, tmp_path
):
    monkeypatch.setenv("HOME", str(tmp_path))
    over = played(FIVE_DICE, setup_of().players, "ARCADE", at_turn(99, 0))
    started = visit(phone=device is Device.TOUCH, permissions=["clipboard-write"])
    started.context.add_init_script(f"if (window.Clipboard) {{ {WATCH_GESTURES} }}")
    started.with_stored(f"unfinished.five-dice.solo.{over.stamp.id}", over.to_json())
    tab = started.at_instant_speed().open()
    tab.page.on("filechooser", lambda _: None)
    rig = twin(tab, None, device)
    rig.context.saves.unfinished.keep(over)
    rig.context.go.title()
    rig.settle()
    for key in ("continue", "roll", "share", "copy", "close", "main menu", "statistics"):
        press(rig, key)
    for key in ("tab:your data", "import", "export", "close", "friends", "enter a code"):
        press(rig, key)
    names = ("writeText", "showPicker", "click", "focus")
    assert tab.frame.evaluate("inside") == dict.fromkeys(names, event)


def test_a_name_behaves_as_an_input_does(visit, twin):
    tab = visit().open()
    rig = twin(tab, None, Device.KEYBOARD)
    for key in ("friends", "pass and play", "name:0"):
        press(rig, key)
    tab.page.wait_for_timeout(500)
    tab.page.click("#field")
    start, end = tab.page.evaluate("[field.selectionStart, field.selectionEnd]")
    assert 0 < start == end < len("Player 1")
    # As pygbag's loader does when the window comes back.
    tab.page.evaluate("canvas.focus()")
    tab.page.keyboard.type("!")
    for _ in range(8):
        tab.page.keyboard.down("Enter")
        tab.settle()
        assert tab.page.evaluate("field.hidden")
    assert tab.stored("settings")[0]["seats"][0]["name"] == f"{'Player 1'[:end]}!{'Player 1'[end:]}"


@pytest.mark.parametrize("device", [Device.TOUCH, Device.MOUSE], ids=lambda device: device.name)
@pytest.mark.parametrize("seat", [0, 1])
def test_a_double_tap_on_a_name_leaves_it_ready_to_type_over(visit, twin, device, seat):
    tab = visit(phone=device is Device.TOUCH).open()
    rig = twin(tab, None, device)
    for key in ("friends", "pass and play"):
        press(rig, key)
    # The page keeps its own time, which a busy machine must not stretch either.
    tab.frame.evaluate(
        "performance.now = (now => () => now() + 60000)(performance.now.bind(performance))"
    )
    double_tap(tab, rig, rig.control(f"name:{seat}").area.centre)
    tab.page.keyboard.type("Ann")
    assert tab.page.evaluate("[document.activeElement.id, field.value]") == ["field", "Ann"]


def test_f1_opens_the_help(visit):
    tab = visit().open("index.html?seed=ARCADE")
    tab.said()
    tab.keys("F1")
    assert "How to play" in tab.said()


def test_a_dropped_file_is_offered_for_import(visit):
    tab = visit().open()
    tab.frame.evaluate("""() => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(["{}"], "notes.json"));
      canvas.dispatchEvent(new DragEvent("drop", {dataTransfer, cancelable: true}));
    }""")
    tab.frame.wait_for_function("said.join().includes('Nothing was imported from \"notes.json')")


@pytest.mark.parametrize(
    ("make", "roll", "confirm", "words"),
    [
        ({"id": "Wireless Controller (Vendor: 054c Product: 09cc)"}, 2, 0, "Cross racks a die, R1"),
        ({"id": "057e-2009-Pro Controller"}, 3, 1, "A racks a die, R banks"),
        ({"id": "0079-0006-Generic USB Joystick", "mapping": ""}, 2, 0, "no known layout"),
    ],
    ids=["PlayStation", "Nintendo", "not standard"],
)
def test_pads_of_other_makes_play_by_their_own_names_and_rumble(visit, make, roll, confirm, words):
    tab = visit().open("index.html?game=cinq-o&seed=ARCADE")
    tab.frame.evaluate("make => (plugIn(make), padChanged())", make)
    tab.frame.evaluate(f"pressPad({roll})")
    tab.settle()
    assert words in tab.said()
    tab.frame.evaluate("flickStick(-1)")
    tab.frame.evaluate(f"pressPad({confirm})")
    assert tab.stored("unfinished")[0]["tray"]["places"][2:5] == ["table", "rack", "table"]
    (rumble,) = tab.frame.evaluate("rumbles")
    assert (rumble["kind"], rumble["weakMagnitude"] > 0) == ("dual-rumble", True)
