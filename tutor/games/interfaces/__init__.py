"""What each tool needs from a game. A game's `tools` folder fills these in."""
