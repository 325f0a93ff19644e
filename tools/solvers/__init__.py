"""The solvers behind assets/tables. They use numpy, which the game itself never does."""
