"""Walks folders, and writes them without ever replacing a person's files."""

from __future__ import annotations

import errno
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from tutor.engine.errors import TutorError
from tutor.files.limits import DEEPEST, too_deep


def check_depth(folder: Path, top: Path) -> None:
    if len(folder.parts) - len(top.parts) > DEEPEST:
        raise too_deep(str(folder))


def files_under(top: Path, hidden: bool = False) -> Iterator[Path]:
    """In no order. Links to folders are not followed."""
    for folder, folders, names in os.walk(top):
        check_depth(Path(folder), top)
        for found in (folders, names):
            found[:] = [name for name in found if hidden or not name.startswith(".")]
        yield from filter(os.path.isfile, (Path(folder, name) for name in names))


def make_folder(folder: Path) -> None:
    """With the folders above it. Raises OSError."""
    if sum(not each.exists() for each in folder.parents[: DEEPEST + 1]) > DEEPEST:
        raise OSError(errno.ENAMETOOLONG, f"its folders are nested more than {DEEPEST} deep")
    folder.mkdir(parents=True, exist_ok=True)


@contextmanager
def _writing(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = f"Nothing can be written here: {error.strerror}."
        raise TutorError(cause, "Name a folder of your own.", str(folder)) from None


def _create(path: Path, data: bytes) -> None:
    with path.open("xb") as file:
        file.write(data)


def write_new_folder(folder: Path, files: Mapping[str, bytes]) -> None:
    """Writes `files`, by their paths, into a folder that is new or holds only hidden files."""
    with _writing(folder):
        if folder.is_file() or any(not path.name.startswith(".") for path in folder.glob("*")):
            fix = "Name a new folder or an empty one."
            raise TutorError("This is already in use, and was left as it is.", fix, str(folder))
        for name, data in files.items():
            make_folder((folder / name).parent)
            _create(folder / name, data)


def copy_missing(source: Path, folder: Path) -> None:
    """Adds to `folder` a writable copy of each file of `source` that it lacks."""
    with _writing(folder):
        for path in sorted(files_under(source)):
            make_folder((copy := folder / path.relative_to(source)).parent)
            with suppress(FileExistsError):
                _create(copy, path.read_bytes())


def write_new_file(path: str | os.PathLike[str], content: bytes) -> None:
    place = os.fspath(path)
    try:
        with Path(path).open("xb") as stream:
            stream.write(content)
    except FileExistsError:
        fix = "Choose another name, or move that file away."
        raise TutorError("This file exists, and is left as it is.", fix, place) from None
    except OSError as error:
        cause = f"This file cannot be written: {error.strerror}."
        raise TutorError(cause, "Check the folder and its permissions.", place) from None
