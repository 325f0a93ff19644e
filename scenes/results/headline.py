"""The headline of the results, and the remark under it."""

from datetime import date
from typing import NamedTuple

from game.daily import streak
from game.match import AnyMatch
from game.profile import Profile
from game.result import own_seat, result_of
from game.sitting import AnySitting, SeedKind
from scenes.words import _, ngettext
from scenes.words.phrases import challenge_score, is_you, listed, name_of


class Headline(NamedTuple):
    words: str
    remark: str
    # 1 is cause to celebrate and -1 a defeat.
    standing: int = 0


def headline_for(
    sitting: AnySitting, profile: Profile, old_best: int | None, today: date, *, came_back: bool
) -> Headline:
    """`came_back` is whether the game had been discarded."""
    match, stamp, seat = sitting.match, sitting.stamp, own_seat(sitting.match)
    if stamp.challenge and seat is not None:
        standing = stamp.challenge.compare(match.state.totals[seat], match.state.turns[seat])
        words = (_("Not this time"), _("A dead heat!"), _("You beat it!"))[standing + 1]
        remark = _("The score to beat was {score}.", score=challenge_score(stamp.challenge))
        return Headline(words, remark, standing)
    if len(match.players) > 1:
        return _with_rivals(match, new_best=profile.best != old_best)
    if stamp.seed_kind is SeedKind.DAILY:
        days = streak(profile.dailies, today)
        remark = ngettext("Your streak: {count} day.", "Your streak: {count} days.", days)
        return Headline(_("Daily done!"), remark, 1)
    if stamp.seed_kind is SeedKind.CHOSEN:
        return Headline(_("Game over"), _("A game on a chosen seed sets no best score."))
    if came_back:
        return Headline(
            _("Game over"), _("This game was once discarded, so it sets no best score.")
        )
    if stamp.assisted:
        return Headline(_("Game over"), _("An assisted game sets no best score."))
    return _against_best(result_of(match, stamp).score, profile, old_best)


def _against_best(score: int, profile: Profile, old_best: int | None) -> Headline:
    if not score:
        return Headline(_("Game over"), "")
    if old_best is None:
        return Headline(_("New best!"), _("That is the score to beat."), 1)
    gap = abs(score - old_best)
    if profile.best != old_best:
        return Headline(_("New best!"), _("{gap} better than your old best.", gap=gap), 1)
    if not gap:
        return Headline(_("Game over"), _("That equals your best."))
    if profile.game.is_race:
        return Headline(_("Game over"), _("{gap} more than your best.", gap=gap))
    return Headline(_("Game over"), _("{gap} short of your best.", gap=gap))


def _with_rivals(match: AnyMatch, *, new_best: bool) -> Headline:
    top, second = sorted(match.state.totals, reverse=True)[:2]
    standing = _standing(match, new_best=new_best)
    *others, last = (name_of(match.players[seat]) for seat in match.winners)
    if others:
        words = _("The computers win!") if standing < 0 else _("A draw!")
        remark = _("Level on {total}.", total=top)
        if len(match.players) > 2:
            remark = _(
                "{names} and {last} are level on {total}.",
                names=listed(others),
                last=last,
                total=top,
            )
    else:
        words = _("You win!") if is_you(match, match.winners[0]) else _("{name} wins!", name=last)
        remark = ngettext("By {count} point.", "By {count} points.", top - second)
    if new_best:
        remark = " ".join([remark, _("A new best for you!")])
    return Headline(words, remark, standing)


def _standing(match: AnyMatch, *, new_best: bool) -> int:
    """1 if a person has won, -1 if only computers have, and 0 for a draw or if none played."""
    if not any(player.is_human for player in match.players):
        return 0
    if not any(match.players[seat].is_human for seat in match.winners):
        return -1
    return 1 if new_best or len(match.winners) == 1 else 0
