"""Setting up a whole game."""
