"""A walk through every screen, for the contact sheets and for the tests of layout."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import chain
from typing import cast

import pygame

from game.catalog import name_players
from game.cinq_o import CINQ_O
from game.five_dice import FIVE_DICE
from game.match import HUMAN, Player
from game.rules import AnyGame
from game.sitting import AnySitting, Setup, sit_down
from scenes.games.catalog import INFO
from scenes.games.practice import Practice
from scenes.help.dialog import HelpDialog
from scenes.platform.assets import TABLES
from scenes.results.scene import ResultsScene
from scenes.settings import Speed
from tests.support.rig import Rig

SIZES = ((320, 568), (390, 780), (640, 360), (800, 450), (1280, 720), (2560, 1440))
SIX_PLAYERS = tuple(
    Player(name, HUMAN)
    for name in ("Maximilienne", "Zoë Ångström", "Władysławowa", "Guðmundsson", "Jo", "Bartholomew")
)


def played(
    game: AnyGame,
    players: Sequence[Player],
    seed: str,
    until: Callable[[AnySitting], bool],
    level: str = "hard",
) -> AnySitting:
    """A game on `seed` in which everyone has played as `level` does, up to `until` or the end."""
    so_far = _played_so_far(game, tuple(players), seed, level)
    for sitting in so_far:
        if sitting.match.state.finished or until(sitting):
            break
        if sitting is so_far[-1]:
            so_far.append(sitting.play(sitting.match.computer_move(TABLES, level)))
    return sitting


@cache
def _played_so_far(
    game: AnyGame, players: tuple[Player, ...], seed: str, level: str
) -> list[AnySitting]:
    """Many tests want the same games, so each move is worked out once and added to this list."""
    key = f"{game.id[0]}{len(players)}{seed}"
    return [sit_down(Setup(game, players), seed, key, "2026-01-01")]


def at_turn(turn: int, throws: int) -> Callable[[AnySitting], bool]:
    """When the first seat has made so many throws in that turn."""

    def reached(sitting: AnySitting) -> bool:
        state = sitting.match.state
        return bool((state.seat, state.throws) == (0, throws) and state.turns[0] + 1 >= turn)

    return reached


def holds_joker(sitting: AnySitting) -> bool:
    state = sitting.match.state
    return bool(state.seat == 0 and state.card.is_joker(state.dice))


def tour(
    rig: Rig, party: Sequence[Player] = SIX_PLAYERS, *, animated: bool = False
) -> Iterator[str]:
    """Shows each screen on `rig` in turn, and yields its name. They look the same either way."""
    rig.context.override_settings(animation=Speed.NORMAL if animated else Speed.INSTANT)
    for name in chain(_five_dice(rig, party), _cinq_o(rig, party), _statistics(rig)):
        rig.step()
        rig.wait(0.3, 0.1)
        rig.until(lambda: not (rig.app.display.behind or rig.scene.timeline.moving))
        if name not in ("computer", "demo"):
            rig.settle()
        yield name


def _statistics(rig: Rig) -> Iterator[str]:
    for number in range(9):
        players = name_players([HUMAN, *["normal"] * (number % 2)])
        rig.context.saves.finish(played(FIVE_DICE, players, f"S{number}", at_turn(99, 0), "normal"))
    rig.context.go.title(FIVE_DICE)
    yield "statistics-title"
    _press(rig, "statistics")
    for tab in ("totals", "top ten", "charts", "boxes", "fair dice", "history", "your data"):
        _press(rig, f"tab:{tab}")
        yield f"statistics-{tab.replace(' ', '-')}"


def _cinq_o(rig: Rig, party: Sequence[Player]) -> Iterator[str]:
    go, solo, pair = rig.context.go, name_players([HUMAN]), name_players([HUMAN, "hard"])
    go.title(CINQ_O)
    yield "cinq-o-title"
    yield from _overlay(rig, "versus", "cinq-o-levels")
    yield from _guide(rig, "cinq-o")
    rig.context.override_settings(seats=(*party[:4], Player("", "normal")))
    _press(rig, "friends")
    yield "cinq-o-friends"
    _press(rig, "pass and play")
    yield "cinq-o-seats"
    _press(rig, "name:1")
    yield "cinq-o-name"
    _press(rig, "tab:àéñ")
    yield "cinq-o-name-accents"
    yield from _practice(rig, CINQ_O, "cinq-o-practice")
    versus = played(CINQ_O, pair, "V5", at_turn(6, 2))
    _sit(rig, versus.arranged(versus.tray.steps_to(versus.match.computer_move(TABLES, "hard"))[-1]))
    yield "cinq-o-versus"
    yield from _ending(
        rig, played(CINQ_O, solo, "ARCADE", at_turn(99, 0), "normal"), "cinq-o-results"
    )
    _sit(rig, played(CINQ_O, party, "ARCADE", at_turn(6, 3)))
    yield "cinq-o-six-players"
    yield from _hint(rig, "cinq-o-hint")


def _five_dice(rig: Rig, party: Sequence[Player]) -> Iterator[str]:
    go, solo, pair = rig.context.go, name_players([HUMAN]), name_players([HUMAN, "hard"])
    yield "title"
    yield from _overlay(rig, "versus", "levels")
    yield from _overlay(rig, "settings", "settings")
    yield from _overlay(rig, "statistics", "statistics-empty")
    _press(rig, "friends")
    yield from _overlay(rig, "enter a code", "statistics-code")
    go.title()
    yield from _guide(rig, "five-dice")
    yield from _practice(rig, FIVE_DICE, "practice")
    go.demo(FIVE_DICE)
    yield "demo"
    _sit(rig, played(FIVE_DICE, pair, "ARCADE", at_turn(1, 0)))
    yield "first-turn"
    yield from _ending(rig, played(FIVE_DICE, solo, "ARCADE", at_turn(99, 0)), "solo-results")
    _sit(rig, played(FIVE_DICE, solo, "J77", holds_joker))
    yield "joker"
    versus = played(FIVE_DICE, pair, "V5", at_turn(7, 2))
    _sit(rig, versus)
    yield "versus"
    yield from _hint(rig, "hint")
    _press(rig, "pause")
    yield "pause"
    _press(rig, "new game")
    yield "question"
    go.title()
    yield "title-continue"
    _sit(
        rig,
        played(
            FIVE_DICE,
            pair,
            "V5",
            lambda s: s.match.state.turns == (9, 8) and s.match.state.throws == 1,
        ),
    )
    rig.until(lambda: rig.play_scene.controller.intent is not None)
    yield "computer"
    yield from _ending(rig, played(FIVE_DICE, pair, "V5", at_turn(99, 0)), "versus-results")
    _sit(rig, played(FIVE_DICE, party, "ARCADE", at_turn(10, 2)))
    yield "six-players"
    yield from _ending(rig, played(FIVE_DICE, party, "ARCADE", at_turn(99, 0)), "six-results")


def _press(rig: Rig, key: str) -> None:
    rig.look()
    rig.press(key)


def _sit(rig: Rig, sitting: AnySitting) -> None:
    rig.context.saves.unfinished.keep(sitting)
    rig.context.go.play(sitting)
    rig.step()


def _overlay(rig: Rig, control: str, name: str) -> Iterator[str]:
    _press(rig, control)
    yield name
    _press(rig, "close")


def _guide(rig: Rig, name: str) -> Iterator[str]:
    _press(rig, "how to play")
    rig.settle()
    for number in range(1, cast(HelpDialog, rig.scene).pages + 1):
        yield f"guide-{name}-{number}"
        _press(rig, "next")
    _press(rig, "close")


def _practice(rig: Rig, game: AnyGame, name: str) -> Iterator[str]:
    rig.context.go.practice(game)
    for number, tip in enumerate(cast(Practice, INFO[game].practice).tips, 1):
        yield f"{name}-{number}"
        rig.play_scene.controller.play(game.parse_move(tip.move))
        rig.post(pygame.WINDOWEXPOSED)
    yield f"{name}-done"


def _ending(rig: Rig, sitting: AnySitting, name: str) -> Iterator[str]:
    _sit(rig, sitting)
    if sitting.match.can_take_back:
        rig.settle()
        _press(rig, "roll")
    rig.until(lambda: isinstance(rig.scene, ResultsScene))
    yield name
    yield from _overlay(rig, "card", f"review-{name}-card")
    yield from _overlay(rig, "share", f"statistics-share-{name}")
    _press(rig, "review")
    yield f"review-{name}"
    for key in ("tab:decisions", "worst"):
        _press(rig, key)
    yield f"review-{name}-decisions"


def _hint(rig: Rig, name: str) -> Iterator[str]:
    for key in ("hint", "show hint"):
        _press(rig, key)
    yield name
