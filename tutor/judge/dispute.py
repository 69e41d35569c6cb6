"""A dispute as one thing: the board, the readings and the moves, from which the finding follows."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import takewhile

from tutor.engine.document import Doc
from tutor.engine.errors import TutorError
from tutor.engine.moves import read_move
from tutor.engine.notation import PASS
from tutor.engine.state import State
from tutor.files.conditions import names_move
from tutor.files.links import opened, pack
from tutor.files.positions import read_position, write_position
from tutor.files.profile import Profile, profile_from_doc
from tutor.files.scenario import Scenario
from tutor.files.yaml_file import dump_yaml
from tutor.games import Game
from tutor.judge.adjustments import Adjustment, is_adjustment, read_adjustment
from tutor.judge.finding import Finding, adjustment_number, make_adjustment, read_moves, replay
from tutor.judge.overruled import overruled_notes
from tutor.judge.verdict import signature
from tutor.session.session import Session
from tutor.session.share import position_data
from tutor.session.tree import Node

FORMAT = 1
KIND = "dispute"
LONGEST_TEXT = 40_000


@dataclass
class Dispute:
    game: Game
    # It carries its own switches.
    start: State
    # The event under which it was ruled on.
    profile: Profile
    # As typed. A step “adjust 2” is the second of `adjustments`.
    moves: str = ""
    adjustments: list[Adjustment] = field(default_factory=list)

    def is_on(self, state: State) -> bool:
        """Whether that is its board, under whichever readings."""
        return self.start._replace(switches=state.switches) == state

    def replay(self, session: Session | None = None) -> Finding:
        session = session or Session(self.game, self.start)
        return replay(session, read_moves(self.moves), self.adjustments)

    def _written(self, node: Node) -> str:
        if node.action is not None:
            return str(node.action)
        if (adjustment := Adjustment.at(self.game, node)) not in self.adjustments:
            self.adjustments.append(adjustment)
        return f"adjust {self.adjustments.index(adjustment) + 1}: {adjustment.note}"

    def line_to(self, node: Node) -> list[str]:
        """Every step from the start to there, short of a concession."""
        steps = takewhile(lambda each: each.action or is_adjustment(each), node.path()[1:])
        return [self._written(each) for each in steps]

    def walk(self, session: Session, line: list[str]) -> None:
        """Follows a `line_to` from the start, as far as it goes."""
        session.restart()
        with suppress(TutorError):
            for step in line:
                if number := adjustment_number(step):
                    make_adjustment(session, number, self.adjustments)
                else:
                    session.play(step)

    def take_in(self, node: Node) -> None:
        """Writes the adjustment at `node` into the moves, after those that led to it."""
        path, finding = node.path(), self.replay()

        def is_on_path(step: Node) -> bool:
            return step.depth < node.depth and step.state == path[step.depth].state

        shared = list(takewhile(lambda step: is_on_path(step.node), finding.steps))
        since = path[(shared[-1].node.depth if shared else 0) + 1 :]
        later = finding.moves[len(shared) :]
        for played in (each.action for each in since if each.action):
            # A move that was typed, and then played at the table, is one move.
            with suppress(TutorError):
                if later and names_move(self.game, read_move(self.game, later[0]), played):
                    later.pop(0)
        # Passes are left out, but those just before an adjustment say at which moment it was.
        last = max((at for at, each in enumerate(since[:-1]) if each.action != PASS), default=-1)
        added = [self._written(n) for at, n in enumerate(since) if n.action != PASS or at > last]
        self.moves = "\n".join([*(step.text for step in shared), *added, *later])

    def notes(self, finding: Finding) -> list[str]:
        return overruled_notes(self.game, self.profile, finding.rules)

    def text(self, finding: Finding) -> str:
        """The finding as plain text, fit to attach to an appeal."""
        lines = [f"{finding.headline} {finding.stopped}".strip(), *map(str, finding.reasons)]
        lines += [*filter(None, [finding.problem]), *self.notes(finding), ""]
        lines += [f"{n}. {move}  {end}" for n, (move, end) in enumerate(finding.outcomes(), 1)]
        return "\n".join([*lines, "", signature(self.game, self.profile, self.start.switches)])

    def _own_data(self) -> dict[str, object]:
        return {
            "profile": self.profile.for_calls(self.game).to_data(),
            "moves": self.moves,
            "adjustments": [each.to_data() for each in self.adjustments],
        }

    def to_data(self) -> dict[str, object]:
        if (position := write_position(self.game, self.start)) is None:
            raise TutorError("This dispute starts in mid-move.", "Set its board in the editor.")
        return {**position, KIND: self._own_data()}

    def to_link(self, replayed: bool = True, at: Node | None = None) -> str:
        """It opens on the finding, or with the table `at` another position."""
        line = {"at": self.line_to(at)} if at else {}
        return pack(KIND, {**self.to_data(), "replayed": replayed, **line}, FORMAT)

    def _solution(self, finding: Finding) -> Iterator[object]:
        """A ruling cannot play an adjustment, so its line stops at the first."""
        for node in finding.node.path()[1:]:
            if node.action is None:
                return
            yield str(node.action)
        rules = list(dict.fromkeys(rule for each in finding.reasons for rule in each.rules))
        if finding.illegal and rules:
            yield {"refused": finding.stopped, "rules": rules}

    def to_file(self, title: str = "A dispute") -> str:
        """A ruling that `tutor check` replays, with all that the editor needs under `dispute`."""
        finding = self.replay()
        data = position_data(Session(self.game, self.start), title)
        del data["opening"]
        prose = "\n".join(f"    {line}" for line in self.text(finding).splitlines())
        told = {"prose": f"The finding:\n\n{prose}", "solution": list(self._solution(finding))}
        return dump_yaml({**data, **told, KIND: self._own_data()})


def _read(game: Game, start: State, doc: Doc) -> Dispute:
    doc.only(("profile", "moves", "adjustments"))
    adjustments = [read_adjustment(game, item) for item in doc["adjustments"].items()]
    moves = doc["moves"].text("")[:LONGEST_TEXT]
    return Dispute(game, start, profile_from_doc(doc["profile"]), moves, adjustments)


def dispute_from_data(data: object) -> Dispute:
    return _read(*read_position(doc := Doc(data)), doc[KIND])


def dispute_from_link(link: str) -> tuple[Dispute, bool, list[str] | None]:
    """The dispute, whether it was replayed, and the line to the table's position if it has one."""
    with opened(KIND, link, FORMAT) as doc:
        line = [step.text() for step in doc["at"].items()] if doc["at"].value is not None else None
        return dispute_from_data(doc.value), doc["replayed"].flag(), line


def is_dispute_link(fragment: str) -> bool:
    return fragment.partition(".")[0] == KIND


def saved_dispute(scenario: Scenario) -> Dispute | None:
    """The one that the scenario was saved from, if it was."""
    with scenario.source.placing() as doc:
        return _read(scenario.game, scenario.state, doc[KIND]) if doc[KIND] else None


def dispute_of(scenario: Scenario, profile: Profile) -> Dispute:
    """A scenario's own moves, with the refusal that ends them if one does."""
    if saved := saved_dispute(scenario):
        return saved
    steps = (*scenario.opening, *(() if scenario.goal else scenario.solution))
    moves = [step.move for step in steps if step.move]
    moves += [step.refused for step in steps[-1:] if step.refused]
    return Dispute(scenario.game, scenario.state, profile, "\n".join(map(str, moves)))
