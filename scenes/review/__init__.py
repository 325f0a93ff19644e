"""The review of a finished game: luck, mistakes and each decision."""
