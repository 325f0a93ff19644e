"""How to play Five Dice."""

from scenes.games.shared_help import SAVING_AND_DICE, HelpItem, HelpTopic, controls
from scenes.words import N_

_RULES = HelpTopic(
    "rules",
    N_("Rules"),
    (
        HelpItem(
            N_("Roll up to three times"),
            N_("A turn opens with all five dice. You may roll twice more."),
            "25516",
        ),
        HelpItem(
            N_("Hold what you like"),
            N_("A die that you pick turns yellow and stays put. Pick it again to let it go."),
            "25*5*16",
        ),
        HelpItem(
            N_("Fill one box a turn"),
            N_(
                "After any roll, pick an open box. The dashed numbers show what each would pay, "
                "and dice that do not fit score zero."
            ),
            "5*5*5*22",
        ),
        HelpItem(
            N_("Thirteen turns"),
            N_("Then the card is full and the highest total wins. Equal totals are a draw."),
        ),
    ),
)
_BOXES = HelpTopic(
    "boxes",
    N_("Boxes"),
    (
        HelpItem(
            N_("Ones to Sixes"), N_("Add up the dice that show that face: 12 in Fours."), "4*4*4*16"
        ),
        HelpItem(N_("Upper bonus: 35"), N_("Yours once Ones to Sixes add up to 63 or more.")),
        HelpItem(
            N_("Three or Four of a kind"),
            N_("That many alike, and all five count: 20."),
            "3*3*3*56",
        ),
        HelpItem(N_("Full house: 25"), N_("Three of one face and two of another."), "6*6*6*22"),
        HelpItem(N_("Small straight: 30"), N_("Four faces in a row."), "1*2*3*4*6"),
        HelpItem(N_("Large straight: 40"), N_("Five faces in a row."), "2*3*4*5*6*"),
        HelpItem(N_("Five of a kind: 50"), N_("All five alike."), "5*5*5*5*5*"),
        HelpItem(N_("Chance"), N_("Any dice at all, added up: 21."), "13566"),
    ),
)
_JOKER = HelpTopic(
    "joker",
    N_("Joker"),
    (
        HelpItem(
            N_("Five alike, again"),
            N_(
                "Once Five of a kind is filled, with 50 or with 0, five alike are a joker. "
                "If it holds 50, each one also earns an extra 100."
            ),
            "4*4*4*4*4*",
        ),
        HelpItem(N_("First, its own box"), N_("These must go in Fours if Fours is open."), "44444"),
        HelpItem(
            N_("Or else any lower box"),
            N_("There a joker pays in full: 25 as a Full house, 30 or 40 as a straight."),
        ),
        HelpItem(
            N_("Last of all, a zero"), N_("If every lower box is filled too, an upper box takes 0.")
        ),
    ),
)
_TIPS = HelpTopic(
    "tips",
    N_("Tips"),
    (
        HelpItem(
            N_("Three of each is par"),
            N_(
                "That makes exactly 63. A fourth 5 or 6 covers a weak Ones or Twos, "
                "so those two are the place for poor rolls."
            ),
            "6*6*6*6*2",
        ),
        HelpItem(
            N_("Keep Chance in reserve"),
            N_(
                "It rescues a turn that goes wrong. Spent early on a so-so total, it "
                "is missed later."
            ),
            "12466",
        ),
        HelpItem(
            N_("Chase what matches"),
            N_(
                "Early on, hold a pair or three alike and roll for more. "
                "That feeds the upper boxes and every box of a kind."
            ),
            "4*4*126",
        ),
        HelpItem(
            N_("Prefer open ends"),
            N_("A 1 or a 6 completes 2-3-4-5. Only a 5 completes 1-2-3-4."),
            "2*3*4*5*5",
        ),
        HelpItem(
            N_("Lose cheaply"),
            N_("When you must take a zero, give up Ones, or Five of a kind late in the game."),
            "22346",
        ),
    ),
)
_KEYS = controls(N_("1 to 5 hold dice."), N_("{press} holds a die or scores a box."))
HELP = (_RULES, _BOXES, _JOKER, _TIPS, _KEYS, SAVING_AND_DICE)
