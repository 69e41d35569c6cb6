"""One notebook of composed widgets, in JupyterLab, in stock Voilà and through nbconvert."""

import json
import re
import socket
import subprocess
import sys

import nbformat
import pytest
from playwright.sync_api import expect

from tests.support.server import TUTOR, running, wait_until

GAME = """
import ipywidgets as w
import tutor
from tutor.widgets import Actions, Board, Log, Table
from tutor.widgets.app import show_page

game = tutor.new_game("obsidian", seed=3)
game
"""
COMPOSED = """
slider, board = w.IntSlider(description="Seed", max=1), Board(game)
slider.observe(lambda _: setattr(board, "session", tutor.new_game("renshin", 1)), "value")
w.HBox([w.VBox([slider, Actions(game), Log(game)]), w.VBox([board])])
"""
IN_AN_OUTPUT = """
output = w.Output(layout={"height": "200px"})
with output:
    display(tutor.load("obsidian/defending/defend-from-your-hand"))
w.VBox([w.HBox([w.Button(description="Beside"), output]), w.Button(description="Below")])
"""
BESIDE_MANY_BUTTONS = """
lesson = tutor.load("renshin/whole-game/going-first")
w.HBox([Board(lesson), Actions(lesson)])
"""
VERDICT = """
rider = {"level": 1, "attack": 30, "defense": 20, "speed": 30, "stamina": 3}
tutor.resolve({"game": "renshin", "attackers": [rider], "defender": rider})
"""
WINS = ["renshin/first-moves/win-in-one-move", "obsidian/first-moves/topple-the-last-gate"]
# Each link's colour must be the same with JupyterLab's own rules and without them.
RECOLOURED_LINKS = """() => {
  const links = [...document.querySelectorAll(".tutor a")];
  const colours = () => links.map((link) => getComputedStyle(link).color);
  const themed = [...document.querySelectorAll(".jp-ThemedContainer")], inLab = colours();
  themed.forEach((each) => each.classList.remove("jp-ThemedContainer"));
  const plain = colours();
  themed.forEach((each) => each.classList.add("jp-ThemedContainer"));
  return links.filter((_, at) => inLab[at] !== plain[at]).map((link) => link.outerHTML);
}"""
STOCK_VOILA = """
import sys
from voila.app import Voila

_, notebook, port = sys.argv
print(f"It is at http://127.0.0.1:{port}/", flush=True)
Voila.launch_instance([notebook, "--no-browser", "--Voila.ip=127.0.0.1", f"--port={port}"])
"""


def write(path, *sources):
    kernelspec = {"name": "python3", "display_name": "Python 3", "language": "python"}
    cells = [nbformat.v4.new_code_cell(source.strip()) for source in sources]
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernelspec}), path)
    return path


@pytest.fixture
def offline_page(browser):
    """The stock pages ask for fonts and scripts from elsewhere, and get none."""
    page = browser.new_page()
    page.set_default_timeout(60_000)
    page.route(re.compile(r"^https?://(?!127\.0\.0\.1)"), lambda route: route.abort())
    yield page
    page.close()


