"""The real server on loopback, as seen without a browser."""

import asyncio
import json
import re
import shutil
import signal
import socket
import sys
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import psutil
import pytest
from tornado.httpclient import HTTPClientError
from tornado.websocket import websocket_connect

from tests.support.server import fetch, is_running, serve, serve_notebooks, wait_until
from tutor.cli import main
from tutor.files.profile import read_profile
from tutor.publish.ports import LOOPBACK, listen

NOTEBOOKS = Path(__file__).parents[1] / "fixtures" / "served"


@pytest.fixture(scope="module")
def server():
    with serve_notebooks(NOTEBOOKS) as server:
        yield server


def kernel_id_in(html):
    return re.search(r'"kernelId": "([^"]+)"', html)[1]


@pytest.fixture
def kernel_id(server):
    return kernel_id_in(fetch(server.url)[1])


def connect(server, kernel_id, page="first"):
    address = f"ws{server.url[4:]}api/kernels/{kernel_id}/channels?session_id={page}"
    return websocket_connect(address)


def message(kind, **content):
    header = {"msg_id": uuid.uuid4().hex, "msg_type": kind, "session": "first", "version": "5.3"}
    parts = {"header": header, "parent_header": {}, "metadata": {}, "content": content}
    return json.dumps({**parts, "channel": "shell"})


def test_a_visitor_cannot_run_code(server, kernel_id, tmp_path):
    async def replies():
        line = await connect(server, kernel_id)
        code = f"open({str(tmp_path / 'ran')!r}, 'w').close()"
        await line.write_message(message("execute_request", code=code, silent=False))
        # A kernel answers in order, so this reply shows that the code's turn has passed.
        await line.write_message(message("comm_info_request"))
        kinds = []
        while "comm_info_reply" not in kinds:
            kinds.append(json.loads(await line.read_message())["header"]["msg_type"])
        line.close()
        return kinds

    assert "execute_reply" not in asyncio.run(asyncio.wait_for(replies(), 60))
    assert not (tmp_path / "ran").exists()


def test_a_kernel_refuses_a_second_page_and_takes_its_own_back(server, kernel_id):
    async def visit():
        (await connect(server, kernel_id)).close()
        with pytest.raises(HTTPClientError, match="403"):
            await connect(server, kernel_id, page="second")
        (await connect(server, kernel_id)).close()

    asyncio.run(asyncio.wait_for(visit(), 60))


def test_no_answer_names_the_kernel_of_another_visitor(server, kernel_id):
    for route in ("", "health", "api/kernels", "api/sessions", "api/status", "metrics"):
        status, text, _ = fetch(server.url + route)
        assert status == (200 if route in ("", "health") else 404)
        assert kernel_id not in text


def test_the_spare_kernel_belongs_to_nobody(server):
    def unreachable_kernels():
        ids = [re.search(r"kernel-([\w-]{36})", " ".join(k.cmdline())) for k in server.kernels()]
        return [id for id in ids if id and fetch(f"{server.url}api/kernels/{id[1]}")[0] == 404]

    assert len(wait_until(unreachable_kernels, "a spare has started")) == 1


@pytest.mark.parametrize(
    "route",
    [
        "app.ipynb",
        "private.txt",
        "files/private.txt",
        "voila/files/private.txt",
        "voila/files/app.ipynb",
        "voila/render/app.ipynb",
        "voila/tree",
        "api/contents/app.ipynb",
        "voila/api/contents/app.ipynb",
        "api/kernelspecs",
        "api/terminals",
        "notebooks/app",
        "notebooks/private.txt",
        "notebooks/chapter",
        "notebooks/chapter/../broken",
        "notebooks/%2e%2e/served/broken",
        "notebooks/%00",
        "voila/static/../voila_setup.macro.html.j2",
        "voila/static/..%2fvoila_setup.macro.html.j2",
        "voila/labextensions/anywidget/package.json",
        "voila/labextensions/anywidget/static/..%2fpackage.json",
    ],
)
def test_no_file_of_the_server_can_be_read(server, route):
    status, text, _ = fetch(server.url + route)
    assert status == 404
    assert "There is no such page" in text


@pytest.mark.parametrize("route", ["", "notebooks/chapter/first-steps", "notebooks/broken"])
def test_a_page_holds_neither_source_nor_traceback(server, route):
    status, text, _ = fetch(f"{server.url}{route}?template=classic&theme=dark")
    assert status == 200
    assert "PRIVATE-SOURCE" not in text
    assert ("This page could not be opened" in text) == route.endswith("broken")


def test_only_a_page_starts_a_kernel_and_only_its_own_tab_stops_one(server, kernel_id):
    before = server.visitors
    token = {"Cookie": "_xsrf=abcd", "X-XSRFToken": "abcd"}
    assert fetch(server.url + "api/kernels", "POST", token, b"{}")[0] == 404
    assert fetch(f"{server.url}api/kernels/{kernel_id}", "DELETE", token)[0] == 405
    assert fetch(f"{server.url}voila/api/shutdown/{kernel_id}", "POST", data=b"")[0] == 403
    assert fetch(server.url, "HEAD")[0] == 200
    assert server.visitors <= before
    assert fetch(f"{server.url}api/kernels/{kernel_id}")[0] == 200


