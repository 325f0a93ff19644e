"""The headline of the results, the remark under it, and how much of a fuss they deserve."""

from datetime import date
from enum import IntEnum
from typing import NamedTuple

from game.daily import day_of, streak
from game.match import AnyMatch
from game.medals import Medal
from game.races import Finish, finish_of, tally
from game.result import Verdict, own_seat
from game.sitting import AnySitting, SeedKind
from scenes.context import Context
from scenes.games.catalog import INFO
from scenes.results.personal_best import PersonalBest
from scenes.words import N_, _, ngettext
from scenes.words.dates import day_in_words
from scenes.words.names import friend_name, is_you, name_of
from scenes.words.phrases import challenge_score, listed, tally_in_words, turns_in_words

# By the stars that the score has earned.
VERDICTS = (N_("Tough game"), N_("Not bad"), N_("Good game!"), N_("What a game!"))
GOOD_STARS = 2
# A win against one of these is a triumph.
STRONG_LEVELS = ("hard", "perfect", "master")


class Fuss(IntEnum):
    """From QUIET to GLAD, each is also a number of stars."""

    DEFEAT = -1
    QUIET = 0
    CONTENT = 1
    PLEASED = 2
    GLAD = 3
    TRIUMPH = 4


MEDAL_VERDICTS = {
    Medal.NONE: (N_("No medal this time"), Fuss.QUIET),
    Medal.BRONZE: (N_("Bronze medal"), Fuss.CONTENT),
    Medal.SILVER: (N_("Silver medal!"), Fuss.PLEASED),
    Medal.GOLD: (N_("Gold medal!"), Fuss.TRIUMPH),
}
# Against a bare score, and against a ghost.
RACE_VERDICTS = {
    Verdict.LOSS: (N_("Not this time"), N_("{name} wins!"), Fuss.DEFEAT),
    Verdict.DRAW: (N_("Exactly level!"), N_("Exactly level!"), Fuss.CONTENT),
    Verdict.WIN: (N_("You beat it!"), N_("You beat {name}!"), Fuss.GLAD),
}


class Headline(NamedTuple):
    words: str
    remark: str
    reaction: Fuss


def stars_for(match: AnyMatch, seat: int) -> int:
    """From 0 to 3."""
    marks, state = INFO[match.game].star_scores, match.state
    if match.game.is_race:
        return sum(state.turns[seat] <= mark for mark in marks)
    return sum(state.totals[seat] >= mark for mark in marks)


def headline_for(
    context: Context, sitting: AnySitting, best: PersonalBest, medal: Medal | None
) -> Headline:
    """`medal` is None unless it was the attempt at a daily game."""
    match, seat = sitting.match, own_seat(sitting.match)
    if finish := finish_of(sitting):
        headline = _after_a_race(context, sitting, finish)
        if medal:
            return headline._replace(remark=f"{headline.remark} {_(MEDAL_VERDICTS[medal][0])}")
        return headline
    if len(match.players) > 1:
        return _with_rivals(match, best)
    if seat is None:
        return Headline(_("Game over"), "", Fuss.QUIET)
    stars = stars_for(match, seat)
    if medal is not None:
        return _after_the_daily(sitting, best, medal, context.today())
    if best.is_new:
        return _new_best(best, stars)
    return Headline(_(VERDICTS[stars]), _no_new_best(sitting, best), Fuss(stars))


def _after_a_race(context: Context, sitting: AnySitting, finish: Finish) -> Headline:
    (words, by_name, reaction), ghost = RACE_VERDICTS[finish.verdict], sitting.stamp.ghost
    match, to_beat = sitting.match, finish.to_beat
    remarks = [] if ghost else [_("The score to beat was {score}.", score=challenge_score(to_beat))]
    name, goal = friend_name(ghost.name) if ghost else _("Your friend"), match.game.goal
    if goal and finish.turns == to_beat.turns:
        remarks.append(_what_decided(finish, goal, name))
    if ghost and ghost.assisted:
        remarks.append(_("{name} had hints.", name=name))
    if ghost and (won := tally(context.saves.races.entries(), ghost.name)):
        remarks.insert(0, tally_in_words(ghost.name, won))
    return Headline(_(by_name if ghost else words, name=name), " ".join(remarks), reaction)


