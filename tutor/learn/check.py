"""Checks scenarios: that each can be read, replays as written, and keeps its promises."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from tutor.engine.errors import TutorError, suggest
from tutor.engine.names import fold
from tutor.engine.reference import reference_of
from tutor.files.library import CHAPTER_FILE, Library, Listing
from tutor.files.limits import is_too_dense
from tutor.files.mined import MinedPuzzle
from tutor.files.scenario import Reading, Scenario
from tutor.learn.proofs import Proofs, prove_reading, prove_taught, written
from tutor.learn.replay import Replay
from tutor.learn.solver import BUDGET


class Report(NamedTuple):
    """`rules` are the ids that the replay really cited. Each problem names its file and line."""

    id: str
    game: str
    kind: str
    rules: tuple[str, ...] = ()
    problems: tuple[str, ...] = ()
    # These leave it ok.
    warnings: tuple[str, ...] = ()

    @property
    def ok(self) -> bool:
        return not self.problems

    def to_dict(self) -> dict[str, object]:
        lists = {"rules": list(self.rules), "problems": list(self.problems)}
        lists["warnings"] = list(self.warnings)
        return {"id": self.id, "game": self.game, "kind": self.kind, "ok": self.ok, **lists}


def _warnings(scenario: Scenario) -> Iterator[str]:
    yield from scenario.source.warnings
    for key, text in (("prose", scenario.prose), ("closing", scenario.closing)):
        if is_too_dense(text):
            place = scenario.source.place(scenario.source.doc[key].path)
            yield f"{place}: This has too many signs to format, so it is shown plain. Shorten it."


def check_scenario(scenario: Scenario, budget: int = BUDGET) -> Report:
    problems: list[str] = []
    cited: set[str] = set()

    def holds(proof: Callable[[], object]) -> bool:
        try:
            with scenario.source.placing():
                proof()
        except TutorError as error:
            problems.append(str(error))
            return False
        return True

    def read_otherwise(reading: Reading) -> None:
        cited.update(prove_reading(scenario, reading))

    def prove() -> None:
        replay = Replay(scenario)
        if replay.coach.exercise and replay.coach.progress().verdict != "open":
            cause = f"The goal has been {replay.coach.progress().verdict} before the first move."
            scenario.source.doc["goal"].fail(cause, "Change the goal or the board.")
        replayed = holds(replay.run)
        cited.update(replay.cited)
        if (solver := replay.coach.solver) is not None:
            if replayed:
                for proof in Proofs(replay, budget).all():
                    holds(proof)
            else:
                problems[-1] = f"{problems[-1]} {written(solver, budget)}".strip()
        for reading in scenario.readings:
            holds(partial(read_otherwise, reading))
        if replayed:
            prove_taught(scenario, cited)

    holds(prove)
    in_order = (rule for rule in reference_of(scenario.game).entries if rule in cited)
    found = ((*in_order,), (*problems,), (*_warnings(scenario),))
    return Report(scenario.id, scenario.game.key, scenario.kind, *found)


def check_entry(library: Library, entry: Listing) -> Report:
    try:
        return check_scenario(library.read(entry))
    except TutorError as error:
        return Report(entry.id, entry.game, entry.kind, problems=(str(error),))


def check_mined(puzzle: MinedPuzzle) -> Report:
    try:
        return check_scenario(puzzle.scenario)
    except TutorError as error:
        return Report(puzzle.id, puzzle.game.key, "puzzle", problems=(str(error),))


def check_answer_board(board: Scenario) -> Report:
    """Its answer also cites definitions and silences of the rulebook, which no event does."""
    return check_scenario(replace(board, teaches=()))


def library_problems(library: Library, under: str = "") -> Iterator[str]:
    """Faults of the folder itself: its chapter files, and ids or aliases used twice."""
    for chapter in library.top.walk():
        if not f"{chapter.id}/".startswith(under):
            continue
        names = [fold(e.path.stem) for e in chapter.entries]
        names += [fold(folder.path.name) for folder in chapter.folders]
        try:
            for name in chapter.read_about().order:
                if name not in names:
                    cause = f"“order” lists “{name}”, which is not in this folder."
                    yield str(
                        TutorError(cause, suggest(name, names), f"{chapter.path / CHAPTER_FILE}")
                    )
        except TutorError as error:
            yield str(error)
    owners: dict[str, Listing] = {}
    for entry in library:
        for name in (entry.id, *entry.aliases):
            owner = owners.setdefault(fold(name), entry)
            if owner is not entry and any(each.id.startswith(under) for each in (owner, entry)):
                yield f"{entry.path}: The id “{name}” also leads to {owner.path}. Rename one."
