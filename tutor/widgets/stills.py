"""What is left of a widget where there is no kernel: a picture, and the same in words."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from markupsafe import Markup

from tutor.app.table import drawing
from tutor.app.table.control.view import TableView
from tutor.engine.errors import TutorError
from tutor.files.scenario import Scenario
from tutor.session.resolution import Response
from tutor.views.board_text import board_text
from tutor.views.html import NOTHING, fill, inline_markdown, markdown

if TYPE_CHECKING:
    from tutor.views.digraph import Diagram

_LOGGED_STEPS = 60


class Still(NamedTuple):
    text: str
    # It needs no stylesheet, since a repository's viewer would drop one.
    html: Markup
    svg: str = ""


def note(text: str) -> Still:
    return Still(text, fill("<p>{}</p>", text))


def joined(stills: Sequence[Still]) -> Still:
    """One under another. The SVG, for viewers that take no HTML, is that of the first picture."""
    return Still(
        "\n\n".join(still.text for still in stills),
        NOTHING.join(still.html for still in stills),
        next((still.svg for still in stills if still.svg), ""),
    )


def _list(title: str, items: Sequence[str]) -> Still:
    listed = NOTHING.join(fill("<li>{}</li>", item) for item in items)
    text = "\n".join((title, *(f"- {item}" for item in items)))
    return Still(text, fill("<p><b>{}</b></p><ul>{}</ul>", title, listed))


def _picture(diagram: Diagram, text: str) -> Still:
    from tutor.views.digraph import diagram_bytes

    try:
        svg = diagram_bytes(diagram, "svg")
    except TutorError:
        return Still(text, fill("<pre>{}</pre>", text))
    image = '<p><img src="data:image/svg+xml;base64,{}" alt="{}" style="max-width:100%"></p>'
    return Still(
        text, fill(image, b64encode(svg).decode(), text.replace("\n", " / ")), svg.decode()
    )


def board(view: TableView) -> Still:
    from tutor.views.board_picture import board_picture

    game, (_, you, bottom, _) = view.game, view.sight
    picture = board_picture(game, view.position, bottom=bottom, you=you)
    return _picture(picture, board_text(game, view.position, bottom=bottom, you=you))


def moves(view: TableView) -> Still:
    if view.offer is None or not view.offer.choices:
        return note(view.prompt)
    return _list("Moves", [drawing.described(choice.label) for choice in view.offer.choices])


def phases(view: TableView) -> Still:
    names = [
        f"{phase.name} (now)" if phase.key == view.mat.phase else phase.name
        for phase in view.game.phases
    ]
    text = _list(f"The phases of {view.game.title}", names).text
    return _picture(drawing.phases_to_save(view), text)


def _response(view: TableView, response: Response, outcomes: bool) -> list[str]:
    title = drawing.described(response.label) + (" (chosen)" if response.taken else "")
    if not response.legal:
        return [f"{title}: not allowed. {' '.join(map(view.say, response.refusals))}"]
    said = " ".join(filter(None, map(view.say, response.events))) if outcomes else ""
    following = (line for each in response.then for line in _response(view, each, outcomes))
    return [f"{title}: {said}" if said else title, *(f"Then {line}" for line in following)]


def attack(view: TableView) -> Still:
    if (resolution := view.attack()) is None:
        return note(drawing.NO_ATTACK)
    outcomes = view.shows_outcomes(resolution)
    lines = [line for each in resolution.responses for line in _response(view, each, outcomes)]
    if outcomes and not lines:
        lines = list(filter(None, map(view.say, resolution.events)))
    title = view.say(resolution.head).replace("\n", " · ")
    return _picture(drawing.attack_to_save(view, resolution), _list(title, lines).text)


def log(view: TableView) -> Still:
    nodes = view.node.path()
    lines = [
        f"{text} ({', '.join(event.rules)})" if event.rules else text
        for node in nodes[-_LOGGED_STEPS:]
        for event in node.events
        if (text := view.say(event))
    ]
    title = f"The log's last {_LOGGED_STEPS} steps" if len(nodes) > _LOGGED_STEPS else "The log"
    return _list(title, lines) if lines else note("Nothing has happened yet.")


def _brief(scenario: Scenario) -> Still:
    goal = f"Goal: {scenario.goal.text}" if scenario.goal else ""
    html = fill("<h3>{}</h3>{}", scenario.title, markdown(scenario.prose))
    if goal:
        html += fill("<p><b>{}</b></p>", inline_markdown(goal))
    return Still("\n".join(filter(None, (scenario.title, scenario.prose.strip(), goal))), html)


def table(view: TableView, scenario: Scenario | None) -> Still:
    parts = [_brief(scenario)] if scenario else []
    parts += board(view), moves(view)
    if view.attack():
        parts.append(attack(view))
    return joined(parts)
