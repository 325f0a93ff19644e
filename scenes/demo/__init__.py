"""The demonstration game that the title falls into."""
