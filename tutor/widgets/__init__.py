"""Widgets that show a session and follow it, and the Jupyter host of the app's screen."""

from tutor.widgets.actions import Actions
from tutor.widgets.parts import Board, Log, PhaseDiagram, ResolutionDiagram
from tutor.widgets.table import Table

__all__ = ["Actions", "Board", "Log", "PhaseDiagram", "ResolutionDiagram", "Table"]
