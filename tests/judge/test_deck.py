import pytest

from tests.support.sheets import DECK, SHEET
from tutor.engine.errors import TutorError
from tutor.files.deck_list import parse_deck_list, write_deck_list
from tutor.files.sheets import parse_sheet
from tutor.games import all_games, get_game
from tutor.judge.deck import check_deck, legal_deck

GAME = get_game("renshin")
MORE = """
Heron,DEM/K001-002/Rider SR,Rider,Heron,1,20,20,30,1,2,Aqua,
Twin,DEM/K001-020/Rider C,Rider,Twin,1,20,20,30,1,2,Aqua,
Twin,DEM/K001-021/Rider C,Rider,Twin,2,20,20,30,1,2,Aqua,
Freebie,DEM/K001-022/Utility C,Utility,,0,,,,0,,,
"""
CARDS = parse_sheet(GAME, SHEET.read_text("utf-8") + MORE).require_clean().catalog()
LEGAL = DECK.read_text("utf-8") + "\n"
ANY_BASE = {"corresponding": "any"}


def check(text, switches=None):
    return check_deck(GAME, parse_deck_list(GAME, text, CARDS), switches)


def broken(text, switches=None):
    return [problem.rules[0] for problem in check(text, switches).problems]


def test_the_example_deck_is_legal():
    report = check(LEGAL)
    assert (report.legal, report.warnings) == (True, ())
    assert report.counts == {"Main deck": 40, "Maiden": 1, "Realities": 3}


@pytest.mark.parametrize(("scouts", "rules"), [(24, ["RS-1.1"]), (45, []), (46, ["RS-1.1"])])
def test_the_main_deck_holds_40_to_60_without_the_maiden_and_realities(scouts, rules):
    assert broken(LEGAL.replace("25x", f"{scouts}x")) == rules


@pytest.mark.parametrize(
    "extra", ["Heron", "DEM/K001-002/Rider SR", "Second Wind", "2 Flooded Dock", "4 Freebie"]
)
def test_a_fourth_copy_is_too_many_on_any_line_and_in_any_rarity(extra):
    assert broken(LEGAL + extra) == ["RS-1.2"]


def test_copies_are_counted_by_number_and_not_by_name():
    assert broken(LEGAL + "3 Twin L1\n3 Twin L2") == []


@pytest.mark.parametrize("maidens", ["", "2 Marisol", "Marisol\nWren"])
def test_there_is_exactly_one_maiden(maidens):
    assert broken(LEGAL.replace("1 Marisol", maidens)) == ["RS-1.4"]


def test_there_are_three_to_six_realities_or_five_under_the_switch():
    six = LEGAL + "3 Open Field\n"
    assert broken(LEGAL.replace("2 Flooded", "1 Flooded")) == ["RS-1.5"]
    assert broken(six) == []
    assert broken(six + "Empty Lot") == ["RS-1.5"]
    assert broken(six, {"most-realities": "five"}) == ["RS-1.5"]


@pytest.mark.parametrize("reality", ["Flooded Dock", "Last Bridge"])
def test_a_reality_with_any_text_is_not_neutral(reality):
    (problem,) = check(LEGAL.replace("Empty Lot\n", f"{reality}\n")).problems
    assert problem.rules == ("RS-1.5",) and "neutral" in problem.message


def test_all_problems_come_at_once():
    assert broken("4 Heron\nFlooded Dock") == ["RS-1.1", "RS-1.2", "RS-1.4", "RS-1.5", "RS-1.5"]


@pytest.mark.parametrize("name", ["Marisol", "Tin Scout", "Empty Lot"])
def test_one_misspelt_name_is_one_problem(name):
    (problem,) = check(LEGAL.replace(name, name + "t")).problems
    assert f"Did you mean “{name}”?" in problem.message


def test_a_high_form_with_no_base_is_a_warning_and_the_deck_stays_legal():
    report = check(LEGAL + "Kite Gale\nStray Comet")
    (warning,) = report.warnings
    assert report.legal and "Kite Gale" in warning.message and "RS-7.5" in warning.rules
    assert check(LEGAL + "Kite Gale\nKite").warnings == ()


