"""The scripts of Jupyter's that a served page may load."""

from __future__ import annotations

import json
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from jupyter_core.paths import jupyter_path

from tutor.publish.shelf import Shelf

_OURS = ("@jupyter-widgets/jupyterlab-manager", "@voila-dashboards/widgets-manager8", "anywidget")


def _widget_libraries() -> Iterator[str]:
    for folder in map(Path, jupyter_path("labextensions")):
        for manifest in (*folder.glob("*/package.json"), *folder.glob("@*/*/package.json")):
            with suppress(OSError, ValueError, KeyError):
                package = json.loads(manifest.read_bytes())
                draws = package["jupyterlab"].get("mimeExtension")
                if draws or "@jupyter-widgets/base" in package.get("dependencies", ()):
                    yield package["name"]


def extensions_for(shelf: Shelf) -> list[str]:
    """An author's own notebook may use any widget library that is installed."""
    return list(dict.fromkeys((*_OURS, *(_widget_libraries() if shelf.has_own else ()))))
