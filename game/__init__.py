"""The pure engine: rules, dice, records and computer players. Standard library only."""
