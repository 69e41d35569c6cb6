"""Makes a lesson out of a board and a line that was played on it."""
