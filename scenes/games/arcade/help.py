"""How to play Arcade."""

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
            N_("A miss costs one. Lose them all, or miss the ninth target, and the run is over."),
        ),
        HelpItem(
            N_("Charms"),
            N_("Pick one after each rival, and keep five. They add, then multiply, but 0 stays 0."),
        ),
        HelpItem(N_("Twists"), N_("A floor's third rival bends one rule. You are told early.")),
        HelpItem(N_("Your score"), N_("All your points, and a bonus for each heart left.")),
    ),
)
HELP = (_RULES, HANDS, KEYS)
