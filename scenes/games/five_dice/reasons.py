"""Five Dice's reasons for a best move, in words."""

from game.five_dice.boxes import FIXED_POINTS, Box, points
from game.five_dice.card import UPPER_BONUS, UPPER_TARGET
from game.five_dice.moves import Move, Roll
from game.five_dice.reasons import Why, reason_for
from game.five_dice.rules import State
from game.thought import Thought
from scenes.games.five_dice.words import box_name
from scenes.platform.assets import TABLES
from scenes.play.board import Explanation
from scenes.words import N_, _
from scenes.words.phrases import how_often

SENTENCES = {
    Why.HAND: N_("Go for {box}. You get it {often}."),
    Why.HAND_WITH_SAFETY: N_("Small straight is safe, and you get a large one {often}."),
    Why.FACES: N_("Go for {faces}. You get that {often}."),
    Why.FACES_FOR_BONUS: N_("Go for {faces}, to help the bonus. You get that {often}."),
    Why.FACES_TO_WIN_BONUS: N_("Go for {faces}, to win the bonus. You get that {often}."),
    Why.HIGH_TOTAL: N_("Go for a big total in {box}. You can expect about {average}."),
    Why.ONLY_BOX: N_("It is the only box that can take these dice."),
    Why.OWN_BOX_FIRST: N_("Five of a kind is filled, so five alike must go in {box}."),
    Why.JOKER: N_("A joker fits any lower box, and this one gains you most."),
    Why.WINS_BONUS: N_("Your upper boxes reach {target}, so you win the bonus of {bonus}."),
    Why.HELPS_BONUS: N_("Three dice in each upper box win the bonus. This keeps you on course."),
    Why.SAVES_BONUS: N_("A zero here keeps your hopes of the bonus of {bonus} alive."),
    Why.TAKES_ANYTHING: N_("Chance takes any dice, and saves your other boxes for better ones."),
    Why.HAND_MADE: N_("Take it now. A later try for it would miss {often}."),
    Why.HAND_GIVEN_UP: N_("It is the cheapest to give up: a try for it misses {often}."),
    Why.ABOVE_AVERAGE: N_("That beats a usual try for {box}, which pays about {average}."),
    Why.NEAR_AVERAGE: N_("You lose little: a usual try for {box} pays about {average}."),
    Why.FACES_GIVEN_UP: N_("It is the cheapest to use up: a try for {box} pays about {average}."),
}
# For a hold that breaks up a hand, which is what a player would ask about first.
INSTEAD = {
    Why.HAND: N_("{made} can wait. You get {box} {often}."),
    Why.FACES: N_("{made} can wait. You get {faces} {often}."),
    Why.FACES_FOR_BONUS: N_("{made} can wait. You get {faces} for the bonus {often}."),
}
# At least so many of one face, from one up.
FACES = (
    N_("a {face}"),
    N_("two {face}s"),
    N_("three {face}s"),
    N_("four {face}s"),
    N_("five {face}s"),
)
AVERAGES = (Why.HIGH_TOTAL, Why.ABOVE_AVERAGE, Why.NEAR_AVERAGE, Why.FACES_GIVEN_UP)
MISSES = (Why.HAND_MADE, Why.HAND_GIVEN_UP)


def explain(state: State, move: Move) -> Thought[Explanation]:
    why, box, figure, count = yield from reason_for(state, move, TABLES)
    made = _broken_up(state, move)
    figure = 1 - figure if why in MISSES else figure
    sentence = _(
        INSTEAD[why] if made is not None and why in INSTEAD else SENTENCES[why],
        box=box_name(box),
        made="" if made is None else box_name(made),
        often=how_often(figure),
        average=round(figure),
        faces=_(FACES[count - 1], face=box.face),
        target=UPPER_TARGET,
        bonus=UPPER_BONUS,
    )
    return Explanation(sentence, None if why in AVERAGES else figure or None)


def _broken_up(state: State, move: Move) -> Box | None:
    """An open box that the dice fill as they lie, and that the hold does not keep."""
    if not isinstance(move, Roll):
        return None
    made = (box for box in FIXED_POINTS if state.card.is_open(box) and points(box, state.dice))
    return next((box for box in made if not (move.keep and points(box, move.keep))), None)
