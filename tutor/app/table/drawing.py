"""The parts of a table as HTML, each from a view alone, for the app, the widgets and the site."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING

from markupsafe import Markup

from tutor.app.downloads import DiagramDownload
from tutor.app.kit.templates import render
from tutor.app.table.control.choices import Choice, Intent
from tutor.app.table.control.scene import Arrow
from tutor.app.table.control.view import Opponent, Rebuff, TableView
from tutor.engine.events import Event, Refusal
from tutor.engine.playmat import Label, row_key
from tutor.engine.wording import player_name
from tutor.session.resolution import Resolution
from tutor.session.tree import Node
from tutor.views.board import Art, Grip, board_html, notices_html
from tutor.views.card import place_html
from tutor.views.diagrams import phase_diagram, phase_sketch, resolution_diagram, resolution_sketch
from tutor.views.html import NOTHING, capital, fill
from tutor.views.log import explanations_html, log_html, refusals_html, tree_html

if TYPE_CHECKING:
    from tutor.views.digraph import Diagram

# Takes what the button stands for, its words, and the same with markup.
Button = Callable[[Choice | Intent, str, Markup], Markup]

_REFUSALS = 12
_OVERLAY = '<div class="overlay" data-key="overlay" data-scene="{}" aria-hidden="true">{}</div>'
_CUE = '<b class="cue {}" data-at="{}" data-key="{}"><small>{}</small>{}</b>'
_WORDS = '<span>{}</span> <small>{}</small> <span class="tutor-cost">{}</span>{}'
_INTENT = '<span data-moves="{}">{}…</span> <small>{}</small> <span class="tutor-ways">{}</span>{}'
_POINTER = Markup('<i class="tutor-pointer"></i>')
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


def board(view: TableView, art: Art, to_play: bool = False) -> Markup:
    """On a board `to_play` on, cards can be picked up, and the notices are left to the table."""
    reach = view.offer.reach if to_play and view.offer else None
    return board_html(
        view.game,
        view.position,
        bottom=view.sight.bottom,
        you=view.sight.you,
        selected=view.selection.key,
        lit=view.lit,
        art=art,
        mat=view.mat,
        grip=Grip(reach.held, reach.ready) if reach else None,
        overlay=_overlay(view),
        notices=not to_play,
    )


def _overlay(view: TableView) -> Markup:
    """What `js/motion.js` draws over the mat. A screen reader is told the same in sentences."""
    scene = view.scene
    data = {**scene._asdict(), "arrows": [*scene.arrows, *pointer(view)]}
    del data["cues"]
    cues = (
        fill(_CUE, cue.tone, cue.key, f"{scene.at}-{n}", cue.card, cue.text)
        for n, cue in enumerate(scene.cues)
    )
    return fill(_OVERLAY, json.dumps(data, separators=(",", ":")), NOTHING.join(cues))


def pointer(view: TableView) -> list[Arrow]:
    """From the card to its place; or at whichever of the two the move has."""
    if not (view.offer and view.offer.pointed):
        return []
    cards, onto, _ = view.offer.pointed.gesture
    if not (cards and onto):
        return [Arrow("", key, "hint") for key in (cards or onto)[:1]]
    player = view.offer.player
    own = [row_key(player, row.label) for row in view.mat.halves[player].rows]
    end = next((key for key in onto if key in own), onto[0])
    return [Arrow(card, end, "hint") for card in cards if card != end][:1]


def notices(view: TableView) -> Markup:
    return notices_html(view.game, view.mat, view.sight.you)


def selected(view: TableView, art: Art) -> Markup:
    """The card or pile that was touched last, in full."""
    place = view.selection.place
    return place_html(place, art) if place else NOTHING


def rebuff(view: TableView, rebuff: Rebuff | None) -> Markup:
    if rebuff is None:
        return NOTHING
    return render("table/rebuff.html", onto=rebuff.onto, said=explained(view, rebuff.reasons))


def moves(view: TableView, art: Art, button: Button) -> Markup:
    """The moves on offer, or what is awaited instead. `button` is the host's own."""
    offer, selection = view.offer, view.selection
    entries = [*offer.menu.beside, *offer.menu.entries] if offer else []
    titles = {each.title if isinstance(each, Intent) else each.label.group for each in entries}
    # What every button would say is said once.
    shared = titles.pop() if len(titles) == 1 and (len(entries) > 1 or selection.name) else ""

    def entry(each: Choice | Intent, following: Choice | Intent | None = None) -> Markup:
        assert offer is not None
        if isinstance(each, Intent):
            return button(each, *_intent_words(each, offer.pointed in each.choices))
        label = each.label
        card = "" if label.group == shared or label.group in label.text else label.group
        pointer = _POINTER if each == offer.pointed else ""
        html = button(each, described(label), fill(_WORDS, label.text, card, label.cost, pointer))
        html += _preview(view, each, following)
        if label.warning:
            careful = '<div class="tutor-warning"><b>Careful:</b> {}</div>'
            html += fill(careful, explained(view, [label.warning]))
        return html

    return render(
        "table/actions.html",
        offer=offer,
        you=view.sight.you,
        button=entry,
        selection=selection,
        shared=shared,
        detail=selected(view, art),
        moving=view.opponent is Opponent.MOVING,
        paused=view.opponent is Opponent.PAUSED,
        replayed=view.replayed,
    )


def _intent_words(intent: Intent, pointed: bool) -> tuple[str, Markup]:
    text, card = (capital(intent.doing), intent.title) if intent.doing else (intent.title, "")
    held = json.dumps([str(choice.action) for choice in intent.choices])
    content = fill(_INTENT, held, text, card, len(intent.choices), _POINTER if pointed else "")
    return f"{card}: {text}…".removeprefix(": ") + f" {len(intent.choices)} choices", content


def _preview(view: TableView, choice: Choice, following: Choice | Intent | None) -> Markup:
    assert view.offer is not None
    action, previews = choice.action, view.offer.previews
    # The same card played to one lane after another is previewed once, after the last.
    repeated = (
        isinstance(following, Choice)
        and (following.action.verb, following.action.subject) == (action.verb, action.subject)
        and not following.action.target.name
        and previews[following.action] == previews[action]
    )
    if repeated or not previews[action]:
        return NOTHING
    return fill('<p class="tutor-preview">{}</p>', previews[action])


def why_not(view: TableView, typed: Markup, everything: bool = False) -> Markup:
    refused = view.refused()
    shown = refused if everything else refused[:_REFUSALS]
    return render(
        "table/why_not.html",
        refusals=refusals_html(view.game, view.position, shown, view.sight.you, view.light),
        count=len(refused),
        more=len(refused) - len(shown),
        unfolded=bool(refused and view.selection.place),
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
    earlier: list[tuple[Markup, str]] = []
    latest: list[tuple[Markup, str]] = []
    for step in view.recent:
        repeated = any(step.reason == given for _, given in (*earlier, *latest))
        steps = latest if step.node.depth > view.scene.since else earlier
        steps.append((explained(view, step.events), "" if repeated else step.reason))
    if not (earlier or latest):
        return NOTHING
    if not latest:
        latest.append(earlier.pop())
    attacking = bool(view.scene.arrows) and not view.sight.covered
    return render(
        "table/happened.html", earlier=earlier, latest=latest, can=view.powers, attacking=attacking
    )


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
