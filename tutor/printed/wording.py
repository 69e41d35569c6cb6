"""Fills the blanks of a clause's wording: numbers, comparisons, targets and kinds of card."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache

from tutor.engine.effects.model import Vocabulary
from tutor.printed.clause import NOTHING, Clause
from tutor.printed.dialect import Dialect, Setting
from tutor.printed.reading import Misfit, Unread
from tutor.printed.referents import NARROWING, PRONOUNS, SELF, TARGET, Referent, Referents

# Facts that are words of the card, and so must each find a place in the wording.
_CONTENT = frozenset((
    "n", "who", "whom", "trait", "type", "stat", "status", "cards", "group", "limit", "quality",
    "random", "splash", "times", "arrival", "attacks",
))  # fmt: skip
_ALREADY_KNOWN = (*PRONOUNS, "self", "attacker", "defender", "same")
_PLURALS = {"ally": "allies", "enemy": "enemies", "Utility": "Utilities"}
_ENDS = {"fewer": ("fewer", "more"), "less": ("less", "more"), "lower": ("lower", "higher")}
# Stats count in tens and Stamina in ones, so a number's size says which is meant.
_LARGE = 10


@cache
def _pieces(template: str) -> tuple[list[tuple[str, str, str]], frozenset[str]]:
    """Each stretch of plain words with the blank after it and its form, and all the blanks."""
    pieces = re.findall(r"([^{]*)(?:\{(\w+):?(\w*)\}|$)", template)
    return pieces, frozenset(key for _, key, _ in pieces)


def lean_of(step: Clause) -> str:
    """The side that such a step is usually aimed at."""
    if "stat" in step and "n" in step:
        return "enemy" if _is_negative(step) else "ally"
    return "enemy" if "harms" in step else "ally" if "helps" in step else ""


def _is_negative(clause: Clause) -> bool:
    if "down" in clause and clause.word("sign") == "+":
        raise Unread("It both raises and lowers a number.")
    return "down" in clause or clause.word("sign") == "-"


class Writer:
    """Writes one effect's clauses in the vocabulary, in the order that they are read."""

    def __init__(
        self, setting: Setting, vocabulary: Vocabulary, dialect: Dialect, doubts: list[str]
    ) -> None:
        self.setting, self.dialect, self.doubts = setting, dialect, doubts
        self.piece, self.clash, self.lanes = vocabulary.piece, vocabulary.clash, vocabulary.lanes
        self.situations = {*setting.situations, *(["piece"] if setting.piece else [])}
        self.referents = Referents(setting, doubts)
        # "Choose an enemy", waiting for the step that does something to it.
        self.chosen: Clause | None = None
        # A bonus here would simply hold, so "Fire Rider gains" means all of them.
        self.standing = False
        # An attack follows, so an enemy that is picked now is its target.
        self.aiming = False
        # The card is of both sides, and is read from each in turn.
        self.side_by_side = "shared" in self.situations
        # The last clause said "up to 1".
        self.optional = False

    def write(self, clause: Clause, *more: str, template: str = "") -> str:
        present = self.situations.union(more) if more else self.situations
        if "@fallen" in clause and not all(map(_may_be_itself, clause.parts("who"))):
            present = present - {"fallen"}
        pieces, blanks = _pieces(template := template or clause.wording(present))
        for key in clause.stated:
            if key.startswith("doubt@") and key.removeprefix("doubt@") in present:
                self.doubts.append(clause.word(key))
        if template == NOTHING:
            return ""
        if not _CONTENT.intersection(clause.stated) <= blanks:
            raise Unread("The engine cannot do this in just this way.")
        text = "".join([words + self._blank(clause, key, form) for words, key, form in pieces])
        return " ".join(text.split())

    def _blank(self, clause: Clause, key: str, form: str) -> str:
        if key == "n":
            return self._number(clause, form)
        if key == "clash":
            return self.clash
        if key == "whom" and not form:
            return self._partner(clause)
        if key in ("who", "whom"):
            return self._who(clause, clause.part(key), form)
        if key in ("group", "cards"):
            part = clause.part(key)
            assert part is not None
            if form == "any" and part.word("noun") == "card":
                return f"{self._cards(part)} {self.dialect.ANY_CARD}"
            return self._cards(part) if form in ("", "any") else self._counted(part, form)
        if form == "these" and key not in clause:
            return "this attack" if "striking" in self.situations else self._own_attacks()
        words = [v if isinstance(v, str) else self.write(Clause(v)) for v in clause.values(key)]
        if len(set(words)) > 1 and key != "trait":
            raise Unread("It says two things where there is room for one.")
        text = " ".join(dict.fromkeys(words))
        if form == "opposite":
            return "more" if text == "fewer" else "fewer"
        return _denied(text) if form == "denied" else text

    def _own_attacks(self) -> str:
        if self.referents.subject and self.referents.subject is not SELF:
            return f"attacks by {self.referents.subject.again}"
        if not self.setting.piece or any(each is not SELF for each in self.referents.mentioned):
            raise Unread("It does not say whose attacks are meant.")
        return "attacks by self"

    # Numbers

    def _number(self, clause: Clause, form: str) -> str:
        n = int(clause.word("n", "1"))
        if form == "signed":
            return f"{-n if _is_negative(clause) else n:+}"
        if form in ("small", "large", "one"):
            if not {"small": 0 < n < _LARGE, "large": n >= _LARGE, "one": n == 1}[form]:
                raise Misfit(f"The engine cannot use the number {n} in this way.")
            return "" if form == "one" else str(n)
        if not form:
            return str(n)
        if not (bound := clause.word("cmp") or clause.word("usual")) and form in _ENDS:
            self.doubts.append(f"“{n}” is taken to mean exactly {n}.")
        if n == 1 and "group" in clause and "cmp" not in clause:
            self.doubts.append("“1” is taken to mean 1 or more.")
        n += {"over": 1, "under": -1}.get(bound, 0)
        bound = {"over": "least", "under": "most", "": "exact"}.get(bound, bound)
        if form in ("remaining", "lost"):
            n, bound = (
                self.dialect.DEFENCES - n,
                {"least": "most", "most": "least"}.get(bound, bound),
            )
        if n < 0 or (form in ("least", "lost") and bound == "most"):
            raise Unread("The engine cannot count in this way.")
        if form in ("least", "lost"):
            return str(n)
        if bound == "exact":
            return str(n) if form == "lower" else f"exactly {n}"
        return f"{n} or {_ENDS.get(form, _ENDS['fewer'])[bound == 'least']}"

    # Descriptions

    def _side(self, who: Clause) -> str:
        side = who.word("side")
        if "own" in who and side != "enemy":
            return "ally"
        if side in ("", "any"):
            return "ally" if self.side_by_side else ""
        return side

    def _describe(self, who: Clause, side: str, several: bool) -> str:
        """A description without its article: "adjacent Fire ally with 2 or less Stamina"."""
        place, beside = who.word("place"), ""
        if near := who.part("near"):
            if self.referents.known(near, near, "") in (SELF, None):
                place = "adjacent"
            elif self.referents.known(near, near, "") is TARGET:
                side, beside = side or "enemy", "next to the target"
            else:
                beside = "next to it"
        elif place == "adjacent" and side != "ally" and "striking" in self.situations:
            self.doubts.append("“Adjacent” is taken to mean next to this card, not the target.")
        noun = (side or self.piece) if "noun" not in who else who.word("noun")
        noun = self.piece if noun == "unit" else noun
        traits = [self.write(trait) for trait in who.parts("trait")]
        limit = who.part("limit")
        words = (
            "other" if "other" in who and not (place or beside) else "",
            place,
            self._blank(who, "state", ""),
            *sorted(set(traits), key=lambda trait: (" " not in trait, trait)),
            _PLURALS.get(noun, f"{noun}s") if several else noun,
            f"with {self.write(limit)}" if limit else "",
            beside,
        )
        return " ".join(filter(None, words))

    def _counted(self, group: Clause, form: str) -> str:
        side = self._side(group)
        if "noun" not in group:
            if not side and "place" not in group:
                self.doubts.append("Cards on both sides of the field are taken to count.")
            if "shared" in self.situations and group.word("side") in ("", "any"):
                self.doubts.append("Only the cards on one side are taken to count.")
        if "noun" not in group and form != "none":
            every = f"each {self._describe(group, side, False)}"
            self.referents.mention(Referent(every, side, several=True, counted=True))
            if form == "a":
                self.referents.mention(Referent("", side, counted=True))
        text = self._describe(group, side, several=form == "many")
        return _one(text) if form in ("a", "none") else text

    def _cards(self, cards: Clause) -> str:
        n = int(cards.word("n", "1"))
        text = self._describe(cards, "", several=n > 1)
        if n == 1:
            self.optional = "pick" in cards
            return _one(text)
        return f"up to {n} {text}" if "pick" in cards else f"{n} {text}"

    # Targets

    def _who(self, step: Clause, who: Clause | None, form: str) -> str:
        if form in ("me", "ours", "actor", "by"):
            return self._in_header(who, form)
        itself = step.situation(self.situations) == "fallen" and (not who or _may_be_itself(who))
        lean = "" if itself else lean_of(step)
        if self.chosen and (who is None or _means(who, self.chosen)):
            who, self.chosen = self.chosen, None
        if who and "whose" in step and who.word("pick") not in _ALREADY_KNOWN:
            who = who.plus(("side", step.word("whose")))
        if form == "aim":
            return self._aim(who)
        if form == "implied" and who is None and not self.setting.piece:
            return "each ally" if "shared" in self.situations else self._own_attacks()
        if who is None:
            known = self.referents.unnamed(step, lean)
        elif form == "strict" and "loose" in who:
            raise Unread("It is not clear whether the player or a card is meant.")
        else:
            known = self.referents.known(who, step, lean)
        if (
            who
            and "must" in who
            and ((known.side if known else who.word("side")) or "any") != who.word("must")
        ):
            raise Unread("It is not clear whose card is meant.")
        if known is None:
            known = self._introduce(who, lean, step, asked=form == "asked")
            text = known.first
        else:
            text = known.again
        self.referents.mention(known)
        if "subject" in step:
            self.referents.subject = known
        return text

    def _partner(self, step: Clause) -> str:
        """The card to change places with, which must be on the same side."""
        side, whom = self.referents.mentioned[-1].side, step.part("whom")
        if whom and side and whom.word("pick") not in _ALREADY_KNOWN:
            whom = whom.plus(("side", side))
        friend = self.referents.friend
        if (text := self._who(step, whom, "")) != "self" or step.part("who"):
            return text
        if friend is None:
            raise Unread("It is not clear which card it changes places with.")
        return self.referents.mention(friend).again

    def _introduce(self, who: Clause | None, lean: str, step: Clause, asked: bool) -> Referent:
        if who is None or who.word("pick") == "target":
            if not lean:
                raise Unread("It is not clear who is meant.")
            aimed = self.aiming and lean == "enemy"
            return TARGET if aimed else Referent("it", lean, first=f"an {lean}")
        pick, side, n = who.word("pick"), self._side(who), int(who.word("n", "1"))
        # The vocabulary's "other" means other than this card, and never other than a target.
        rivals = [
            each for each in self.referents.mentioned if each is not SELF and not each.counted
        ]
        apart = "other" in who and "near" not in who and "whom" not in step
        if apart and (side == "enemy" or any(side in ("", each.side) for each in rivals)):
            return self._besides(who, side, rivals)
        if asked and pick not in ("one", "bare"):
            raise Unread("The engine cannot test several cards at once in this way.")
        if asked and pick == "bare":
            self.doubts.append("The condition is taken to be about any such card on the field.")
        if "loose" in who:
            self.doubts.append("“The opponent” is taken to mean one enemy of the player's choice.")
        if pick == "bare" and "facing" in who and self.lanes:
            self.doubts.append("“Opposing” is taken to mean any enemy, not just the one in front.")
        if pick == "plural" and not side and lean and ("other" in who or "place" in who):
            self.doubts.append(f"It names no side, and is taken to mean each {lean}.")
            side = lean
        if pick == "bare" and self.standing and "lasting" in step:
            if who.word("place") != "opposite":
                self.doubts.append("It is taken to mean every such card, and not just one.")
            pick = "each"
        if pick in ("plural", "each") and not side and (pick == "plural" or "place" in who):
            self.doubts.append("It is taken to cover the cards on both sides of the field.")
        if self.side_by_side and "triggered" in self.situations and who.word("side") in ("", "any"):
            self.doubts.append("It is taken to cover one side's cards each time that it happens.")
        if pick in ("plural", "each"):
            text = f"each {self._describe(who, side, False)}"
            return Referent(text, side, True, text)
        if pick in ("some", "upto") and n != 1:
            text = f"{n} {self._describe(who, side, True)}"
            return Referent("it", side, True, f"up to {text}" if pick == "upto" else text)
        if "shared" in self.situations and self.standing:
            raise Unread("A bonus that simply holds cannot choose one card.")
        if self.aiming and side == "enemy":
            if pick == "upto" or any(key in who for key in NARROWING):
                raise Unread("The engine cannot narrow an attack's target in an earlier step.")
            return TARGET
        self.optional = pick == "upto"
        return Referent("" if asked else "it", side, first=_one(self._describe(who, side, False)))

    def _besides(self, who: Clause, side: str, rivals: Sequence[Referent]) -> Referent:
        """ "All other enemies", after a step about one of them."""
        last = rivals[-1] if len(set(rivals)) == 1 else None
        kind = re.fullmatch(r"each ([A-Z]\w+) ally", last.again) if last else None
        if kind and "shared" in self.situations and {"pick", "other"}.issuperset(who.stated):
            # On a card of both sides, "Fire Riders…; all others…" parts the field in two.
            return Referent(rest := f"each non-{kind[1]} ally", side, True, rest)
        if last is None or side != "enemy" or last.side != side or last.several or not last.again:
            raise Unread("The engine cannot leave out a card that an earlier step was about.")
        if last is not TARGET and self.referents.mentioned[-1] is not last:
            raise Unread("It goes back to a card that an earlier step chose.")
        others = self._introduce(who.without("other"), side, Clause(()), asked=False)
        return Referent("", side, others.several, f"{others.first} other than {last.again}")

    def _aim(self, who: Clause | None) -> str:
        """An attack's target, where the card says more of it than that it is an enemy."""
        text = ""
        if who and (who.word("side") == "ally" or who.word("pick") in ("self", "attacker")):
            raise Unread("An attack is aimed at an enemy.")
        self.aiming = False
        if who and who.word("pick") in PRONOUNS:
            earlier = [each for each in self.referents.mentioned if each is not SELF]
            if who.word("pick") == "them" or (earlier and earlier[-1] is not TARGET):
                raise Unread("It is not clear whom the attack is aimed at.")
        elif who:
            if who.word("pick") in ("each", "plural") and who.word("side") != "enemy":
                raise Unread("An attack is aimed at an enemy.")
            enemy = who.without("side", "loose").plus(("side", "enemy"))
            aimed = self._introduce(enemy, "enemy", Clause(()), asked=False)
            self.optional = False
            if aimed.several or any(key in who for key in NARROWING):
                text = f"to {aimed.first}"
            if aimed.several:
                self.referents.mention(TARGET._replace(several=True))
        self.referents.mention(TARGET)
        return text

    def _in_header(self, who: Clause | None, form: str) -> str:
        if form == "by":
            return f"by {_one(self._describe(who.without('side'), '', False))}" if who else ""
        pick = who.word("pick") if who else "self"
        if who is None or pick in ("self", "it") or (pick == "bare" and len(who.stated) == 1):
            if form == "ours" and who and not self.setting.piece:
                raise Unread("This card is not on the field.")
            if self.setting.piece or form == "actor":
                self.referents.mention(SELF)
            return "it" if form == "actor" else ""
        if pick not in ("one", "bare", "plural"):
            raise Unread("The engine has no such trigger.")
        side = self._side(who)
        if form == "actor":
            self.referents.mention(Referent("it", side))
            return _one(self._describe(who, side, False))
        if form == "me" or side != "ally" or any(key in who for key in NARROWING):
            raise Unread("The engine has no such timing.")
        return ""


def _may_be_itself(who: Clause) -> bool:
    """Whether a card that has fallen could be returning itself, or one from the discards."""
    return who.word("pick") != "attacker" and who.word("side") != "enemy"


def _means(who: Clause, chosen: Clause) -> bool:
    """Whether `who` goes back to the card that the player has just been told to choose."""
    if who.word("pick") != "bare":
        return who.word("pick") in PRONOUNS
    return who.word("side") in ("", chosen.word("side")) and "trait" not in who


def _one(description: str) -> str:
    if description.startswith("other "):
        return f"an{description}"
    return f"{'an' if description[0] in 'aeioAEIO' else 'a'} {description}"


def _denied(condition: str) -> str:
    opener, _, rest = condition.partition(" ")
    if opener not in ("if", "unless"):
        raise Unread("The engine has no such condition.")
    return f"{'unless' if opener == 'if' else 'if'} {rest}"
