"""What every page is built from: one widget, its panes, and the way to the browser."""
