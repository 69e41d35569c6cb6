"""The effect language: card text as data."""
