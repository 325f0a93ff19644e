"""The captions of a run."""

from game.arcade.modifiers import Payout
from game.arcade.state import RIVALS, RIVALS_A_FLOOR, TURNS_A_RIVAL, State
from game.five_dice.boxes import Box
from game.five_dice.moves import Score
from game.match import AnyMatch
from scenes.cast.characters import CAST
from scenes.games.arcade import names
from scenes.games.five_dice.words import box_name
from scenes.play.board import Caption
from scenes.words import N_, _, ngettext


def rival_name(rival: int) -> str:
    return _(CAST[rival].name)


def must_beat(state: State, rival: int) -> bool:
    """Whether missing this rival's target would end the run."""
    return rival == RIVALS - 1 or state.hearts == 1


def turn(state: State) -> str:
    number = min(state.moment.turn, TURNS_A_RIVAL)
    return _("Turn {turn} of {turns}", turn=number, turns=TURNS_A_RIVAL)


def hearts(state: State) -> str:
    return ngettext("{count} heart left.", "{count} hearts left.", state.hearts)


def standing(state: State) -> str:
    """For a screen reader."""
    return _(
        "{rival}'s target: {made} of {target}.",
        rival=rival_name(state.rival),
        made=state.made,
        target=state.target,
    )


def twist(state: State, rival: int) -> str:
    """That of this rival's floor, whether it is in force or still to come."""
    floor = rival // RIVALS_A_FLOOR
    line, boss = names.line(state.twists[floor]), (floor + 1) * RIVALS_A_FLOOR - 1
    if rival == boss:
        return _("Twist: {line}", line=line)
    return _("Later, against {rival}: {line}", rival=rival_name(boss), line=line)


def arithmetic(payout: Payout) -> str:
    """Such as (25 + 18) x 3 = 129."""
    if not payout.effects:
        return str(payout.points)
    added = " + ".join(map(str, [payout.usual, *(e.adds for e in payout.effects if e.adds)]))
    if factors := [names.times(effect.times) for effect in payout.effects if effect.times != 1]:
        added = f"({added})" if payout.base != payout.usual else added
        added = " ".join([added, *(f"{factor[0]} {factor[1:]}" for factor in factors)])
    return f"{added} = {payout.points}"


def preview(state: State, box: Box) -> str:
    return _("{box}: {sum}", box=box_name(box), sum=arithmetic(state.payout(box)))


def last_turn(match: AnyMatch) -> str:
    step = match.steps[-1]
    return f"{preview(step.before, step.move.box)}." if isinstance(step.move, Score) else ""


def between_turns(match: AnyMatch) -> Caption:
    state: State = match.state
    short = state.target - state.made
    if state.turns_left == TURNS_A_RIVAL:
        last_chance = must_beat(state, state.rival)
        goal = (
            N_("Score {target}, or the run ends")
            if last_chance
            else N_("Score {target} in three turns")
        )
        return Caption(_(goal, target=state.target), twist(state, state.rival))
    if short > 0 and state.turns_left:
        return Caption(_("{points} to go", points=short), last_turn(match))
    if short > 0 and state.finished:
        return Caption(_("{points} short: the run is over", points=short), last_turn(match))
    if short > 0:
        onward = _("You go on to {rival}.", rival=rival_name(state.rival + 1))
        headline = _("{points} short: you lose a heart", points=short)
        return Caption(headline, f"{last_turn(match)} {onward}")
    if state.turns_left:
        return Caption(_("Target met! Play for score"), last_turn(match))
    bonus = _("Your hearts add {points:,}.", points=state.heart_bonus) if state.finished else ""
    headline = _("You beat {rival}!", rival=rival_name(state.rival))
    return Caption(headline, f"{last_turn(match)} {bonus}".strip())
