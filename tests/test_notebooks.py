"""Every notebook runs from top to bottom in a real kernel, and the course has one per chapter."""

import re
from pathlib import Path

import nbformat
import pytest
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError

from tutor.files.library import built_in
from tutor.games import GAME_KEYS

ROOT = Path(__file__).parents[1]
FOLDER = ROOT / "notebooks"
NOTEBOOKS = sorted(FOLDER.glob("*.ipynb"))
START = FOLDER / "00-start-here.ipynb"

# A table draws nothing until a browser greets it, and it shows its errors instead of raising them.
LOOK_AT_THE_SCREENS = """
import gc
from tests.support.screen import Visitor
from tutor.widgets.screen import ScreenWidget

faults = []
for widget in [it for it in gc.get_objects() if ScreenWidget in type(it).__mro__ and it.comm]:
    visitor = Visitor(widget.screen)
    if "tutor-toast-error" in visitor.html or not visitor.text:
        faults.append(visitor.notice or "A screen is empty.")
    widget.close()
assert not faults, faults
"""

# `interact` shows an error in its own output, so each control is also tried here, at both ends.
MOVE_THE_CONTROLS = """
from ipywidgets import interactive
from ipywidgets.widgets.widget import _instances

for form in [each for each in _instances.values() if isinstance(each, interactive)]:
    for name, control in zip(form.kwargs, form.kwargs_widgets):
        ends = (control.min, control.max) if hasattr(control, "max") else (False, True)
        for value in getattr(control, "options", ends):
            form.f(**{**form.kwargs, name: value})
    form.close()
"""

every_notebook = pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)


def read(path):
    return nbformat.read(path, nbformat.NO_CONVERT)


def text_of(path, kind):
    return "\n".join(cell.source for cell in read(path).cells if cell.cell_type == kind)


def links_of(path):
    return re.findall(r"\]\((?!\w+:|#)([^)#]+)", text_of(path, "markdown"))


def course():
    """Each chapter of lessons, with the notebook that it should have."""
    for game in GAME_KEYS:
        chapters = built_in().chapters(game)
        taught = [each for each in chapters if any(e.kind == "lesson" for e in each.entries)]
        for number, chapter in enumerate(taught, 1):
            yield chapter.id, FOLDER / f"{game}-{number:02}-{chapter.path.name}.ipynb"


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    """Runs cells in an empty namespace of one shared kernel, and returns their outputs."""
    # With no folders to search, "python3" is this very Python and not a developer's own kernel.
    manager = AsyncKernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
    # nbclient now and then notices a reply only when its wait runs out, so the wait is short.
    client = NotebookClient(nbformat.v4.new_notebook(), manager, timeout=40)

    def run(*sources):
        cells = [nbformat.v4.new_code_cell(source) for source in ("%reset -f", *sources)]
        client.nb.cells = [*cells, nbformat.v4.new_code_cell(LOOK_AT_THE_SCREENS)]
        client.reset_execution_trackers()
        for index, cell in enumerate(client.nb.cells):
            client.execute_cell(cell, index)
        return [output for cell in cells for output in cell.outputs]

    with client.setup_kernel(cwd=str(tmp_path_factory.mktemp("kernel")), cleanup_kc=True):
        run(f"import sys; sys.path.insert(0, {str(ROOT)!r})")
        yield run


@every_notebook
def test_the_notebook_runs_without_an_error(path, run):
    code = (cell.source for cell in read(path).cells if cell.cell_type == "code")
    outputs = run(*code, MOVE_THE_CONTROLS)
    assert [o for o in outputs if o.output_type == "error" or o.get("name") == "stderr"] == []
    assert any("application/vnd.jupyter.widget-view+json" in o.get("data", ()) for o in outputs)
    # A move that has lost its card is refused, not raised, so it would only show in the output.
    assert [o.text for o in outputs if "Did you mean" in o.get("text", "")] == []


def test_an_error_that_a_table_draws_fails_the_run(run):
    broken = """
import tutor
from tutor.widgets import Table

screen = Table(tutor.new_game("obsidian", seed=1)).screen
screen.on_connect(lambda: tutor.load("no/such/lesson"))
"""
    with pytest.raises(CellExecutionError, match=r"AssertionError.*no/such/lesson"):
        run(broken)


def test_no_name_is_left_over_from_the_notebook_before(run):
    run("left_over = 1")
    with pytest.raises(CellExecutionError, match="NameError"):
        run("left_over")


@every_notebook
def test_the_notebook_is_stored_clean(path):
    notebook = read(path)
    nbformat.validate(notebook)
    assert notebook.metadata.kernelspec.name == "python3"
    assert all(cell.get("id") for cell in notebook.cells)
    assert not any(cell.get("outputs") or cell.get("execution_count") for cell in notebook.cells)


@every_notebook
def test_its_links_and_the_scenarios_that_it_names_exist(path):
    assert [link for link in links_of(path) if not (FOLDER / link).is_file()] == []
    named = re.findall(rf"`((?:{'|'.join(GAME_KEYS)})/[\w/-]+)`", text_of(path, "markdown"))
    assert set(named) <= {entry.id for entry in built_in()}


@pytest.mark.parametrize(("chapter", "path"), list(course()), ids=lambda each: Path(each).stem)
def test_each_chapter_has_a_notebook_that_loads_its_lessons(chapter, path):
    assert f'tutor.load("{chapter}/' in text_of(path, "code")
    assert "## Try it" in text_of(path, "markdown")
    assert "ipywidgets" in text_of(path, "code")
    assert path.name in links_of(START)
    assert START.name in links_of(path)
