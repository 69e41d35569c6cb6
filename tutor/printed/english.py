"""Reads one printed text, whole or not at all: finds its headings, and parses its sentences."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache
from importlib.resources import files
from typing import NamedTuple

from tutor.engine.effects.model import Vocabulary
from tutor.engine.effects.parser import LONGEST_EFFECT, read_cell
from tutor.printed.clause import stated_anywhere
from tutor.printed.composer import Composer, Worded
from tutor.printed.dialect import Dialect
from tutor.printed.grammar import Facts, Grammar, Parse
from tutor.printed.headings import Heading, Verdict, headings, judge
from tutor.printed.reading import Meaning, Span
from tutor.printed.slips import RIVAL, Mender
from tutor.printed.words import Lexicon, Word, plain, sentences

_SHARED = ("words", "sentences", "targets", "steps", "slips")
# A quotation or a stretch in italics, after the last sentence or on a line of its own.
_FLAVOUR = re.compile(
    r"""(?:(?<=[.!)\]]\s)|^)\s*(?:"[^"\d]{8,}"|\*[^*\d]{8,}\*|_[^_\d]{8,}_)\s*$"""
)
_LINE = re.compile(r"^.*\S", re.MULTILINE)
_TITLE = re.compile(r"[A-Z][A-Za-z]*( [A-Z][A-Za-z]*){0,2}")
_EVERY_TIME = re.compile(
    r"(?i)\bwhenever\b|\b(each|every) ?(time|turn|round|of your turns|\w+ phase)"
)
_ONLY_ONCE = "It repeats, but text here works once a game unless it gives another limit."
_NOT_CLAUSES = ("joint", "wide", "may", "name")
_HEADING = "§"
_MOST_HEADINGS = 6


def name_doubt(name: str) -> str:
    return f"“{name}” is taken for a name. If it is a condition, a cost or a limit, it is ignored."


class _Line(NamedTuple):
    """One line of a text, cut into sentences that parse."""

    sentences: list[tuple[str, ...]]
    heading: Heading | None
    typos: list[str]
    unread: list[Span]
    words: Sequence[Word]
    # The sentences that parse only after a guess at a slip.
    guessed: Sequence[Span] = ()

    @property
    def unsure(self) -> bool:
        return bool(self.unread or self.typos)


