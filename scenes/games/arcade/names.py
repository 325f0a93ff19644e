"""What each charm and twist is called, and the one line that says what it does."""

from game.arcade.charms import HEAVY, LIGHT
from game.arcade.modifiers import Charm, Family, Modifier
from scenes.words import N_, _, numeral

FAMILIES = {
    Family.ADDS: N_("Adds"),
    Family.MULTIPLIES: N_("Multiplies"),
    Family.CHANGES: N_("Bends the rules"),
    Family.GROWS: N_("Grows"),
}
# By id: the name, the line, and dice that show it. The figures come from the charm as it is now.
WORDS = {
    "six_shooter": (N_("Six Shooter"), N_("Each 6 showing adds {adds}."), "6"),
    "low_rider": (N_("Low Rider"), N_("Each 1 or 2 showing adds {adds}."), "12"),
    "middle_way": (N_("Middle Way"), N_("Each 3 or 4 showing adds {adds}."), "34"),
    "high_five": (N_("High Five"), N_("Each 5 showing adds {adds}."), "5"),
    "twins": (N_("Twins"), N_("Each die that matches another adds {adds}."), "2255"),
    "rainbow": (N_("Rainbow"), N_("Each different number showing adds {adds}."), "12456"),
    "attic": (N_("Attic"), N_("Ones to Sixes pay {adds} more."), "123456"),
    "early_bird": (N_("Early Bird"), N_("Each roll you don't use adds {adds}."), ""),
    "pocket_money": (N_("Pocket Money"), N_("Every box pays {adds} more."), ""),
    "staircase": (N_("Staircase"), N_("Straights pay {times}."), "2345"),
    "crowd": (N_("Crowd"), N_("Three, Four and Five of a kind pay {times}."), "444"),
    "top_shelf": (N_("Top Shelf"), N_("Ones to Sixes pay {times}."), "123456"),
    "even_keel": (N_("Even Keel"), N_("{times} if all five dice are even."), "22466"),
    "oddball": (N_("Oddball"), N_("{times} if all five dice are odd."), "11355"),
    "feather": (N_("Feather"), N_("{times} if the dice total {light} or less."), "11223"),
    "anvil": (N_("Anvil"), N_("{times} if the dice total {heavy} or more."), "45566"),
    "big_finish": (N_("Big Finish"), N_("Your third turn at each rival pays {times}."), ""),
    "hole_in_one": (N_("Hole in One"), N_("{times} if you score your first roll."), ""),
    "second_wind": (
        N_("Second Wind"),
        N_("One extra roll a turn. +{adds} if you use every roll."),
        "",
    ),
    "pancake": (N_("Pancake"), N_("Once a turn, flip a die over. Boxes pay {adds} more."), "16"),
    "ladder": (N_("Ladder"), N_("Once a turn, raise a die by 1. Boxes pay {adds} more."), "45"),
    "stepping_stone": (
        N_("Stepping Stone"),
        N_("Straights pay {times}, and may have one gap."),
        "12456",
    ),
    "snowball": (
        N_("Snowball"),
        N_("Boxes pay {adds} more. Grows by {step} each time you score."),
        "",
    ),
    "piggy_bank": (
        N_("Piggy Bank"),
        N_("Boxes pay {adds} more. Grows by {step} for each unused roll."),
        "",
    ),
    "beanstalk": (
        N_("Beanstalk"),
        N_("Boxes pay {times}. Each target you beat raises that by {step}."),
        "",
    ),
    "short_fuse": (N_("Short Fuse"), N_("One roll fewer each turn."), ""),
    "banana_skin": (N_("Banana Skin"), N_("6s cannot be held."), ""),
    "butterfingers": (N_("Butterfingers"), N_("Only three dice can be held."), ""),
    "roadblock": (N_("Roadblock"), N_("Both straights are locked."), ""),
    "padlock": (N_("Padlock"), N_("Three, Four and Five of a kind are locked."), ""),
    "lullaby": (N_("Lullaby"), N_("Your oldest charm is asleep."), ""),
    "low_ceiling": (N_("Low Ceiling"), N_("Ones to Sixes pay half."), ""),
    "snake_eyes": (N_("Snake Eyes"), N_("Any 1 showing halves your score."), ""),
    "slow_start": (N_("Slow Start"), N_("The first turn pays half."), ""),
}


def name(modifier: Modifier) -> str:
    return _(WORDS[modifier.id][0])


def line(modifier: Modifier) -> str:
    step = (modifier.adds_step or modifier.times_step) if isinstance(modifier, Charm) else 0
    figures = {"adds": modifier.adds, "times": times(modifier.times), "step": numeral(step, "g")}
    return _(WORDS[modifier.id][1], light=LIGHT, heavy=HEAVY, **figures)


def in_full(modifier: Modifier) -> str:
    return _("{name}: {line}", name=name(modifier), line=line(modifier))


def example(charm: Charm) -> tuple[int, ...]:
    return tuple(map(int, WORDS[charm.id][2]))


def times(factor: float) -> str:
    return "\N{MULTIPLICATION SIGN}" + numeral(factor, "g")


def tag(charm: Charm) -> str:
    """Its figure, if it has one."""
    if charm.times != 1 or charm.times_step:
        return times(charm.times)
    return f"+{charm.adds}" if charm.adds or charm.adds_step else ""
