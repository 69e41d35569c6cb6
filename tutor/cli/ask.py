"""`tutor ask`: a cited answer to a question in a player's own words."""

from __future__ import annotations

import argparse

from tutor.cli.options import add_game, add_json, add_profile, print_json, profile_of
from tutor.cli.text import wrapped
from tutor.games import get_game
from tutor.judge.ask import ask_question


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("question", nargs="+", metavar="QUESTION", help="in your own words")
    add_game(parser)
    add_profile(parser)
    add_json(parser)


def run(options: argparse.Namespace) -> int:
    game, profile = get_game(options.game), profile_of(options)
    answers = ask_question(" ".join(options.question), game, profile.chosen(game))
    if options.json:
        print_json({**answers.to_dict(), "profile": profile.name})
        return 0
    if not answers:
        print(wrapped(answers.message))
        return 0
    best, *others = answers
    print(wrapped(best.question))
    for paragraph in best.paragraphs():
        print(wrapped(paragraph, "  "))
    if others:
        print("\nOr did you mean:")
    for answer in others:
        print(wrapped(answer.question, "  "))
        print(wrapped(f"{answer.text} [{', '.join(answer.rules)}]", "    "))
    print(f"\nProfile: {profile.name}")
    return 0
