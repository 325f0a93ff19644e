"""Puzzles: the day's five, the player's own mistakes, and a review's Try again."""