class English:
    def __init__(self, vocabulary: Vocabulary, dialect: Dialect, package: str) -> None:
        self.vocabulary = vocabulary
        sources = [files("tutor.printed") / "data" / f"{name}.grammar" for name in _SHARED]
        sources += [files(package) / "data" / f"{name}.grammar" for name in dialect.GRAMMARS]
        self.grammar = Grammar("\n".join(source.read_text("utf-8") for source in sources))
        self.lexicon = Lexicon(self.grammar)
        self._parse = lru_cache(maxsize=4096)(self._parse_sentence)
        self._mender = Mender(self.grammar.slips, self._parse)
        self.composer = Composer(vocabulary, dialect, lambda words: self._parse(words).ways)

    def read(self, text: str, slot: str, card_type: str, card_name: str = "") -> Meaning:
        """A card may speak of itself by `card_name`."""
        if len(text) > LONGEST_EFFECT:
            return Meaning(why_not=f"It is longer than {LONGEST_EFFECT} characters.")
        flat, doubts, lines = plain(text), list[str](), list[_Line]()
        for found in _LINE.finditer(flat):
            start, end = found.span()
            line = self._line(flat, start, end, card_name, more=bool(flat[end:].strip()))
            flavour = _FLAVOUR.search(found[0]) if line.unread else None
            if flavour and not self._is_rules_text(flavour[0]):
                cut = start + flavour.start()
                doubts.append(f"{text[cut:end].strip()} is taken for flavour.")
                line = self._line(flat, start, cut, card_name, more=False)
            doubts += [f"“{typo}” is taken for a misspelling." for typo in line.typos]
            doubts += [
                f"“{text[a:b]}” is loosely worded, so its meaning is a guess."
                for a, b in line.guessed
            ]
            lines.append(line)
        if unread := [span for line in lines for span in line.unread]:
            return Meaning(unread=_merged(unread, text), why_not="Some words are not understood.")
        first, *later = [words for line in lines for words in line.sentences] or [()]
        if (
            later
            and len(first) == 1
            and first != (_HEADING,)
            and _opens_with_step(self._parse(first))
        ):
            doubts.append("Its first word is taken for a step, and not for a name.")
        said = tuple(tuple(line.sentences) for line in lines)
        effects, guesses, why_not = self.composer.compose(said, slot, card_type)
        if self._repeats_in_vain(flat, effects, slot, card_type):
            return Meaning(why_not=_ONLY_ONCE)
        names = tuple(line.heading.name for line in lines if line.heading)
        misspelt = any(line.typos for line in lines)
        written = []
        for effect in effects:
            if effect.named_on is None or not (heading := lines[effect.named_on].heading):
                written.append(effect.line)
                continue
            verdict = judge(heading, effect.headed, self.lexicon.is_game_word, card_name)
            if verdict in (Verdict.RULE, Verdict.UNLIKELY):
                return _not_a_name(heading, flat)
            doubts += [name_doubt(heading.name)] if verdict is Verdict.DOUBTFUL else []
            written.append(self._under(heading.name, effect, slot, card_type))
        doubts = list(dict.fromkeys((*doubts, *guesses))) if effects else []
        return Meaning(tuple(written), tuple(doubts), (), why_not, names, misspelt)

    def _repeats_in_vain(self, text: str, effects: Sequence[Worded], slot: str, kind: str) -> bool:
        setting = self.composer.dialect.setting(slot, kind)
        unlimited = any(" per " not in effect.line for effect in effects)
        return bool(setting and setting.once and unlimited and _EVERY_TIME.search(text))

    def _under(self, name: str, effect: Worded, slot: str, card_type: str) -> str:
        """The effect under its name, unless the vocabulary would take that for something else."""
        skills = read_cell(self.vocabulary, f"{name}: {effect.line}", slot, card_type)
        return skills[0].source if skills[0].name == name else effect.line

    def _is_rules_text(self, text: str) -> bool:
        words = [word for word in self.lexicon.words(text, 0, len(text)) if word.text.isalpha()]
        return not self.lexicon.strangers(words)

    def _line(self, text: str, start: int, end: int, card_name: str, more: bool) -> _Line:
        """Words are a heading only if they are no rules. It may stand alone if `more` follows."""
        words = self.lexicon.words(text, start, end)
        tries = [self._sentences(words, None)]
        if more and self._titles_what_follows(text[start:end], tries[0]):
            tries[0].unread.append((start, end))
        if not tries[0].unsure:
            return tries[0]
        if card_name:
            tries.append(self._sentences(_by_itself(words, text, card_name), None))
        for heading in headings(text, start, end) if tries[-1].unsure else ():
            if (heading.end == end and not more) or self._judged(heading, True) is Verdict.RULE:
                continue
            rest = _replaced(words, heading.start, heading.end, (_HEADING,))
            if heading.explained:
                rest = [word for word in rest if word.start < heading.end or word.text != ")"]
            tries.append(self._sentences(rest, heading))
            if card_name and tries[-1].unread:
                tries.append(self._sentences(_by_itself(rest, text, card_name), heading))
            if not tries[-1].unsure or len(tries) > _MOST_HEADINGS:
                break
        if whole := [line for line in tries if not line.unread]:
            best = min(whole, key=lambda line: len(line.typos))
            # A sentence with a slip, before a cost in brackets, is no name for that cost.
            prose = best.heading and not best.heading.name.istitle() and " " in best.heading.name
            return (prose and self._mended(tries[0])) or best
        # A plain name is not what stands in the way, so it is not marked.
        named = [
            line
            for line in tries
            if line.heading
            and self._judged(line.heading, False) in (Verdict.NAME, Verdict.DOUBTFUL)
        ]
        for line in (
            *tries[: 1 + bool(card_name)],
            *(named or [each for each in tries if each.heading])[:2],
        ):
            if mended := self._mended(line):
                return mended
        return named[0] if named else tries[0]

    def _mended(self, line: _Line) -> _Line | None:
        """The line without its slips, if every sentence then parses."""
        if self.lexicon.beyond_mending(line.words):
            return None
        said, guessed = [], []
        for sentence in self._joined(list(sentences(line.words))):
            if not (mended := self._mender.mend(tuple([word.text for word in sentence]))):
                return None
            said.append(mended.words)
            if mended.guessed:
                guessed.append((sentence[0].start, sentence[-1].end))
        return line._replace(sentences=said, unread=[], guessed=guessed)

    def _titles_what_follows(self, text: str, line: _Line) -> bool:
        """On a line by itself, "Freeze" is the name of the effect below, and no step."""
        titled = line.sentences and not line.unread and _TITLE.fullmatch(text.strip())
        return bool(titled) and _opens_with_step(self._parse(line.sentences[0]))

    def _judged(self, heading: Heading, has_header: bool) -> Verdict:
        return judge(heading, has_header, self.lexicon.is_game_word)

    def _sentences(self, words: list[Word], heading: Heading | None) -> _Line:
        line = _Line([], heading, [word.typo for word in words if word.typo], [], words)
        if strange := self.lexicon.strangers(words):
            line.unread.extend((word.start, word.end) for word in strange)
            return line
        for sentence in self._joined(list(sentences(words))):
            line.sentences.append(tuple([word.text for word in sentence]))
            ways, reached = self._parse(line.sentences[-1])
            if not ways:
                stuck = sentence[reached] if reached < len(sentence) else sentence[0]
                line.unread.append((stuck.start, sentence[-1].end))
        return line

    def _joined(self, split: list[list[Word]]) -> list[list[Word]]:
        """One step may span full stops: "Look at the top 3 cards. Add one to your hand." """
        for at, sentence in enumerate(split[:-1]):
            texts = [word.text for word in sentence]
            # A list of choices runs to the end, or its last would always happen.
            ends = [len(split)] if "choose" in texts and ":" in texts else []
            ends += range(min(len(split), at + 4), at + 1, -1) if "top" in texts else ()
            if ends:
                for end in ends:
                    whole = list(sentence)
                    for later in split[at + 1 : end]:
                        whole += [later[0]._replace(text="."), *later]
                    if self._parse(tuple([word.text for word in whole])).ways:
                        return [*split[:at], whole, *split[end:]]
        return split

    def _parse_sentence(self, words: tuple[str, ...]) -> Parse:
        """Of the ways to read it, those with the fewest clauses: the longest phrases win."""
        if RIVAL in words:
            at = words.index(RIVAL)
            return Parse(self._parse(words[:at]).ways + self._parse(words[at + 1 :]).ways, at)
        ways, reached = self.grammar.parse("Sentence", words)
        if len(ways) > 1:
            best = min(ranks := [_rank(way) for way in ways])
            ways = [way for way, rank in zip(ways, ranks, strict=True) if rank == best]
        return Parse(ways, reached)