def _what_decided(finish: Finish, goal: int, name: str) -> str:
    """In a race to the goal. The totals shown are those after as many turns."""
    message = {
        (True, True): N_("Both took {turns}, so points decide."),
        (True, False): N_("You got there first, in {turns}."),
        (False, True): N_("{name} got there first, in {turns}."),
        (False, False): N_("Totals after {turns}."),
    }[finish.total >= goal, finish.to_beat.total >= goal]
    return _(message, name=name, turns=turns_in_words(finish.turns))


def _after_the_daily(
    sitting: AnySitting, best: PersonalBest, medal: Medal, today: date
) -> Headline:
    day, days = day_of(sitting.match.seed), streak(best.profile.dailies, today)
    remarks = [ngettext("Your streak: {count} day.", "Your streak: {count} days.", days)]
    if day and day != today:
        remarks.insert(0, _("That was the daily of {day}.", day=day_in_words(day)))
    if sitting.stamp.assisted:
        remarks.append(_("You had hints, so there is no medal."))
    words, reaction = MEDAL_VERDICTS[medal]
    return Headline(_(words), " ".join(remarks), reaction)


def _new_best(best: PersonalBest, stars: int) -> Headline:
    """A best is only as good as its score: anyone's first game is their best."""
    if best.before is None:
        remark = _("Your first score. Can you beat it?")
    else:
        remark = _("{gap} better than your old best.", gap=best.gap)
    if stars >= GOOD_STARS:
        return Headline(_("New best!"), remark, Fuss(stars + 1))
    if best.before is None:
        return Headline(_(VERDICTS[stars]), remark, Fuss(stars))
    return Headline(_("Your best yet"), remark, Fuss(stars + 1))


def _no_new_best(sitting: AnySitting, best: PersonalBest) -> str:
    if sitting.stamp.seed_kind is SeedKind.CHOSEN:
        return _("These dice came from a code, so this can't be your best score.")
    if best.was_discarded:
        return _("This game was once discarded, so it can't be your best score.")
    if sitting.stamp.assisted:
        return _("You had hints, so this can't be your best score.")
    if best.before is None or not best.counts:
        return ""
    if not best.gap:
        return _("That equals your best.")
    if sitting.match.game.is_race:
        return ngettext(
            "{count} turn more than your best.", "{count} turns more than your best.", best.gap
        )
    return _("{gap} short of your best.", gap=best.gap)


def _with_rivals(match: AnyMatch, best: PersonalBest) -> Headline:
    top, second = sorted(match.state.totals, reverse=True)[:2]
    seat = own_seat(match)
    good_best = best.is_new and seat is not None and stars_for(match, seat) >= GOOD_STARS
    reaction = _reaction(match, good_best=good_best)
    *others, last = (name_of(match.players[seat]) for seat in match.winners)
    if others:
        words = _("The computers win!") if reaction is Fuss.DEFEAT else _("A draw!")
        remark = _("You both scored {total}.", total=top)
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
    if best.is_new and best.before is not None:
        remark = " ".join([remark, _("A new best for you!")])
    return Headline(words, remark, reaction)


def _reaction(match: AnyMatch, *, good_best: bool) -> Fuss:
    """As the people at the table will feel it."""
    players = match.players
    if not any(player.is_human for player in players):
        return Fuss.CONTENT
    if not any(players[seat].is_human for seat in match.winners):
        return Fuss.DEFEAT
    if len(match.winners) > 1:
        return Fuss.PLEASED if good_best else Fuss.CONTENT
    strong = any(player.level in STRONG_LEVELS for player in players)
    return Fuss.TRIUMPH if strong or good_best else Fuss.GLAD
