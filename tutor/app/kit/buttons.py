"""A pool of ipywidgets Buttons, placed in a pane's HTML and reused from one drawing to the next."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import ipywidgets
from markupsafe import Markup

from tutor.app.kit.pane import Pane

_SLOT = Markup(
    '<div class="tutor-slot" data-button="{id}" data-stamp="{stamp}" data-move="{value}" '
    'data-description="{description}">{content}</div>'
)


class PooledButton(ipywidgets.Button):  # type: ignore[misc]
    # Names the drawing that the button now belongs to. A click brings the one it was made on.
    stamp = 0
    value = ""

    def relabel(self, description: str) -> None:
        # The label travels with the pane, so the buttons and the board change in one frame.
        with self._lock_property(description=description):
            self.description = description

    def _handle_custom_msg(self, content: Mapping[str, Any], buffers: Sequence[Any]) -> None:
        if content.get("stamp") == self.stamp:
            super()._handle_custom_msg(content, buffers)


class ButtonPool:
    """For each drawing, call `begin`, then `place` once for each button."""

    def __init__(self, pane: Pane, css_class: str, pressed: Callable[[str], object]) -> None:
        self.buttons: list[PooledButton] = []
        self._screen = pane.screen
        self._class = css_class
        self._pressed = pressed
        self._stamp = self._used = 0
        self._shared: dict[str, Any] = {}
        pane.on_close(self._close)

    def begin(self) -> None:
        """Makes every click on an earlier drawing stale."""
        self._stamp += 1
        self._used = 0

    def place(self, value: str, description: str, content: Markup) -> Markup:
        """The HTML where the next button goes. `content` is `description` with markup."""
        if self._used == len(self.buttons):
            self._shared = self._shared or {
                "layout": ipywidgets.Layout(),
                "style": ipywidgets.ButtonStyle(),
            }
            self.buttons.append(PooledButton(_dom_classes=[self._class], **self._shared))
            self.buttons[-1].on_click(self._click)
        button = self.buttons[self._used]
        self._used += 1
        button.stamp, button.value = self._stamp, value
        button.relabel(description)
        return _SLOT.format(
            id=button.model_id,
            stamp=self._stamp,
            value=value,
            description=description,
            content=content,
        )

    @property
    def shown(self) -> list[PooledButton]:
        return self.buttons[: self._used]

    def _click(self, button: PooledButton) -> None:
        with self._screen.guard():
            if button.stamp == self._stamp:
                self._screen.notice.show("")
                self._pressed(button.value)

    def _close(self) -> None:
        for widget in (*self.buttons, *self._shared.values()):
            widget.close()
        self.buttons, self._shared = [], {}
