"""What a move would come to, judged only from the view of the player who is to make it."""

from __future__ import annotations

from tutor.engine.notation import PASS, Action
from tutor.engine.state import State, mover
from tutor.games import Game
from tutor.learn.foresight import Foresight, is_unsettled, results_of

_MOST_SAID = 2


def _results(game: Game, view: State, action: Action) -> list[str]:
    events = Foresight(game, mover(view)).after(view, action).events
    return results_of(game, events, mover(view))


def preview(game: Game, view: State, action: Action) -> str:
    """One line, or "" where the button already says it all."""
    you = mover(view)
    if action.verb in game.minor_verbs:
        return ""
    if action.verb in game.passing_verbs and not is_unsettled(game, view):
        return ""
    foreseen = Foresight(game, you).after(view, action).events
    after, events = game.apply(view, action)
    if results := results_of(game, foreseen, you):
        # In the view the other hand is blank, so its owner seems to have nothing to answer with.
        contested = (
            is_unsettled(game, after)
            or game.waiting_attacks(after) > game.waiting_attacks(view)
            or any(each.is_test for each in foreseen)
        )
        unsure = contested and view.active == you and game.tallies(view, 1 - you)["hand"]
        return ". ".join(results) + (", barring a hidden card." if unsure else ".")
    # The first event only repeats the button, unless it quotes a card.
    told = [event for at, event in enumerate(events) if at or "text" in event.facts]
    # Which card would be drawn is not known yet, even to its owner.
    return " ".join(game.explain(event.seen_by(1 - you), you).text for event in told[:_MOST_SAID])


def could_sway_attack(game: Game, view: State) -> bool:
    """In a response window: whether anything but a pass changes how an attack comes out."""
    if not game.attack(view):
        # Any other move that waits for an answer is rare enough to be worth a look.
        return is_unsettled(game, view)
    passing = _results(game, view, PASS)
    others = (action for action in game.legal_actions(view) if action != PASS)
    # A card's own results come first; the attack's are the last.
    return any(_results(game, view, action)[-len(passing) :] != passing for action in others)
