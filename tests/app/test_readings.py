"""A card's printed text beside its reading: confirmed, built from menus, tried and kept."""

import re
from base64 import b64decode
from html import unescape

import pytest

from tests.support.authoring import reload
from tests.support.editor import set_field
from tests.support.screen import visit_app
from tutor.app.cards.effect_draft import ROLES, EffectDraft
from tutor.engine.cards import Catalog
from tutor.engine.document import Doc
from tutor.engine.effects.grammar import grammar_of, match
from tutor.games import all_games, get_game

HEADER = "Name,Type,Level,Attack,Defense,Speed,Cost,Stamina,Passive,Ability\n"
SHANTY = "Gain 1 FP and sing a <b>sea shanty</b>."


def test_the_calculator_shows_a_cards_printed_text():
    judge = visit_app("?page=cards")
    judge.fill("submit", pasted=HEADER + f"Dock Hand,Rider,1,20,20,10,1,3,{SHANTY},")
    judge.follow("?page=judge")
    judge.fill("change", **{"defender-1-name": "dock"})
    assert SHANTY in judge.text
    judge.click("offer", "0")
    assert SHANTY in judge.text and not judge.has("offer")
    assert SHANTY in visit_app(judge.address, storage=judge.storage).text


MOON = "Full Moon: This Rider gains +20 Attack."
SHEET = HEADER + (
    f"Wolf,Rider,1,20,20,10,1,3,{MOON},\n"
    f"Bard,Rider,1,20,20,10,1,3,,{SHANTY}\n"
    "Clerk,Rider,1,20,20,10,1,3,,Pay 1 FP: Draw a card.\n"
)


@pytest.fixture
def owner():
    owner = visit_app("?page=cards")
    owner.fill("submit", pasted=SHEET)
    return owner


def readings(owner):
    printed = get_game("renshin").printed
    return {card.name: printed.readings(card)[0] for card in owner.app.visit.imported_cards()}


def set_menu(owner, label, option):
    """Picks an option, or types a value, in the last control that has this label."""
    *_, (name, rest) = re.findall(rf'>{label} <\w+[^>]* name="([^"]*)"(.*?)</label>', owner.html)
    options = {unescape(text): v for v, text in re.findall(r'value="([^"]*)"[^>]*>([^<]*)<', rest)}
    set_field(owner, name, options.get(option, option))


def test_the_page_puts_the_text_beside_its_reading_and_marks_what_was_not_understood(owner):
    assert "Pay 1 FP: Draw a card. The engine does" in owner.text and "1 FP: draw 1" in owner.text
    assert "sing" in "".join(re.findall("<mark>(.*?)</mark>", owner.html))
    assert "<b>sea" not in owner.html and "reads as:" not in owner.text
    owner.click("show-cards", "check")
    assert "Cards 1 to 1 of 1" in owner.text and MOON in owner.text


def test_an_effect_is_built_from_menus_and_tried_before_it_is_kept(owner):
    owner.click("build", "1:0")
    # Any effect shown now would look like the tutor's reading of the text.
    assert "The engine would not automated" in owner.text and not owner.has("keep-effect")
    owner.click("add-effect")
    set_menu(owner, "Step", "gain 1 FP")
    set_menu(owner, "Number", 4)
    owner.click("add-clause", "0:cost")
    set_menu(owner, "Cost", "1 Stamina")
    assert "1 Stamina: gain 4 FP" in owner.text
    owner.click("trial", "you")
    owner.press(next(move for move in owner.moves if move.startswith("use")))
    assert re.search(r"gain\w* 4", owner.text.partition("Trying Bard")[2])
    assert not readings(owner)["Bard"].automated
    owner.click("keep-effect")
    kept = readings(reload(owner))["Bard"]
    assert (kept.printed, kept.reads_as) == (SHANTY, ("1 Stamina: gain 4 FP",))


def test_an_effect_that_cannot_work_says_why_and_cannot_be_kept(owner):
    owner.click("build", "2:0")
    set_menu(owner, "Step", "Type it in…")
    set_menu(owner, "In the effect vocabulary", "drow 2")
    assert "Did you mean “draw 2”?" in owner.text and not owner.has("keep-effect")


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_choices_outlast_a_new_import_and_come_back_with_an_export(owner, kind):
    owner.click("confirm-reading", "0:0")
    owner.click("build", "1:0")
    owner.click("add-effect")
    owner.click("keep-effect")
    owner.click("build", "2:0")
    owner.click("by-hand")
    chosen = readings(owner)
    assert [(r.confirmed, r.automated) for r in chosen.values()] == [(1, 1), (1, 1), (1, 0)]
    assert "to check" not in owner.text
    owner.fill("submit", pasted=SHEET.replace(",20,20,", ",30,20,"))
    assert readings(owner) == chosen
    owner.click("export", kind)
    elsewhere = visit_app("?page=cards")
    elsewhere.upload(f"cards.{kind}", b64decode(owner.last("download")[1]))
    assert readings(elsewhere) == chosen
    elsewhere.click("reread", "2:0")
    assert readings(elsewhere)["Clerk"].reads_as == ("1 FP: draw 1",)


def test_a_choice_lapses_when_the_words_change(owner):
    owner.click("confirm-reading", "0:0")
    owner.fill("submit", pasted=SHEET.replace("+20", "+30"))
    assert not readings(owner)["Wolf"].confirmed and "+30" in readings(owner)["Wolf"].reads_as[0]


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.key)
def test_every_phrase_of_the_vocabulary_is_a_menu_that_starts_as_its_example(game):
    vocabulary = game.card_class.VOCABULARY
    draft, grammar = EffectDraft(vocabulary, []), grammar_of(vocabulary)
    draft.add_effect()
    for role in (role for role in ROLES if draft.menus(role)):
        clause = draft.add(0, role)
        for at, menu in enumerate(draft.menus(role)):
            draft.choose(clause, at)
            assert match(grammar, (role,), str(clause))[0].op == menu.op


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.key)
def test_a_card_of_any_type_has_a_board_and_menus_that_say_what_it_does(game):
    for card in list(game.demo_cards)[::3]:
        for turn in ("you", "opponent"):
            board = Doc(game.editing.sparring(card, turn))
            state = game.read_board(board, Catalog(game.card_class), game.read_switches())
            assert card in game.cards(state, 0) or card.type == "Reality"
        for at, reading in enumerate(game.printed.readings(card)):
            if reading.automated:
                lines = EffectDraft(card.VOCABULARY, reading.reads_as).lines()
                rebuilt = game.printed.choose(card, at, lines)
                assert game.printed.reads_as(rebuilt) == game.printed.reads_as(card)
