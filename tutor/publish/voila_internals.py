"""What we use of Voilà beyond its documented options. Nothing else imports it.

`tests/widgets/test_internals.py` fails when Voilà changes what is relied on here.
"""

from __future__ import annotations

import asyncio
import base64
import logging
import os
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote

import nbformat
from tornado.web import HTTPError
from traitlets.config import Config
from voila import handler
from voila.app import Voila
from voila.configuration import VoilaConfiguration
from voila.notebook_renderer import NotebookRenderer
from voila.static_file_handler import MultiStaticFileHandler
from voila.tornado.handler import TornadoVoilaHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from tutor.files import pictures
from tutor.publish.shelf import Notebook


class VoilaParts(NamedTuple):
    """What Voilà would build its own server from."""

    base_url: str
    # Tornado's settings, with the kernel manager and the templates.
    settings: Mapping[str, Any]
    # The arguments of a `NotebookHandler`.
    page: Mapping[str, object]
    static_paths: Sequence[str]
    extension_paths: Sequence[str]


def voila_parts(
    config: Config, base_url: str, notebooks: Path, template: Path, scratch: str
) -> VoilaParts:
    # Voila.initialize() is never called: it would run any voila.py in the working folder.
    voila = Voila.instance(
        config=config, base_url=base_url, root_dir=str(notebooks), log_level=logging.ERROR
    )
    handler.NotebookRenderer = _Renderer
    voila.connection_dir = scratch
    voila.voila_configuration = VoilaConfiguration(parent=voila)
    voila.setup_template_dirs()
    voila.template_paths = [str(template), *voila.template_paths]
    settings = voila.init_settings()
    page = {
        "template_paths": voila.template_paths,
        "config": voila.config,
        "voila_configuration": voila.voila_configuration,
    }
    return VoilaParts(voila.base_url, settings, page, voila.static_paths, voila.labextensions_path)


class _Contents:
    """What Voilà asks of a contents manager: one notebook, and the pictures in its prose."""

    def __init__(self, notebook: Notebook) -> None:
        self.notebook = notebook

    def _picture(self, address: str) -> Path:
        return Path(os.path.realpath(self.notebook.path.parent / unquote(address)))

    def file_exists(self, address: str) -> bool:
        with suppress(OSError, ValueError):
            path = self._picture(address)
            inside = path.is_relative_to(os.path.realpath(self.notebook.root))
            return inside and path.suffix.lower() in pictures.SUFFIXES and path.is_file()
        return False

    def get(self, path: str, format: str = "") -> dict[str, object]:
        if format == "base64":
            return {"content": base64.b64encode(self._picture(path).read_bytes()).decode()}
        return {"type": "notebook", "path": path, "content": _rebuilt(self.notebook)}


def _rebuilt(notebook: Notebook) -> object:
    """From its sources alone, since Voilà stops at any key that nbformat does not expect."""
    v4: Any = nbformat.v4
    cells = []
    for cell in notebook.cells():
        if cell.kind == "code":
            cells.append(v4.new_code_cell(cell.source))
        elif cell.kind == "markdown":
            cells.append(v4.new_markdown_cell(cell.source, attachments=cell.attachments))
    return v4.new_notebook(cells=cells)


class _Renderer(NotebookRenderer):  # type: ignore[misc]
    """Voilà waits for ever on a page that fails half-way, as when its kernel dies in starting."""

    async def generate_content_generator(
        self, kernel_id: str, kernel: object
    ) -> AsyncIterator[tuple[str, object]]:
        try:
            async for part in super().generate_content_generator(kernel_id, kernel):
                yield part
        except Exception as error:
            yield self.request_handler.failed(error), None

    async def _jinja_kernel_start(self, nb: object, kernel_id: str, kernel_future: Any) -> object:
        starting = asyncio.ensure_future(super()._jinja_kernel_start(nb, kernel_id, kernel_future))
        while not (await asyncio.wait([starting], timeout=0.5))[0]:
            if not await kernel_future.is_alive():
                starting.cancel()
                raise RuntimeError("Its kernel died while starting.")
        return starting.result()


class NotebookHandler(TornadoVoilaHandler):  # type: ignore[misc]
    """Renders a notebook, and learns which kernel it runs in."""

    started_kernel: str | None = None

    notebook: Notebook

    def rendered(self, notebook: Notebook) -> AsyncIterator[str]:
        self.notebook = notebook
        parts: AsyncIterator[str] = self.get_generator(path=notebook.path.name)
        return parts

    def failed(self, error: Exception) -> str:
        """The HTML that ends a page which cannot be finished."""
        raise NotImplementedError

    @property
    def contents_manager(self) -> _Contents:
        return _Contents(self.notebook)

    @property
    def kernel_manager(self) -> NotebookHandler:
        # Voilà does not tell the handler which kernel it started, so the handler stands between.
        return self

    async def start_kernel(self, **_: object) -> str:
        kernels, folder = self.settings["kernel_manager"], self.notebook.path.parent
        kernel_id: str = await kernels.start_kernel(folder=folder)
        self.started_kernel = kernel_id
        return kernel_id

    def get_kernel(self, kernel_id: str) -> object:
        return self.settings["kernel_manager"].get_kernel(kernel_id)


class ChannelsHandler(VoilaKernelWebsocketHandler):  # type: ignore[misc]
    """A page's line to its kernel."""


class ScriptHandler(MultiStaticFileHandler):  # type: ignore[misc]
    def get_cache_time(self, *_: object) -> int:
        return 3600

    def validate_absolute_path(self, root: str, absolute_path: str) -> object:
        # Voilà answers 403 for a file that is merely absent.
        if not os.path.isfile(absolute_path):  # noqa: PTH113 (Path raises for an overlong name)
            raise HTTPError(404)
        return super().validate_absolute_path(root, absolute_path)
