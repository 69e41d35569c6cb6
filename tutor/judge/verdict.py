"""The verdict on a clash: every response, and what each outcome depends on."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from tutor.engine.document import Doc
from tutor.engine.errors import BadData
from tutor.engine.events import is_interpretation
from tutor.engine.reference import STANDING_TITLES, Rule, reference_of
from tutor.engine.switches import Switches, changed
from tutor.files.event_rulings import EventRuling
from tutor.files.profile import DEFAULT_PROFILE, Profile
from tutor.games import GAME_KEYS, Game, get_game
from tutor.games.interfaces.clash import Numbers
from tutor.judge.clash import Dependence, Played, ResponseVerdict, briefs, play_clash
from tutor.judge.numbers import Gap, MissingNumbers, filled, read_numbers
from tutor.judge.overruled import overruled_notes
from tutor.session.session import Session


def signature(game: Game, profile: Profile, switches: Switches | None = None) -> str:
    """The last line of any ruling in plain text: the readings under which it was given."""
    chosen = changed(game.switches, switches or profile.switches_for(game))
    settings = "; ".join(f"{name}: {option}" for name, option in chosen.items())
    named = f"{profile.name} ({settings})" if chosen else profile.name
    return f"{game.title}, unofficial. Profile: {named}."


@dataclass(frozen=True, repr=False)
class Verdict:
    """The headline is ready at once. The other readings are replayed when first asked for."""

    game: Game
    profile: Profile
    switches: Switches
    # The numbers as they were given.
    numbers: Numbers
    # The numbers that were left out, none of which matters.
    gaps: tuple[Gap, ...]
    # The clash under the switches in force alone.
    plain: Played

    @cached_property
    def played(self) -> Played:
        """The clash, with what each other option of a switch would make of it."""
        return _judge(self)

    @property
    def attack(self) -> ResponseVerdict:
        return self.played.attack

    @property
    def responses(self) -> Mapping[str, ResponseVerdict]:
        return self.played.responses

    @property
    def briefs(self) -> list[tuple[str, str]]:
        """The headline's parts: some responses, and what they come to."""
        if not (attack := self.plain.attack).legal:
            return [(attack.title, f"not allowed. {attack.text.removesuffix('.')}")]
        return briefs(self.plain.responses)

    @property
    def headline(self) -> str:
        return " ".join(f"{titles}: {summary}." for titles, summary in self.briefs)

    def session(self) -> Session:
        """The board, with the attack awaiting its answer. What was not given is a stand-in."""
        builder = self.game.clash
        staged = builder.stage(_lowest(self.numbers, self.gaps), self.switches)
        assert staged.start is not None
        session = Session(self.game, staged.start)
        session.follow(*staged.line)
        return session

    def rulings(self) -> Iterator[ResponseVerdict]:
        yield self.attack
        for ruling in self.responses.values():
            yield ruling
            yield from (ruling.then or {}).values()

    @property
    def relied_on(self) -> list[Rule]:
        """The interpretations behind this verdict that no switch can change."""
        switched = {rule for switch in self.game.switches for rule in switch.interpretations}
        rules = dict.fromkeys(rule for ruling in self.rulings() for rule in ruling.rules)
        fixed = [rule for rule in rules if is_interpretation(rule) and rule not in switched]
        return [reference_of(self.game).get(rule) for rule in fixed]

    @property
    def _cited(self) -> list[str]:
        return [rule for ruling in self.rulings() for rule in ruling.rules]

    @property
    def overruled(self) -> list[tuple[str, EventRuling]]:
        """The interpretations behind this verdict that the event has overruled."""
        return self.profile.overruling(self._cited)

    @property
    def event_notes(self) -> list[str]:
        """What the event has ruled on the readings and the cards of this clash."""
        names = [str(m["name"]) for group in self.numbers.values() for m in group if m.get("name")]
        said = [ruling for _, ruling in self.overruled]
        on_cards = [
            r for r in self.profile.rulings_for(self.game) if r.is_on(names) and r not in said
        ]
        return [
            *overruled_notes(self.game, self.profile, self._cited),
            *(f"The event has ruled on a card here. “{r.title}”: {r.text}" for r in on_cards),
        ]

    @property
    def switch_note(self) -> str:
        names = dict.fromkeys(d.switch for ruling in self.rulings() for d in ruling.depends_on)
        if not names:
            return "No switch changes this."
        return f"Another reading would change this: {', '.join(names)}."

    def to_dict(self) -> dict[str, object]:
        return {
            "game": self.game.key,
            "verdict": self.headline,
            **self.played.to_dict(),
            "relied_on": [entry.id for entry in self.relied_on],
            "overruled": [
                {"rule": rule, "title": r.title, "text": r.text} for rule, r in self.overruled
            ],
            "profile": self.profile.name,
            "switches": changed(self.game.switches, self.switches),
        }

    def given(self) -> Iterator[str]:
        builder = self.game.clash
        for group in builder.FORM:
            for at, member in enumerate(self.numbers[group.key], 1):
                facts = [
                    e.label if member[e.key] is True else f"{e.label} {member[e.key]}"
                    for e in group.entries
                    if member.get(e.key, False) is not False
                ]
                if facts:
                    yield f"{group.label}{f' {at}' if group.most > 1 else ''}: {', '.join(facts)}"

    def _lines(self, ruling: ResponseVerdict, indent: str = "") -> Iterator[str]:
        cost = ruling.outcome.get("cost")
        price = "" if cost is None else f" (cost {cost})" if cost else " (free)"
        yield f"{indent}{ruling.title}{price}: {'allowed' if ruling.then else ruling.summary}"
        yield f"{indent}  {ruling.text}"
        yield f"{indent}  {STANDING_TITLES[ruling.standing]}: {', '.join(ruling.rules)}"
        reference = reference_of(self.game)
        for difference in reference.conflicts(ruling.rules):
            yield f"{indent}  {difference.source} differs: {difference.other}"
        for each in ruling.depends_on:
            yield f"{indent}  With {each.switch}: {each.option}. {each.text}"
        for later in (ruling.then or {}).values():
            yield from self._lines(later, f"{indent}    ")

    def __str__(self) -> str:
        """The whole ruling as plain text, fit to attach to an appeal."""
        fixed = [f"{entry.id} ({entry.title})" for entry in self.relied_on]
        lines = [self.headline, *self.event_notes, "", *self.given(), ""]
        for ruling in (self.attack, *self.responses.values()):
            lines += [*self._lines(ruling), ""]
        lines += [f"Assumed: {assumption}" for assumption in self.played.assumed]
        lines.append(self.switch_note)
        if fixed:
            lines.append(f"Fixed interpretations relied on: {'; '.join(fixed)}.")
        lines.append(signature(self.game, self.profile, self.switches))
        return "\n".join(lines)

    __repr__ = __str__


