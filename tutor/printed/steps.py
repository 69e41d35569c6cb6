"""Writes an effect's steps in the vocabulary, each with its count, duration and conditions."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tutor.printed.clause import Clause, stated_anywhere
from tutor.printed.drafts import ABOUT_AN_ATTACK, DraftedStep
from tutor.printed.headers import Headers
from tutor.printed.reading import Unread
from tutor.printed.referents import PRONOUNS, Referent

IF_YOU_DO = "if you do"
_REGARDLESS, _ON_A_WIN = "win or lose", "if the attack wins"
_SAME = ("who", (("pick", "same"),))


class Written(NamedTuple):
    text: str
    conditions: tuple[str, ...]
    step: DraftedStep
    # It is the attack itself.
    attacks: bool = False

    def without(self, conditions: Sequence[str]) -> str:
        own = " and ".join(each for each in self.conditions if each not in conditions)
        return f"{self.text} {own}".strip()


class Steps:
    def __init__(self, headers: Headers) -> None:
        self.headers, self.draft, self.writer = headers, headers.draft, headers.writer
        self.setting, self.situations = headers.setting, headers.situations
        self.doubts = self.writer.doubts
        self.written: list[Written] = []
        # Whom the last step about a player was about.
        self._player = "you"
        # That was "both players", whose verbs have no "-s" to tell them from a command.
        self._several = False
        self._attacked = False
        # The attacks that the last step was about.
        self._attacks: Clause | None = None

    def write(self) -> list[Written]:
        steps = self._in_order(self.draft.steps)
        self.writer.aiming = self._aims_early(steps)
        for at, step in enumerate(steps):
            self._step(step, steps[at - 1] if at else None, steps[at + 1 :])
        if self.writer.chosen or not self.written:
            raise Unread("It chooses a card and does nothing with it.")
        return self._win_or_lose()

    def _aims_early(self, steps: Sequence[DraftedStep]) -> bool:
        """In "Stun an enemy, then deal 30 damage to it", that enemy is the attack's target."""
        strikes = [step for step in steps if "strike" in step.clause]
        if not strikes or strikes[0] is steps[0] or not self._may_attack(instead=False):
            return False
        picks = [who.word("pick") for who in strikes[0].clause.parts("who")]
        return "@attack" in strikes[0].clause and all(p in (*PRONOUNS, "bare") for p in picks)

    def _win_or_lose(self) -> list[Written]:
        """Where one sentence happens however the attack goes, the others still wait for a win."""
        regardless = {
            s.sentence for s in self.draft.steps if any("regardless" in f for f in s.flags)
        }
        fails = [w for w in self.written if any("fails" in each for each in w.step.conditions)]
        aftermath = self._aftermath()
        if not (regardless or fails or aftermath):
            return self.written
        self.headers.timings.append(_REGARDLESS)
        written, after = [], False
        for each in self.written:
            settled = each.step.sentence in regardless or each in fails or each in aftermath
            if after and not (settled or each.attacks or "rider" in each.step.clause):
                each = each._replace(conditions=(*each.conditions, _ON_A_WIN))
            after = after or each.attacks
            written.append(each)
        return written

    def _aftermath(self) -> list[Written]:
        """What happens "afterwards" is no side effect of an attack, unless it is to the target."""
        attack = next((at for at, each in enumerate(self.written) if each.attacks), None)
        later = [] if attack is None else self.written[attack + 1 :]
        found: list[Written] = []
        for each in later:
            carries_on = found and found[-1].step.sentence == each.step.sentence
            on_target = not {"target", "it"}.isdisjoint(each.text.split())
            said = each.step.joint == "after" or any("afterward" in f for f in each.step.flags)
            if (said or carries_on) and not on_target:
                found.append(each)
        return found

    def _in_order(self, steps: list[DraftedStep]) -> list[DraftedStep]:
        """What is said of an attack goes after it, wherever it is printed."""
        strike = next((at for at, step in enumerate(steps) if "strike" in step.clause), 0)
        riders = [step for step in steps[:strike] if "rider" in step.clause]
        front = [step for step in steps[: strike + 1] if step not in riders]
        return [*front, *riders, *steps[strike + 1 :]]

    def _step(
        self, step: DraftedStep, before: DraftedStep | None, later: Sequence[DraftedStep]
    ) -> None:
        referents, clause = self.writer.referents, step.clause
        referents.follows_on = before is not None and before.sentence == step.sentence
        carries_on = referents.follows_on and step.joint != "apart"
        if not carries_on or not ("own" in clause or "rider" in clause) or "who" in clause:
            referents.subject = None
        if "choose" in clause:
            self._choose(step, later)
            return
        if "after" in clause and not (step.conditions or step.is_changed):
            self.draft.headers.setdefault("note", []).append(clause)
            return
        if later and self._is_price(step, later[0]):
            self.headers.costs.append(
                self.writer.write(clause.without("who"), template=clause.word("price"))
            )
            self._cover_all(step)
            return
        if step.joint == "or":
            self._offer_first(step)
        leading = [
            text for c in step.conditions if "trails" not in c for text in self.headers.condition(c)
        ]
        texts = list(self._texts(step, carries_on))
        trailing = [
            text for c in step.conditions if "trails" in c for text in self.headers.condition(c)
        ]
        trailing += [self.writer.write(foes) for foes in clause.parts("foes")]
        conditions = (*leading, *trailing)
        if step.joint == "or":
            conditions = (*conditions, f"{IF_YOU_DO} not")
        declined = step.joint != "or" and before and before.may and carries_on and self.written
        if declined and self.written[-1].text.startswith("may ") and not step.may:
            conditions = (*conditions, IF_YOU_DO)
        if clause.word("implies") == "may" and self.written and not conditions:
            # "Ready it. It may attack again" says one thing twice.
            said = self.written[-1].text
            texts = [t for t in texts if t != said and not (t == "ready it" and "ready" in said)]
        # One clause may stand for two steps, as "steal" does.
        texts = [part for text in texts for part in text.split("; ")]
        for at, text in enumerate(texts):
            accepted = (IF_YOU_DO,) if at and texts[0].startswith("may ") else ()
            needs = tuple(dict.fromkeys((*conditions, *accepted)))
            self.written.append(Written(text, needs, step, self._attacked))

    def _choose(self, step: DraftedStep, later: Sequence[DraftedStep]) -> None:
        """ "Choose an enemy" hands its "may" and its conditions on to the step that uses it."""
        loose = any(each not in self.draft.opening for each in step.conditions)
        optional = step.may and len(later) > 1 and "chosen" not in self.situations
        if self.writer.chosen or loose or optional or step.lasts or step.per or step.flags:
            raise Unread("The engine cannot choose cards in this way.")
        for user in later[:1]:
            user.may = user.may or step.may
            user.conditions = list(dict.fromkeys((*step.conditions, *user.conditions)))
        self.writer.chosen = step.clause.part("who")

    def _offer_first(self, step: DraftedStep) -> None:
        """Of two effects, the first is offered and the second happens if it is not done (R76)."""
        if not self.written or sum(w.step is self.written[-1].step for w in self.written) > 1:
            raise Unread("The engine cannot offer several steps as one choice.")
        first, mentioned = self.written[-1], self.writer.referents.mentioned
        clauses = first.step.clause, step.clause
        if first.attacks or any("strike" in each or "rider" in each for each in clauses):
            raise Unread("The engine cannot offer a choice within an attack.")
        if self._player != "you":
            raise Unread("The engine cannot let the opponent choose.")
        if first.text.startswith("may "):
            step.may = True
        else:
            self.written[-1] = first._replace(text=f"may {first.text}")
        # A card that the first would have chosen has not been chosen.
        if mentioned and mentioned[-1].again == "it" and mentioned[-1].first:
            picks = {who.word("pick") for who in step.clause.parts("who")}
            if picks & {*PRONOUNS, "bare"} or (not picks and "{who" in step.clause.word("say")):
                raise Unread("The engine cannot keep a chosen card between two alternatives.")
            mentioned.pop()

    def _cover_all(self, step: DraftedStep) -> None:
        for condition in step.conditions:
            self.headers.conditions += self.headers.condition(condition)

    def _is_price(self, step: DraftedStep, after: DraftedStep) -> bool:
        """A skill that opens with "Lose 1 Stamina" costs that."""
        clause, who = step.clause, step.clause.part("who") if "price" in step.clause else None
        if "price" not in clause or self.written or "chosen" not in self.situations:
            return False
        if step.is_changed or after.joint == "or":
            return False
        if "stake" in clause:
            # A discard is a step of its own, unless an attack waits for it.
            waits = any(each.word("say") == IF_YOU_DO for each in after.conditions)
            return waits and "strike" in after.clause and "actor" not in clause
        return self.setting.piece and (who is None or who.word("pick") == "self")

    def _texts(self, step: DraftedStep, carries_on: bool) -> Iterator[str]:
        flags = {key for flag in step.flags for key in flag.stated} - {step.clause.word("implies")}
        flags |= {"instead"} & set(step.clause.stated)
        clause = step.clause.without("lasts", "actor")
        more = []
        unnamed = "rider" in clause and "attacks" not in clause
        if unnamed and carries_on and self._attacks and "striking" not in self.situations:
            clause = _said_of(self._attacks, clause)
            step.lasts = step.lasts or self.written[-1].step.lasts
        self._attacks = clause.part("attacks")
        if "never_after" in clause and any(
            clause.word("never_after") in w.text for w in self.written
        ):
            raise Unread("It is only a reminder here.")
        if "instead" in flags:
            clause = self._in_place_of(clause)
        if "strike" in clause and self._may_attack("instead" in flags):
            more.append("attack")
        elif "itself" in clause:
            raise Unread("The engine cannot change an attack in this way.")
        may = step.may and clause.word("implies") != "may"
        for at, each in enumerate(self._spread(clause)):
            for player in self._players(step, carries_on):
                self.writer.optional = False
                text = self.writer.write(each, *more, *({player} - {"you"}))
                self._attacked = each.situation(self.situations.union(more)) == "attack"
                if "places" in each:
                    self.writer.referents.mention(Referent("it", "ally", first=text))
                if self._attacked:
                    self.situations.add("striking")
                # To use a skill at all is the player's choice.
                free = "chosen" in self.situations and not self.written
                optional = (may and not free and not at) or (self.writer.optional and not free)
                if optional and player != "you":
                    raise Unread("The engine cannot let the opponent choose.")
                if "; " in text and (step.per or "instead" in flags):
                    raise Unread("The engine cannot do this in just this way.")
                words = (
                    "may" if optional else "",
                    text,
                    self._count(step),
                    self._duration(step),
                    "stacking" if "stacking" in flags else "",
                    "instead" if "instead" in flags else "",
                )
                yield " ".join(filter(None, words))

    def _spread(self, clause: Clause) -> Iterator[Clause]:
        """Its parts. One that the player chooses is chosen once, and is "it" after that."""
        before = None
        for each in sorted(clause.spread(), key=lambda part: _place_of(part, clause)):
            who, again = each.values("who"), "{who" in each.word("say")
            yield each.without("who").plus(_SAME) if again and who == before else each
            before = who

    def _may_attack(self, instead: bool) -> bool:
        reacts = "offstage" in self.situations or "immediately" in self.headers.timings
        first = "striking" not in self.situations or (
            instead and "strike" in self.written[-1].step.clause
        )
        return self.setting.attacks and first and not (self.headers.triggers or reacts)

    def _in_place_of(self, clause: Clause) -> Clause:
        """ "Deal 60 instead" keeps whatever else the step before said."""
        if not self.written or sum(w.step is self.written[-1].step for w in self.written) > 1:
            raise Unread("It is not clear what “instead” replaces.")
        earlier = self.written[-1].step.clause
        if "strike" in clause and "strike" in earlier:
            # True Damage has no symbol or type.
            kept = ABOUT_AN_ATTACK[2:] if "true" in clause.word("@attack") else ABOUT_AN_ATTACK
            return clause.filled_from(earlier, *kept)
        if len(list(clause.spread())) > 1:
            raise Unread("The engine cannot replace one step with several.")
        mentioned = self.writer.referents.mentioned
        if mentioned and mentioned[-1].again == "it" and mentioned[-1].first:
            raise Unread("The engine cannot replace a step that has already chosen a card.")
        return clause

    def _players(self, step: DraftedStep, carries_on: bool) -> tuple[str, ...]:
        clause = step.clause
        if actor := clause.part("actor"):
            self._player, self._several = self._named_player(actor.word("player")), "both" in actor
        elif not carries_on or "@opponent" not in clause:
            self._player = "you"
        elif self._player != "you" and "third" not in clause and not self._several:
            if self._player == "both" or step.joint == "and":
                self.doubts.append("The step that names no player is taken to be yours.")
            self._player = "you"
        unnamed = self._player == "you" and not actor and "shared" not in self.situations
        if ("theirs" in clause and unnamed) or ("yours" in clause and self._player == "opponent"):
            raise Unread("The engine cannot let one player choose among the other's cards.")
        if self._player == "both":
            return ("you",) if self.writer.side_by_side else ("you", "opponent")
        return (self._player,)

    def _named_player(self, player: str) -> str:
        """Who "they" or "its owner" is."""
        if player not in ("same", "owner"):
            return player
        sides = [each.side for each in self.writer.referents.mentioned[-1:]]
        about_them = bool(self.written) and "opponent" in self.written[-1].text
        shared = "shared" in self.situations
        if player == "same" and about_them and not (shared or sides or self._player == "both"):
            return "opponent"
        if player == "owner" and sides in (["ally"], ["enemy"]):
            return "you" if sides == ["ally"] else "opponent"
        raise Unread("It is not clear which player is meant.")

    def _count(self, step: DraftedStep) -> str:
        mentioned = list(self.writer.referents.mentioned)
        picks = stated_anywhere(step.per.facts, "pick") if step.per else ()
        if any(pick in ("it", "them") for pick in picks) and len(set(mentioned)) > 1:
            raise Unread("It is not clear whose number is counted.")
        text = self.writer.write(step.per) if step.per else ""
        self.writer.referents.mentioned[:] = mentioned
        if " on a" in text:
            raise Unread("The engine cannot choose the card whose number is counted.")
        return text

    def _duration(self, step: DraftedStep) -> str:
        striking = "striking" in self.situations
        if striking and "rider" in step.clause and not step.lasts:
            return ""
        if not (lasts := step.lasts or self._shared_duration(step)):
            if striking and any(stated_anywhere(step.clause.facts, "answers")):
                raise Unread("It is not clear whether this attack is meant, or later ones.")
            return ""
        if striking and "{clash}" in lasts.word("say"):
            raise Unread("An attack's later steps happen after it, too late to change it.")
        # An enemy that is barred until your next turn loses its own next turn, and no more.
        ours = any(each.side != "enemy" for each in self.writer.referents.mentioned[-1:])
        if "bars" in lasts and (ours or "bar" not in step.clause):
            raise Unread("The engine cannot put off an effect until a later turn.")
        if "theirs" in lasts and ours:
            raise Unread("It is not clear whose next turn is meant.")
        return self.writer.write(lasts)

    def _shared_duration(self, step: DraftedStep) -> Clause | None:
        steps, lasts = self.draft.steps, step.shares
        if lasts is None:
            return None
        if "lasting" not in step.clause:
            # One in front must fit some step, or it would be dropped.
            used = any(each.shares is lasts and "lasting" in each.clause for each in steps)
            return None if used or "borrowed" in lasts or "implies" in step.clause else lasts
        if "borrowed" in lasts and lasts.word("say") != "this turn":
            others = steps[steps.index(step) + 1].clause.parts("who")
            if any(who.word("pick") not in PRONOUNS for who in others):
                self.doubts.append("The duration at the end is taken to cover every step.")
        return lasts


def _said_of(attacks: Clause, clause: Clause) -> Clause:
    """ "Its Finishers deal +10 damage and cannot be Dodged" says both of its Finishers."""
    if not {"self", "each", "plural", "it"}.issuperset(stated_anywhere(attacks.facts, "pick")):
        raise Unread("It goes back to a card that an earlier step chose.")
    return clause.plus(("attacks", attacks.facts))


def _place_of(part: Clause, clause: Clause) -> int:
    """Where the part's target stands in the clause's list of targets."""
    listed = clause.values("who")
    return listed.index(part.values("who")[0]) if len(listed) > 1 else 0
