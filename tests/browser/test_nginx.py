"""The deployment in docs/deploy.md, run as written there, with real nginx on loopback."""

import asyncio
import os
import re
import shlex
import shutil
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path
from uuid import uuid4

import pytest
from playwright.sync_api import expect
from tornado.httpclient import HTTPClientError
from tornado.websocket import websocket_connect

from tests.support.server import PATIENCE, TUTOR, fetch, needs, running, serve, wait_until

MANUAL = (Path(__file__).parents[2] / "docs" / "deploy.md").read_text("utf-8")
SITE, *EXTRAS = re.findall(r"```nginx\n(.*?)```", MANUAL, re.DOTALL)
SCRATCH_PATHS = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


def port_of(server):
    return re.search(r":(\d+)/", server.url)[1]


@contextmanager
def nginx_serving(program, site, folder):
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = free.getsockname()
    assert site.count("listen 80;") == 1
    site = site.replace("listen 80;", f"listen 127.0.0.1:{address[1]};")
    scratch = "".join(f"{name}_temp_path {folder}/{name};" for name in SCRATCH_PATHS)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; error_log stderr; events {{}}\n"
        f"http {{ access_log off; {scratch}\n{site}}}"
    )
    process = subprocess.Popen([program, "-p", folder, "-c", folder / "nginx.conf"])

    def listening():
        assert process.poll() is None, "nginx refused the configuration."
        with socket.socket() as probe:
            return probe.connect_ex(address) == 0

    try:
        wait_until(listening, "nginx starts")
        yield f"http://127.0.0.1:{address[1]}"
    finally:
        process.terminate()
        process.wait(30)


@pytest.fixture
def nginx():
    path = os.environ["PATH"] + os.pathsep + "/usr/sbin"
    return needs(shutil.which("nginx", path=path), "nginx is not installed.")


@pytest.mark.slow
def test_two_replicas_under_a_sub_path_keep_each_visitor_to_one(nginx, new_page, tmp_path):
    site = SITE
    with ExitStack() as stack:
        replicas = []
        for options, port in re.findall(r"^tutor (serve .* --port) (\d+)$", MANUAL, re.MULTILINE):
            replicas.append(stack.enter_context(running(TUTOR, *shlex.split(options), 0)))
            site = site.replace(f":{port};", f":{port_of(replicas[-1])};")
        assert len(replicas) == 2
        url = stack.enter_context(nginx_serving(nginx, site, tmp_path)) + "/tutor/"

        page = new_page()
        page.goto(url[:-1])
        # The app draws only after a message has gone to its kernel and back.
        expect(page.locator(".tutor-app h1").first).to_be_visible()
        idle, own = sorted(replicas, key=lambda replica: replica.visitors)
        assert (idle.visitors, own.visitors) == (0, 1)

        cookie = "; ".join(f"{c['name']}={c['value']}" for c in page.context.cookies())
        assert len({fetch(url + "health", headers={"Cookie": cookie})[1] for _ in range(30)}) == 1
        assert len({fetch(url + "health")[1] for _ in range(40)}) == 2

        new_page.expect_errors()
        own.process.terminate()
        page.get_by_role("button", name="Reload").click()
        wait_until(lambda: idle.visitors == 1, "the other replica takes over")
        expect(page.locator("#page-lost")).to_be_hidden()
        expect(page.locator(".tutor-app h1").first).to_be_visible()


@pytest.mark.slow
def test_a_password_guards_the_pages_and_safari_needs_none_for_its_socket(
    nginx, new_page, tmp_path
):
    (login,) = (each for each in EXTRAS if "auth_basic" in each)
    (tmp_path / "passwords").write_text("judge:{PLAIN}cup\n")
    login = re.sub(r"(auth_basic_user_file) .*;", rf"\1 {tmp_path / 'passwords'};", login)

    async def connect_as_safari(url, kernel):
        address = f"ws{url[4:]}api/kernels/{kernel}/channels?session_id=a"
        (await websocket_connect(address)).close()

    def without_password(url, kernel):
        # Playwright's event loop has this thread.
        with ThreadPoolExecutor() as pool:
            pool.submit(asyncio.run, connect_as_safari(url, kernel)).result(PATIENCE)

    with serve("--base-url", "/tutor/") as server:
        site = re.sub(r":887\d;", f":{port_of(server)};", SITE)
        with nginx_serving(nginx, login + site, tmp_path) as host:
            url, known = f"{host}/tutor/", {"Authorization": "Basic anVkZ2U6Y3Vw"}
            kernel = re.search(r'"kernelId": "([^"]+)"', fetch(url, headers=known)[1])[1]
            without_password(url, kernel)
            with pytest.raises(HTTPClientError, match="404"):
                without_password(url, uuid4())
            for route in (
                "",
                "notebooks/",
                f"api/kernels/{kernel}",
                f"?api/kernels/{kernel}/channels?",
            ):
                assert fetch(url + route)[0] == 401

            page = new_page(http_credentials={"username": "judge", "password": "cup"})
            page.goto(url)
            expect(page.locator(".tutor-app h1").first).to_be_visible()
