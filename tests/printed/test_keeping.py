"""Printed text is read alike at every way in, and a reading or a choice is never lost."""

import json
import pickle

import pytest

import tutor
from tests.support.printed import FOLDER, card_with
from tutor.cli import main
from tutor.engine.document import Doc
from tutor.files.board_draft import typed_card
from tutor.files.sheets import parse_sheet, read_sheet, sheet_bytes
from tutor.games import get_game
from tutor.session.share import link_of, open_link, position_file

GAME = get_game("renshin")
READER = GAME.printed
NUMBERS = {"level": 1, "attack": 30, "defense": 20, "speed": 10, "cost": 1, "stamina": 3}
MOON = "Full Moon: This Rider gains +20 Attack."
HEADER = "Name,Type,Level,Attack,Defense,Speed,Cost,Stamina,Passive\n"


def sheet_of(*texts):
    rows = (f'Ace {at},Rider,1,30,20,10,1,3,"{text}"' for at, text in enumerate(texts))
    return HEADER + "\n".join(rows)


def ace(text):
    return parse_sheet(GAME, sheet_of(text)).cards[0]


def holding(card):
    return tutor.scenario({"game": "renshin", "board": {"you": {"hand": [card]}}})


def held(session):
    return session.state.sides[0].hand[0]


def test_a_sheet_a_scenario_and_the_editor_make_the_same_card():
    text = "On Henshin: give each ally +20 Attack"
    fields = {"name": "Ace 0", "type": "Rider", **NUMBERS, "passive": text}
    named = {"game": "renshin", "cards": {"Ace 0": fields}, "board": {"you": {"hand": ["Ace 0"]}}}
    typed = typed_card(GAME, {key: str(value) for key, value in fields.items()}, in_play=False)
    assert ace(text) is typed is held(holding(fields)) is held(tutor.scenario(named))
    assert READER.reads_as(typed) == ["when Henshined: give each ally +20 Attack"]
    (line,) = GAME.face(typed).lines
    assert (line.text, line.played_as) == (text, "When Henshined, give each ally +20 Attack.")


def test_a_printed_card_plays_as_it_reads():
    session = holding({"name": "Ace", **NUMBERS, "passive": "Upon Henshin, gain 2 Fierce Points."})
    before = session.state.sides[0].fp
    session.play(next(a for a in session.legal_actions() if str(a).startswith("henshin")))
    assert session.state.sides[0].fp == before - 1 + 2


def test_a_scenario_names_the_words_that_it_does_not_understand():
    with pytest.raises(tutor.TutorError, match="“raining” is not understood"):
        holding({**NUMBERS, "passive": "When Henshined, if it is raining, draw 1 card."})


def test_a_scenario_with_a_rule_for_a_heading_opens_with_that_text_left_alone():
    card = held(holding({**NUMBERS, "passive": "Fire Riders only: give each ally +10 Attack"}))
    assert [skill.automated for skill in card.skills] == [False]


def test_a_stored_card_keeps_a_reading_that_the_words_no_longer_get():
    stored = {**ace("").definition, "passive": "Draw two cards. [reads as: when Henshined: draw 1]"}
    session = holding(stored)
    cards = (
        held(open_link(link_of(session))),
        held(tutor.scenario(position_file(session))),
        pickle.loads(pickle.dumps(held(session))),
        parse_sheet(GAME, sheet_bytes(GAME, [held(session)])).cards[0],
    )
    assert set(cards) == {GAME.card_class.make(stored)}
    (reading,) = READER.readings(cards[0])
    assert (reading.reads_as, reading.offer) == (
        ("when Henshined: draw 1",),
        ("when Henshined: draw 2",),
    )
    assert reading.to_check


def test_text_stored_as_not_automated_stays_so_and_its_reading_is_offered():
    card = GAME.card_class.read(Doc({**NUMBERS, "passive": "not automated: Draw two cards."}))
    assert READER.readings(card)[0].offer == ("when Henshined: draw 2",)
    assert parse_sheet(GAME, sheet_bytes(GAME, [card])).cards == (card,)
    assert READER.reads_as(READER.reread(card, 0)) == ["when Henshined: draw 2"]


