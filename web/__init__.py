"""Builds the game for browsers. Run it as `python -m web`."""
