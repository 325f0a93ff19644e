"""The captions of a game of Five Dice, and the names of its boxes."""

from game.faces import DICE
from game.five_dice.boxes import LOWER, UPPER, Box
from game.five_dice.card import EXTRA_FIVE_BONUS
from game.five_dice.moves import Move, Roll, Score
from game.five_dice.rules import State
from game.match import AnyMatch, Player
from scenes.games.five_dice.drama import best_hand
from scenes.platform.input.actions import Device
from scenes.play.board import Caption
from scenes.words import N_, _
from scenes.words.names import is_you, name_of
from scenes.words.phrases import dice_in_words

# The same English as Box.title, which the engine's errors use.
BOX_NAMES = {
    Box.ONES: N_("Ones"),
    Box.TWOS: N_("Twos"),
    Box.THREES: N_("Threes"),
    Box.FOURS: N_("Fours"),
    Box.FIVES: N_("Fives"),
    Box.SIXES: N_("Sixes"),
    Box.THREE_OF_A_KIND: N_("Three of a kind"),
    Box.FOUR_OF_A_KIND: N_("Four of a kind"),
    Box.FULL_HOUSE: N_("Full house"),
    Box.SMALL_STRAIGHT: N_("Small straight"),
    Box.LARGE_STRAIGHT: N_("Large straight"),
    Box.FIVE_OF_A_KIND: N_("Five of a kind"),
    Box.CHANCE: N_("Chance"),
}
_HOW_TO_HOLD = {
    Device.MOUSE: N_("Click dice to hold them, or pick a box."),
    Device.TOUCH: N_("Tap dice to hold them, or pick a box."),
}
_HOW_TO_CONFIRM = {
    Device.MOUSE: N_("Click it again to score."),
    Device.TOUCH: N_("Tap it again to score."),
}


def box_name(box: Box) -> str:
    return _(BOX_NAMES[box])


def exclaimed(box: Box) -> str:
    return _("{box}!", box=box_name(box))


def for_person(state: State, held: int, device: Device) -> Caption:
    if state.card.is_joker(state.dice):
        return _joker(state)
    hand = _hand(state)
    if not state.rolls_left:
        return Caption(hand or _("Last roll"), _("Pick a box to score."))
    if held == DICE:
        return Caption(hand or _("All five held"), _("Pick a box, or let a die go to roll it."))
    if hand and state.rolls_left == 1:
        return Caption(hand, _("Score it, or roll once more."))
    if hand:
        return Caption(hand, _("Score it, or roll again."))
    headline = _("Roll {roll} of {rolls}", roll=state.throws, rolls=state.rolls)
    how = _HOW_TO_HOLD.get(device, N_("Hold the dice you like, or pick a box."))
    return Caption(headline, _(how))


def for_computer(player: Player, state: State, intent: Move | None) -> Caption:
    name = name_of(player)
    if isinstance(intent, Score):
        points = state.pays(intent.box)
        headline = _("{name} takes {points}", name=name, points=points)
        return Caption(headline, _("That goes in {box}.", box=box_name(intent.box)))
    headline = _("{name}: roll {roll} of {rolls}", name=name, roll=state.throws, rolls=state.rolls)
    if state.card.is_joker(state.dice):
        return Caption(headline, _joker(state).detail)
    if isinstance(intent, Roll) and intent.keep:
        return Caption(headline, _("Holding {faces}.", faces=dice_in_words(intent.keep)))
    return Caption(headline, _("Rolling all five again.") if intent else _hand(state))


def to_confirm(state: State, box: Box, device: Device) -> Caption:
    points = state.pays(box)
    how = _(_HOW_TO_CONFIRM[device]) if device.points else _("Press it again to score.")
    return Caption(_("{points} in {box}?", points=points, box=box_name(box)), how)


def say(state: State, move: Move) -> str:
    if isinstance(move, Score):
        points = state.pays(move.box)
        return _("{points} in {box}", points=points, box=box_name(move.box))
    return _("hold {faces}", faces=dice_in_words(move.keep)) if move.keep else _("roll all five")


def last_turn(match: AnyMatch) -> str:
    before, box = match.steps[-1].before, match.steps[-1].move.box
    message = {
        (True, False): N_("You scored {points} in {box}."),
        (True, True): N_("You scored {points} in {box}, plus {bonus}."),
        (False, False): N_("{name} scored {points} in {box}."),
        (False, True): N_("{name} scored {points} in {box}, plus {bonus}."),
    }[is_you(match, before.seat), before.card.earns_extra_five(before.dice)]
    name, points = name_of(match.players[before.seat]), before.card.points(box, before.dice)
    return _(message, name=name, points=points, box=box_name(box), bonus=EXTRA_FIVE_BONUS)


def _hand(state: State) -> str:
    box = best_hand(state.card, state.dice)
    return "" if box is None else exclaimed(box)


def _joker(state: State) -> Caption:
    card, dice = state.card, state.dice
    own, first = UPPER[dice[0] - 1], card.legal_boxes(dice)[0]
    if first is own:
        why = _("{box} is open, so a joker must go there.", box=box_name(own))
    elif first in LOWER:
        why = _("{box} is filled, so a joker goes in any open lower box.", box=box_name(own))
    else:
        why = _("No lower box is open, so a joker takes a zero above.")
    if card.earns_extra_five(dice):
        return Caption(_("Joker! +{points}", points=EXTRA_FIVE_BONUS), why)
    return Caption(_("Joker!"), why)
