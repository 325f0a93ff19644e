"""How a game ended, and sharing it."""
