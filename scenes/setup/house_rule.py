"""The switch for a game's house rule, wherever a game with rivals is set up."""

from functools import partial

from scenes.context import Context
from scenes.games.info import HouseRule
from scenes.render.area import Area
from scenes.ui import widgets
from scenes.ui.frame import Frame
from scenes.words import _


def house_rule(frame: Frame, area: Area, context: Context, rule: HouseRule) -> None:
    chosen = context.settings.house_rules
    toggle = partial(context.change_settings, house_rules=chosen ^ {rule.option})
    widgets.switch(
        frame,
        area,
        f"rule:{rule.option}",
        _(rule.label),
        rule.option in chosen,
        toggle,
        _(rule.note),
    )
