"""Renshin boards for tests. “You” are player 0, and it is your turn unless the board says not."""

from tutor import Session
from tutor.engine.document import Doc
from tutor.games.renshin.game import GAME


class Table(Session):
    @property
    def you(self):
        return self.state.sides[0]

    @property
    def opponent(self):
        return self.state.sides[1]

    def mine(self, key="name"):
        """One property of each of your Riders, by lane."""
        return {piece["lane"]: piece[key] for piece in GAME.pieces(self.state, 0)}

    def theirs(self, key="name"):
        return {piece["lane"]: piece[key] for piece in GAME.pieces(self.state, 1)}

    def moves(self, verb=""):
        return [str(action) for action in self.legal_actions() if verb in ("", action.verb)]

    def refusal(self, move):
        """The ids that the reasons against a move cite, as one sorted line."""
        return ids(rule for reason in self.why_not(move) for rule in reason.rules)

    def why(self, move):
        return " ".join(GAME.explain(reason.event, 0).text for reason in self.why_not(move))

    def tempting(self):
        return [str(action) for action, _ in GAME.refused_actions(self.state)]

    def events(self, kind):
        return [event for node in self.node.path() for event in node.events if event.kind == kind]

    def cited(self, kind):
        """The ids that the latest event of this kind cites."""
        return ids(self.events(kind)[-1].rules)

    def said(self, kind, you=0):
        return GAME.explain(self.events(kind)[-1], you).text

    def label(self, move):
        (action,) = (action for action in self.legal_actions() if str(action) == move)
        return GAME.label(self.state, action)

    def after(self, *moves):
        """Plays the moves, and passes in every window between and after them."""
        self.follow(*moves)
        return self

    def just(self, *moves):
        """Plays exactly these moves, and no pass that is not among them."""
        for move in moves:
            self.play(move)
        return self


def ids(rules):
    """Clauses in the rulebook's order, then interpretations."""

    def order(rule):
        numbers = rule.lstrip("HRS-").split(".")
        return "-" not in rule, *map(int, numbers)

    return " ".join(sorted(set(rules), key=order))


def _side(keys):
    keys = keys or {}
    field = {key: value for key, value in keys.items() if isinstance(key, int)}
    return {"field": field, **{key: value for key, value in keys.items() if key not in field}}


def table(you=None, opponent=None, phase="attack", switches=None, **keys):
    """In `you` and `opponent`, a number is a lane and any other key is as in a scenario."""
    board = {"phase": phase, "you": _side(you), "opponent": _side(opponent), **keys}
    return Table(GAME, GAME.read_board(Doc(board), GAME.demo_cards, GAME.read_switches(switches)))


def defending(you=None, opponent=None, **keys):
    """The opponent's Attack Phase."""
    return table(you, opponent, turn="opponent", **keys)


def rider(level=1, attack=20, defense=20, speed=20, stamina=9, name="Test", **keys):
    numbers = {"level": level, "attack": attack, "defense": defense, "speed": speed}
    return {"name": name, **numbers, "stamina": stamina, **keys}


def on(card, **state):
    """A named card on the field, with its damage, status and so on."""
    return {"card": card, **state}


def utility(text, name="Trick", cost=0):
    return {"name": name, "type": "Utility", "cost": cost, "text": text}


def maiden(**text):
    return {"name": "Ada", "type": "Maiden", **text}


def names(cards):
    return [card and card.name for card in cards]
