"""An author's work as one file, for another browser or one that stores nothing."""

from __future__ import annotations

import json

from tutor.app.create.drafts import MOST_DRAFTS, Cover, Drafts
from tutor.app.deck_box import DeckBox
from tutor.app.kit.pane import Pane, Upload
from tutor.app.kit.templates import render
from tutor.app.visit import Visit
from tutor.engine.document import Doc
from tutor.engine.errors import TutorError
from tutor.files.collection import merge
from tutor.files.deck_list import LARGEST_LIST
from tutor.files.limits import LARGEST_SAVED, MOST_ROWS, parse_json, too_large, too_many
from tutor.files.text import decode
from tutor.files.yaml_file import check_format
from tutor.games import GAME_KEYS, Game, all_games, get_game
from tutor.learn.authoring.draft import LessonDraft

FORMAT = 1
_MOST_DECKS = 500
# The stored entries that hold an author's work start with these.
WORK = ("tutorial", "lesson.", "deleted.", "cards.", "deck.")


def backup_text(visit: Visit) -> str:
    drafts = Drafts(visit)
    cover = drafts.cover()
    cards = {g.key: [dict(c.definition) for c in visit.imported_cards(g)] for g in all_games()}
    lessons = [draft.to_data() for draft in drafts.all().values()]
    data = {"title": cover.title, "logo": cover.logo, "cards": cards, "drafts": lessons}
    decks = [
        {"game": game.key, "name": deck.name, "list": deck.text}
        for game in all_games()
        for deck in DeckBox(visit, game).decks()
    ]
    return json.dumps({"format": FORMAT, **data, "decks": decks}, ensure_ascii=False)


def _decks_in(doc: Doc) -> list[tuple[Game, str, str]]:
    """Each deck's game, name and list."""
    if len(entries := doc["decks"].items()) > _MOST_DECKS:
        raise too_many(_MOST_DECKS, "decks")
    decks = [(get_game(d["game"].text()), d["name"].text(""), d["list"].text("")) for d in entries]
    if any(len(text) > LARGEST_LIST for _, _, text in decks):
        raise too_large(LARGEST_LIST, "A deck list")
    return decks


def open_backup(visit: Visit, file: Upload) -> int:
    """Adds what the browser lacks, and replaces nothing. Returns the number of new drafts."""
    try:
        doc = Doc(parse_json(decode(file.content, file.name, LARGEST_SAVED)))
        if len(doc.value["drafts"]) > MOST_DRAFTS:
            raise too_many(MOST_DRAFTS, "drafts")
        if any(len(each.items()) > MOST_ROWS for _, each in doc["cards"].entries()):
            raise too_many(MOST_ROWS, "cards of one game")
        lessons = [LessonDraft.from_data(each) for each in doc.value["drafts"]]
        doc["cards"].only(GAME_KEYS)
        cards = {
            game: [game.card_class.make(each.value) for each in doc["cards"][game.key].items()]
            for game in map(get_game, GAME_KEYS)
        }
        check_format(doc, FORMAT, "backup")
        title, logo, decks = doc["title"].text(""), doc["logo"].text(""), _decks_in(doc)
    except TutorError as error:
        raise TutorError(error.cause, error.fix, file.name) from None
    except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError):
        fix = "Choose the file that “Download a backup” gave you."
        raise TutorError("This is not a backup of drafts.", fix, file.name) from None
    drafts = Drafts(visit)
    if logo and not drafts.cover().logo and (picture := Cover(logo=logo).picture):
        drafts.set_logo(picture.data, picture.name)
    drafts.change_cover(title=drafts.cover().title or title)
    for game, saved in cards.items():
        if saved:
            visit.import_cards(game, merge(game, saved, visit.imported_cards(game), False).cards)
    for game, name, text in decks:
        box = DeckBox(visit, game)
        if text.strip() not in (deck.text.strip() for deck in box.decks()):
            box.save(box.new(name, text))
    present = [_content(draft) for draft in drafts.all().values()]
    for draft in lessons:
        draft.follow(visit.catalog(draft.board.game))
    new = [draft for draft in lessons if _content(draft) not in present]
    for draft in new:
        drafts.add(draft)
    return len(new)


def _content(draft: LessonDraft) -> dict[str, object]:
    return {**draft.to_data(), "edits": None}


class SaveStatus:
    """Says `saved` while the browser holds the author's work, and warns when it does not."""

    def __init__(self, visit: Visit, parent: Pane, saved: str) -> None:
        self.visit, self.saved = visit, saved
        self.note, self.warning = parent.child(), parent.child()
        self.warning.on_stored(lambda _: self._draw())
        parent.on("backup", self._download)
        self._draw()

    def _draw(self) -> None:
        kept = self.visit.storage.keeps(*WORK)
        self.note.show(self.saved if kept else "Not saved.")
        self.warning.show("" if kept else render("create/unsaved.html"))

    def _download(self, _: str) -> None:
        self.visit.browser.download("tutor-drafts.json", backup_text(self.visit))
