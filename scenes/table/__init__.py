"""The table: what the games share there, and a folder for each game's own board."""
