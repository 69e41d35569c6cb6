"""Finds puzzles in bot games."""
