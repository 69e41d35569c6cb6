"""Whatever is done to a real text, the reader keeps it, and runs none of it unaccounted for.

For a longer run: FUZZ_EXAMPLES=20000 pytest tests/printed/test_fuzz.py
"""

import os

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.printed import card_with, labelled, meant
from tutor.engine.effects.parser import LONGEST_EFFECT
from tutor.games import GAME_KEYS, get_game

TEXTS = [each for game in GAME_KEYS for each in labelled(game)]
WORDS = sorted({word for each in TEXTS for word in each.text.split()})
STRANGERS = ("zorbly", "Zorbly", "[Zorbly]", "(zorbly)", "非常", "🎲")
MARKS = st.sampled_from(
    [*"()[]{}<>:;,.!?+-/*_|¶§'\"\n\t０②½٣ßİ\u200b\u0301\ufeff【】", " - ", " | "]
)
EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", "0"))
fuzz = settings(max_examples=EXAMPLES or 100, deadline=None, derandomize=not EXAMPLES)


@st.composite
def mangled(draw):
    """A text after a few deletions, insertions, swaps, splices and repeats."""
    each = draw(st.sampled_from(TEXTS))
    words = each.text.split(" ")
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(words)))
        front, back = words[:at], words[at:]
        other = draw(st.sampled_from(TEXTS)).text.split(" ")
        ways = (
            front + back[1:],
            [*front, draw(st.sampled_from(WORDS)), *back],
            [*front, draw(MARKS | st.text(max_size=3)), *back],
            front + back[:2][::-1] + back[2:],
            front + other[draw(st.integers(0, len(other))) :],
            front + back[: draw(st.integers(1, 6))] * draw(st.integers(2, 60)),
        )
        words = draw(st.sampled_from(ways))
    return each._replace(text=" ".join(words)[:LONGEST_EFFECT])


@fuzz
@given(mangled())
def test_a_mangled_text_is_left_alone_or_read_as_lines_that_the_engine_takes(each):
    reader, card = get_game(each.game).printed, card_with(*each[:4])
    for reading in reader.readings(card):
        assert "".join(piece for piece, _ in reading.pieces()) == reading.printed
        assert bool(reading.reads_as) != bool(reading.why_not)
        if reading.reads_as:
            assert meant(*each[:3], "\n".join(reading.reads_as))
    assert type(card).make(card.definition) == card


@fuzz
@given(st.sampled_from([each for each in TEXTS if each.meaning]), st.data())
def test_a_strange_word_is_never_dropped_in_silence(each, data):
    words, stranger = each.text.split(" "), data.draw(st.sampled_from(STRANGERS))
    words.insert(data.draw(st.integers(0, len(words))), stranger)
    card = card_with(*each[:3], " ".join(words))
    for reading in get_game(each.game).printed.readings(card):
        if stranger in reading.printed and reading.automated:
            # An effect may be called anything, and its name is shown.
            assert reading.to_check or stranger.strip("[]()") in reading.name
