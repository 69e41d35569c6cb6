"""Stands in for the browser, so that pages can be tested without one."""

import json
import re
from html import unescape

from tutor.app.app import App
from tutor.app.kit.screen import Screen
from tutor.files.tutorial import open_tutorial

BASE = "http://localhost:8866/tutor/"


class Visitor:
    """Sends a Screen what screen.js would, and keeps what comes back."""

    def __init__(self, screen, address="", storage=None, stores=True):
        self.screen = screen
        self.address = address
        self.storage = {} if storage is None else storage
        self.messages, self.commands = [], []
        screen.send = self._hear
        stored = dict(self.storage) if stores else None
        screen.receive(
            {"kind": "hello", "address": BASE + address, "storage": stored, "styles": []}
        )

    def _hear(self, message):
        self.messages.append(message)
        for name, *arguments in message["commands"]:
            self.commands.append((name, *arguments))
            if name in ("push", "replace"):
                self.address = arguments[0]
            elif name == "store" and arguments[1] is None:
                del self.storage[arguments[0]]
            elif name == "store":
                self.storage[arguments[0]] = arguments[1]

    def _shown(self, pane=None):
        pane = pane or self.screen.panes[0]
        yield pane
        for number in re.findall(r'data-pane="(\d+)"', pane.html):
            if int(number) in self.screen.panes:
                yield from self._shown(self.screen.panes[int(number)])

    @property
    def html(self):
        return "\n".join(pane.html for pane in self._shown())

    @property
    def text(self):
        return " ".join(unescape(re.sub(r"<[^>]*>", " ", self.html)).split())

    @property
    def notice(self):
        return unescape(re.sub(r"<[^>]*>|×", "", self.screen.notice.html))

    @property
    def moves(self):
        """The notation of each move that the buttons lead to, in one step or two."""
        return [move for moves in self.buttons.values() for move in moves]

    @property
    def buttons(self):
        """Each action button's `data-move`, with the moves that it stands for."""
        found = re.findall(r'data-move="([^"]*)"[^>]*><span(?: data-moves="([^"]*)")?', self.html)
        return {
            unescape(own): json.loads(unescape(held)) if held else [unescape(own)]
            for own, held in found
        }

    def last(self, command):
        return next(rest for name, *rest in reversed(self.commands) if name == command)

    def has(self, name):
        return bool(re.search(rf" data-{name}[ =>]", self.html))

    def _message(self, pattern, listens):
        source = next((pane for pane in self._shown() if re.search(pattern, pane.html)), None)
        assert source, f"Nothing on the page matches {pattern}"
        pane = source
        while not listens(pane.describe()):
            pane = pane.parent
        return {"pane": pane.id, "source": source.id, "revision": source.revision}

    def aim(self, name, value=None):
        """A click on `data-<name>`, as a message to send now or too late."""
        pattern = rf" data-{name}[ =>]" if value is None else f' data-{name}="{re.escape(value)}"'
        to = self._message(pattern, lambda pane: name in pane["clicks"])
        return {"kind": "click", "name": name, "value": value or "", **to}

    def click(self, name, value=None):
        given = "[^>]*" if value is None else f'(?:="{re.escape(value)}")?'
        if copier := re.search(rf' data-{name}{given} data-copy="([^"]*)"', self.html):
            self.commands.append(("copy", unescape(copier[1])))
            if not any(name in pane.describe()["clicks"] for pane in self._shown()):
                return
        self.screen.receive(self.aim(name, value))

    def drag(self, card, onto):
        scene = json.loads(unescape(re.search(r'data-scene="([^"]*)"', self.html)[1]))
        self.screen.receive({**self.aim("drop"), "value": json.dumps([scene["at"], card, onto])})

    def fill(self, kind, **fields):
        """Changes or submits fields. The first one given is the one that changed."""
        first = next(iter(fields))
        to = self._message(f' name="{first}"', lambda pane: kind in pane["forms"])
        self.screen.receive(
            {"kind": kind, "form": "", "field": first, "fields": fields.items(), **to}
        )

    def upload(self, name, content, size=None, field=""):
        to = self._message('type="file"', lambda pane: "upload" in pane["forms"])
        message = {"kind": "upload", "field": field, "name": name, "size": size or len(content)}
        self.screen.receive({**message, **to}, [content])

    def aim_at_move(self, move):
        """A click on an action's button, as a function to call now or too late."""
        for own, moves in self.buttons.items():
            if own != move and move in moves:
                self.press(own)
        slots = re.findall(r'data-button="(\w+)" data-stamp="(\d+)" data-move="([^"]*)"', self.html)
        found = [(id, int(stamp)) for id, stamp, own in slots if unescape(own) == move]
        assert found, f"No button plays “{move}”: there are {self.moves}"
        button, stamp = found[0]
        if widget := self.screen.buttons[button].control:
            return lambda: widget._handle_custom_msg({"event": "click", "stamp": stamp}, [])
        return lambda: self.screen.receive({"kind": "press", "button": button, "stamp": stamp})

    def press(self, move):
        self.aim_at_move(move)()

    def wait(self):
        """Lets every pause run out."""
        while self.screen.timers:
            self.screen.receive({"kind": "timer", "timer": next(iter(self.screen.timers))})

    def follow(self, address):
        self.address = address
        self.screen.receive({"kind": "address", "address": BASE + address})


def visit_app(address="", folder=None, screen=None, **options):
    """A visitor to the whole app, as after a page load."""
    app = App(open_tutorial(folder), screen or Screen(owns_address=True))
    app.screen.on_connect(app.open)
    visitor = Visitor(app.screen, address, **options)
    visitor.app = app
    return visitor
