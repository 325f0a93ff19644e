"""The play scene and its parts, which solo, versus and party share."""
