"""How to play Five Dice."""

from scenes.games.help import SAVING_AND_DICE, HelpItem, HelpTopic, controls

_RULES = HelpTopic(
    "Rules",
    (
        HelpItem(
            "Roll up to three times",
            "A turn opens with all five dice. You may roll twice more.",
            "25516",
        ),
        HelpItem(
            "Hold what you like",
            "A die that you pick turns yellow and stays put. Pick it again to let it go.",
            "25*5*16",
        ),
        HelpItem(
            "Fill one box a turn",
            "After any roll, pick an open box. The dashed numbers show what each would pay, "
            "and dice that do not fit score zero.",
            "5*5*5*22",
        ),
        HelpItem(
            "Thirteen turns",
            "Then the card is full and the highest total wins. Equal totals are a draw.",
        ),
    ),
)
_BOXES = HelpTopic(
    "Boxes",
    (
        HelpItem("Ones to Sixes", "Add up the dice that show that face: 12 in Fours.", "4*4*4*16"),
        HelpItem("Upper bonus: 35", "Yours once Ones to Sixes add up to 63 or more."),
        HelpItem("Three or Four of a kind", "That many alike, and all five count: 20.", "3*3*3*56"),
        HelpItem("Full house: 25", "Three of one face and two of another.", "6*6*6*22"),
        HelpItem("Small straight: 30", "Four faces in a row.", "1*2*3*4*6"),
        HelpItem("Large straight: 40", "Five faces in a row.", "2*3*4*5*6*"),
        HelpItem("Five of a kind: 50", "All five alike.", "5*5*5*5*5*"),
        HelpItem("Chance", "Any dice at all, added up: 21.", "13566"),
    ),
)
_JOKER = HelpTopic(
    "Joker",
    (
        HelpItem(
            "Five alike, again",
            "Once Five of a kind is filled, with 50 or with 0, five alike are a joker. "
            "If it holds 50, each one also earns an extra 100.",
            "4*4*4*4*4*",
        ),
        HelpItem("First, its own box", "These must go in Fours if Fours is open.", "44444"),
        HelpItem(
            "Or else any lower box",
            "There a joker pays in full: 25 as a Full house, 30 or 40 as a straight.",
        ),
        HelpItem("Last of all, a zero", "If every lower box is filled too, an upper box takes 0."),
    ),
)
_TIPS = HelpTopic(
    "Tips",
    (
        HelpItem(
            "Three of each is par",
            "That makes exactly 63. A fourth 5 or 6 covers a weak Ones or Twos, "
            "so those two are the place for poor rolls.",
            "6*6*6*6*2",
        ),
        HelpItem(
            "Keep Chance in reserve",
            "It rescues a turn that goes wrong. Spent early on a so-so total, it is missed later.",
            "12466",
        ),
        HelpItem(
            "Chase what matches",
            "Early on, hold a pair or three alike and roll for more. "
            "That feeds the upper boxes and every box of a kind.",
            "4*4*126",
        ),
        HelpItem(
            "Prefer open ends",
            "A 1 or a 6 completes 2-3-4-5. Only a 5 completes 1-2-3-4.",
            "2*3*4*5*5",
        ),
        HelpItem(
            "Lose cheaply",
            "When you must take a zero, give up Ones, or Five of a kind late in the game.",
            "22346",
        ),
    ),
)
_KEYS = controls("1 to 5 hold dice.", "{pad.press} holds a die or scores a box.")
HELP = (_RULES, _BOXES, _JOKER, _TIPS, _KEYS, SAVING_AND_DICE)
