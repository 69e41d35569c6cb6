"""The app's pages. A new one is a folder whose `page.py` has `open_page`, and a line below."""

from typing import NamedTuple

SECTIONS = ("learn", "play", "judge", "rules", "create")


class Page(NamedTuple):
    title: str
    # The header's entry that it belongs under. A page named like its section is that entry.
    section: str = ""


PAGES = {
    "home": Page("Home"),
    "learn": Page("Learn", "learn"),
    "drills": Page("Drills", "learn"),
    "exam": Page("Judge’s exam", "learn"),
    "puzzles": Page("Puzzle trainer", "learn"),
    "table": Page("Table", "learn"),
    "play": Page("Play", "play"),
    "decks": Page("Deck builder", "play"),
    "print": Page("Print", "play"),
    "judge": Page("Judge", "judge"),
    "rules": Page("Rules", "rules"),
    "editor": Page("Board editor", "judge"),
    "create": Page("Create", "create"),
    "cards": Page("Cards", "create"),
}
