"""Those who asked to hear of a session's changes."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from typing import Generic, TypeVar

from tutor.engine.errors import TutorError
from tutor.engine.wording import Explanation

T = TypeVar("T")
Observer = Callable[[T, list[Explanation]], object]


class Observers(Generic[T]):
    """Each hears every change once and in order, even if another raises or makes a move."""

    def __init__(self) -> None:
        self.callbacks: dict[object, Observer[T]] = {}
        self._news: deque[tuple[list[object], list[Explanation]]] = deque()

    def __reduce__(self) -> tuple[type[Observers[T]], tuple[()]]:
        # A copy of a session is another game, which nobody has asked to follow.
        return type(self), ()

    def add(self, callback: Observer[T]) -> Callable[[], None]:
        if not callable(callback):
            fix = "Give a function of (session, events), without calling it."
            raise TutorError(f"{callback!r} cannot observe a session.", fix)
        self.callbacks[ticket := object()] = callback

        def stop() -> None:
            self.callbacks.pop(ticket, None)

        return stop

    def tell(self, subject: T, events: list[Explanation]) -> None:
        """Raises the first error of a callback, after all of them have heard."""
        if not self.callbacks:
            return
        self._news.append((list(self.callbacks), events))
        if len(self._news) > 1:
            return
        errors: list[Exception] = []
        try:
            while self._news:
                tickets, events = self._news[0]
                for ticket in tickets:
                    try:
                        if (callback := self.callbacks.get(ticket)) is not None:
                            callback(subject, list(events))
                    except Exception as error:
                        errors.append(error)
                self._news.popleft()
        finally:
            self._news.clear()
        if errors:
            raise errors[0]
