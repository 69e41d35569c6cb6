"""The parts of a table as HTML, each from a view alone, for the app, the widgets and the site."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING

from markupsafe import Markup

from tutor.app.downloads import DiagramDownload
from tutor.app.kit.templates import render
from tutor.app.table.control.choices import PAGE, Choice
from tutor.app.table.control.view import Opponent, TableView
from tutor.engine.events import Event, Refusal
from tutor.engine.playmat import Label
from tutor.engine.wording import player_name
from tutor.session.resolution import Resolution
from tutor.session.tree import Node
from tutor.views.board import Art, board_html
from tutor.views.card import place_html
from tutor.views.diagrams import phase_diagram, phase_sketch, resolution_diagram, resolution_sketch
from tutor.views.html import NOTHING, fill
from tutor.views.log import explanations_html, log_html, refusals_html, tree_html

if TYPE_CHECKING:
    from tutor.views.digraph import Diagram

_NOTE = '<p class="tutor-muted">{}</p>'
_COVERED = fill(_NOTE, "Hidden while the screen changes hands.")
NO_ATTACK = (
    "No attack has come up for an answer yet. When one does, every answer to it is drawn here."
)


def named(label: Label) -> str:
    """A move's words, with the card that it is listed under."""
    return label.text if label.group in label.text else f"{label.group}: {label.text}"


def described(label: Label) -> str:
    return f"{named(label)} · {label.cost}" if label.cost else named(label)


def explained(view: TableView, events: Iterable[Event | Refusal]) -> Markup:
    return explanations_html(view.game, events, view.sight.you, view.light)


def board(view: TableView, art: Art) -> Markup:
    keys = view.selection.keys
    return board_html(
        view.game,
        view.position,
        bottom=view.sight.bottom,
        you=view.sight.you,
        selected=keys[-1] if keys else "",
        lit=view.lit,
        art=art,
        mat=view.mat,
    )


def selected(view: TableView, art: Art) -> Markup:
    """The card or pile that was clicked last, in full."""
    places = view.selection.places
    return place_html(places[-1], art) if places else NOTHING


def moves(view: TableView, art: Art, button: Callable[[Choice], Markup]) -> Markup:
    """The moves on offer, or what is awaited instead. `button` is the host's own."""

    def entry(choice: Choice, following: Choice | None = None) -> Markup:
        html = button(choice) + _preview(view, choice, following)
        if warning := choice.label.warning:
            careful = '<div class="tutor-warning"><b>Careful:</b> {}</div>'
            html += fill(careful, explained(view, [warning]))
        return html

    return render(
        "table/actions.html",
        offer=view.offer,
        you=view.sight.you,
        button=entry,
        chosen=view.selection.names,
        detail=selected(view, art),
        moving=view.opponent is Opponent.MOVING,
        paused=view.opponent is Opponent.PAUSED,
    )


def _preview(view: TableView, choice: Choice, following: Choice | None) -> Markup:
    assert view.offer is not None
    action, previews = choice.action, view.offer.previews
    # The same card played to one lane after another is previewed once, after the last.
    repeated = (
        following is not None
        and (following.action.verb, following.action.subject) == (action.verb, action.subject)
        and not following.action.target.name
        and previews[following.action] == previews[action]
    )
    if repeated or not previews[action]:
        return NOTHING
    return fill('<p class="tutor-preview">{}</p>', previews[action])


def why_not(view: TableView, typed: Markup, everything: bool = False) -> Markup:
    refused = view.refused()
    shown = refused if everything else refused[:PAGE]
    return render(
        "table/why_not.html",
        refusals=refusals_html(view.game, view.position, shown, view.sight.you, view.light),
        count=len(refused),
        more=len(refused) - len(shown),
        unfolded=bool(refused and view.selection.places),
        typed=typed,
    )


def result(view: TableView) -> Markup:
    """How the game ended, unless a guide has its own say."""
    if view.position.outcome is None or view.stopped:
        return NOTHING
    return fill('<p class="tutor-notice tutor-result">{}</p>', view.say(view.mat.prompt))


def hand_over(view: TableView) -> Markup:
    if (to := view.hand_over) is None:
        return NOTHING
    return render("table/hand_over.html", name=player_name(to.player), to=to)


def happened(view: TableView) -> Markup:
    steps: list[tuple[Markup, str]] = []
    for step in view.recent:
        repeated = any(step.reason == given for _, given in steps)
        steps.append((explained(view, step.events), "" if repeated else step.reason))
    return render("table/happened.html", steps=steps) if steps else NOTHING


def attack(view: TableView, download: DiagramDownload | None = None) -> Markup:
    if (resolution := view.attack()) is None:
        if download:
            download.withdraw()
        return _COVERED if view.sight.covered else fill(_NOTE, NO_ATTACK)
    if download:
        download.offer("resolution diagram", lambda: attack_to_save(view, resolution))
    outcomes = view.shows_outcomes(resolution)
    return resolution_diagram(view.game, resolution, view.sight.you, outcomes)


def attack_to_save(view: TableView, resolution: Resolution) -> Diagram:
    outcomes = view.shows_outcomes(resolution)
    return resolution_sketch(view.game, resolution, view.sight.you, outcomes).diagram()


def phases(view: TableView, download: DiagramDownload | None = None) -> Markup:
    if download:
        download.offer("phase diagram", lambda: phases_to_save(view))
    return phase_diagram(view.game, view.mat.phase, view.position.switches)


def phases_to_save(view: TableView) -> Diagram:
    return phase_sketch(view.game, view.mat.phase, view.position.switches).diagram()


def log(view: TableView) -> Markup:
    if view.sight.covered:
        return _COVERED
    return log_html(view.game, view.node, view.sight.you, view.light)


def tree(view: TableView) -> tuple[Markup, Sequence[Node]]:
    """`button[data-node=i]` is the i-th node."""
    if view.sight.covered:
        return _COVERED, ()
    return tree_html(view.game, view.node, view.sight.you)
