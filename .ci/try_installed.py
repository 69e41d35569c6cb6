"""Uses an installed copy as a newcomer would. Run it with the Python that has that copy."""

import json
import os
import re
import subprocess
import sys
import tempfile
import urllib.request
from contextlib import contextmanager
from pathlib import Path

from tutor.files.content import IN_WHEEL, NOTEBOOKS, SCENARIOS
from tutor.games import GAME_KEYS

TUTOR = Path(sys.executable).with_name("tutor")
CHECKOUT = Path(__file__).parents[1]
# A folder with the browser's runtime, as `npm pack` leaves it.
RUNTIME = sys.argv[1]


def tutor(*arguments):
    done = subprocess.run([TUTOR, *arguments], stdout=subprocess.PIPE, text=True, timeout=600)
    assert done.returncode == 0, f"tutor {' '.join(arguments)} failed:\n{done.stdout}"
    return done.stdout


def fetch(url):
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with direct.open(url, timeout=120) as response:
        return response.read().decode()


@contextmanager
def address_of(*arguments):
    command = [TUTOR, *arguments, "--no-browser", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"http\S+", server.stdout.readline())[0]
        finally:
            server.terminate()


def names(folder, pattern):
    found = (path.relative_to(folder) for path in folder.rglob(pattern))
    return {path for path in found if ".ipynb_checkpoints" not in path.parts}


def try_content():
    assert IN_WHEEL, "This is a checkout, not an installed copy."
    assert names(SCENARIOS, "*.yaml") == names(CHECKOUT / "scenarios", "*.yaml")
    assert names(NOTEBOOKS, "*.ipynb") == names(CHECKOUT / "notebooks", "*.ipynb")


def try_app():
    with address_of() as url:
        page = fetch(url)
        assert "application/vnd.jupyter.widget-view+json" in page, page
        assert fetch(url + "voila/static/voila.js")


def try_lab():
    with address_of("lab") as url:
        listing = json.loads(fetch(re.sub(r"/lab\b[^?]*", "/api/contents", url)))["content"]
    assert any(file["name"] == "app.ipynb" and file["writable"] for file in listing)
    assert names(Path.home() / "tutor-notebooks", "*.ipynb") == names(NOTEBOOKS, "*.ipynb")


def try_check():
    # The tests replay the whole course, so one built-in scenario of each game is enough here.
    for game in GAME_KEYS:
        scenario = min((SCENARIOS / game).rglob("[!_]*.yaml"))
        assert json.loads(tutor("check", str(scenario), "--json"))["scenarios"][0]["ok"]


def try_new_and_export():
    for game in GAME_KEYS:
        tutor("new", game, "--game", game)
        assert json.loads(tutor("check", game, "--json"))["scenarios"][0]["ok"]
        manifest = Path(game, "tutorial.yaml")
        manifest.write_text(manifest.read_text().replace("include: all", "include: first-moves"))
        said = tutor("export", game, "--out", f"{game}-site", "--runtime", RUNTIME)
        assert "the whole app" in said, said
        assert "<script" in Path(f"{game}-site", "index.html").read_text("utf-8")


with tempfile.TemporaryDirectory() as home:
    os.chdir(home)
    # An empty PATH: no `dot`, and the environment is not activated.
    os.environ.update(HOME=home, PATH=home)
    os.environ.pop("PYTHONPATH", None)
    for attempt in (try_content, try_app, try_lab, try_check, try_new_and_export):
        attempt()
        print(f"{attempt.__name__}: ok", flush=True)
