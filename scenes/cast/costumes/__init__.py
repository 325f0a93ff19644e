"""How each character is drawn, as a `Costume`."""
