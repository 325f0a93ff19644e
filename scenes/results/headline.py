"""What the results say of a game."""

from datetime import date
from typing import NamedTuple

from game.daily import streak
from game.match import AnyMatch
from game.profile import Profile
from game.result import own_seat, result_of
from game.sitting import AnySitting, SeedKind
from scenes.words.phrases import counted


class Headline(NamedTuple):
    headline: str
    remark: str
    # 1 is cause to celebrate and -1 a defeat.
    standing: int = 0


def headline_for(
    sitting: AnySitting, profile: Profile, old_best: int | None, today: date
) -> Headline:
    match, stamp, seat = sitting.match, sitting.stamp, own_seat(sitting.match)
    if stamp.challenge and seat is not None:
        standing = stamp.challenge.compare(match.state.totals[seat], match.state.turns[seat])
        headline = ("Not this time", "A dead heat!", "You beat it!")[standing + 1]
        return Headline(headline, f"The score to beat was {stamp.challenge.score}.", standing)
    if len(match.players) > 1:
        return _of_a_table(match, new_best=profile.best != old_best)
    if stamp.seed_kind is SeedKind.DAILY:
        days = streak(profile.dailies, today)
        return Headline("Daily done!", f"Your streak: {counted(days, 'day')}.", 1)
    if stamp.seed_kind is SeedKind.CHOSEN:
        return Headline("Game over", "A game on a chosen seed sets no best score.")
    if stamp.assisted:
        return Headline("Game over", "An assisted game sets no best score.")
    score = result_of(match, stamp).score
    if not score:
        return Headline("Game over", "")
    if old_best is None:
        return Headline("New best!", "That is the score to beat.", 1)
    if profile.best != old_best:
        return Headline("New best!", f"{abs(score - old_best)} better than your old best.", 1)
    behind = (
        f"{abs(score - old_best)} {'more than' if match.game.is_race else 'short of'} your best."
    )
    return Headline("Game over", "That equals your best." if score == old_best else behind)


def _of_a_table(match: AnyMatch, *, new_best: bool) -> Headline:
    top, second = sorted(match.state.totals, reverse=True)[:2]
    best, standing = " A new best for you!" * new_best, _standing(match, new_best=new_best)
    if top == second:
        *others, last = (match.players[seat].name for seat in match.winners)
        level = f"{', '.join(others)} and {last} are level" if len(match.players) > 2 else "Level"
        headline = "The computers win!" if standing < 0 else "A draw!"
        return Headline(headline, f"{level} on {top}.{best}", standing)
    name = match.players[match.winners[0]].name
    margin = f"By {counted(top - second, 'point')}."
    return Headline("You win!" if name == "You" else f"{name} wins!", margin + best, standing)


def _standing(match: AnyMatch, *, new_best: bool) -> int:
    """For the people at the table, taken together."""
    if not any(player.is_human for player in match.players):
        return 0
    if not any(match.players[seat].is_human for seat in match.winners):
        return -1
    return 1 if new_best or len(match.winners) == 1 else 0
