"""An author's own notebooks, which are served only when asked for."""

import json
import shutil
from pathlib import Path

import pytest

from tests.support.server import fetch, serve
from tutor.cli import lab, main

TUTORIAL = Path(__file__).parents[1] / "fixtures" / "formats" / "tutorial-1"
PROSE = "# Hold the *gate*\n\n![Our sign](../logo.svg) ![Elsewhere](../../outside.svg)"
CODE = """
import pathlib, tutor, beside  # PRIVATE-SOURCE
pathlib.Path("ran").touch()
print(tutor.load("obsidian/hold-the-gate").scenario.id, beside.WORD)
board = tutor.scenario({"game": "obsidian", "board": {"you": {"field": ["Ridge Lynx"]}}})
print("On the field:", board.position.players[0].cards[0]["name"])
"""


@pytest.fixture
def shop(tmp_path):
    folder = shutil.copytree(TUTORIAL, tmp_path / "shop")
    shutil.copy(folder / "logo.svg", tmp_path / "outside.svg")
    (notebooks := folder / "notebooks").mkdir()
    (notebooks / "beside.py").write_text("WORD = 'from beside'")
    cells = [{"cell_type": "markdown", "source": PROSE}, {"cell_type": "code", "source": CODE}]
    # As Notepad saves it, and with none of the keys that Jupyter can do without.
    (notebooks / "Week 1.ipynb").write_text(
        json.dumps({"nbformat": 4, "cells": cells}), "utf-8-sig"
    )
    (notebooks / "torn.ipynb").write_text('{"cells": [')
    return folder


def test_without_the_flag_nothing_in_the_folder_is_run(shop):
    with serve(shop) as server:
        assert fetch(server.url + "notebooks/Week%201")[0] == 404
        assert "Hold the gate" not in fetch(server.url + "notebooks/")[1]
        assert "add --notebooks" in server.log
    assert not (shop / "notebooks" / "ran").exists()


def test_with_the_flag_they_are_listed_and_run_on_the_folders_own_material(shop):
    with serve(shop, "--notebooks") as server:
        listed = fetch(server.url + "notebooks/")[1]
        assert listed.index(">Hold the gate<") < listed.index("00-start-here")
        page = fetch(server.url + "notebooks/Week%201")[1]
        assert "obsidian/hold-the-gate from beside" in page and "field: Ridge Lynx" in page
        assert "PRIVATE-SOURCE" not in page and 'src="../../outside.svg"' in page
        assert '<img src="data:image/svg+xml' in page
        status, torn, _ = fetch(server.url + "notebooks/torn")
        assert status == 500 and str(shop) not in torn
        assert "torn.ipynb:1: This is not a notebook" in server.log
        assert "Traceback" not in server.log


def test_one_notebook_is_the_whole_site(shop):
    with serve(shop / "notebooks" / "Week 1.ipynb") as server:
        page = fetch(server.url)[1]
        assert "<title>Hold the gate</title>" in page and "field: Ridge Lynx" in page
        assert [fetch(server.url + each)[0] for each in ("notebooks/", "notebooks/torn")] == [
            404
        ] * 2


@pytest.mark.parametrize(
    ("name", "said"),
    [("notebooks/torn.ipynb", "not a notebook"), ("gone.ipynb", "no such file")],
)
def test_a_file_that_cannot_be_served_is_refused_at_once(shop, name, said, capsys):
    assert main(["serve", str(shop / name)]) == 2
    assert said in capsys.readouterr().err


def test_the_lab_opens_on_a_tutorials_own_start_notebook_and_adds_nothing(shop):
    start = shutil.copy(shop / "notebooks" / "Week 1.ipynb", shop / "notebooks" / "z-start.ipynb")
    assert lab._workplace(str(shop)) == (shop, start)
    assert not list(shop.glob("*.ipynb"))


def test_a_kernel_that_dies_in_starting_ends_its_page_and_frees_its_place(shop):
    (shop / "sitecustomize.py").write_text(
        "import os, sys\nif '-f' in sys.orig_argv and 'shop' in os.getcwd(): os._exit(1)"
    )
    with serve(shop, "--notebooks", env={"PYTHONPATH": str(shop)}) as server:
        assert "could not be opened" in fetch(server.url + "notebooks/Week%201")[1]
        assert server.visitors == 0 and "could not be run" in server.log
