"""From descriptions to pixels: art, fonts, sprites and the painter."""
