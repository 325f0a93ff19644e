"""A colour is `#rrggbb`, or `#rrggbbaa` to let the background through."""

Colour = str

BLACK, WHITE = "#000000", "#ffffff"


def faded(colour: Colour, opacity: float) -> Colour:
    return f"{colour[:7]}{round(opacity * 255):02x}"
