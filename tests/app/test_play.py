import re
from random import Random

import pytest
from ipywidgets import Widget

from tests.support.hidden import shuffled
from tests.support.screen import visit_app
from tutor import Session
from tutor.app.play import page as play
from tutor.app.table.control import match
from tutor.app.table.table import Table
from tutor.engine.document import Doc
from tutor.files.deck_list import write_deck_list
from tutor.games import GAME_KEYS, get_game
from tutor.learn.bots import Bot
from tutor.session.share import link_of


@pytest.fixture(autouse=True)
def tables(monkeypatch):
    """Every table that the page has set, the latest last. Deals are fixed."""
    made = []
    start = Table.start
    monkeypatch.setattr(Table, "start", lambda table: (made.append(table), start(table)))
    monkeypatch.setattr(play.secrets, "randbits", lambda _: 11)
    yield made
    Widget.close_all()


def deal(key, **fields):
    visitor = visit_app(f"?page=play&game={key}")
    visitor.fill("submit", **{"bot": "strong", "seat": "0", "defences": "2", **fields})
    visitor.wait()
    return visitor


def sit_at(game, state, *moves, options="&preview=1"):
    session = Session(game, state)
    for move in moves:
        session.play(move)
    return visit_app(f"?page=play&bot=strong&seat=0{options}#{link_of(session)}")


def board(key, **written):
    game = get_game(key)
    return game, game.read_board(Doc(written), game.demo_cards, game.read_switches())


@pytest.mark.parametrize("key", GAME_KEYS)
def test_a_beginner_who_only_ends_turns_loses_a_short_game_and_gets_a_review(key, tables):
    visitor = deal(key, seat="1", preview="1")
    game, session = tables[-1].game, tables[-1].session
    assert game.tallies(session.root.state, 1)[f"{game.defence}s"] == 2
    assert set(game.cards(session.root.state, 1)) >= set(game.starter_decks[0].cards)
    assert "The bot: “" in visitor.text
    while not session.outcome:
        idle = (
            move for verb in ("end", *game.idle_verbs) for move in visitor.moves if move == verb
        )
        visitor.press(next(idle))
        visitor.wait()
        assert not visitor.notice
    assert session.outcome.winner == 0
    assert "Review" in visitor.text
    assert "under way" not in visit_app("?page=play", storage=visitor.storage).text


@pytest.mark.parametrize("key", GAME_KEYS)
def test_nothing_on_the_screen_depends_on_a_card_that_is_hidden(key, tables):
    game = get_game(key)
    state, bot = game.new(game.starter_decks, 5, game.read_switches())[0], Bot(game)
    while state.turn < 5:
        state, _ = game.step(state, bot.choose(state).action)
    while state.phase != "attack":
        state, _ = game.step(state, bot.choose(state).action if state.to_move else "next")
    realities = [card.name for card in game.demo_cards if card.type == "Reality"]
    other = shuffled(game, state, 0, Random(1), keep=realities)
    assert other != state
    visitor = sit_at(game, state)
    assert "tutor-preview" in visitor.html
    assert visitor.text == sit_at(game, other).text


def test_a_card_that_the_bot_lays_face_down_is_named_nowhere():
    opponent = {"hand": ["Glass Colossus", "Basalt Warden"], "field": ["Wisp"]}
    game, state = board("obsidian", turn="opponent", phase="sacrifice", opponent=opponent)
    visitor = sit_at(game, state)
    visitor.wait()
    assert "puts a card face down" in visitor.text
    shown = visitor.html
    visitor.click("record", "log")
    shown += visitor.html + str([each for each in visitor.commands if each[0] == "announce"])
    assert "Colossus" not in shown
    assert "Warden" not in shown


def test_a_reload_restores_the_game_the_bot_and_the_options(tables):
    visitor = deal("obsidian", bot="gentle", seat="1")
    assert "tutor-preview" not in visitor.html
    visitor.fill("change", preview="1")
    before = tables[-1].session
    again = visit_app(visitor.address, storage=visitor.storage)
    assert (tables[-1].session.state, tables[-1].session.node.depth) == (
        before.state,
        before.node.depth,
    )
    assert "you go second You against the gentle bot" in again.text
    assert again.moves == visitor.moves
    assert "Preview what each move would do A preview knows" in again.text
    reasons = [re.findall("The bot: “.*?”", each.text) for each in (visitor, again)]
    assert reasons[0] == reasons[1] != []
    again.follow("?page=play")
    assert "You have a game under way" in again.text


