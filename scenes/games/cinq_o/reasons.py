"""Cinq-O's reasons for a best move, in words."""

from typing import cast

from game.cinq_o.moves import Move, Rack
from game.cinq_o.reasons import Why, reason_for
from game.cinq_o.rules import State
from game.thought import Thought
from scenes.platform.assets import TABLES
from scenes.play.board import Explanation
from scenes.words import N_, _
from scenes.words.phrases import how_often

SENTENCES = {
    Why.NO_CHOICE: N_("No roll is left, so the last die goes in the Rack."),
    Why.STOP: N_("Stop with your {now}. Rolling on would average {average:.1f}."),
    Why.LOCK: N_("Keep {arrow} times {times}. You get {aim} or more {often}."),
    Why.FOLLOW_ARROW: N_("Keep your best for {arrow}. You get {aim} or more {often}."),
    Why.LEAN: N_("Go {arrow}, but don't lock yet. You get {aim} or more {often}."),
    Why.EITHER_WAY: N_("Wait to choose Hi or Lo. You get {aim} or more {often}."),
    Why.HI_LO_ALONE: N_("Roll only the Hi/Lo die. You get {aim} or more {often}."),
}


def explain(state: State, move: Move) -> Thought[Explanation]:
    why, figure, aim, high = yield from reason_for(state, cast(Rack, move), TABLES)
    sentence = _(
        SENTENCES[why],
        now=state.points,
        average=figure,
        arrow=_("Hi") if high else _("Lo"),
        times=state.hi_lo.times,
        aim=aim,
        often=how_often(figure),
    )
    return Explanation(sentence, figure if aim else None)
