"""Run by the export under Pyodide, whose bytecode is not that of the Python that exports."""

from __future__ import annotations

import py_compile
from pathlib import Path

from tutor.app.kit.templates import load_template
from tutor.publish.export.worker.host import HOME, keep_compiled_templates
from tutor.views.templating import templates_of

# The others lose their docstrings and assertions, as under `python -OO`.
_READ_THEIR_DOCSTRINGS = ("_pyodide/", "pyodide/", "graphviz/")
# These are seldom used, and their source is the smaller download.
_LEFT_AS_SOURCE = ("et_xmlfile/", "openpyxl/", "rapidfuzz/", "segno/")


def compile_templates() -> None:
    keep_compiled_templates()
    views, app = HOME / "tutor" / "views" / "templates", HOME / "tutor" / "app"
    for file in views.rglob("*.html"):
        templates_of("tutor.views").get_template(file.relative_to(views).as_posix())
    for file in app.glob("**/templates/*.html"):
        load_template((file.parents[1].relative_to(app) / file.name).as_posix())


def compile_modules(folder: str) -> None:
    """Replaces each module by its bytecode. One that does not compile is left to say so if used."""
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    for file in list(Path(folder).rglob("*.py")):
        name = file.relative_to(folder).as_posix()
        if name.startswith(_LEFT_AS_SOURCE):
            continue
        level = 0 if name.startswith(_READ_THEIR_DOCSTRINGS) else 2
        if py_compile.compile(str(file), f"{file}c", name, False, level, unchecked, quiet=2):
            file.unlink()
