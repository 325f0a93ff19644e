"""How to play Five Dice."""

from dataclasses import replace

from scenes.games.shared_help import SAVING_AND_DICE, HelpItem, HelpTopic, controls
from scenes.words import N_

_RULES = HelpTopic(
    "rules",
    N_("Rules"),
    (
        HelpItem(
            N_("Roll up to three times"),
            N_("Start your turn by rolling all five dice. Then you may roll twice more."),
            "25516",
        ),
        HelpItem(
            N_("Hold what you like"),
            N_(
                "Pick a die to hold it. It turns yellow and stays put when you roll. Pick "
                "it again to let it go."
            ),
            "25*5*16",
        ),
        HelpItem(
            N_("Fill one box a turn"),
            N_(
                "After any roll, pick an empty box. Each shows what it would score. "
                "If your dice don't fit a box, it scores 0."
            ),
            "5*5*5*22",
        ),
        HelpItem(
            N_("Thirteen turns"),
            N_("Then the card is full and the highest total wins. Equal totals are a draw."),
        ),
    ),
)
_BONUS = HelpItem(N_("Upper bonus: 35"), N_("Yours once Ones to Sixes add up to 63 or more."))
_BOXES = HelpTopic(
    "boxes",
    N_("Boxes"),
    (
        HelpItem(
            N_("Ones to Sixes"),
            N_("Add up the dice with that number. These score 12 in Fours."),
            "4*4*4*16",
        ),
        _BONUS,
        HelpItem(
            N_("Three or Four of a kind"),
            N_("Three or four dice the same. Add up all five: these score 20."),
            "3*3*3*56",
        ),
        HelpItem(N_("Full house: 25"), N_("Three of one number and two of another."), "6*6*6*22"),
        HelpItem(N_("Small straight: 30"), N_("Four numbers in a row."), "1*2*3*4*6"),
        HelpItem(N_("Large straight: 40"), N_("Five numbers in a row."), "2*3*4*5*6*"),
        HelpItem(N_("Five of a kind: 50"), N_("All five dice the same."), "5*5*5*5*5*"),
        HelpItem(N_("Chance"), N_("Any dice at all, added up. These score 21."), "13566"),
    ),
)
# Arcade has the same boxes, but no bonus.
HANDS = replace(_BOXES, entries=tuple(item for item in _BOXES.entries if item is not _BONUS))
_JOKER = HelpTopic(
    "joker",
    N_("Joker"),
    (
        HelpItem(
            N_("Five of a kind, again"),
            N_(
                "If your Five of a kind box is already filled, another five of a kind is a joker. "
                "If that box has 50 in it, you also get a bonus of 100."
            ),
            "4*4*4*4*4*",
        ),
        HelpItem(
            N_("First, its own number"),
            N_("These must go in Fours, if that box is empty."),
            "44444",
        ),
        HelpItem(
            N_("Or else any lower box"),
            N_("A joker fits them all: 25 in Full house, and 30 or 40 in a straight."),
        ),
        HelpItem(
            N_("Last of all, a zero"),
            N_("If every lower box is filled too, you must put 0 in an upper box."),
        ),
    ),
)
_TIPS = HelpTopic(
    "tips",
    N_("Tips"),
    (
        HelpItem(
            N_("Aim for three of each"),
            N_(
                "Three of every number makes 63, just enough for the bonus. "
                "A fourth 5 or 6 makes up for a poor score in Ones or Twos."
            ),
            "6*6*6*6*2",
        ),
        HelpItem(
            N_("Save Chance for later"),
            N_("It rescues a turn that goes wrong. Use it early, and you'll miss it later."),
            "12466",
        ),
        HelpItem(
            N_("Chase what matches"),
            N_("Early on, hold dice that match and roll for more. They fit lots of boxes."),
            "4*4*126",
        ),
        HelpItem(
            N_("Two ways to a straight"),
            N_("With 2-3-4-5, a 1 or a 6 makes a Large straight. With 1-2-3-4, only a 5 will do."),
            "2*3*4*5*5",
        ),
        HelpItem(
            N_("Nothing fits?"),
            N_("Put your 0 in Ones. Late in the game, Five of a kind is a good place too."),
            "22346",
        ),
    ),
)
KEYS = controls(
    N_("1 to 5 hold dice."),
    N_("{press} holds a die or scores a box."),
    (
        HelpItem(
            N_("Hold all that match"),
            N_(
                "F, or {face} on a gamepad, holds every die like the one in the ring. "
                "Or right-click a die, rest a finger on it, or press Shift with its key."
            ),
            "4*4*4*",
        ),
        HelpItem(
            N_("Jump to the card"),
            N_("J, or {jump} on a gamepad, jumps between the dice and the card."),
        ),
    ),
)
HELP = (_RULES, _BOXES, _JOKER, _TIPS, KEYS, SAVING_AND_DICE)
