"""A colour is `#rrggbb`, or `#rrggbbaa` to let the background through."""

Colour = str

BLACK, WHITE = "#000000", "#ffffff"


def faded(colour: Colour, opacity: float) -> Colour:
    return f"{colour[:7]}{round(opacity * 255):02x}"


def alpha_of(colour: Colour) -> float:
    return int(colour[7:] or "ff", 16) / 255
