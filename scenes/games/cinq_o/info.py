"""Cinq-O in the menus, the results and the review."""

from dataclasses import replace
from itertools import zip_longest

from game.cinq_o.rules import FINISH_ROUND, State
from game.faces import write_faces
from scenes.games.cinq_o.board import CinqOBoard
from scenes.games.cinq_o.help import HELP
from scenes.games.cinq_o.practice import PRACTICE
from scenes.games.cinq_o.words import hi_lo_face
from scenes.games.info import CardLine, GameInfo, HouseRule, Logo, ScoreRow
from scenes.render.dice import Skin
from scenes.words import N_, _, numeral, pgettext
from scenes.words.phrases import listed


def _dice_of(state: State) -> list[tuple[Skin, int]]:
    """Dice already set aside are yellow."""
    aside = [(Skin.HELD, face) for face in state.rack + state.bank]
    loose = [(Skin.WHITE, face) for face in sorted(state.table)]
    return [*aside, *loose, (Skin.HI_LO, state.hi_lo.value)]


def _spoken_dice(state: State) -> str:
    places = {
        N_("Rack {faces}"): state.rack,
        N_("Bank {faces}"): state.bank,
        N_("table {faces}"): sorted(state.table),
    }
    dice = (_(message, faces=listed(faces)) for message, faces in places.items() if faces)
    return "; ".join([*dice, hi_lo_face(state.hi_lo)])


def _card_lines(state: State) -> list[CardLine]:
    return [
        CardLine(_("Rack"), write_faces(state.rack, "-") or _("Empty")),
        CardLine(_("Bank"), write_faces(state.bank, "-") or _("Empty")),
        CardLine(_("Hi/Lo die"), pgettext("of a die", "Locked") if state.locked else _("Free")),
        CardLine(_("If you stop"), str(state.points), is_open=True),
        CardLine(_("Score so far"), str(state.totals[state.seat])),
    ]


def _score_rows(state: State) -> list[ScoreRow]:
    turns = enumerate(zip_longest(*state.scores, fillvalue="-"), 1)
    averages = [numeral(sum(scores) / max(1, len(scores)), ".1f") for scores in state.scores]
    return [
        *(ScoreRow(_("Turn {turn}", turn=turn), list(map(str, points))) for turn, points in turns),
        ScoreRow(_("Average turn"), averages, is_sum=True),
    ]


CINQ_O_INFO = GameInfo(
    board=CinqOBoard,
    logo=Logo(
        (("CINQ-O", ("#eadcff", "#9a72ff")),),
        ((Skin.HI_LO, 3), (Skin.WHITE, 1), (Skin.WHITE, 6), (Skin.HI_LO, 6)),
        N_("Go high or go low. Race to 100."),
    ),
    help=HELP,
    practice=PRACTICE,
    # The averages are measured, then rounded: see docs/computer-players.md.
    levels={
        "easy": N_("Never banks. Averages 8 a turn"),
        "normal": N_("Has a plan. Averages 10.7 a turn"),
        "hard": N_("Plays for points. Averages 11.8 a turn"),
        "master": N_("Watches your score too. Averages 11.8 a turn"),
    },
    dice_of=_dice_of,
    spoken_dice=_spoken_dice,
    card_lines=_card_lines,
    side_by_side=lambda mine, theirs: replace(mine, scores=mine.scores + theirs.scores),
    score_rows=_score_rows,
    star_scores=(12, 10, 7),
    house_rule=HouseRule(FINISH_ROUND, N_("Finish the round"), N_("No one misses their last turn")),
)
