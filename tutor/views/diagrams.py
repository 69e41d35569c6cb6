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
from tutor.engine.wording import player_name
from tutor.games import Game
from tutor.session.resolution import Resolution, Response
from tutor.views.citations import citations_html
from tutor.views.graphs import box, caption, lay_out, new_graph
from tutor.views.html import NOTHING, capital, fill
from tutor.views.log import explanations_html

# The three columns, in points. diagrams.css crops the first of them on a phone.
_HEAD, _OPTION, _OUTCOME = 170, 128, 158


def _picture(source: str, name: str) -> Markup:
    try:
        drawing = lay_out(source)
    except TutorError as error:
        return fill('<p class="tutor-notice warn">{}</p>', str(error))
    return fill(
        '<div class="picture" tabindex="0" role="group" aria-label="Diagram" '
        'style="--width:{2};--second:{3}"><svg viewBox="{1}" role="img" aria-label="{4}">{0}</svg>'
        "</div>",
        *drawing,
        name,
    )


@lru_cache(maxsize=32)
def phase_diagram(game: Game, phase: str = "") -> Markup:
    """The game's phases and the ways between them, with `phase` lit.

    It is one column, to fit a phone: a way that skips or goes back is named inside its box.
    """
    graph = new_graph("TB", ranksep="0.2")
    order = {each.key: at for at, each in enumerate(game.phases)}
    words, name = [], f"The phases of {game.title}."
    for at, each in enumerate(game.phases):
        now = each.key == phase
        name += f" Now: {each.name}." if now else ""
        ways = [(order[way.to], way.label) for way in each.exits if way.to in order]
        jumps = [(to, label) for to, label in ways if to != at + 1]
        notes = (
            f"{'↑' if to <= at else '↓'} {game.phases[to].name}{': ' if label else ''}{label}"
            for to, label in jumps
        )
        graph.node(
            f"n{at}",
            box(f"{each.name} · now" if now else each.name, each.summary, "\n".join(notes), 220),
            group="turn",
            **{"class": "now" if now else "step" if each.in_turn else "outside"},
        )
        if at + 1 < len(game.phases):
            onward = [label for to, label in ways if to == at + 1]
            label, style = caption(", ".join(filter(None, onward))), "" if onward else "invis"
            graph.edge(f"n{at}", f"n{at + 1}", label, weight="100", style=style)
        for to in dict(jumps):
            graph.edge(f"n{at}", f"n{to}", constraint="false", **{"class": "around"})
        following = (game.phases[to].name + (f" ({label})" if label else "") for to, label in ways)
        words.append(_phase_in_words(game, each, now, " or ".join(following)))
    return fill(
        '<div class="tutor-diagram phases">{}{}</div>',
        _picture(graph.source, name),
        _in_words(NOTHING.join(words)),
    )


def _phase_in_words(game: Game, phase: Phase, now: bool, following: str) -> Markup:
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
    title, *facts = game.explain(resolution.head, you).text.split("\n")
    drawn.graph.node("head", box(title, facts, width=_HEAD), **{"class": "head"})
    if resolution.responses:
        words = NOTHING.join(map(drawn.response, resolution.responses))
    else:
        drawn.outcome("head", resolution.events, resolution.settled)
        words = drawn.said("Outcome", resolution.events if outcomes else ())
    if resolution.unseen and not resolution.settled:
        holder = capital(player_name(1 - resolution.attacker, you))
        unseen = f"{holder} may hold an answer that you cannot see."
        drawn.add("head", box("A card from hand?", [unseen], width=_OPTION), "unknown")
        words += drawn.said(unseen, ())
    name = f"How this attack resolves. {title}. {'. '.join(facts)}"
    return fill(
        '<div class="tutor-diagram resolution"><p class="head"><b>{}</b>{}</p>{}{}</div>',
        title,
        "\n".join(facts),
        _picture(drawn.graph.source, name),
        _in_words(words),
    )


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
        self.graph = new_graph("LR", ranksep="0.3", splines="line", nodesep="0.12", ordering="out")
        self.numbers = count()

    def add(self, parent: str, label: str, kind: str, taken: bool = False) -> str:
        name, classes = f"n{next(self.numbers)}", f"{kind} taken" if taken else kind
        self.graph.node(name, label, **{"class": classes})
        weight = "1" if parent == "head" else "10"
        self.graph.edge(parent, name, weight=weight, **{"class": f"across {classes}"})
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

    def verdict(self, events: Sequence[Event]) -> str:
        if not self.outcomes:
            return "unknown"
        harmed = {event.harmed for event in events} - {None}
        return "good" if self.side not in harmed else "bad" if len(harmed) == 1 else "mixed"

    def outcome(self, parent: str, events: Sequence[Event], taken: bool) -> None:
        if results := self.short(events, "result"):
            label = box(results[0], results[1:], _ids(self.having(events, "result")), _OUTCOME)
            self.add(parent, label, self.verdict(events), taken)
        elif not self.outcomes:
            self.add(parent, box("?", small="Choose, and find out", width=_OUTCOME), "unknown")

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
                name = self.add(parent, box(title, small="not allowed", width=_OPTION), "refused")
                self.add(name, box("", reasons, why, _OUTCOME), "refused")
            else:
                self.add(parent, box(title, reasons, f"not allowed\n{why}", _OUTCOME), "refused")
            return self.said(f"{title}: not allowed", response.refusals)
        if parent == "head" or response.then:
            early = self.short(events, "result") if response.then else []
            name = self.add(parent, box(title, tests + early, chosen, _OPTION), "option", taken)
            if not response.then:
                self.outcome(name, events, taken)
        else:
            small = f"{chosen}\n{_ids(self.having(events, 'result'))}"
            lines = tests + self.short(events, "result")
            name = self.add(parent, box(title, lines, small, _OUTCOME), self.verdict(events), taken)
        then = NOTHING.join(self.response(each, name) for each in response.then)
        told = [e for e in events if self.having([e], "test") or self.having([e], "result")]
        more = fill('<ul class="tutor-events">{}</ul>', then) if then else NOTHING
        return self.said(f"{title}: chosen" if taken else title, told, more)
