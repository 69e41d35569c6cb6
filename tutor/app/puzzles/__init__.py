"""The trainer of mined puzzles."""
