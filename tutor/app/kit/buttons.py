"""Buttons that are placed in a pane's HTML, and reused from one drawing to the next."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol

from markupsafe import Markup

if TYPE_CHECKING:
    from tutor.app.kit.pane import Pane

_SLOT = Markup(
    '<div class="tutor-slot" data-button="{id}" data-stamp="{stamp}" data-move="{value}" '
    'data-class="{css_class}" data-description="{description}">{content}</div>'
)


class Control(Protocol):
    """A host's own object for a button, such as an ipywidgets Button."""

    @property
    def slot_id(self) -> str: ...

    def relabel(self, description: str, stamp: int) -> None: ...

    def close(self) -> None: ...


# Takes the CSS class, and what to call with the stamp of a click.
ControlMaker = Callable[[str, Callable[[int], None]], Control]


class Button:
    def __init__(self, pane: Pane, css_class: str, pressed: Callable[[str], object]) -> None:
        self._screen = screen = pane.screen
        self._pressed = pressed
        # Names the drawing that the button now belongs to. A click brings the one it was made on.
        self.stamp: int | None = None
        self.value = ""
        self.control = screen.make_control(css_class, self.press) if screen.make_control else None
        self.id = self.control.slot_id if self.control else screen.new_button_id()
        screen.buttons[self.id] = self

    def press(self, stamp: int) -> None:
        with self._screen.guard():
            if stamp == self.stamp:
                self._screen.notice.show("")
                self._pressed(self.value)

    def close(self) -> None:
        del self._screen.buttons[self.id]
        if self.control:
            self.control.close()


class ButtonPool:
    """For each drawing, call `begin`, then `place` once for each button."""

    def __init__(self, pane: Pane, css_class: str, pressed: Callable[[str], object]) -> None:
        self.buttons: list[Button] = []
        self._pane = pane
        self._class = css_class
        self._pressed = pressed
        self._stamp = self._used = 0
        pane.on_close(self._close)

    def begin(self) -> None:
        """Makes every click on an earlier drawing stale."""
        for button in self.shown:
            button.stamp = None
        self._stamp += 1
        self._used = 0

    def place(self, value: str, description: str, content: Markup) -> Markup:
        """The HTML where the next button goes. `content` is `description` with markup."""
        if self._used == len(self.buttons):
            self.buttons.append(Button(self._pane, self._class, self._pressed))
        button = self.buttons[self._used]
        self._used += 1
        button.stamp, button.value = self._stamp, value
        if button.control:
            button.control.relabel(description, self._stamp)
        return _SLOT.format(
            id=button.id,
            stamp=self._stamp,
            value=value,
            css_class=self._class,
            description=description,
            content=content,
        )

    @property
    def shown(self) -> list[Button]:
        return self.buttons[: self._used]

    def _close(self) -> None:
        for button in self.buttons:
            button.close()
        self.buttons = []
