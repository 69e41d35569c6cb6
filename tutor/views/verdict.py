"""The verdict on a clash: the headline, then every response side by side."""

from __future__ import annotations

from typing import TYPE_CHECKING

from markupsafe import Markup

from tutor.engine.reference import STANDING_TITLES, reference_of
from tutor.judge.verdict import Verdict, signature
from tutor.views.html import NOTHING, fill
from tutor.views.labels import Box
from tutor.views.sketch import Sketch
from tutor.views.templating import render

if TYPE_CHECKING:
    from tutor.views.digraph import Diagram


def headline_html(verdict: Verdict) -> Markup:
    """A row for each response. One that leads on to others comes first, and adds a column."""
    responses = verdict.plain.responses
    rulings = dict(sorted(responses.items(), key=lambda each: each[1].then is None))
    first = next(iter(rulings.values()), None)
    shown = {"rulings": rulings, "first": first, "later": first and first.then}
    return render("headline.html", attack=verdict.plain.attack, **shown)


def verdict_html(verdict: Verdict, under_diagram: Markup = NOTHING) -> Markup:
    """All that follows the headline."""
    from tutor.views.diagrams import resolution_diagram

    game, resolution = verdict.game, verdict.played.resolution
    return render(
        "verdict.html",
        verdict=verdict,
        game=game,
        standings=STANDING_TITLES,
        switches=reference_of(game).switches,
        signature=signature(game, verdict.profile, verdict.switches),
        diagram=resolution_diagram(game, resolution) + under_diagram if resolution else "",
    )


def verdict_diagram(verdict: Verdict) -> Diagram:
    """The attack and its responses; for an attack that is not allowed, the reason."""
    from tutor.views.diagrams import resolution_sketch

    if resolution := verdict.played.resolution:
        return resolution_sketch(verdict.game, resolution).diagram()
    attack, sketch = verdict.attack, Sketch("resolution")
    box = Box(f"{attack.title}: not allowed", [attack.text], " ".join(attack.rules), 260)
    sketch.box("head", box, "refused")
    return sketch.diagram()


class ShownVerdict(Verdict):
    """A verdict that draws itself in a notebook."""

    def diagram(self) -> Diagram:
        """The attack and every response to it, as a `graphviz.Digraph`."""
        return verdict_diagram(self)

    def _repr_html_(self) -> str:
        from tutor.views.style import stylesheet

        # The last two classes keep a notebook from reading a card's name as mathematics.
        page = (
            '<style>{}</style><div class="tutor tex2jax_ignore mathjax_ignore">'
            '<div class="tutor-stack tutor-shown-verdict"><div class="tutor-notice">{}</div>{}'
            "</div></div>"
        )
        return str(fill(page, stylesheet(), headline_html(self), verdict_html(self)))
