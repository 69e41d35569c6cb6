"""The legal actions as stock Buttons."""

from __future__ import annotations

from functools import partial
from threading import RLock

import ipywidgets

from tutor.app.table import drawing
from tutor.app.table.control.choices import Choice
from tutor.app.table.control.controller import TableController
from tutor.app.table.control.setting import onlooker_of
from tutor.engine.notation import Action
from tutor.learn.coach import Coach
from tutor.session.session import Session
from tutor.widgets import stills
from tutor.widgets.following import Follower
from tutor.widgets.outputs import Pictured, picture_outputs
from tutor.widgets.parts import NO_SESSION
from tutor.widgets.stills import Still


class Actions(Follower, Pictured, ipywidgets.Box):  # type: ignore[misc]
    """One `ipywidgets.Button` for each legal action, with its notation as the tooltip.

    A click plays that one action. In a lesson the opponent then answers, as at the table.
    """

    _controller: TableController | None = None

    def __init__(self, session: Session | None = None, **traits: object) -> None:
        self.session = session
        # A closed widget leaves its layout and style registered, so the buttons share theirs.
        self._button_layout = ipywidgets.Layout(width="auto", max_width="calc(100% - 4px)")
        self._button_style = ipywidgets.ButtonStyle()
        self._parts = [self._button_layout, self._button_style]
        if "layout" not in traits:
            traits["layout"] = ipywidgets.Layout(flex_flow="row wrap", align_content="flex-start")
            self._parts.append(traits["layout"])
        # A button keeps its action for life, so that a late click never plays another.
        self._buttons: dict[Action, ipywidgets.Button] = {}
        self._coach: Coach | None = None
        self._answering = False
        # JupyterLab delivers clicks on another thread than the one that runs cells.
        self._lock = RLock()
        super().__init__(**traits)
        ipywidgets.Box.add_class(self, "tutor-action-box")
        picture_outputs()
        self._start_following()

    def __getattribute__(self, name: str) -> object:
        # A busy cell puts drawing off, but must not be handed the buttons of an old position.
        if name == "children":
            self._catch_up()
        return super().__getattribute__(name)

    def _seat(self, session: Session | None) -> None:
        with self._lock:
            self._controller = onlooker_of(session) if session else None
            is_lesson = session and session.scenario and session.scenario.goal
            self._coach = Coach(session) if session and is_lesson else None
            self._draw(retired=list(self._buttons))

    def _catch_up(self) -> None:
        if self._controller and self._controller.is_behind and not self._answering:
            with self._lock:
                self._draw(retired=[])

    def _draw(self, retired: list[Action]) -> None:
        offer = self._controller.view().offer if self._controller else None
        gone = [self._buttons.pop(action) for action in retired]
        buttons = {
            choice.action: self._button(choice) for choice in (offer.choices if offer else ())
        }
        gone += self._buttons.values()
        self._buttons = buttons
        self.children = tuple(buttons.values())
        for button in gone:
            button.close()

    def _button(self, choice: Choice) -> ipywidgets.Button:
        description = drawing.described(choice.label)
        if button := self._buttons.pop(choice.action, None):
            button.description = description
            return button
        button = ipywidgets.Button(
            description=description,
            tooltip=str(choice.action),
            layout=self._button_layout,
            style=self._button_style,
        )
        button.on_click(partial(self._press, choice.action))
        return button

    def _press(self, action: Action, button: ipywidgets.Button) -> None:
        with self._lock:
            self._catch_up()
            if (session := self.session) is None or self._buttons.get(action) is not button:
                return
            self._answering = True
            try:
                session.play(action)
                if self._coach and self.session is session:
                    self._coach.settle()
            finally:
                self._answering = False
                # Its button goes even if the action is legal again: a second click is not a move.
                self._draw(retired=[action] if self._buttons.get(action) is button else [])
            if self._buttons:
                # The keyboard would otherwise be left on a button that has gone.
                self._buttons.get(action, self.children[0]).focus()

    def _still(self) -> Still:
        self._catch_up()
        return (
            stills.moves(self._controller.view()) if self._controller else stills.note(NO_SESSION)
        )

    def close(self) -> None:
        if self._following:
            self._stop_following()
            for part in self._parts:
                part.close()
        super().close()
