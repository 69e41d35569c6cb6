"""What every page is built from: one screen, its panes, and the way to the browser."""
