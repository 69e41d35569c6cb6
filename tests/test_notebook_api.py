"""Boards, games and diagrams from Python, as docs/python.md offers them."""

import copy
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import graphviz
import pytest
import yaml

import tutor
from tutor.cli import main

FIXTURES = Path(__file__).parent / "fixtures"
SHEET, LIST = FIXTURES / "cards" / "cards.csv", FIXTURES / "cards" / "deck.txt"
BOARD = """
game: renshin
cards:
  Ant: {level: 0, attack: 40, defense: 10, speed: 30, stamina: 1}
  Oak: {level: 4, attack: 20, defense: 30, speed: 10, stamina: 6}
board:
  phase: attack
  you: {fp: 2, field: {3: Ant}}
  opponent: {fp: 1, field: {3: Oak}, hand: [Floe]}
"""
CLASH = {"game": "obsidian", "attacker": {"at": 3, "hp": 9}, "defender": {"at": 1, "hp": 4}}


def oaks_damage(session):
    session.follow("attack Ant > Oak", "block")
    return session.position.players[1].cards[0]["damage"]


def words(diagram):
    svg = ElementTree.fromstring(diagram.pipe(format="svg"))
    return " ".join(" ".join(svg.itertext()).split())


def indented(text):
    return text.replace("\n", "\n        ")


@pytest.mark.parametrize(
    "written", [BOARD, indented(BOARD), indented(BOARD.strip()), yaml.safe_load(BOARD)]
)
def test_a_board_needs_only_its_game_however_it_is_written(written):
    assert oaks_damage(tutor.scenario(written)) == 4  # RS-9.5, R29


def test_the_switches_given_win_over_the_scenarios_own():
    own = BOARD + "switches: {level-difference: absolute, reach: adjacent}"
    session = tutor.scenario(own, switches={"level-difference": "signed"})
    assert oaks_damage(session) == 1  # R29 (b)
    assert session.state.switches["reach"] == "adjacent"


def test_load_takes_switches_and_leaves_the_library_as_it_was(tmp_path):
    path = tmp_path / "ant.yaml"
    path.write_text(f"format: 1\nkind: ruling\ntitle: Ant{BOARD}")
    assert oaks_damage(tutor.load(path, switches={"level-difference": "signed"})) == 1
    lesson = "renshin/defending/a-tie-is-fast-enough"
    assert tutor.load(lesson, {"reach": "adjacent"}).state != tutor.load(lesson).state
    with pytest.raises(tutor.TutorError, match="level-difference"):
        tutor.load(lesson, switches={"level-diference": "signed"})


@pytest.mark.parametrize("form", [str, yaml.safe_load])
def test_an_error_names_the_key(form):
    with pytest.raises(tutor.TutorError, match=r"board\.you\.fp: .*whole number"):
        tutor.scenario(form(BOARD.replace("fp: 2", "fp: lots")))


@pytest.mark.parametrize("written", ["renshin/defending/a-tie-is-fast-enough", "", 7, Path("a")])
def test_what_is_no_scenario_is_pointed_to_load(written):
    with pytest.raises(tutor.TutorError, match=r"tutor\.load"):
        tutor.scenario(written)


def test_a_later_change_to_the_mapping_does_not_reach_the_scenario():
    written = yaml.safe_load(BOARD)
    before = copy.deepcopy(written)
    session = tutor.scenario(written)
    assert written == before
    written["board"]["you"]["fp"] = 9
    assert session.scenario.to_data()["board"]["you"]["fp"] == 2


def test_a_board_may_name_the_cards_of_a_sheet():
    session = tutor.scenario("game: renshin\nboard: {you: {field: {1: Tin Scout}}}", cards=SHEET)
    assert session.position.players[0].cards[0]["name"] == "Tin Scout"


def test_a_game_is_dealt_from_lists_as_text_or_paths():
    by_path = tutor.new_game("renshin", 7, decks=(LIST, str(LIST)), cards=str(SHEET))
    by_text = tutor.new_game("renshin", 7, decks=[LIST.read_text()] * 2, cards=SHEET)
    assert by_path.state == by_text.state
    numbers = by_path.position.players[0].numbers
    assert (numbers["shields"], numbers["hand"], numbers["deck"]) == (5, 5, 30)  # RS-5.5, RS-5.6
    assert tutor.new_game("renshin", 7, decks=(None, None)).state == tutor.new_game(seed=7).state


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"decks": (None, "Wren\n3 Kite")}, r"decks\[1\].*RS-1\.1"),
        ({"decks": ("lost.txt", None)}, "lost.txt: There is no such file"),
        ({"decks": "3 Kite"}, "two decks"),
        ({"cards": SHEET}, "decks="),
    ],
)
def test_decks_that_cannot_be_dealt_say_why(options, said):
    with pytest.raises(tutor.TutorError, match=said):
        tutor.new_game("renshin", 7, **options)


