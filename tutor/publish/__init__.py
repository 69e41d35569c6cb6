"""The Voilà server and the static export."""
