"""What keeps the seams between the parts visible."""

import ast
import re
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

import tutor

PACKAGE = Path(tutor.__file__).parent


def module_of(path):
    return ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(
        ".__init__"
    )


def imported_by(path):
    """Inside functions and for types too, since those hide a cycle without removing it."""
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom):
            for name in node.names:
                folder = PACKAGE.parent.joinpath(*node.module.split("."))
                is_module = (folder / name.name).is_dir() or (folder / f"{name.name}.py").exists()
                yield f"{node.module}.{name.name}" if is_module else node.module


@pytest.mark.parametrize("folder", ["engine", "games", "views"])
def test_no_modules_import_each_other(folder):
    graph = {module_of(path): set(imported_by(path)) for path in (PACKAGE / folder).rglob("*.py")}
    assert len(list(TopologicalSorter(graph).static_order())) >= len(graph)


def test_any_is_kept_for_data_from_outside():
    sources = (path.read_text("utf-8") for path in PACKAGE.rglob("*.py"))
    assert sum(len(re.findall(r"\bAny\b", source)) for source in sources) <= 200
