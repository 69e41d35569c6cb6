"""Works out whom a clause means by "it", "the enemy", or by naming nobody."""

from __future__ import annotations

from typing import NamedTuple

from tutor.printed.clause import Clause
from tutor.printed.dialect import Setting
from tutor.printed.reading import Unread

# The facts that narrow a description, beyond its side.
NARROWING = ("trait", "state", "limit", "other", "place", "near")
# The picks that go back to somebody already spoken of.
PRONOUNS = ("it", "them", "that", "target")
_UNCLEAR = "It is not clear who is meant."


class Referent(NamedTuple):
    # How the vocabulary names it in a later step.
    again: str
    side: str
    several: bool = False
    # The way that it was first named.
    first: str = ""
    # It was only counted, by a condition.
    counted: bool = False


SELF = Referent("self", "ally")
TARGET = Referent("the target", "enemy", first="the target")


class Referents:
    """Those whom an effect has spoken of so far, the latest last."""

    def __init__(self, setting: Setting, doubts: list[str]) -> None:
        self.setting, self.doubts = setting, doubts
        self.mentioned: list[Referent] = []
        # The other party to the attack or the trigger, and the ally under attack.
        self.foe: Referent | None = None
        self.foe_named = False
        self.friend: Referent | None = None
        # The subject of the step before, within one sentence.
        self.subject: Referent | None = None
        # The step before is in the same sentence.
        self.follows_on = False

    def mention(self, referent: Referent) -> Referent:
        self.mentioned.append(referent)
        return referent

    def _latest(self, side: str = "", several: bool = False) -> Referent | None:
        for at, each in enumerate(reversed(self.mentioned)):
            if each.several != several or (side and (each is SELF or each.side not in (side, ""))):
                continue
            # The engine's "it" reaches back one step.
            if each.again == "it" and at and any(r is not each for r in self.mentioned[-at:]):
                raise Unread("It goes back to a card that an earlier step chose.")
            if each.again == "":
                raise Unread(_UNCLEAR)
            return each
        return None

    def _party(self, side: str) -> Referent | None:
        return self.friend if side == "ally" else self.foe

    def known(self, who: Clause, step: Clause, lean: str) -> Referent | None:
        """The one already spoken of that `who` means. None if it brings in somebody new.

        `lean` is the side that a step of this kind is usually aimed at, or "".
        """
        pick, side = who.word("pick"), who.word("side")
        if pick == "self":
            return SELF
        if pick == "same":
            return self.mentioned[-1]
        if pick in ("attacker", "defender"):
            role = Referent(f"the {pick}", "")
            return self.foe if self.foe and self.foe.again == role.again else role
        if pick == "it":
            return self._pronoun(step, lean)
        if pick == "them":
            return self._need(self._latest(side, several=True) or self._singular_they(lean))
        if pick == "target":
            if "attacked" in who:
                return Referent("the target", "")
            return self._other() or self._party(lean) or self.foe
        if pick == "that":
            if not side and lean == "ally" and self._other() is TARGET:
                raise Unread(_UNCLEAR)
            return self._need(
                self._latest(side) if side else self._other(), self._party(side or lean)
            )
        if pick not in ("bare", "aimed") or any(key in who for key in NARROWING):
            return None
        found = self._latest(side) if side else self._other()
        if found and (side or lean in ("", found.side) or not found.side):
            if pick == "aimed" and found is not TARGET:
                self.doubts.append("Both targets are taken to be the same one.")
            return found
        if pick == "bare" and not side and self.setting.piece:
            self.doubts.append("The card that is not named is taken to be this one.")
            return SELF
        if pick == "bare" and (party := self._party(side)):
            if not self.foe_named:
                self.doubts.append(f"The {side or 'card'} is taken to be {party.again}.")
            return party
        return None

    def _other(self) -> Referent | None:
        latest = self._latest()
        return self._latest("enemy") or self._latest("ally") if latest is SELF else latest

    def _singular_they(self, lean: str) -> Referent | None:
        found = self._other() or self.foe
        return found if found and lean in ("", found.side) else None

    def _need(self, *options: Referent | None) -> Referent:
        for option in options:
            if option:
                return option
        raise Unread(_UNCLEAR)

    def _pronoun(self, step: Clause, lean: str) -> Referent:
        found = self._latest() or self._latest(several=True)
        found = found or (self.foe if lean == "enemy" and self.friend else self.friend)
        found = self._need(found, SELF if self.setting.piece else None)
        if found is SELF and lean == "enemy":
            other = self._latest("enemy") or (self.foe if self.foe_named else None)
            if other and "subject" in step:
                raise Unread(_UNCLEAR)
            if other:
                return other
            if self.foe and "subject" not in step:
                raise Unread(_UNCLEAR)
        if lean == "ally" and found.side == "enemy":
            raise Unread(_UNCLEAR)
        return found

    def unnamed(self, step: Clause, lean: str) -> Referent | None:
        """Whom a step means when it names nobody. None for one of the player's choice."""
        if "own" in step and self.subject:
            fits = lean in ("", self.subject.side) or self.subject is SELF
            if "third" in step or fits:
                return self.subject
            self.doubts.append("The second step is taken to be about this card.")
            return SELF
        latest = self.mentioned[-1] if self.mentioned and not self.mentioned[-1].counted else None
        other = latest if latest is not SELF and latest and lean in ("", latest.side) else None
        if "own" in step and self.setting.piece:
            if other and self.follows_on and lean == "enemy":
                if "status" in step:
                    raise Unread(_UNCLEAR)
                self.doubts.append("The step that names nobody is taken to be about this card.")
            return SELF
        if other and other.again:
            if "terse" in step or not (self.follows_on or other is TARGET):
                self.doubts.append("The step that names nobody is taken to share the last target.")
            return other
        if "terse" in step and self.setting.piece:
            if lean == "enemy" and (self.foe or not self.setting.passive):
                self.doubts.append("The penalty that names nobody is taken to be this card's.")
            return SELF
        if lean == "enemy" and self.foe:
            return self.foe
        if lean == "ally" and self.friend and not (self.setting.piece and latest is SELF):
            if self.setting.piece:
                self.doubts.append("The step that names nobody is taken to help the ally attacked.")
            return self.friend
        if lean != "enemy" and self.setting.piece:
            return SELF
        if "shared" in self.setting.situations:
            return Referent("each ally", "ally", several=True)
        if lean != "enemy" or "status" not in step:
            self.doubts.append(f"It names nobody, so the player is taken to choose an {lean}.")
        if not lean:
            raise Unread(_UNCLEAR)
        return None
