"""Cinq-O at the table."""