def test_an_observer_hears_each_change_until_it_stops():
    session, heard = tutor.scenario(BOARD), []
    stop = session.observe(lambda s, events: heard.append((s.state, [e.text for e in events])))
    start = session.state
    told = [event.text for event in session.play("attack Ant > Oak")]
    after = session.state
    with pytest.raises(tutor.IllegalAction):
        session.play("next")
    session.undo(), session.undo(), session.redo(), session.restart()
    stop(), stop(), session.redo()
    assert heard == [(after, told), (start, []), (after, told), (start, [])]


def test_observers_hear_in_order_though_one_moves_and_one_fails():
    session, heard = tutor.scenario(BOARD), []
    session.observe(lambda s, _: s.outcome or s.concede(1))
    session.observe(lambda *_: 1 / 0)
    session.observe(lambda _, events: heard.append(events[0].rules))
    with pytest.raises(ZeroDivisionError):
        session.play("attack Ant > Oak")
    assert ["RS-12.1" in rules for rules in heard] == [False, True]


def test_a_position_cannot_be_changed():
    player = tutor.scenario(BOARD).position.players[0]
    for mapping in (player.numbers, player.cards[0]):
        with pytest.raises(TypeError):
            mapping["fp"] = 20


@pytest.fixture
def attacked(monkeypatch):
    monkeypatch.setenv("PATH", "")
    session = tutor.scenario(BOARD)
    assert session.resolution_diagram() is None
    session.play("attack Ant > Oak")
    return session


@pytest.mark.parametrize("kind", ["phase", "resolution", "tree", "board"])
def test_each_diagram_stands_alone_and_saves_with_no_dot(attacked, kind, tmp_path):
    diagram = getattr(attacked, f"{kind}_diagram")()
    assert isinstance(diagram, graphviz.Digraph)
    assert "fillcolor" in diagram.source and "Helvetica" in diagram.source
    assert diagram.pipe(format="png").startswith(b"\x89PNG")
    assert Path(diagram.render(tmp_path / "a", format="pdf")).read_bytes().startswith(b"%PDF")
    diagram.render(outfile=tmp_path / "b.svg", cleanup=True)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a", "a.pdf", "b.svg"]
    assert "<svg" in diagram.copy()._repr_mimebundle_()["image/svg+xml"]


def test_a_diagram_can_be_restyled_without_touching_the_next(attacked):
    diagram = attacked.resolution_diagram()
    diagram.node_attr["fontcolor"] = "#123456"
    assert b"#123456" in diagram.pipe(format="svg")
    assert "#123456" not in attacked.resolution_diagram().source
    assert "Defense 30 < 40" in words(diagram)


def test_the_tree_holds_every_line_tried(attacked):
    attacked.follow("block")
    attacked.restart()
    attacked.follow("attack Ant > Oak", "dodge")
    said = words(attacked.tree_diagram())
    assert "Block" in said and "Dodge" in said and said.count("now") == 1


def test_a_players_picture_shows_no_hidden_card(attacked):
    assert "Floe" in words(attacked.board_diagram()) and "Floe" in words(attacked.board_diagram(1))
    assert "Floe" not in attacked.board_diagram(0).source


def test_a_cards_name_stays_text_in_every_picture():
    written = yaml.safe_load(BOARD)
    written["cards"]["Oak"]["name"] = name = "<B>\\N&amp;"
    session = tutor.scenario(written)
    session.play(next(each for each in session.legal_actions() if name in each.target.name))
    for diagram in (session.board_diagram(), session.tree_diagram(), session.resolution_diagram()):
        assert name in words(diagram)


def test_a_verdict_has_a_diagram_even_when_the_attack_is_refused():
    assert "Defend" in words(tutor.resolve(CLASH).diagram())
    plain = {"level": 1, "attack": 10, "speed": 10, "stamina": 1}
    mixed = {
        "game": "renshin",
        "attackers": [plain, {**plain, "finisher": True}],
        "defender": {**plain, "defense": 10},
        "switches": {"mixed-finishers": "forbidden"},
    }
    assert "R32" in words(tutor.resolve(mixed).diagram())


def test_resolve_writes_the_diagram_that_the_files_name_asks_for(tmp_path, capsys):
    (clash := tmp_path / "clash.yaml").write_text(yaml.safe_dump(CLASH))
    assert main(["resolve", str(clash), "--diagram", str(tmp_path / "clash.PNG")]) == 0
    assert (tmp_path / "clash.PNG").read_bytes().startswith(b"\x89PNG")
    for bad in ("clash.yaml", "nowhere/clash.svg"):
        assert main(["resolve", str(clash), "--diagram", str(tmp_path / bad)]) == 2
        assert bad in capsys.readouterr().err
    assert yaml.safe_load(clash.read_text()) == CLASH


def test_importing_the_tutor_in_ipython_gives_the_cell_magic():
    cells = ["import tutor", f"%%scenario s{BOARD}", "print(s.position.players[0].numbers['fp'])"]
    cells += ["%%scenario\ngame: renshin\nbord: {}"]
    code = (
        "from IPython.core.interactiveshell import InteractiveShell\n"
        "shell = InteractiveShell.instance()\n"
        f"for cell in {cells!r}: shell.run_cell(cell)"
    )
    printed = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert "\n2\n" in printed and "line 3, bord: Unknown key" in printed
    assert "Traceback" not in printed
