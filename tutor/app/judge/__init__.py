"""The views of the judge's desk."""

from __future__ import annotations

from tutor.app.visit import Visit


def address(visit: Visit, view: str = "", **more: str) -> dict[str, str]:
    """The query that opens a view. The calculator needs no name."""
    return {"page": "judge", "game": visit.game.key, "view": view, **more}
