"""`tutor resolve`: every response to one attack."""

from __future__ import annotations

import argparse
import sys

from tutor.cli.options import add_json, add_profile, print_json, profile_of
from tutor.files.text import decode
from tutor.files.yaml_file import parse_yaml, read_yaml
from tutor.judge.verdict import resolve_clash

_STANDARD_INPUT = "standard input"
_MOST_BYTES = 100_000


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="the clash, as YAML or JSON; - to pipe it in")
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
    if options.json:
        print_json(verdict.to_dict())
    else:
        print(verdict)
    return 0
