"""The static site: the engine works out each position ahead, and a small script walks them."""
