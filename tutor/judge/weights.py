"""How much each switch matters, from the stored report of `tutor simulate --compare-readings`."""

from __future__ import annotations

import json
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING, NamedTuple

from tutor.engine.reference import SwitchText, reference_of
from tutor.games import Game

if TYPE_CHECKING:
    from tutor.learn.comparison import ComparisonReport, Effect, Shift


class Weights(NamedTuple):
    # Every switch, by how often its weightiest option changed the winner, and then the game.
    switches: list[SwitchText]
    # What each option did, in a sentence, by (switch, option).
    effects: dict[tuple[str, str], str]
    method: str


def _is_clear(shift: Shift) -> bool:
    ends = shift["interval"]
    return ends is not None and (ends[0] > 0 or ends[1] < 0)


def _sentence(effect: Effect, report: ComparisonReport) -> str:
    games, changed, winners = report["games"], effect["games_changed"], effect["winner_changed"]
    if not changed["count"]:
        return f"Changed none of {games} bot games."
    low, high = winners["interval"]
    said = (
        f"Changed {changed['count']} of {games} bot games, and the winner of "
        f"{winners['count'] or 'none'} ({low:.0%} to {high:.0%})."
    )
    for who, shift in (
        (report["decks"][0]["name"], effect["first_deck_wins"]),
        ("The first player", effect["first_player_wins"]),
    ):
        if _is_clear(shift):
            before = max(0, shift["value"] - shift["change"])
            said += f" {who} won {shift['value']:.0%}, against {before:.0%}."
    if _is_clear(turns := effect["mean_turns"]):
        way = "longer" if turns["change"] > 0 else "shorter"
        said += f" Games were {abs(turns['change']):.1f} turns {way}."
    return said


@cache
def weights_of(game: Game) -> Weights:
    """A game with no stored report keeps the rulebook's order."""
    switches, stored = reference_of(game).switches, files(game.package) / "data" / "readings.json"
    if not stored.is_file():
        return Weights(list(switches.values()), {}, "")
    report: ComparisonReport = json.loads(stored.read_text("utf-8"))
    order = dict.fromkeys([*(each["switch"] for each in report["readings"]), *switches])
    return Weights(
        [switches[name] for name in order if name in switches],
        {(each["switch"], each["option"]): _sentence(each, report) for each in report["readings"]},
        report["method"],
    )
