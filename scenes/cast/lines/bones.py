"""Bones is a fearsome pirate, who is secretly not much good at sea."""

from scenes.cast.cues import Cue, Reaction
from scenes.cast.expressions import Mood
from scenes.words import N_

SCRIPT = {
    Cue.CHALLENGE: Reaction(
        Mood.SMUG,
        N_("Arr! My ship, my rules!"),
        N_("Avast! Here be a twist!"),
        N_("Roll them bones! Not me. Them."),
        N_("Pay the toll, in points!"),
        N_("X marks the target, matey!"),
    ),
    Cue.PLAYER_GOOD: Reaction(
        Mood.HAPPY,
        N_("Fine plunder, matey!"),
        N_("There be wind in yer sails!"),
        N_("Shipshape, that is!"),
        N_("I'd clap, but... the hook."),
        N_("Aye! That's worth burying."),
        N_("Join me crew? We have snacks."),
    ),
    Cue.PLAYER_GREAT: Reaction(
        Mood.SHOCKED,
        N_("Shiver me corners!"),
        N_("Treasure! Real treasure!"),
        N_("That's worth both me eyes!"),
        N_("Blow me down! A broadside!"),
        N_("Me parrot's lost for words!"),
    ),
    Cue.PLAYER_POOR: Reaction(
        Mood.THINKING,
        N_("Scurvy little cubes."),
        N_("The dice be seasick. Me too."),
        N_("The tide'll turn, matey."),
        N_("Barnacles on the dice again."),
        N_("Who let them dice aboard?"),
    ),
    Cue.PLAYER_ZERO: Reaction(
        Mood.WORRIED,
        N_("Mutiny! The dice have turned!"),
        N_("Them dice'll walk the plank!"),
        N_("That were on me patch side."),
        N_("I've dug up emptier chests."),
        N_("I once sank in the bath."),
    ),
    Cue.UNDONE: Reaction(
        Mood.THINKING,
        N_("Hard astern!"),
        N_("Map upside down? Mine too."),
        N_("A pirate tells no tales."),
        N_("About turn, me hearties!"),
    ),
    Cue.TARGET_BEATEN: Reaction(
        Mood.SHOCKED,
        N_("Sunk! And I can't swim!"),
        N_("Take me gold! It's chocolate."),
        N_("Arr, ye be the captain now!"),
        N_("I strike me flag! Sail on!"),
    ),
    Cue.TARGET_MISSED: Reaction(
        Mood.CALM,
        N_("Rough seas, matey. Sail again!"),
        N_("Ye've a captain's heart."),
        N_("Blame the kraken. I do."),
        N_("The gold'll keep. Come back!"),
    ),
}
