"""One person against the computer."""
