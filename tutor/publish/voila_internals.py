"""What we use of Voilà beyond its documented options. Nothing else imports it.

`tests/widgets/test_internals.py` fails when Voilà changes what is relied on here.
"""

from __future__ import annotations

import logging
import os
from collections.abc import AsyncIterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from tornado.web import HTTPError
from traitlets.config import Config
from voila.app import Voila
from voila.configuration import VoilaConfiguration
from voila.static_file_handler import MultiStaticFileHandler
from voila.tornado.handler import TornadoVoilaHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler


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


class NotebookHandler(TornadoVoilaHandler):  # type: ignore[misc]
    """Renders a notebook, and learns which kernel it runs in."""

    started_kernel: str | None = None

    def rendered(self, notebook: str) -> AsyncIterator[str]:
        parts: AsyncIterator[str] = self.get_generator(path=notebook)
        return parts

    @property
    def kernel_manager(self) -> NotebookHandler:
        # Voilà does not tell the handler which kernel it started, so the handler stands between.
        return self

    async def start_kernel(self, **request: object) -> str:
        kernel_id: str = await self.settings["kernel_manager"].start_kernel(**request)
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
