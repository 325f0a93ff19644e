"""The Statistics dialog: a file for each kind of tab, and importing."""
