"""Measurements too slow or too noisy for tests. Each prints the figures that docs/ quotes."""
