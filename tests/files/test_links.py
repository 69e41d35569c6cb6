import re
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor import TutorError
from tutor.files.links import pack, unpack

DATA = {"name": '<img src=x> "A\\B": 仮面', "numbers": list(range(40))}
WORD = pack("clash", DATA)


def test_a_link_is_safe_in_a_url_and_survives_being_pasted():
    assert re.fullmatch(r"[A-Za-z0-9._-]+", WORD)
    wrapped = f"{WORD[:30]}\n  {WORD[30:]}"
    beside = f"#{pack('profile', 1)}&c={WORD}"
    for pasted in (WORD, f"<https://example.org/app?page=judge#{WORD}>.", wrapped, beside):
        assert unpack("clash", pasted) == DATA


def test_a_link_cut_anywhere_is_refused():
    for length in range(len(WORD)):
        with pytest.raises(TutorError, match="damaged or cut short"):
            unpack("clash", WORD[:length])


def _nested(depth):
    return [_nested(depth - 1)] if depth else []


@pytest.mark.parametrize(
    ("link", "words"),
    [
        (pack("clash", DATA, version=2), "newer release"),
        (pack("profile", DATA), "not a clash link"),
        (pack("clash", "x" * 2_000_000), "limit of 1 MB"),
        (pack("clash", _nested(100)), "damaged"),
        (pack("clash", "\ud800"), "damaged"),
    ],
    ids=["newer", "another kind", "too large", "too deep", "half a character"],
)
def test_a_link_that_cannot_be_used_says_why(link, words):
    with pytest.raises(TutorError, match=words):
        unpack("clash", link)


@settings(deadline=None, max_examples=150)
@given(st.integers(0, len(WORD)), st.text(max_size=4), st.integers(0, 3))
def test_a_mangled_link_gives_the_same_data_or_a_tutor_error(at, noise, cut):
    with suppress(TutorError):
        assert unpack("clash", WORD[:at] + noise + WORD[at + cut :]) == DATA
