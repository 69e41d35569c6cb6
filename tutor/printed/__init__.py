"""Reads card text as designers print it, into the effect vocabulary. It knows no game."""
