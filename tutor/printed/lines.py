"""Puts a drafted effect's headers and steps together, as lines of the vocabulary."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from tutor.printed.clause import Clause
from tutor.printed.drafts import DraftedEffect
from tutor.printed.headers import Headers
from tutor.printed.reading import Unread
from tutor.printed.steps import IF_YOU_DO, Steps, Written
from tutor.printed.wording import Writer

_CHOOSES = re.compile(r"\b(an?|another)\b")


class Effect:
    """One draft on its way to lines. `stands` says whether a step could simply hold."""

    def __init__(self, draft: DraftedEffect, writer: Writer, stands: Callable[[str], bool]) -> None:
        self.draft, self.stands, self.headers = draft, stands, Headers(draft, writer)
        self.setting, self.situations = writer.setting, writer.situations
        self.doubts = writer.doubts

    def lines(self) -> list[str]:
        self.headers.write()
        lines = list(self._split(Steps(self.headers).write()))
        self._check_notes(lines)
        return lines

    def _split(self, steps: Sequence[Written]) -> Iterator[str]:
        """Bonuses that simply hold go on lines of their own."""
        once: list[Written] = []
        standing: list[Written] = []
        headed = bool(self.headers.triggers) or "chosen" in self.situations
        for _, group in groupby(steps, lambda written: written.step.sentence):
            sentence = list(group)
            apart = not once or not sentence[0].step.leans_back
            holds = self.setting.passive and apart and (bool(once) or not headed)
            if holds and all(self.stands(written.text) for written in sentence):
                if headed:
                    self.doubts.append("The last sentence is taken to hold at all times.")
                standing += sentence
            else:
                once += sentence
        for conditions, group in groupby(standing, self._standing_conditions(standing)):
            shared = () if headed else self.headers.conditions
            yield _line([*shared, *conditions], [each.without(conditions) for each in group])
        if once:
            yield from self._once(once, headed)

    def _standing_conditions(
        self, standing: Sequence[Written]
    ) -> Callable[[Written], tuple[str, ...]]:
        if any(written.text.endswith(" instead") for written in standing):
            return lambda written: standing[0].conditions
        return lambda written: written.conditions

    def _once(self, steps: list[Written], headed: bool) -> Iterator[str]:
        opening = [text for clause in self.draft.opening for text in self.headers.condition(clause)]
        opening = [text for text in opening if text in steps[0].conditions]
        uncovered = [each for each in steps if each.step.sentence != steps[0].step.sentence]
        if opening and uncovered and not uncovered[0].step.leans_back:
            self.doubts.append("The condition in front is taken to cover every sentence.")
        common = [c for c in steps[0].conditions if all(c in each.conditions for each in steps)]
        if not _CHOOSES.search(steps[0].text):
            whole = list(dict.fromkeys((*opening, *common)))
        else:
            # "It" is then the card that the step chooses, so the test stays with the step.
            whole = list(dict.fromkeys((*opening, *(c for c in common if "it" not in c.split()))))
        # "If you do" after a cost says only that the cost is paid.
        paid = [IF_YOU_DO] if self.headers.costs and IF_YOU_DO in steps[0].conditions else []
        conditions = [*self.headers.conditions, *(each for each in whole if each not in paid)]
        triggers = self.headers.triggers or (
            [] if headed else self._unstated_trigger(steps, conditions)
        )
        self._check_ongoing(steps, headed)
        texts = [each.without([*whole, *paid]) for each in steps]
        costs = [cost for cost in self.headers.costs if cost]
        if triggers and costs:
            if len(costs) > 1 or any(each.conditions not in (tuple(whole), ()) for each in steps):
                raise Unread("The engine cannot ask for this cost as the effect is triggered.")
            texts, costs = [f"may {costs[0]}", *(f"{text} {IF_YOU_DO}" for text in texts)], []
        if len(triggers) > 1 and any(self.headers.timings):
            raise Unread("The engine cannot share one limit between two triggers.")
        for trigger in triggers or [""]:
            yield _line([*costs, trigger, *self.headers.timings, *conditions], texts)

    def _asked_in(self, steps: Sequence[Written]) -> list[Clause]:
        own = (clause for each in steps for clause in each.step.conditions)
        return list(dict.fromkeys((*self.draft.of("condition"), *own)))

    def _unstated_trigger(self, steps: Sequence[Written], conditions: list[str]) -> list[str]:
        """When a passive text happens, if it does something once and has no trigger."""
        asked = self._asked_in(steps)
        for clause in asked:
            if "@once" in clause and (texts := self.headers.condition(clause))[0] in conditions:
                conditions.remove(texts[0])
                return [self.headers.writer.write(clause, template=clause.word("@once"))]
        if not self.setting.entry:
            return []
        if any("ongoing" in c or "say" not in c for c in asked) or any(
            "timed" in each.step.clause or "rider" in each.step.clause for each in steps
        ):
            raise Unread("It does not say when it happens.")
        if any(each.step.joint == "or" and "lasting" in each.step.clause for each in steps):
            raise Unread("It does not say when the choice is made.")
        if self.setting.entry_doubt:
            self.doubts.append(self.setting.entry_doubt)
        elif asked:
            self.doubts.append("Its condition is taken to be tested once, as the card enters.")
        elif any("lasting" in e.step.clause and not (e.step.lasts or e.step.shares) for e in steps):
            self.doubts.append("It is taken to happen once, as the card enters, for that round.")
        return [self.setting.entry]

    def _check_ongoing(self, steps: Sequence[Written], headed: bool) -> None:
        """ "While" after a bonus that is given once says how long it lasts, not whether."""
        for each in steps:
            lasting = "lasting" in each.step.clause and not each.step.lasts
            for clause in each.step.conditions:
                if lasting and headed and "ongoing" in clause and "trails" in clause:
                    raise Unread("The engine cannot end a bonus when a condition ends.")
                late = "trails" not in clause and clause not in self.draft.opening
                if late and "ongoing" in clause and not self.setting.passive:
                    raise Unread("It has a trigger in the middle of an effect.")
        late = any("afterwards" in trigger for trigger in self.draft.of("trigger"))
        if late and any("prevents" in each.step.clause and not each.step.lasts for each in steps):
            raise Unread("By the time that this trigger fires, the damage has been done.")
        open_ended = any("lasting" in each.step.clause and not each.step.lasts for each in steps)
        free = self.setting.piece and not (
            self.setting.passive or self.headers.costs or self.headers.timings
        )
        if free and open_ended and any("ongoing" in clause for clause in self._asked_in(steps)):
            self.doubts.append("In this column it must be used, and does not hold by itself.")
        stands = any("stands" in note for note in self.draft.of("note"))
        if stands and (open_ended or not self.headers.triggers):
            raise Unread("The engine cannot end a bonus when its card leaves the field.")

    def _check_notes(self, lines: Sequence[str]) -> None:
        """A reminder must be true of this effect, or it is a rule of its own."""
        for note in self.draft.of("note"):
            fits = re.search(note.word("after"), " ".join(lines))
            if not fits or note.word("slot", self.setting.slot) != self.setting.slot:
                raise Unread("What it says in brackets is more than a reminder of the rules.")


def _line(headers: Sequence[str], steps: Sequence[str]) -> str:
    front = ", ".join(dict.fromkeys(filter(None, headers)))
    return f"{front}: {'; '.join(steps)}" if front else "; ".join(steps)
