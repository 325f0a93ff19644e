"""How the game looks: the steps of size and spacing, and a Theme of colours and dice.

Scenes read colours from `frame.theme`. The dice sets and felts are in `looks`, and
`Context.theme` chooses among them.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from game.match import Player
from scenes.render.colour import BLACK, WHITE, Colour
from scenes.render.dye import IVORY, Material


class Text:
    """Sizes of type, in layout units."""

    TINY, SMALL, BODY, LABEL, BUTTON, HEADING, TITLE = 12, 14, 16, 18, 20, 22, 25


class Space:
    """Gaps and margins, in layout units."""

    XS, S, M, L, XL, XXL, GUTTER = 2, 4, 6, 8, 10, 14, 28


class Radius:
    """Corner radii, in layout units."""

    SMALL, MEDIUM, CONTROL, CARD, PANEL, DIALOG = 6, 9, 14, 16, 20, 24


class KeyColours(NamedTuple):
    """The colours of a button."""

    top: Colour
    bottom: Colour
    lip: Colour
    text: Colour
    note: Colour
    outline: Colour | None = None


class FeltColours(NamedTuple):
    lit: Colour
    dark: Colour
    rim: Colour


class SeatColours(NamedTuple):
    """A player's colours: `bright` for dark backgrounds, and the rest for the card."""

    bright: Colour
    deep: Colour
    bar: Colour
    pale: Colour


@dataclass(frozen=True, eq=False)
class Theme:
    # The backdrop, from its lit corner outwards, and what lies on it.
    backdrop: tuple[Colour, Colour] = ("#2c2466", "#141132")
    night: Colour = "#141132"
    shadow: Colour = "#07051a"
    text: Colour = "#fbf5e6"
    text_soft: Colour = "#bdb4f0"
    glass: Colour = "#ffffff1c"
    glass_lit: Colour = "#ffffff33"
    glass_faint: Colour = "#ffffff08"
    sheen: Colour = "#ffffff18"
    dialog: tuple[Colour, Colour] = ("#2f2770", "#211b52")
    dialog_edge: Colour = "#ffffff24"
    focus_ring: Colour = WHITE

    # The felt, and what lies on it.
    felt: FeltColours = FeltColours("#147a6f", "#0b4f4f", "#6b4226")
    felt_text: Colour = "#d6f7ef"
    # The heart of the title's rays, which fade into the felt's colours.
    felt_light: Colour = "#4fe0c4"
    well: Colour = "#06292b66"
    tray: Colour = "#06292b40"
    die_shadow: Colour = "#02101496"
    # What loose dice are made of. Held dice and the Hi/Lo die never change.
    dice_set: Material = IVORY

    # The card, and what is written on it.
    card: Colour = "#fbf5e6"
    card_rule: Colour = "#e7e0d2"
    card_tint: Colour = "#f1ead9"
    card_lit: Colour = "#d6f7ef"
    card_greyed: Colour = "#e9e3d6"
    track: Colour = "#ded8cb"
    ink: Colour = "#221c45"
    ink_soft: Colour = "#625b86"
    ink_faint: Colour = "#aaa2ba"
    accent: Colour = "#0a7468"
    loss: Colour = "#b32247"
    crown: Colour = "#e0a100"
    lesson: tuple[Colour, Colour] = ("#fff0b3", "#ffd968")

    # Used on any background.
    gold: Colour = "#ffc52e"
    gold_pale: Colour = "#ffeb9e"
    lettering: tuple[Colour, Colour] = ("#fff3b8", "#ff9d2e")
    action: Colour = "#ff6b5e"
    positive: Colour = "#4fe0c4"
    hi_lo: Colour = "#7a56f0"
    hi_lo_pale: Colour = "#b9a2ff"
    gauge: Colour = "#6f4ae8"
    points_tile: Colour = "#2468e0"
    sunburst: tuple[Colour, Colour] = ("#5b3fd0", "#3a2a94")
    seats: tuple[SeatColours, ...] = (
        SeatColours("#4fe0c4", "#221c45", "#12a594", "#dad5ea"),
        SeatColours("#ff8fa3", "#b32247", "#d6395c", "#ffd9dd"),
        SeatColours("#ffd35c", "#805800", "#d99a06", "#fbe6a8"),
        SeatColours("#8fc2ff", "#1b56b0", "#3478dd", "#d3e4fb"),
        SeatColours("#cfb0ff", "#6234c9", "#8559ea", "#e6dafb"),
        SeatColours("#b5e86a", "#3a680c", "#66a31f", "#dcedbc"),
    )

    primary_key: KeyColours = KeyColours("#ff9a6b", "#ff6b5e", "#b13a3a", "#2a0f14", "#4d1a1c")
    plain_key: KeyColours = KeyColours("#463b96", "#3a3085", "#211a52", "#fbf5e6", "#d5cefa")
    felt_key: KeyColours = KeyColours("#0e3f43", "#0b3538", "#062224", "#fbf5e6", "#d6f7ef")
    gold_key: KeyColours = KeyColours("#ffe27a", "#ffc52e", "#b8800a", "#221c45", "#221c45")
    dormant_key: KeyColours = KeyColours("#0f5554", "#0e5150", "#0b4444", "#9ccbc5", "#9ccbc5")

    # With an outline, black panels are edged with it, the felt is only an edge, and nothing glows.
    outline: Colour | None = None

    def seat_colours(self, players: Sequence[Player]) -> list[SeatColours]:
        """Colours go to people first and then by name, so a rematch keeps each player's colour."""
        order = sorted(
            range(len(players)), key=lambda s: (not players[s].is_human, players[s].name)
        )
        return [self.seats[order.index(seat)] for seat in range(len(players))]


DEFAULT = Theme()
HIGH_CONTRAST = replace(
    DEFAULT,
    outline=WHITE,
    backdrop=(BLACK, BLACK),
    dialog=(BLACK, BLACK),
    glass=BLACK,
    well=BLACK,
    focus_ring=DEFAULT.gold,
    text=WHITE,
    text_soft=WHITE,
    felt_text=WHITE,
    card=WHITE,
    card_rule="#777777",
    card_tint="#dddddd",
    ink=BLACK,
    ink_soft=BLACK,
    ink_faint=BLACK,
    accent="#004d44",
    seats=(DEFAULT.seats[0]._replace(deep=BLACK), *DEFAULT.seats[1:]),
    plain_key=DEFAULT.plain_key._replace(top=BLACK, bottom=BLACK, text=WHITE, note=WHITE),
    felt_key=DEFAULT.felt_key._replace(text=WHITE, note=WHITE, outline=WHITE),
    gold_key=DEFAULT.gold_key._replace(text=BLACK, note=BLACK),
    dormant_key=KeyColours("#1c1c1c", "#1c1c1c", "#1c1c1c", "#a8a8a8", "#a8a8a8"),
)
