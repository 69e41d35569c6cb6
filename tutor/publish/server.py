"""Serves the app through Voilà, set up so that it can face the public."""

from __future__ import annotations

import asyncio
import logging
import os
import signal
import socket
import sys
import tempfile
import threading
import webbrowser
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from tornado.httpserver import HTTPServer
from tornado.web import Application
from traitlets.config import Config

from tutor.files.content import IN_WHEEL, NOTEBOOKS
from tutor.publish.extensions import extensions_for
from tutor.publish.ports import LOOPBACK, MAX_MESSAGE_BYTES
from tutor.publish.server_kernels import KERNEL_NAME, ThisPython, VisitorKernels
from tutor.publish.server_routes import routes
from tutor.publish.shelf import Shelf
from tutor.publish.voila_internals import voila_parts

_TEMPLATE = Path(__file__).with_name("template")
_WIDGET_MESSAGES = [
    "comm_open",
    "comm_close",
    "comm_msg",
    "comm_info_request",
    "kernel_info_request",
]


@dataclass(frozen=True)
class Site:
    """What is served, and to how many."""

    title: str
    max_visitors: int
    base_url: str = "/"
    folder: Path | None = None
    # As a link.
    profile: str | None = None
    shelf: Shelf = field(default_factory=Shelf)
    # The usual port, if it was wanted and was taken.
    busy_port: int | None = None


def serve(site: Site, sockets: list[socket.socket], open_browser: bool) -> None:
    """Answers on `sockets` until Ctrl-C or SIGTERM, then stops every kernel."""
    if sys.platform == "win32":
        asyncio.set_event_loop_policy(asyncio.WindowsSelectorEventLoopPolicy())
    # Visitors' mistyped addresses are not the operator's concern.
    logging.getLogger("tornado.access").setLevel(logging.CRITICAL)
    logging.getLogger("tornado.general").setLevel(logging.ERROR)
    with tempfile.TemporaryDirectory(prefix="tutor-", ignore_cleanup_errors=True) as scratch:
        _set_kernel_environment(site, scratch)
        asyncio.run(_run(site, sockets, scratch, open_browser))


async def _run(site: Site, sockets: list[socket.socket], scratch: str, open_browser: bool) -> None:
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        number = getattr(signal, name, None)
        # Under nohup, a closed terminal is meant to be ignored.
        if number and (name != "SIGHUP" or signal.getsignal(number) != signal.SIG_IGN):
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    address = _address(sockets[0], site.base_url)
    application = _application(site, scratch, address)
    kernels = application.settings["kernel_manager"]
    server = HTTPServer(application, max_body_size=64 * 1024)
    try:
        await kernels.sweep()
        server.add_sockets(sockets)
        listed = f"Its notebooks are listed at {address}notebooks/\n" if site.shelf.trusted else ""
        print(f"{site.title} is at {address}\n{listed}Press Ctrl-C to stop.", flush=True)
        if open_browser:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        while not stop.is_set():
            try:
                await kernels.sweep()
            except OSError as error:
                print(f"tutor: cannot start or stop a kernel: {error}", file=sys.stderr)
            with suppress(TimeoutError):
                await asyncio.wait_for(stop.wait(), 0.5)
    finally:
        server.stop()
        # Pages that are cut off in mid-sentence would each log an error.
        logging.disable()
        await kernels.close()


def _address(listener: socket.socket, base_url: str) -> str:
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": LOOPBACK, "::": "::1"}.get(host, host)
    return f"http://{f'[{host}]' if ':' in host else host}:{port}{base_url}"


def _set_kernel_environment(site: Site, scratch: str) -> None:
    for name, value in (("TUTOR_FOLDER", site.folder), ("TUTOR_PROFILE", site.profile)):
        os.environ.pop(name, None)
        if value:
            os.environ[name] = str(value)
    # The operator's own IPython start-up files and Jupyter extensions stay out of it.
    os.environ["IPYTHONDIR"] = scratch
    # As stock Voilà sets it. Widgets then draw no picture for readers without a kernel.
    os.environ["VOILA_PREHEAT"] = "False"
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"
    if not IN_WHEEL:
        paths = [str(NOTEBOOKS.parent), os.environ.get("PYTHONPATH", "")]
        os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, paths))


def _application(site: Site, scratch: str, address: str) -> Application:
    extensions = extensions_for(site.shelf)
    config, home = _config(site, scratch, extensions, address), site.shelf.home.path.parent
    voila = voila_parts(config, site.base_url, home, _TEMPLATE, scratch)
    application = Application(
        routes(voila, extensions),
        **voila.settings,
        tutor_title=site.title,
        tutor_shelf=site.shelf,
        xsrf_cookies=True,
        xsrf_cookie_kwargs={"path": site.base_url, "samesite": "Lax"},
        websocket_max_message_size=MAX_MESSAGE_BYTES,
        # In milliseconds. A phone that vanishes is noticed within 25 seconds.
        ws_ping_interval=5_000,
        ws_ping_timeout=20_000,
    )
    application.settings["kernel_manager"].allowed_message_types = _WIDGET_MESSAGES
    return application


def _config(site: Site, scratch: str, extensions: list[str], address: str) -> Config:
    def prepare(handler: Any, notebook: Any, cwd: str) -> None:
        notebook.metadata["kernelspec"] = {
            "name": KERNEL_NAME,
            "display_name": "Python",
            "language": "python",
        }
        alone = site.shelf.only is not None
        is_app = not alone and handler.request.path == site.base_url
        heading = "" if is_app else handler.notebook.heading
        notebook.metadata["tutor_page"] = {
            "is_app": is_app,
            "alone": alone,
            "site": site.title,
            "address": address if urlsplit(address).hostname == LOOPBACK else "",
            "busy_port": site.busy_port,
            "title": " · ".join(dict.fromkeys(filter(None, (heading, site.title)))),
        }

    # Local sockets are closed to other users, but their paths must be short.
    local_sockets = os.name == "posix" and len(os.fsencode(scratch)) < 50
    return Config(
        VoilaConfiguration={
            "allow_template_override": "NO",
            "allow_theme_override": "NO",
            "attempt_fix_notebook": False,
            "extension_allowlist": extensions,
            "kernel_spec_manager_class": ThisPython,
            "multi_kernel_manager_class": VisitorKernels,
            "prelaunch_hook": prepare,
        },
        VisitorKernels={"max_visitors": site.max_visitors},
        KernelManager={"autorestart": False, "transport": "ipc" if local_sockets else "tcp"},
        NotebookNotary={"db_file": ":memory:", "secret": os.urandom(32), "data_dir": scratch},
    )
