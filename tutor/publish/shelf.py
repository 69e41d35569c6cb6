"""The notebooks that a server shows: ours, and an author's own if they were asked for."""

from __future__ import annotations

import json
import os
import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from tutor.engine.errors import TutorError
from tutor.files.content import NOTEBOOKS
from tutor.files.fence import Fence
from tutor.files.text import read_text

APP_NOTEBOOK = "app.ipynb"
LARGEST_NOTEBOOK = 50_000_000
_SAVE_AGAIN = "Open it in JupyterLab, and save it again."


class Cell(NamedTuple):
    kind: str
    source: str
    # The pictures pasted into its prose.
    attachments: object


class Notebook(NamedTuple):
    path: Path
    # The pictures that it shows must lie in here.
    root: Path
    # Whether an author wrote it, and not we.
    own: bool = False

    def cells(self) -> list[Cell]:
        """Raises TutorError for a file that is no Python notebook."""
        place = os.fspath(self.path)
        try:
            data = json.loads(read_text(self.path, LARGEST_NOTEBOOK))
        except json.JSONDecodeError as error:
            cause = f"This is not a notebook: {error.msg}."
            raise TutorError(cause, _SAVE_AGAIN, f"{place}:{error.lineno}") from None
        except (ValueError, RecursionError):
            # Its author is trusted, and its outputs may pass the limits on other data.
            data = None
        match data:
            case {"metadata": {"kernelspec": {"language": str(language)}}} if (
                not language.lower().startswith("python")
            ):
                cause = f"This notebook is written in {language}."
                raise TutorError(cause, "Only Python notebooks can be served.", place)
            case {"nbformat": 4, "cells": [*written]}:
                if len(cells := [*filter(None, map(_cell, written))]) == len(written):
                    return cells
        raise TutorError("This is not a notebook of format 4.", _SAVE_AGAIN, place)

    @property
    def heading(self) -> str:
        """Its first top-level heading; "" if it has none."""
        with suppress(TutorError):
            prose = (cell.source for cell in self.cells() if cell.kind == "markdown")
            if found := re.search(r"^# +(.+)", "\n".join(prose), re.MULTILINE):
                return re.sub(r"[*`]", "", found[1]).strip(" #")
        return ""


def _cell(written: object) -> Cell | None:
    match written:
        case {"cell_type": str(kind), "source": str(lines) | list(lines), **rest}:
            return Cell(kind, "".join(map(str, lines)), rest.get("attachments") or {})
    return None


def _under(fence: Fence, folder: Path | None, own: bool) -> dict[str, Notebook]:
    if folder is None:
        return {}
    paths = (path for path in fence.files(folder) if path.suffix.lower() == ".ipynb")
    return {
        path.relative_to(folder).with_suffix("").as_posix(): Notebook(path, fence.root, own)
        for path in paths
    }


def own_notebooks(tutorial_folder: Path) -> dict[str, Notebook]:
    """Those under the folder's `notebooks/`, by their names in the address."""
    fence = Fence(tutorial_folder)
    return _under(fence, fence.find("notebooks"), own=True)


@dataclass(frozen=True)
class Shelf:
    """It looks at the folders each time, so that a new notebook needs no restart."""

    guided: Path = NOTEBOOKS
    # The tutorial folder whose notebooks may be run.
    trusted: Path | None = None
    # Served in place of the app, and of every other notebook.
    only: Notebook | None = None

    @property
    def home(self) -> Notebook:
        return self.only or Notebook(self.guided / APP_NOTEBOOK, self.guided)

    @property
    def has_own(self) -> bool:
        return bool(self.trusted or self.only)

    def listed(self) -> dict[str, Notebook]:
        """By their names in the address. An author's own win where a name is shared."""
        if self.only:
            return {}
        ours = _under(Fence(self.guided), self.guided, own=False)
        ours.pop(Path(APP_NOTEBOOK).stem, None)
        own = own_notebooks(self.trusted) if self.trusted else {}
        return own | {name: each for name, each in ours.items() if name not in own}
