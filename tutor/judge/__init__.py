"""Clash verdicts, question search and the deck check."""
