"""Commands that share out their work, when they or their workers are killed."""

import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

import psutil
import pytest

from tests.support.server import TUTOR, is_running, wait_until
from tutor.learn.workers import in_parallel

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals.")
SITE = Path(__file__).parents[1] / "fixtures" / "formats" / "site-1"


@contextmanager
def working(*options):
    """The command, once both of its workers run. Theirs is the only second thread."""
    command = [TUTOR, *map(str, options), "--jobs", "2"]
    # A test run that was started in the background would hand down its deafness to Ctrl-C.
    hear = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, preexec_fn=hear) as process:

        def workers():
            with suppress(psutil.NoSuchProcess):
                family = psutil.Process(process.pid).children(recursive=True)
                found = [each for each in family if each.num_threads() > 1]
                return found if len(found) == 2 else None

        try:
            yield process, wait_until(workers, "both workers start")
        finally:
            process.kill()


@pytest.mark.parametrize(("stop", "status"), [("SIGTERM", 143), ("SIGINT", 130), ("SIGKILL", -9)])
def test_no_worker_outlives_its_command(stop, status):
    with working("simulate", "--game", "obsidian", "--games", 9999) as (process, workers):
        process.send_signal(getattr(signal, stop))
        assert process.wait(60) == status
        wait_until(lambda: not any(map(is_running, workers)), "the workers end")
        assert "Traceback" not in process.stderr.read()


def test_a_killed_worker_is_a_clear_error_and_leaves_the_last_export_whole(tmp_path):
    site = shutil.copytree(SITE, tmp_path / "site")
    with working("export", "--lessons-only", "--out", site) as (process, workers):
        workers[0].kill()
        assert process.wait(60) == 2
        assert process.stderr.read().startswith("tutor: A worker process was killed")
        assert not is_running(workers[1])
    before, after = ({f.name: f.read_bytes() for f in each.iterdir()} for each in (SITE, site))
    assert after == before


def test_results_keep_their_order_and_a_workers_own_error_is_raised():
    results = in_parallel("abcdefg".__getitem__, 8, jobs=3)
    assert [next(results) for _ in range(7)] == list("abcdefg")
    with pytest.raises(IndexError):
        next(results)
