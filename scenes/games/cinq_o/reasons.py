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
    Why.STOP: N_("Stop with your {now} points. Rolling on would average {average:.1f}."),
    Why.LOCK: N_("Lock {arrow} before it rolls away. You get {aim}+ points {often}."),
    Why.FOLLOW_ARROW: N_(
        "Keep the nearest to {arrow} that you have. You get {aim}+ points {often}."
    ),
    Why.BANK: N_("Go {arrow}. Banking leaves you more rolls: you get {aim}+ points {often}."),
    Why.LEAN: N_("Go {arrow}, and roll the Hi/Lo die again. You get {aim}+ points {often}."),
    Why.EITHER_WAY: N_("Wait to choose Hi or Lo. You get {aim}+ points {often}."),
    Why.HI_LO_ALONE: N_("Roll only the Hi/Lo die. You get {aim}+ points {often}."),
}


def explain(state: State, move: Move) -> Thought[Explanation]:
    why, figure, aim, high = yield from reason_for(state, cast(Rack, move), TABLES)
    sentence = _(
        SENTENCES[why],
        now=state.points,
        average=figure,
        arrow=_("Hi") if high else _("Lo"),
        aim=aim,
        often=how_often(figure),
    )
    return Explanation(sentence, figure if aim else None)
