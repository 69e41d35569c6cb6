import json
from base64 import b64decode
from random import Random

import pytest
from ipywidgets import Widget

import tutor
from tests.support.editor import AWKWARD, add, pick, put, set_field
from tests.support.screen import BASE, visit_app
from tutor.engine.playmat import places
from tutor.files.board_draft import BoardDraft
from tutor.files.board_form import stored_board
from tutor.files.profile import DEFAULT_PROFILE, Profile
from tutor.files.scenario import parse_scenario, scenario_from_data
from tutor.games import GAME_KEYS, get_game
from tutor.judge.dispute import dispute_from_link
from tutor.judge.finding import read_moves
from tutor.learn.check import check_scenario
from tutor.session.share import link_of, open_link
from tutor.session.start import session_of


@pytest.fixture(autouse=True)
def _close_widgets():
    yield
    Widget.close_all()


def reload(visitor):
    return visit_app(visitor.address, storage=dict(visitor.storage))


def state_of(visitor):
    if "#dispute." in visitor.address:
        dispute, _, line = dispute_from_link(visitor.address)
        dispute.walk(session := tutor.Session(dispute.game, dispute.start), line)
        return session.state
    return open_link(visitor.address).state


def typed_rider(visitor, spot, **numbers):
    visitor.click("spot", spot)
    visitor.click("way", "numbers")
    visitor.fill("submit", **{key: str(value) for key, value in numbers.items()})


@pytest.fixture
def clash():
    """A Level 2 with Attack 50 faces a Level 1 with Defense 20."""
    judge = visit_app("?page=editor")
    typed_rider(
        judge, "lane-0-3", level=2, attack=50, defense=10, speed=30, stamina=4, name="Brute"
    )
    typed_rider(
        judge, "lane-1-3", level=1, attack=10, defense=20, speed=10, stamina=3, name="Scout"
    )
    return judge


def test_a_board_is_built_by_search_with_a_stack_damage_a_status_and_shields():
    judge = visit_app("?page=editor")
    set_field(judge, "turn", "opponent")
    set_field(judge, "phase", "jingle")
    judge.click("spot", "lane-0-2")
    pick(judge, "floe")
    judge.click("card", "you/field/2/under")
    pick(judge, "floe cub")
    set_field(judge, "you/field/2/damage", 1)
    judge.click("add", "you/field/2/effects/status")
    set_field(judge, "you/field/2/effects/0/of", "frozen")
    judge.click("spot", "shield-1-1")
    set_field(judge, "opponent/shields", 2, 5)
    set_field(judge, "opponent/fp", 0)
    set_field(judge, "opponent/hand", 2)
    judge.click("card", "opponent/hand")
    pick(judge, "Kite")
    judge = reload(judge)
    judge.click("play", "table")
    state = state_of(judge)
    rider, enemy = state.sides[0].field[1], state.sides[1]
    assert [card.name for card in rider.stack] == ["Floe", "Floe Cub"]
    assert (rider.damage, rider.stunned, state.active, state.phase) == (1, "frozen", 1, "jingle")
    assert [bool(shield) for shield in enemy.shields] == [False, True, False, False, True]
    assert (enemy.fp, [card.name for card in enemy.hand]) == (0, ["Kite", *["Blank card"] * 2])


def test_an_impossible_board_is_refused_by_clause_and_keeps_what_was_typed(clash):
    set_field(clash, "opponent/field/3/damage", 3)
    clash.click("spot", "maiden-0")
    set_field(clash, "you/fp", 25)
    judge = reload(clash)
    assert all(words in judge.text for words in ("RS-4.5", "RS-6.2", "Player 2, Lane 3"))
    judge.click("play", "table")
    assert "impossible" in judge.notice
    judge.click("place", "opponent:Lane 3")
    assert 'name="opponent/field/3/damage" value="3"' in judge.html


def test_a_typed_card_with_a_blank_number_is_asked_for_it_and_keeps_the_rest():
    judge = visit_app("?page=editor")
    typed_rider(judge, "lane-0-1", level=1, attack=70, defense="", speed=10, stamina="")
    assert "needs its Defense, Stamina" in judge.text
    assert 'name="attack" value="70"' in judge.html