def _not_a_name(heading: Heading, text: str) -> Meaning:
    at = text.index(heading.name, heading.start)
    why = f"“{heading.name}” may be a condition, a cost or a limit, and is not understood."
    return Meaning(unread=((at, at + len(heading.name)),), why_not=why)


def _opens_with_step(parse: Parse) -> bool:
    return any(way and way[0][0] == "step" for way in parse.ways)


def _rank(way: Facts) -> tuple[int, int]:
    clauses = sum(kind not in _NOT_CLAUSES for kind, _ in way)
    return clauses, -len(list(stated_anywhere(way, "wins")))


def _by_itself(words: list[Word], text: str, card_name: str) -> list[Word]:
    """The words, with "this card" wherever the card gives its own name."""
    for found in re.finditer(rf"\b{re.escape(plain(card_name))}\b(?:'s)?", text):
        within = [word for word in words if word.start < found.end() and word.end > found.start()]
        if within and all(word.text != _HEADING for word in within):
            words = _replaced(words, *found.span(), ("this", "card"))
    return words


def _replaced(words: Sequence[Word], start: int, end: int, texts: Sequence[str]) -> list[Word]:
    """The words, with those between two places changed for others."""
    before = [word for word in words if word.start < start]
    after = [word for word in words if word.end > end and word.start >= start]
    return [*before, *(Word(text, start, end) for text in texts), *after]


def _merged(spans: Sequence[Span], text: str) -> tuple[Span, ...]:
    """Neighbouring stretches as one."""
    merged: list[Span] = []
    for start, end in sorted(spans):
        if merged and not text[merged[-1][1] : start].strip(" -'"):
            merged[-1] = (merged[-1][0], max(end, merged[-1][1]))
        else:
            merged.append((start, end))
    return tuple(merged)
