"""Who is in the race of totals, and the face that each makes at the end."""

from dataclasses import dataclass
from typing import NamedTuple

from game.match import AnyMatch
from game.races import Finish, finish_of
from game.result import Verdict, own_seat
from game.sitting import AnySitting
from scenes.cast import banter
from scenes.cast.actor import Actor
from scenes.cast.characters import character_for
from scenes.cast.cues import Cue
from scenes.cast.expressions import Mood
from scenes.cast.ghost import GhostFigure
from scenes.render.dice import MascotFace
from scenes.results.headline import Fuss
from scenes.results.personal_best import PersonalBest
from scenes.ui.mascot import Mascot
from scenes.ui.motion import Timeline
from scenes.words import _, ngettext
from scenes.words.names import friend_name, name_of

# A person's face, and how many times they hop.
FACES = {
    Fuss.DEFEAT: (MascotFace.GLUM, 0),
    Fuss.QUIET: (MascotFace.CURIOUS, 0),
    Fuss.CONTENT: (MascotFace.WINKING, 0),
    Fuss.PLEASED: (MascotFace.HAPPY, 1),
    Fuss.GLAD: (MascotFace.THRILLED, 3),
    Fuss.TRIUMPH: (MascotFace.THRILLED, 5),
}


@dataclass(frozen=True)
class Runner:
    """A player; or a ghost, which has no seat; or a score to beat, which has no face either."""

    name: str
    figure: int
    seat: int | None = None
    face: Mascot | Actor | GhostFigure | None = None
    # Against someone.
    won: bool = False


class PartingLine(NamedTuple):
    seat: int
    words: str


def runners_for(sitting: AnySitting, best: PersonalBest, timeline: Timeline) -> list[Runner]:
    """In the order of their seats, which says nothing of who has won."""
    match, finish = sitting.match, finish_of(sitting)
    # Totals after different numbers of turns would mislead.
    if finish and (finish.turns == finish.to_beat.turns or not match.game.is_race):
        return _in_a_race(sitting, finish, timeline)
    faces = [
        Mascot(timeline, MascotFace.CURIOUS)
        if p.is_human
        else Actor(timeline, character_for(p.level))
        for p in match.players
    ]
    if len(faces) == 1 and (goal := match.game.goal):
        turns = match.state.turns[0]
        name = ngettext("turn to reach {goal}", "turns to reach {goal}", turns, goal=goal)
        return [Runner(name, turns, 0, faces[0])]
    winners = match.winners if len(faces) > 1 else ()
    runners = [
        Runner(name_of(player), match.state.totals[seat], seat, faces[seat], seat in winners)
        for seat, player in enumerate(match.players)
    ]
    if len(runners) == 1 and best.counts and best.before:
        runners.append(Runner(_("Score to beat"), best.before))
    return runners


def _in_a_race(sitting: AnySitting, finish: Finish, timeline: Timeline) -> list[Runner]:
    match, ghost, seat = sitting.match, sitting.stamp.ghost, own_seat(sitting.match) or 0
    name, face = name_of(match.players[seat]), Mascot(timeline, MascotFace.CURIOUS)
    theirs = Runner(_("Score to beat"), finish.to_beat.total)
    if ghost:
        won = finish.verdict is Verdict.LOSS
        theirs = Runner(friend_name(ghost.name), theirs.figure, None, GhostFigure(), won)
    return [Runner(name, finish.total, seat, face, finish.verdict is Verdict.WIN), theirs]


def react(runner: Runner, match: AnyMatch, reaction: Fuss, *, still: bool) -> None:
    """`reaction` is the headline's. Of several people, it is only the winners'."""
    face, seat = runner.face, runner.seat
    if isinstance(face, Actor) and seat is not None:
        face.react(banter.mood_for(face.character, _cue(match, seat)), still=still)
    elif isinstance(face, GhostFigure):
        face.mood = Mood.GLUM if reaction > Fuss.CONTENT else Mood.HAPPY
    elif isinstance(face, Mascot):
        shares_it = seat in match.winners or seat == own_seat(match)
        face.mood, hops = FACES[reaction if shares_it else Fuss.DEFEAT]
        face.hop(0 if still else hops)


def parting_line(match: AnyMatch) -> PartingLine | None:
    """The computer that did best has the last word, if there is a person to hear it."""
    rivals = [seat for seat, player in enumerate(match.players) if not player.is_human]
    if len(rivals) in (0, len(match.players)):
        return None
    seat = max(rivals, key=match.state.totals.__getitem__)
    character = character_for(match.players[seat].level)
    return PartingLine(seat, _(banter.line(character, _cue(match, seat))))


def _cue(match: AnyMatch, seat: int) -> Cue:
    if seat not in match.winners:
        return Cue.LOST
    shared = any(match.players[winner].is_human for winner in match.winners)
    return Cue.DREW if shared else Cue.WON
