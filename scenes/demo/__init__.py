"""The demonstration that the title falls into: a game, and then the high scores."""