def test_tables_are_good_neighbours_in_jupyterlab(page, tmp_path):
    pages = "\n".join(f'show_page("table", scenario="{each}")' for each in WINS)
    path = write(tmp_path / "mine.ipynb", GAME, f'{pages}\nshow_page("learn")\n{VERDICT}')
    home = {"HOME": str(tmp_path), "JUPYTER_PATH": str(tmp_path)}
    with running(TUTOR, "lab", tmp_path, "--no-browser", "--port", 0, env=home) as lab:
        page.goto(re.sub(r"/lab[^?]*\?", "/lab/tree/mine.ipynb?", lab.url))
        page.get_by_text("| Idle").wait_for()
        page.locator(".jp-Notebook .cm-content").first.click()
        page.keyboard.press("Shift+Enter")
        page.keyboard.press("Control+Enter")
        screens, cells = page.locator(".tutor-screen"), page.locator(".jp-Cell")
        expect(screens.nth(3).locator("h1")).to_be_attached()
        assert page.evaluate(RECOLOURED_LINKS) == []
        response = page.locator(".tutor-headline tbody th").first
        assert response.evaluate("cell => cell.scrollWidth <= cell.clientWidth")

        table, phase = screens.first, screens.first.locator('.middle [aria-current="step"]')
        table.locator('button[data-move="next"]').click()
        expect(phase).to_have_text("Summon")
        for key in ("d", "d", "Control+s"):
            page.keyboard.press(key)
        wait_until(lambda: "Obsidian Cup Tactics" in path.read_text("utf-8"), "Ctrl+S saves")
        page.keyboard.press("Shift+Enter")
        expect(cells.nth(1)).to_have_class(re.compile("jp-mod-active"))

        for number in (1, 2):
            screens.nth(number).locator("button.tutor-action").first.click()
            expect(screens.nth(number).locator(".tutor-verdict")).to_contain_text("Goal met")
        stars = json.loads(page.evaluate("localStorage['tutor:progress']"))["data"]["stars"]
        assert stars == dict.fromkeys(WINS, 3)
        assert (phase.inner_text(), cells.count()) == ("Summon", 2)

        table.locator("h1").click(button="right")
        page.get_by_text("Create New View for Cell Output").click()
        second, files = page.locator(".jp-LinkedOutputView .tutor-screen"), []
        page.on("download", lambda file: files.append(file.suggested_filename))
        for view, format in ((second, "png"), (table, "svg")):
            with page.expect_download(lambda file, end=format: file.suggested_filename[-3:] == end):
                view.locator(f'[data-save-diagram="{format}"]').click()
        assert files == ["phase-diagram.png", "phase-diagram.svg"]
        page.close()


def test_widgets_compose_and_keep_to_their_space_in_stock_voila(offline_page, tmp_path):
    cells = GAME, COMPOSED, IN_AN_OUTPUT, BESIDE_MANY_BUTTONS
    page, path = offline_page, write(tmp_path / "mine.ipynb", *cells)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with running(sys.executable, "-c", STOCK_VOILA, path, port) as voila:
        wait_until(lambda: "Voilà is running" in voila.log, "Voilà listens")
        page.goto(voila.url)
        boards = page.locator(".tutor-board")
        expect(boards).to_have_count(4)

        page.locator('button[title="end"]').first.click()
        for board in (boards.nth(0), boards.nth(1)):
            expect(board).to_contain_text("Turn 2")
        page.get_by_role("slider").press("ArrowRight")
        expect(boards.nth(1)).to_contain_text("Shield 1")
        assert boards.nth(1).bounding_box()["width"] > 600

        beside, below = (page.get_by_title(name) for name in ("Beside", "Below"))
        assert beside.bounding_box()["width"] == below.bounding_box()["width"]
        output = page.locator(".widget-output")
        expect(output).to_have_css("overflow-y", "auto")
        below.click()

        assert boards.nth(3).bounding_box()["width"] > 600


@pytest.mark.slow
def test_a_served_notebook_typesets_its_formulas_and_fits_a_phone(page, tmp_path):
    path = write(tmp_path / "mine.ipynb", GAME + "w.HBox([Board(game), Actions(game)])")
    notebook = nbformat.read(path, 4)
    notebook.cells.append(nbformat.v4.new_markdown_cell(r"A Dodge needs $S_d \ge S_a$."))
    nbformat.write(notebook, path)
    page.set_viewport_size({"width": 360, "height": 800})
    with running(TUTOR, "serve", path, "--no-browser", "--port", 0) as served:
        page.goto(served.url)
        expect(page.locator(".page-prose mjx-container")).to_be_visible()
        page.wait_for_function("[...document.fonts].some(font => font.family === 'MJXTEX-I')")
        assert page.locator(".tutor-board").bounding_box()["width"] > 300
        page.goto("about:blank")


def test_nbconvert_shows_each_position_with_no_kernel_and_no_network(offline_page, tmp_path):
    path = write(tmp_path / "mine.ipynb", GAME, COMPOSED, IN_AN_OUTPUT)
    command = [sys.executable, "-m", "nbconvert", "--execute", "--to", "html", path]
    subprocess.run(command, check=True, capture_output=True)
    offline_page.goto(path.with_suffix(".html").as_uri())
    cells = offline_page.locator(".jp-Cell-outputWrapper")
    for number, card in enumerate(["Gate 1", "Gate 1", "Pebble Sentry"]):
        picture = cells.nth(number).get_by_alt_text(re.compile(card)).first
        expect(picture).to_be_visible()
        assert picture.evaluate("image => image.naturalWidth") > 300
    assert "object at 0x" not in offline_page.content()
