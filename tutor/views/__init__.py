"""Positions and events as HTML and DOT. No widgets."""
