"""One screen or overlay a file."""
