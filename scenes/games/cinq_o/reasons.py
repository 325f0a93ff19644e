"""Cinq-O's reasons for a best move, in words."""

from typing import cast

from game.cinq_o.moves import Move, Rack
from game.cinq_o.reasons import Why, reason_for
from game.cinq_o.rules import GOAL, State, points_to_win
from game.thought import Thought
from scenes.platform.assets import TABLES
from scenes.play.board import Explanation
from scenes.words import N_, _
from scenes.words.phrases import how_often

SENTENCES = {
    Why.NO_CHOICE: N_("No roll is left, so the last die goes in the Rack."),
    Why.STOP: N_("Stop and take {now}. Rolling on would average {average:.1f}."),
    Why.LOCK: N_("Lock {arrow} before it rolls away."),
    Why.FOLLOW_ARROW: N_("Keep the nearest to {arrow} that you have."),
    Why.SAVE_BANK: N_("A die in the Bank can save a bad roll."),
    Why.SPEND_BANK: N_("Use your Bank to get another roll."),
    Why.ANY_MOVE: N_("Any other move would do as well."),
    Why.BANK: N_("Go {arrow}. Banking leaves you more rolls."),
    Why.LEAN: N_("Go {arrow}, and roll the Hi/Lo die again."),
    Why.EITHER_WAY: N_("Wait to choose Hi or Lo."),
    Why.HI_LO_ALONE: N_("Roll only the Hi/Lo die."),
}


def explain(state: State, move: Move) -> Thought[Explanation]:
    why, figure, aim, high = yield from reason_for(state, cast(Rack, move), TABLES)
    plan = _(SENTENCES[why], now=state.points, average=figure, arrow=_("Hi") if high else _("Lo"))
    if why is Why.STOP and round(figure, 1) == state.points:
        plan = _("Stop and take {now}. On average, rolling on gains nothing.", now=state.points)
    if not aim:
        return Explanation(plan)
    odds = _("You get {aim}+ points {often}.", aim=aim, often=how_often(figure))
    if 0 < points_to_win(state) <= aim:
        odds = _("You reach {goal} {often}.", goal=GOAL, often=how_often(figure))
    return Explanation(f"{plan} {odds}", figure)
