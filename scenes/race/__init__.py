"""A race against a friend's ghost."""
