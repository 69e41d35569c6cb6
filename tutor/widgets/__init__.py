"""The Jupyter host: the app's screen as a widget."""
