"""The blanks that a phrase may have, and how each is read, written and offered in a menu."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial

from tutor.engine.effects.descriptions import (
    Descriptions,
    WordList,
    read_bounded,
    read_number,
    say_bounded,
)
from tutor.engine.effects.model import Scope, Target, Term, Until, Vocabulary
from tutor.engine.effects.patterns import Blank, Readings, Words, with_articles, words_of
from tutor.engine.wording import plural

NUMBER = "Number"
_EACH = Target("each")
_AROUND = WordList({f"the target and its neighbo{u}rs": Target("around") for u in ("u", "")})
# An attack is made on one enemy, unless its text says more.
_ONE_ENEMY = (Target("target"), Target("one", "enemy"))
_OWN_ATTACKS = WordList[Scope]({"this attack": "this", "your next attack": "next"})
_ATTACKS_BY = WordList[Scope](
    {
        "attacks by": "all",
        "the next attack by": "next",
        "Normal Attacks by": "normal",
        "Finishers by": "finisher",
    }
)
Describe = Callable[[Words, int], Iterator[tuple[int, Target]]]


def _read_count(words: Words, at: int) -> Readings:
    if (number := read_number(words, at)) is not None:
        yield at + 1, {"amount": number}


def _read_signed(words: Words, at: int) -> Readings:
    if re.fullmatch(r"[+-]\d{1,4}", words[at]):
        yield at + 1, {"amount": int(words[at])}


def _read_bounded(words: Words, at: int) -> Readings:
    for end, bound, amount in read_bounded(words, at):
        yield end, {"bound": bound, "amount": amount}


def _read_times(words: Words, at: int) -> Readings:
    if (number := read_number(words, at)) and number < 10:
        yield at + 1, {"times": number if number > 1 else 0}


def _flag(field: str, label: str, spoken_as: str, *spellings: str) -> Blank:
    marks = WordList(dict.fromkeys(spellings, True))
    return Blank(
        label,
        lambda words, at: ((end, {field: True}) for end, _ in marks.read(words, at)),
        lambda term, spoken: (
            (spoken_as if spoken else spellings[0]) if getattr(term, field) else ""
        ),
        lambda: spellings[:1],
    )


def _word_list(name: str, spellings: Mapping[str, str]) -> Blank:
    listed = WordList(spellings)
    return Blank(
        name.capitalize(),
        lambda words, at: ((end, {"word": value}) for end, value in listed.read(words, at)),
        lambda term, spoken: listed.spelled(term.word),
        listed.canonical,
    )


def _described(
    field: str,
    label: str,
    read: Describe,
    say: Callable[[Target, bool], str],
    options: Callable[[], Sequence[str]],
) -> Blank:
    return Blank(
        label,
        lambda words, at: ((end, {field: target}) for end, target in read(words, at)),
        lambda term, spoken: say(target, spoken) if (target := getattr(term, field)) else "",
        lambda: [with_articles(option) for option in options()],
    )


class _Blanks(Descriptions):
    """The blanks that depend on a game's words."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        super().__init__(vocabulary)
        self.vocabulary = vocabulary
        self.damage_types = WordList(vocabulary.words.get("damage", {}))
        ends = (f"until {a}end of {b}turn" for a in ("", "the ") for b in ("", "the "))
        self.durations = WordList[Until](
            {
                **dict.fromkeys(("this turn", *ends), "turn"),
                "until your next turn": "next-turn",
                "permanently": "permanent",
                f"for this {vocabulary.clash}": "attack",
            }
        )

    def duration(self, words: Words, at: int) -> Readings:
        for end, until in self.durations.read(words, at):
            yield end, {"until": until}
        if found := re.fullmatch(r"for ([1-9]\d?) (?:round|turn)s?", " ".join(words[at : at + 3])):
            yield at + 3, {"rounds": int(found[1])}

    def say_duration(self, term: Term, spoken: bool) -> str:
        if term.rounds:
            return f"for {plural(term.rounds, self.vocabulary.period)}"
        return self.durations.spelled(term.until)

    def some_traits(self, words: Words, at: int) -> Readings:
        end, traits = self.read_traits(words, at)
        if traits:
            yield end, {"traits": traits}

    def own(self, words: Words, at: int) -> Iterator[tuple[int, Target]]:
        """After “you control”, a Rider is an ally."""
        for end, target in self.read_target(words, at):
            anyone = target.side == "any" and target.pick in ("one", "each")
            yield end, target._replace(side="ally") if anyone else target

    def subject(self, words: Words, at: int) -> Readings:
        for end, target in self.read_target(words, at):
            if target.pick in ("self", "it"):
                yield end, {}
            elif target.pick == "one" and target.number == 1 and not (target.up_to or target.near):
                yield end, {"target": target}

    def struck(self, words: Words, at: int) -> Readings:
        for end, target in (*_AROUND.read(words, at), *self.read_target(words, at)):
            yield end, {} if target in _ONE_ENEMY else {"target": target}

    def say_struck(self, term: Term, spoken: bool) -> str:
        if term.target is None:
            return ""
        return _AROUND.spelled(term.target) or self.say_target(term.target, spoken)

    def attacks(self, words: Words, at: int) -> Readings:
        for end, scope in _OWN_ATTACKS.read(words, at):
            yield end, {"scope": scope}
        at, traits = self.read_traits(words, at)
        at, kind = self.damage_types.maybe(words, at, "")
        only = {"only": Term("kind", word=kind, traits=traits)} if traits or kind else {}
        for start, scope in _ATTACKS_BY.read(words, at):
            for end, target in self.read_target(words, start) if start < len(words) else ():
                if scope == "all" or not only:
                    yield end, {"scope": scope, "target": target, **only}

    def say_attacks(self, term: Term, spoken: bool) -> str:
        if term.target is None:
            return _OWN_ATTACKS.spelled(term.scope)
        kind = (*term.only.traits, term.only.word) if term.only else ()
        whose = self.say_target(term.target, spoken)
        return " ".join(filter(None, (*kind, _ATTACKS_BY.spelled(term.scope), whose)))

    def fighter(self, words: Words, at: int) -> Iterator[tuple[int, Target]]:
        """“a Fire Rider”, where “card”, or no noun at all, means a piece too."""
        if words[at] in ("a", "an"):
            end, traits = self.read_traits(words, at + 1)
            named = words[end : end + 1] in ((self.piece.lower(),), ("card",))
            yield end + named, Target("one", traits=traits, noun=self.piece)

    def say_card_traits(self, term: Term, spoken: bool) -> str:
        return self.say_traits(term.second.traits) if term.second else ""

    # What menus offer

    def trait_options(self) -> list[str]:
        bounds = ("1 or lower", "2 or lower", "3 or higher")
        ranks = [f"{rank} {bound}" for rank in self.ranks.values() for bound in bounds]
        return [*self.traits.canonical(), *ranks]

    def limit_options(self) -> list[str]:
        forms = ["2 or less {}", "3 or more {}", "exactly 1 {}", "the lowest {}", "the highest {}"]
        forms += ["less {} than self", "more {} than self"]
        return [form.format(stat) for stat in self.numbers.canonical() for form in forms]

    def groups(self) -> list[Target]:
        sides = [Target("one", side) for side in ("ally", "enemy")]
        groups = [*sides, Target("one", "ally", other=True), Target("one")]
        if self.vocabulary.lanes:
            groups += [side._replace(adjacent=True) for side in sides]
            groups.append(Target("one", "enemy", opposite=True))
        for side in sides:
            for option in self.trait_options():
                groups.append(side._replace(traits=self.read_traits(words_of(option), 0)[1]))
            groups += [side._replace(state=state) for state in self.states.canonical()]
        return groups

    def target_options(self) -> list[str]:
        groups = self.groups()
        described = [group._replace(pick=pick) for group in groups for pick in ("one", "each")]
        several = [g._replace(number=2, up_to=up_to) for g in groups[:2] for up_to in (False, True)]
        said = [self.say_target(t, False) for t in (*described[:8], *several, *described[8:])]
        fixed = ["self", "it", *(f"the {role}" for role in self.vocabulary.roles)]
        near = (
            [f"each enemy {how} the target" for how in ("next to", "other than")]
            if self.vocabulary.lanes
            else []
        )
        limited = [f"an enemy with {limit}" for limit in self.limit_options()]
        return [*said[:2], *fixed, *said[2:], *near, *limited]

    def attack_options(self) -> list[str]:
        kinds = list(_ATTACKS_BY.spellings)[: None if self.vocabulary.lanes else 2]
        whose = ("self", "an ally", "each ally", "an enemy", "it")
        typed = [f"{each} attacks by each ally" for each in self.damage_types.canonical()]
        return [*_OWN_ATTACKS.spellings, *(f"{k} {who}" for k in kinds for who in whose), *typed]

    def kind_options(self, several: bool) -> list[str]:
        nouns = [self.plurals[noun] if several else noun for noun in self.plurals]
        return [*nouns, *(f"{trait} {nouns[0]}" for trait in self.trait_options())]

    def card_options(self) -> list[str]:
        several = [f"{n} {kind}" for kind in self.plurals.values() for n in ("2", "up to 2")]
        return [*(f"a {kind}" for kind in self.kind_options(False)), *several]


