"""Five Dice at the table."""