def test_a_typed_card_for_the_hand_is_asked_for_its_cost():
    judge = visit_app("?page=editor&game=obsidian")
    judge.click("spot", "p0-gate-1")
    judge.click("card", "you/hand")
    judge.click("way", "numbers")
    judge.fill("submit", at="1", hp="1", cost="")
    assert "needs its Cost" in judge.text


def test_a_dispute_stops_at_its_first_illegal_move_with_the_clause(clash):
    clash.click("play", "dispute")
    clash.fill("submit", moves="1. attack Brute > Scout\r\n2) block\r\n\r\n3. end")
    assert "Every move is legal" in clash.text
    clash.fill("submit", moves="attack Brute > Scout; block; attack Brute > Scout; end")
    assert "Move 3 is illegal" in clash.text
    assert "RS-8.6" in clash.text.partition("is illegal")[2].partition("✓")[0]
    assert state_of(clash).sides[1].field[2].damage == 1
    assert "attack Brute &gt; Scout; block" in reload(clash).html


def test_a_misspelt_move_is_not_called_illegal(clash):
    clash.click("play", "dispute")
    clash.fill("submit", moves="atack Brute > Scout")
    assert "is illegal" not in clash.text
    assert "Did you mean “attack”?" in clash.text


def test_a_semicolon_in_a_quoted_name_does_not_end_the_move():
    assert read_moves('play "One; two"; end') == ['play "One; two"', "end"]


def test_an_adjustment_under_attack_changes_the_response_and_survives_a_reload(clash):
    clash.click("play", "table")
    clash.press("attack Brute@3 > Scout@3")
    clash.click("adjust")
    assert 'name="phase"' not in clash.html
    clash.click("spot", "lane-1-3")
    clash.click("add", "opponent/field/3/effects/boost")
    set_field(clash, "opponent/field/3/effects/0/of", "Defense")
    set_field(clash, "opponent/field/3/effects/0/amount", 40)
    clash.fill("submit", reason="Shell text")
    for judge in (reload(clash), visit_app(clash.address), clash):
        assert judge.notice == ""
        assert "Judge's adjustment: Player 2, Lane 3: Stat change none → Defense" in judge.text
        judge.press("block")
        assert state_of(judge).sides[1].field[2].damage == 0


def test_removing_the_attacker_by_hand_ends_its_attack(clash):
    clash.click("play", "table")
    clash.press("attack Brute@3 > Scout@3")
    clash.click("adjust")
    clash.click("spot", "lane-0-3")
    clash.click("take", "you/field/3/card:0")
    clash.fill("submit", reason="")
    state = state_of(clash)
    assert (state.attack, state.phase, state.sides[1].field[2].damage) == (None, "attack", 0)


def test_obsidian_is_set_up_and_adjusted_while_its_battle_waits():
    judge = visit_app("?page=editor&game=obsidian")
    judge.click("spot", "p0-gate-1")
    put(judge, "you:Esper 1", "Ash Hound")
    judge.click("spot", "p1-gate-1")
    set_field(judge, "opponent/gates", 2)
    set_field(judge, "opponent/sacrifices/ready", 2)
    judge.click("play", "table")
    judge.press("attack Ash Hound@1 > gate@2")
    assert judge.moves == ["decline"]
    judge.click("adjust")
    add(judge, "opponent:Gates, hand, sacrifices", "opponent/hand", "Reef Turtle")
    judge.fill("submit", reason="")
    assert "defend with Reef Turtle" in reload(judge).moves


def test_a_saved_board_passes_the_check_and_opens_again_as_does_its_link(clash):
    numbers = {"level": 0, "attack": 1, "defense": 1, "speed": 1, "stamina": 1}
    typed_rider(clash, "lane-0-1", **numbers, name=AWKWARD, passive="Dances: twice.")
    clash.fill("submit", title="Table 4")
    name, content = clash.last("download")
    scenario = parse_scenario(b64decode(content).decode(), name)
    assert (name, check_scenario(scenario).problems) == ("table-4.yaml", ())
    opened = visit_app("?page=editor&game=obsidian")
    opened.upload(name, b64decode(content).decode().replace("\n", "\r\n").encode("utf-16"))
    clash.click("copy-board")
    for judge in (opened, visit_app(clash.last("copy")[0].removeprefix(BASE))):
        judge = reload(judge)
        assert AWKWARD in judge.text
        assert "<img src=x" not in judge.html
        judge.click("play", "table")
        assert state_of(judge) == scenario.state


