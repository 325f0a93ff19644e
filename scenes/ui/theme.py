"""The palette. A colour is `#rrggbb`, or `#rrggbbaa` to let the background through."""

Colour = str

NIGHT = "#141132"
DUSK = "#2c2466"
LILAC = "#bdb4f0"
CREAM = "#fbf5e6"
GLASS = "#ffffff1c"
GLASS_LIT = "#ffffff33"
SHADOW = "#07051a"

FELT_RIM = "#0a3538"
FELT_DARK = "#0b4f4f"
FELT_LIT = "#147a6f"
MINT = "#d6f7ef"
WELL = "#06292b66"

CARD = CREAM
CARD_RULE = "#e7e0d2"
INK = "#221c45"
INK_SOFT = "#625b86"
TEAL = "#0a7468"
TEAL_BRIGHT = "#12a594"

HELD = "#ffc52e"
HELD_TEXT = "#ffeb9e"
ACTION = "#ff6b5e"
HI_LO = "#7a56f0"

# Each seat has a colour for dark backgrounds, and a deep and a pale one for the card.
SEAT_BRIGHT = ("#4fe0c4", "#ff8fa3", "#ffd35c", "#8fc2ff", "#cfb0ff", "#b5e86a")
SEAT_DEEP = (INK, "#b32247", "#805800", "#1b56b0", "#6234c9", "#3a680c")
SEAT_PALE = ("#dad5ea", "#ffd9dd", "#fbe6a8", "#d3e4fb", "#e6dafb", "#dcedbc")


def faded(colour: Colour, opacity: float) -> Colour:
    return f"{colour[:7]}{round(opacity * 255):02x}"
