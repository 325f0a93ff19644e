"""A browser: a canvas, localStorage and the page around the game."""
