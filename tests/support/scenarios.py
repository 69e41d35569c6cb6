"""Small scenarios to vary in tests."""

from tutor.files.scenario import parse_scenario
from tutor.files.yaml_file import dump_yaml, parse_yaml
from tutor.learn.coach import Coach
from tutor.session.start import session_of

# Two attackers, one gate, and a defender that stops either of them but only once.
LESSON = """\
format: 1
game: obsidian
kind: lesson
title: Two against one
prose: They hold a Wall.
teaches: [OC-4.4]
cards:
  Pup: {cost: 1, at: 2, hp: 1}
  Ram: {cost: 3, at: 4, hp: 3}
  Wall: {cost: 2, at: 1, hp: 5}
board:
  phase: attack
  you:
    field: [Pup, Ram]
  opponent:
    gates: [1]
    hand: [Wall]
replies: [defend with Wall]
goal:
  text: Win this turn.
  reach: {winner: you}
solution:
  - attack Pup
  - attack Ram
"""

# Brute's Attack 50 beats both Defense 20 and Attack 30; Speed 30 ties.
DODGE = """\
format: 1
game: renshin
kind: lesson
title: Step aside
teaches: [RS-9.10]
cards:
  Scout: {level: 1, attack: 30, defense: 20, speed: 30, stamina: 1}
  Brute: {level: 2, attack: 50, defense: 40, speed: 30, stamina: 4}
board:
  turn: opponent
  phase: attack
  you: {fp: 1, field: {3: Scout}}
  opponent: {fp: 1, field: {3: Brute}, hand: 2}
opening: [attack Brute > Scout]
goal:
  text: Keep Scout on the field.
  until: attack-ends
  keep: {you: {has: Scout}}
solution: [dodge]
"""


def text_of(base=LESSON, **changes):
    """The scenario with each key replaced by the given YAML, or removed by None."""
    data = parse_yaml(base).doc.value
    for key, value in changes.items():
        data[key] = value if value is None else parse_yaml(value).doc.value
    return dump_yaml({key: value for key, value in data.items() if value is not None})


def scenario_of(base=LESSON, **changes):
    return parse_scenario(text_of(base, **changes) if changes else base, "s.yaml")


def coach_of(base=LESSON, **changes):
    return Coach(session_of(scenario_of(base, **changes)))


def play(coach, *moves):
    """The learner's moves, each followed by the opponent's."""
    for move in moves:
        coach.session.play(move)
        coach.settle()
    return coach
