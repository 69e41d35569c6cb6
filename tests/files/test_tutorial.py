"""Tutorial folders: what is read, what is written, and that nothing leads outside."""

import base64
import io
import os
import shutil
import zipfile
from pathlib import Path

import pytest
from PIL import Image

from tutor import TutorError
from tutor.engine.document import Doc
from tutor.files.pictures import parse_picture
from tutor.files.profile import Profile
from tutor.files.tutorial import open_tutorial, served_tutorial
from tutor.files.tutorial_writer import Part, Picture, tutorial_files, zip_bytes
from tutor.games import GAME_KEYS, get_game

STORED = Path(__file__).parents[1] / "fixtures" / "formats" / "tutorial-1"
AWKWARD = '<img src=x onerror=alert(1)> "A\\B": =1+1'


@pytest.fixture
def game():
    return get_game("obsidian")


@pytest.fixture
def folder(tmp_path):
    return Path(shutil.copytree(STORED, tmp_path / "shop"))


def manifest(folder, more):
    (folder / "tutorial.yaml").write_text(f"format: 1\ntitle: Shop\n{more}\n", "utf-8")


def photo(kind="PNG", size=(1000, 500), **options):
    data = io.BytesIO()
    Image.new("RGB", size, "red").save(data, kind, **options)
    return data.getvalue()


def pixels_of(address):
    return Image.open(io.BytesIO(base64.b64decode(address.partition(",")[2])))


def test_the_stored_folder_of_format_1_opens(game):
    tutorial = open_tutorial(STORED)
    assert (tutorial.title, tutorial.games) == ("Corner Shop", [game])
    assert tutorial.logo.startswith("data:image/svg+xml;base64,")
    assert tutorial.profile.chosen(game) == {"lost-defence": "gate-falls"}
    assert tutorial.cards(game).find("hill tortoise").hp == 4
    assert list(tutorial.art(game)) == ["Ridge Lynx"]
    assert [len(deck.cards) for deck in tutorial.decks(game)][:1] == [20]
    assert [entry.id for entry in tutorial.library] == ["obsidian/hold-the-gate"]
    assert tutorial.library.get("obsidian/hold-the-gate").title == "Hold the gate"
    assert tutorial.problems() == []


def test_the_built_in_tutorial_has_every_game_and_the_demo_cards(game):
    tutorial = open_tutorial()
    assert tutorial.game_keys == GAME_KEYS
    assert tutorial.cards(game) is game.demo_cards
    assert tutorial.decks(game) == game.starter_decks
    assert (tutorial.logo, dict(tutorial.art(game)), tutorial.problems()) == ("", {}, [])


def test_a_kernel_learns_the_folder_and_the_profile_from_its_server(monkeypatch):
    monkeypatch.setenv("TUTOR_FOLDER", str(STORED))
    monkeypatch.setenv("TUTOR_PROFILE", Profile("Finals").to_link())
    tutorial = served_tutorial()
    assert (tutorial.title, tutorial.library.profile.name) == ("Corner Shop", "Finals")


def test_a_folder_from_windows_opens_the_same(folder, game):
    (folder / "cards").rename(folder / "My Cards")
    (folder / "art").rename(folder / "ART")
    (folder / "ART" / "obsidian" / "Thumbs.db").write_bytes(b"\0")
    (folder / "tutorial.yaml").unlink()
    text = "Format: 1\r\nTitle: Café\r\nGames:\r\n  Obsidian: {Cards: my cards\\Obsidian.CSV}\r\n"
    (folder / "Tutorial.YML").write_bytes(text.encode("utf-16"))
    tutorial = open_tutorial(folder)
    assert (tutorial.title, tutorial.problems()) == ("Café", [])
    assert list(tutorial.art(game)) == ["Ridge Lynx"]


@pytest.mark.parametrize("path", ["../x.svg", "art/../../x.svg", "..\\x.svg", "C:x.svg", "~/x", ""])
@pytest.mark.parametrize("key", ["logo", "profile", "cards", "decks", "art"])
def test_no_path_may_point_outside(folder, key, path):
    (outside := folder.parent / "x.svg").write_text("<svg/>")
    line = f"{key}: '{path or outside}'"
    manifest(folder, line if key in ("logo", "profile") else f"games: {{obsidian: {{{line}}}}}")
    with pytest.raises(TutorError, match=r"tutorial\.yaml:3: .* points outside"):
        open_tutorial(folder)


@pytest.mark.parametrize("name", sorted(str(p.relative_to(STORED)) for p in STORED.rglob("*")))
def test_no_link_may_lead_outside(folder, name):
    (folder / name).rename(outside := folder.parent / "outside")
    (folder / name).symlink_to(outside)
    with pytest.raises(TutorError, match="a link that leads out of the folder"):
        open_tutorial(folder)


def test_links_that_stay_inside_are_fine_even_in_a_circle(folder, game):
    (folder / "art" / "obsidian" / "Wisp.svg").symlink_to(folder / "logo.svg")
    (folder / "art" / "obsidian" / "again").symlink_to(folder / "art")
    (folder.parent / "shortcut").symlink_to(folder)
    assert set(open_tutorial(folder.parent / "shortcut").art(game)) == {"Ridge Lynx", "Wisp"}


