"""What the server does about the limits of the system that it runs on, and of its messages."""

import asyncio
import json
import re
import socket
import sys

import psutil
import pytest
from jupyter_server.services.kernels.connection import base as wire
from tornado.websocket import websocket_connect

from tests.support.server import fetch, serve_after
from tutor.app.kit.browser import LOCAL_APP
from tutor.cli.serve import FIRST_PORT
from tutor.publish.ports import LOOPBACK, port_note
from tutor.publish.socket_limits import is_within_limits

LIMIT = "import resource; resource.setrlimit(resource.RLIMIT_NOFILE, ({}, {}))"


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux shows another process's limits.")
def test_the_limit_on_files_is_raised_and_where_that_falls_short_the_cap_is_lowered():
    with serve_after(LIMIT.format(64, 256), "--port", 0) as server:
        assert psutil.Process(server.process.pid).rlimit(psutil.RLIMIT_NOFILE) == (256, 256)
        assert json.loads(fetch(server.url + "health")[1])["max_visitors"] == 9
        assert "too few files for 50 visitors, so it admits 9" in server.log


def test_a_busy_port_is_explained_and_a_message_over_the_limits_ends_its_line():
    async def closed_with(server, kernel):
        line = await websocket_connect(
            f"ws{server.url[4:]}api/kernels/{kernel}/channels?session_id=a"
        )
        await line.write_message("[" * 800 + "]" * 800)
        while await line.read_message() is not None:
            pass
        return line.close_code

    with socket.create_server((LOOPBACK, 0)) as other:
        usual = other.getsockname()[1]
        with serve_after(f"tutor.cli.serve.FIRST_PORT = {usual}") as server:
            assert f"Port {usual} is busy" in server.log and "are not lost" in server.log
            page = fetch(server.url)[1]
            assert f'data-busy-port="{usual}"' in page
            kernel = re.search(r'"kernelId": "([^"]+)"', page)[1]
            assert asyncio.run(asyncio.wait_for(closed_with(server, kernel), 60)) == 1009


def test_only_an_unusual_port_is_remarked_on():
    assert port_note(8866, None, 8866) == port_note(8866, 8866, 8866) == ""
    assert "not the usual port, 8866" in port_note(9000, 9000, 8866)


def test_a_link_made_in_a_notebook_has_the_address_that_the_server_prints():
    assert f"http://{LOOPBACK}:{FIRST_PORT}/" == LOCAL_APP


@pytest.mark.parametrize(("content", "fits"), [("{}", True), ("[" * 40 + "]" * 40, False)])
def test_the_json_of_a_binary_message_is_judged_and_its_upload_is_not(content, fits):
    upload = b"[" * 800
    v1 = wire.serialize_msg_to_ws_v1([b"{}", b"{}", b"{}", content.encode(), upload], "shell")
    older = wire.serialize_binary_message({"content": json.loads(content), "buffers": [upload]})
    assert is_within_limits(v1, v1=True) == is_within_limits(older, v1=False) == fits
