"""Writes a site's files, replacing only what an earlier export wrote and nobody has edited."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path

from tutor.engine.errors import TutorError
from tutor.files.folders import make_folder
from tutor.files.limits import OverLimit, parse_json

MANIFEST = "tutor-site.json"
FORMAT = 1
_OWN_NAME = re.compile(
    r"index\.html|tutor(?:\.webmanifest|-offline\.js|-licences\.txt)"
    r"|(?:art|assets|data)/[0-9a-f]{12}\.[a-z]+"
)
_ELSEWHERE = "Move it away, or name another folder with --out."


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()[:16]


class SiteFolder:
    """Its manifest lists what each file of ours may hold, so other files are never touched."""

    def __init__(self, path: Path) -> None:
        self.path = path
        with self._writing():
            if path.exists() and not path.is_dir():
                raise TutorError("This is a file.", "Name a folder with --out.", str(path))
            self._own = self._read_manifest()
            self._require_ours(["index.html"])

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            cause = f"The site cannot be written here: {error.strerror}."
            raise TutorError(cause, "Name a folder of your own.", str(self.path)) from None

    def _read_manifest(self) -> dict[str, list[str]]:
        file = self.path / MANIFEST
        if not (file.exists() or file.is_symlink()):
            return {}
        try:
            data = parse_json(file.read_text("utf-8-sig"))
            if data["format"] > FORMAT:
                cause = "A newer release of the tutor exported this site."
                raise TutorError(cause, "Upgrade, or name another folder with --out.", str(file))
            return {k: list(v) for k, v in data["files"].items() if _OWN_NAME.fullmatch(k)}
        except (ValueError, LookupError, TypeError, AttributeError, OverLimit):
            raise TutorError(
                "This is not an export's list of files.", _ELSEWHERE, str(file)
            ) from None

    def _is_ours(self, name: str) -> bool:
        file = self.path / name
        plain = file.is_file() and not file.is_symlink()
        return plain and _digest(file.read_bytes()) in self._own.get(name, ())

    def _require_ours(self, names: Iterable[str]) -> None:
        for name in names:
            file = self.path / name
            if file.parent != self.path and (file.parent.is_symlink() or file.parent.is_file()):
                raise TutorError("The site needs a folder here.", _ELSEWHERE, str(file.parent))
            if (file.exists() or file.is_symlink()) and not self._is_ours(name):
                cause = "The export did not write this file as it is, so it changed nothing."
                raise TutorError(cause, _ELSEWHERE, str(file))

    def _replace(self, name: str, content: bytes) -> None:
        file = self.path / name
        make_folder(file.parent)
        # Half a file would pass for a person's own, and block the next export.
        partial = file.with_name(f".{file.name}.tutor-partial")
        partial.unlink(missing_ok=True)
        partial.write_bytes(content)
        partial.replace(file)

    def _list(self, own: Mapping[str, list[str]]) -> None:
        manifest = {"format": FORMAT, "files": dict(sorted(own.items()))}
        self._replace(MANIFEST, json.dumps(manifest, separators=(",", ":")).encode())

    def write(self, files: Mapping[str, bytes]) -> None:
        """An export that is cut short leaves the old site whole: `index.html` changes last."""
        with self._writing():
            self._require_ours(files)
            new = {name: [_digest(content)] for name, content in files.items()}
            old = self._own
            self._list({name: old.get(name, []) + new.get(name, []) for name in {*old, *new}})
            for name in sorted(files, key=lambda name: (name == "index.html", "/" not in name)):
                self._replace(name, files[name])
            for name in old.keys() - new.keys():
                if self._is_ours(name):
                    (self.path / name).unlink()
            self._list(new)
            self._own = new