def test_opening_another_board_can_be_undone(clash):
    clash.click("afresh")
    assert "Brute" not in clash.text
    clash.click("unedit")
    assert "Brute" in reload(clash).text


def test_the_board_is_played_under_the_visitors_profile(clash):
    profile = Profile("Cup", {"renshin": {"level-difference": "signed"}})
    clash.app.visit.choose_profile(profile)
    judge = reload(clash)
    judge.click("play", "table")
    assert state_of(judge).switches["level-difference"] == "signed"
    assert "Cup" in judge.text


@pytest.mark.parametrize("board", [{"you": 3}, {"you": {"field": {"1": {"card": 7, "under": 1}}}}])
def test_a_damaged_draft_is_set_aside(clash, board):
    entry = json.loads(clash.storage["editor.renshin"])
    entry["data"]["board"] = board
    judge = visit_app("?page=editor", storage={"editor.renshin": json.dumps(entry)})
    assert "damaged" in judge.notice
    assert json.dumps(entry) in judge.storage.values()
    assert "Board editor" in judge.text


@pytest.mark.parametrize("key", GAME_KEYS)
def test_any_position_of_a_game_can_be_edited_and_comes_back_unchanged(key):
    game, session, chance = get_game(key), tutor.new_game(key, 3), Random(3)
    editing, waiting = game.editing, 0
    for _ in range(150):
        state = session.state
        if state.outcome:
            break
        if game.write_board(editing.paused(state), str) is not None:
            draft = stored_board(BoardDraft.of(game, state, DEFAULT_PROFILE).to_data())
            edited = draft.state(DEFAULT_PROFILE)
            if game.write_board(state, str) is None:
                edited, waiting = editing.resumed(edited, state)[0], waiting + 1
            assert edited == state
            spots = [spot for place in draft.places(DEFAULT_PROFILE) for spot in place.spots]
            assert all(each.startswith(tuple(spots)) for each in places(game.playmat(state)))
        session.play(chance.choice(session.legal_actions()))
    assert waiting


def test_a_game_against_the_bot_is_adjusted_only_for_manual_text_and_hides_its_secrets():
    def game_with(text):
        card = {"name": "Oracle", "at": 1, "hp": 1, "effect": text}
        board = {
            "phase": "attack",
            "you": {"field": [card], "deck": ["Moss Troll"]},
            "opponent": {"hand": ["Thunder Ram"]},
        }
        data = {"format": 1, "game": "obsidian", "kind": "ruling", "title": "T", "board": board}
        link = link_of(session_of(scenario_from_data(data)))
        return visit_app(f"?page=play&bot=gentle&seat=0#{link}")

    assert not game_with(None).has("adjust")
    player = game_with("not automated: Take the top card of your deck.")
    player.click("adjust")
    player.click("spot", "p1-gate-1")
    assert "Thunder Ram" not in player.html
    player.click("spot", "p0-deck")
    assert "Moss Troll" not in player.html
    player.click("send", "you/deck:0")
    player.fill("submit", reason="Oracle")
    assert "Hand 0 cards → 1 card" in player.text
    player.press("end")
    player.wait()
    assert (player.notice, state_of(player).turn) == ("", 5)
    assert "Moss Troll" in reload(player).text


def test_gained_text_changes_what_a_rider_may_do(clash):
    clash.click("add", "opponent/field/3/gained")
    set_field(clash, "opponent/field/3/gained/0/text", "self cannot be attacked")
    set_field(clash, "opponent/field/3/gained/0/ends", "never")
    clash.click("play", "table")
    state = state_of(clash)
    assert state.sides[1].field[2].grants[0].until == "permanent"
    assert "attack" not in [action.verb for action in get_game("renshin").legal_actions(state)]
