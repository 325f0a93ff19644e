"""The review of a finished game: its key moments, luck and mistakes, and each decision."""
