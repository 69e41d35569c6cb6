"""What every game shares. It knows no game and uses the standard library alone."""
