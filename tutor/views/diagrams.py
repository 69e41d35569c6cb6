"""The phase flow and the resolution of an attack, each drawn and also said in words."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import count

from markupsafe import Markup

from tutor.engine.errors import TutorError
from tutor.engine.events import Event, Refusal, is_interpretation
from tutor.engine.phases import Phase
from tutor.engine.reference import reference_of
from tutor.engine.switches import Switches
from tutor.engine.wording import player_name
from tutor.games import Game
from tutor.session.resolution import Resolution, Response
from tutor.views.citations import citations_html
from tutor.views.graphs import lay_out
from tutor.views.html import NOTHING, capital, fill
from tutor.views.labels import Box
from tutor.views.log import explanations_html
from tutor.views.sketch import Kind, Sketch

# The three columns, in points. diagrams.css crops the first of them on a phone.
_HEAD, _OPTION, _OUTCOME = 170, 128, 158
_NOW = " · now"


def _picture(sketch: Sketch, name: str, now: str = "") -> Markup:
    """The box `now` is lit after the layout, so that one layout serves for every phase."""
    try:
        drawing = lay_out(sketch.page_source())
    except TutorError as error:
        return fill('<p class="tutor-notice warn">{}</p>', str(error))
    return fill(
        '<div class="picture" tabindex="0" role="group" aria-label="Diagram" '
        'style="--width:{};--second:{}"><svg viewBox="{}" role="img" aria-label="{}">{}</svg>'
        "</div>",
        drawing.width,
        drawing.second_column,
        drawing.view_box,
        name,
        (drawing.marking(now, "now", _NOW) if now else drawing).shapes,
    )


def _phases(game: Game, switches: Switches | None) -> Sequence[Phase]:
    return game.phases_under(switches) if switches else game.phases


def _ways(game: Game, phase: Phase) -> list[tuple[int, str]]:
    """Where each way out of the phase leads, as a row of the table, and its label."""
    order = {each.key: at for at, each in enumerate(game.phases)}
    return [(order[way.to], way.label) for way in phase.exits if way.to in order]


def _heading(at: int, to: int) -> str:
    return "↻" if to == at else "↑" if to < at else "↓"


def phase_sketch(game: Game, phase: str = "", switches: Switches | None = None) -> Sketch:
    """The game's phases and the ways between them, with `phase` lit.

    It is one column, to fit a phone: a way that skips or goes back is named inside its box.
    """
    sketch = Sketch("phases", rankdir="TB", ranksep="0.2")
    for at, each in enumerate(_phases(game, switches)):
        ways = _ways(game, each)
        jumps = [(to, label) for to, label in ways if to != at + 1]
        notes = (
            ": ".join(filter(None, (f"{_heading(at, to)} {game.phases[to].name}", label)))
            for to, label in jumps
        )
        now = each.key == phase
        box = Box(each.name + _NOW if now else each.name, each.summary, "\n".join(notes), 220)
        kind: Kind = "now" if now else "step" if each.in_turn else "outside"
        sketch.box(f"n{at}", box, kind, group="turn")
        if at + 1 < len(game.phases):
            onward = [label for to, label in ways if to == at + 1]
            label = ", ".join(filter(None, onward))
            sketch.arrow(f"n{at}", f"n{at + 1}", "straight" if onward else "hidden", label, 100)
        for to in dict(jumps):
            if to != at:
                sketch.arrow(f"n{at}", f"n{to}", "around")
    return sketch


@lru_cache(maxsize=32)
def phase_diagram(game: Game, phase: str = "", switches: Switches | None = None) -> Markup:
    now = "".join(f" Now: {each.name}." for each in game.phases if each.key == phase)
    box = "".join(f"n{at}" for at, each in enumerate(game.phases) if each.key == phase)
    words = (_phase_in_words(game, each, each.key == phase) for each in _phases(game, switches))
    return fill(
        '<div class="tutor-diagram phases">{}{}</div>',
        _picture(phase_sketch(game, "", switches), f"The phases of {game.title}.{now}", box),
        _in_words(NOTHING.join(words)),
    )


def _phase_in_words(game: Game, phase: Phase, now: bool) -> Markup:
    following = " or ".join(
        f"{game.phases[to].name} ({label})" if label else game.phases[to].name
        for to, label in _ways(game, phase)
    )
    titles = (
        reference_of(game).get(rule).title for rule in phase.rules if not is_interpretation(rule)
    )
    return fill(
        '<li><b>{}</b><span class="tutor-sr">: {}. {}</span>'
        '<div class="tutor-said"><span>{}</span>{}</div></li>',
        f"{phase.name} (now)" if now else phase.name,
        ", ".join(phase.summary),
        f"Next: {following}." if following else "",
        " · ".join(titles),
        citations_html(game, phase.rules, light=True),
    )


def _in_words(items: Markup) -> Markup:
    return fill(
        '<details class="tutor-fold"><summary>In words, with the rules</summary>'
        '<ul class="tutor-events">{}</ul></details>',
        items,
    )


def resolution_diagram(
    game: Game,
    resolution: Resolution,
    you: int | None = None,
    outcomes: bool = True,
    light: bool = False,
) -> Markup:
    """The attack, each response, and how each ends. Without `outcomes`, the ends are held back."""
    drawn = _Resolving(game, resolution, you, outcomes, light)
    title, facts = drawn.title, drawn.facts
    name = f"How this attack resolves. {title}. {'. '.join(facts)}"
    return fill(
        '<div class="tutor-diagram resolution"><p class="head"><b>{}</b>{}</p>{}{}</div>',
        title,
        "\n".join(facts),
        _picture(drawn.sketch, name),
        _in_words(drawn.words),
    )


def resolution_sketch(
    game: Game, resolution: Resolution, you: int | None = None, outcomes: bool = True
) -> Sketch:
    return _Resolving(game, resolution, you, outcomes, light=False).sketch


def _ids(events: Iterable[Event | Refusal]) -> str:
    rules = (rule for event in events for rule in event.rules if not is_interpretation(rule))
    return " ".join(list(dict.fromkeys(rules))[:3])


class _Resolving:
    """Draws in three columns at most, so that a phone can show the last two."""

    def __init__(
        self, game: Game, resolution: Resolution, you: int | None, outcomes: bool, light: bool
    ) -> None:
        self.game, self.you, self.outcomes, self.light = game, you, outcomes, light
        # Good and bad are told from the viewer's side; a judge's is the defender's.
        self.side = 1 - resolution.attacker if you is None else you
        self.sketch = Sketch(
            "resolution",
            rankdir="LR",
            ranksep="0.3",
            splines="line",
            nodesep="0.12",
            ordering="out",
        )
        self.numbers = count()
        self.title, *self.facts = game.explain(resolution.head, you).text.split("\n")
        self.sketch.box("head", Box(self.title, self.facts, width=_HEAD), "head")
        self.words = self.answers(resolution)

    def answers(self, resolution: Resolution) -> Markup:
        if resolution.responses:
            words = NOTHING.join(map(self.response, resolution.responses))
        else:
            self.outcome("head", resolution.events, resolution.settled)
            words = self.said("Outcome", resolution.events if self.outcomes else ())
        if resolution.unseen and not resolution.settled:
            holder = capital(player_name(1 - resolution.attacker, self.you))
            unseen = f"{holder} may hold an answer that you cannot see."
            self.add("head", Box("A card from hand?", [unseen], width=_OPTION), "unknown")
            words += self.said(unseen, ())
        return words

    def add(self, parent: str, box: Box, kind: Kind, taken: bool = False) -> str:
        self.sketch.box(name := f"n{next(self.numbers)}", box, kind, taken)
        self.sketch.arrow(parent, name, "across", weight=1 if parent == "head" else 10)
        return name

    def having(self, events: Sequence[Event], form: str) -> list[Event]:
        shown = events if self.outcomes else ()
        return [each for each in shown if (each.is_test if form == "test" else each.is_result)]

    def short(self, events: Sequence[Event], form: str) -> list[str]:
        say = self.game.wording.say
        lines = (
            say(event.seen_by(self.you), self.you, form) for event in self.having(events, form)
        )
        return [line for text in lines for line in text.split("\n") if line]

    def verdict(self, events: Sequence[Event]) -> Kind:
        if not self.outcomes:
            return "unknown"
        harmed = {event.harmed for event in events} - {None}
        return "good" if self.side not in harmed else "bad" if len(harmed) == 1 else "mixed"

    def outcome(self, parent: str, events: Sequence[Event], taken: bool) -> None:
        if results := self.short(events, "result"):
            box = Box(results[0], results[1:], _ids(self.having(events, "result")), _OUTCOME)
            self.add(parent, box, self.verdict(events), taken)
        elif not self.outcomes:
            self.add(parent, Box("?", small="Choose, and find out", width=_OUTCOME), "unknown")

    def said(self, title: str, events: Sequence[Event | Refusal], more: Markup = NOTHING) -> Markup:
        told = explanations_html(self.game, events, self.you, self.light)
        return fill("<li><b>{}</b>{}{}</li>", title, told, more)

    def response(self, response: Response, parent: str = "head") -> Markup:
        label, events, taken = response.label, response.events, response.taken
        title = label.text + (f" ({label.cost})" if label.cost else "")
        tests, chosen = self.short(events, "test"), "✓ chosen" if taken else ""
        if not response.legal:
            reasons = [self.game.explain(each, self.you).text for each in response.refusals]
            why = _ids(response.refusals)
            if parent == "head":
                name = self.add(parent, Box(title, small="not allowed", width=_OPTION), "refused")
                self.add(name, Box("", reasons, why, _OUTCOME), "refused")
            else:
                self.add(parent, Box(title, reasons, f"not allowed\n{why}", _OUTCOME), "refused")
            return self.said(f"{title}: not allowed", response.refusals)
        if parent == "head" or response.then:
            early = self.short(events, "result") if response.then else []
            name = self.add(parent, Box(title, tests + early, chosen, _OPTION), "option", taken)
            if not response.then:
                self.outcome(name, events, taken)
        else:
            small = f"{chosen}\n{_ids(self.having(events, 'result'))}"
            lines = tests + self.short(events, "result")
            name = self.add(parent, Box(title, lines, small, _OUTCOME), self.verdict(events), taken)
        then = NOTHING.join(self.response(each, name) for each in response.then)
        told = [e for e in events if self.having([e], "test") or self.having([e], "result")]
        more = fill('<ul class="tutor-events">{}</ul>', then) if then else NOTHING
        return self.said(f"{title}: chosen" if taken else title, told, more)
