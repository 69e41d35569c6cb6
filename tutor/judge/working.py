"""Works out a clash that a question tells of, as far as its numbers settle it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice, product

from tutor.engine.document import Doc
from tutor.engine.events import Event
from tutor.engine.reference import reference_of
from tutor.engine.wording import Explanation, listed
from tutor.files.profile import Profile
from tutor.games import Game
from tutor.games.interfaces.clash import Numbers
from tutor.games.interfaces.questions import ToldClash
from tutor.judge.clash import Played, ResponseVerdict, play_clash
from tutor.judge.numbers import Gap, filled, read_numbers
from tutor.judge.verdict import Verdict

# A value for each number that was not given, in the order of the gaps.
Guess = tuple[int, ...]


def _steps(verdict: ResponseVerdict) -> Iterator[Explanation]:
    """Each step, and then its reason, which may hold where the rest of the step does not."""
    for step in verdict.steps:
        yield step
        if isinstance(why := step.event.facts.get("why"), Event):
            yield replace(step, event=why)


def _common(verdicts: Sequence[ResponseVerdict]) -> ResponseVerdict | None:
    """What they all share. None if they do not even agree on what is allowed, or on anything."""
    first, *others = verdicts
    if any(each.legal != first.legal for each in others):
        return None
    said = [{step.text for step in _steps(each)} for each in others]
    steps = tuple(step for step in _steps(first) if all(step.text in texts for texts in said))
    whole = {id(step.event.facts.get("why")) for step in steps}
    steps = tuple(step for step in steps if id(step.event) not in whole)
    outcome = {k: v for k, v in first.outcome.items() if all(e.outcome[k] == v for e in others)}
    if first.legal and first.then is None and set(outcome) <= {"cost"}:
        tests = (getattr(step.event, "is_test", False) for step in steps)
        if not any(tests):
            return None
    rules = tuple(rule for rule in first.rules if all(rule in each.rules for each in others))
    summary = first.summary if all(each.summary == first.summary for each in others) else ""
    then = first.then and _settled([each.then or {} for each in verdicts])
    return replace(first, steps=steps, outcome=outcome, rules=rules, summary=summary, then=then)


def _settled(trials: Sequence[Mapping[str, ResponseVerdict]]) -> dict[str, ResponseVerdict]:
    offered = [key for key in trials[0] if all(key in each for each in trials)]
    shared = {key: _common([each[key] for each in trials]) for key in offered}
    return {key: verdict for key, verdict in shared.items() if verdict}


def _to_dict(verdict: ResponseVerdict) -> dict[str, object]:
    left_open = {"depends_on", *([] if verdict.summary else ["summary"])}
    then = {key: _to_dict(each) for key, each in (verdict.then or {}).items()}
    keys = {key: value for key, value in verdict.to_dict().items() if key not in left_open}
    return keys | ({} if verdict.then is None else {"then": then})


class Worked:
    """A number that was left out is tried at each value that could change the verdict."""

    def __init__(self, game: Game, told: ToldClash, profile: Profile) -> None:
        """Raises BadData for numbers that no board could have."""
        self.game, self.told, self.profile = game, told, profile
        self.clash = {"game": game.key, **told.clash}
        self.switches = profile.switches_for(game)
        self.numbers, gaps = read_numbers(Doc(self.clash), game.clash.FORM)
        self.gaps = [self._narrowed(gap) for gap in gaps]
        self._played: dict[Guess, Played] = {}
        self.responses = _settled([self._play(each).responses for each in self._guesses(False)])

    def _narrowed(self, gap: Gap) -> Gap:
        low, high = self.told.ranges.get(gap.path, (gap.low, gap.high))
        return gap._replace(low=low, high=high)

    def _numbers(self, guess: Guess) -> Numbers:
        return filled(self.numbers, dict(zip(self.gaps, guess, strict=True)))

    def _play(self, guess: Guess) -> Played:
        if guess not in self._played:
            self._played[guess] = play_clash(self.game, self._numbers(guess), self.switches)
        return self._played[guess]

    def _values(self, gap: Gap) -> set[int]:
        """Its ends, and what it would tie with."""
        members = (member for group in self.numbers.values() for member in group)
        ties = {int(member[gap.key]) for member in members if gap.key in member}
        return {gap.low, gap.high, *(tie for tie in ties if gap.low < tie < gap.high)}

    def _bases(self, lenient: bool) -> Iterator[Guess]:
        """Each side at its least and its most. `lenient` leaves every Rider standing."""
        first = self.game.clash.FORM[0].key
        for attackers, others in product((True, False), repeat=2):
            highs = (attackers if gap.group == first else others for gap in self.gaps)
            yield tuple(
                gap.high if high or (lenient and self._outlasts(gap)) else gap.low
                for gap, high in zip(self.gaps, highs, strict=True)
            )

    def _outlasts(self, gap: Gap) -> bool:
        fields = (each for group in self.game.clash.FORM for each in group.entries)
        return gap.key in self.told.spare and any(e.key == gap.key and e.above for e in fields)

    def _changes(self, base: Guess, at: int) -> Iterator[Guess]:
        return (
            (*base[:at], value, *base[at + 1 :]) for value in sorted(self._values(self.gaps[at]))
        )

    def _guesses(self, lenient: bool) -> Iterator[Guess]:
        varied = [at for at, gap in enumerate(self.gaps) if not (lenient and self._outlasts(gap))]
        for base in self._bases(lenient):
            yield base
            yield from (guess for at in varied for guess in self._changes(base, at))

    @property
    def response(self) -> str | None:
        """The one response that the question is about, if it is about one."""
        asked = self.told.responses
        leads_on = bool(asked) and asked[0] in self.game.clash.LEADS_ON
        return asked[0] if len(asked) == 1 or leads_on else None

    @cached_property
    def _paths(self) -> list[tuple[str, ...]]:
        """The responses to rule on. A longer path leads through one to those made next."""
        asked = self.told.responses
        if asked and asked[0] in self.game.clash.LEADS_ON:
            return [asked[:1], *((asked[0], key) for key in asked[1:])]
        plain = [key for key in self.responses if key not in self.game.clash.LEADS_ON]
        offered = self._play(next(self._bases(True))).responses
        return [(key,) for key in asked or plain or list(offered)[:1]]

    @staticmethod
    def _at(
        responses: Mapping[str, ResponseVerdict], path: Sequence[str]
    ) -> ResponseVerdict | None:
        found = responses.get(path[0])
        return found if found is None or not path[1:] else (found.then or {}).get(path[1])

    def _results(self, guess: Guess) -> list[object]:
        verdicts = (self._at(self._play(guess).responses, path) for path in self._paths)
        return [each and (each.legal, each.then is None and each.summary) for each in verdicts]

    @cached_property
    def missing(self) -> list[Gap]:
        """The numbers on which the answer to the question turns."""
        return [
            gap
            for at, gap in enumerate(self.gaps)
            if gap.key not in self.told.spare
            and gap.path not in self.told.ranges
            and any(
                self._results(guess) != self._results(base)
                for base in self._bases(True)
                for guess in self._changes(base, at)
            )
        ]

    @cached_property
    def verdicts(self) -> list[ResponseVerdict]:
        """On the responses asked about, leaving aside whether an unmeasured Rider falls."""
        settled = _settled([self._play(each).responses for each in self._guesses(True)])
        strict = (self._at(self.responses, path) for path in self._paths)
        found = zip((self._at(settled, path) for path in self._paths), strict, strict=True)
        return [replace(each, steps=told.steps if told else ()) for each, told in found if each]

    @cached_property
    def verdict(self) -> Verdict:
        """With stand-ins for the numbers not given. It holds only where `verdicts` are whole."""
        guess = next(self._bases(True))
        numbers = self._numbers(guess)
        return Verdict(self.game, self.profile, self.switches, numbers, (), self._play(guess))

    @property
    def other_readings(self) -> list[str]:
        guessed = (gap.key in self.told.spare and not self._outlasts(gap) for gap in self.gaps)
        if self.missing or any(guessed):
            return []
        whole = [path for path in self._paths if self._is_whole(path)]
        verdicts = (self._at(self.verdict.responses, path) for path in whole)
        others = (each for verdict in verdicts if verdict for each in verdict.depends_on)
        return list(dict.fromkeys(f"With {e.switch}: {e.option}. {e.text}" for e in others))

    def _is_whole(self, path: Sequence[str]) -> bool:
        found = (self._at(self._play(guess).responses, path) for guess in self._guesses(True))
        return len({each and each.summary for each in found}) == 1

    @property
    def given(self) -> list[str]:
        return list(replace(self.verdict, numbers=self.numbers).given())

    @property
    def wanted(self) -> str:
        labels = listed([gap.label for gap in self.missing])
        return f"To settle it, give {labels}." if labels else ""

    def _told(self, verdict: ResponseVerdict) -> Iterator[str]:
        summary = "allowed" if verdict.then is not None and verdict.legal else verdict.summary
        if summary:
            yield f"{verdict.title}: {summary}"
        yield from (step.text for step in verdict.steps)
        if verdict.steps[1:] and not summary:
            # What follows from those steps turns on numbers not given, so its rule stands for it.
            shown = {rule for step in verdict.steps for rule in step.rules}
            unshown = (rule for rule in verdict.rules if rule not in shown)
            yield from (reference_of(self.game).get(rule).text for rule in islice(unshown, 1))

    @property
    def text(self) -> str:
        told = (part for verdict in self.verdicts for part in dict.fromkeys(self._told(verdict)))
        sentences = (f"{part[0].upper()}{part[1:].removesuffix('.')}." for part in told)
        return " ".join([*sentences, self.wanted]).strip()

    @property
    def lead(self) -> str:
        """The first sentence of `text`, if that is the verdict on the one response asked."""
        settled = len(self.verdicts) == 1 and self.verdicts[0].summary
        return self.text.partition(". ")[0].removesuffix(".") + "." if settled else ""

    @property
    def rules(self) -> tuple[str, ...]:
        """Those that decide it come before those that only say what the response is."""
        rules = dict.fromkeys(rule for each in self.verdicts for rule in each.rules)
        opening = {rule for each in self.verdicts for step in each.steps[:1] for rule in step.rules}
        return tuple(sorted(rules, key=lambda rule: rule in opening))

    def to_dict(self) -> dict[str, object]:
        return {
            "clash": self.clash,
            "response": self.response,
            "responses": {key: _to_dict(each) for key, each in self.responses.items()},
            "missing": [gap.label for gap in self.missing],
        }
