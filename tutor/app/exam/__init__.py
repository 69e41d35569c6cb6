"""The judge's exam."""
