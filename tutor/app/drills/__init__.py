"""Drills: short questions that the engine sets and marks."""
