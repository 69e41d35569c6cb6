"""The record of calls."""

import csv
import io
import json
from base64 import b64decode
from pathlib import Path

import pytest

from tests.support.screen import visit_app
from tutor import TutorError
from tutor.files.profile import Profile
from tutor.judge.calls import read_calls

FORMATS = Path(__file__).parents[1] / "fixtures/formats"
CALLS = "?page=judge&view=calls"
CUP = Profile("Cup", {"renshin": {"level-difference": "signed"}})


def keep(judge, **typed):
    judge.fill("submit", **{f"call-{key}": value for key, value in {"round": "", **typed}.items()})


def asked(question, **typed):
    judge = visit_app(f"?page=judge#{CUP.to_link()}")
    judge.follow(f"?page=judge&game=renshin&view=ask&q={question}")
    keep(judge, **typed)
    return judge


def saved(judge):
    judge.follow(CALLS)
    judge.click("save-calls")
    return b64decode(judge.last("download")[1])


def test_an_answer_is_kept_once_and_reopens_as_it_was_given():
    judge = asked("RS-9.10", round="2")
    judge.click("copy-text", "0")
    given = judge.last("copy")[0]
    judge.fill("change", **{"call-table": "4", "call-round": "2", "call-note": "=Ann & <Bo>"})
    assert "Kept at" in judge.text
    judge.app.visit.choose_profile(None)
    judge = visit_app(CALLS, storage=judge.storage)
    assert "1 call" in judge.text and "Round 2, Table 4" in judge.text
    (call,), _ = read_calls(content := saved(judge), "calls.csv")
    assert (call.note, call.given.profile, call.given.text) == ("=Ann & <Bo>", "Cup", given)
    assert next(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))["Note"][0] == "'"
    judge.follow(f"{CALLS}&call={call.id}")
    assert " ".join(given.split()) in judge.text


@pytest.mark.parametrize(
    ("words", "found"), [("table 4 dodge", True), ("table 40", False), ("round 4", False)]
)
def test_the_record_is_searched(words, found):
    judge = asked("RS-9.10", round="2", table="4")
    judge.follow(CALLS)
    judge.fill("change", q=words)
    assert ("Round 2, Table 4" in judge.text) == found


def test_another_judges_file_merges_once_however_it_was_saved():
    ours, theirs = asked("RS-9.10", table="1"), saved(asked("RS-9.14", table="2", note="Tie"))
    ours.follow(CALLS)
    ours.upload("theirs.csv", theirs)
    text = io.StringIO()
    rows = csv.reader(io.StringIO(theirs.decode("utf-8-sig").replace('"Tie"', '"Appealed"')))
    csv.writer(text, delimiter=";").writerows([*rows, ["yesterday"]])
    ours.upload("again.csv", text.getvalue().encode("utf-16"))
    assert "0 new calls, and 1 that you had. 1 row left out. Row 3" in ours.notice
    assert "2 calls" in ours.text and "Tie / Appealed" in ours.text
    ours.upload("cards.csv", b"Name,Type\nKite,Rider\n")
    assert "not a record of calls" in ours.notice


def test_removed_calls_can_be_put_back():
    judge = asked("RS-9.10")
    judge.follow(CALLS)
    judge.click("remove-shown")
    assert "No calls yet" in judge.text
    judge.click("restore-calls")
    assert "1 call" in visit_app(CALLS, storage=judge.storage).text


def test_a_browser_that_stores_nothing_is_not_told_that_the_call_is_kept():
    judge = visit_app("?page=judge&view=ask&q=RS-9.10", stores=False)
    keep(judge)
    assert "Kept at" not in judge.text and "only until you reload" in judge.text


def test_the_stored_samples_still_open():
    entry = (FORMATS / "call-entry.json").read_text()
    judge = visit_app(CALLS, storage={f"calls.{json.loads(entry)['data']['id']}": entry})
    judge.upload("calls.csv", (FORMATS / "calls.csv").read_bytes())
    assert "0 new calls, and 1 that you had" in judge.notice and "Round 2, Table 4" in judge.text


def test_a_call_bears_the_time_on_the_judges_own_clock():
    judge = visit_app("?page=judge&view=ask&q=RS-9.10")
    judge.screen.receive(
        {"kind": "hello", "address": "", "storage": {}, "styles": [], "utc_offset": 540}
    )
    keep(judge)
    (call,), _ = read_calls(saved(judge), "calls.csv")
    assert call.time.isoformat().endswith("+09:00")


@pytest.mark.parametrize(
    "saved_again",
    [
        lambda text: f"Calls; Saturday\n\n{text}",
        lambda text: "sep=;\n" + text.replace('","', '";"'),
        lambda text: text.replace('","', '", "'),
        lambda text: text + "Total" + "," * 12 + "2\n",
    ],
    ids=["title", "sep line", "spaces", "total"],
)
def test_a_record_that_went_through_a_spreadsheet_keeps_its_very_words(saved_again):
    stored = (FORMATS / "calls.csv").read_bytes()
    changed = saved_again(stored.decode("utf-8-sig")).encode()
    assert read_calls(changed, "calls.csv")[0] == read_calls(stored, "calls.csv")[0]


def test_a_record_has_a_limit_of_rows():
    with pytest.raises(TutorError, match=r"calls\.csv: This holds more than 20,000 rows"):
        read_calls(b"Id,Time,Kind,Text\n" + b"x\n" * 20_000, "calls.csv")
