"""The How to play dialog. Its text is in each game's folder, under scenes/games."""
