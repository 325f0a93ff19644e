"""Attempts to break the game. The tests run a short bout of each."""
