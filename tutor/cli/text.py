"""Paragraphs for a terminal."""

import shutil
import textwrap

WIDEST = 100
NARROWEST = 40


def wrapped(text: str, lead: str = "", hang: int | None = None) -> str:
    """`text` after `lead`, with later lines indented by `hang`, or else to line up with it."""
    return textwrap.fill(
        text,
        max(NARROWEST, min(WIDEST, shutil.get_terminal_size().columns)),
        initial_indent=lead,
        subsequent_indent=" " * (len(lead) if hang is None else hang),
        break_long_words=False,
        break_on_hyphens=False,
    )
