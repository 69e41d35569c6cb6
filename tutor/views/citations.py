"""Rule ids as chips that open the rule's text in place, with no script."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache

from markupsafe import Markup

from tutor.engine.reference import STANDING_TITLES, Interpretation, Reference, reference_of
from tutor.games import Game
from tutor.views.html import NOTHING, fill

_CHIP = '<details class="tutor-cite {}"><summary>{}</summary><div>{}</div></details>'
_TEXT = "<p><b>{}</b> {}<small>{}</small></p>"


def citations_html(game: Game, rules: Iterable[str], light: bool = False) -> Markup:
    """A chip for each rule. `light` folds the interpretations into one quiet chip, for lessons."""
    return _citations(game, tuple(dict.fromkeys(rules)), light)


@lru_cache(maxsize=512)
def _citations(game: Game, rules: tuple[str, ...], light: bool) -> Markup:
    if not rules:
        return NOTHING
    reference = reference_of(game)
    chips, folded = [], []
    for rule in rules:
        standing = reference.get(rule).standing
        if light and standing == "interpretation":
            folded.append(_text(reference, rule))
        else:
            word = "" if standing == "rulebook" else STANDING_TITLES[standing].lower()
            chips.append(fill(_CHIP, standing, f"{rule} {word}".strip(), _text(reference, rule)))
    if folded:
        chips.append(fill(_CHIP, "light", "interpretation", NOTHING.join(folded)))
    if conflicts := reference.conflicts(rules):
        texts = (fill(_TEXT, f"{each.title}.", each.text, "") for each in conflicts)
        chips.append(fill(_CHIP, "differs", f"{conflicts[0].source} differs", NOTHING.join(texts)))
    return fill('<div class="tutor-cites">{}</div>', NOTHING.join(chips))


def _text(reference: Reference, rule: str) -> Markup:
    entry = reference.get(rule)
    if entry.standing == "house-rule":
        source = f"House rule {rule}: this tutor’s own, and not in the rulebook."
    elif isinstance(entry, Interpretation):
        source = f"Interpretation {rule}: the rulebook’s “{entry.section}” leaves this open."
        if entry.switch:
            source += f" This is the default reading; the switch “{entry.switch}” can change it."
    else:
        source = f"Rulebook, under “{entry.section}”."
    title = f"{entry.title}." if entry.title[-1].isalnum() else entry.title
    return fill(_TEXT, title, entry.text, source)
