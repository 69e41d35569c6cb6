"""`tutor lab`: the notebooks in JupyterLab."""

import argparse
from pathlib import Path

from tutor.files.content import IN_WHEEL, NOTEBOOKS
from tutor.files.folders import copy_missing
from tutor.publish.ports import LOOPBACK, listen

_FIRST_PORT = 8888
_OWN_COPY = "tutor-notebooks"


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    default = f"~/{_OWN_COPY}" if IN_WHEEL else "none, the checkout's own are opened"
    add("folder", nargs="?", metavar="DIR", help=f"where to keep your copy (default: {default})")
    add("--port", type=int, metavar="N", help=f"default: the first free one from {_FIRST_PORT}")
    add("--no-browser", action="store_true", help="do not open a browser")


def run(options: argparse.Namespace) -> int:
    sockets = listen(LOOPBACK, options.port, _FIRST_PORT)
    port = sockets[0].getsockname()[1]
    folder = NOTEBOOKS
    if options.folder or IN_WHEEL:
        folder = Path(options.folder or Path.home() / _OWN_COPY).resolve()
        copy_missing(NOTEBOOKS, folder)

    from tutor.publish.lab import run_lab

    # JupyterLab opens the port itself. It was held until now so that nothing else took it.
    for held in sockets:
        held.close()
    run_lab(folder, port, open_browser=not options.no_browser)
    return 0
