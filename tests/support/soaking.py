"""One game of the soak. Its seed settles the decks, the switches, the players and the checks."""

import json
import random
from collections import Counter

from tests.support.driver import LONGEST_GAME, Move, at_random, mixed_decks, random_switches
from tests.support.hidden import cards_in, shuffled
from tests.support.invariants import check_move, check_wording, owned, spots_on
from tests.support.invented import invented_decks
from tutor import Session
from tutor.engine.document import Doc
from tutor.engine.stalemate import QUIET_TURNS
from tutor.files.positions import read_position, write_position
from tutor.learn.bots import LAST_TURN, Bot
from tutor.learn.hints import Adviser
from tutor.learn.review import review
from tutor.session.resolution import resolve_attack
from tutor.session.share import link_of, open_link

# Inventing decks takes longer than a game, so a run of seeds shares them.
GAMES_A_DECK = 25
# A game between bots costs as much as fifty others.
GAMES_A_BOT_GAME = 200
BOTS = (("gentle", "gentle"), ("strong", "gentle"), ("gentle", "expert"), ("gentle", "strong"))
# A random player throws away the cards that it could attack with.
WASTEFUL = {"renshin": ("sacrifice", "discard", "mulligan")}
DECISIVE = ("break", "capture")
PROLONGING = ("rebuilt", "shield-restored", "tucked", "unhand")


def decks_of(game, seed, rng):
    if seed % 10 == 9:
        return mixed_decks(game, rng)
    return invented_decks(game, seed // GAMES_A_DECK)


def attacking(game, rng):
    """Random, but fills the field and attacks when it can, so that games end in a capture."""
    anything = at_random(game, rng)
    idle = {*game.passing_verbs, *game.minor_verbs}
    wasteful = WASTEFUL.get(game.key, ())

    def choose(state, legal):
        attacks = [action for action in legal if action.verb in game.strategy.ATTACKS]
        if attacks and rng.random() < 0.9:
            return rng.choice([each for each in attacks if each.verb in DECISIVE] or attacks)
        legal = [action for action in legal if action.verb not in wasteful] or legal
        busy = [action for action in legal if action.verb not in idle]
        return anything(state, busy if busy and rng.random() < 0.8 else legal)

    return choose


def by_bots(game, seed, rng):
    bots = [Bot(game, level, seed) for level in BOTS[seed // GAMES_A_BOT_GAME % len(BOTS)]]
    adviser = Adviser(game)

    def choose(state, legal):
        if rng.random() < 0.003:
            assert adviser.hint(state).option.action in legal
        action, reason = bots[state.to_move].choose(state)
        assert reason
        return action

    return choose


def players_of(game, seed, rng):
    if seed % GAMES_A_BOT_GAME == 0:
        return "bots", by_bots(game, seed, rng)
    return (
        ("random", at_random(game, rng)) if seed % 4 == 1 else ("attacking", attacking(game, rng))
    )


def check_table(game, state):
    """The player to move can be shown the position, with every button and refusal."""
    view = game.view(state, state.to_move)
    legal, mat = game.legal_actions(view), game.playmat(view)
    assert legal == game.legal_actions(state), "the view offers other moves"
    assert len(set(map(str, legal))) == len(legal)
    assert not [action for action in legal if any(game.refusals(state, action))]
    refused = game.refused_actions(view)
    for told in (mat.prompt, *mat.notices, *(each for _, why in refused for each in why)):
        check_wording(game, told)
    keys = {spot.key for spot in spots_on(mat)}
    for action in legal:
        assert set(game.label(view, action).spots) <= keys, action


def check_secrets(game, state, rng):
    for viewer in (0, 1):
        view = game.view(state, viewer)
        assert game.view(shuffled(game, state, viewer, rng), viewer) == view
        decks = Counter(card for card in cards_in(view.sides[1 - viewer].deck))
        assert set(decks) <= {game.card_class.hidden()}, "the other deck is shown"
        resolve_attack(game, state, viewer)


def check_board(game, state):
    if data := write_position(game, state):
        assert read_position(Doc(json.loads(json.dumps(data)))) == (game, state)


def check_afterwards(session, rng, seen):
    """Goes back to a random move, half the time one in the middle of an effect."""
    game, nodes = session.game, session.node.path()[:-1]
    busy = [node for node in nodes if node.state.agenda]
    session.node = rng.choice(busy if busy and rng.random() < 0.5 else nodes)
    state = session.state
    assert open_link(link_of(session)).state == state, "the link opens another position"
    seen["links"] += 1
    if rng.random() < 0.25:
        check_table(game, state)
        check_secrets(game, state, rng)
        check_board(game, state)


def endless(session):
    """Only cards that keep refilling a deck or rebuilding can hold off the stalemate rule."""
    game, last = session.game, session.state.turn
    late = [node for node in session.node.path() if node.state.turn > last - 2 * QUIET_TURNS]
    refilled = any(game.tallies(node.state, seat)["deck"] for node in late for seat in (0, 1))
    assert refilled or any(event.kind in PROLONGING for node in late for event in node.events)
    return "the turn limit, under cards that prolong it for ever"


def play(game, seed, seen):
    """Plays to the end, and says who played and how it ended. `seen` counts what came up."""
    rng = random.Random(seed)
    switches = game.read_switches(random_switches(game, rng))
    defences = rng.choice((2, 5))
    session = Session.dealt(game, decks_of(game, seed, rng), seed, switches, defences)
    players, choose = players_of(game, seed, rng)
    dealt = owned(game, session.state)
    while session.outcome is None and session.state.turn <= LAST_TURN:
        before, legal = session.state, session.legal_actions()
        assert legal, f"no legal action on turn {before.turn}"
        assert session.node.depth < LONGEST_GAME, f"no end, at turn {before.turn}"
        session.play(action := choose(before, legal))
        move = Move(before, action, session.state, session.node.events)
        # A card that is made or lost stays so, and counting them is slow.
        counting = move.after.turn != before.turn or move.after.outcome
        check_move(game, move, dealt if counting else None)
        for event in move.events:
            if seen[event.kind] % 200 == 0:
                check_wording(game, event)
            seen[event.kind] += 1
    ending = session.outcome.reason if session.outcome else endless(session)
    if players == "bots" and rng.random() < 0.1:
        for miss in review(game, session.node, rng.choice((0, 1))):
            assert miss.win or miss.played.results != miss.better.results
    check_afterwards(session, rng, seen)
    return players, ending
