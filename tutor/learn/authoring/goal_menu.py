"""The goals that a played line meets, for its author to pick from."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from tutor.engine.errors import TutorError
from tutor.files.scenario import is_whole_move
from tutor.files.shortfall import Piece
from tutor.games.interfaces.editing import SIDES, Aim
from tutor.learn.authoring.naming import as_text
from tutor.learn.authoring.recording import Recording
from tutor.learn.replay import Replay

GoalData = dict[str, object]
# When it is tested, its words, and its conditions.
_Idea = tuple[str, str, Mapping[str, object]]


def _is_worthwhile(aim: Aim, before: int | str, after: int | str) -> bool:
    if aim.when != "reach":
        return aim.sign == "at most" or bool(after)
    gain = int(after) - int(before)
    return gain < 0 if aim.sign == "at most" else gain > 0


def _words(aim: Aim, number: int | str, card: str = "") -> str:
    return aim.text.format(n=number, s="" if number == 1 else "s", card=card)


class _Ideas:
    def __init__(self, recording: Recording) -> None:
        self.recording, self.game = recording, recording.game
        self.first, self.last = recording.start.state, recording.last_state
        self.players = dict(zip(SIDES, (recording.seat, 1 - recording.seat), strict=True))

    def pieces(self, side: str) -> Iterator[tuple[Piece, Piece | None, dict[str, object], str]]:
        """Each card in play at the start, what became of it, and how to test and name it."""
        before, after = (self.game.pieces(s, self.players[side]) for s in (self.first, self.last))
        for piece in before:
            name, lane = str(piece["name"]), piece["lane"]
            twins = sum(each["name"] == name for each in before) > 1
            which: dict[str, object] = {"name": name, "lane": lane} if twins else {"name": name}
            now = next((each for each in after if which.items() <= each.items()), None)
            yield piece, now, which, f"{as_text(name)} (@{lane})" if twins else as_text(name)

    def aimed(self, aim: Aim) -> Iterator[_Idea]:
        if "{card}" not in aim.text:
            player = self.players[aim.side]
            was, now = (self.game.tallies(s, player)[aim.key] for s in (self.first, self.last))
            if _is_worthwhile(aim, was, now):
                yield aim.when, _words(aim, now), {aim.side: {aim.key: f"{aim.sign} {now}"}}
            return
        for piece, later, which, name in self.pieces(aim.side):
            if later and _is_worthwhile(aim, piece[aim.key], value := later[aim.key]):
                test = {**which, aim.key: f"{aim.sign} {value}" if aim.sign else True}
                yield aim.when, _words(aim, value, name), {aim.side: {"has": test}}

    def __iter__(self) -> Iterator[_Idea]:
        game, seat = self.game, self.recording.seat
        if self.last.outcome and self.last.outcome.winner == seat:
            yield "reach", "Win the game.", {"winner": "you"}
        for _, later, which, name in self.pieces("opponent"):
            if later is None:
                yield "reach", f"Get {name} out of play.", {"opponent": {"lacks": which}}
        known = {piece["name"] for piece in game.pieces(self.first, seat)}
        for new in dict.fromkeys(str(p["name"]) for p in game.pieces(self.last, seat)):
            if new not in known:
                yield "reach", f"Bring {as_text(new)} into play.", {"you": {"has": {"name": new}}}
        for _, later, which, name in self.pieces("you"):
            if later:
                yield "keep", f"Keep {name} in play", {"you": {"has": which}}
        editing = game.editing
        for aim in editing.AIMS:
            yield from self.aimed(aim)
        for move in [m for m in self.recording.own_moves if is_whole_move(game, m.action)][-1:]:
            assert move.node.parent is not None
            label = game.label(move.node.parent.state, move.action).text
            yield "reach", f"Make this move: {as_text(label)}.", {"played": [str(move.action)]}

    def goals(self) -> Iterator[GoalData]:
        passed = self.last.turn - max(self.first.turn, 1)
        states = [node.state for node in self.recording.path[self.recording.start.depth :]]
        defends = any(self.game.attack(s) and s.active != self.recording.seat for s in states)
        for when, text, conditions in self:
            if when == "reach":
                yield {"text": text, **({"turns": passed + 1} if passed else {}), when: conditions}
            elif passed:
                until = "the turn ends" if passed == 1 else f"{passed} turns have ended"
                word = "until" if when == "keep" else "when"
                yield {"text": f"{text} {word} {until}.", "turns": passed, when: conditions}
            elif defends:
                words = "through the attack" if when == "keep" else "after the attack"
                yield {"text": f"{text} {words}.", "until": "attack-ends", when: conditions}


def is_met(recording: Recording, goal: GoalData) -> bool:
    """Whether the line, replayed as a lesson, starts without the goal and then meets it."""
    try:
        replay = Replay(recording.scenario(goal))
        return replay.coach.progress().verdict == "open" and bool(replay.run())
    except TutorError:
        return False


def goals_met(recording: Recording) -> list[GoalData]:
    if recording.broken or not recording.own_moves:
        return []
    return [goal for goal in _Ideas(recording).goals() if is_met(recording, goal)]
