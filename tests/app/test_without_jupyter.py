import subprocess
import sys
from pathlib import Path

SCRIPT = """
import sys

for name in ("anywidget", "comm", "ipykernel", "IPython", "ipywidgets", "jupyter_client",
             "jupyter_server", "tornado", "traitlets", "voila", "tutor.widgets"):
    sys.modules[name] = None

from tests.support.screen import visit_app
from tutor.app.judge.page import VIEWS
from tutor.app.pages import PAGES

visitor = visit_app()
pages = [f"?page={page}" for page in PAGES if page != "table"]
for address in pages + [f"?page=judge&view={view}" for view in VIEWS]:
    visitor.follow(address)
    assert not visitor.notice and "<h1" in visitor.html, (address, visitor.notice)

visitor.follow("?scenario=renshin/first-moves/win-in-one-move")
before = visitor.html
visitor.press(visitor.moves[0])
assert not visitor.notice and visitor.html != before, visitor.notice
"""


def test_every_page_opens_and_a_move_is_played_with_no_jupyter():
    root = Path(__file__).parents[2]
    done = subprocess.run([sys.executable, "-c", SCRIPT], cwd=root, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
