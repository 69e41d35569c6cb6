"""Each test states something private that we rely on, and fails when its library changes it."""

import inspect
import sys
from pathlib import Path

import pytest
from traitlets.config import Config

from tutor.publish import voila_internals
from tutor.widgets.internals.ipywidgets import SlotButton

SHARED = Path(sys.prefix) / "share" / "jupyter"


@pytest.fixture
def button():
    heard = []
    button = SlotButton("mine", heard.append)
    button.heard = heard
    yield button
    for part in (button.layout, button.style, button):
        part.close()


def scripts_of(extension):
    files = list((SHARED / extension / "static").glob("*.js"))
    assert files, f"{extension} is no longer installed in {SHARED}"
    return "".join(file.read_text("utf-8") for file in files)


def test_ipywidgets_sends_nothing_for_a_locked_label(button, monkeypatch):
    sent = []
    monkeypatch.setattr(button.comm, "send", lambda **message: sent.append(message))
    button.relabel("Block", 1)
    assert (button.description, sent) == ("Block", [])
    button.description = "Dodge"
    assert [message["data"]["state"] for message in sent] == [{"description": "Dodge"}]


def test_ipywidgets_shows_us_a_click_before_it_acts_on_it(button):
    button.relabel("Block", 2)
    for stamp in (1, 2):
        data = {"method": "custom", "content": {"event": "click", "stamp": stamp}}
        button.comm.handle_msg({"content": {"data": data}, "buffers": []})
    assert button.heard == [2]


def test_ipywidgets_takes_a_class_from_the_constructor(button):
    assert list(button.get_state()["_dom_classes"]) == ["mine"]


@pytest.mark.parametrize(
    "manager",
    [
        "labextensions/@jupyter-widgets/jupyterlab-manager",
        "voila/labextensions/@voila-dashboards/widgets-manager8",
    ],
)
def test_ipywidgets_has_the_methods_that_our_script_calls(manager):
    source = scripts_of(manager)
    used = ["get_model(", "create_view(", "set_state(", "_handle_comm_msg(", "luminoWidget"]
    assert [name for name in used if name not in source] == []
    assert '"displayed"' in source


def test_anywidget_still_puts_its_own_check_before_each_message():
    source = scripts_of("labextensions/anywidget")
    assert "_handle_comm_msg" in source and "runtime.ready" in source
    assert "widget_manager" in source


def test_voila_starts_a_kernel_through_the_handlers_kernel_manager():
    source = inspect.getsource(voila_internals.NotebookHandler.get_generator)
    assert "self.kernel_manager.start_kernel(" in source
    assert "self.kernel_manager.get_kernel(" in source


def test_voila_reads_a_notebook_and_its_pictures_through_the_handlers_contents():
    from voila import exporter, notebook_renderer

    handler = inspect.getsource(voila_internals.NotebookHandler.get_generator)
    assert "NotebookRenderer(" in handler and "gen.generate_content_generator(" in handler
    assert "self._jinja_kernel_start, kernel_id=" in inspect.getsource(notebook_renderer)
    assert "contents_manager=self.contents_manager" in handler
    assert "contents_manager.get(path=path)" in inspect.getsource(notebook_renderer)
    assert 'contents_manager.get(src, format="base64")' in inspect.getsource(exporter)


def test_voila_can_be_set_up_in_parts(tmp_path):
    try:
        parts = voila_internals.voila_parts(Config(), "/a/", tmp_path, tmp_path, str(tmp_path))
    finally:
        voila_internals.Voila.clear_instance()
    assert {"kernel_manager", "voila_jinja2_env"} <= set(parts.settings)
    assert parts.page["template_paths"][0] == str(tmp_path)
    assert any(list(Path(folder).glob("*.js")) for folder in parts.static_paths)
