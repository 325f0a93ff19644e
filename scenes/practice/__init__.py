"""The practice turn."""
