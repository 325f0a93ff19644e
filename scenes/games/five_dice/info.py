"""Five Dice in the menus, the results, the review and the statistics."""

from dataclasses import replace

from game.five_dice.boxes import BOXES, LOWER, UPPER
from game.five_dice.card import UPPER_TARGET
from game.five_dice.exact import BOX_AVERAGES
from game.five_dice.rules import State
from scenes.games.five_dice.board import FiveDiceBoard
from scenes.games.five_dice.help import HELP
from scenes.games.five_dice.practice import PRACTICE
from scenes.games.five_dice.words import BOX_NAMES
from scenes.games.info import Average, CardLine, GameInfo, Logo, ScoreRow
from scenes.render.dice import Skin
from scenes.words import N_, _
from scenes.words.phrases import listed


def _score_rows(state: State) -> list[ScoreRow]:
    cards = state.cards
    boxes = [ScoreRow(_(BOX_NAMES[box]), [str(card.boxes[box]) for card in cards]) for box in BOXES]
    return [
        *boxes[: len(UPPER)],
        ScoreRow(_("Ones to Sixes"), [str(card.upper_total) for card in cards], is_sum=True),
        ScoreRow(_("Upper bonus"), [str(card.upper_bonus) for card in cards], is_sum=True),
        *boxes[len(UPPER) :],
        ScoreRow(_("Five of a kind bonus"), [str(card.extra_bonus) for card in cards], is_sum=True),
    ]


def _card_lines(state: State) -> list[CardLine]:
    card, lines = state.card, []
    for box, points in zip(BOXES, card.boxes, strict=True):
        offer = str(state.pays(box)) if box in card.legal_boxes(state.dice) else "-"
        figure = offer if points is None else str(points)
        lines.append(CardLine(_(BOX_NAMES[box]), figure, is_open=points is None))
    bonus = CardLine(_("Bonus"), f"{card.upper_total}/{UPPER_TARGET}")
    return [*lines[: len(UPPER)], bonus, *lines[len(UPPER) :]]


FIVE_DICE_INFO = GameInfo(
    board=FiveDiceBoard,
    logo=Logo(
        (("FIVE", ("#fff3b8", "#ffab1f")), ("DICE", ("#ffc0a0", "#ff4f55"))),
        tuple((Skin.WHITE, face) for face in (2, 3, 5, 6)),
        N_("Three rolls. Thirteen boxes."),
    ),
    help=HELP,
    practice=PRACTICE,
    # The averages are measured, then rounded to five: see docs/computer-players.md.
    levels={
        "easy": N_("Stops too soon. Averages 170"),
        "normal": N_("Grabs quick points. Averages 225"),
        "hard": N_("Plans for the bonus. Averages 245"),
        "master": N_("Plans the whole game. Averages 250"),
    },
    dice_of=lambda state: [(Skin.WHITE, face) for face in sorted(state.dice)],
    spoken_dice=lambda state: listed(sorted(state.dice)),
    card_lines=_card_lines,
    side_by_side=lambda mine, theirs: replace(mine, cards=mine.cards + theirs.cards),
    score_rows=_score_rows,
    # The first two are what Easy and Normal average.
    star_scores=(170, 225, 280),
    averages=(
        *(Average(box, BOX_NAMES[box]) for box in UPPER),
        Average(len(BOXES), N_("Upper bonus won"), ".0%"),
        *(Average(box, BOX_NAMES[box]) for box in LOWER),
    ),
    perfect_averages=BOX_AVERAGES,
)
