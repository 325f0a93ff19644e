"""Cinq-O on the screen. Its rules are in game/cinq_o."""
