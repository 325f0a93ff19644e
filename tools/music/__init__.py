"""The music: its scores, the instruments that play them, and the meter that checks the result."""