def test_the_base_warning_follows_the_corresponding_switch():
    assert check(LEGAL + "Kite Gale", {"corresponding": "level-3-up"}).warnings
    assert not check(LEGAL + "Kite Gale", {"corresponding": "any"}).warnings
    assert check("Kite Gale", {"corresponding": "any"}).warnings


@pytest.mark.parametrize(
    ("text", "clauses"),
    [
        ("Gates\n5 Arch\nEspers\n7 Imp", []),
        ("5 Arch\n200 Imp", []),
        ("4 Arch\n7 Imp", ["OC-1.3"]),
        ("6 Arch\n7 Imp", ["OC-1.3"]),
        ("6 Imp", ["OC-1.3", "OC-1.2"]),
        ("5 Arch\n7 Omen", ["OC-1.1"]),
    ],
)
def test_an_obsidian_deck_is_five_gates_and_at_least_a_hand(text, clauses):
    game = get_game("obsidian")
    sheet = parse_sheet(game, "Name,Type,Cost,AT,HP\nImp,Esper,1,1,1\nArch,Gate\nOmen,Event")
    problems = check_deck(game, parse_deck_list(game, text, sheet.catalog())).problems
    assert len(problems) == len(clauses)
    for problem, clause in zip(problems, clauses, strict=True):
        assert {"OC-1.1", clause} <= set(problem.rules)


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.key)
def test_the_starter_decks_are_legal_and_draw_no_warning(game):
    for deck in game.starter_decks:
        report = check_deck(game, parse_deck_list(game, write_deck_list(game, deck)))
        assert (report.problems, report.warnings) == ((), ())


def test_a_legal_list_of_imported_cards_can_be_dealt():
    deck = legal_deck(GAME, parse_deck_list(GAME, LEGAL, CARDS, "tide.txt"))
    state, _ = GAME.new([deck, deck], 1, GAME.read_switches())
    assert deck.name == "tide"
    assert sorted(GAME.cards(state, 0), key=str) == sorted(deck.cards, key=str)


def test_an_illegal_list_gives_no_deck():
    with pytest.raises(TutorError, match=r"not legal.*RS-1\.4"):
        legal_deck(GAME, parse_deck_list(GAME, LEGAL + "Wren", CARDS))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (LEGAL.replace("25x", "22x"), "has 37. Add 3."),
        (LEGAL.replace("25x", "47x"), "has 62. Remove 2."),
        (LEGAL + "5 Freebie", "5 copies of Freebie, and the limit is 3. Remove 2."),
        (LEGAL + "Heron", "limit is 3. Only Level 0 cards have no limit. Remove 1."),
        (LEGAL + "DEM/K001-002/Rider SR", "limit is 3, whatever their rarity."),
        ("2 Freebie\n2 Freebie", "4 copies of Freebie (lines 1 and 2)"),
    ],
    ids=range(6),
)
def test_a_problem_says_how_many_cards_to_add_or_remove(text, words):
    assert words in " ".join(problem.message for problem in check(text).problems)


@pytest.mark.parametrize(
    ("text", "words"),
    [("3 Arch\n7 Imp", "Add 2."), ("6 Arch\n7 Imp", "Remove 1."), ("5 Arch\n4 Imp", "Add 3.")],
)
def test_an_obsidian_problem_says_how_many_cards_to_add_or_remove(text, words):
    game = get_game("obsidian")
    sheet = parse_sheet(game, "Name,Type,Cost,AT,HP\nImp,Esper,1,1,1\nArch,Gate")
    (problem,) = check_deck(game, parse_deck_list(game, text, sheet.catalog())).problems
    assert problem.message.endswith(words)


def test_a_level_2_is_a_base_and_needs_none_and_a_utility_is_no_base():
    assert check("Tusk Rampage").warnings == check("Floe\nKite Gale", ANY_BASE).warnings == ()
    assert "has no Kite card of" in check("Kite Gale").warnings[0].message
    assert "has no card of" in check("Kite Gale\nFreebie", ANY_BASE).warnings[0].message


def test_cards_without_a_number_are_counted_one_by_one():
    sheet = parse_sheet(GAME, "Name,Type,Cost\nRope,Utility,0\nLamp,Utility,0")
    report = check_deck(GAME, parse_deck_list(GAME, "3 Rope\n3 Lamp", sheet.catalog()))
    assert "RS-1.2" not in [problem.rules[0] for problem in report.problems]
