"""Gathers a text's clauses into effects, and decides which steps each clause covers."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tutor.printed.clause import Clause
from tutor.printed.dialect import Setting
from tutor.printed.grammar import Facts
from tutor.printed.reading import Unread
from tutor.printed.referents import PRONOUNS

_CHANGES = ("lasts", "per", "flag")
# What one amount of damage keeps when another replaces it.
ABOUT_AN_ATTACK = ("trait", "type", "who", "splash", "times")
_OPENERS = ("name", "label", "trigger")


class Sentence(NamedTuple):
    facts: Facts
    # The line of the text that it is on, and whether it is the first there.
    line: int
    opens_a_line: bool


@dataclass(eq=False)
class DraftedStep:
    clause: Clause
    # Steps of one sentence have the same number.
    sentence: int
    # Its joint to the step before: "", "and", "or", "then", "after", "also", "else" or "apart".
    joint: str = ""
    may: bool = False
    conditions: list[Clause] = field(default_factory=list)
    lasts: Clause | None = None
    # A duration printed on a later step, or in front, that covers this one if it can last.
    shares: Clause | None = None
    per: Clause | None = None
    flags: list[Clause] = field(default_factory=list)

    @property
    def leans_back(self) -> bool:
        """Whether it plainly carries on from the step before."""
        pronoun = any(who.word("pick") in PRONOUNS for who in self.clause.parts("who"))
        follows = any("follows" in each for each in self.conditions) or "rider" in self.clause
        return (
            self.joint in ("then", "after", "also", "else")
            or pronoun
            or follows
            or bool(self.flags)
        )

    @property
    def is_changed(self) -> bool:
        return bool(self.may or self.lasts or self.per or self.flags)


@dataclass
class DraftedEffect:
    """One effect, in clauses."""

    # The line whose heading names it.
    named_on: int | None = None
    # By kind, the clauses that cover the whole effect.
    headers: dict[str, list[Clause]] = field(default_factory=dict)
    steps: list[DraftedStep] = field(default_factory=list)
    # The conditions that open its first sentence, and may or may not cover the later ones.
    opening: list[Clause] = field(default_factory=list)

    def of(self, kind: str) -> list[Clause]:
        return self.headers.get(kind, [])


@dataclass
class _Part:
    """A step with the clauses before and after it. A sentence with no step is all `before`."""

    joint: str = ""
    before: list[tuple[str, Clause]] = field(default_factory=list)
    # How many of those were set off, by a colon or by brackets.
    wide: int = 0
    step: Clause | None = None
    after: list[tuple[str, Clause]] = field(default_factory=list)

    def has(self, *kinds: str) -> bool:
        return any(kind in kinds and "hasty" not in clause for kind, clause in self.before)


def _parts(facts: Facts) -> Iterator[_Part]:
    part = _Part()
    for kind, value in facts:
        clause = Clause(() if isinstance(value, str) else value)
        if kind == "joint" or (kind == "step" and part.step):
            if part.step:
                yield part
                part = _Part()
            part.joint = value if isinstance(value, str) else "and"
        if kind == "step":
            part.step = clause
        elif kind == "wide":
            part.wide = part.wide if part.step else len(part.before)
        elif kind != "joint":
            (part.after if part.step else part.before).append((kind, clause))
    yield part


def _require_plain_subjects(parts: Sequence[_Part]) -> None:
    """ "When attacking" means this card, but not in "Allies gain +10 Attack when attacking"."""
    for part in parts:
        others = (
            [who for who in part.step.parts("who") if who.word("pick") != "self"]
            if part.step
            else []
        )
        others = [who for who in others if who.word("pick") not in PRONOUNS]
        subjects = others if part.step and "subject" in part.step else []
        for kind, clause in part.after:
            pronoun = kind == "trigger" and any(w.word("pick") == "it" for w in clause.parts("who"))
            if (subjects and "elided" in clause) or (others and pronoun):
                raise Unread("It is not clear which card its last words are about.")
        allies = [who for who in subjects if "enemy" not in who.values("side")]
        if allies and any(kind == "condition" and "elided" in c for kind, c in part.before):
            raise Unread("It is not clear which card its first words are about.")


def _inner_duration(step: Clause) -> Clause | None:
    """As in "your next attack this turn"."""
    attacks = step.part("attacks")
    return attacks.part("lasts") if attacks else None


def _echoed(echo: Clause, before: Sequence[DraftedStep]) -> Clause:
    """ "Gain 2 FP. If so, gain 4 instead" is the step before, with another number."""
    last = before[0].clause if before else Clause(())
    parts = list(last.spread())
    if len(parts) != 1 or "n" not in parts[0] or not ("gains" in last or "stat" in parts[0]):
        raise Unread("It gives a number, and does not say of what.")
    return parts[0].without("n", "sign", "down", "lasts").plus(*echo.without("echo").facts)


class _Gatherer:
    def __init__(self, setting: Setting, priced: Collection[int], doubts: list[str]) -> None:
        """`priced` holds the lines that state a cost."""
        self.passive, self.piece = setting.passive, setting.piece
        self.priced, self.doubts = priced, doubts
        self.drafts = [DraftedEffect()]
        # The line that is being read holds more than one effect, or comes after several.
        self.crowded = False

    def add(self, number: int, sentence: Sentence) -> None:
        parts = list(_parts(sentence.facts))
        _require_plain_subjects(parts)
        self._bring_trigger_forward(parts)
        # What opens a sentence covers its steps, until a later clause takes over.
        covering: list[tuple[str, Clause]] = []
        for at, part in enumerate(parts):
            new_line = sentence.opens_a_line and not at
            if self._opens(part, new_line) or (new_line and self._priced_apart(part, sentence)):
                self.drafts.append(DraftedEffect())
                covering, self.crowded = [], not new_line
            elif new_line:
                self.crowded = len(self.drafts) > 1
            draft = self.drafts[-1]
            if part.has("name"):
                if draft.named_on is not None:
                    raise Unread("It has two headings.")
                draft.named_on = sentence.line
            if part.step is None:
                self._attach(draft, part.before)
                continue
            if part.joint == "apart" and part.has("condition", "lasts"):
                covering = []
            elif part.has("condition") and any(kind == "condition" for kind, _ in covering):
                if not self.passive:
                    raise Unread("It is not clear which steps each condition covers.")
                covering = []
            covering += self._lead(draft, part)
            self._step(draft, part, number, covering, last=at == len(parts) - 1)
            headed = draft.of("cost") or draft.of("trigger") or not self.passive
            if (
                new_line
                and self.piece
                and headed
                and draft.steps[1:]
                and not draft.steps[-1].leans_back
            ):
                self.doubts.append("Its lines are taken to be one effect.")

    def _priced_apart(self, part: _Part, sentence: Sentence) -> bool:
        """Whether a line has a cost of its own, further on, and so is an effect of its own."""
        draft = self.drafts[-1]
        headed = draft.of("cost") or draft.of("trigger")
        return bool(part.step and draft.steps and headed and sentence.line in self.priced)

    def _bring_trigger_forward(self, parts: Sequence[_Part]) -> None:
        start = 0
        for at, part in enumerate(parts):
            if part.joint == "apart" or part.has("trigger"):
                start = at
            if triggers := [each for each in part.after if each[0] == "trigger"]:
                if parts[start].has("trigger"):
                    raise Unread("It has two triggers.")
                rest = parts[at + 1 :]
                unsettled = rest and not any(
                    k == "trigger" for p in rest for k, _ in (*p.before, *p.after)
                )
                if at > start or unsettled:
                    self.doubts.append("The trigger is taken to cover the whole sentence.")
                part.after = [each for each in part.after if each not in triggers]
                parts[start].before += triggers
                start = min(at + 1, len(parts) - 1)

    def _opens(self, part: _Part, new_line: bool) -> bool:
        """Whether a new effect begins here."""
        draft = self.drafts[-1]
        if not draft.steps:
            return False
        if part.has("label") and all(c.word("slot") == "any" for k, c in part.before):
            return False
        if part.has("trigger") and any("@striking" in clause for _, clause in part.before):
            return self.passive
        if part.has(*_OPENERS):
            if part.step is None and not new_line and not part.has("name"):
                return False
            if not (self.passive or new_line or part.has("label")):
                raise Unread("It has a trigger in the middle of an effect.")
            return True
        if part.step and part.has("cost", "timing"):
            if new_line or (self.passive and (part.has("timing") or not draft.headers)):
                return True
            # In shorthand, a price may stand anywhere in the list.
            prices = [clause for kind, clause in part.before if kind in ("cost", "timing")]
            if part.joint == "and" and not part.wide and all("bare" in each for each in prices):
                return False
            raise Unread("It has a cost or a limit that covers only a part of the effect.")
        # "[Condition] bonus" stands by itself.
        return bool(part.step and self.passive and part.wide and part.has("condition"))

    def _attach(self, draft: DraftedEffect, clauses: Iterable[tuple[str, Clause]]) -> None:
        """Clauses that stand apart from any step."""
        for kind, clause in clauses:
            if kind in _CHANGES:
                if not draft.steps:
                    raise Unread("It gives a duration before saying what lasts.")
                self._change(draft, kind, clause)
            elif kind != "name":
                if draft.steps and self.crowded and kind != "note":
                    self.doubts.append("The last words are taken to cover only the last effect.")
                triggered = any("@chosen" not in trigger for trigger in draft.of("trigger"))
                if kind == "cost" and draft.steps and triggered:
                    self.doubts.append("The cost is taken to be paid each time it is triggered.")
                draft.headers.setdefault(kind, []).append(clause)

    def _lead(self, draft: DraftedEffect, part: _Part) -> list[tuple[str, Clause]]:
        """Files the clauses before a step. Returns those that cover the rest of the sentence."""
        covering = []
        for at, (kind, clause) in enumerate(part.before):
            whole = not draft.steps and (at < part.wide or "restricts" in clause)
            if kind in ("lasts", "per") or (kind == "condition" and not whole):
                covering.append((kind, clause))
                if kind == "condition" and not draft.steps:
                    draft.opening.append(clause)
            elif "hasty" in clause and draft.steps:
                continue
            elif kind not in ("name", "may", "flag"):
                draft.headers.setdefault(kind, []).append(clause)
        return covering

    def _step(
        self,
        draft: DraftedEffect,
        part: _Part,
        number: int,
        covering: Iterable[tuple[str, Clause]],
        last: bool,
    ) -> None:
        assert part.step is not None
        if "echo" in part.step:
            part.step = _echoed(part.step, draft.steps[-1:])
        step = DraftedStep(part.step, number, part.joint, part.has("may") or "may" in part.step)
        step.lasts = part.step.part("lasts") or _inner_duration(part.step)
        step.flags = [clause for kind, clause in part.before if kind == "flag"]
        draft.steps.append(step)
        for kind, clause in covering:
            if kind == "condition":
                step.conditions.append(clause)
            elif kind == "per":
                step.per = clause
            else:
                step.shares = clause
        for kind, clause in part.after:
            if kind in _CHANGES:
                self._change(draft, kind, clause)
            elif kind == "condition" and "restricts" not in clause:
                self._trailing(draft, clause, last)
            elif kind == "name":
                raise Unread("It has a heading in the middle of an effect.")
            else:
                draft.headers.setdefault(kind, []).append(clause)

    def _change(self, draft: DraftedEffect, kind: str, clause: Clause) -> None:
        step = draft.steps[-1]
        if kind == "flag":
            step.flags.append(clause)
        elif (step.per if kind == "per" else step.lasts) is not None:
            raise Unread("It gives one step two durations, or two counts.")
        elif kind == "per":
            step.per = clause
            if any("lasting" in s.clause and not s.per for s in self._siblings(draft)):
                raise Unread("It is not clear which steps the count multiplies.")
        else:
            step.lasts = clause
            for earlier in self._siblings(draft):
                if earlier.lasts:
                    break
                earlier.shares = earlier.shares or clause.plus(("borrowed", "yes"))

    def _siblings(self, draft: DraftedEffect) -> Iterator[DraftedStep]:
        """The steps that are listed together with the last, nearest first."""
        for later, earlier in zip(draft.steps[::-1], draft.steps[-2::-1], strict=False):
            if later.sentence != earlier.sentence or later.joint not in ("and", "or"):
                return
            yield earlier

    def _trailing(self, draft: DraftedEffect, condition: Clause, last: bool) -> None:
        condition = condition.plus(("trails", "yes"))
        earlier = list(self._siblings(draft))
        draft.steps[-1].conditions.append(condition)
        if not last or not earlier or any(step.conditions for step in earlier):
            return
        if "follows" in condition or "strike" in earlier[-1].clause:
            return
        self.doubts.append("The condition at the end is taken to cover the whole sentence.")
        for step in earlier:
            step.conditions.append(condition)


def _give_kinds_to_the_attack(draft: DraftedEffect) -> None:
    """A tag such as "[Fire]" says what the effect's one attack deals, wherever it stands."""
    if kinds := draft.of("kind"):
        strikes = [step for step in draft.steps if "strike" in step.clause]
        if not strikes or not all(step.flags or "instead" in step.clause for step in strikes[1:]):
            raise Unread("It is not clear what its tag applies to.")
        tags = [fact for kind in kinds for fact in kind.facts]
        if any(strikes[0].clause.values(key) not in ([], [value]) for key, value in tags):
            raise Unread("Its tag and its words name different kinds of damage.")
        strikes[0].clause = strikes[0].clause.plus(*tags)


