"""Passing a game on: as a race on the same dice, as the day's grid, or as a file."""