def test_confirming_ends_the_doubt_and_changes_nothing_else():
    (before,), (after,) = map(READER.readings, (ace(MOON), READER.confirm(ace(MOON), 0)))
    assert "Full Moon" in before.to_check
    assert after == before._replace(to_check="", confirmed=True)


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_a_choice_is_exported_beside_the_printed_words(kind):
    cards = parse_sheet(GAME, sheet_of(MOON, "Hum a tune.", "Gust Oath\nGain +10 Speed.")).cards
    chosen = (
        READER.choose(cards[0], 0, ["on your turn: give self +20 Attack"]),
        READER.choose(cards[1], 0, ["when Henshined: draw 1", "when defeated: gain 1 FP"]),
        READER.confirm(cards[2], 0),
    )
    again = parse_sheet(GAME, sheet_bytes(GAME, chosen, kind))
    assert (again.cards, again.notes, again.to_check) == (chosen, [], [])
    assert again.to_dict()["cards"][0]["passive"] == MOON


def test_a_sheet_saved_with_choices_opens():
    sheet = read_sheet(GAME, FOLDER.parent / "formats" / "card-sheet-readings.csv")
    assert [READER.reads_as(card) for card in sheet.cards] == [
        ["on your turn: give self +20 Attack"],
        ["give self +10 Speed"],
    ]


def test_a_choice_lapses_when_the_words_change():
    chosen = READER.choose(ace(MOON), 0, ["on your turn: give self +20 Attack"])
    edited = sheet_bytes(GAME, [chosen]).decode("utf-8-sig").replace("gains +20", "gains +30", 1)
    sheet = parse_sheet(GAME, edited)
    assert READER.reads_as(sheet.cards[0]) == ["give self +30 Attack"]
    assert [note.column for note in sheet.notes] == ["Confirmed readings"]
    assert READER.keep_choices(chosen, sheet.cards[0]) is sheet.cards[0]
    assert READER.keep_choices(chosen, ace(MOON)) is chosen


def test_a_choice_that_is_no_effect_is_refused():
    with pytest.raises(tutor.TutorError, match="not something an effect can do"):
        READER.choose(ace(MOON), 0, ["when Henshined: hum"])


def test_a_line_of_the_vocabulary_beside_an_unread_one_is_to_be_checked():
    card = card_with("renshin", "Utility", "Text", "draw 2\nOnly on a rainy day.")
    assert [(r.automated, bool(r.to_check)) for r in READER.readings(card)] == [
        (True, True),
        (False, False),
    ]


def test_a_utility_that_states_a_cost_twice_is_to_be_checked():
    utility = {"name": "Tonic", "type": "Utility", "text": "(1 FP) Draw 2 cards."}
    free, priced = (READER.make({**utility, "cost": cost}) for cost in (0, 1))
    assert not READER.readings(free)[0].to_check
    assert "on top of the card's Cost" in READER.readings(priced)[0].to_check


def test_the_command_puts_each_text_beside_its_reading(tmp_path, capsys):
    path = tmp_path / "cards.csv"
    path.write_text(sheet_of("On Henshin: +1 FP.", MOON, "Gain +10 Speed at night."), "utf-8")
    assert main(["cards", str(path)]) == 0
    report = " ".join(capsys.readouterr().out.split())
    assert "Passive: On Henshin: +1 FP. Reads as: when Henshined: gain 1 FP" in report
    assert "Not understood: “night”" in report
    assert main(["cards", str(path), "--json"]) == 0
    data = json.loads(capsys.readouterr().out)
    assert [card["reads_as"] for card in data["cards"]] == [
        ["when Henshined: gain 1 FP"],
        ["give self +20 Attack"],
        [],
    ]
    (doubt,) = data["to_check"]
    assert "Full Moon" in doubt.pop("why")
    assert doubt == {"row": 3, "card": "Ace 1", "column": "Passive", "text": MOON}
