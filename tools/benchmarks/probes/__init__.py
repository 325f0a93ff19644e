"""The programs that `frames` starts. Each loads only what it measures, and prints its figures."""
