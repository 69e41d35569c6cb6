"""A lesson follows its cards, no tab loses another's work, and “checked” means it works."""

import json
from base64 import b64decode
from pathlib import Path

import pytest

from tests.support.authoring import choose_goal, download, go, lessons_of, new_lesson, play, reload
from tests.support.editor import set_field
from tests.support.screen import visit_app
from tutor.app.deck_box import DeckBox
from tutor.cli import main
from tutor.files.deck_list import write_deck_list
from tutor.files.profile import Profile
from tutor.files.sheets import parse_sheet
from tutor.games import get_game

BACKUP = Path(__file__).parents[1] / "fixtures" / "formats" / "drafts-backup-1.json"
WITH_DECKS = BACKUP.with_name("drafts-backup-decks.json")
HEADER = "Name,Number,Type,Level,Attack,Defense,Speed,Cost,Stamina\n"


def row(name, number, attack=50, rarity="C", level=2, stamina=3):
    return f"{name},AB/K1-{number:03}/Rider {rarity},Rider,{level},{attack},20,30,2,{stamina}\n"


BO = row("Bo", 2, attack=20, level=1, stamina=1)
SHEET = row("Ada", 1) + row("Ada", 1, rarity="SR") + BO


def bring(author, rows):
    author.follow("?page=cards")
    author.fill("submit", pasted=HEADER + rows)


def own(author):
    return sorted((card.name, card.attack) for card in author.app.visit.imported_cards())


def checked_lesson(author, folder):
    """The one lesson of a download that `tutor check` passes."""
    tutorial = download(author, folder)
    assert main(["check", str(tutorial.folder)]) == 0
    (lesson,) = lessons_of(tutorial)
    return lesson


def attacker(lesson):
    return lesson.state.sides[0].field[2].card


@pytest.fixture(scope="module")
def stored():
    author = new_lesson()
    author.fill("submit", pasted=HEADER + SHEET)
    author.click("step", "board")
    for spot, name in (("lane-0-3", "Ada AB/K1"), ("lane-1-3", "Bo AB/K1")):
        author.click("spot", spot)
        author.fill("submit", search=name)
    play(author, "attack @3 > @3", "counter")
    go(author, "words")
    set_field(author, "title", "First blow")
    set_field(author, "caption-0", "The higher Attack wins.")
    choose_goal(author, "Get Bo out of play.")
    return author.storage


@pytest.fixture
def author(stored):
    return visit_app("?page=create", storage=dict(stored))


def test_a_card_in_two_rarities_takes_its_lesson_along(author, tmp_path):
    assert "✓ ready" in author.text
    bring(author, row("Ada", 1, 70) + row("Ada", 1, 70, "SR") + BO)
    assert "First blow now uses Ada (Attack 50 → 70)" in author.text
    author.follow("?page=create")
    assert "not checked" in author.text
    lesson = checked_lesson(author, tmp_path)
    assert attacker(lesson).attack == 70
    assert "cards" not in lesson.to_data()


def test_a_draft_that_was_never_linked_to_its_numbered_card_follows_it(stored, tmp_path):
    entry = json.loads(stored["lesson.1"])
    entry["data"]["board"]["linked"] = []
    cards = stored["cards.renshin"].replace('"attack":50', '"attack":70')
    author = visit_app(storage={**stored, "lesson.1": json.dumps(entry), "cards.renshin": cards})
    assert attacker(checked_lesson(author, tmp_path)).attack == 70


def test_a_renamed_card_is_renamed_in_the_moves_and_the_goal(author, tmp_path):
    bring(author, SHEET.replace("Bo,", "Bodil,"))
    assert "change of name" in author.text
    lesson = checked_lesson(reload(author), tmp_path)
    assert lesson.goal.text == "Get Bodil out of play."
    assert lesson.solution[0].caption == "The higher Attack wins."
    author.click("unimport")
    author.follow("?page=create")
    assert "✓ ready" in author.text


def test_two_sets_that_both_number_from_one_are_both_kept(author, tmp_path):
    bring(author, row("Cy", 1, 10) + row("Di", 2, 10))
    assert {name for name, _ in own(author)} == {"Ada", "Bo", "Cy", "Di"}
    author.click("export", "csv")
    exported = parse_sheet(get_game("renshin"), b64decode(author.last("download")[1]))
    assert not exported.problems
    assert attacker(checked_lesson(author, tmp_path)).name == "Ada"
    assert "lists these without theirs: Ada" in author.text


