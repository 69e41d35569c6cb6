"""Shares work out among processes, none of which outlives the one that asked for it."""

from __future__ import annotations

import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from typing import TypeVar

from tutor.engine.errors import TutorError

T = TypeVar("T")


def cores() -> int:
    own = os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else ()
    return len(own) or os.cpu_count() or 1


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _serve(line: Connection, work: Callable[[int], object]) -> None:
    # Ctrl-C is the parent's to handle; the workers would each print a traceback.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, ConnectionError):
        while True:
            number = line.recv()
            try:
                answer: tuple[object, Exception | None] = work(number), None
            except Exception as error:
                error.add_note(traceback.format_exc())
                answer = None, error
            line.send(answer)


def _gather(lines: list[Connection], count: int) -> Iterator[tuple[T, Exception | None]]:
    """In order. Each worker has a line of its own, so one that dies cannot block another."""
    numbers = iter(range(count))
    busy: dict[Connection, int] = {}
    done: dict[int, tuple[T, Exception | None]] = {}

    def give(line: Connection) -> None:
        if (number := next(numbers, None)) is not None:
            line.send(number)
            busy[line] = number

    try:
        for line in lines:
            give(line)
        for number in range(count):
            while number not in done:
                ready = wait(list(busy))
                for line in [each for each in busy if each in ready]:
                    done[busy.pop(line)] = line.recv()
                    give(line)
            yield done.pop(number)
    except (EOFError, OSError):
        raise TutorError(
            "A worker process was killed, perhaps for lack of memory, so nothing was written.",
            "Run this again. Where the command has --jobs, --jobs 1 takes the least memory.",
        ) from None


def in_parallel(work: Callable[[int], T], count: int, jobs: int | None = None) -> Iterator[T]:
    """`map(work, range(count))` in `jobs` processes; by default, one for each core."""
    if (jobs := min(jobs or cores(), count)) < 2:
        yield from map(work, range(count))
        return
    workers: dict[Connection, multiprocessing.Process] = {}
    try:
        for _ in range(jobs):
            ours, theirs = multiprocessing.Pipe()
            with theirs:
                worker = multiprocessing.Process(target=_serve, args=(theirs, work), daemon=True)
                worker.start()
                workers[ours] = worker
        answers: Iterator[tuple[T, Exception | None]] = _gather(list(workers), count)
        for result, error in answers:
            if error:
                raise error
            yield result
    finally:
        for line, worker in workers.items():
            worker.kill()
            worker.join()
            line.close()
