"""Reads a player's account of one attack: the numbers in it, and whose each one is.

The wording is evidence of that: who owns a card, who does what to whom, what stands beside what.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from tutor.engine.cards import Card, Catalog
from tutor.games.stories.account import Account, Fact
from tutor.games.stories.language import CHANGES, Language, Token, tokens
from tutor.games.stories.sides import (
    ATTACKER,
    CLEAR,
    DEFENDER,
    FAIR,
    FIRM,
    HINT,
    SLIGHT,
    Party,
)
from tutor.games.stories.story import NotUnderstood, Story, Told
from tutor.games.stories.words import cards_marked, people_marked, spoken

_FACTS = ("stat", "phrase", "card", "number")
_OWNERS = ("mine", "theirs", "person", "it")
_VERBS = ("attacks", "attacked", "responds")
# What follows one of these is what the deed is done with, and not whom it is done to.
_WIELDS = re.compile(
    r"sw[iu]ng|fir|sen[dt]|launch|declar|combin|gang|team|drop|thr[oe]w|chump|put|\w+ together"
)
# What follows one of these is the subject's own.
_HAS = re.compile(
    r"\b(?:ha(?:s|ve|d|ving)|got|gets?|is|are|was|were|am|being|us(?:e[sd]?)|play(?:s|ed)?|does"
    r"|did|add(?:s|ed)?|hold(?:s|ing)?|casts?|reveals?|shows?|controls?|rests?|taps?|tr(?:y|ies)"
    r"|makes?|pays?|activates?|pops?|unleash\w*|brings?|lands?|choose|picks?|attempts?|deal(?:s|ing)?)"
    r"(?: (?:only|just|also|still|now|out|down|exactly|been))*$"
)
_JOINS = re.compile(r"\b(?:and|but|so|when|if|while|then|because|though|whereas|plus|or|since)\b")
_BLOWS = ("skill", "ability", "move")
_PRONOUN = re.compile(r"(?:i|im|ive|id|we|s?hes?|they)\b")
_OUTCOMES = (
    r"survive|win|beat|get (?:through|past)|hold|kill|take|lose|die|hurt|damage|stop|break"
    r"|do (?:that|it|anything)|make it|(?:i|he|she|it)(?=\W*$)"
)
_COUNTED = re.compile(
    r"\d+ (?:of\b|(?:\w+ )?(?:gate|card|sacrifice|resource|turn|round|minute|time|esper|rider)s\b)"
)
_PLAIN = re.compile(
    r"(?:\w+ ){0,2}?(?:(?:only|just|also|exactly|is|was|has|had|have|got|and|but|of|mere) ?)*"
)
_CLAIM = re.compile(r"\b(?:says?|said|thinks?|reckons?|(?:is|was) (?:it|that)|or)\b[^.?!]*$")
_DENIED = re.compile(r"\b(?:not|do(?:es)?nt|didnt|wont|no|instead of|rather than) (?:to )?$")


def _responses(text: str, heard: list[Token]) -> Iterator[Token]:
    for token in (each for each in heard if each.kind == "responds"):
        before = text[max(token.at - 30, 0) : token.at]
        passed_up = before.endswith("could ") and re.match(r"[^.?!]* but ", text[token.at :])
        if not (_DENIED.search(before) or passed_up):
            yield token


class _Listener(Account):
    def __init__(self, language: Language, text: str, cards: list[Card]) -> None:
        self.cards, self.tokens = cards, list(tokens(text, language))
        responses = dict.fromkeys(each.key for each in _responses(text, self.tokens))
        super().__init__(language, text, tuple(responses))
        self.me = self.sides.someone()
        self.people: dict[int, Party] = {}
        # The tokens heard so far. A bare number is the stat last named, or that of its verb.
        self.heard = [Token("stop", "", (), 0, "")] * 2
        self.implied = self.wielded = ""
        # The card being described, and the stats that this description has given.
        self.head: Party | None = None
        self.described: set[str] = set()
        # The clause's subjects, and the side that does its verb once there is one.
        self.subjects: list[Party] = []
        self.doer: Party | None = None
        # What "it" would be, and whether another card has been spoken of since.
        self.topic: Party | None = None
        self.rivalled = self.each = False

    @property
    def last(self) -> Token:
        return self.heard[-1]

    def _says(self, pattern: str | re.Pattern[str], token: Token) -> bool:
        return bool(re.match(pattern, self.text[token.at : token.at + 80]))

    def hear(self, token: Token) -> None:
        match token.kind:
            case "stop":
                self.head, self.subjects, self.doer, self.each = None, [], None, False
            case "mine" | "theirs" | "person" | "it" | "article":
                self._mention(self._party(token), token)
            case "attacker" | "defender":
                self._role(ATTACKER if token.kind == "attacker" else DEFENDER, token)
            case "object":
                if self.doer == ATTACKER and self._says(r"me|(?:one of )?my", token):
                    self.sides.alike(self.me, DEFENDER, CLEAR)
            case "attacks" | "attacked" | "responds":
                self._verb(token)
            case "each":
                self._each(token)
                return
            case kind if kind in _FACTS:
                if not self._fact(token):
                    token = token._replace(kind="pause")
        self.heard.append(token)

    def _party(self, token: Token) -> Party:
        """Whom a word that opens a noun phrase speaks of."""
        if token.kind == "mine":
            return self.me
        if token.kind == "person":
            if token.values[0] not in self.people:
                new = self.sides.someone()
                for known in (self.me, *self.people.values())[-1:]:
                    self.sides.alike(new, known.other, FAIR)
                self.people[token.values[0]] = new
            return self.people[token.values[0]]
        if token.kind == "theirs" and not self._is_a_card(token):
            return self.me.other
        party = self.sides.someone()
        if token.kind != "article" and self.topic and self.last.kind not in _VERBS:
            self.sides.alike(party, self.topic, HINT if self.rivalled else FAIR)
        return party

    def _is_a_card(self, token: Token) -> bool:
        """Whether "he" or "her" could be a card, since it has not been a player so far."""
        if self._says("they block", token) and DEFENDER in self.teams:
            return True
        if any(each.kind == "theirs" for each in self.heard) or not self.facts:
            return False
        if self._says(r"his|her\b", token):
            helps = DEFENDER in self.teams and self._says(r"\w+ \d", token)
            return self.last.kind == "with" or helps
        keys = [fact.told.key for fact in self.facts]
        return len(set(keys)) < len(keys) and self._says(r"s?hes?\b", token)

    def _mention(self, party: Party, token: Token) -> None:
        """Places a new noun phrase by what leads up to it."""
        pronoun = token.kind in _OWNERS and self._says(_PRONOUN, token)
        joined = _JOINS.search(token.gap) or self.last.kind in ("pause", "stop")
        if self.subjects and not pronoun and _HAS.search(token.gap):
            self.sides.alike(party, self._holder(token), CLEAR)
        elif pronoun or joined or (self.last.kind in _FACTS and not token.gap):
            self._subject(party, listed=not pronoun)
        else:
            self._complement(party, token)
        self.rivalled |= party != self.topic and token.kind != "it" and bool(self.doer)
        self.head, self.described = party, set()

    def _holder(self, token: Token) -> Party:
        """Who has it: the subject in "and has", but the last card in "which has"."""
        carries_on = _JOINS.search(token.gap) and _HAS.search(token.gap) and self.subjects
        relative = any(re.search(r"\b(?:who|which|that)\b", t.gap) for t in (self.last, token))
        return self.subjects[-1] if not self.head or (carries_on and not relative) else self.head

    def _subject(self, party: Party, listed: bool) -> None:
        if self.teams and self.head and listed:
            self.sides.alike(party, self.head, SLIGHT)
        self.rivalled = bool(self.subjects) and party not in self.subjects
        self.subjects, self.doer, self.topic = [party], None, party
        self.each &= listed

    def _complement(self, party: Party, token: Token) -> None:
        alike, head, doer, last = self.sides.alike, self.head, self.doer, self.last
        if last.kind in _VERBS and doer:
            own = self._says(_WIELDS, last) or last.key in self.language.leads_on
            if token.kind == "number" or last.kind == "attacked":
                own = True
            if not (token.kind == "it" and own):
                alike(party, doer if own else doer.other, SLIGHT if token.gap else CLEAR)
        elif last.kind == "by":
            agent = doer if self.heard[-2].kind in _VERBS else head
            agent = agent.other if agent and self.heard[-2].key == "against" else agent
            alike(party, agent or party, CLEAR)
        elif last.kind == "with":
            self._means(party, token)
        elif last.kind == "versus" or last.key == "against":
            if doer or head:
                alike(party, (doer or head or party).other, CLEAR)
            if self._says("into", last) and not doer:
                alike(party, DEFENDER, CLEAR)
        elif last.kind == "toward" and self._is_aimed() and token.kind not in ("stat", "number"):
            alike(party, DEFENDER, CLEAR)
        elif last.kind == "toward" and self.heard[-2].kind in _VERBS and doer:
            alike(party, doer, CLEAR)
        elif head and (last.kind == "toward" or token.gap.endswith(("of", "off"))):
            alike(party, head, CLEAR)
        elif head and token.kind != "it" and not self.teams and last.kind in _FACTS:
            # A verb that is not known is likely done to the other side.
            alike(party, head.other, HINT)

    def _is_aimed(self) -> bool:
        """Whether the clause tells of a blow, by its verb or by what is used."""
        blow = self.heard[-2].key in self.language.blows or self.last.gap.endswith(_BLOWS)
        return self.doer == ATTACKER or (blow and not self.doer)

    def _means(self, party: Party, token: Token) -> None:
        """What follows "with" describes the last card, or is what the deed is done with."""
        alike, head, doer, last = self.sides.alike, self.head, self.doer, self.last
        if (
            token.key in (self.language.strikes_with, "")
            and token.values
            and self._says("for", last)
        ):
            alike(party, doer or ATTACKER, CLEAR)
        elif doer and self.heard[-2].kind in (*_VERBS, "object", "it", "pause"):
            alike(party, doer, CLEAR + SLIGHT)
        elif doer and token.kind not in ("stat", "number") and not self._says("from", last):
            alike(party, doer, CLEAR)
        elif head:
            alike(party, head, FAIR + HINT if doer else CLEAR + SLIGHT)
            if doer and token.key in (self._stat_of(doer), ""):
                alike(party, doer, FAIR)

    def _stat_of(self, side: Party) -> str:
        if side == ATTACKER:
            return self.language.strikes_with
        return next(iter(self.guards)) if len(self.guards) == 1 else ""

    def _role(self, side: Party, token: Token) -> None:
        """ "The attacker" names a side, and so does "my attacker" or "a Level 2 attacker"."""
        follows = self.last.kind in (*_FACTS, *_OWNERS, "article") and not _JOINS.search(token.gap)
        if self.head and follows and len(token.gap.split()) < 2:
            self.sides.alike(self.head, side, CLEAR + SLIGHT)
            self.head = side
        else:
            self._mention(side, token)

    def _verb(self, token: Token) -> None:
        last, before = self.last, self.text[max(token.at - 30, 0) : token.at]
        side = DEFENDER if token.kind == "responds" else ATTACKER
        if last.kind == "responds" and not token.gap:
            side = DEFENDER
        noun = last.kind == "article" or self._says(r"my|his|her|their|opponents\b", last)
        noun = noun and last.kind in (*_OWNERS, "article") and self._is_kind(token.gap)
        done_to = re.search(r"\b(?:is|was|gets?|got|be) $", before)
        passive = token.kind == "attacked" or (done_to and not self._says(r"\w+ing\b", token))
        role = side.other if passive else side
        if self._says("im ", token):
            self._subject(self.me, listed=False)
        if noun and self.head:
            self.sides.alike(self.head, side, CLEAR if last.kind == "article" else FAIR)
        elif (last.kind in ("pause", "stop") and not token.gap) or self._is_kind(token.gap or "-"):
            # A verb on its own, as in ", block", does not say whose it is.
            self.head = self.head if last.kind == "pause" and token.gap else side
        elif self.doer and self.head and not re.search(r"\b(?:and|then|but|to|or)\b", token.gap):
            self.sides.alike(self.head, role, CLEAR if last.kind in _FACTS else SLIGHT)
        elif self.subjects:
            named = last.kind in _OWNERS and self._says(_PRONOUN, last) and not token.gap
            self.sides.alike(self.subjects[-1], role, FIRM if named else CLEAR + HINT)
        self.doer = side
        self.wielded = self.language.responds_with.get(token.key, self._stat_of(side))

    @staticmethod
    def _is_kind(gap: str) -> bool:
        return gap in ("", "normal", "basic", "regular", "plain", "combination", "combo")

    def _each(self, token: Token) -> None:
        if self.last.kind in _FACTS and not token.gap and self.facts:
            fact = self.facts.pop()
            self.facts.append(fact._replace(told=fact.told._replace(each=True)))
        self.each = True

    def _fact(self, token: Token) -> bool:
        """False for one that is beside the point."""
        key = "card" if token.kind == "card" else token.key
        if token.kind == "number" and not self._is_compared(token):
            return False
        if (not key and token.kind != "number") or (key == "strike" and self._is_claim(token)):
            return False
        card = self.cards[token.values[0]] if key == "card" else None
        told = Told(key, () if card else token.values, token.at, True, card, self.each)
        if not self._speaks_again(told):
            party = self._owner(token._replace(key=key))
            self.facts.append(Fact(party, told, *self._stats(token, key)))
        self.described.add(key)
        if key in self.language.compared:
            self.implied = key
        return True

    def _owner(self, token: Token) -> Party:
        head, last, is_card = self.head, self.last, token.key in ("level", "card")
        change = token.key.endswith(CHANGES)
        joined = _JOINS.search(token.gap) or last.kind == "pause"
        if head and last.kind in (*_FACTS, *_OWNERS, "article", "attacker", "defender"):
            near = len(token.gap.split()) < 3 or _HAS.search(token.gap)
            # "Level 2 beats level 1" tells of two cards.
            again = token.key in self.described and token.values
            if near and not (joined or again or change):
                return head
        party = self.sides.someone()
        if change and last.kind == "object":
            return party
        if head and (change or (joined and not (is_card and self.described & {"level", "card"}))):
            named = (
                self.described & {"level", "card"}
                or head.number <= self.me.number
                or _HAS.search(token.gap)
            )
            weight = CLEAR if named or change else FAIR if is_card else SLIGHT
            opening = self.text.rfind(".", 0, token.at)
            if any(f.told.key == token.key and f.told.at > opening for f in self.facts):
                weight = weight if self.teams or change else HINT
            self.sides.alike(party, self._holder(token), weight)
            self.head = party
            if is_card and joined:
                self.subjects, self.doer = [party], None
            return party
        kept = self.described if last.kind in ("with", "toward") and not is_card else set()
        self._mention(party, token)
        self.described = kept
        return party

    def _stats(self, token: Token, key: str) -> tuple[str, str]:
        if key not in ("", *CHANGES):
            return key, key
        language, change = self.language, key and f"-{key}"
        wields = self.last.kind == "with" and self.heard[-2].kind not in _FACTS
        wields |= self.last.kind in _VERBS and not token.gap
        stat = (wields and self.wielded) or self.implied or self._stat_of(DEFENDER)
        if self._says("for ", self.last) and not key:
            stat = language.strikes_with
        if stat not in ("", language.strikes_with, language.guards_with):
            return stat + change, stat + change
        guard = self._stat_of(DEFENDER) if self.guards else language.guards_with
        known = guard in (language.strikes_with, language.guards_with)
        return language.strikes_with + change, guard + change if known else ""

    def _speaks_again(self, told: Told) -> bool:
        """Goes back to a card that has been named before, as in "the Level 3"."""
        before = [
            fact.party
            for fact in self.facts
            if told.key in ("level", "card") and fact.told[:2] == told[:2]
            if fact.told.card == told.card
            if told.card or re.search("[.?!]", self.text[fact.told.at : told.at])
        ]
        if not before or self.last.kind in _OWNERS:
            return False
        if not (told.card or self.text.endswith("the ", 0, told.at)):
            return False
        if self.last.kind != "article" or not self.head:
            self._mention(before[0], Token("card", "card", (), told.at, ""))
            return True
        if len(before) == 1:
            self.sides.alike(self.head, before[0], CLEAR)
        return len(before) > 1

    def _is_compared(self, token: Token) -> bool:
        """Whether a number that names no stat is one of those compared."""
        if token.values[0] < self.language.least or self._says(_COUNTED, token):
            return False
        if self._is_claim(token):
            return False
        opens = self._says(r"\d+ (?:vs|versus|against|into|coming|incoming)\b", token)
        if opens or (self.last.kind not in ("stop", "by") and _PLAIN.fullmatch(token.gap)):
            return True
        raise NotUnderstood

    def _is_claim(self, token: Token) -> bool:
        """Whether the number is somebody's guess at the result."""
        before = self.text[: token.at]
        told = sum(fact.told.key in (*self.language.compared, "strike", "") for fact in self.facts)
        return told > 1 and bool(_CLAIM.search(before))


def _asks_of_something_else(text: str, language: Language) -> bool:
    """Whether it asks what follows a result, or leave for what is no part of the clash."""
    if re.search(r"\b(?:won(?! the (?:roll|toss|flip|die))|survived|died)\b[^?]*[.!]", text):
        return True
    asked = re.search(r"\b(?:can|could|may) (?:i|he|she|we|they|it|my|his|her)\b[^.?!]*\W*$", text)
    parts = "|".join([*language.responses.values(), _OUTCOMES])
    return asked is not None and not re.search(rf"\b(?:{parts})\b", asked[0])


def read_story(text: str, language: Language, catalog: Catalog) -> Story:
    """Raises NotUnderstood."""
    text = re.sub(r"(?i)\b(an?|gets?|got|(?:gives?|gave) \w+) [-−–](?=\d)", r"\1 minus ", text)
    if re.search(r"(?:^|[ (])[-−–]\d|\d[.,]\d|\d{5}", text):
        raise NotUnderstood
    text, cards = cards_marked(text, catalog)
    listener = _Listener(language, text := spoken(people_marked(text)), cards)
    if _asks_of_something_else(text, language):
        raise NotUnderstood
    for token in listener.tokens:
        listener.hear(token)
    return listener.story()
