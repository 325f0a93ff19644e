"""A colour is `#rrggbb`, or `#rrggbbaa` to let the background through."""

Colour = str

BLACK, WHITE = "#000000", "#ffffff"


def faded(colour: Colour, opacity: float) -> Colour:
    return f"{colour[:7]}{round(opacity * 255):02x}"


def alpha_of(colour: Colour) -> float:
    return int(colour[7:] or "ff", 16) / 255


def mixed(colour: Colour, other: Colour, share: float) -> Colour:
    """`colour`, with this share of `other` stirred in."""
    pairs = zip(bytes.fromhex(colour[1:7]), bytes.fromhex(other[1:7]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()
