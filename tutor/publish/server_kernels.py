"""One kernel for each visitor: this very Python, counted against a cap, and freed when left."""

from __future__ import annotations

import asyncio
import os
import sys
import time
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from jupyter_client.kernelspec import KernelSpec, KernelSpecManager
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from jupyter_server.utils import ApiPath
from tornado.websocket import WebSocketHandler
from traitlets import Float, Int

KERNEL_NAME = "python3"
# A new spare waits this long, so as not to slow the page that took the last one.
_SPARE_DELAY = 4.0
# Visitors get no debugger, and loading one costs every kernel time and memory.
# A notebook may import a file beside it, but no such file stands in for an installed package.
_LAUNCH = (
    "import runpy, sys; sys.modules['debugpy'] = None; sys.path.append(''); "
    "runpy.run_module('ipykernel_launcher', run_name='__main__')"
)
# For the spare only: a visitor who is already waiting would gain nothing by it.
_WARM_UP = "--IPKernelApp.exec_lines=__import__('tutor.widgets.app').widgets.app.warm_up()"


class ThisPython(KernelSpecManager):
    """Ignores the kernels installed on the machine: they may not have the tutor."""

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        options = ["--HistoryManager.enabled=False", "--log-level=ERROR"]
        argv = [sys.executable, "-P", "-c", _LAUNCH, "-f", "{connection_file}", *options]
        return KernelSpec(argv=argv, display_name="Python", language="python")


class Full(Exception):
    """Every place is taken."""


@dataclass
class Visit:
    # When to free the kernel unless a page is connected; None while the page is being written.
    deadline: float | None = None
    # The first page to connect owns the kernel.
    owner: str | None = None
    sockets: set[WebSocketHandler] = field(default_factory=set)


class VisitorKernels(AsyncMappingKernelManager):
    """Keeps one spare kernel started, which belongs to nobody and is outside the cap."""

    max_visitors = Int(1).tag(config=True)
    arrival_seconds = Float(50, help="How long a page may take to connect.").tag(config=True)
    return_seconds = Float(30, help="How long a dropped page may reconnect.").tag(config=True)

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)  # type: ignore[no-untyped-call]
        # ZeroMQ has a limit of its own, which would stop at about 200 visitors.
        self.context.MAX_SOCKETS = self.context.SOCKET_LIMIT
        self.visits: dict[str, Visit] = {}
        self._arriving = 0
        self._spare: str | None = None
        self._spare_due = 0.0

    @property
    def visitors(self) -> int:
        return len(self.visits) + self._arriving

    @property
    def spare_folder(self) -> Path:
        return Path(self.root_dir)

    def cwd_for_path(self, path: str, **_: object) -> str:
        # Each path is the folder of a notebook on the shelf, which may lie outside the root.
        return path

    async def start_kernel(self, folder: Path) -> str:  # type: ignore[override]
        """A page's kernel, working in its notebook's folder. Nothing of the request reaches it."""
        if self.visitors >= self.max_visitors:
            # On a reload, the old page's goodbye may be just behind this request.
            await asyncio.sleep(0.5)
        if self.visitors >= self.max_visitors:
            raise Full
        self._arriving += 1
        self._spare_due = time.monotonic() + _SPARE_DELAY
        try:
            kernel_id = await self._take_spare() if folder == self.spare_folder else None
            kernel_id = kernel_id or await self._launch(folder)
        finally:
            self._arriving -= 1
        self.visits[kernel_id] = Visit()
        return kernel_id

    def page_sent(self, kernel_id: str) -> None:
        if visit := self.visits.get(kernel_id):
            visit.deadline = time.monotonic() + self.arrival_seconds

    def socket_closed(self, kernel_id: str, socket: WebSocketHandler) -> None:
        if visit := self.visits.get(kernel_id):
            visit.sockets.discard(socket)
            visit.deadline = time.monotonic() + self.return_seconds

    async def free(self, kernel_id: str) -> None:
        if visit := self.visits.pop(kernel_id, None):
            for socket in list(visit.sockets):
                socket.close(1001, "The kernel has stopped.")
            await self._stop(kernel_id)

    async def sweep(self) -> None:
        """Frees the kernels that died or were left, and starts a spare if there is none."""
        for kernel_id, visit in list(self.visits.items()):
            overdue = visit.deadline is not None and visit.deadline < time.monotonic()
            if (overdue and not visit.sockets) or not await self._is_alive(kernel_id):
                await self.free(kernel_id)
        if self._spare is None and self._spare_due <= time.monotonic():
            self._spare = await self._launch(self.spare_folder, _WARM_UP)

    async def close(self) -> None:
        """Turns newcomers away, lets half-started kernels finish, and stops them all."""
        self.max_visitors = 0
        while self._arriving:
            await asyncio.sleep(0.05)
        await asyncio.gather(*map(self._stop, self.list_kernel_ids()), return_exceptions=True)

    async def _take_spare(self) -> str | None:
        spare, self._spare = self._spare, None
        if spare and not await self._is_alive(spare):
            await self._stop(spare)
            return None
        return spare

    async def _launch(self, folder: Path, *options: str) -> str:
        # Some systems clear out temporary folders that have lain idle for days.
        Path(self.connection_dir).mkdir(mode=0o700, exist_ok=True)
        return await self._async_start_kernel(
            kernel_name=KERNEL_NAME,
            path=ApiPath(str(folder)),
            env=dict(os.environ),
            extra_arguments=list(options),
        )

    async def _is_alive(self, kernel_id: str) -> bool:
        kernel: Any = self._kernels.get(kernel_id)
        return kernel is not None and bool(await kernel.is_alive())

    async def _stop(self, kernel_id: str) -> None:
        # A kernel holds nothing that needs saving, so there is no reason to wait for it.
        await self.shutdown_kernel(kernel_id, now=True)  # type: ignore[no-untyped-call]
