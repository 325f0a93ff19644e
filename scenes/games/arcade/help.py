"""How to play Arcade."""

from dataclasses import replace

from scenes.games.five_dice.help import HANDS, KEYS
from scenes.games.shared_help import HelpItem, HelpTopic
from scenes.words import N_

_RULES = HelpTopic(
    "rules",
    N_("Rules"),
    (
        HelpItem(
            N_("Beat nine targets"),
            N_(
                "Each rival sets one. You get three turns: roll up to three times, then fill a box."
            ),
        ),
        HelpItem(
            N_("One card a floor"),
            N_("It must last for three rivals. Extra points don't count towards the next target."),
        ),
        HelpItem(
            N_("Three hearts"),
            N_("A miss costs one; against Rex, it costs all. With none left, the run ends."),
        ),
        HelpItem(
            N_("Charms"),
            N_("Pick one after each rival, and keep five. They add, then multiply, but 0 stays 0."),
        ),
        HelpItem(N_("Twists"), N_("A floor's third rival bends one rule. You are told early.")),
        HelpItem(N_("Your score"), N_("All your points. Beat Rex, and each heart adds a bonus.")),
    ),
)
_CHARMS = HelpItem(
    N_("Charms"),
    N_("Tap a charm or the twist, or move to it, to read it. One that says Use changes a die."),
)
# Nobody else takes a turn, which is what the last two are about.
_KEYS = replace(KEYS, entries=(*KEYS.entries[:-2], _CHARMS))
HELP = (_RULES, HANDS, _KEYS)
