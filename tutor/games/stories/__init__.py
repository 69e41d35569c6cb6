"""What every game uses to read the numbers out of a player's account of an attack."""
