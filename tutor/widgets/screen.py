"""The app's screen as a widget. It carries the messages, and lends the screen real Buttons."""

from __future__ import annotations

import sys
from collections.abc import Callable
from pathlib import Path
from uuid import uuid4

import anywidget
import ipywidgets
import traitlets

from tutor.app.kit.messages import Update
from tutor.app.kit.pane import LARGEST_UPLOAD
from tutor.app.kit.screen import Screen
from tutor.app.kit.scripts import bundle
from tutor.views.plain_css import plain_css
from tutor.widgets.internals.ipywidgets import SlotButton


def _notebook_style() -> str:
    return plain_css(Path(__file__).with_name("notebook.css").read_text("utf-8"))


class ScreenWidget(anywidget.AnyWidget):
    """Draw in `screen`, and display this."""

    _esm = traitlets.Unicode().tag(sync=True)
    own_id = traitlets.Unicode().tag(sync=True)
    largest_upload = traitlets.Int(LARGEST_UPLOAD).tag(sync=True)
    owns_address = traitlets.Bool(False).tag(sync=True)

    def __init__(self, owns_address: bool = False, **traits: object) -> None:
        own_id, script = uuid4().hex, bundle(Path(__file__).with_suffix(".js"))
        super().__init__(
            model_id=own_id, own_id=own_id, _esm=script, owns_address=owns_address, **traits
        )
        # A closed widget leaves its layout and style registered, so the buttons share theirs.
        self._button_layout, self._button_style = ipywidgets.Layout(), ipywidgets.ButtonStyle()
        self._parts = [self._button_layout, self._button_style]
        # A layout that was handed to us may be another widget's too.
        if not isinstance(traits.get("layout"), ipywidgets.Layout):
            self._parts.append(self.layout)
        self.screen = Screen(owns_address, self._send_now, self._make_button)
        self.screen.use_style("notebook", _notebook_style)
        self.screen.browser.on_move = self._point_to_the_app
        self.on_msg(lambda _, message, buffers: self.screen.receive(message, buffers))

    def _send_now(self, update: Update) -> None:
        self.send(update)
        # A kernel sends on another thread, which slow drawing would starve. This waits for it.
        sys.stdout.flush()

    def _point_to_the_app(self) -> None:
        """A lesson may link to a page, and a table alone in a notebook has none to turn to."""
        browser = self.screen.browser
        link = browser.link(browser.query)
        self.screen.tell(f"That page is in the app. Start it with “tutor”, and open {link}")

    def _make_button(self, css_class: str, pressed: Callable[[int], None]) -> SlotButton:
        return SlotButton(css_class, pressed, layout=self._button_layout, style=self._button_style)

    def close(self) -> None:
        if self.comm is not None:
            self.screen.close()
            for part in self._parts:
                part.close()
        super().close()
