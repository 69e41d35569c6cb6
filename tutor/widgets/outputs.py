"""Puts a widget's still in a cell's output beside the live widget, for readers with no kernel."""

from __future__ import annotations

import json
import os
from collections.abc import Iterator
from pathlib import Path

import ipywidgets
from IPython.core.getipython import get_ipython
from IPython.display import publish_display_data

from tutor.views.html import fill
from tutor.widgets.stills import Still, joined

Bundle = dict[str, object]
_WIDGET = "application/vnd.jupyter.widget-view+json"
# The stills of this cell's widgets, by model id, while a program is running the notebook.
_for_export: dict[str, str] = {}


class Pictured:
    """A widget that has a still. It goes before the widget among a class's bases."""

    def _still(self) -> Still:
        raise NotImplementedError

    def __str__(self) -> str:
        return self._still().text

    def _repr_mimebundle_(self, **_: object) -> Bundle:
        return _bundle(self, [self])


def _bundle(widget: ipywidgets.Widget, pictured: list[Pictured]) -> Bundle:
    view = {"version_major": 2, "version_minor": 0, "model_id": widget.model_id}
    # Voilà always has a kernel, and its visitor is waiting.
    if "VOILA_PREHEAT" in os.environ:
        return {_WIDGET: view, "text/plain": repr(widget)}
    still = joined([each._still() for each in pictured])
    # These classes keep a notebook from reading a card's name as mathematics.
    html = str(fill('<div class="tex2jax_ignore mathjax_ignore">{}</div>', still.html))
    if _is_run_by_a_program():
        _for_export[widget.model_id] = html
    bundle: Bundle = {_WIDGET: view, "text/plain": still.text, "text/html": html}
    return {**bundle, "image/svg+xml": still.svg} if still.svg else bundle


def _pictured_in(widget: ipywidgets.Widget) -> Iterator[Pictured]:
    if isinstance(widget, Pictured):
        yield widget
    elif isinstance(widget, ipywidgets.Box):
        for child in widget.children:
            yield from _pictured_in(child)


def _box_bundle(box: ipywidgets.Box) -> object:
    if box.comm is None:
        return None
    pictured = list(_pictured_in(box))
    return _bundle(box, pictured) if pictured else box._repr_mimebundle_()


def _is_run_by_a_program() -> bool:
    """nbconvert says that nobody is there to answer `input()`."""
    request = getattr(get_ipython(), "parent_header", None) or {}
    return request.get("content", {}).get("allow_stdin") is False


def _export_stills() -> None:
    """`nbconvert --execute --to html` prefers a widget to its still, and then cannot draw it."""
    if _for_export:
        stills = json.dumps(_for_export).replace("<", "\\u003c")
        _for_export.clear()
        script = Path(__file__).with_suffix(".js").read_text("utf-8")
        call = f"{{\n{script.replace('export ', '')}showStills({stills});\n}}"
        publish_display_data({"application/javascript": call, "text/plain": ""})  # type: ignore[no-untyped-call]


def picture_outputs() -> None:
    """From now on a stock box that holds our widgets brings their stills as well."""
    shell = get_ipython()
    if (
        shell
        and shell.display_formatter
        and _export_stills not in shell.events.callbacks["post_execute"]
    ):
        shell.events.register("post_execute", _export_stills)
        shell.display_formatter.mimebundle_formatter.for_type(ipywidgets.Box, _box_bundle)
