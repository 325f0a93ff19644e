"""Five Dice's practice turn: three 5s, and then a full house."""

from scenes.games.practice import Practice, Tip
from scenes.words import N_

PRACTICE = Practice(
    "P25483",
    (
        Tip(
            "roll",
            N_("First, a practice turn"),
            N_("You get up to three rolls. Press Roll to begin."),
        ),
        Tip(
            "keep 555",
            N_("Three 5s! Hold them"),
            (
                N_("Click each 5 to hold it. Then roll the other two."),
                N_("Tap each 5 to hold it. Then roll the other two."),
                N_("Press 1, 3 and 4 to hold the 5s. Then roll the other two."),
                N_("Press {press} on each 5 to hold it. Then roll the other two."),
            ),
        ),
        Tip(
            "score full_house",
            N_("A full house!"),
            (
                N_("The card shows what each box would pay. Click Full house for 25."),
                N_("The card shows what each box would pay. Tap Full house for 25."),
                N_("The card shows what each box would pay. Press Enter on Full house."),
                N_("The card shows what each box would pay. Press {press} on Full house."),
            ),
        ),
    ),
    N_("Fill one box a turn until all 13 are full. Now for real, on fair dice!"),
)
