"""Five Dice on the screen. Its rules are in game/five_dice."""
