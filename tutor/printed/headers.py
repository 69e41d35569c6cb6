"""Writes what stands before an effect's steps: its costs, triggers, timings and conditions."""

from __future__ import annotations

import re

from tutor.printed.clause import Clause, stated_anywhere
from tutor.printed.drafts import DraftedEffect
from tutor.printed.reading import Unread
from tutor.printed.referents import Referent
from tutor.printed.wording import Writer


class Headers:
    """Writing them also settles the situation that the steps are read in."""

    def __init__(self, draft: DraftedEffect, writer: Writer) -> None:
        self.draft, self.writer = draft, writer
        self.setting, self.situations = writer.setting, writer.situations
        self.costs: list[str] = []
        self.triggers: list[str] = []
        self.timings: list[str] = []
        self.conditions: list[str] = []
        # Conditions already written, since several steps may share one.
        self._asked: dict[Clause, list[str]] = {}

    def write(self) -> None:
        draft, setting = self.draft, self.setting
        if setting.passive and not (draft.of("trigger") or draft.of("cost")) and draft.of("timing"):
            # "Once per game, it survives" can only be meant for when it would not.
            cues = [step.clause.word("cue") for step in draft.steps[:1] if "cue" in step.clause]
            draft.headers["trigger"] = [Clause((("say", cue),)) for cue in cues]
        needs = [step.clause.word("needs") for step in draft.steps if "needs" in step.clause]
        picks = (p for step in draft.steps for p in stated_anywhere(step.clause.facts, "pick"))
        needs += [setting.answer] if setting.answer and "attacker" in picks else []
        limited = any("hasty" not in timing for timing in draft.of("timing"))
        timed = draft.of("trigger") and not any("@chosen" in t for t in draft.of("trigger"))
        anytime = any("chosen" in note for note in draft.of("note"))
        if (
            not setting.passive
            or (not timed and (draft.of("cost") or needs or anytime))
            or (limited and not draft.of("trigger"))
        ):
            self.situations.add("chosen")
        if "from your hand" in (*needs, *(t.word("say") for t in draft.of("timing"))):
            self.situations.add("offstage")
        if setting.attacks and any("strike" in step.clause for step in draft.steps):
            self._on_hit_to_condition()
        for trigger in self._alternatives(draft.of("trigger")):
            self._trigger(trigger)
        # "[On Block] If the Block succeeds" is one trigger, which its second half narrows.
        self.triggers = [t for t in self.triggers if f"{t} successfully" not in self.triggers]
        listed = sum(1 + len(t.parts("second")) for t in draft.of("trigger") if "either" in t)
        first = 1 + sum(len(t.parts("second")) for t in draft.of("trigger")[:1])
        if len(set(self.triggers)) > first + listed:
            raise Unread("It is not clear whether either of its two triggers is enough.")
        if self.triggers:
            self.situations.discard("chosen")
            self.situations.add("triggered")
        for timing in draft.of("timing"):
            self.timings.append(self._header(timing))
        self.timings += [
            need for need in needs if "offstage" not in self.situations or "hand" in need
        ]
        if "as an Assist" in self.timings:
            self.timings = [timing for timing in self.timings if timing != "immediately"]
        for condition in draft.of("condition"):
            self.conditions += self.condition(condition)
        for cost in draft.of("cost"):
            prices = list(cost.spread())
            alone = setting.passive and "bare" in cost and len(prices) == len(draft.of("cost")) == 1
            more = ["unlabelled"] if alone and not draft.of("timing") else []
            self.costs += [self.writer.write(price, *more) for price in prices]
        units = [re.sub(r"\d+", "", cost) for cost in set(self.costs)]
        if len(set(units)) < len(units):
            raise Unread("It states two different costs.")
        asks = self.conditions or any(step.conditions for step in draft.steps)
        if self.triggers == ["at the end of each turn"] and not asks:
            # A card of both sides then acts once, for the player whose turn it is (R75).
            self.writer.side_by_side = False
        self.writer.standing = not (self.triggers or "chosen" in self.situations)

    def _alternatives(self, triggers: list[Clause]) -> list[Clause]:
        """In "[Defender] If it wins a battle", the first trigger only narrows the second."""
        if len(triggers) == 2 and "narrows" in triggers[0] and "either" not in triggers[1]:
            if triggers[0].word("say") != triggers[1].word("say").replace("{who:actor}", "it"):
                self.conditions.append(triggers[0].word("narrows"))
            return triggers[1:]
        return triggers

    def _on_hit_to_condition(self) -> None:
        """After an attack, "on hit" is no trigger: its later steps wait for that anyway."""
        triggers = self.draft.of("trigger")
        triggers[:] = [trigger for trigger in triggers if "@striking" not in trigger]

    def _header(self, clause: Clause) -> str:
        referents = self.writer.referents
        text = self.writer.write(clause)
        if "about" in clause:
            referents.mention(Referent(clause.word("about"), "enemy"))
        if "brings" in clause:
            referents.mention(Referent("it", clause.word("brings")))
        if text and "foe" in clause:
            referents.foe = Referent(clause.word("foe"), "enemy")
            referents.foe_named = "named" in clause
        if text and "friend" in clause and (not referents.mentioned or "who" not in clause):
            referents.friend = Referent(clause.word("friend"), "ally")
        return text

    def _trigger(self, clause: Clause) -> None:
        if "keyword" in clause and not self.setting.passive:
            raise Unread("Its heading may be a name or a trigger.")
        picks = [who.word("pick") for s in self.draft.steps[:1] for who in s.clause.parts("who")]
        if "defended" in clause and "defender" in picks:
            # Until an attack is answered, there is no defender.
            clause = clause.without("say").plus(("say", clause.word("defended")))
        self.conditions += [clause.word("if")] if "if" in clause else []
        if "limit" in clause:
            self.timings.append(clause.word("limit"))
        first = clause.without("second", "limit")
        if (foes := clause.part("foes")) and "second" not in clause:
            self.conditions.append(self.writer.write(foes))
        elif any(stated_anywhere(clause.facts, "named")) and "second" in clause:
            raise Unread("It has two triggers.")
        if len(first.parts("who")) > 1:
            first = first.without("who").plus(("who", first.values("who")[0]))
            if any(who.word("pick") not in ("self", "it") for who in clause.parts("who")):
                raise Unread("It has two triggers.")
        # "Successfully Blocks or Dodges" says it of both.
        if any(stated_anywhere(clause.facts, "success")):
            self.situations.add("success")
        actor = [fact for fact in first.facts if fact[0] == "who"]
        for each in (first, *(second.plus(*actor) for second in clause.parts("second"))):
            as_timing = each.situation(self.situations) in ("chosen", "offstage", "paid")
            (self.timings if as_timing else self.triggers).append(self._header(each))
        if "fallen" in clause and all(w.word("pick") in ("self", "it") for w in first.parts("who")):
            self.situations.add("fallen")

    def condition(self, clause: Clause) -> list[str]:
        if clause not in self._asked:
            parts = (clause.without("more"), *clause.parts("more"))
            texts = [text for part in parts if (text := self._header(part))]
            if "against" in clause:
                texts[0] = texts[0].replace("the target", self._faced())
            if clause.situation(self.situations) == "active":
                self.timings.append(texts.pop(0))
            self._asked[clause] = texts
        return self._asked[clause]

    def _faced(self) -> str:
        """Whom the effect is "against": that depends on which stats it changes."""
        steps = self.draft.steps
        faced = {each for step in steps for each in stated_anywhere(step.clause.facts, "faces")}
        if not faced and any("rider" in step.clause or "strike" in step.clause for step in steps):
            return "the target"
        if len(faced) != 1 or "either" in faced:
            raise Unread("It is not clear whether it works in attack or in defence.")
        return faced.pop()
