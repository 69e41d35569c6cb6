"""Finds a port to listen on, or says plainly why there is none."""

from __future__ import annotations

import errno
import socket

from tornado.netutil import bind_sockets

from tutor.engine.errors import TutorError

LOOPBACK = "127.0.0.1"
# Well above the largest file that the app accepts, so that the app is the one to refuse it.
MAX_MESSAGE_BYTES = 32 * 1024 * 1024
_PORTS_TRIED = 100


def listen(host: str, port: int | None, first_choice: int) -> list[socket.socket]:
    """Listens on `port`, or with none given on the first free one from `first_choice` up."""
    if port is not None and not 0 <= port <= 65535:
        raise TutorError(f"There is no port {port}.", "Give --port a number from 1 to 65535.")
    choices = range(first_choice, first_choice + _PORTS_TRIED) if port is None else [port]
    for choice in choices:
        try:
            return bind_sockets(choice, host)
        except PermissionError:
            raise TutorError(
                f"You are not allowed to listen on port {choice}.", "Give --port one above 1023."
            ) from None
        except (OSError, UnicodeError) as error:
            if getattr(error, "errno", None) != errno.EADDRINUSE:
                raise TutorError(
                    f"“{host}” is not an address of this computer.",
                    f"Use --host {LOOPBACK} for yourself, or --host 0.0.0.0 for your network.",
                ) from None
    raise TutorError(
        f"Port {choices[0]} is already in use.",
        "Stop the program that has it, or choose another with --port.",
    )


def port_note(port: int, asked: int | None, usual: int) -> str:
    """Why progress will seem to have gone; "" on the usual port, or where any was welcome."""
    if port == usual or asked == 0:
        return ""
    moved = f"Port {usual} is busy, perhaps with another tutor, so this one takes port {port}."
    opening = moved if asked is None else f"This is not the usual port, {usual}."
    return (
        f"{opening} A browser keeps progress and drafts for each port apart: "
        f"those saved on port {usual} are not lost, and show there again."
    )
