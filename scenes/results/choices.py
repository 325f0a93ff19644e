"""What the results offer. Their labels are marked with N_."""

from functools import partial

from game.profile import Profile
from game.sitting import AnySitting
from scenes.context import Context
from scenes.games.ghosts import beside_ghost
from scenes.results.card import CardDialog
from scenes.setup.new_game import daily_setup
from scenes.ui.widgets import Link
from scenes.words import N_


def choices_after(
    context: Context, sitting: AnySitting, profile: Profile
) -> tuple[Link, list[Link]]:
    """The first choice, and the lesser ones."""
    go, match, ghost, today = context.go, sitting.match, sitting.stamp.ghost, context.today()
    cards = beside_ghost(match, ghost) if ghost and len(match.players) == 1 else match
    looks = [Link("card", N_("Scorecard"), lambda: context.stack.push(CardDialog(context, cards)))]
    if match.game.is_solved:
        looks.append(Link("review", N_("Review"), partial(go.review, sitting)))
    again = Link("play again", N_("Play again"), partial(go.new_game, sitting.setup.rematch()))
    share = Link("share", N_("Challenge"), partial(go.share, sitting))
    if sitting.stamp.awaits_reply:
        return Link("reply", N_("Send reply"), partial(go.share, sitting, send=True)), [
            *looks,
            again,
        ]
    if not sitting.setup.daily or ghost:
        return again, [*looks, share]
    share = share._replace(label=N_("Share"))
    if today.isoformat() not in profile.dailies:
        play = partial(go.new_game, daily_setup(match.game, today))
        return Link("today", N_("Today's daily"), play), [*looks, share]
    return share, [*looks, Link("calendar", N_("Calendar"), partial(go.daily, match.game))]
