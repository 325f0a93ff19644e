"""How each character is drawn, as a `Look`."""