def _settle_otherwise(draft: DraftedEffect) -> None:
    """ "A if so; otherwise B" is "B; A instead if so"."""
    steps = draft.steps
    for at, step in enumerate(steps):
        if step.joint != "else":
            continue
        first = steps[at - 1]
        alone = not any(each.sentence == step.sentence for each in steps[at + 1 :]) and not any(
            set(each.conditions) & set(first.conditions) for each in steps[: at - 1]
        )
        chooses = any(
            who.word("pick") not in (*PRONOUNS, "self") for who in first.clause.parts("who")
        )
        if not (at and alone and first.conditions) or step.conditions or step.flags or first.flags:
            raise Unread("It is not clear what “otherwise” is the other case of.")
        if "strike" in first.clause:
            step.clause = step.clause.filled_from(first.clause, *ABOUT_AN_ATTACK)
        elif chooses or first.may:
            raise Unread("The engine cannot replace a step that has already chosen a card.")
        first.flags.append(Clause((("instead", "yes"),)))
        draft.opening = [each for each in draft.opening if each not in first.conditions]
        step.joint, step.sentence, first.joint = first.joint, first.sentence, "apart"
        steps[at - 1 : at + 1] = step, first


def gather(
    sentences: Sequence[Sentence], setting: Setting, doubts: list[str]
) -> list[DraftedEffect]:
    priced = {each.line for each in sentences if any(kind == "cost" for kind, _ in each.facts)}
    gatherer = _Gatherer(setting, priced, doubts)
    for number, sentence in enumerate(sentences):
        gatherer.add(number, sentence)
    if not gatherer.drafts[-1].steps:
        raise Unread("It does not say what happens.")
    for draft in gatherer.drafts:
        _settle_otherwise(draft)
        _give_kinds_to_the_attack(draft)
    return gatherer.drafts
