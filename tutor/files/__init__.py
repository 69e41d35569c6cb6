"""Reads and writes scenarios, card sheets, deck lists, profiles and links."""
