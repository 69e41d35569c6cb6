"""A whole game: the form that deals it, and then its table."""

from __future__ import annotations

import secrets
from collections.abc import Mapping
from typing import Any

from tutor.app.kit.pane import Form, Pane
from tutor.app.kit.templates import render
from tutor.app.play.tables import BotTable, SharedTable
from tutor.app.table.address import keep, restored
from tutor.app.table.table import Table
from tutor.app.visit import Visit
from tutor.engine.cards import Deck
from tutor.engine.errors import TutorError
from tutor.files.deck_list import parse_deck_list
from tutor.judge.deck import check_deck
from tutor.learn.bots import LEVELS, Bot
from tutor.session.session import Session

# A deck's value in the form is its place in the list, or this.
PASTED = "pasted"
SHORT_GAME, FULL_GAME = 2, 5
_LONGEST_LIST = 20_000
_FIRST_GAME = {"bot": LEVELS[0], "seat": "0", "defences": str(SHORT_GAME), "preview": "1"}
_OPTIONS = ("bot", "seat", "preview", "stops")


def _texts(data: Any) -> dict[str, str]:
    return {key: str(value) for key, value in data.items()}


class Dealer:
    def __init__(self, visit: Visit, pane: Pane) -> None:
        self.visit, self.pane, self.game = visit, pane, visit.game
        offered = (*visit.tutorial.decks(self.game), *self.game.demo_decks)
        self.decks = list(dict.fromkeys(offered))
        self._entry = f"play.{self.game.key}"
        self.chosen = visit.storage.load(self._entry, _texts) or dict(_FIRST_GAME)
        # What is wrong with each side's pasted list.
        self.problems: dict[int, list[str]] = {}
        self.form = pane.child()
        self.form.on_change(self._change)
        self.form.on_submit(self._deal)
        pane.show(self.form.__html__())

    def choice(self, side: int) -> str:
        choice = self.chosen.get(f"deck-{side}", "")
        known = (PASTED, *map(str, range(len(self.decks))))
        return choice if choice in known else str(side % len(self.decks))

    def draw(self) -> None:
        unfinished = self.visit.storage.load(f"unfinished.{self.game.key}", _texts)
        self.form.show(render("play/play.html", dealer=self, unfinished=unfinished, pasted=PASTED))

    def _change(self, form: Form) -> None:
        # A list is kept while its box is folded away.
        lists = {key: text for key, text in self.chosen.items() if key.startswith("list-")}
        self.chosen = {key: text[:_LONGEST_LIST] for key, text in (lists | {**form.values}).items()}
        self.visit.storage.save(self._entry, self.chosen)
        self.draw()

    def _deck(self, side: int) -> Deck | None:
        if (choice := self.choice(side)) != PASTED:
            return self.decks[int(choice)]
        game, text = self.game, self.chosen.get(f"list-{side}", "")
        try:
            listed = parse_deck_list(game, text, self.visit.catalog(game))
            report = check_deck(
                game, listed, (profile := self.visit.profile).chosen(game), profile.banned
            )
        except TutorError as error:
            self.problems[side] = [str(error)]
            return None
        self.problems[side] = [str(problem) for problem in report.problems]
        return listed.deck() if report.legal else None

    def _deal(self, form: Form) -> None:
        visit, game, self.problems = self.visit, self.game, {}
        self._change(form)
        yours, theirs = self._deck(0), self._deck(1)
        if yours is None or theirs is None:
            self.draw()
            visit.browser.focus(".tutor-deck-problems")
            return
        options = {key: form.get(key) for key in _OPTIONS}
        if options["seat"] not in ("0", "1"):
            options["seat"] = secrets.choice("01")
        decks = [theirs, yours] if options["bot"] and options["seat"] == "1" else [yours, theirs]
        defences = SHORT_GAME if form.get("defences") == str(SHORT_GAME) else FULL_GAME
        dealt = game.new(decks, secrets.randbits(32), visit.profile.switches_for(game), defences)
        # The back button returns to this form.
        visit.browser.push({"page": "play", "game": game.key}, "new")
        self.form.close()
        _seat(visit, self.pane, Session(game, *dealt), options)
        visit.browser.focus("h1")


def _seat(visit: Visit, pane: Pane, session: Session, options: Mapping[str, str]) -> None:
    game = visit.game = session.game
    query = {"page": "play", **{key: options.get(key, "")[:20] for key in _OPTIONS}}
    table: Table
    if query["bot"]:
        table = BotTable(visit, pane.child(), session, query, Bot(game, query["bot"].casefold()))
    else:
        query["seat"] = ""
        table = SharedTable(visit, pane.child(), session, query)

    def remember() -> None:
        entry = f"unfinished.{game.key}"
        if table.session.outcome:
            visit.storage.remove(entry)
        else:
            visit.storage.save(entry, {**query, "fragment": visit.browser.fragment})

    pane.show(table.pane.__html__())
    keep(table, query)
    table.on_move.append(remember)
    table.start()


def open_page(visit: Visit, pane: Pane) -> None:
    if visit.browser.fragment:
        _seat(visit, pane, restored(visit), visit.query)
    else:
        Dealer(visit, pane).draw()
