"""`tutor serve`: the app, on this computer or in public."""

import argparse
import re
import sys

from tutor.cli.options import add_profile, profile_of
from tutor.engine.errors import TutorError
from tutor.files.tutorial import open_tutorial
from tutor.publish.ports import LOOPBACK, listen

_FIRST_PORT = 8866


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", nargs="?", metavar="DIR", help="a tutorial folder (default: the built-in course)")
    add("--port", type=int, metavar="N", help=f"default: the first free one from {_FIRST_PORT}")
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


def run(options: argparse.Namespace) -> int:
    if options.max_visitors < 1:
        raise TutorError("Nobody could visit.", "Give --max-visitors a number from 1 up.")
    base_url = _base_url(options.base_url)
    profile = profile_of(options).to_link() if options.profile else None
    tutorial = open_tutorial(options.folder)
    for problem in tutorial.problems(open_pictures=False):
        print(f"tutor: warning: {problem}", file=sys.stderr)
    folder = tutorial.folder and tutorial.folder.resolve()
    sockets = listen(options.host or LOOPBACK, options.port, _FIRST_PORT)

    # Voilà takes a second to import, so mistakes are reported first.
    from tutor.publish.server import Site, serve

    site = Site(tutorial.title, options.max_visitors, base_url, folder, profile)
    serve(site, sockets, open_browser=not options.no_browser)
    return 0
