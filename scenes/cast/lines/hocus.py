"""Hocus is a mighty wizard, whose spells seldom do what he meant."""

from scenes.cast.cues import Cue, Reaction
from scenes.cast.expressions import Mood
from scenes.words import N_

SCRIPT = {
    Cue.CHALLENGE: Reaction(
        Mood.SMUG,
        N_("Behold! A twist most foul!"),
        N_("I have cursed the rules! Oops."),
        N_("By my beard, a mighty target!"),
        N_("I foresaw you. Or a pigeon."),
        N_("Abraca... you know the rest."),
    ),
    Cue.PLAYER_GOOD: Reaction(
        Mood.HAPPY,
        N_("Ooh, a touch of magic!"),
        N_("The stars are taking notes."),
        N_("Which spell was that?"),
        N_("My beard is tingling."),
        N_("Just as I nearly foretold!"),
        N_("You'd suit a pointy hat."),
    ),
    Cue.PLAYER_GREAT: Reaction(
        Mood.SHOCKED,
        N_("Sorcery! And not mine!"),
        N_("Galloping goblins!"),
        N_("Nine centuries, and now this!"),
        N_("My crystal ball has cracked!"),
        N_("Take me as your apprentice!"),
    ),
    Cue.PLAYER_POOR: Reaction(
        Mood.THINKING,
        N_("Those dice were frogs once."),
        N_("The moon is in the wrong box."),
        N_("My wand may be leaking."),
        N_("A pox on those cubes!"),
        N_("I foresee better. Blurrily."),
    ),
    Cue.PLAYER_ZERO: Reaction(
        Mood.WORRIED,
        N_("Poof! Oh dear. Was that me?"),
        N_("Dice, I'll make newts of you!"),
        N_("I vanished my house that way."),
        N_("A dark omen. Or a smudge."),
        N_("My owl will hear of this."),
    ),
    Cue.UNDONE: Reaction(
        Mood.SHOCKED,
        N_("Time magic! How splendid!"),
        N_("Arbadacarba!"),
        N_("My beard just got shorter."),
        N_("I knew you'd do that. Twice."),
    ),
    Cue.TARGET_BEATEN: Reaction(
        Mood.SHOCKED,
        N_("My spell! It's broken!"),
        N_("You shall pass! Do go on."),
        N_("The prophecy was about you!"),
        N_("I vanish! ...Am I still here?"),
    ),
    Cue.TARGET_MISSED: Reaction(
        Mood.THINKING,
        N_("I foresee a grand comeback."),
        N_("I overdid the curse. Sorry."),
        N_("All legends start like this."),
        N_("The stars say: one more go."),
    ),
}