def test_the_author_overrules_a_guess_about_a_number(author):
    bring(author, row("Cy", 2, 40))
    assert ("Bo", 20) in own(author)
    author.click("renamed", "yes")
    assert ("Bo", 20) not in own(author) and "First blow now uses Cy" in author.text
    author.click("renamed", "no")
    assert ("Bo", 20) in own(author) and "First blow" not in author.text


def test_a_row_with_a_typo_says_that_its_old_card_stays(author):
    bring(author, row("Kit", 3) + row("Kit", 4, level=3))
    bring(author, row("Kit", 3, 60) + row("Kit", 4, "5O", level=3) + row("Bo", 2, "2O"))
    assert "Still in use as before: Bo, Kit." in author.text
    assert [attack for name, attack in own(author) if name == "Kit"] == [50, 60]
    author.click("only-sheet")
    author.click("confirm")
    assert [name for name, _ in own(author)] == ["Bo", "Kit", "Kit"]


def build_decks(author):
    """A starter deck with three of the author's own cards added, and an unfinished deck."""
    author.follow("?page=decks&from=0")
    (ready, *_) = DeckBox(author.app.visit).ready_made
    author.fill("change", list=write_deck_list(get_game("renshin"), ready) + "Main:\n3 Bo\n")
    set_field(author, "name", "Bo's band")
    author.click("start", "empty")
    author.fill("change", list="3 Ada")


def test_the_folder_has_the_legal_decks_and_names_the_others(author, tmp_path):
    build_decks(author)
    folder = download(author, tmp_path)
    assert "1 checked lesson and 1 deck." in author.text
    assert "“My deck” is left out. This deck is not legal yet." in author.text
    (listed,) = folder.deck_lists(get_game("renshin"))
    assert [card.name for card in listed.deck().cards].count("Bo") == 3
    assert main(["check", str(folder.folder)]) == 0


def test_a_download_says_that_a_game_with_no_lesson_keeps_its_cards_here(author, tmp_path):
    download(author, tmp_path)
    assert "left out" not in author.text
    obsidian = get_game("obsidian")
    author.app.visit.import_cards(obsidian, list(obsidian.demo_cards)[:1])
    download(author, tmp_path / "again")
    assert "“Obsidian Cup Tactics” is left out. It has no checked lesson" in author.text


def test_a_download_names_the_guesses_that_nobody_has_confirmed(author, tmp_path):
    author.follow("?page=cards")
    wolf = row("Wolf", 3).strip() + ",Full Moon: This Rider gains +20 Attack."
    author.fill("submit", pasted=HEADER.replace("\n", ",Passive\n") + wolf)
    download(author, tmp_path)
    assert "guess at their text: Wolf." in author.text
    author.follow("?page=cards&show=check")
    author.click("confirm-reading", "0:0")
    download(author, tmp_path)
    assert "guess" not in author.text


def test_a_change_of_cards_names_the_deck_that_it_spoils(author):
    build_decks(author)
    bring(author, SHEET.replace("Bo,", "Bodil,"))
    assert "Bo's band is no longer legal" in author.text and "My deck" not in author.text
    author.click("unimport")
    assert "no longer legal" not in author.text


def test_a_backup_brings_the_decks_once(author):
    build_decks(author)
    author.follow("?page=create")
    author.click("backup")
    for backup in (b64decode(author.last("download")[1]), WITH_DECKS.read_bytes()):
        later = visit_app("?page=create")
        for _ in range(2):
            later.upload("tutor-drafts.json", backup, field="backup")
        box = DeckBox(later.app.visit)
        assert [deck.name for deck in box.decks()] == ["Bo's band", "My deck"]
        assert len(box.playable()) == 1


def test_the_picker_tells_two_printings_apart(author):
    author.follow("?page=editor")
    author.click("spot", "lane-0-3")
    assert "AB/K1-001/Rider C" in author.text and "AB/K1-001/Rider SR" in author.text


def test_a_column_headed_card_no_holds_the_numbers():
    sheet = parse_sheet(get_game("renshin"), HEADER.replace("Number", "Card No.") + BO)
    assert [card.number for card in sheet.cards] == ["AB/K1-002/Rider C"]


def test_the_folder_has_the_event_profile(author, tmp_path):
    profile = Profile("Friday", {"renshin": {"level-difference": "signed"}})
    author.app.visit.choose_profile(profile)
    assert download(author, tmp_path).profile == profile


