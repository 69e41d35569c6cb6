"""Cards with one printed text, and the labelled texts in tests/fixtures/printed."""

from pathlib import Path
from typing import NamedTuple

from tutor.games import get_game

FOLDER = Path(__file__).parents[1] / "fixtures" / "printed"


class Labelled(NamedTuple):
    game: str
    type: str
    column: str
    text: str
    # In the vocabulary, one effect to a line; "" for a text to be left alone.
    meaning: str
    to_check: bool


def _slot(game, column):
    """The field that a sheet's column with this heading fills."""
    fields = get_game(game).card_class.FIELDS
    return next(f.key for f in fields if column.capitalize() in (f.label, *f.aliases))


def card_with(game, card_type, column, text, name="Test card"):
    values = {"name": name, "type": card_type, _slot(game, column): text}
    return get_game(game).printed.make(values)


def meant(game, card_type, column, meaning):
    """`reads_as` for lines of the vocabulary, which never meet the English reader."""
    rules = get_game(game)
    values = {"name": "Label", "type": card_type, _slot(game, column): meaning}
    card = rules.card_class.make(values)
    assert all(skill.automated for skill in card.skills), f"The label is no effect: {meaning}"
    return rules.printed.reads_as(card)


def labelled(game):
    for line in (FOLDER / f"{game}.txt").read_text("utf-8").splitlines():
        if " => " not in line and line.startswith("["):
            card_type, column = line.strip("[]").split()
        elif line and not line.startswith("#"):
            text, _, meaning = line.rpartition(" => ")
            effects = "" if meaning == "-" else meaning.removeprefix("? ")
            yield Labelled(
                game, card_type, column, text.replace("¶", "\n"), effects, "?" in meaning
            )
