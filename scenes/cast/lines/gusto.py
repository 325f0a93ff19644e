"""Gusto is a chef, to whom every roll is a dish and every dish a drama."""

from scenes.cast.cues import Cue, Reaction
from scenes.cast.expressions import Mood
from scenes.words import N_

SCRIPT = {
    Cue.CHALLENGE: Reaction(
        Mood.HAPPY,
        N_("Today's special: this target!"),
        N_("I dice onions. It's awkward."),
        N_("Three courses. Get cooking!"),
        N_("One target, piping hot!"),
        N_("Aprons on! Order up!"),
    ),
    Cue.PLAYER_GOOD: Reaction(
        Mood.HAPPY,
        N_("Mmm! Nicely seasoned!"),
        N_("Now we're cooking!"),
        N_("A fresh, crusty roll!"),
        N_("Crisp outside, points inside."),
        N_("Ooh, save me a slice."),
        N_("That one goes on the menu."),
    ),
    Cue.PLAYER_GREAT: Reaction(
        Mood.THRILLED,
        N_("Mwah! Chef's kiss!"),
        N_("Five dice, five stars!"),
        N_("I must have the recipe!"),
        N_("My hat has risen!"),
        N_("Delicious! I weep! I weep!"),
    ),
    Cue.PLAYER_POOR: Reaction(
        Mood.WORRIED,
        N_("These dice are undercooked."),
        N_("Who left the dice out?"),
        N_("A light snack. Mains to come."),
        N_("Needs salt. I'll fetch some."),
        N_("I ordered ripe ones, I swear."),
    ),
    Cue.PLAYER_ZERO: Reaction(
        Mood.GLUM,
        N_("The dice sank my pudding, too."),
        N_("Dice! Out of my kitchen!"),
        N_("We'll call it a bagel."),
        N_("It's the onions. I'm fine."),
        N_("Into the soup with those dice!"),
    ),
    Cue.UNDONE: Reaction(
        Mood.CALM,
        N_("Back in the oven it goes."),
        N_("Unscrambled! But how?"),
        N_("A good cook tastes twice."),
        N_("A new order? But of course!"),
    ),
    Cue.TARGET_BEATEN: Reaction(
        Mood.THRILLED,
        N_("Cooked to perfection!"),
        N_("I'm toast! Lovely, warm toast!"),
        N_("My compliments to the roller!"),
        N_("You've cleaned the plate!"),
    ),
    Cue.TARGET_MISSED: Reaction(
        Mood.WORRIED,
        N_("My portions are too big."),
        N_("First pancakes always flop."),
        N_("Seconds? On the house!"),
        N_("It only needed another minute."),
    ),
}
