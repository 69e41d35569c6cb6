"""The pages, in plain Python. One folder holds each page's code, templates and styles."""