def blanks_of(vocabulary: Vocabulary) -> dict[str, Blank]:
    own = _Blanks(vocabulary)
    targets, group = own.target_options, partial(own.read_group, target=_EACH)

    def groups(several: bool) -> Blank:
        return _described(
            "target",
            "Who",
            group,
            lambda target, spoken: own.say_group(target, several, spoken),
            lambda: [own.say_group(target, several, False) for target in own.groups()],
        )

    def kinds(several: bool) -> Blank:
        return _described(
            "second",
            "Cards",
            partial(own.read_kind, cards=_EACH),
            lambda cards, spoken: own.say_kind(cards, several),
            lambda: own.kind_options(several),
        )

    def cards(read: Describe, options: Callable[[], Sequence[str]]) -> Blank:
        return _described("second", "Cards", read, lambda each, _: own.say_cards(each), options)

    def one_of(descriptions: Sequence[Target]) -> list[str]:
        return [with_articles(own.say_target(each, False)) for each in descriptions]

    return {
        **{name: _word_list(name, spellings) for name, spellings in vocabulary.words.items()},
        "word": Blank("", lambda words, at: iter(()), lambda term, _: term.word, tuple),
        "n": Blank(NUMBER, _read_count, lambda term, _: str(term.amount), lambda: ("1", "2", "3")),
        "signed": Blank(
            "Change", _read_signed, lambda term, _: f"{term.amount:+}", lambda: vocabulary.changes
        ),
        "bounded": Blank(
            "How many",
            _read_bounded,
            lambda term, _: say_bounded(term.bound, term.amount, "fewer"),
            lambda: [say_bounded(b, n, "fewer") for b in ("<=", ">=", "==") for n in range(1, 6)],
        ),
        "times": Blank("Times", _read_times, lambda t, _: str(t.times or ""), lambda: ("2", "3")),
        "target": _described("target", "Who", own.read_target, own.say_target, targets),
        "own": _described("target", "Who", own.own, own.say_target, lambda: ("an ally",)),
        "partner": _described("second", "With", own.read_target, own.say_target, targets),
        "member": groups(False),
        "members": groups(True),
        "subject": Blank(
            "Who",
            own.subject,
            lambda term, spoken: own.say_target(term.target, spoken) if term.target else "it",
            lambda: ["it", *one_of(own.groups())],
        ),
        "struck": Blank(
            "Targets",
            own.struck,
            own.say_struck,
            lambda: [
                *("each enemy", "2 enemies", "up to 3 enemies", *_AROUND.canonical()),
                *one_of([each for each in own.groups()[4:] if each.side == "enemy"]),
            ],
        ),
        "attacks": Blank("Which attacks", own.attacks, own.say_attacks, own.attack_options),
        "traits": Blank(
            "Kind", own.some_traits, lambda term, _: own.say_traits(term.traits), own.trait_options
        ),
        "limit": Blank(
            "Test",
            lambda words, at: ((end, {"limit": each}) for end, each in own.read_limit(words, at)),
            lambda term, spoken: own.say_limit(term.limit, spoken) if term.limit else "",
            own.limit_options,
        ),
        "cards": cards(own.read_cards, own.card_options),
        "fighter": cards(
            own.fighter,
            lambda: [f"a {kind}" for kind in own.kind_options(False) if own.piece in kind],
        ),
        "card_traits": Blank("", lambda words, at: iter(()), own.say_card_traits, tuple),
        "kind": kinds(False),
        "kinds": kinds(True),
        "duration": Blank(
            "For how long",
            own.duration,
            own.say_duration,
            lambda: [
                *(f"for {n} {vocabulary.period}s" for n in (2, 3)),
                *own.durations.canonical(),
            ],
        ),
        "may": _flag("optional", "Optional", "you may", "may", "you may"),
        "stacking": _flag("stacks", "Stacks", "(this stacks)", "stacking"),
        "instead": _flag("instead", "Replaces the step before", "instead", "instead"),
    }
