"""Positions from games in which some moves are good and some are random."""

import random
from collections.abc import Iterator

from game.catalog import name_players
from game.match import HUMAN, AnyMatch, Match
from game.rules import AnyGame
from scenes.platform.assets import TABLES


def random_positions(game: AnyGame, games: int) -> Iterator[AnyMatch]:
    """Each is just after a throw."""
    for number in range(games):
        chance = random.Random(number)
        match = Match.start(game, f"RANDOM-{number}", name_players([HUMAN]))
        while not match.state.finished:
            if match.state.throws:
                yield match
            move = match.computer_move(TABLES, "hard")
            wild = chance.random() < 0.1 * (number % 4)
            match = match.play(chance.choice(game.legal_moves(match.state)) if wild else move)
