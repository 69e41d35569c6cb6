"""A Button whose label travels with its pane, and whose clicks name their drawing."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

import ipywidgets


class SlotButton(ipywidgets.Button):  # type: ignore[misc]
    """The Python half of ipywidgets.js."""

    def __init__(self, css_class: str, pressed: Callable[[int], None], **shared: object) -> None:
        # `add_class` would cost each new button a second message.
        super().__init__(_dom_classes=[css_class], **shared)
        self.stamp = 0
        self.on_click(lambda _: pressed(self.stamp))

    @property
    def slot_id(self) -> str:
        return str(self.model_id)

    def relabel(self, description: str, stamp: int) -> None:
        self.stamp = stamp
        # Nothing is sent from here, so the buttons and the board change in one frame.
        with self._lock_property(description=description):
            self.description = description

    def _handle_custom_msg(self, content: Mapping[str, object], buffers: Sequence[bytes]) -> None:
        if content.get("stamp") == self.stamp:
            super()._handle_custom_msg(content, buffers)
