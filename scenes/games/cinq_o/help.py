"""How to play Cinq-O."""

from scenes.games.shared_help import SAVING_AND_DICE, HelpItem, HelpTopic, controls
from scenes.words import N_

_RULES = HelpTopic(
    "rules",
    N_("Rules"),
    (
        HelpItem(
            N_("Throw all six"),
            N_("You want five dice that add up very high or very low, and a Hi/Lo die to match."),
            "62561/5",
        ),
        HelpItem(
            N_("Rack at least one"),
            N_(
                "After every throw, a die must go into the Rack, from the table or the Bank. "
                "Racked dice are final."
            ),
            "6*",
        ),
        HelpItem(
            N_("Bank any others"),
            N_(
                "A banked die is never thrown again. Rack it after a later throw, "
                "and you can throw once more without giving up a poor die."
            ),
            "6*5*",
        ),
        HelpItem(
            N_("Lock the Hi/Lo die"),
            N_("After any throw, and for good. Locking does not count as racking."),
            "/6",
        ),
        HelpItem(
            N_("Throw the rest"),
            N_(
                "Even if that is the Hi/Lo die alone. Five dice in the Rack end the turn, and so "
                "does having nothing left to throw."
            ),
        ),
    ),
)
_SCORING = HelpTopic(
    "scores",
    N_("Scores"),
    (
        HelpItem(
            N_("Hi"),
            N_("30 is 10 points, 29 is 8, and each step down is one fewer, to 1."),
            "66666/4",
        ),
        HelpItem(
            N_("Lo"), N_("5 is 10 points, 6 is 8, and each step up is one fewer, to 1."), "11111/1"
        ),
        HelpItem(
            N_("Times 1, 2 or 3"), N_("These make 27 Hi: 6 points, times 3, for 18."), "45666/6"
        ),
        HelpItem(N_("First to 100"), N_("That wins at once, so a rematch passes the start on.")),
        HelpItem(
            N_("Our own rules"),
            N_(
                "With Finish the round, everyone gets as many turns, the highest total "
                "wins and equal "
                "totals draw. Alone, reach 100 in as few turns as you can."
            ),
        ),
    ),
)
_TIPS = HelpTopic(
    "tips",
    N_("Tips"),
    (
        HelpItem(
            N_("Rack one, bank the rest"),
            N_("Racking just one die a throw gives you all five throws."),
            "6*66",
        ),
        HelpItem(
            N_("Chase the 3"),
            N_("A 3 that points your way triples the turn. Do not lock a 1 while throws remain."),
            "/3/6",
        ),
        HelpItem(
            N_("Stay out of the middle"),
            N_("Any total from 13 to 22 is worth a single point, whichever way the arrow points."),
            "33434",
        ),
    ),
)
_KEYS = controls(
    N_("1 to 5 rack a die and 6 locks. B banks the die in the ring, and A racks them all."),
    N_("{press} racks or locks, and {bank} banks."),
)
HELP = (_RULES, _SCORING, _TIPS, _KEYS, SAVING_AND_DICE)