def _replay(game: Game, numbers: Numbers, gaps: Sequence[Gap], switches: Switches) -> Played:
    """The clash under another reading, which may need a number that this one does without."""
    try:
        played = play_clash(game, _highest(numbers, gaps), switches)
        lowest = play_clash(game, _lowest(numbers, gaps), switches) if gaps else played
    except BadData as error:
        return Played(
            ResponseVerdict("The attack", False, (), (), f"unknown. {error.cause}"), {}, (), None
        )
    responses = dict(played.responses)
    for key, ruling in lowest.responses.items():
        if key in responses and ruling.result != responses[key].result:
            summary = "turns on a number that was not given"
            responses[key] = replace(ruling, summary=summary, outcome={"unknown": True}, then=None)
    return played._replace(responses=responses)


def _weigh(
    game: Game, ruling: ResponseVerdict, others: Mapping[tuple[str, str], ResponseVerdict | str]
) -> ResponseVerdict:
    """The ruling with each option under which it differs. A text stands for "never gets here"."""
    reference, depends_on, rules = reference_of(game), [], list(ruling.rules)
    for (switch, option), other in others.items():
        if isinstance(other, str) or other.result != ruling.result:
            instead = other if isinstance(other, str) else f"{other.title}: {other.summary}."
            reading = reference.switches[switch]
            depends_on.append(Dependence(switch, option, f"{reading.options[option]} {instead}"))
            rules += reading.interpretations
    then = ruling.then and {
        key: _weigh(game, later, {at: _after(other, key) for at, other in others.items()})
        for key, later in ruling.then.items()
    }
    unique = tuple(dict.fromkeys(rules))
    return replace(ruling, depends_on=tuple(depends_on), rules=unique, then=then)


def _after(ruling: ResponseVerdict | str, key: str) -> ResponseVerdict | str:
    if isinstance(ruling, str):
        return ruling
    return (ruling.then or {}).get(key) or f"{ruling.title}: {ruling.summary}."


def _highest(numbers: Numbers, gaps: Sequence[Gap]) -> Numbers:
    return filled(numbers, {gap: gap.high for gap in gaps})


def _lowest(numbers: Numbers, gaps: Sequence[Gap]) -> Numbers:
    return filled(numbers, {gap: gap.low for gap in gaps})


def _judge(verdict: Verdict) -> Played:
    game, switches, played = verdict.game, verdict.switches, verdict.plain
    replays = {
        (switch.name, option): _replay(
            game, verdict.numbers, verdict.gaps, Switches({**switches, switch.name: option})
        )
        for switch in game.switches
        for option in switch.options
        if option != switches[switch.name]
    }
    responses = {
        key: _weigh(
            game,
            ruling,
            {
                at: other.responses.get(key) or _after(other.attack, key)
                for at, other in replays.items()
            },
        )
        for key, ruling in played.responses.items()
    }
    attacks = {at: other.attack for at, other in replays.items() if other.attack.steps}
    return played._replace(attack=_weigh(game, played.attack, attacks), responses=responses)


def _that_matter(
    game: Game, numbers: Numbers, gaps: Sequence[Gap], switches: Switches
) -> list[Gap]:
    """A missing number matters if its value would show anywhere in the verdict."""
    ends = ({gap: gap.low for gap in gaps}, {gap: gap.high for gap in gaps})

    def shown(values: Mapping[Gap, int]) -> dict[str, object]:
        return play_clash(game, filled(numbers, values), switches).to_dict()

    verdicts = [shown(values) for values in ends] if gaps else []
    return [
        gap
        for gap in gaps
        if any(shown({**ends[at], gap: ends[1 - at][gap]}) != verdicts[at] for at in (0, 1))
    ]


def resolve_clash(clash: Mapping[str, object] | Doc, profile: Profile = DEFAULT_PROFILE) -> Verdict:
    """Raises MissingNumbers when the verdict turns on a number that was left out."""
    doc = clash if isinstance(clash, Doc) else Doc(clash)
    game = get_game(doc["game"].choice(GAME_KEYS))
    builder = game.clash
    numbers, gaps = read_numbers(doc, builder.FORM)
    switches = profile.switches_for(game, doc["switches"])
    if needed := _that_matter(game, numbers, gaps, switches):
        raise MissingNumbers(needed)
    plain = play_clash(game, _highest(numbers, gaps), switches)
    return Verdict(game, profile, switches, numbers, tuple(gaps), plain)
