"""Obsidian Cup Tactics."""
