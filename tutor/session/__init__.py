"""A game in progress: the move tree and its explanations."""
