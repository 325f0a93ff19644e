"""One player against their best score."""
