"""Reads HTML as a browser would, and holds the positions that the views' tests draw."""

from html.parser import HTMLParser

from tutor.files.scenario import parse_scenario
from tutor.session.start import session_of

HOSTILE = '<img src=x onerror=alert(1)> "A\\B": =1+1'

# Level 3 with Attack 50 and Speed 30 attacks Level 1 with Attack 30, Defense 20 and Speed 40.
CLASH = """\
format: 1
game: renshin
kind: ruling
title: A clash
teaches: [RS-9.5]
cards:
  Scout: {character: Scout, symbol: Wind, level: 1, attack: 30, defense: 20, speed: 40, stamina: 3}
  Ranger: {character: Scout, level: 3, attack: 60, defense: 50, speed: 10, stamina: 4, cost: 1}
  Pup: {character: Brute, level: 1, attack: 10, defense: 10, speed: 10, stamina: 1}
  Brute: {character: Brute, level: 3, attack: 50, defense: 40, speed: 30, stamina: 4}
  Secret: {level: 1, attack: 10, defense: 10, speed: 10, stamina: 1}
board:
  turn: opponent
  phase: attack
  you: {fp: 1, field: {3: {card: Scout, damage: 1}}, hand: [Ranger], shields: [1, 2]}
  opponent: {fp: 3, field: {3: {card: Brute, under: [Pup]}}, hand: [Secret]}
solution: [attack Brute > Scout]
"""

BATTLE = """\
format: 1
game: obsidian
kind: ruling
title: A battle
teaches: [OC-4.3]
cards:
  Ram: {cost: 3, at: 4, hp: 3}
  Wall: {cost: 2, at: 1, hp: 5}
  Reed: {cost: 1, at: 1, hp: 4}
board:
  phase: attack
  you: {field: [Ram]}
  opponent: {hand: [Wall, Reed]}
solution: [attack Ram > gate@2]
"""


def session(text, *moves):
    opened = session_of(parse_scenario(text))
    if moves:
        opened.follow(*moves)
    return opened


class Page(HTMLParser):
    """`text` is all that it says; `tags` is each element as (name, attributes)."""

    def __init__(self, html):
        super().__init__()
        self.tags, self.pieces = [], []
        self.feed(html)
        self.text = " ".join(" ".join(self.pieces).split())

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.pieces.append(data)

    def all(self, tag, attribute):
        return [attrs[attribute] for name, attrs in self.tags if name == tag and attribute in attrs]

    def has(self, tag):
        return any(name == tag for name, _ in self.tags)
