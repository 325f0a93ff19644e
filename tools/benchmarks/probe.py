"""Runs the game, or a bare window, with a stopwatch on pygame. `frames` starts this as a script.

It imports nothing that the bare window would not, so that launch times can be compared.
"""

import os
import sys
import time

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

import pygame

IDLE_SECONDS = 8
# Seconds to wait, then a key: a solo game from the title, to its results and their confetti.
SCRIPT = [
    (1.2, "Enter"),
    *[(0.6, "Space"), (0.8, "Space"), (0.8, "Space"), (0.8, "Enter")] * 13,
    (4.5, ""),
]
KEYS = {"Enter": pygame.K_RETURN, "Space": pygame.K_SPACE}

program, task = sys.argv[1:3] if __name__ == "__main__" else ("", "")
script, frames, unanswered = SCRIPT.copy(), list[float](), list[str]()
began = due = idle_from = 0.0
awaiting = ""
real_events = pygame.event.get


class Window(pygame.Window):
    def flip(self) -> None:
        global awaiting
        super().flip()
        if task == "launch":
            print(flush=True)
            os._exit(0)
        frames.append(time.perf_counter() - began)
        awaiting = ""


def events() -> list[pygame.Event]:
    global began, due, idle_from, awaiting
    began = time.perf_counter()
    if awaiting:
        unanswered.append(awaiting)
    awaiting, due = "", due or began + script[0][0]
    if began < due:
        return real_events()
    if not script:
        report((time.process_time() - idle_from) / IDLE_SECONDS)
    _, awaiting = script.pop(0)
    due, idle_from = began + (script[0][0] if script else IDLE_SECONDS), time.process_time()
    kinds = (pygame.KEYDOWN, pygame.KEYUP) if awaiting else ()
    return [*real_events(), *(pygame.Event(kind, key=KEYS[awaiting]) for kind in kinds)]


def report(idle: float) -> None:
    import json
    import resource

    memory = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(json.dumps({"frames": frames, "idle": idle, "memory": memory, "late": len(unanswered)}))
    sys.stdout.flush()
    os._exit(0)


def bare() -> None:
    """Fills and shows the window on every frame of the script, then only listens."""
    os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"
    pygame.init()
    window, clock = Window("Bare", (1280, 720)), pygame.Clock()
    del script[5:-1]
    while True:
        events()
        if script:
            window.get_surface().fill((len(frames) % 256, 20, 50))
            window.flip()
        clock.tick(60)


def tour_every_screen() -> None:
    from pathlib import Path

    from tools.rig import Rig
    from tools.tour import tour

    os.environ["SDL_VIDEODRIVER"] = "x11"
    list(tour(Rig(Path(os.environ["FIVE_DICE_HOME"]))))
    report(0)


if program == "bare":
    bare()
elif task == "tour":
    sys.path[0] = os.curdir
    tour_every_screen()
elif program == "game":
    vars(pygame)["Window"], vars(pygame.event)["get"] = Window, events
    sys.path[0], sys.argv[1:] = os.curdir, []
    from main import main

    main()
