"""Starts the real `tutor` command on a free loopback port, and stops it again."""

import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import time
import urllib.error
import urllib.request
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil
import pytest

TUTOR = shutil.which("tutor", path=sysconfig.get_path("scripts"))
PATIENCE = 90
_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def needs(program, reason):
    """Skips without a program that is optional on a developer's machine. CI must have it."""
    if not program:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    return program


def wait_until(condition, what, seconds=PATIENCE):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting until {what}."
        time.sleep(0.1)
    return result


def fetch(url, method="GET", headers=None, data=None):
    """The status, text and headers of a response, whatever its status."""
    request = urllib.request.Request(url, data, headers or {}, method=method)
    try:
        response = _DIRECT.open(request, timeout=PATIENCE)
    except urllib.error.HTTPError as error:
        response = error
    with response:
        return response.status, response.read().decode(errors="replace"), response.headers


def is_running(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@dataclass
class Server:
    url: str
    process: subprocess.Popen
    log_file: Path

    @property
    def log(self):
        return self.log_file.read_text(errors="replace")

    @property
    def visitors(self):
        return json.loads(fetch(self.url + "health")[1])["visitors"]

    def kernels(self):
        """Every kernel process, with the spare one that waits for the next visitor."""
        return list(filter(is_running, psutil.Process(self.process.pid).children()))

    def kernel_of(self, page):
        """The kernel process behind a Playwright page."""
        config = json.loads(page.locator("#jupyter-config-data").text_content())
        return next(k for k in self.kernels() if config["kernelId"] in " ".join(k.cmdline()))


@contextmanager
def running(*command, env=None, cwd=None):
    """Runs a command until it prints its address. PATH is empty: no `dot`, no active venv."""
    with tempfile.TemporaryDirectory() as scratch:
        log_file = Path(scratch, "log")
        environment = {**os.environ, "PATH": scratch, **(env or {})}
        environment.pop("VIRTUAL_ENV", None)
        with log_file.open("w") as log:
            process = subprocess.Popen(
                list(map(str, command)),
                env=environment,
                cwd=cwd or scratch,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        server = Server("", process, log_file)

        def address():
            assert process.poll() is None, server.log
            return re.search(r" is at (http\S+)\n", server.log)

        try:
            server.url = wait_until(address, "the server starts")[1]
            yield server
        finally:
            process.terminate()
            with suppress(subprocess.TimeoutExpired):
                process.wait(20)
            process.kill()
            # Pytest shows this when a test has failed.
            print(server.log)


def serve(*options, port=0, env=None, cwd=None):
    """`with serve(folder, "--max-visitors", 2) as server:` runs `tutor serve` with options."""
    return running(TUTOR, "serve", "--no-browser", "--port", port, *options, env=env, cwd=cwd)


def serve_after(code, *options):
    """`tutor serve` in a process that has first run `code`."""
    script = f"import sys, tutor.cli.serve\n{code}\nsys.exit(tutor.cli.main())"
    return running(sys.executable, "-c", script, "serve", "--no-browser", *options)


_SERVE_NOTEBOOKS = """
import sys
from pathlib import Path
from tutor.publish.ports import LOOPBACK, listen
from tutor.publish.server import Site, serve
from tutor.publish.shelf import Shelf
from tutor.publish.server_kernels import VisitorKernels

if sys.argv[3]:
    VisitorKernels.arrival_seconds.default_value = float(sys.argv[3])
    VisitorKernels.return_seconds.default_value = float(sys.argv[3])
site = Site("Rules Tutor", int(sys.argv[2]), shelf=Shelf(Path(sys.argv[1])))
serve(site, listen(LOOPBACK, 0, 0), open_browser=False)
"""


def serve_notebooks(folder, max_visitors=50, cull_seconds=""):
    """The same server on another folder of notebooks, whose app.ipynb is the home page."""
    return running(sys.executable, "-c", _SERVE_NOTEBOOKS, folder, max_visitors, cull_seconds)
