from contextlib import suppress

import pytest
import yaml
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tutor import TutorError
from tutor.files import yaml_file
from tutor.files.yaml_file import dump_yaml, parse_yaml

LAUGHS = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)
NESTED_ALIASES = "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 60))


@pytest.fixture(params=["fastest", "pure Python"])
def any_parser(request, monkeypatch):
    if request.param == "pure Python":
        monkeypatch.setattr(yaml_file, "_LOADER", yaml.BaseLoader)


def test_names_that_old_yaml_would_convert_stay_text(any_parser):
    read = parse_yaml("[No, on, 010, 2024-01-01, 1:30, 1e3, Null, 7, -2, '7', true, ~]").doc.value
    assert read == ["No", "on", "010", "2024-01-01", "1:30", "1e3", "Null", 7, -2, "7", True, None]


def test_a_fault_in_the_data_is_placed_at_its_line():
    file = parse_yaml("a:\n  b:\n    - 1\n    - x\n", "f.yaml")
    with pytest.raises(TutorError, match=r"^f\.yaml:4: "), file.placing() as doc:
        doc["A"]["b"].items()[1].number()


def test_aliases_merges_and_no_break_indents_are_read():
    text = "a: &card {x: 1, y: 2}\nb:\n\xa0\xa0<<: *card\n\xa0\xa0y: 3\n"
    assert parse_yaml(text).doc.value["b"] == {"x": 1, "y": 3}


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("a: 1\nb: 2\na: 3", 3, "given twice, first on line 1"),
        ("a:\n\tb: 1", 2, "Indent with spaces"),
        ("a: 1\ntitle: Dodge: a tie", 2, "colon in quotes"),
        ("a: 1\nhas: [@3]", 2, "starts with a sign"),
        ("a: 1\nfp: >= 2", 2, "starts with a sign"),
        ("a: 1\nb: [1, 2\nc: 3", 2, "Close each"),
        ('a: 1\nb: "open\nc: 3', 2, "Close the quote"),
        ("a: 1\nb: *bold*", 2, "in quotes"),
        ("a: !!python/object/apply:os.getcwd []", 1, "tags are not read"),
        ("a: 1\n---\nb: 2", 2, "second document"),
        ("a: 1\nb: \x07", 2, "control character"),
        ("a: &a [*a]", 1, "refers to nothing"),
        ("{[1]: 2}", 1, "plain text"),
        pytest.param("[" * 500, 1, "more than 30 deep", id="deep"),
        pytest.param(NESTED_ALIASES, 30, "more than 30 deep", id="deep aliases"),
        pytest.param(LAUGHS, 5, "more than 50,000 values", id="expanding aliases"),
    ],
)
def test_bad_yaml_gets_its_line_and_a_fix(any_parser, text, line, words):
    with pytest.raises(TutorError, match=words) as caught:
        parse_yaml(text, "f.yaml")
    assert caught.value.place == f"f.yaml:{line}"
    assert caught.value.fix


def test_an_oversized_document_is_refused():
    with pytest.raises(TutorError, match="limit of 1 MB"):
        parse_yaml("a: " + "x" * 1_000_000)


DATA = st.recursive(
    st.integers(-999, 999) | st.booleans() | st.text(max_size=12),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text("ab3 :#"), inner, max_size=3)
    ),
    max_leaves=8,
)


@settings(deadline=None, max_examples=100)
@given(DATA)
@example("a,\xa0b")
def test_what_is_dumped_reads_back_the_same(data):
    assert parse_yaml(dump_yaml({"key": data})).doc.value == {"key": data}


@settings(deadline=None, max_examples=200)
@given(st.text("a1 \n\t:-[]{},&*!|>'\"#%@?<\\\0é", max_size=30))
def test_any_text_gives_a_document_or_a_tutor_error(text):
    with suppress(TutorError):
        assert parse_yaml(text, "f").place().startswith("f:")


def test_a_numbered_thing_in_a_writers_words_is_no_comment():
    text = "title: Shield #1 falls # to do\nhint: #2 is open\nfp: 3 #4 is too many\nsay: Go  #1"
    read = parse_yaml(text)
    assert read.doc.value == {
        "title": "Shield #1 falls",
        "hint": "#2 is open",
        "fp": 3,
        "say": "Go",
    }
    assert read.warnings == ()


def test_other_text_that_a_comment_may_have_cut_short_draws_a_warning():
    read = parse_yaml("maiden: Agent #9\ntitle: The #best guard\nkind: lesson # for now", "a.yaml")
    assert [warning[:8] for warning in read.warnings] == ["a.yaml:1", "a.yaml:2"]
