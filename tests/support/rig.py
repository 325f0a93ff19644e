"""The real game, run a frame at a time and played by real events. For tests and screenshots."""

import os
from collections import deque
from collections.abc import Callable, Sequence
from gettext import NullTranslations
from pathlib import Path

import pygame

from game.catalog import GAMES
from game.sitting import AnySitting, Setup
from scenes.app import App
from scenes.launch import Launch
from scenes.platform.desktop.platform import DesktopPlatform
from scenes.platform.desktop.storage import FolderStorage
from scenes.platform.input.actions import Command, Device, Direction
from scenes.platform.languages import ENGLISH
from scenes.play.scene import PlayScene
from scenes.render.area import Point
from scenes.scene import Scene
from scenes.ui.focus import Focus
from scenes.ui.frame import Control, Frame
from scenes.words import use_catalogue

FRAME = 1 / 60
PATIENCE_FRAMES = 6000
KEYS: dict[Command | Direction, int] = {
    Direction.UP: pygame.K_UP,
    Direction.DOWN: pygame.K_DOWN,
    Direction.LEFT: pygame.K_LEFT,
    Direction.RIGHT: pygame.K_RIGHT,
    Command.PRESS: pygame.K_RETURN,
    Command.BANK: pygame.K_b,
    Command.ROLL: pygame.K_SPACE,
    Command.FACE: pygame.K_f,
    Command.JUMP: pygame.K_j,
}
BUTTONS: dict[Command | Direction, int] = {
    Direction.UP: pygame.CONTROLLER_BUTTON_DPAD_UP,
    Direction.DOWN: pygame.CONTROLLER_BUTTON_DPAD_DOWN,
    Direction.LEFT: pygame.CONTROLLER_BUTTON_DPAD_LEFT,
    Direction.RIGHT: pygame.CONTROLLER_BUTTON_DPAD_RIGHT,
    Command.PRESS: pygame.CONTROLLER_BUTTON_A,
    Command.BACK: pygame.CONTROLLER_BUTTON_B,
    Command.BANK: pygame.CONTROLLER_BUTTON_RIGHTSHOULDER,
    Command.ROLL: pygame.CONTROLLER_BUTTON_X,
}
TRIGGERS: dict[Command | Direction, int] = {
    Command.JUMP: pygame.CONTROLLER_AXIS_TRIGGERLEFT,
    Command.FACE: pygame.CONTROLLER_AXIS_TRIGGERRIGHT,
}


class ResizablePlatform(DesktopPlatform):
    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size


