"""How to play Cinq-O."""

from scenes.games.shared_help import SAVING_AND_DICE, HelpItem, HelpTopic, controls
from scenes.words import N_

_RULES = HelpTopic(
    "rules",
    N_("Rules"),
    (
        HelpItem(
            N_("Roll all six"),
            N_("You want five dice that add up very high or very low, and a Hi/Lo die to match."),
            "62561/5",
        ),
        HelpItem(
            N_("Rack at least one"),
            N_(
                "After every roll, put a die in the Rack, from the table or the Bank. "
                "Once a die is racked, it stays there."
            ),
            "6*",
        ),
        HelpItem(
            N_("Bank any others"),
            N_(
                "The Bank saves good dice for later: they aren't rolled again. "
                "After a bad roll, rack one of them instead of a bad die."
            ),
            "6*5*",
        ),
        HelpItem(
            N_("Lock the Hi/Lo die"),
            N_(
                "Like what it shows? Lock it, and it stays that way all turn. You must "
                "still rack a die."
            ),
            "/6",
        ),
        HelpItem(
            N_("Roll the rest"),
            N_(
                "Roll what is left, even if it is only the Hi/Lo die. Your turn ends when "
                "five dice are racked, or nothing is left to roll."
            ),
        ),
    ),
)
_SCORING = HelpTopic(
    "scores",
    N_("Scoring"),
    (
        HelpItem(
            N_("Watch the gauge"),
            N_(
                "The gauge on the table runs from Lo to Hi, and shows what your dice are worth. "
                "Get as near as you can to the end that the Hi/Lo die points to."
            ),
        ),
        HelpItem(
            N_("Hi"),
            N_("A total of 30 scores 10 points, 29 scores 8, 28 scores 7, and so on down to 1."),
            "66666/4",
        ),
        HelpItem(
            N_("Lo"),
            N_("A total of 5 scores 10 points, 6 scores 8, 7 scores 7, and so on down to 1."),
            "11111/1",
        ),
        HelpItem(
            N_("Times 1, 2 or 3"),
            N_(
                "The Hi/Lo die multiplies your points. These add up to 28, which scores "
                "7, and 7 \u00d7 3 = 21."
            ),
            "55666/6",
        ),
        HelpItem(
            N_("First to 100"),
            N_(
                "Reach 100 points first and you win. Going first helps, so the next "
                "player starts the next game."
            ),
        ),
        HelpItem(
            N_("Finish the round"),
            N_(
                "With this rule of ours on, reaching 100 lets the players after you have "
                "their turn too. Then the highest total wins, and equal totals draw."
            ),
        ),
        HelpItem(N_("On your own"), N_("Reach 100 in as few turns as you can.")),
    ),
)
_TIPS = HelpTopic(
    "tips",
    N_("Tips"),
    (
        HelpItem(
            N_("Rack one, bank the rest"),
            N_("Rack just one die after each roll, and you get all five rolls."),
            "6*66",
        ),
        HelpItem(
            N_("Chase the 3"),
            N_(
                "A 3 that points your way triples the turn. Don't lock a 1 while you have "
                "rolls left."
            ),
            "/3/6",
        ),
        HelpItem(
            N_("Stay out of the middle"),
            N_("Any total from 13 to 22 is worth just 1 point, whichever way the arrow points."),
            "33434",
        ),
    ),
)
_KEYS = controls(
    N_("1 to 5 rack a die, 6 locks, and B banks the die in the ring."),
    N_("{press} racks or locks, and {bank} banks."),
    (
        HelpItem(
            N_("Take all that match"),
            N_(
                "F, or {face} on a gamepad, racks the die in the ring and banks any like it. "
                "Or right-click a die, rest a finger on it, or press Shift with its key."
            ),
            "6*66",
        ),
        HelpItem(N_("Rack them all"), N_("Press A on the keyboard, or {rack_all} on a gamepad.")),
    ),
)
HELP = (_RULES, _SCORING, _TIPS, _KEYS, SAVING_AND_DICE)
