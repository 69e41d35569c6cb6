"""`tutor rules`: the rule reference, whole or narrowed."""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from dataclasses import asdict
from itertools import groupby

from tutor.cli.options import add_game, add_json, add_tutorial, print_json, tutorial_of
from tutor.cli.text import wrapped
from tutor.engine.errors import TutorError
from tutor.engine.reference import Interpretation, Reference, reference_of
from tutor.games import get_game
from tutor.judge.lookup import game_of_ids, search_reference, unknown_ids
from tutor.judge.search import search_rulings


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("words", nargs="*", metavar="WORD", help="rule ids, words or a question")
    add_game(parser)
    add_tutorial(parser)
    add_json(parser)


def run(options: argparse.Namespace) -> int:
    game, query = get_game(options.game), " ".join(options.words)
    whole = reference_of(game)
    if other := game_of_ids(game, query):
        cause = f"{game.title} has no rule “{query}”. It is one of {other.title}."
        raise TutorError(cause, f"Add --game {other.key}.")
    for rule in unknown_ids(whole, query):
        whole.get(rule)
    shown, tutorial = search_reference(game, query), tutorial_of(options)
    rulings = search_rulings(game, query, tutorial.profile, tutorial)
    own = [wrapped(f"{each.question}: {each.text} {each.citation}", "  ") for each in rulings]
    if options.json:
        print_json({"game": game.key, "rulings": [e.to_dict() for e in rulings], **_to_dict(shown)})
    elif lines := [*(["\nEvent rulings"] if own else []), *own, *_lines(shown)]:
        print(wrapped(f"{game.title}: an unofficial restatement of {whole.rulebook}."))
        print("\n".join(lines))
    else:
        print(f"Nothing in the {game.title} reference matches. For a question, try `tutor ask`.")
    return 0


def _to_dict(shown: Reference) -> dict[str, object]:
    def reading(entry: Interpretation) -> dict[str, object]:
        options = shown.switches[entry.switch].options if entry.switch else {}
        return {**asdict(entry), "options": dict(options)}

    return {
        "rulebook": shown.rulebook,
        "rules": [asdict(clause) for clause in shown.clauses],
        "interpretations": [reading(each) for each in shown.interpretations],
        "house_rules": [reading(each) for each in shown.house_rules],
        "differences": [asdict(each) for each in shown.differences],
        "glossary": [asdict(each) for each in shown.glossary],
    }


def _lines(shown: Reference) -> Iterator[str]:
    for section, clauses in groupby(shown.clauses, key=lambda clause: clause.section):
        yield f"\n{section}"
        for clause in clauses:
            yield wrapped(f"{clause.title}. {clause.text}", f"  {clause.id:9}")
    if shown.interpretations:
        yield "\nInterpretations (the tutor's readings, not the publisher's)"
    for entry in shown.interpretations:
        yield from _reading(shown, entry)
    if shown.house_rules:
        yield "\nHouse rules"
    for entry in shown.house_rules:
        yield from _reading(shown, entry)
    if shown.differences:
        yield f"\nWhere {shown.differences[0].source} differs (the rulebook wins)"
    for each in shown.differences:
        about = f"{each.kind}; {', '.join(each.rules)}"
        yield wrapped(f"{each.title} ({about}). {each.text}", f"  {each.id:9}")
    if shown.glossary:
        yield "\nGlossary"
    for term in shown.glossary:
        yield wrapped(f"{term.definition} [{', '.join(term.rules)}]", f"  {term.term}: ", 4)


def _reading(shown: Reference, entry: Interpretation) -> Iterator[str]:
    margin = " " * 11
    yield wrapped(f"{entry.question} [{', '.join(entry.clauses)}]", f"  {entry.id:9}")
    yield wrapped(f"Default: {entry.text}", margin)
    yield wrapped(f"Why: {entry.why}", margin)
    yield wrapped(f"Turned down: {' '.join(entry.rejected)}", margin)
    if entry.switch:
        options = ", ".join(shown.switches[entry.switch].options)
        yield wrapped(f"Switch {entry.switch}: {options}", margin)
