"""The front ends: the window and its screens, and the command line."""
