"""`tutor resolve`: every response to one attack."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from tutor.cli.options import add_json, add_profile, print_json, profile_of
from tutor.engine.errors import TutorError
from tutor.files.text import decode
from tutor.files.yaml_file import parse_yaml, read_yaml
from tutor.judge.verdict import Verdict, resolve_clash

_STANDARD_INPUT = "standard input"
_MOST_BYTES = 100_000


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="the clash, as YAML or JSON; - to pipe it in")
    parser.add_argument(
        "--diagram", metavar="FILE", help="also draw it, in a .svg, .png, .pdf or .dot file"
    )
    add_profile(parser)
    add_json(parser)


def run(options: argparse.Namespace) -> int:
    profile = profile_of(options)
    if options.file == "-":
        text = decode(sys.stdin.buffer.read(_MOST_BYTES + 1), _STANDARD_INPUT, _MOST_BYTES)
        source = parse_yaml(text, _STANDARD_INPUT)
    else:
        source = read_yaml(options.file)
    with source.placing() as doc:
        verdict = resolve_clash(doc, profile)
    if options.diagram is not None:
        _draw(verdict, Path(options.diagram))
    if options.json:
        print_json(verdict.to_dict())
    else:
        print(verdict)
    return 0


def _draw(verdict: Verdict, path: Path) -> None:
    from tutor.views.digraph import diagram_bytes, format_of
    from tutor.views.verdict import verdict_diagram

    picture = diagram_bytes(verdict_diagram(verdict), format_of(path))
    try:
        path.write_bytes(picture)
    except OSError as error:
        cause = f"The diagram cannot be written here: {error.strerror}."
        raise TutorError(cause, "Name a file in a folder of your own.", str(path)) from None
