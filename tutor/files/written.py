"""A scenario written in a program or a notebook cell, which states only what matters."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Mapping
from dataclasses import replace

from tutor.engine.document import Doc
from tutor.engine.errors import DataPath, TutorError
from tutor.files.limits import copied
from tutor.files.profile import DEFAULT_PROFILE, Profile
from tutor.files.scenario import FORMAT, Cards, Scenario, demo_cards, scenario_from
from tutor.files.yaml_file import YamlFile, parse_yaml

_EXAMPLE = "Give YAML text or a mapping, with “game:” and “board:”."


class _Cell(YamlFile):
    """With no file to open at a line, an error names the key as well."""

    def place(self, path: DataPath = ()) -> str:
        line = super().place(path) if self.lines and path else ""
        return ", ".join(filter(None, (line, ".".join(map(str, path)))))


def _source(written: object) -> YamlFile:
    if isinstance(written, Mapping):
        return _Cell(Doc(copied(written)))
    if not isinstance(written, str):
        fix = f"{_EXAMPLE} To open a file, use tutor.load."
        raise TutorError(f"A {type(written).__name__} is not a scenario.", fix)
    first, _, rest = written.partition("\n")
    # In an indented string, a first line that follows the opening quotes has no indent of its own.
    if re.fullmatch(r"\w[\w -]*: +[^\s|>{\[#&][^{\[]*", first):
        written = f"{first}\n{textwrap.dedent(rest)}"
    read = parse_yaml(textwrap.dedent(written))
    if not read.doc.is_mapping:
        fix = f"{_EXAMPLE} To open an id or a file, use tutor.load."
        raise TutorError("This text is not a scenario.", fix)
    return _Cell(read.doc, lines=read.lines)


def _stating(source: YamlFile, values: Mapping[str, object], *dropped: str) -> YamlFile:
    """The document with `values` in place of those keys, however it spells them."""
    doc = source.doc
    gone = {doc[key].path[-1] for key in (*values, *dropped)}
    kept = {key: child.value for key, child in doc.entries() if key not in gone}
    return replace(source, doc=Doc({**values, **kept}))


def _switched(source: YamlFile, switches: Mapping[str, str]) -> YamlFile:
    given = Doc(switches, ("switches",))
    with source.placing() as doc:
        own = {key: each.value for key, each in doc["switches"].entries() if not given[key]}
    return _stating(source, {"switches": own | {k: each.value for k, each in given.entries()}})


def written_scenario(
    written: object,
    switches: Mapping[str, str] | None = None,
    cards: Cards = demo_cards,
    profile: Profile = DEFAULT_PROFILE,
) -> Scenario:
    """With a goal it is a lesson, and otherwise an open board. `switches` win over its own."""
    source = _source(written)
    doc = source.doc
    kind, title = ("lesson", "Your lesson") if doc["goal"] else ("ruling", "Your board")
    defaults = {"format": FORMAT, "kind": kind, "title": title}
    source = _stating(source, {key: value for key, value in defaults.items() if not doc[key]})
    if not switches:
        return scenario_from(source, "", cards, profile)
    return scenario_from(_stating(_switched(source, switches), {}, "readings"), "", cards, profile)


def scenario_under(scenario: Scenario, switches: Mapping[str, str], cards: Cards) -> Scenario:
    """The same board with some switches changed, less the words that rest on the old ones."""
    game, before = scenario.game, scenario.state.switches
    read, given = game.read_switches(switches), Doc(switches)
    after = game.read_switches({key: read[key] if given[key] else before[key] for key in before})
    if after == before:
        return scenario
    stale = ("readings", "closing", "mistakes", "hint", "expect")
    source = _stating(scenario.source, {"switches": dict(after)}, *stale)
    return scenario_from(source, scenario.id, cards)