def last_stand():
    you = {"gates": 1, "hand": ["Reef Turtle"]}
    game, state = board(
        "obsidian", turn="opponent", phase="attack", you=you, opponent={"field": ["Ash Hound"]}
    )
    return sit_at(game, state, "attack Ash Hound > gate@1")


def test_a_preview_says_what_each_response_comes_to():
    text = last_stand().text
    assert "The defender wins. Ash Hound goes to the Grave." in text
    assert "Gate 1 is destroyed. The opponent wins the game." in text


def test_with_previews_off_not_even_the_diagram_gives_the_outcome_away():
    visitor = last_stand()
    visitor.fill("change", preview="")
    assert "Ash Hound attacks gate 1" in visitor.text
    assert "Ash Hound goes to the Grave" not in visitor.text


def test_the_review_opens_the_position_of_a_clearly_better_response():
    visitor = last_stand()
    visitor.press("decline")
    assert "Better was Defend with Reef Turtle" in visitor.text
    visitor.click("miss", "0")
    assert "defend with Reef Turtle" in visitor.moves
    visitor = visit_app(visitor.address, storage=visitor.storage)
    assert "From the review" in visitor.text
    visitor.click("ending")
    assert "Play again" in visitor.text


def test_a_hint_names_a_move_and_its_reason_and_goes_with_the_position(tables):
    visitor = last_stand()
    visitor.click("hint")
    assert "Hint. Defend with Reef Turtle." in visitor.text
    assert "It keeps your gates standing." in visitor.text
    assert str(tables[-1].guide.pointed) == "defend with Reef Turtle"
    visitor.press("defend with Reef Turtle")
    assert "Hint." not in visitor.text


def test_the_expert_can_be_dealt_in():
    visitor = deal("obsidian", bot="expert", seat="1")
    assert "You against the expert bot" in visitor.text and "The bot: “" in visitor.text


def test_a_long_review_is_finished_after_the_result_is_drawn(monkeypatch):
    monkeypatch.setattr(match, "_REVIEWED", 0)
    visitor = last_stand()
    visitor.press("decline")
    assert "Still looking" in visitor.text and "found no" not in visitor.text
    visitor.wait()
    assert "Still looking" not in visitor.text and "Better was Defend" in visitor.text


@pytest.mark.parametrize(
    ("text", "options", "stops"),
    [
        ("give an ally +20 Attack", "", False),
        ("give an ally +20 Attack", "&stops=1", True),
        ("hurt an enemy 9", "", True),
    ],
)
def test_a_window_stops_play_only_for_a_card_that_would_change_the_attack(text, options, stops):
    card = {"name": "Trick", "type": "Utility", "cost": 0, "text": text}
    you, opponent = {"field": {1: "Kite"}, "hand": [card]}, {"field": {3: "Cinder"}}
    game, state = board("renshin", turn="opponent", phase="attack", you=you, opponent=opponent)
    visitor = sit_at(game, state, "break shield@3 with Cinder", options=options)
    assert ("play Trick" in visitor.moves) == stops


def test_a_pasted_list_may_name_imported_cards_and_an_illegal_one_is_kept_to_mend(tables):
    game, visitor = get_game("obsidian"), visit_app("?page=play&game=obsidian")
    pasted = {"bot": "", "deck-0": "pasted"}
    text = write_deck_list(game, game.starter_decks[0]) + "\n1 Home <Brew>\n"
    visitor.fill("submit", **pasted, **{"list-0": ""})
    assert "cannot be played yet" in visitor.text
    visitor.fill("submit", **pasted, **{"list-0": text})
    assert "No card is called “Home <Brew>”" in visitor.text
    assert "1 Home &lt;Brew&gt;" in visitor.html
    card = game.card_class.make({"name": "Home <Brew>", "cost": 1, "at": 1, "hp": 1})
    visitor.app.visit.import_cards(game, [card])
    visitor.fill("submit", **pasted, **{"list-0": text})
    assert card in game.cards(tables[-1].session.state, 0)
    assert "Two players, one screen" in visitor.text
    assert visitor.has("take-screen")
    assert not visitor.moves
