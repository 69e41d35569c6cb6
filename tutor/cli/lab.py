"""`tutor lab`: the notebooks in JupyterLab."""

import argparse
import os
import sys
from pathlib import Path

from tutor.files.content import IN_WHEEL, NOTEBOOKS
from tutor.files.folders import copy_missing
from tutor.files.library import tutorial_around
from tutor.publish.ports import LOOPBACK, listen, port_note
from tutor.publish.shelf import Notebook, own_notebooks

_FIRST_PORT = 8888
_START = "00-start-here.ipynb"
_OWN_COPY = "tutor-notebooks"


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    default = f"~/{_OWN_COPY}" if IN_WHEEL else "none, the checkout's own are opened"
    said = f"where to keep your copy, a tutorial folder, or one FILE.ipynb (default: {default})"
    add("folder", nargs="?", metavar="DIR", help=said)
    add("--port", type=int, metavar="N", help=f"default: the first free one from {_FIRST_PORT}")
    add("--no-browser", action="store_true", help="do not open a browser")


def _workplace(named: str | None) -> tuple[Path, Path]:
    """The folder that JupyterLab shows, and the notebook that it opens on."""
    if not (named or IN_WHEEL):
        return NOTEBOOKS, NOTEBOOKS / _START
    path = Path(named or Path.home() / _OWN_COPY).resolve()
    if path.suffix.lower() == ".ipynb":
        Notebook(path, path.parent).cells()
        return tutorial_around(path.parent) or path.parent, path
    if tutorial_around(path) == path and (own := own_notebooks(path)):
        return path, min(own.values(), key=lambda each: "start" not in each.path.stem.lower()).path
    copy_missing(NOTEBOOKS, path)
    return path, path / _START


def run(options: argparse.Namespace) -> int:
    sockets = listen(LOOPBACK, options.port, _FIRST_PORT)
    port = sockets[0].getsockname()[1]
    folder, start = _workplace(options.folder)
    if note := port_note(port, options.port, _FIRST_PORT):
        print(note, file=sys.stderr)
    if tutorial_around(folder) == folder:
        # Its tables then have the folder's art and profile, as they will when served.
        os.environ["TUTOR_FOLDER"] = str(folder)

    from tutor.publish.lab import run_lab

    # JupyterLab opens the port itself. It was held until now so that nothing else took it.
    for held in sockets:
        held.close()
    run_lab(folder, start, port, open_browser=not options.no_browser)
    return 0
