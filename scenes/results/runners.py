"""Who is in the race of totals, and the face that each makes at the end."""

from dataclasses import dataclass
from typing import NamedTuple

from game.match import AnyMatch
from game.result import own_seat
from game.sitting import AnySitting
from scenes.cast import banter
from scenes.cast.actor import Actor
from scenes.cast.characters import character_for
from scenes.cast.cues import Cue
from scenes.render.dice import Mood
from scenes.results.headline import Reaction
from scenes.results.personal_best import PersonalBest
from scenes.ui.mascot import Mascot
from scenes.ui.motion import Timeline
from scenes.words import _, ngettext
from scenes.words.phrases import name_of

# A person's face, and how many times they hop.
FACES = {
    Reaction.DEFEAT: (Mood.GLUM, 0),
    Reaction.QUIET: (Mood.CURIOUS, 0),
    Reaction.CONTENT: (Mood.WINKING, 0),
    Reaction.PLEASED: (Mood.HAPPY, 1),
    Reaction.GLAD: (Mood.THRILLED, 3),
    Reaction.TRIUMPH: (Mood.THRILLED, 5),
}


@dataclass(frozen=True)
class Runner:
    """A player, or a score to beat, which has no seat and no face."""

    name: str
    figure: int
    seat: int | None = None
    face: Mascot | Actor | None = None


class PartingLine(NamedTuple):
    seat: int
    words: str


def runners_for(sitting: AnySitting, best: PersonalBest, timeline: Timeline) -> list[Runner]:
    """In the order of their seats, which says nothing of who has won."""
    match, challenge = sitting.match, sitting.stamp.challenge
    faces = [
        Mascot(timeline, Mood.CURIOUS) if p.is_human else Actor(timeline, character_for(p.level))
        for p in match.players
    ]
    if len(faces) == 1 and (goal := match.game.goal):
        turns = match.state.turns[0]
        name = ngettext("turn to reach {goal}", "turns to reach {goal}", turns, goal=goal)
        return [Runner(name, turns, 0, faces[0])]
    runners = [
        Runner(name_of(player), match.state.totals[seat], seat, faces[seat])
        for seat, player in enumerate(match.players)
    ]
    to_beat = challenge.total if challenge else best.before if best.counts else None
    if len(runners) == 1 and to_beat:
        runners.append(Runner(_("Score to beat"), to_beat))
    return runners


def react(runner: Runner, match: AnyMatch, reaction: Reaction, *, still: bool) -> None:
    """`reaction` is the headline's. Of several people, it is only the winners'."""
    face, seat = runner.face, runner.seat
    if isinstance(face, Actor) and seat is not None:
        face.react(banter.mood_for(face.character, _cue(match, seat)), still=still)
    elif isinstance(face, Mascot):
        shares_it = seat in match.winners or seat == own_seat(match)
        face.mood, hops = FACES[reaction if shares_it else Reaction.DEFEAT]
        face.hop(0 if still else hops)


def parting_line(match: AnyMatch) -> PartingLine | None:
    """The computer that did best has the last word, if there is a person to hear it."""
    rivals = [seat for seat, player in enumerate(match.players) if not player.is_human]
    if len(rivals) in (0, len(match.players)):
        return None
    seat = max(rivals, key=match.state.totals.__getitem__)
    character = character_for(match.players[seat].level)
    return PartingLine(seat, banter.line(character, _cue(match, seat)))


def _cue(match: AnyMatch, seat: int) -> Cue:
    if seat not in match.winners:
        return Cue.LOST
    shared = any(match.players[winner].is_human for winner in match.winners)
    return Cue.DREW if shared else Cue.WON
