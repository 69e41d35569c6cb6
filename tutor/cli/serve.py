"""`tutor serve`: the app, on this computer or in public."""

import argparse
import re
import sys
from contextlib import suppress
from pathlib import Path

from tutor.cli.options import add_profile, profile_of
from tutor.engine.errors import TutorError
from tutor.engine.wording import plural
from tutor.files.library import tutorial_around
from tutor.files.tutorial import Tutorial, open_tutorial
from tutor.publish.open_files import EACH_VISITOR, room_for
from tutor.publish.ports import LOOPBACK, listen, port_note
from tutor.publish.shelf import Notebook, Shelf, own_notebooks

FIRST_PORT = 8866


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "folder",
        nargs="?",
        metavar="DIR",
        help="a tutorial folder, or one FILE.ipynb (default: the built-in course)",
    )
    add("--notebooks", action="store_true", help="also run the folder's notebooks, which are code")
    add("--port", type=int, metavar="N", help=f"default: the first free one from {FIRST_PORT}")
    add("--no-browser", action="store_true", help="do not open a browser")
    add("--host", default=LOOPBACK, help="the address to listen on (default: this computer only)")
    add("--base-url", default="/", metavar="PATH", help="serve under a path, such as /tutor/")
    add(
        "--max-visitors",
        type=int,
        default=50,
        metavar="N",
        help="how many pages may be open at once (default: %(default)s)",
    )
    add_profile(parser)


def _base_url(text: str) -> str:
    parts = [part for part in text.split("/") if part]
    if not all(re.fullmatch(r"[\w~-][\w.~-]*", part, re.ASCII) for part in parts):
        raise TutorError(
            f"“{text}” cannot be a base URL.", "Give only the path, such as --base-url /tutor/."
        )
    return "/" + "".join(f"{part}/" for part in parts)


def _what_to_serve(named: str | None, run_notebooks: bool) -> tuple[Tutorial, Shelf]:
    if named and Path(named).suffix.lower() == ".ipynb":
        Notebook(Path(named), Path()).cells()
        path = Path(named).resolve()
        home = tutorial_around(path.parent)
        return open_tutorial(home), Shelf(only=Notebook(path, home or path.parent, own=True))
    tutorial = open_tutorial(named)
    if tutorial.folder is None:
        if run_notebooks:
            fix = "Name a tutorial folder: tutor serve DIR --notebooks."
            raise TutorError("--notebooks runs those of a folder, and none is named.", fix)
        return tutorial, Shelf()
    if not run_notebooks:
        with suppress(TutorError):
            if count := len(own_notebooks(tutorial.folder)):
                _warn(
                    f"Not serving the folder's {plural(count, 'notebook')}: a notebook is code. "
                    "If you trust its author, add --notebooks."
                )
        return tutorial, Shelf()
    if not (notebooks := own_notebooks(tutorial.folder)):
        _warn(f"There is no notebook in {tutorial.folder / 'notebooks'} yet.")
    for notebook in notebooks.values():
        try:
            notebook.cells()
        except TutorError as error:
            _warn(error)
    return tutorial, Shelf(trusted=tutorial.folder.resolve())


def _warn(problem: object) -> None:
    print(f"tutor: warning: {problem}", file=sys.stderr)


def run(options: argparse.Namespace) -> int:
    if options.max_visitors < 1:
        raise TutorError("Nobody could visit.", "Give --max-visitors a number from 1 up.")
    base_url = _base_url(options.base_url)
    profile = profile_of(options).to_link() if options.profile else None
    tutorial, shelf = _what_to_serve(options.folder, options.notebooks)
    for problem in tutorial.problems(open_pictures=False):
        _warn(problem)
    folder = tutorial.folder and tutorial.folder.resolve()
    sockets = listen(options.host or LOOPBACK, options.port, FIRST_PORT)
    port = sockets[0].getsockname()[1]
    if note := port_note(port, options.port, FIRST_PORT):
        print(note, file=sys.stderr)
    busy_port = FIRST_PORT if options.port is None and port != FIRST_PORT else None
    if (visitors := room_for(options.max_visitors)) < options.max_visitors:
        _warn(
            f"This system lets the tutor open too few files for {options.max_visitors} visitors, "
            f"so it admits {visitors}. For more, raise “ulimit -Hn” by {EACH_VISITOR} for each."
        )

    # Voilà takes a second to import, so mistakes are reported first.
    from tutor.publish.server import Site, serve

    title = (shelf.only.heading or shelf.only.path.stem) if shelf.only else tutorial.title
    site = Site(title, visitors, base_url, folder, profile, shelf, busy_port)
    serve(site, sockets, open_browser=not options.no_browser)
    return 0