class Rig:
    def __init__(
        self,
        home: Path,
        setup: Setup | None = None,
        size: tuple[int, int] = (1280, 720),
        device: Device = Device.MOUSE,
        *,
        taught: bool = True,
        languages: Sequence[str] = (),
        launch: Launch | None = None,
    ) -> None:
        """Unless `taught` is false, the player needs no practice turn.

        The system asks for `languages`, and not for those of the machine.
        """
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
        os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
        # SDL would turn a request to terminate into Quit, and a tool would play on.
        os.environ.setdefault("SDL_NO_SIGNAL_HANDLERS", "1")
        self.device = device
        self.platform = ResizablePlatform(size)
        self.platform.storage = FolderStorage(home)
        self.platform.languages = languages
        self.app = App(self.platform, launch or Launch(setup), catch_errors=False)
        self.context = self.app.context
        if taught:
            self.context.override_settings(taught=frozenset(GAMES))
        self.app.step_safely(0)
        # A link's game opens behind a cover, for a few frames.
        self.catch_up()
        self.platform.finish_opening()

    @property
    def scene(self) -> Scene:
        return self.context.stack.top

    @property
    def frame(self) -> Frame:
        return self.app.frame

    @property
    def play_scene(self) -> PlayScene:
        scene = self.context.stack.scenes[0]
        assert isinstance(scene, PlayScene), f"not in play but on {type(scene).__name__}"
        return scene

    @property
    def sitting(self) -> AnySitting:
        return self.play_scene.controller.sitting

    @property
    def text(self) -> str:
        """Every word on the top scene."""
        return " ".join(line.text for line in self.frame.text_lines)

    def close(self) -> None:
        """Stop dead, as a killed process would."""
        self.platform.close()
        if self.context.language.spoken != ENGLISH:
            use_catalogue(NullTranslations())

    def sit(self, sitting: AnySitting) -> None:
        """Open this game, as if it had been saved."""
        self.context.go.play(self.context.saves.unfinished.keep(sitting))
        self.step()

    def step(self, seconds: float = FRAME) -> None:
        if self.context.running:
            self.app.step_safely(seconds)

    def catch_up(self) -> None:
        """Finish the picture with the game's clock stopped.

        New art is made by the real clock, so a slow machine would otherwise see more time pass.
        """
        while self.context.running and self.app.display.behind:
            self.step(0)

    def wait(self, seconds: float, frame: float = 0.05) -> None:
        for _ in range(round(seconds / frame)):
            self.step(frame)
            self.catch_up()

    def until(self, done: Callable[[], bool], frame: float = 0.1) -> float:
        """Run until `done`. Returns the seconds that it took."""
        for frames in range(PATIENCE_FRAMES):
            if done():
                return frames * frame
            self.step(frame)
            self.catch_up()
        raise TimeoutError(f"still waiting, on a screen that says: {self.text}")

    def settle(self) -> None:
        """Wait as a person would: a moment, and then until all is still."""
        self.wait(0.4, 0.1)
        self.until(lambda: not self.app.busy)

    def look(self) -> None:
        """Wait only until a new screen takes any press."""
        self.until(lambda: not self.context.stack.guard.wary)

    def resize(self, size: tuple[int, int]) -> None:
        self.platform.resize(size)
        self.step()

    def post(self, kind: int, **fields: object) -> None:
        pygame.event.post(pygame.Event(kind, fields))

    def key(self, key: int, mod: int = 0) -> None:
        self.post(pygame.KEYDOWN, key=key, mod=mod)
        self.post(pygame.KEYUP, key=key, mod=mod)
        self.step()

    def button(self, button: int, pad: int = 0) -> None:
        self.post(pygame.CONTROLLERBUTTONDOWN, instance_id=pad, button=button)
        self.post(pygame.CONTROLLERBUTTONUP, instance_id=pad, button=button)
        self.step()

    def trigger(self, axis: int) -> None:
        for value in (9000, 25000, 32767, 25000, 0):
            self.post(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=axis, value=value)
        self.step()

    def control(self, key: str) -> Control:
        controls = {control.id: control for control in self.frame.controls}
        assert key in controls, f"no {key!r} among {list(controls)}"
        return controls[key]

    def press(self, key: str, command: Command = Command.PRESS) -> None:
        """Press the control with this id, using only this rig's device."""
        if self.device.points:
            self.tap(self.control(key))
            return
        routes = self.routes()
        assert key in routes, f"the focus cannot reach {key!r}, only {list(routes)}"
        for step in routes[key]:
            self.send(step)
        self.send(command)

    def send(self, step: Command | Direction) -> None:
        if self.device is Device.GAMEPAD and step in TRIGGERS:
            self.trigger(TRIGGERS[step])
        elif self.device is Device.GAMEPAD:
            self.button(BUTTONS[step])
        else:
            self.key(KEYS[step])

    def routes(self) -> dict[str | None, tuple[Direction, ...]]:
        """The fewest arrow presses from the focus to each control that it can reach."""
        # Composing a new screen's first frame is what places its focus.
        controls = self.frame.controls
        routes: dict[str | None, tuple[Direction, ...]] = {self.scene.focus.id: ()}
        waiting = deque(routes)
        while waiting:
            start = waiting.popleft()
            adjusts = start is not None and self.control(start).adjust
            for direction in (Direction.UP, Direction.DOWN) if adjusts else Direction:
                focus = Focus()
                focus.id = start
                focus.move(controls, direction)
                if focus.id not in routes:
                    routes[focus.id] = (*routes[start], direction)
                    waiting.append(focus.id)
        return routes

    def tap(self, control: Control) -> None:
        self.tap_at(control.area.centre)

    def tap_at(self, point: Point) -> None:
        touch, pixel = self.device is Device.TOUCH, tuple(map(self.frame.px, point))
        for finger, mouse in (
            (pygame.FINGERDOWN, pygame.MOUSEBUTTONDOWN),
            (pygame.FINGERUP, pygame.MOUSEBUTTONUP),
        ):
            # SDL reports a tap both ways.
            if touch:
                self.finger(finger, point)
            self.post(mouse, pos=pixel, button=pygame.BUTTON_LEFT, touch=touch)
        self.step()

    def right_click(self, control: Control) -> None:
        pixel = tuple(map(self.frame.px, control.area.centre))
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.post(kind, pos=pixel, button=pygame.BUTTON_RIGHT)
        self.step()

    def rest_finger(self, control: Control, seconds: float) -> None:
        self.finger(pygame.FINGERDOWN, control.area.centre)
        self.wait(seconds)
        self.finger(pygame.FINGERUP, control.area.centre)
        self.step()

    def finger(self, kind: int, point: Point, number: int = 1) -> None:
        (x, y), (w, h) = map(self.frame.px, point), self.platform.surface.get_size()
        self.post(kind, touch_id=1, finger_id=number, x=x / w, y=y / h, dx=0, dy=0)
