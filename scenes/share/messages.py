"""What is sent: an invitation to race, a reply to one, or the day's result."""

from collections.abc import Sequence
from typing import NamedTuple

from game.challenge import Challenge
from game.daily import day_of, streak
from game.ghost import Ghost
from game.medals import Medal
from game.moments import Mark
from game.result import own_seat, result_of
from game.sitting import AnySitting
from game.thought import conclude
from scenes.context import Context
from scenes.progress.medals import marks_on
from scenes.words import N_, _
from scenes.words.dates import day_in_figures
from scenes.words.phrases import challenge_score, streak_in_words

# They differ in shape as well as in colour.
CELLS = {Mark.GOOD: "🟩", Mark.SLIP: "🟡", Mark.COSTLY: "🔻"}
CELLS_A_ROW = 7
MEDAL_EMOJI = ("", "🥉", "🥈", "🥇")
# By whether the sender was the only person playing, and whether they had help.
SCORED = {
    (True, False): N_("I scored {score} at {game}."),
    (True, True): N_("I scored {score} at {game}, with hints."),
    (False, False): N_("{name} scored {score} at {game}."),
    (False, True): N_("{name} scored {score} at {game}, with hints."),
}


class Invitation(NamedTuple):
    words: str
    short_code: str
    # The link, or the long code where there is no page to link to.
    link: str
    has_address: bool
    # A portal's page does not pass a link's code on to the game.
    may_need_pasting: bool

    @property
    def text(self) -> str:
        how = [] if self.has_address else [_("Paste this into Enter a code, under Friends:")]
        if self.may_need_pasting:
            how = [_("Open the game, and paste this link into Enter a code, under Friends:")]
        return "\n".join([self.words, *how, self.link])


class DayInBrief(NamedTuple):
    headline: str
    streak: str
    medal: Medal


def sender_seat(sitting: AnySitting) -> int:
    """Of several people, the one who did best."""
    match = sitting.match
    people = [seat for seat, player in enumerate(match.players) if player.is_human]
    return max(people or [0], key=match.state.totals.__getitem__)


def invitation(context: Context, sitting: AnySitting, name: str) -> Invitation:
    match, assisted, seat = sitting.match, sitting.stamp.assisted, sender_seat(sitting)
    challenge, game = Challenge.of(match, seat), _(match.game.title)
    replying = sitting.stamp.awaits_reply and not match.game.is_run
    if replying:
        message = (
            N_("I raced you at {game}, with hints.") if assisted else N_("I raced you at {game}.")
        )
        words = [_(message, game=game), _("See who won!")]
    else:
        message = SCORED[own_seat(match) is not None, assisted]
        dare = (
            N_("Beat it on the same dice!")
            if match.game.is_run
            else N_("Race the ghost on the same dice!")
        )
        words = [_(message, name=name, score=challenge_score(challenge), game=game), _(dare)]
    code = challenge.code
    if not match.game.is_run:
        code = Ghost.of(match, seat, name, assisted=assisted, is_reply=replying).code
    address = _address(context)
    link = with_challenge(address, code) if address else code
    on_a_portal = bool(address) and context.sharing.address is None
    return Invitation(" ".join(words), challenge.code, link, bool(address), on_a_portal)


def day_in_brief(context: Context, sitting: AnySitting) -> DayInBrief:
    match, day = sitting.match, day_of(sitting.match.seed) or context.today()
    score = challenge_score(Challenge.of(match, sender_seat(sitting)))
    message = N_("{game} daily, {day}: {score}")
    if sitting.stamp.assisted:
        message = N_("{game} daily, {day}: {score}, with hints")
    # As it stood on that day, so that sharing it again says the same.
    days = streak(context.saves.profile(match.game).dailies, day)
    medal = conclude(marks_on(match.game, day)).won_by(result_of(match, sitting.stamp))
    headline = _(
        message, game=_(match.game.title), day=day_in_figures(day.isoformat()), score=score
    )
    return DayInBrief(headline, streak_in_words(days), medal)


def daily_text(context: Context, day: DayInBrief, marks: Sequence[Mark]) -> str:
    """It names no die and no box, so it spoils nothing for someone who has yet to play."""
    (headline, run, medal), cells = day, "".join(CELLS[mark] for mark in marks)
    grid = (cells[at : at + CELLS_A_ROW] for at in range(0, len(cells), CELLS_A_ROW))
    address = _address(context)
    page = [with_challenge(address, None)] if address else []
    return "\n".join([f"{headline} {MEDAL_EMOJI[medal]}".strip(), *grid, run, *page])


def with_challenge(address: str, code: str | None) -> str:
    """`address` with this challenge in place of any that it holds."""
    page, mark, fragment = address.partition("#")
    path, _mark, query = page.partition("?")
    kept = [pair for pair in query.split("&") if pair and pair.partition("=")[0] != "challenge"]
    query = "&".join([*kept, *([f"challenge={code}"] if code else [])])
    return f"{path}{'?' if query else ''}{query}{mark}{fragment}"


def _address(context: Context) -> str | None:
    return context.launch.share_url or context.sharing.address
