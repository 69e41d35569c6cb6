"""Finds the files of a folder that someone else wrote, and never one outside it."""

from __future__ import annotations

import os
from pathlib import Path, PureWindowsPath

from tutor.engine.document import Doc
from tutor.engine.errors import TutorError, did_you_mean
from tutor.engine.names import fold
from tutor.files.folders import check_depth

_COPY_IN = "Copy the file into the folder, and name it from there."
# What operating systems and spreadsheet programs leave beside a person's files.
_LITTER = ("thumbs.db", "desktop.ini", "__macosx")


def _entries(folder: Path) -> list[os.DirEntry[str]]:
    try:
        found = list(os.scandir(folder)) if folder.is_dir() else []
    except OSError as error:
        cause = f"This folder cannot be read: {error.strerror}."
        raise TutorError(cause, "Check its permissions.", str(folder)) from None
    found.sort(key=lambda each: os.path.normcase(each.name))
    return [each for each in found if each.name[0] not in ".~" and fold(each.name) not in _LITTER]


def _listing(folder: Path) -> list[Path]:
    return [folder / each.name for each in _entries(folder)]


class Fence:
    """Names match in any letter case, so a folder made on Windows opens anywhere."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self._real = Path(os.path.realpath(root))

    def admit(self, path: Path) -> Path:
        if not Path(os.path.realpath(path)).is_relative_to(self._real):
            raise TutorError("This is a link that leads out of the folder.", _COPY_IN, str(path))
        if not (path.is_file() or path.is_dir()):
            raise TutorError("This is not an ordinary file.", "Remove it.", str(path))
        return path

    def find(self, *parts: str) -> Path | None:
        path = self.root
        for part in parts:
            found = [each for each in _listing(path) if fold(each.name) == fold(part)]
            if not found:
                return None
            path = self.admit(path / part if path / part in found else found[0])
        return path

    def named(self, doc: Doc) -> Path:
        """The file or folder whose path is the value of `doc`."""
        # Read as on Windows, where both kinds of slash divide and drives have letters.
        written = PureWindowsPath(text := doc.text())
        if written.anchor or ".." in written.parts or text.startswith("~"):
            doc.fail(f"“{text}” points outside the tutorial folder.", _COPY_IN)
        if not written.parts or (path := self.find(*written.parts)) is None:
            beside = _listing(self.find(*written.parts[:-1]) or self.root)
            hint = did_you_mean(written.name, (each.name for each in beside))
            doc.fail(f"There is no “{text}” in the tutorial folder.", hint or _COPY_IN)
        return path

    def called(self, folder: Path | None, stem: str, suffixes: tuple[str, ...]) -> Path | None:
        """The one file in `folder` with this name and any of these endings."""
        names = {fold(stem + suffix) for suffix in suffixes}
        found = [each for each in _listing(folder) if fold(each.name) in names] if folder else []
        if len(found) > 1:
            cause = f"Both {found[0].name} and {found[1].name} are here."
            raise TutorError(cause, "Keep only the one that you use.", str(folder))
        return self.admit(found[0]) if found else None

    def files(self, path: Path | None) -> list[Path]:
        """Every file at or under `path`, by name. Links to folders are checked, not followed."""
        return [Path(each) for each in self.walk(path)]

    def walk(self, path: Path | None) -> list[os.PathLike[str]]:
        """As `files`, without the cost of a Path for each."""
        found: list[os.PathLike[str]] = []
        waiting: list[Path | os.DirEntry[str]] = [path] if path else []
        while waiting:
            each = waiting.pop()
            # A plain file in a folder that was admitted cannot lead anywhere else.
            plain = isinstance(each, os.DirEntry) and each.is_file(follow_symlinks=False)
            if plain or self.admit(Path(each)).is_file():
                found.append(each)
            elif each == path or not each.is_symlink():
                check_depth(Path(each), self.root)
                waiting += reversed(_entries(Path(each)))
        return found
