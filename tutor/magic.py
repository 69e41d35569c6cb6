"""The `%%scenario` cell magic. It is handed the shell, so importing it loads nothing of Jupyter."""

from __future__ import annotations

import keyword
from collections.abc import Callable
from typing import Protocol

from tutor.engine.errors import TutorError
from tutor.session.session import Session


class Shell(Protocol):
    user_ns: dict[str, object]

    def register_magic_function(
        self, func: Callable[[str, str], object], magic_kind: str, magic_name: str
    ) -> None: ...


class CellError(TutorError):
    """The fault is in the cell's own text, so IPython is asked to show no traceback."""

    def _render_traceback_(self) -> list[str]:
        return [str(self)]


def register(shell: Shell) -> None:
    def scenario(line: str, cell: str) -> Session:
        """Shows the scenario that the cell holds as YAML. `%%scenario s` also keeps it in `s`."""
        from tutor.session.start import written_session

        name = line.partition("#")[0].strip()
        if name and (not name.isidentifier() or keyword.iskeyword(name)):
            fix = "Write “%%scenario” alone or with one name, and the board on the lines below."
            raise CellError(f"“{name}” cannot be a variable's name.", fix)
        try:
            # The cell's first line is the magic's own.
            session = written_session(f"\n{cell}")
        except TutorError as error:
            raise CellError(error.cause, error.fix, error.place) from None
        if name:
            shell.user_ns[name] = session
        return session

    shell.register_magic_function(scenario, "cell", "scenario")
