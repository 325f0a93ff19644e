"""Arcade on the screen. Its rules are in game/arcade."""