def test_a_pipe_is_refused_and_not_waited_on(folder):
    os.mkfifo(folder / "scenarios" / "pipe.yaml")
    with pytest.raises(TutorError, match="not an ordinary file"):
        open_tutorial(folder)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("format: 2\ntitle: x", r":1: .*format 2.*Upgrade"),
        ("title: x", "has no “format”"),
        ("format: 1\ntitel: x", ":2: .*Did you mean “title”"),
        ("format: 1\ntitle: ' '", ":2: A tutorial needs a title"),
        ("format: 1\ntitle: x\ngames: [obsidain]", ":3: .*Did you mean “obsidian”"),
        ("format: 1\ntitle: x\nlogo: lgo.svg", ":3: .*Did you mean “logo.svg”"),
        ("format: 1\ntitle: x\nlogo: art", ":3: “art” is a folder"),
    ],
)
def test_a_faulty_manifest_is_refused_at_its_line(folder, text, complaint):
    (folder / "tutorial.yaml").write_text(text)
    with pytest.raises(TutorError, match=complaint):
        open_tutorial(folder)


def test_two_sheets_for_one_game_are_not_guessed_between(folder):
    (folder / "cards" / "obsidian.xlsx").touch()
    with pytest.raises(TutorError, match=r"Both obsidian\.csv and obsidian\.xlsx"):
        open_tutorial(folder)


def test_every_problem_is_listed_and_the_rest_still_works(folder, game):
    with (folder / "cards" / "obsidian.csv").open("a") as sheet:
        sheet.write("Mute Swan,,Esper,2,many,2\n")
    (folder / "decks" / "obsidian" / "typo.txt").write_text("3 Wsip\n")
    (folder / "art" / "obsidian" / "Nobody.png").write_bytes(photo())
    (folder / "art" / "obsidian" / "Wisp.png").write_text("<script>alert(1)</script>")
    tutorial = open_tutorial(folder)
    places = [problem.place for problem in tutorial.problems()]
    for place, name in zip(places, ("row 4", "typo.txt", "Nobody.png", "Wisp.png"), strict=True):
        assert name in place
    assert tutorial.art(game)["Wisp"] == ""
    assert len(tutorial.deck_lists(game)) == 1


def test_art_is_found_by_name_or_by_number(folder, game):
    (folder / "art" / "obsidian" / "DEM_OC-902.JPG").write_bytes(photo("JPEG"))
    assert pixels_of(open_tutorial(folder).art(game)["Hill Tortoise"]).size == (360, 180)


def test_a_photo_is_turned_upright_and_loses_its_camera_data():
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x013B: "The photographer"})
    picture = pixels_of(parse_picture(photo("JPEG", exif=exif), "card.jpg"))
    assert (picture.size, dict(picture.getexif())) == ((180, 360), {})


@pytest.mark.parametrize(
    ("name", "data", "complaint"),
    [
        ("a.png", photo()[:200], "damaged"),
        ("a.png", photo("BMP", (4, 4)), "not a picture"),
        ("a.svg", b"<html><script/></html>", "not an SVG"),
        ("a.svg", b"<svg", "damaged"),
        ("a.svg", b" " * 100_001, "over the limit"),
    ],
    ids=["cut short", "another kind", "a web page", "unclosed", "large"],
)
def test_what_is_no_picture_is_refused(name, data, complaint):
    with pytest.raises(TutorError, match=complaint):
        parse_picture(data, name)


def test_a_huge_picture_is_refused_before_it_is_unpacked():
    data = io.BytesIO()
    Image.new("1", (6000, 6000)).save(data, "PNG")
    with pytest.raises(TutorError, match="25 million pixels"):
        parse_picture(data.getvalue(), "a.png")


def test_a_download_unpacks_into_a_tutorial_whatever_things_are_called(tmp_path, game):
    card = game.card_class.read(Doc({"name": AWKWARD, "cost": 1, "at": 1, "hp": 1}))
    lesson = "format: 1\ngame: obsidian\nkind: ruling\ntitle: A ruling\n"
    scenarios = dict.fromkeys(("Zed", "../../up", "UP", "con", "?"), lesson)
    part = Part(game, scenarios, [card], game.starter_decks, {AWKWARD: Picture("x.png", photo())})
    packed = zip_bytes(tutorial_files(AWKWARD, [part], Profile("Finals")))
    zipfile.ZipFile(io.BytesIO(packed)).extractall(tmp_path)

    tutorial = open_tutorial(tmp_path)
    assert (tutorial.title, tutorial.profile.name, tutorial.problems()) == (AWKWARD, "Finals", [])
    assert tutorial.cards(game).find(AWKWARD) is card
    assert list(tutorial.art(game)) == [AWKWARD]
    names = [entry.path.stem for entry in tutorial.library.own()]
    assert names == ["zed", "up", "up-2", "con-2", "untitled"]
