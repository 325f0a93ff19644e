"""The table: what both games share there, and a folder for each game's own board."""
