"""A walk through every screen, for the contact sheets and for the tests of layout."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import cast

import pygame

from game.catalog import name_players
from game.cinq_o import CINQ_O
from game.five_dice import FIVE_DICE
from game.match import HUMAN, Player
from game.rules import AnyGame
from game.sitting import AnySitting
from scenes.games.catalog import INFO
from scenes.games.practice import Practice
from scenes.platform.assets import TABLES
from scenes.results.scene import ResultsScene
from scenes.settings import Speed
from tests.support.games import at_turn, played
from tests.support.rig import Rig
from tests.support.tour_arcade import arcade
from tests.support.tour_cabinet import cabinet
from tests.support.tour_coming_back import coming_back
from tests.support.tour_looks import looks
from tests.support.tour_steps import choose, guide, overlay

SIZES = ((320, 568), (390, 780), (640, 360), (800, 450), (1280, 720), (2560, 1440))
SIX_PLAYERS = tuple(
    Player(name, HUMAN)
    for name in ("Maximilienne", "Zoë Ångström", "Władysławowa", "Guðmundsson", "Jo", "Bartholomew")
)


def holds_joker(sitting: AnySitting) -> bool:
    state = sitting.match.state
    return bool(state.seat == 0 and state.card.is_joker(state.dice))


def tour(
    rig: Rig, party: Sequence[Player] = SIX_PLAYERS, *, animated: bool = False
) -> Iterator[str]:
    """Shows each screen on `rig` in turn, and yields its name. They look the same either way."""
    rig.context.override_settings(animation=Speed.NORMAL if animated else Speed.INSTANT)
    classics = chain(_five_dice(rig, party), _cinq_o(rig, party), _statistics(rig))
    for name in chain(
        classics, arcade(rig), looks(rig), cabinet(rig), coming_back(rig, party[0].name)
    ):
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
    yield from overlay(rig, "language", "statistics-languages")
    choose(rig, "statistics")
    for tab in ("totals", "top ten", "charts", "boxes", "fair dice", "history", "your data"):
        choose(rig, f"tab:{tab}")
        yield f"statistics-{tab.replace(' ', '-')}"


def _cinq_o(rig: Rig, party: Sequence[Player]) -> Iterator[str]:
    go, solo, pair = rig.context.go, name_players([HUMAN]), name_players([HUMAN, "hard"])
    go.title(CINQ_O)
    yield "cinq-o-title"
    yield from overlay(rig, "versus", "cinq-o-levels")
    yield from guide(rig, "cinq-o")
    rig.context.override_settings(seats=(*party[:4], Player("", "normal")))
    choose(rig, "friends")
    yield "cinq-o-friends"
    choose(rig, "pass and play")
    yield "cinq-o-seats"
    choose(rig, "name:1")
    yield "cinq-o-name"
    choose(rig, "tab:àéñ")
    yield "cinq-o-name-accents"
    choose(rig, "tab:cyrillic")
    yield "cinq-o-name-cyrillic"
    yield from _practice(rig, CINQ_O, "cinq-o-practice")
    versus = played(CINQ_O, pair, "V5", at_turn(6, 2))
    rig.sit(versus.arranged(versus.tray.steps_to(versus.match.computer_move(TABLES, "hard"))[-1]))
    yield "cinq-o-versus"
    yield from _ending(
        rig, played(CINQ_O, solo, "ARCADE", at_turn(99, 0), "normal"), "cinq-o-results"
    )
    rig.sit(played(CINQ_O, party, "ARCADE", at_turn(6, 3)))
    yield "cinq-o-six-players"
    yield from _hint(rig, "cinq-o-hint")


def _five_dice(rig: Rig, party: Sequence[Player]) -> Iterator[str]:
    go, solo, pair = rig.context.go, name_players([HUMAN]), name_players([HUMAN, "hard"])
    yield "title"
    yield from overlay(rig, "versus", "levels")
    yield from _settings(rig)
    yield from overlay(rig, "statistics", "statistics-empty")
    choose(rig, "friends")
    yield from overlay(rig, "enter a code", "statistics-code")
    go.title()
    yield from guide(rig, "five-dice")
    yield from _practice(rig, FIVE_DICE, "practice")
    go.demo(FIVE_DICE)
    yield "demo"
    rig.sit(played(FIVE_DICE, pair, "ARCADE", at_turn(1, 0)))
    yield "first-turn"
    yield from _ending(rig, played(FIVE_DICE, solo, "ARCADE", at_turn(99, 0)), "solo-results")
    rig.sit(played(FIVE_DICE, solo, "J77", holds_joker))
    yield "joker"
    versus = played(FIVE_DICE, pair, "V5", at_turn(7, 2))
    rig.sit(versus)
    yield "versus"
    yield from _hint(rig, "hint")
    choose(rig, "pause")
    yield "pause"
    choose(rig, "new game")
    yield "question"
    go.title()
    yield "title-continue"
    rig.sit(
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
    rig.sit(played(FIVE_DICE, party, "ARCADE", at_turn(10, 2)))
    yield "six-players"
    yield from _ending(rig, played(FIVE_DICE, party, "ARCADE", at_turn(99, 0)), "six-results")


def _settings(rig: Rig) -> Iterator[str]:
    choose(rig, "settings")
    yield "settings"
    choose(rig, "credits")
    yield "credits"
    yield from overlay(rig, "tab:software", "credits-software")
    choose(rig, "close")


def _practice(rig: Rig, game: AnyGame, name: str) -> Iterator[str]:
    rig.context.go.practice(game)
    for number, tip in enumerate(cast(Practice, INFO[game].practice).tips, 1):
        yield f"{name}-{number}"
        rig.play_scene.controller.play(game.parse_move(tip.move))
        rig.post(pygame.WINDOWEXPOSED)
    yield f"{name}-done"


def _ending(rig: Rig, sitting: AnySitting, name: str) -> Iterator[str]:
    rig.sit(sitting)
    if sitting.match.can_take_back:
        rig.settle()
        choose(rig, "roll")
    rig.until(lambda: isinstance(rig.scene, ResultsScene))
    yield name
    yield from overlay(rig, "card", f"review-{name}-card")
    yield from overlay(rig, "share", f"statistics-share-{name}")
    choose(rig, "review")
    yield f"review-{name}"
    if any(control.id == "show" for control in rig.frame.controls):
        choose(rig, "show")
        yield f"review-{name}-better"
    choose(rig, "tab:summary")
    yield f"review-{name}-summary"
    for key in ("tab:decisions", "worst"):
        choose(rig, key)
    yield f"review-{name}-decisions"


def _hint(rig: Rig, name: str) -> Iterator[str]:
    for key in ("hint", "show hint"):
        choose(rig, key)
    yield name
    yield from overlay(rig, "hint", f"review-{name}-why")
