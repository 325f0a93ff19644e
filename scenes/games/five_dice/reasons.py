"""Five Dice's reasons for a best move, in words."""

from game.faces import write_faces
from game.five_dice.card import UPPER_BONUS, UPPER_TARGET
from game.five_dice.moves import Move
from game.five_dice.reasons import Why, reason_for
from game.five_dice.rules import State
from game.thought import Thought
from scenes.games.five_dice.words import box_name
from scenes.platform.assets import TABLES
from scenes.play.board import Explanation
from scenes.words import N_, _
from scenes.words.phrases import how_often

SENTENCES = {
    Why.HAND: N_("Go for {box}. That works {often}."),
    Why.HAND_WITH_SAFETY: N_("Small straight is safe, and you get a large one {often}."),
    Why.FACES: N_("Go for {faces} or better. That works {often}."),
    Why.FACES_FOR_BONUS: N_("{faces} or better helps the bonus. You get that {often}."),
    Why.FACES_TO_WIN_BONUS: N_("{faces} or better wins the bonus. You get that {often}."),
    Why.HIGH_TOTAL: N_("Go for a big total in {box}. You can expect about {average}."),
    Why.ONLY_BOX: N_("It is the only box that can take these dice."),
    Why.JOKER: N_("A joker fits any lower box, and this one gains you most."),
    Why.WINS_BONUS: N_("Your upper boxes reach {target}, so you win the bonus of {bonus}."),
    Why.HELPS_BONUS: N_("Three of every number wins the bonus, and here you have {count}."),
    Why.TAKES_ANYTHING: N_("Chance takes any dice, and saves your other boxes for better ones."),
    Why.HAND_MADE: N_("Take it while you have it. A new try works {often}."),
    Why.HAND_GIVEN_UP: N_("It is the cheapest to give up. A try for it works {often}."),
    Why.ABOVE_AVERAGE: N_("That beats a usual try for {box}, which brings about {average}."),
    Why.FACES_GIVEN_UP: N_("You lose least here. A whole try for {box} brings about {average}."),
}
AVERAGES = (Why.HIGH_TOTAL, Why.ABOVE_AVERAGE, Why.FACES_GIVEN_UP)


def explain(state: State, move: Move) -> Thought[Explanation]:
    why, box, figure, count = yield from reason_for(state, move, TABLES)
    sentence = _(
        SENTENCES[why],
        box=box_name(box),
        often=how_often(figure),
        average=round(figure),
        faces=write_faces((box.face,) * count, "-"),
        count=count,
        target=UPPER_TARGET,
        bonus=UPPER_BONUS,
    )
    return Explanation(sentence, None if why in AVERAGES else figure or None)
