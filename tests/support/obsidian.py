"""Obsidian boards for tests. “You” are player 0."""

from tutor import Session
from tutor.engine.document import Doc
from tutor.games.obsidian.game import GAME


class Table(Session):
    @property
    def you(self):
        return self.state.sides[0]

    @property
    def opponent(self):
        return self.state.sides[1]

    def field(self, player=0):
        return [esper.card.name for esper in self.state.sides[player].field]

    def stats(self, player=0, key="at"):
        return [piece[key] for piece in GAME.pieces(self.state, player)]

    def moves(self):
        return [str(action) for action in self.legal_actions()]

    def refusal(self, move):
        return {rule for reason in self.why_not(move) for rule in reason.rules}

    def told(self, *moves):
        return " ".join(event.text for event in self.follow(*moves))


def table(phase="attack", you=None, opponent=None, switches=None, **keys):
    board = {"phase": phase, "you": you, "opponent": opponent, **keys}
    return Table(GAME, GAME.read_board(Doc(board), GAME.demo_cards, GAME.read_switches(switches)))


def names(cards):
    return [card.name for card in cards]


def esper(at=1, hp=1, name="Test", **fields):
    return {"name": name, "at": at, "hp": hp, **fields}


def event(effect):
    return {"name": "Test Event", "type": "Event", "effect": effect}
