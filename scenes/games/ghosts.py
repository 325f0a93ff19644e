"""Puts a friend's ghost beside the player, as if the two sat at one table."""

from dataclasses import replace

from game.ghost import Ghost
from game.match import AnyMatch, Player, Step
from scenes.games.catalog import INFO
from scenes.words.names import GHOST


def beside_ghost(match: AnyMatch, ghost: Ghost, turns: int | None = None) -> AnyMatch:
    """A solo match with the ghost's first `turns`, or all, in a second seat.

    It is only to be shown: its one step is the latest, for the card to light that box.
    """
    join, theirs = (
        INFO[match.game].side_by_side,
        ghost.match if turns is None else ghost.after(turns),
    )
    steps = [Step(join(step.before, theirs.state), step.move) for step in match.steps[-1:]]
    if theirs.steps and theirs.state.turns == match.state.turns:
        last = theirs.steps[-1]
        steps = [Step(replace(join(match.state, last.before), seat=1), last.move)]
    players = (*match.players, Player(ghost.name, GHOST))
    return replace(
        match, players=players, state=join(match.state, theirs.state), steps=tuple(steps)
    )
