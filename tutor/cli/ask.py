"""`tutor ask`: a cited answer to a question in a player's own words."""

from __future__ import annotations

import argparse

from tutor.cli.options import add_game, add_json, add_tutorial, print_json, tutorial_of
from tutor.cli.text import wrapped
from tutor.games import get_game
from tutor.judge.ask import ask_question


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("question", nargs="+", metavar="QUESTION", help="in your own words")
    add_game(parser)
    add_tutorial(parser)
    add_json(parser)


def run(options: argparse.Namespace) -> int:
    game, tutorial = get_game(options.game), tutorial_of(options)
    answers = ask_question(" ".join(options.question), game, tutorial.profile, tutorial)
    if options.json:
        print_json({**answers.to_dict(), "profile": tutorial.profile.name})
        return 0
    if not answers:
        print(wrapped(answers.message))
        return 0
    if answers.caveat:
        print(wrapped(answers.caveat), end="\n\n")
    best, *others = answers
    print(wrapped(best.question))
    for paragraph in best.paragraphs():
        print(wrapped(paragraph, "  "))
    if others:
        print("\nOr did you mean:")
    for answer in others:
        print(wrapped(answer.question, "  "))
        print(wrapped(f"{answer.text} [{', '.join(answer.rules) or answer.title}]", "    "))
    print(f"\nProfile: {tutorial.profile.name}")
    return 0
