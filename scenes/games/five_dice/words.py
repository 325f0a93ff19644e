"""What the table says during a game of Five Dice."""

from game.faces import DICE, write_faces
from game.five_dice.boxes import LOWER, UPPER, Box
from game.five_dice.card import EXTRA_FIVE_BONUS
from game.five_dice.moves import Move, Roll, Score
from game.five_dice.rules import ROLLS, State
from game.match import Player
from scenes.play.board import Caption

# The averages are measured, then rounded to five: see docs/computer-players.md.
LEVELS = {
    "easy": "Settles early. Averages 170",
    "normal": "Plays for the turn. Averages 225",
    "hard": "Plans for the bonus. Averages 245",
    "master": "Plays to win. Averages 250",
}
_FINEST_FIRST = (
    Box.FIVE_OF_A_KIND,
    Box.LARGE_STRAIGHT,
    Box.SMALL_STRAIGHT,
    Box.FULL_HOUSE,
    Box.FOUR_OF_A_KIND,
    Box.THREE_OF_A_KIND,
)


def for_person(state: State, held: int, pointing: bool) -> Caption:
    if state.card.is_joker(state.dice):
        return _joker(state)
    hand = _hand(state)
    if not state.rolls_left:
        return Caption(hand or "Last roll", "Pick a box to score.")
    if held == DICE:
        return Caption(hand or "All five held", "Pick a box, or release a die to roll it.")
    if hand:
        return Caption(
            hand, f"Score it, or roll {'once more' if state.rolls_left == 1 else 'again'}."
        )
    hold = "Tap dice to hold them" if pointing else "Hold the dice you like"
    return Caption(f"Roll {state.throws} of {ROLLS}", f"{hold}, or pick a box.")


def for_computer(player: Player, state: State, intent: Move | None) -> Caption:
    if isinstance(intent, Score):
        points = state.card.points(intent.box, state.dice)
        return Caption(f"{player.name} takes {points}", f"It goes in {intent.box.title}.")
    headline = f"{player.name}: roll {state.throws} of {ROLLS}"
    if state.card.is_joker(state.dice):
        return Caption(headline, _joker(state).detail)
    if isinstance(intent, Roll):
        kept = f"the {write_faces(intent.keep, '-')}" if intent.keep else "nothing"
        return Caption(headline, f"It keeps {kept}.")
    return Caption(headline, _hand(state))


def to_confirm(state: State, box: Box, pointing: bool) -> Caption:
    question = f"{state.card.points(box, state.dice)} in {box.title}?"
    return Caption(question, f"{'Tap' if pointing else 'Press'} it again to score.")


def say(state: State, move: Move) -> str:
    if isinstance(move, Score):
        return f"{state.card.points(move.box, state.dice)} in {move.box.title}"
    return f"keep {write_faces(move.keep, '-')}" if move.keep else "roll all five"


def scored(name: str, before: State, box: Box) -> str:
    extra = f", plus {EXTRA_FIVE_BONUS}" if before.card.earns_extra_five(before.dice) else ""
    return f"{name} scored {before.card.points(box, before.dice)} in {box.title}{extra}."


def _hand(state: State) -> str:
    card, dice = state.card, state.dice
    made = (box for box in _FINEST_FIRST if card.is_open(box) and card.points(box, dice))
    return next((f"{box.title}!" for box in made), "")


def _joker(state: State) -> Caption:
    card, dice = state.card, state.dice
    own, first = UPPER[dice[0] - 1], card.legal_boxes(dice)[0]
    if first is own:
        why = f"{own.title} is open, so a joker must go there."
    elif first in LOWER:
        why = f"{own.title} is filled, so a joker goes in any open lower box."
    else:
        why = "No lower box is open, so a joker takes a zero above."
    return Caption(f"Joker! +{EXTRA_FIVE_BONUS}" if card.earns_extra_five(dice) else "Joker!", why)
