"""What happened, why a move is refused, and the lines tried so far."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from markupsafe import Markup

from tutor.engine.events import Event, Refusal
from tutor.engine.notation import PASS, Action
from tutor.engine.playmat import Label
from tutor.engine.state import State
from tutor.engine.wording import player_name
from tutor.games import Game
from tutor.session.tree import Node
from tutor.views.citations import citations_html
from tutor.views.html import NOTHING, capital, fill

_BEHIND, _AHEAD, _BRANCHES = 24, 12, 12


def explanations_html(
    game: Game, events: Iterable[Event | Refusal], you: int | None = None, light: bool = False
) -> Markup:
    """Each event as `you` may read it, with its rules."""
    said = NOTHING.join(
        fill(
            '<li class="tutor-said"><span>{}</span>{}</li>',
            text,
            citations_html(game, event.rules, light),
        )
        for event in events
        if (text := game.explain(event, you).text)
    )
    return fill('<ul class="tutor-events">{}</ul>', said) if said else NOTHING


def _last(node: Node, most: int) -> list[Node]:
    nodes = [node]
    while len(nodes) < most and (parent := nodes[-1].parent):
        nodes.append(parent)
    return nodes[::-1]


def log_html(
    game: Game, node: Node, you: int | None = None, light: bool = False, most: int = 60
) -> Markup:
    """The last `most` steps up to `node`, by turn."""
    nodes = _last(node, most)
    parts = []
    if earlier := nodes[0].depth:
        note = f"Go back in the moves to read the {earlier} steps before these."
        parts.append(fill('<p class="tutor-muted">{}</p>', note))
    turns: dict[int, list[Event]] = {}
    for step in nodes:
        turns.setdefault((step.parent or step).state.turn, []).extend(step.events)
    for turn, events in turns.items():
        if said := explanations_html(game, events, you, light):
            title = f"Turn {turn}" if turn else "Set-up"
            parts.append(fill('<p class="tutor-eyebrow">{}</p>{}', title, said))
    return fill(
        '<div class="tutor-log" tabindex="0" role="group" aria-label="The log"><div>{}</div></div>',
        NOTHING.join(parts) or Markup('<p class="tutor-muted">Nothing has happened yet.</p>'),
    )


def full_label(label: Label) -> str:
    """A button's words where it does not stand under its card's name."""
    name = label.group.partition(" (")[0]
    return label.text if name in label.text else f"{label.group}: {label.text}"


def refusals_html(
    game: Game,
    view: State,
    refused: Iterable[tuple[Action, Sequence[Refusal]]],
    you: int | None = None,
    light: bool = False,
) -> Markup:
    """Moves that are not allowed, each with every reason. Moves refused alike share an entry."""
    entries: dict[Markup, list[str]] = {}
    for action, reasons in refused:
        text = full_label(game.label(view, action))
        entries.setdefault(explanations_html(game, reasons, you, light), []).append(text)
    return NOTHING.join(
        fill(
            '<div class="tutor-refusal">{}{}</div>',
            NOTHING.join(fill("<b>{}</b>", text) for text in dict.fromkeys(texts)),
            reasons,
        )
        for reasons, texts in entries.items()
    )


def move_text(game: Game, node: Node, you: int | None = None) -> str:
    """A few words for the step that led to `node`, naming no card that `you` has not seen."""
    if node.parent is None:
        return "Start"
    action = node.action
    if action and you in (None, node.mover):
        return full_label(game.label(node.parent.state, action))
    told = [game.explain(event, you).text for event in node.events]
    if action is None:
        return told[0] if told else "Adjustment"
    names = (ref.name for ref in (action.subject, *action.using, action.target))
    if all(name in " ".join(told) for name in names):
        return full_label(game.label(node.parent.state, action))
    return action.verb.capitalize()


def is_quiet(step: Node) -> bool:
    """A pass with no other line tried beside it, which counts as part of the move before."""
    return step.action == PASS and step.parent is not None and len(step.parent.children) == 1


def tree_html(game: Game, node: Node, you: int | None = None) -> tuple[Markup, list[Node]]:
    """The line through `node` and the branches off it. `button[data-node=i]` is the i-th node.

    Only the steps near `node` are drawn; the first and last of them lead further.
    """
    nodes: list[Node] = []
    current = node
    while current.parent and is_quiet(current) and node.depth - current.depth < _BEHIND - 1:
        current = current.parent

    def button(step: Node, text: str = "") -> Markup:
        nodes.append(step)
        who = "" if text or step.mover is None else player_name(step.mover, you)
        return fill(
            '<button data-node="{}"{}>{}{}</button>',
            len(nodes) - 1,
            Markup(' aria-current="step"') if step is current else "",
            fill("<small>{}</small> ", capital(who.removeprefix("the "))) if who else "",
            text or move_text(game, step, you),
        )

    line = _last(node, _BEHIND)
    while line[-1].latest and line[-1].depth < node.depth + _AHEAD:
        line.append(line[-1].latest)
    items = []
    if before := line[0].parent:
        root = before
        while root.parent:
            root = root.parent
        skipped = button(before, f"… {before.depth} earlier") if before is not root else ""
        items.append(fill("<li>{}{}</li>", button(root), skipped))
    for step in line:
        others = [each for each in step.parent.children if each is not step] if step.parent else []
        if is_quiet(step) and step is not current:
            continue
        branches = NOTHING.join(fill("<li>{}</li>", button(each)) for each in others[-_BRANCHES:])
        items.append(
            fill(
                "<li{}>{}{}</li>",
                Markup(' class="ahead"') if step.depth > node.depth else "",
                button(step),
                fill('<ul aria-label="Also tried">{}</ul>', branches) if others else "",
            )
        )
    return fill('<ol class="tutor-tree">{}</ol>', NOTHING.join(items)), nodes
