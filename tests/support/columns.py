"""Plays one line of card text in every column that accepts it, and says what it changed.

Each play is compared with the same moves made with a line that changes nothing.
"""

from collections import Counter
from typing import NamedTuple

from tutor.engine.cards import Card
from tutor.engine.effects.grammar import example_of, grammar_of, match
from tutor.engine.effects.parser import read_cell
from tutor.engine.notation import PASS
from tutor.engine.switches import Switches

SEATS = ("", "their ")


class Case(NamedTuple):
    line: str
    # What the card must read as, and what that sentence changes.
    sentence: str
    changes: dict
    # Moves that show a lasting effect at work. `changes` is then what it alters in them.
    probe: tuple = ()
    # The setting in which the line is used.
    scene: str = "calm"


def accepts(game, line, card_type, column):
    (skill,) = read_cell(game.card_class.VOCABULARY, line, column, card_type)
    return skill if skill.automated else None


def with_text(value, name, column, text):
    """The position, with this text on the card of that name."""
    if isinstance(value, Card):
        return value.make({**value.definition, column: text}) if value.name == name else value
    if not isinstance(value, tuple) or not value or isinstance(value, Switches):
        return value
    parts = [with_text(part, name, column, text) for part in value]
    return value._make(parts) if hasattr(value, "_make") else tuple(parts)


def facts(game, state):
    """A position's numbers, by name."""
    found = Counter()
    for player, seat in enumerate(SEATS):
        for name, value in game.tallies(state, player).items():
            if not name[-1].isdigit() and name not in ("riders", "espers"):
                found[seat + name] = value
        for piece in game.pieces(state, player):
            found[piece["name"]] += 1
            for key, value in piece.items():
                if key not in ("name", "stamina"):
                    found[f"{piece['name']} {key}"] += value
    return found


def difference(seen, control):
    """A piece that came or went is one change, whatever its numbers."""
    changed = {key: seen[key] - control[key] for key in {*seen, *control}}
    moved = [key for key, by in changed.items() if by and key[0].isupper() and " " not in key]
    return {key: by for key, by in changed.items() if by and key.rpartition(" ")[0] not in moved}


class Play:
    """Moves are named by how they start. Windows are passed, and picks go to the `favourites`."""

    def __init__(self, game, state, favourites):
        self.game, self.state, self.favourites = game, state, favourites
        self.noted, self.events = Counter(), []

    def _legal(self, verb=""):
        legal = self.game.legal_actions(self.state)
        return {
            str(action): action for action in legal if verb in ("", action.verb) or action == PASS
        }

    def _apply(self, action):
        self.state, events = self.game.apply(self.state, action)
        self.events += events
        for event in events:
            if event.kind.startswith("peek") and event.seen_by(1).secret is None:
                self.noted["cards seen"] += len(event.secret["cards"])

    def _pick(self):
        while self.state.agenda:
            legal = self._legal()
            liked = (move for name in self.favourites for move in legal if name in move)
            self._apply(legal[next(liked, next(iter(legal)))])

    def _reach(self, wanted):
        while True:
            legal = self._legal(wanted.split()[0])
            if found := [action for move, action in legal.items() if move.startswith(wanted)]:
                break
            if "pass" not in legal:
                return False
            self._apply(PASS)
            self._pick()
        self._apply(found[0])
        self._pick()
        return True

    def make(self, *moves):
        """A move with “?” or “!” may be illegal, and one with “!” is counted if it is made."""
        for move in moves:
            before = self.state, [*self.events], self.noted.copy()
            wanted = move.rstrip("?!")
            if self._reach(wanted):
                self.noted[wanted] += move.endswith("!")
            else:
                assert move != wanted, f"“{move}” is not legal"
                self.state, self.events, self.noted = before
        return self

    def settle(self):
        self._reach("nothing")
        return self

    def facts(self):
        found = facts(self.game, self.state)
        found.update(self.noted)
        return found


def left_out(game, role, lines):
    """The examples of the phrases of this role that none of the lines uses."""
    vocabulary = game.card_class.VOCABULARY
    used = [match(grammar_of(vocabulary), (role,), line) for line in lines]
    phrases = [found[0] for found in used if found]
    unused = (each for each in vocabulary.phrases if each.role == role and each not in phrases)
    return [example_of(vocabulary, each) for each in unused]
