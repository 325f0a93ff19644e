"""Lola is a rock star, for whom every table is a stadium."""

from scenes.cast.cues import Cue, Reaction
from scenes.cast.expressions import Mood
from scenes.words import N_

SCRIPT = {
    Cue.CHALLENGE: Reaction(
        Mood.THRILLED,
        N_("Are you ready to ROLL?"),
        N_("I rock. You roll. Deal?"),
        N_("Hello, top floor! Get loud!"),
        N_("This one's called Big Target!"),
        N_("Three turns. Make some noise!"),
    ),
    Cue.PLAYER_GOOD: Reaction(
        Mood.HAPPY,
        N_("Now that's a riff!"),
        N_("You've got rhythm!"),
        N_("Turn it up!"),
        N_("Ooh, that's catchy."),
        N_("Straight into the charts!"),
        N_("Rock and roll! Mostly roll!"),
    ),
    Cue.PLAYER_GREAT: Reaction(
        Mood.THRILLED,
        N_("The crowd goes WILD!"),
        N_("Encore! Encore!"),
        N_("My hair's standing on end!"),
        N_("Smash hit! Where's my guitar?"),
        N_("You're headlining tonight!"),
    ),
    Cue.PLAYER_POOR: Reaction(
        Mood.THINKING,
        N_("Those dice are out of tune."),
        N_("Call that one a sound check."),
        N_("Every album has a slow one."),
        N_("The dice missed rehearsal."),
        N_("I blame the drummer."),
    ),
    Cue.PLAYER_ZERO: Reaction(
        Mood.GLUM,
        N_("Who unplugged the dice?"),
        N_("I feel a sad song coming on."),
        N_("My first album sold that many."),
        N_("Dice, you're out of the band."),
        N_("Even my hair is drooping."),
    ),
    Cue.UNDONE: Reaction(
        Mood.HAPPY,
        N_("Ooh, a remix!"),
        N_("Take two! From the top!"),
        N_("It sounds cool backwards."),
        N_("Rewind that track!"),
    ),
    Cue.TARGET_BEATEN: Reaction(
        Mood.THRILLED,
        N_("You stole the show!"),
        N_("Mic drop! Ow. My foot."),
        N_("You're in the band!"),
        N_("I'm your support act now!"),
    ),
    Cue.TARGET_MISSED: Reaction(
        Mood.CALM,
        N_("The comeback tour starts now!"),
        N_("The crowd wants an encore!"),
        N_("Tough gig. Great set, though."),
        N_("Broke a string. Play on!"),
    ),
}
