"""What each game adds to the scenes: its board, its words, its help and its menu entries."""
