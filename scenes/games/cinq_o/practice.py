"""Cinq-O's practice turn: rack, bank and lock, a bad roll that the Bank rescues, and 21 points."""

from scenes.games.practice import Practice, Tip
from scenes.words import N_

PRACTICE = Practice(
    "P165472",
    (
        Tip(
            "roll",
            N_("First, a practice turn"),
            N_("Make five dice add up very high or very low, as the purple die says. Press Roll."),
        ),
        Tip(
            "rack 6 bank 6",
            N_("Two 6s: go high"),
            (
                N_("Click the two green arrows: one 6 to the Rack, one to the Bank. Then roll."),
                N_("Tap the two green arrows: one 6 to the Rack, one to the Bank. Then roll."),
                N_("Press F: one 6 goes to the Rack, and one to the Bank for later. Then roll."),
                N_("Press {face}: one 6 to the Rack, and one to the Bank for later. Then roll."),
            ),
        ),
        Tip(
            "rack 6 bank 6 lock",
            N_("Hi, times 3! Lock it"),
            (
                N_(
                    "Click the purple die to lock it. Every roll must rack a die, so click a 6 too."
                ),
                N_("Tap the purple die to lock it. Every roll must rack a die, so tap a 6 too."),
                N_("Press 6 to lock the purple die. Every roll must rack a die, so press 4 too."),
                N_("Each roll must rack a die. Press {press} on the new 6 and the purple die."),
            ),
        ),
        Tip(
            "rack 6",
            N_("No 6 this time"),
            N_("This is what the Bank is for. Rack its 6, and roll the low dice again."),
        ),
        Tip(
            "rack 55",
            N_("That makes 28"),
            N_("The gauge pays 7 for that, and the purple die triples it. Rack both, and score."),
        ),
    ),
    N_("First to 100 points wins. Now for real, on fair dice!"),
)
