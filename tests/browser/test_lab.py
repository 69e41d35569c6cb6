"""The table inside real JupyterLab, as `tutor lab` starts it."""

import json
import signal

import nbformat
from playwright.sync_api import expect

from tests.support.browser import drag
from tests.support.server import TUTOR, fetch, is_running, running
from tutor.files.library import built_in


def test_a_move_is_played_in_jupyterlab(page, tmp_path):
    cell = nbformat.v4.new_code_cell(f"import tutor\n\ntutor.load({built_in().first().id!r})")
    kernelspec = {"name": "python3", "display_name": "Python 3", "language": "python"}
    (notebooks := tmp_path / "notebooks").mkdir()
    notebook = nbformat.v4.new_notebook(cells=[cell], metadata={"kernelspec": kernelspec})
    nbformat.write(notebook, notebooks / "mine.ipynb")
    # Someone else's kernel of the same name, which has no tutor.
    (other := tmp_path / "kernels" / "python3").mkdir(parents=True)
    (other / "kernel.json").write_text(json.dumps({**kernelspec, "argv": ["absent"]}))
    home = {"HOME": str(tmp_path), "JUPYTER_PATH": str(tmp_path)}

    with running(TUTOR, "lab", notebooks, "--no-browser", "--port", 0, env=home) as lab:
        assert (notebooks / "app.ipynb").exists()
        assert fetch(lab.url.partition("lab/tree")[0] + "api/contents")[0] == 403
        assert "/lab/tree/00-start-here.ipynb?" in lab.url
        page.goto(lab.url.replace("00-start-here", "mine"))
        page.get_by_text("| Idle").wait_for()
        page.locator(".jp-Notebook .cm-content").first.click()
        page.keyboard.press("Control+Enter")

        action = page.locator("button.tutor-action:visible").first
        expect(action).to_be_visible()
        board = page.locator(".tutor-board")
        before = board.inner_html()
        action.click()
        expect(board).not_to_have_js_property("innerHTML", before)
        page.locator("[data-undo]").click()
        card = page.locator("[data-onto]:not([data-onto=''])").first
        expect(page.locator(".tutor-verdict")).to_have_count(0)
        board.scroll_into_view_if_needed()
        drag(page, card.get_attribute("data-spot"), card.get_attribute("data-onto").split()[0])
        expect(page.locator(".tutor-verdict")).to_contain_text("Goal met")
        expect(page.get_by_text("Jupyter news")).to_have_count(0)
        kernels = lab.kernels()
        page.close()
        lab.process.send_signal(signal.SIGINT)
        assert lab.process.wait(60) == 0
    assert kernels and not any(map(is_running, kernels))
