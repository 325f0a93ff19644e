"""What each trophy and crown is called, and what it takes."""

from game.catalog import GAMES
from game.trophies.crowns import BIG_MARGIN, Crown, Crowns
from scenes.ui.looks import DICE_SETS, FELTS
from scenes.words import N_, _, ngettext
from scenes.words.names import rival_name

# By id: its name, and what it takes.
TROPHY_WORDS: dict[str, tuple[str, str]] = {
    "full_house": (N_("Housewarming"), N_("Score a full house in classic Five Dice.")),
    "large_straight": (N_("All in a Row"), N_("Score a large straight in classic Five Dice.")),
    "upper_bonus": (N_("Top Marks"), N_("Win the upper bonus in Five Dice.")),
    "five_alike": (N_("High Five"), N_("Score five of a kind in classic Five Dice.")),
    "score_250": (N_("Warming Up"), N_("Score 250 in a game of Five Dice.")),
    "score_300": (N_("Hot Hand"), N_("Score 300 in a game of Five Dice.")),
    "no_zeros": (N_("Clean Card"), N_("Fill all 13 boxes in Five Dice without a zero.")),
    "extra_five": (N_("Struck Twice"), N_("Win the extra 100 for a second five of a kind.")),
    "score_400": (N_("Off the Chart"), N_("Score 400 in a game of Five Dice.")),
    "hundred": (N_("Century"), N_("Reach 100 in Cinq-O.")),
    "big_turn": (N_("Big Turn"), N_("Score 21 or more in one turn of Cinq-O.")),
    "perfect_rack": (N_("Perfect Rack"), N_("Rack five 6s on Hi, or five 1s on Lo, in Cinq-O.")),
    "perfect_thirty": (N_("Maximum"), N_("Score 30 in one turn of Cinq-O.")),
    "eight_turns": (N_("Quick Work"), N_("Reach 100 in Cinq-O in 8 turns or fewer.")),
    "steady": (N_("Steady Hand"), N_("Reach 100 in Cinq-O with 5 or more in every turn.")),
    "comeback": (N_("Comeback"), N_("Beat a rival at Cinq-O after ending a round 25 behind.")),
    "three_perfect": (N_("Perfectionist"), N_("Make three perfect Racks in a game of Cinq-O.")),
    "six_turns": (N_("Rocket"), N_("Reach 100 in Cinq-O in 6 turns or fewer.")),
    "beat_easy": (N_("Pipped"), N_("Win a game against Pip, the Easy rival.")),
    "beat_normal": (N_("On the Dot"), N_("Win a game against Dot, the Normal rival.")),
    "beat_hard": (N_("Baron's Bow"), N_("Win a game against Baron, the Hard rival.")),
    "beat_master": (N_("Giant Slayer"), N_("Win a game against Rex, the Master rival.")),
    "photo_finish": (N_("Photo Finish"), N_("Beat a rival by 3 points or fewer.")),
    "hat_trick": (N_("Hat Trick"), N_("Beat the same rival three times running.")),
    "both_masters": (N_("Grand Master"), N_("Beat Rex at both Five Dice and Cinq-O.")),
    "half_the_crowns": (N_("Crown Jewels"), N_("Win 12 crowns.")),
    "every_crown": (N_("Coronation"), N_("Win all 24 crowns.")),
    "first_floor": (N_("Going Up"), N_("Reach the fourth rival in Arcade.")),
    "second_floor": (N_("Penthouse"), N_("Reach the seventh rival in Arcade.")),
    "cleared": (N_("Champion"), N_("Beat the ninth rival in Arcade.")),
    "on_the_nose": (N_("Bullseye"), N_("Make exactly a rival's target in Arcade.")),
    "every_family": (N_("Collector"), N_("End an Arcade run with charms of all four kinds.")),
    "specialist": (N_("Specialist"), N_("End an Arcade run with four charms of one kind.")),
    "big_box": (N_("Jackpot"), N_("Score 300 in one box in Arcade.")),
    "last_heart": (N_("Last Gasp"), N_("Win an Arcade run with one heart left.")),
    "flawless": (N_("Flawless"), N_("Beat all nine rivals in one Arcade run.")),
}
SHELF_NAMES = {
    "five-dice": N_("Five Dice"),
    "cinq-o": N_("Cinq-O"),
    "rivals": N_("Rivals"),
    "arcade": N_("Arcade"),
}


def crown_name(crown: Crown) -> str:
    names = (N_("A win over {name}"), N_("A big win over {name}"), N_("Three in a row over {name}"))
    return _(names[crown.feat], name=rival_name(crown.level))


def crown_how(crown: Crown) -> str:
    hows = (
        N_("Beat {name} at {game}."),
        N_("Beat {name} at {game} by {margin} or more."),
        N_("Beat {name} at {game} three times running."),
    )
    name, game = rival_name(crown.level), GAMES[crown.game].title
    return _(hows[crown.feat], name=name, game=game, margin=BIG_MARGIN[crown.game])


def crowns_held(crowns: Crowns) -> str:
    return ngettext("{count} crown of 3.", "{count} crowns of 3.", sum(crowns))


def unlocks(trophy_id: str) -> str:
    """A sentence on the look that this trophy unlocks, or ""."""
    kinds = ((DICE_SETS, N_("Unlocks the {look} dice!")), (FELTS, N_("Unlocks the {look} felt!")))
    return " ".join(
        _(sentence, look=_(look.name))
        for looks, sentence in kinds
        for look in looks
        if look.trophy == trophy_id
    )
