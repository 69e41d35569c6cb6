import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.sheets import DECK, SHEET
from tutor.engine.errors import TutorError
from tutor.files.deck_list import parse_deck_list, read_deck_list, write_deck_list
from tutor.files.sheets import parse_sheet, read_sheet
from tutor.games import all_games, get_game
from tutor.judge.deck import check_deck

GAME = get_game("renshin")
CARDS = read_sheet(GAME, SHEET).catalog()


def copies(text, cards=CARDS):
    deck_list = parse_deck_list(GAME, text, cards)
    assert deck_list.problems == ()
    return [(entry.copies, entry.card.name) for entry in deck_list.entries]


def problems(text, cards=CARDS):
    return [str(problem) for problem in parse_deck_list(GAME, text, cards).problems]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_example_list_reads_in_any_encoding(encoding):
    assert copies(DECK.read_text("utf-8").replace("\n", "\r\n").encode(encoding)) == [
        (1, "Marisol"),
        (25, "Tin Scout"),
        (3, "Heron"),
        (3, "Heron, Tidecaller"),
        (3, "Heron Maelström"),
        (3, "Jackal’s Echo"),
        (3, "Second Wind"),
        (1, "Empty Lot"),
        (2, "Flooded Dock"),
    ]


@pytest.mark.parametrize(
    "form",
    [
        "3 {}", "3x {}", "3 X {}", "3× {}", "3x{}", "x3 {}", "{} x3", "{} x 3", "{} ×3", "{} (3)",
        "{} (x3)", "(3) {}", "{}: 3", "{}\t3", "3\t{}", '3,"{}"', "3;{};;", "- 3 {}", "• {} x3",
        "12. 3x {}", "３ {}", "3 {} # the best", "3 {} // #1 pick", "  3\xa0{}  ", "Riders: 3 {}",
        "3 DEM/K001-003", "3 dem/k001-003/rider c", "DEM/K001-003 x3", "3 DEM/K001-003 {}",
        "3 {} (DEM/K001-003/Rider SR)", "3 {} [L2]", "3 {} Lv. 2", "3 HERON,  TIDECALLER",
    ],
)  # fmt: skip
def test_each_way_to_write_three_of_a_card(form):
    assert copies(form.format("Heron, Tidecaller")) == [(3, "Heron, Tidecaller")]


@pytest.mark.parametrize(
    "line",
    [
        "Main deck (40)", "== Riders ==", "[Utilities]", "## Realities", "Level 0:", "Heron line:",
        "Total: 40", "40 cards", "-----", "Qty,Name", "# 3 Heron", "// 3 Heron", "Player: Someone",
        "My tide deck", "0 Tin Scout", "Pseudo-Riders - 12", "Maiden (1):",
    ],
)  # fmt: skip
def test_headings_and_comments_add_no_cards(line):
    assert copies(f"{line}\nHeron") == [(1, "Heron")]


def test_one_line_may_list_several_cards():
    assert copies("Realities: Empty Lot, 2 Flooded Dock") == [(1, "Empty Lot"), (2, "Flooded Dock")]


def test_a_sideboard_is_left_out_and_said_to_be():
    text = "Heron\nSideboard (2)\n2 Tin Scout\nMaiden\nMarisol"
    assert copies(text) == [(1, "Heron"), (1, "Marisol")]
    assert [note.line for note in parse_deck_list(GAME, text, CARDS).notes] == [2]


@pytest.mark.parametrize("name", ["7 Sisters", "Unit x2", "No #1", "Maiden", "Agent 9", "1999"])
def test_a_name_may_look_like_a_count_a_comment_or_a_heading(name):
    cards = parse_sheet(GAME, f"Name,Type\n{name},Maiden").catalog()
    assert copies(f"{name}\n2 {name}\n{name} x3", cards) == [(1, name), (2, name), (3, name)]


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("3 Herron", "Heron"),
        ("Marisoll", "Marisol"),
        ("Maiden: Marisoll", "Marisol"),
        ("Heron Maelstrom x2", "Heron Maelström"),
        ("2 Tidecaller", "Heron, Tidecaller"),
    ],
)
def test_an_unknown_name_gets_its_line_and_a_suggestion(line, meant):
    (problem,) = problems(f"Heron\n\n{line}")
    assert problem.startswith("Line 3: No card is called")
    assert problem.endswith(f"Did you mean “{meant}”?")


@pytest.mark.parametrize("line", ["-3 Heron", "2.5 Heron", "3 Heron DEM/K001-001", "3 Blank", "3"])
def test_a_doubtful_line_is_a_problem_and_not_a_guess(line):
    assert len(problems(f"Marisol\n{line}")) == 1


def test_forms_that_share_a_name_must_be_told_apart():
    cards = parse_sheet(
        GAME,
        "Name,Number,Level,Attack,Defense,Speed,Cost,Stamina\n"
        "Kite,X/K1-001/Rider C,1,1,1,1,1,1\nKite,X/K1-002/Rider C,2,1,1,1,1,1",
    ).catalog()
    assert "X/K1-001/Rider C, X/K1-002/Rider C" in problems("3 Kite", cards)[0]
    entries = parse_deck_list(GAME, "Kite L2\n2 Kite (X/K1-001)", cards).entries
    assert [(entry.copies, entry.card.level) for entry in entries] == [(1, 2), (2, 1)]


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"# nothing\n", "names no cards"),
        (b"x" * 200_001, "200 KB"),
        (b"x\n" * 2001, "2,000 lines"),
        (b"x\n" * 101, "Over 100 lines"),
    ],
    ids=["empty", "large", "long", "unknown"],
)
def test_a_file_that_is_no_list_is_refused(tmp_path, content, said):
    (path := tmp_path / "deck.txt").write_bytes(content)
    with pytest.raises(TutorError, match=rf"deck\.txt: .*{said}"):
        read_deck_list(GAME, path)


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.key)
def test_a_written_list_reads_back(game):
    deck = game.starter_decks[0]
    again = parse_deck_list(game, write_deck_list(game, deck)).deck()
    assert sorted(again.cards, key=str) == sorted(deck.cards, key=str)


