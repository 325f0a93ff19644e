"""An Arcade run: its table, the choice of charms and the way up the floors."""