def test_a_rush_cannot_pass_the_cap_and_pages_that_never_connect_are_culled():
    with serve_notebooks(NOTEBOOKS, max_visitors=2, cull_seconds=3) as server:
        with ThreadPoolExecutor(6) as pool:
            answers = list(pool.map(fetch, [server.url] * 6))
        assert sorted(status for status, _, _ in answers) == [200, 200, 503, 503, 503, 503]
        _, text, headers = max(answers, key=lambda answer: answer[0])
        assert "full" in text and "try again" in text and headers["Retry-After"] == "20"
        assert len(server.kernels()) <= 3
        wait_until(lambda: server.visitors == 0 and len(server.kernels()) == 1, "only the spare")
        assert fetch(server.url)[0] == 200


def test_a_slow_page_and_then_an_idle_one_keeps_its_kernel_until_its_connection_drops():
    async def visit(server):
        kernel_id = kernel_id_in(fetch(server.url)[1])
        for _ in range(15):
            assert fetch(f"{server.url}api/kernels/{kernel_id}")[0] == 200
            await asyncio.sleep(0.2)
        line = await connect(server, kernel_id)
        await asyncio.sleep(4)
        assert server.visitors == 1
        line.stream.close()

    with serve_notebooks(NOTEBOOKS, cull_seconds=2) as server:
        asyncio.run(visit(server))
        wait_until(lambda: server.visitors == 0 and len(server.kernels()) == 1, "only the spare")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals.")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_stopping_leaves_no_process_and_no_file_behind(stop, tmp_path):
    with serve(env={"TMPDIR": str(tmp_path)}) as server, ThreadPoolExecutor() as pool:
        # In the middle of a rush, when some kernels are only half started.
        for _ in range(3):
            pool.submit(fetch, server.url)
        kernels = wait_until(lambda: server.kernels()[1:] and server.kernels(), "a second starts")
        server.process.send_signal(stop)
        assert server.process.wait(60) == 0
        assert kernels and not any(map(is_running, kernels))
        assert "Traceback" not in server.log
    assert list(tmp_path.iterdir()) == []


def test_the_app_ignores_other_kernels_and_configuration_on_the_machine(tmp_path):
    spec = tmp_path / "kernels" / "python3" / "kernel.json"
    spec.parent.mkdir(parents=True)
    spec.write_text(json.dumps({"argv": ["absent"], "display_name": "x", "language": "python"}))
    (tmp_path / "voila.py").write_text("open('ran', 'w').close()")
    env = {"JUPYTER_PATH": str(tmp_path), "TUTOR_FOLDER": "left over"}
    with serve("--base-url", "a/b", "--max-visitors", 7, env=env, cwd=tmp_path) as server:
        assert re.fullmatch(r"http://127\.0\.0\.1:\d+/a/b/", server.url)
        assert "application/vnd.jupyter.widget-view+json" in fetch(server.url[:-1])[1]
        health = json.loads(fetch(server.url + "health")[1])
        assert health == {"status": "ok", "visitors": 1, "max_visitors": 7}
        for kernel in server.kernels():
            with suppress(psutil.NoSuchProcess):
                assert Path(kernel.cmdline()[0]).parent == Path(sys.executable).parent
                assert "TUTOR_FOLDER" not in kernel.environ()
    assert not (tmp_path / "ran").exists()


def test_a_tutorial_folder_reaches_the_kernel_and_not_the_visitor(tmp_path):
    folder = shutil.copytree(NOTEBOOKS.with_name("formats") / "tutorial-1", tmp_path / "shop")
    (folder / "tutorial.yaml").write_text("format: 1\ntitle: <b>Shop</b> & Co")
    (tmp_path / "finals.yaml").write_text("format: 1\nname: Finals")
    with serve("shop", "--profile", "finals.yaml", cwd=tmp_path) as server:
        environment = server.kernels()[0].environ()
        assert environment["TUTOR_FOLDER"] == str(folder.resolve())
        assert read_profile(environment["TUTOR_PROFILE"]).name == "Finals"
        page = fetch(server.url)[1]
        assert "<title>&lt;b&gt;Shop&lt;/b&gt; &amp; Co</title>" in page and "<b>Shop" not in page
        for route in ("", "shop/", "voila/files/", "voila/static/", "notebooks/"):
            assert fetch(f"{server.url}{route}tutorial.yaml")[0] == 404


@pytest.fixture
def busy_port():
    with socket.create_server((LOOPBACK, 0)) as other:
        yield other.getsockname()[1]


@pytest.mark.parametrize("command", ["serve", "lab"])
def test_a_busy_port_gets_a_clear_message(command, busy_port, capsys):
    assert main([command, "--no-browser", "--port", str(busy_port)]) == 2
    assert f"Port {busy_port} is already in use" in capsys.readouterr().err


def test_with_no_port_given_the_next_free_one_is_taken(busy_port):
    (taken,) = listen(LOOPBACK, None, busy_port)
    with taken:
        assert taken.getsockname()[1] > busy_port


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        (["--port", "70000"], "There is no port 70000"),
        (["--max-visitors", "0"], "from 1 up"),
        (["--base-url", "/a b/"], "cannot be a base URL"),
        (["--base-url", "/../"], "cannot be a base URL"),
        (["--profile", "absent.yaml"], "absent.yaml: There is no such file"),
        (["absent-folder"], "absent-folder: There is no such folder"),
    ],
)
def test_a_bad_option_is_refused_before_anything_starts(options, complaint, capsys):
    assert main(["serve", "--no-browser", *options]) == 2
    assert complaint in capsys.readouterr().err
