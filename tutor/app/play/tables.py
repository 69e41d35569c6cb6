"""The tables of a whole game: against a bot, and for two people on one screen."""

from __future__ import annotations

from markupsafe import Markup

from tutor.app.kit.pane import Form, Pane
from tutor.app.kit.templates import render
from tutor.app.table.control.controller import TableController
from tutor.app.table.control.match import MatchGuide, against_bot
from tutor.app.table.control.seats import SharedScreen
from tutor.app.table.table import Table
from tutor.app.visit import Visit
from tutor.engine.notation import PASS
from tutor.engine.wording import player_name
from tutor.learn.bots import Bot
from tutor.session.session import Session
from tutor.views.html import NOTHING, fill

_HEADING = '<p class="tutor-eyebrow">{}</p><h1>{}</h1>'
# Seconds between the parts of a review, in which clicks are heard.
_BREATH = 0.05
_OPTIONS = {
    "preview": "Preview what each move would do",
    "stops": "Stop at every chance to play a card, not just when one would change an attack",
}


class MatchTable(Table):
    """Its options live in `options`, which is the address's query, so a reload keeps them."""

    def __init__(
        self,
        visit: Visit,
        pane: Pane,
        controller: TableController,
        guide: MatchGuide,
        options: dict[str, str],
    ) -> None:
        super().__init__(visit, pane, controller)
        self.guide, self.options = guide, options
        self.extras.on_change(self._set_options)
        pane.on("miss", self._open_miss)
        pane.on("ending", lambda _: self.go_to(guide.review.end if guide.review else None))
        pane.on("hint", self._hint)
        self._reviewing = False

    def draw(self) -> None:
        super().draw()
        if self.guide.review and not (self.guide.review.finished or self._reviewing):
            self._reviewing = True
            self.pane.later(_BREATH, self._review_more)

    def _review_more(self) -> None:
        self._reviewing = False
        self.guide.go_on_reviewing()
        self.draw()

    def buttons(self) -> Markup:
        return render("play/hint_button.html", available=self.view.offer is not None)

    def _hint(self, _: str) -> None:
        if self.view.offer and not self.controller.is_behind:
            hint = self.guide.hint()
            self.draw()
            self.visit.browser.announce(f"Hint: {hint.text}")
            self.visit.browser.rewind(".tutor-choices")
            self.visit.browser.reveal(".tutor-choices")

    def _offered_options(self) -> list[str]:
        against_bot_with_windows = len(self.guide.people) == 1 and PASS.verb in self.game.verbs
        return ["preview", "stops"] if against_bot_with_windows else ["preview"]

    def remarks(self) -> Markup:
        hint = self.guide.hinted if self.view.offer else None
        advice = render("play/hint.html", game=self.game, hint=hint) if hint else NOTHING
        return self._review() + advice

    def _review(self) -> Markup:
        sight = self.view.sight
        if sight.covered or (review := self.guide.view(sight.viewer)) is None:
            return NOTHING
        return render(
            "play/review.html",
            game=self.game,
            review=review,
            alone=len(self.guide.people) == 1,
            everyone=sight.viewer is None,
            name=player_name,
        )

    def panels(self) -> Markup:
        offered = {name: _OPTIONS[name] for name in self._offered_options()}
        return render("play/options.html", game=self.game, offered=offered, chosen=self.options)

    def _open_miss(self, number: str) -> None:
        if review := self.guide.review:
            self.go_to(review.misses[int(number)].node)
            self.visit.browser.focus(".tutor-choices h2")

    def _set_options(self, form: Form) -> None:
        self.options.update(
            {name: "1" if form.get(name) else "" for name in self._offered_options()}
        )
        _follow_options(self.guide, self.options)
        self.draw()
        # The address is written again.
        self.tell_listeners()


def _follow_options(guide: MatchGuide, options: dict[str, str]) -> MatchGuide:
    guide.previews = bool(options.get("preview"))
    guide.stops = len(guide.people) == 2 or bool(options.get("stops"))
    return guide


class BotTable(MatchTable):
    # Its whole turn stays under “What just happened”, so it may be brisk.
    pace = 0.6

    def __init__(
        self, visit: Visit, pane: Pane, session: Session, options: dict[str, str], bot: Bot
    ) -> None:
        self.seat = seat = int(options["seat"] == "1")
        guide = _follow_options(MatchGuide(session, people=[seat]), options)
        super().__init__(visit, pane, against_bot(guide, bot, seat), guide, options)
        self.title = f"You against the {bot.level} bot"

    def heading(self) -> Markup:
        order = "second" if self.seat else "first"
        return fill(_HEADING, f"{self.game.title} · you go {order}", self.title)


class SharedTable(MatchTable):
    title = "Two players, one screen"

    def __init__(self, visit: Visit, pane: Pane, session: Session, options: dict[str, str]) -> None:
        self.seats, guide = SharedScreen(), _follow_options(MatchGuide(session), options)
        super().__init__(visit, pane, TableController(self.seats, guide), guide, options)
        self.seats.takes_forced_passes = not options.get("ask")
        pane.on("take-screen", self._take)
        pane.on("always-ask", self._toggle_asking)
        pane.on("pass-unseen", lambda _: self.play(PASS))

    def heading(self) -> Markup:
        holder = self.view.sight.viewer
        whose = "" if holder is None else f" · {player_name(holder)} is looking"
        return fill(_HEADING, self.game.title + whose, self.title)

    def _take(self, _: str) -> None:
        self.seats.holder = self.session.to_move
        self.draw()
        self.announce()

    def _toggle_asking(self, _: str) -> None:
        self.seats.toggle_asking()
        self.options["ask"] = "" if self.seats.takes_forced_passes else "1"
        self.draw()
        self.tell_listeners()
