"""The ipywidgets pages."""
