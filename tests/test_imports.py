"""What import-linter cannot say: the rules run on the standard library alone."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parents[1] / "tutor"


def packages_imported_by(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module.partition(".")[0]


@pytest.mark.parametrize("folder", ["engine", "printed", "games"])
def test_the_rules_import_only_the_standard_library(folder):
    used = {
        name for path in (PACKAGE / folder).rglob("*.py") for name in packages_imported_by(path)
    }
    assert used - sys.stdlib_module_names == {"tutor"}


def test_every_game_is_dealt_by_a_python_that_has_no_packages():
    code = (
        "import tutor, tutor.games\n"
        "print(all(tutor.new_game(key, 7).legal_actions() for key in tutor.games.GAME_KEYS))"
    )
    printed = subprocess.check_output([sys.executable, "-S", "-c", code], cwd=PACKAGE.parent)
    assert printed.strip() == b"True"
