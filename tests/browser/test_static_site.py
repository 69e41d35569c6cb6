"""The exported site, in a real browser with no engine: what was drawn ahead."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browser import axe_faults, drag, place, scrolls_sideways
from tests.support.markup import CLASH, HOSTILE
from tests.support.scenarios import DODGE, LESSON
from tests.support.site import move, once, solve, static_host, turn_to
from tutor.games import GAME_KEYS
from tutor.learn.progress import Progress, parse_progress

FORMATS = Path(__file__).parents[1] / "fixtures" / "formats"
TALLY = ".tutor-course-head p"
WON, LOST = ".tutor-verdict.good", ".tutor-verdict.warn"


def export(*arguments):
    command = [sys.executable, "-m", "tutor", "export", "--lessons-only", *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture(scope="module")
def site(chromium, tmp_path_factory):
    def make(out):
        folder = tmp_path_factory.mktemp("tutorial")
        (folder / "scenarios").mkdir()
        (folder / "tutorial.yaml").write_text(f"format: 1\ntitle: {json.dumps(HOSTILE)}\n")
        hostile = DODGE.replace("Brute", json.dumps(HOSTILE))
        hostile = hostile.replace(f"[attack {json.dumps(HOSTILE)} > Scout]", "['attack @3 > @3']")
        scenarios = {
            "dodge": DODGE + "aliases: [old-name]\n",
            "two": LESSON,
            "hostile": hostile,
            "ruling": CLASH,
        }
        for name, text in scenarios.items():
            (folder / "scenarios" / f"{name}.yaml").write_text(text)
        export(folder, "--out", out, "--positions", 1)

    return once(tmp_path_factory, "small-site", make)


def visit(page, site, query=""):
    page.goto(f"{(site / 'index.html').as_uri()}{query}")
    page.wait_for_selector("h1")
    return page


def test_a_wrong_move_plays_out_and_is_taken_back_by_keyboard(site, page):
    visit(page, site, "?scenario=OLD-NAME")
    assert "Defense 20" not in page.text_content(".resolution svg")
    page.locator("button[data-move=block]").press("Enter")
    page.wait_for_selector(LOST)
    assert "Scout falls" in page.text_content(".tutor-diagram.resolution svg")
    assert "Not this time" in page.text_content(".tutor-voice")
    assert "Scout" not in page.inner_text(".tutor-board .lower")
    page.keyboard.press("Enter")
    move(page, "dodge")
    page.wait_for_selector(WON)
    page.reload()
    page.wait_for_selector(WON)
    page.click("[data-undo]")
    expect(page.locator("button.tutor-action")).to_have_count(3)
    page.click("[data-redo]")
    page.wait_for_selector(WON)


def test_a_card_narrows_the_moves_and_a_refusal_opens_its_rule(site, page):
    visit(page, site, "?scenario=two")
    page.locator(".tutor-board button", has_text="Ram").click()
    assert page.inner_text(".tutor-detail .title") == "Ram"
    shown = page.locator(".tutor-moves button.tutor-action").all_inner_texts()
    assert shown and all("Ram" in label for label in shown)
    page.click(".tutor-why-not > summary")
    page.locator(".tutor-refusal summary", has_text="OC-4.1").first.click()
    assert "Rulebook, under" in page.inner_text(".tutor-refusal .tutor-cite[open] > div")


def test_cards_are_dragged_refused_and_followed_with_no_engine(site, page):
    visit(page, site, "?scenario=two")
    expect(place(page, "p0-esper-1")).to_be_visible()
    drag(page, "p0-esper-1", "p0-gate-1")
    expect(page.locator(".tutor-rebuff")).to_contain_text("OC-4.1")
    expect(page.locator(".tutor-voice")).to_contain_text("Not allowed.")
    page.keyboard.press("Escape")
    place(page, "p0-esper-1").click()
    expect(page.locator(".tutor-rebuff")).to_have_count(0)
    page.locator(".mat .lit").first.click()
    page.wait_for_selector("[data-node='1'][aria-current]")
    pup = place(page, "p0-esper-1")
    expect(page.locator(".cue")).to_have_text(["PupAT 2", "WallHP 5"])
    page.evaluate("""async () => {
      const button = (name) => document.querySelector(`[data-${name}]`);
      button("replay").click();
      while (!button("pause")) await new Promise((resume) => setTimeout(resume));
      button("pause").click();
    }""")
    expect(page.locator("[data-resume]")).to_have_text("Go on with the replay")
    expect(pup).to_be_visible()
    page.click("[data-skip]")
    expect(pup).to_have_count(0)


def test_a_ruling_steps_through_its_line_and_says_where_the_site_ends(site, page):
    visit(page, site, "?scenario=ruling")
    move(page, "end")
    page.wait_for_selector("[data-node='1'][aria-current]")
    page.locator(".tutor-turn-moves button.tutor-action").first.click()
    assert "past the edge of this site" in page.inner_text(".tutor-toast")
    page.get_by_text("Back to the ruling’s line").click()
    page.click("[data-step]")
    page.get_by_text("The line ends here.").wait_for()


def test_it_works_in_a_frame_with_no_storage(site, page):
    (site.parent / "blog.html").write_text(
        '<link rel="icon" href="data:,"><iframe sandbox="allow-scripts" width="700" height="850" '
        f'src="{site.name}/index.html?scenario=dodge"></iframe>'
    )
    with static_host(site.parent) as host:
        page.goto(f"{host}blog.html")
        frame = page.frame_locator("iframe")
        move(frame, "dodge")
        frame.locator(WON).wait_for()
        frame.get_by_role("link", name="Learn").click()
        assert frame.locator(TALLY).inner_text() == "1 of 2 lessons"
        assert frame.get_by_text("cannot keep new progress").is_visible()


def test_progress_travels_as_a_file_and_a_bad_file_changes_nothing(site, new_page, tmp_path):
    first, second = (
        visit(new_page(), site, "?scenario=dodge"),
        visit(new_page(), site, "?page=learn"),
    )
    solve(first)
    first.get_by_role("link", name="Learn", exact=True).click()
    with first.expect_download() as saving:
        first.get_by_text("Save as a file").click()
    saved = Path(shutil.copy(saving.value.path(), tmp_path / "progress.json"))
    text = saved.read_text()
    assert parse_progress(saved.read_bytes()).stars == {"dodge": 3}
    for content, said, done in [
        (b"not json", "damaged", 0),
        (text.replace('"format":1', '"format":2').encode(), "newer release", 0),
        (Progress({"old-name": 2}).to_file().encode("utf-16"), "is loaded", 1),
    ]:
        saved.write_bytes(content)
        second.set_input_files("[name=progress]", saved)
        second.locator(".tutor-toast", has_text=said).wait_for()
        assert second.inner_text(TALLY).startswith(f"{done} of 2 lessons")


def test_damaged_progress_is_set_aside_with_a_message(site, page):
    visit(page, site).evaluate("localStorage.setItem('tutor:progress', '{broken')")
    visit(page, site, "?page=learn")
    assert "damaged" in page.inner_text(".tutor-toast")
    aside = "Object.entries(localStorage).filter(([key]) => key.includes('.damaged'))"
    assert [text for _, text in page.evaluate(aside)] == ["{broken"]


def test_the_answers_and_the_rules_are_searched_by_keyword(site, page):
    visit(page, site, "?page=answers&game=renshin").fill(
        "[type=search]", "Dodging with equal speed"
    )
    expect(page.locator(".site-found")).to_contain_text("found by keyword")
    assert "RS-9.10" in page.locator(".site-answer:visible").first.inner_text()
    page.fill("[type=search]", "zebra crossing")
    expect(page.locator(".site-answer:visible")).to_have_count(0)
    visit(page, site, "?page=rules&game=renshin").fill("[type=search]", "rs-9.1")
    expect(page.locator(".rule:visible .id").first).to_have_text("RS-9.1")
    assert not page.locator("[id='rule-RS-9.10']").is_visible()


def test_names_stay_text_and_a_bad_address_gets_a_message(site, page):
    visit(page, site, "?scenario=hostile").locator("button.attacker").click()
    assert (
        page.inner_text(".tutor-detail .title") == page.text_content(".tutor-brand span") == HOSTILE
    )
    assert page.locator("img").count() == 0
    visit(page, site, "?scenario=<img src=x>")
    assert "no scenario “<img src=x>”" in page.inner_text(".tutor-toast")
    assert "with its lessons only" in visit(page, site, "?page=judge").inner_text("main")


@pytest.mark.parametrize(("width", "scheme"), [(360, "dark"), (1280, "light")])
def test_no_page_has_a_serious_fault_or_scrolls_sideways(site, new_page, width, scheme):
    page = new_page(width, color_scheme=scheme, reduced_motion="reduce")
    pages = [f"?game=obsidian&page={name}" for name in ("learn", "rules", "summary", "answers")]
    pages.append("?page=play")
    # axe fetches the stylesheet, which a file:// page may not do.
    with static_host(site) as host:
        page.goto(host)
        page.wait_for_selector("h1")
        for query in ("?", *pages, "?scenario=two", "?scenario=dodge&move=block"):
            turn_to(page, query)
            assert (query, axe_faults(page), scrolls_sideways(page)) == (query, [], False)


@pytest.mark.parametrize("game", GAME_KEYS)
def test_a_summary_prints_on_one_page(site, page, game):
    visit(page, site, f"?page=summary&game={game}")
    margin = dict.fromkeys(("top", "right", "bottom", "left"), "12mm")
    for paper in ("A4", "Letter"):
        assert page.pdf(format=paper, margin=margin).count(b"/Type /Page\n") == 1


def test_two_sites_on_one_host_keep_the_stars_of_before_and_share_no_new_ones(site, page, tmp_path):
    for name in ("one", "two"):
        shutil.copytree(site, tmp_path / name)
    (tmp_path / "index.html").write_text('<link rel="icon" href="data:,">')
    with static_host(tmp_path) as host:
        page.goto(host)
        page.evaluate(
            "text => localStorage['tutor:progress'] = text", Progress({"hostile": 2}).to_file()
        )
        page.goto(f"{host}one/?scenario=dodge")
        move(page, "dodge")
        page.wait_for_selector(WON)
        for name, done in (("one", 2), ("two", 1)):
            page.goto(f"{host}{name}/index.html?page=learn")
            expect(page.locator(TALLY)).to_have_text(f"{done} of 2 lessons")


def test_a_backup_holds_every_entry_and_is_restored_without_losing_a_star(site, new_page):
    page = visit(new_page(), site, "?scenario=two")
    assert solve(page) == "3 of 3 stars"
    page.set_input_files("#site-restore", FORMATS / "progress-1.json")
    page.locator(".tutor-toast-error", has_text="not a backup").wait_for()
    page.set_input_files("#site-restore", FORMATS / "backup-1.json")
    page.locator(".tutor-toast", has_text="is restored").wait_for()
    with page.expect_download() as saving:
        page.get_by_role("button", name="Save a backup").click()
    entries = json.loads(Path(saving.value.path()).read_text("utf-8"))["entries"]
    assert parse_progress(entries["progress"].encode()).stars == {"dodge": 2, "two": 3}
    assert json.loads(entries["profile"])["data"]["name"] == "Spring Cup"


def test_someone_elses_solved_address_earns_no_stars_until_it_is_played(site, page):
    stars = "JSON.parse(Object.entries(localStorage).find(([k]) => /:progress$/.test(k))[1])"
    visit(page, site, "?scenario=dodge&move=dodge")
    expect(page.locator(WON)).to_contain_text("earn no stars")
    assert page.evaluate(stars)["data"]["stars"] == {}
    page.click("[data-undo]")
    move(page, "dodge")
    page.wait_for_selector(f"{WON} .tutor-stars")
    page.reload()
    page.wait_for_selector(f"{WON} .tutor-stars")
    assert page.evaluate(stars)["data"]["stars"] == {"dodge": 3}
