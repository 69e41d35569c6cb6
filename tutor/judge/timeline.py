"""When a timed effect ends, found by playing the turns."""

from __future__ import annotations

from typing import NamedTuple

from tutor.engine.reference import reference_of
from tutor.engine.switches import Switches
from tutor.engine.wording import plural
from tutor.games import Game
from tutor.games.interfaces.questions import ToldDuration, Working
from tutor.games.interfaces.timeline import TimedTurn
from tutor.judge.clash import Dependence

LONGEST = 6
_ORDINALS = ("next", "second", "third", "fourth", "fifth", "sixth")


class Timeline(NamedTuple):
    question: str
    answer: str
    # Each turn in which the effect holds, under its name.
    turns: tuple[tuple[str, TimedTurn], ...]
    rules: tuple[str, ...]
    depends_on: tuple[Dependence, ...]

    def __str__(self) -> str:
        others = (f"With {d.switch}: {d.option}. {d.text}" for d in self.depends_on)
        return "\n".join([self.question, f"{self.answer} [{', '.join(self.rules)}]", *others])


def _whose(player: int, you: int) -> str:
    return "your" if player == you else "your opponent's"


def timeline_of(game: Game, duration: int, active: int, you: int, switches: Switches) -> Timeline:
    """An effect of at most LONGEST units lands in the turn of `active`. Player 0 went first."""
    timer = game.timeline
    assert timer, "Only a game with a timeline is asked for one."

    def play(under: Switches) -> tuple[tuple[str, TimedTurn], ...]:
        first, *later = timer.turns(duration, active, under)
        names = (f"{_whose(t.player, you)} {_ORDINALS[at // 2]} turn" for at, t in enumerate(later))
        return (("this turn", first), *zip(names, later, strict=True))

    def answer(turns: tuple[tuple[str, TimedTurn], ...]) -> str:
        return f"It ends in the {timer.MOMENT} of {turns[-1][0]}."

    turns = play(switches)
    rules, depends_on = turns[-1][1].rules, []
    for switch in reference_of(game).switches_on(rules):
        for option, text in switch.options.items():
            other = answer(play(Switches({**switches, switch.name: option})))
            if other != answer(turns):
                depends_on.append(Dependence(switch.name, option, f"{text} {other}"))
    question = (
        f"{timer.EFFECT} for {plural(duration, timer.UNIT)} on "
        f"{_whose(active, you)} turn, and you went {('first', 'second')[you]}: when does it end?"
    )
    return Timeline(question, answer(turns), turns, rules, tuple(depends_on))


def work_duration(game: Game, told: ToldDuration, switches: Switches) -> Working | None:
    """When it ends, for each case that the question leaves open and that makes a difference."""
    if game.timeline is None or not 1 <= told.length <= LONGEST:
        return None
    parts, rules = [], list[str]()
    for own_turn in (True, False) if told.own_turn is None else (told.own_turn,):
        seats = [(you if own_turn else 1 - you, you) for you in (0, 1)]
        first, second = (timeline_of(game, told.length, *each, switches) for each in seats)
        ends = first.answer
        if second.answer != ends:
            ends = f"If you went first: {first.answer} If you went second: {second.answer}"
        whose = "your" if own_turn else "your opponent's"
        parts.append(f"If it landed in {whose} turn: {ends}" if told.own_turn is None else ends)
        rules += first.rules
    length = plural(told.length, game.timeline.UNIT)
    when = "" if told.own_turn is None else f", from {whose} turn"
    counts = f"The {game.timeline.UNIT} in which it lands counts as its first."
    return Working(f"An effect for {length}{when}", " ".join([*parts, counts]), tuple(rules))