def test_a_lesson_that_fails_only_in_the_folder_is_left_out(author, monkeypatch):
    monkeypatch.setattr(
        "tutor.files.tutorial_writer.sheet_bytes", lambda *_: (HEADER + BO).encode()
    )
    author.click("download")
    assert "“First blow” is left out. scenarios" in author.text
    assert "download" not in [name for name, *_ in author.commands]


def test_removals_ask_first_and_each_can_be_undone(author):
    author.click("duplicate", "1")
    author.click("delete", "1")
    author.click("cancel")
    assert "lesson.1" in author.storage
    for number in "12":
        author.click("delete", number)
        author.click("confirm")
    author = reload(author)
    author.click("undelete", "1")
    assert "✓ ready" in author.text and "“First blow (copy)” is deleted" in author.text
    before = own(author)
    bring(author, row("Cy", 3))
    author.click("forget")
    assert own(author)
    author.click("confirm")
    assert "First blow keeps its own copy of" in author.text
    author.follow("?page=create")
    author.follow("?page=cards")
    author.click("unimport")
    author.click("unimport")
    assert own(author) == before


def hear(tab, other):
    """Tells a tab what another has stored."""
    for name in {*tab.storage, *other.storage}:
        if (text := other.storage.get(name)) != tab.storage.get(name):
            tab.storage.pop(name, None)
            tab.storage.update({name: text} if text else {})
            tab.screen.receive({"kind": "stored", "name": name, "text": text})


def test_two_tabs_that_save_at_the_same_moment_lose_nothing(author):
    go(author, "words")
    other = reload(author)
    set_field(author, "prose", "From one tab.")
    set_field(other, "hint", "From the other.")
    hear(other, author)
    hear(author, other)
    for tab in (author, other, reload(author)):
        assert "From one tab." in tab.html and "From the other." in tab.html


def test_a_deleted_drafts_number_is_never_used_again(author):
    stale = reload(author)
    go(stale, "words")
    for name, value in (("delete", "1"), ("confirm", None), ("purge", None), ("confirm", None)):
        author.click(name, value)
    author.click("new")
    assert "draft=2" in author.address
    hear(stale, author)
    assert "deleted in another tab" in stale.text
    stale.click("undelete")
    assert stale.storage["lesson.2"] == author.storage["lesson.2"] and "First blow" in stale.text


def test_a_preview_follows_an_import_in_another_tab(author):
    other = reload(author)
    go(author, "preview")
    bring(other, row("Ada", 1, 770))
    hear(author, other)
    author.wait()
    assert "770" in author.text


def test_with_no_storage_nothing_is_called_saved_and_a_backup_keeps_it(tmp_path):
    author = visit_app("?page=create", stores=False)
    assert "not being saved" in author.text and "is kept in this browser" not in author.text
    bring(author, SHEET)
    assert "not being saved" in author.text and "are kept in this browser" not in author.text
    author.follow("?page=create")
    author.click("new")
    go(author, "words")
    set_field(author, "title", "Half done")
    assert "Saved in this browser" not in author.text
    author.click("backup")
    later = visit_app("?page=create")
    for _ in range(2):
        later.upload("tutor-drafts.json", b64decode(author.last("download")[1]), field="backup")
    assert later.text.count("Half done") == 1 and own(later) == own(author)


def test_a_stored_backup_opens_and_another_file_is_refused(tmp_path):
    author = visit_app("?page=create")
    author.upload("notes.json", b"[1]", field="backup")
    assert "notes.json: This is not a backup" in author.notice
    author.upload(BACKUP.name, BACKUP.read_bytes(), field="backup")
    assert checked_lesson(author, tmp_path).title == "First blow"


def test_a_served_error_names_the_file_within_the_folder(author, tmp_path):
    folder = download(author, tmp_path).folder
    (lesson,) = folder.glob("scenarios/*/first-blow.yaml")
    lesson.write_text(lesson.read_text("utf-8") + "colour: red\n", "utf-8")
    learner = visit_app("?scenario=renshin/first-blow", folder=folder)
    assert learner.notice.startswith(str(lesson.relative_to(folder)))
    (folder / "cards" / "renshin.csv").write_bytes(b"")
    assert str(tmp_path) not in visit_app("?page=cards", folder=folder).html
