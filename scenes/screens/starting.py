"""The ways to start a game, and what is asked first."""

import secrets
from dataclasses import replace

from game import challenge
from game.catalog import name_players
from game.daily import day_of, refuse_future, seed_for
from game.dice import fresh_seed, parse_seed
from game.errors import GameError, as_sentence
from game.match import HUMAN
from game.rules import AnyGame
from game.sitting import AnySitting, Setup, setup_for, sit_down
from scenes.launch import challenge_on_offer
from scenes.screens.question import Answer, Question
from scenes.stage import Stage
from scenes.table.words import describe


def resume_or_start(stage: Stage, setup: Setup) -> None:
    """As the game opens: the same flags or link lead back to the game that they started."""
    try:
        setup = _as_attempt(stage, setup)
    except GameError as error:
        stage.notices.post(as_sentence(error))
        stage.go.title()
        return
    saved = stage.saves.unfinished.in_place_of(setup)
    if saved and saved.setup.same_table(setup):
        stage.go.table(saved)
    else:
        stage.go.title(setup.game)
        new_game(stage, setup)


def new_game(stage: Stage, setup: Setup) -> None:
    setup = _as_attempt(stage, setup)
    saved = stage.saves.unfinished.in_place_of(setup)
    # There is no starting a daily game again.
    if saved is None or (setup.daily and saved.match.seed == setup.seed):
        stage.go.table(saved or _fresh(stage, setup))
        return

    def start_over() -> None:
        stage.saves.unfinished.discard(saved)
        stage.go.table(_fresh(stage, setup))

    words = f"You have a game going: {describe(saved)}. A new game takes its place."
    answers = [Answer("Resume", lambda: stage.go.table(saved)), Answer("New game", start_over)]
    stage.stack.push(Question(stage, "Start again?", words, answers))


def daily(stage: Stage, game: AnyGame) -> None:
    setup = Setup(game, name_players([HUMAN]), seed=seed_for(stage.today()))
    if _as_attempt(stage, setup).daily:
        new_game(stage, setup)
        return
    words = "You have had today's attempt. New dice come at midnight; a replay does not count."
    answers = [Answer("Not now"), Answer("Replay", lambda: new_game(stage, setup))]
    stage.stack.push(Question(stage, "Done for today", words, answers))


def from_code(stage: Stage, game: AnyGame, text: str) -> None:
    """`text` is a challenge code, a message or link that holds one, or a bare seed."""
    if challenge.CODE.search(text.upper()) or " " in text or "/" in text:
        new_game(stage, setup_for(challenge_on_offer(text, stage.launch.games)))
    elif text:
        new_game(stage, Setup(game, name_players([HUMAN]), seed=parse_seed(text)))


def _as_attempt(stage: Stage, setup: Setup) -> Setup:
    """However a daily seed is come by, playing it is the attempt, if that is still open."""
    today, day = stage.today(), day_of(setup.seed)
    if day is None:
        return setup
    begun = stage.saves.unfinished.in_place_of(replace(setup, daily=True))
    resuming = begun is not None and begun.match.seed == setup.seed
    if not resuming:
        refuse_future(setup.seed, today)
    had = day.isoformat() in stage.saves.profile(setup.game).dailies
    # The day's dice are the first seat's, and a computer cannot keep a streak for anyone.
    counts = (resuming or day == today) and not had and setup.players[0].is_human
    return replace(setup, daily=counts)


def _fresh(stage: Stage, setup: Setup) -> AnySitting:
    started = stage.now().isoformat(timespec="seconds")
    return sit_down(setup, fresh_seed(secrets.choice), secrets.token_hex(6), started)
