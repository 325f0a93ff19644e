"""Pass and play: two to six seats, people or computers."""
