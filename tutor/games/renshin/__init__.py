"""Renshin Sclash."""
