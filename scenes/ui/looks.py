"""The dice sets and felts that trophies unlock, and the theme that a pair of them makes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import TypeVar

from scenes.render.colour import BLACK, Colour, faded, mixed
from scenes.render.dye import IVORY, Material
from scenes.ui.theme import DEFAULT, FeltColours, KeyColours, Theme
from scenes.words import N_


@dataclass(frozen=True, eq=False)
class Look:
    # Settings store the id.
    id: str
    name: str
    # The id of the trophy that unlocks it, or "" if it is free.
    trophy: str


@dataclass(frozen=True, eq=False)
class DiceSet(Look):
    material: Material


@dataclass(frozen=True, eq=False)
class Felt(Look):
    # The default theme, with this cloth and all that goes with it.
    theme: Theme


L = TypeVar("L", bound=Look)


def _cloth(lit: Colour, dark: Colour, rim: Colour, text: Colour) -> Theme:
    """Wells, shadows and keys are darker shades of the cloth."""

    def shade(share: float) -> Colour:
        return mixed(dark, BLACK, share)

    idle = mixed(text, dark, 0.25)
    return replace(
        DEFAULT,
        felt=FeltColours(lit, dark, rim),
        felt_text=text,
        felt_light=mixed(lit, text, 0.45),
        well=faded(shade(0.5), 0.4),
        tray=faded(shade(0.5), 0.25),
        die_shadow=faded(shade(0.8), 0.59),
        felt_key=KeyColours(shade(0.2), shade(0.32), shade(0.56), DEFAULT.text, text),
        dormant_key=KeyColours(
            mixed(dark, lit, 0.15), mixed(dark, lit, 0.05), shade(0.16), idle, idle
        ),
    )


# None is yellow, as held dice are, or violet, as the Hi/Lo die is.
DICE_SETS = (
    DiceSet("ivory", N_("Ivory"), "", IVORY),
    DiceSet(
        "candy", N_("Candy"), "full_house", Material((255, 168, 204), (190, 62, 124), (104, 12, 62))
    ),
    DiceSet(
        "glacier",
        N_("Glacier"),
        "upper_bonus",
        Material((150, 228, 255), (30, 118, 190), (10, 44, 104)),
    ),
    DiceSet(
        "ruby", N_("Ruby"), "five_alike", Material((226, 30, 56), (116, 4, 30), (255, 250, 244))
    ),
    DiceSet("jade", N_("Jade"), "beat_hard", Material((84, 222, 150), (8, 116, 78), (4, 56, 42))),
    DiceSet(
        "obsidian", N_("Obsidian"), "cleared", Material((40, 39, 54), (6, 6, 12), (255, 208, 96))
    ),
)
FELTS = (
    Felt("house", N_("House"), "", DEFAULT),
    Felt("meadow", N_("Meadow"), "beat_normal", _cloth("#2c7430", "#17481f", "#8a5a2b", "#e6f9d9")),
    Felt("cocoa", N_("Cocoa"), "first_floor", _cloth("#70421f", "#40230f", "#c99a5b", "#fdebd6")),
    Felt("ocean", N_("Ocean"), "second_floor", _cloth("#1a5c9e", "#0e3263", "#b99a6b", "#dfeeff")),
    Felt("slate", N_("Slate"), "perfect_rack", _cloth("#566072", "#323947", "#aab3c2", "#f0f4fb")),
    Felt("royal", N_("Royal"), "beat_master", _cloth("#861627", "#480a16", "#dba62e", "#ffe8dc")),
)
# What the House felt is at Arcade's table.
PLUM = Felt("plum", FELTS[0].name, "", _cloth("#802866", "#4a1440", "#6b4226", "#ffdff3"))


def in_use(looks: Sequence[L], chosen: str, earned: Callable[[str], bool]) -> L:
    """The `chosen` look if it has been `earned`; or else the first, which is free."""
    return next((look for look in looks[1:] if look.id == chosen and earned(look.trophy)), looks[0])


@cache
def theme_of(dice: DiceSet, felt: Felt) -> Theme:
    """The same pair always gives the same object, as themes are compared by identity."""
    return felt.theme if dice.material is IVORY else replace(felt.theme, dice_set=dice.material)
