"""Widget is a robot, who takes things literally and is trying out feelings."""

from scenes.cast.cues import Cue, Reaction
from scenes.cast.expressions import Mood
from scenes.words import N_

SCRIPT = {
    Cue.CHALLENGE: Reaction(
        Mood.HAPPY,
        N_("Beep! Target printed."),
        N_("Hello, human! Have a number."),
        N_("Loading target... 99%... done!"),
        N_("I am not a toaster. Let's go!"),
        N_("Fun mode: on. Please roll."),
    ),
    Cue.PLAYER_GOOD: Reaction(
        Mood.HAPPY,
        N_("Nice roll detected."),
        N_("Saving that to favourites."),
        N_("Beep! That was a happy beep."),
        N_("Playing applause. Clap. Clap."),
        N_("My bulb approves."),
        N_("Result: more than adequate!"),
    ),
    Cue.PLAYER_GREAT: Reaction(
        Mood.SHOCKED,
        N_("Error! Too much wow!"),
        N_("I have blown a fuse. Worth it!"),
        N_("Is this... a feeling?"),
        N_("Does not compute! Do it again!"),
        N_("My warranty just ran out!"),
    ),
    Cue.PLAYER_POOR: Reaction(
        Mood.THINKING,
        N_("Have you tried rebooting them?"),
        N_("I have reported the dice."),
        N_("Dice need an update."),
        N_("Luck is still loading."),
        N_("Fault found: it is the dice."),
    ),
    Cue.PLAYER_ZERO: Reaction(
        Mood.GLUM,
        N_("Half of my thoughts are zeros."),
        N_("Sending hug. Please wait."),
        N_("Points not found. Sad boop."),
        N_("I am leaking. It is only oil."),
        N_("Deleting that from my memory."),
    ),
    Cue.UNDONE: Reaction(
        Mood.THINKING,
        N_("Rewinding. Bzzzzt."),
        N_("Beep. Beep. Reversing."),
        N_("Backup restored!"),
        N_("Hello, human! Oh. We have met."),
    ),
    Cue.TARGET_BEATEN: Reaction(
        Mood.THRILLED,
        N_("Target smashed! Happy dance!"),
        N_("You pass! You are not a robot."),
        N_("I lost! What a fun feeling!"),
        N_("Installing you as my hero."),
    ),
    Cue.TARGET_MISSED: Reaction(
        Mood.WORRIED,
        N_("Retry? I recommend yes."),
        N_("My target had a bug. Sorry."),
        N_("Forecast: you, winning soon."),
        N_("Recharge. I believe in you."),
    ),
}
