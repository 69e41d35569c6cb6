"""A `graphviz.Digraph` that draws itself with no `dot` installed."""

from __future__ import annotations

import os
from pathlib import Path

import graphviz

from tutor.engine.errors import TutorError, suggest
from tutor.views.dot import run_dot

# What a diagram can be saved as by its file's name alone. The last two are its source.
FILE_FORMATS = ("svg", "png", "pdf", "dot", "gv")
FilePath = str | os.PathLike[str]


class Diagram(graphviz.Digraph):  # type: ignore[misc]
    """`pipe` and `render` take the arguments of graphviz's own."""

    def pipe(
        self,
        format: str | None = None,
        renderer: str | None = None,
        formatter: str | None = None,
        neato_no_op: bool | int | None = None,
        quiet: bool = False,
        *,
        engine: str | None = None,
        encoding: str | None = None,
    ) -> bytes | str:
        format, engine = (format or self.format).lower(), engine or self.engine
        parts = (format, renderer or self.renderer, formatter or self.formatter)
        try:
            drawn = run_dot(self.source, ":".join(filter(None, parts)), engine)
        except (ValueError, OSError, RuntimeError) as error:
            cause = f"Graphviz cannot draw this as “{format}” with “{engine}”: {error}"
            raise TutorError(cause, "SVG, PNG and PDF work, with the engine “dot”.") from None
        return drawn.decode(encoding) if encoding else drawn

    def render(
        self,
        filename: FilePath | None = None,
        directory: FilePath | None = None,
        view: bool = False,
        cleanup: bool = False,
        format: str | None = None,
        renderer: str | None = None,
        formatter: str | None = None,
        neato_no_op: bool | int | None = None,
        quiet: bool = False,
        quiet_view: bool = False,
        *,
        outfile: FilePath | None = None,
        engine: str | None = None,
        raise_if_result_exists: bool = False,
        overwrite_source: bool = False,
    ) -> str:
        named = None
        if outfile is not None:
            named = Path(self.directory if directory is None else "", outfile)
            suffix = named.suffix[1:].lower()
            format = suffix if suffix in graphviz.FORMATS else format
            filename = named.with_suffix(".gv") if filename is None else filename
        format = format or self.format
        drawn = self.pipe(format, renderer, formatter, engine=engine)
        assert isinstance(drawn, bytes)
        source = Path(self.save(filename, directory=directory, skip_existing=None))
        result = named or source.with_name(f"{source.name}.{format}")
        if raise_if_result_exists and result.exists():
            raise graphviz.FileExistsError(f"output file exists: {os.fspath(result)!r}")
        result.parent.mkdir(parents=True, exist_ok=True)
        result.write_bytes(drawn)
        if cleanup and source != result:
            source.unlink()
        if view or quiet_view:
            graphviz.view(result, quiet=quiet_view)
        return os.fspath(result)


def format_of(path: FilePath) -> str:
    """The kind of picture that a file's name asks for."""
    if (suffix := Path(path).suffix[1:].lower()) not in FILE_FORMATS:
        cause = "A diagram's file needs an ending that says what kind of picture it is."
        endings = [f".{each}" for each in FILE_FORMATS]
        raise TutorError(cause, suggest(f".{suffix}", endings), os.fspath(path))
    return suffix


def diagram_bytes(diagram: Diagram, format: str) -> bytes:
    """The contents of a file in one of FILE_FORMATS."""
    source: str = diagram.source
    return source.encode() if format in ("dot", "gv") else run_dot(source, format)
