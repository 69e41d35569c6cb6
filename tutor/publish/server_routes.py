"""Everything that the server answers. What is not listed in `routes` does not exist."""

from __future__ import annotations

import re
import sys
from collections.abc import Sequence
from types import TracebackType
from typing import Any

from tornado.web import HTTPError, RedirectHandler, RequestHandler

from tutor.engine.errors import TutorError
from tutor.publish.server_kernels import Full, Visit, VisitorKernels
from tutor.publish.shelf import Notebook, Shelf
from tutor.publish.socket_limits import is_within_limits
from tutor.publish.voila_internals import (
    ChannelsHandler,
    NotebookHandler,
    ScriptHandler,
    VoilaParts,
)

RETRY_SECONDS = 20
_FAILED = (
    '<style>#page-loading { display: none; }</style><div class="page-note" role="alert">'
    '<p class="page-title">This page could not be opened</p><p class="page-soft">Try a reload. '
    "The cause is in the terminal where the tutor was started.</p></div>"
)
_KERNEL = r"(?P<kernel_id>[0-9a-f-]{36})"
# The browser itself refuses anything that is not from this server.
_POLICY = (
    "default-src 'self' data: blob: 'unsafe-inline' 'unsafe-eval'; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'self'"
)


class _Plain(RequestHandler):
    """Answers with pages of our own, which never hold a traceback or a path."""

    @property
    def kernels(self) -> VisitorKernels:
        kernels: VisitorKernels = self.settings["kernel_manager"]
        return kernels

    @property
    def shelf(self) -> Shelf:
        shelf: Shelf = self.settings["tutor_shelf"]
        return shelf

    def set_default_headers(self) -> None:
        self.clear_header("Server")
        self.set_header("Content-Security-Policy", _POLICY)
        self.set_header("X-Content-Type-Options", "nosniff")
        self.set_header("Cache-Control", "no-store")

    def visit(self, kernel_id: str) -> Visit:
        if kernel_id not in self.kernels.visits:
            raise HTTPError(404)
        return self.kernels.visits[kernel_id]

    def notice(self, kind: str, **values: object) -> None:
        page = self.settings["voila_jinja2_env"].get_template("notice.html.j2")
        self.set_header("Content-Type", "text/html; charset=utf-8")
        home, title = self.settings["base_url"], self.settings["tutor_title"]
        self.finish(page.render(kind=kind, home=home, title=title, **values))

    def log_exception(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        trace: TracebackType | None,
    ) -> None:
        if isinstance(error, TutorError):
            print(f"tutor: {error}", file=sys.stderr, flush=True)
        else:
            super().log_exception(kind, error, trace)

    def write_error(self, status_code: int, **details: Any) -> None:
        self.notice("missing" if status_code < 500 else "broken")


class _Missing(_Plain):
    def prepare(self) -> None:
        raise HTTPError(404)


class _Health(_Plain):
    def get(self) -> None:
        kernels = self.kernels
        self.finish(
            {"status": "ok", "visitors": kernels.visitors, "max_visitors": kernels.max_visitors}
        )

    head = get


class _NotebookList(_Plain):
    def get(self) -> None:
        if not (notebooks := self.shelf.listed()):
            raise HTTPError(404)
        self.notice("notebooks", notebooks=notebooks)


class _Page(_Plain, NotebookHandler):
    """The app or a notebook, rendered by Voilà in a kernel of the visitor's own."""

    # Whether the page will never connect to its kernel.
    _abandoned = False

    def failed(self, error: Exception) -> str:
        self._abandoned = True
        print(f"tutor: {self.notebook.path} could not be run: {error}", file=sys.stderr, flush=True)
        return _FAILED

    def on_connection_close(self) -> None:
        self._abandoned = True
        # Should the notebook never finish, its kernel is still freed.
        if self.started_kernel:
            self.kernels.page_sent(self.started_kernel)

    def _notebook(self, name: str | None) -> Notebook:
        if name is None:
            return self.shelf.home
        if notebook := self.shelf.listed().get(name.removesuffix(".ipynb")):
            return notebook
        raise HTTPError(404)

    async def head(self, name: str | None = None) -> None:
        self._notebook(name)

    async def get(self, name: str | None = None) -> None:
        notebook = self._notebook(name)
        # Reading the token sets its cookie, without which a closing tab cannot free its kernel.
        _ = self.xsrf_token
        sent = False
        try:
            async for html in self.rendered(notebook):
                self.write(html)
                self.flush()
            sent = not self._abandoned
        except Full:
            self.set_status(503)
            self.set_header("Retry-After", RETRY_SECONDS)
            self.notice("full", seconds=RETRY_SECONDS)
        finally:
            if self.started_kernel and sent:
                self.kernels.page_sent(self.started_kernel)
            elif self.started_kernel:
                await self.kernels.free(self.started_kernel)


class _Kernel(_Plain):
    def get(self, kernel_id: str) -> None:
        visit = self.visit(kernel_id)
        # A page asks while its scripts are loading, which on a slow line can take minutes.
        if visit.owner is None and visit.deadline is not None:
            self.kernels.page_sent(kernel_id)
        self.finish(self.kernels.kernel_model(kernel_id))  # type: ignore[no-untyped-call]


class _Leave(_Plain):
    async def post(self, kernel_id: str) -> None:
        await self.kernels.free(kernel_id)
        self.set_status(204)


class _Channels(_Plain, ChannelsHandler):
    """A page's line to its kernel. The kernel manager lets only widget messages through."""

    async def get(self, kernel_id: str) -> None:
        visit, page = self.visit(kernel_id), self.get_argument("session_id")
        if visit.owner not in (None, page):
            raise HTTPError(403)
        visit.owner = page
        await ChannelsHandler.get(self, kernel_id)

    async def open(self, kernel_id: str) -> None:
        self.visit(kernel_id).sockets.add(self)
        # Otherwise an answer waits until the browser acknowledges the “busy” sent just before it.
        self.set_nodelay(True)
        await super().open(kernel_id)

    def on_message(self, message: str | bytes) -> None:
        if is_within_limits(message, v1=bool(self.selected_subprotocol)):
            super().on_message(message)
        else:
            self.close(1009, "The message is over the limits.")

    def on_close(self) -> None:
        self.kernels.socket_closed(self.kernel_id, self)
        super().on_close()


def routes(voila: VoilaParts, extensions: Sequence[str]) -> list[tuple[Any, ...]]:
    base, page = re.escape(voila.base_url), voila.page
    extension = "|".join(map(re.escape, extensions))
    table: list[tuple[Any, ...]] = [
        (base, _Page, page),
        (base + "health", _Health),
        (base + "notebooks/?", _NotebookList),
        (base + "notebooks/(.+)", _Page, page),
        (base + f"api/kernels/{_KERNEL}", _Kernel),
        (base + f"api/kernels/{_KERNEL}/channels", _Channels),
        (base + f"voila/api/shutdown/{_KERNEL}", _Leave),
        (base + r"voila/static/(\w[\w.-]*)", ScriptHandler, {"paths": voila.static_paths}),
        (
            base + rf"voila/labextensions/((?:{extension})/static/\w[\w.-]*)",
            ScriptHandler,
            {"paths": voila.extension_paths},
        ),
    ]
    if voila.base_url != "/":
        home = {"url": voila.base_url, "permanent": False}
        table.append((f"(?:/|{re.escape(voila.base_url[:-1])})", RedirectHandler, home))
    return [*table, (".*", _Missing)]
