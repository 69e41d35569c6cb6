"""JupyterLab on the guided notebooks."""

from __future__ import annotations

import os
import secrets
import signal
import sys
import warnings
from pathlib import Path
from typing import Any
from urllib.parse import quote

from jupyter_client.kernelspec import NATIVE_KERNEL_NAME, KernelSpec, KernelSpecManager
from jupyterlab.labapp import LabApp

from tutor.publish.ports import LOOPBACK, MAX_MESSAGE_BYTES

_NEWS_PROMPT = "@jupyterlab/apputils-extension:announcements"


class ThisPythonFirst(KernelSpecManager):
    """The notebooks' kernel is the Python that has the tutor, whatever else has that name."""

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        spec = super().get_kernel_spec(kernel_name)
        if kernel_name == NATIVE_KERNEL_NAME:
            spec.argv = [sys.executable, "-m", "ipykernel_launcher", "-f", "{connection_file}"]
            spec.argv.append("--log-level=ERROR")
            spec.env = {}
        return spec


def _without_news(handler: object, config: dict[str, Any]) -> dict[str, Any]:
    disabled = [*config.get("disabledExtensions", ()), _NEWS_PROMPT]
    return {**config, "disabledExtensions": disabled, "buildCheck": False}


def run_lab(folder: Path, start: Path, port: int, open_browser: bool) -> None:
    """Runs until Ctrl-C. Whoever reaches JupyterLab can run code, so it is private."""
    token = os.environ.get("JUPYTER_TOKEN") or secrets.token_hex(24)
    os.environ["JUPYTER_TOKEN"] = token
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"
    opening = f"lab/tree/{quote(start.relative_to(folder).as_posix())}"
    options = {
        "LabApp.default_url": f"/{opening}",
        "ServerApp.root_dir": folder,
        "ServerApp.ip": LOOPBACK,
        "ServerApp.port": port,
        "ServerApp.port_retries": 0,
        "ServerApp.allow_root": True,
        "ServerApp.log_level": "ERROR",
        "ServerApp.open_browser": open_browser,
        "ServerApp.kernel_spec_manager_class": f"{__name__}.{ThisPythonFirst.__name__}",
        "ServerApp.tornado_settings": {"websocket_max_message_size": MAX_MESSAGE_BYTES},
        "LabApp.log_level": "ERROR",
        "LabApp.open_browser": open_browser,
        # These three would each call out to the internet.
        "LabApp.news_url": None,
        "LabApp.check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
        "LabApp.extension_manager": "readonly",
    }
    lab: Any = LabApp
    with warnings.catch_warnings(record=True):
        server = lab.initialize_server([f"--{name}={value}" for name, value in options.items()])
    server.web_app.settings["page_config_hook"] = _without_news
    # JupyterLab's own Ctrl-C asks a question, or with no terminal leaves its kernels running.
    signal.signal(signal.SIGINT, lambda *_: server.stop(from_signal=True))
    address = f"http://{LOOPBACK}:{port}{server.base_url}{opening}?token={token}"
    greeting = f"JupyterLab is at {address}\nThe notebooks are in {folder}\nPress Ctrl-C to stop."
    server.io_loop.add_callback(print, greeting, flush=True)
    server.start()
