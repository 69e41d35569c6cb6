import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor import TutorError
from tutor.files.library import Library
from tutor.learn.course import Course
from tutor.learn.progress import Practice, Progress, parse_progress

SAMPLE = (Path(__file__).parents[1] / "fixtures" / "formats" / "progress-1.json").read_text()


def file_of(data, version=1):
    return json.dumps({"format": version, "data": data}).encode()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_the_stored_sample_opens_however_it_was_saved(encoding):
    progress = parse_progress(SAMPLE.replace("\n", "\r\n").encode(encoding))
    assert progress.stars["renshin/defending/hit-back-harder"] == 2
    assert progress.last == {"renshin": "renshin/defending/hit-back-harder"}
    assert progress.drills == {"renshin": {"RS-8.4": Practice(3, 1, 2, 5)}}


def test_a_merge_keeps_the_best_stars_and_whatever_it_does_not_know():
    own = Progress({"a": 3, "b": 1})
    other = parse_progress(file_of({"stars": {"a": 1, "b": 2, "elsewhere/c": 1}, "badges": [7]}))
    merged = own.merged(other)
    assert merged.stars == {"a": 3, "b": 2, "elsewhere/c": 1}
    assert json.loads(merged.to_file())["data"]["badges"] == [7]
    assert merged.merged(other) == merged


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not a progress file"),
        (b'{"format": 1,\n"data": {', "mine.json:2"),
        (b"[1]", "not a progress file"),
        (b"[" * 100_000, "not a progress file"),
        (file_of({}, version=2), "newer release"),
        (file_of({"stars": {"a": 4}}), "“a” should be a whole number from 1 to 3"),
        (file_of({"stars": {"a": True}}), "whole number"),
        (file_of({"stars": ["a"]}), "“stars” should be a table"),
        (file_of({"extra": float("nan")}), "plain JSON"),
    ],
    ids=range(9),
)
def test_a_bad_file_is_refused_by_name_and_cause(content, cause):
    with pytest.raises(TutorError, match=cause) as raised:
        parse_progress(content, "mine.json")
    assert str(raised.value).startswith("mine.json")


KEYS = st.sampled_from(["stars", "last", "drills", "asked", "owed", "renshin", "\ud800"])
JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 4) | st.floats() | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=8,
)
CUT = st.tuples(st.integers(0, len(SAMPLE)), st.binary(max_size=3), st.integers(0, 6)).map(
    lambda cut: SAMPLE.encode()[: cut[0]] + cut[1] + SAMPLE.encode()[cut[0] + cut[2] :]
)


@settings(max_examples=150, deadline=None)
@given(st.dictionaries(KEYS, JSON, max_size=3).map(file_of) | JSON.map(file_of) | CUT)
def test_any_file_is_refused_in_words_or_survives_a_round_trip(content):
    try:
        progress = parse_progress(content)
    except TutorError as error:
        assert b"tutor-progress.json" in str(error).encode()
    else:
        assert parse_progress(progress.to_file().encode()) == progress


@pytest.fixture
def library(tmp_path):
    folder = tmp_path / "renshin" / "one"
    folder.mkdir(parents=True)
    for name, more in {
        "a": "kind: lesson",
        "b": "kind: lesson\naliases: [renshin/old/b]",
        "c": "kind: puzzle\ngrade: hard",
        "d": "Kind: Puzzle\ngrade: easy",
        "e": "kind: ruling",
    }.items():
        (folder / f"{name}.yaml").write_text(f"game: renshin\ntitle: {name}\n{more}\n")
    return Library(tmp_path)


def test_stars_follow_a_scenario_that_has_moved(library):
    course = Course(library, "renshin", Progress({"Renshin/Old/B": 3, "renshin/one/b": 1, "x": 2}))
    assert course.tally(course.of_kind("lesson")) == (1, 2, 3)


@pytest.mark.parametrize(
    ("solved", "last", "expected"),
    [("", "", "a"), ("", "c", "c"), ("c", "c", "d"), ("ad", "d", "b"), ("abcd", "d", None)],
)
def test_the_course_goes_on_from_where_it_was_left(library, solved, last, expected):
    stars = {f"renshin/one/{name}": 1 for name in solved}
    progress = Progress(stars, {"renshin": f"renshin/one/{last}"})
    entry = Course(library, "renshin", progress).next_up()
    assert (entry and entry.title) == expected


def test_puzzles_are_listed_easiest_first(library):
    grades = Course(library, "renshin", Progress()).grades()
    assert [(grade, entry.title) for grade, (entry,) in grades.items()] == [
        ("easy", "d"),
        ("hard", "c"),
    ]
