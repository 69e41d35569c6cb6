"""When a timed effect ends, found by playing the turns."""

from __future__ import annotations

from typing import NamedTuple

from tutor.engine.reference import reference_of
from tutor.engine.switches import Switches
from tutor.engine.wording import plural
from tutor.games import Game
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
