"""The play scene and its parts, which every kind of table shares."""
