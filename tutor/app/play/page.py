"""A whole game: the form that deals it, and then its table."""

from __future__ import annotations

import secrets
from collections.abc import Mapping
from typing import Any

from tutor.app.deck_box import DeckBox
from tutor.app.kit.pane import Form, Pane
from tutor.app.kit.templates import render
from tutor.app.play.game_list import GameList
from tutor.app.play.saved import Keeper, SavedGames, new_identity
from tutor.app.play.tables import BotTable, SharedTable
from tutor.app.table.address import keep
from tutor.app.table.table import Table
from tutor.app.visit import Visit
from tutor.engine.cards import Deck
from tutor.engine.errors import TutorError
from tutor.files.deck_list import parse_deck_list
from tutor.judge.deck import check_deck
from tutor.learn.bots import LEVELS, Bot
from tutor.session.session import Session
from tutor.session.share import open_link

# A deck's value in the form is its place in the list, or this.
PASTED = "pasted"
SHORT_GAME, FULL_GAME = 2, 5
_LONGEST_LIST = 20_000
_FIRST_GAME = {"bot": LEVELS[0], "seat": "0", "defences": str(SHORT_GAME), "preview": "1"}
_OPTIONS = ("bot", "seat", "preview", "stops", "ask", "match")


def _texts(data: Any) -> dict[str, str]:
    return {key: str(value) for key, value in data.items()}


class Dealer:
    def __init__(self, visit: Visit, pane: Pane) -> None:
        self.visit, self.pane, self.game = visit, pane, visit.game
        box = DeckBox(visit)
        built = box.playable()
        self.decks = [*box.ready_made, *built.values()]
        self._entry = f"play.{self.game.key}"
        self.chosen = visit.storage.load(self._entry, _texts) or dict(_FIRST_GAME)
        if wanted := built.get(visit.query.get("deck", "")):
            self.chosen["deck-0"] = str(self.decks.index(wanted))
        elif "deck" in visit.query:
            visit.screen.warn("That deck is not legal, or is not in this browser. Choose another.")
        # What is wrong with each side's pasted list.
        self.problems: dict[int, list[str]] = {}
        self.warnings: dict[int, list[str]] = {}
        self.form = pane.child()
        self.list = GameList(SavedGames(visit), self.form.child())
        self.form.on_change(self._change)
        self.form.on_submit(self._deal)
        pane.show(self.form.__html__())

    def choice(self, side: int) -> str:
        choice = self.chosen.get(f"deck-{side}", "")
        known = (PASTED, *map(str, range(len(self.decks))))
        return choice if choice in known else str(side % len(self.decks))

    def draw(self) -> None:
        self.form.show(render("play/play.html", dealer=self, pasted=PASTED))

    def _change(self, form: Form) -> None:
        # A list is kept while its box is folded away.
        lists = {key: text for key, text in self.chosen.items() if key.startswith("list-")}
        self.chosen = {key: text[:_LONGEST_LIST] for key, text in (lists | {**form.values}).items()}
        self.visit.storage.save(self._entry, self.chosen)
        self.problems, self.warnings = {}, {}
        for side in (0, 1):
            if self.chosen.get(f"list-{side}", "").strip():
                self._deck(side)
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
        self.warnings[side] = [str(warning) for warning in report.warnings]
        return listed.deck() if report.legal else None

    def _deal(self, form: Form) -> None:
        visit, game = self.visit, self.game
        self._change(form)
        yours, theirs = self._deck(0), self._deck(1)
        if yours is None or theirs is None:
            self.draw()
            visit.browser.focus(".tutor-deck-problems")
            return
        options = {key: form.get(key) for key in _OPTIONS} | {"match": new_identity()}
        if options["seat"] not in ("0", "1"):
            options["seat"] = secrets.choice("01")
        decks = [theirs, yours] if options["bot"] and options["seat"] == "1" else [yours, theirs]
        defences = SHORT_GAME if form.get("defences") == str(SHORT_GAME) else FULL_GAME
        switches = visit.profile.switches_for(game)
        session = Session.dealt(game, decks, secrets.randbits(32), switches, defences)
        # The back button returns to this form.
        visit.browser.push({"page": "play", "game": game.key}, "new")
        self.form.close()
        _seat(visit, self.pane, session, options, dealt_here=True)
        visit.browser.focus("h1")


def _seat(
    visit: Visit, pane: Pane, session: Session, options: Mapping[str, str], dealt_here: bool = False
) -> Table:
    game = visit.game = session.game
    query = {"page": "play", **{key: options.get(key, "")[:20] for key in _OPTIONS}}
    table: Table
    if query["bot"]:
        table = BotTable(visit, pane.child(), session, query, Bot(game, query["bot"].casefold()))
    else:
        query["seat"] = ""
        table = SharedTable(visit, pane.child(), session, query)

    keeper = Keeper(SavedGames(visit), session, query)
    pane.show(table.pane.__html__())
    keep(table, query, keeper.save)
    if dealt_here:
        keeper.save(even_if_untouched=True)
    table.open()
    return table


def open_page(visit: Visit, pane: Pane) -> Table | None:
    if not visit.browser.fragment:
        Dealer(visit, pane).draw()
        return None
    linked = open_link(visit.browser.fragment, visit.library)
    id, session = SavedGames(visit).reopen(visit.query.get("match", "")[:20], linked)
    return _seat(visit, pane, session, {**visit.query, "match": id})
