"""What the first run says, in place of a caption, at each moment that has something to teach."""

from game.arcade.state import TURNS_A_RIVAL, State
from scenes.games.arcade import names
from scenes.games.arcade.words import rival_name
from scenes.play.board import Caption
from scenes.words import _


def lesson(state: State) -> Caption | None:
    turn, beaten = len(state.paid), state.made >= state.target
    if state.floor or not state.turns_left:
        return None
    if state.throws:
        return _with_dice(state) if turn == 0 or state.rival == 1 else None
    if turn == 0:
        goal = _("Score {target} in three turns, or lose a heart.", target=state.target)
        return Caption(_("Beat {rival}'s target", rival=rival_name(0)), goal)
    if beaten and state.rival == 0:
        advice = _("Each turn still fills a box, so use poor ones.")
        return Caption(_("Target beaten!"), advice)
    if turn == 1:
        return Caption(_("Each box works once"), _("You get a fresh card on the next floor."))
    if state.turns_left < TURNS_A_RIVAL:
        return None
    if state.twist:
        return Caption(_("Here comes the twist"), names.line(state.twist))
    if state.charms:
        return Caption(_("Your first charm"), _("It sits below. Pick it at any time to read it."))
    return None


def _with_dice(state: State) -> Caption | None:
    if state.rival:
        first_look = state.charms and state.throws == 1 and state.turns_left == TURNS_A_RIVAL
        words = Caption(_("No sums needed"), _("The boxes count your charm in. A 0 stays 0."))
        return words if first_look else None
    if state.throws == 1:
        return Caption(_("Pick dice to hold them"), _("Then roll the rest, up to twice more."))
    step = _("Roll again, or pick a box") if state.rolls_left else _("Pick a box to score")
    return Caption(step, _("This one card has to last three rivals."))