PIECES = st.sampled_from(
    [*"3x×:,#(). \n-²٣", "Heron", "Maiden", "Sideboard", "DEM/K001-003", "999999999", "9" * 390]
)


@settings(max_examples=150, deadline=None, derandomize=True)
@given(st.lists(PIECES | st.text(max_size=3), max_size=12).map("".join))
def test_any_text_gives_a_verdict_or_a_tutor_error(text):
    try:
        report = check_deck(GAME, parse_deck_list(GAME, text, CARDS))
    except TutorError as error:
        assert error.fix
    else:
        assert not report.legal


DEMO = GAME.demo_cards
REST = "Wren\n3 Open Field\n"


def report(text):
    return check_deck(GAME, parse_deck_list(GAME, text))


@pytest.mark.parametrize(
    "line",
    [
        "3 Kite (DEM) 1", "3x Kite (dem) 1 [Riders]", "3 [DEM] Kite", "3 Kite (Set1 #21)",
        "3 Kite (proxy)", "3 Kite|DEM", "3 Kite|DEM|1", "3 Kite (DEM) 21 *F*", "3 Kite DEM 21",
        "3 Kite [DEM:1]", "3 Kite <foil> [DEM]", "3 DEM-001 Kite", "3 Kite - DEM-001",
        "Kite (proxy) x3", "Kite x3 (proxy)", "Kite (3 copies)", "3 Kite (DEM) 1 # best",
        "3,Kite,DEM,1,foil", "Kite;3;DEM;21", "3\tKite\tRider\t0.10", '"3","Kite","DEM"',
        "Count,Name,Edition\n3,Kite,DEM", "Set;No.;Card Name;Price;Qty\nDEM;21;Kite;2;3",
        "Quantity\tName\tBoard\n3\tKite\tmain\n2\tFloe\tsideboard", "MD: 3 Kite",
        "Winter Winds\n3 Kite", "Winds 2026\n3 Kite", "[metadata]\nName=Gale\n[Main]\n3 Kite",
        "About\nName Winter Winds\n\nDeck\n3 Kite", "Winter Winds\nby Someone\nv2 final\n3 Kite",
        "Exported from a builder\n3 Kite\nhttps://example.org/d/1", "#main\n3 Kite\n!side\n2 Floe",
    ],
)  # fmt: skip
def test_each_way_in_which_other_tools_write_three_kites(line):
    assert copies(line, DEMO) == [(3, "Kite")]


@pytest.mark.parametrize(
    "line", ["SB: 2 Floe", "Sideboard: 2 Floe, 1 Jolt", "2 Floe [Sideboard]", "[SB] 2 Flo"]
)
def test_a_sideboard_line_is_left_out_with_a_warning(line):
    text = f"{line}\n3 Kite"
    assert copies(text, DEMO) == [(3, "Kite")]
    assert "sideboard" in str(parse_deck_list(GAME, text).notes[0])


def test_a_note_may_finish_a_name_but_never_changes_the_card():
    assert copies("1 Wren (Maiden)\n2 Kite (Gale)", DEMO) == [(1, "Wren"), (2, "Kite Gale")]
    for line in ("3 Kite (L3)", f"3 Kite [{DEMO.find('Floe').number}]", "3 Kite (x2)"):
        assert len(problems(f"Wren\n{line}", DEMO)) == 1


@pytest.mark.parametrize("maiden", ["Maiden: Wern", "Wern", "Maiden: Xyzzy", "Maiden\nXyzzy\nMain"])
def test_a_slip_in_the_maiden_invents_no_fault_and_hides_no_short_deck(maiden):
    unread, short = report(f"3 Open Field\n{maiden}\n39 Moth Drone").problems
    assert "No card is called" in unread.message
    assert short.rules[0] == "RS-1.1" and "has 39" in short.message


def test_a_slip_does_not_hide_a_fourth_copy_and_the_count_says_that_it_is_a_guess():
    _, fourth = report(f"{REST}36 Moth Drone\n4 Batle Cry").problems
    assert fourth.rules[0] == "RS-1.2" and "guess" in fourth.message


@pytest.mark.parametrize("slip", ["Frozen Harbur", "Xyzzy"])
def test_one_slip_in_a_line_of_several_loses_no_other(slip):
    checked = report(f"Wren\nRealities: Open Field, {slip}, Open Field\n40 Moth Drone")
    assert [slip in problem.message for problem in checked.problems] == [True]
    assert checked.counts["Realities"] == 3 and "guess" in checked.warnings[0].message


def test_an_unknown_card_with_no_heading_counts_where_it_does_least_harm():
    assert len(report("40 Moth Drone\n3 Open Field\nXyzzy").problems) == 1
    assert len(report(f"{REST}39 Moth Drone\nXyzzy").problems) == 1
