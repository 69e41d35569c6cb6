"""Printed texts come out as their labels say, and nothing is dropped on the way."""

import json
import re
from pathlib import Path

import pytest

from tests.support.printed import FOLDER, card_with, labelled, meant
from tutor.games import GAME_KEYS, get_game

SAMPLES = [json.loads(line) for line in (FOLDER / "samples.jsonl").read_text("utf-8").splitlines()]


def read(game, card_type, column, text, name="Test card"):
    """What it reads as, and whether that is to be checked."""
    reader, card = get_game(game).printed, card_with(game, card_type, column, text, name)
    return reader.reads_as(card), any(reading.to_check for reading in reader.readings(card))


@pytest.mark.parametrize("game", GAME_KEYS)
def test_each_text_means_what_its_label_says(game):
    texts = list(labelled(game))
    assert {each.text: read(*each[:4]) for each in texts} == {
        each.text: (meant(*each[:3], each.meaning), each.to_check) for each in texts
    }


def test_the_samples_mean_what_the_vocabulary_says_and_no_trap_runs_unchecked():
    for sample in SAMPLES:
        place = sample["game"], sample["type"], sample["column"]
        reads_as, to_check = read(*place, sample["text"])
        if sample.get("trap"):
            assert to_check or not reads_as, sample["text"]
        elif sample["same_as"]:
            assert reads_as == meant(*place, sample["same_as"]), sample["text"]
        else:
            assert reads_as, sample["text"]


@pytest.mark.parametrize("game", GAME_KEYS)
def test_what_a_text_reads_as_reads_as_itself(game):
    for each in labelled(game):
        reads_as, _ = read(*each[:4])
        assert read(*each[:3], "\n".join(reads_as)) == (reads_as, False), each.text


@pytest.mark.parametrize("game", GAME_KEYS)
def test_a_strange_word_anywhere_stops_a_text_or_sends_it_to_be_checked(game):
    for each in [each for each in labelled(game) if each.meaning][::4]:
        for gap in (*re.finditer(" ", each.text), *re.finditer("$", each.text)):
            text = f"{each.text[: gap.start()]} unless raining {each.text[gap.end() :]}"
            reads_as, to_check = read(*each[:3], text)
            assert to_check or not reads_as, text


@pytest.mark.parametrize(
    ("card_type", "column", "texts"),
    [
        ("Rider", "Ability", ["deal 30", "deal 30 AD", "Deal 30 Direct Damage to an enemy."]),
        ("Rider", "Ability", ["deal 30; stun it", "deal 30; stun the target for 1 round"]),
        ("Rider", "Ability", ["1 FP, 1 Stamina: draw 1", "Sip: 1 Stamina, 1 FP: draw a card"]),
        ("Rider", "Passive", ["draw 1", "when summoned: draw 1", "On Henshin: draw 1."]),
        (
            "Rider",
            "Passive",
            ["give self +10 Speed | give self +20 Attack", "give self +20 ATK; give it +10 SPD"],
        ),
        ("Maiden", "Ability", ["draw 1", "once per game, at 5 shields lost: draw 1"]),
        ("Reality", "Passive", ["give each Rider +10 Speed", "give each ally +10 Speed"]),
    ],
)
def test_texts_that_mean_the_same_read_the_same(card_type, column, texts):
    readings = {tuple(read("renshin", card_type, column, text)[0]) for text in texts}
    assert len(readings) == 1
    assert () not in readings


@pytest.mark.parametrize(
    ("headings", "automated", "to_check"),
    [
        (["Iron Will", "Guardian's Oath", "Eye of the Storm", "RIDER PUNCH"], True, False),
        (["First Strike", "Heavy Rain", "Fury", "Holding Sword", "Call to Arms"], True, True),
        (["Roll a Die", "Wear red", "Bloodied", "Echo 2", "Twice a week", "X FP"], False, False),
    ],
)
def test_a_heading_is_a_name_without_question_only_if_it_can_be_no_rule(
    headings, automated, to_check
):
    for heading in headings:
        text = f"{heading}: This Rider gains +20 Attack."
        reads_as = ["give self +20 Attack"] if automated else []
        assert read("renshin", "Rider", "Passive", text) == (reads_as, to_check), heading


@pytest.mark.parametrize(
    "name", ["Skill 2", "Only Hope", "Stamina Up", "Fierce Grapple", "On Guard", "Summon", "Mk II"]
)
def test_a_line_of_the_vocabulary_keeps_its_meaning_and_its_odd_name(name):
    for line in (f"{name}: heal self 1", f"{name}: 2 FP: heal self 1"):
        (skill,) = card_with("renshin", "Rider", "Ability", line).skills
        assert (skill.name, skill.source) == (name, line)


def test_a_card_may_speak_of_itself_by_name():
    text = "When Tin Heron is Henshined, Tin Heron's Speed is increased by 20 for 2 rounds."
    effect = "when Henshined: give self +20 Speed for 2 rounds"
    assert read("renshin", "Rider", "Passive", text, "Tin Heron") == ([effect], False)
    assert read("renshin", "Rider", "Passive", text, "Kite") == ([], False)


@pytest.mark.parametrize(
    ("text", "marked"),
    [
        ("When Henshined, if it is raining outside, draw 1 card.", ["raining outside"]),
        ("Star Oath - Gain +20 Attack. Overdrive.", ["Overdrive"]),
        ("Bloodied: This Rider gains +20 Attack.", ["Bloodied"]),
        ("When Henshined, draw 1 card into Speed.", ["into Speed"]),
    ],
)
def test_the_words_that_are_not_understood_are_marked(text, marked):
    (reading,) = get_game("renshin").printed.readings(
        card_with("renshin", "Rider", "Passive", text)
    )
    assert [piece for piece, unread in reading.pieces() if unread] == marked
    assert "".join(piece for piece, _ in reading.pieces()) == text


@pytest.mark.parametrize(
    "text",
    [
        "Draw 1, " * 70 + "draw 1.",
        "+10 ATK " * 70,
        "(" * 300 + ")" * 300,
        "your " * 110 + "ally",
        "a: " * 190,
        "§ draw 1",
        "Draw ² cards. Draw ٣. Draw 1.5 cards.",
        "Draw 1 card. [reads as: ]",
        "...",
    ],
)
def test_odd_text_is_kept_as_it_was_typed(text):
    card = card_with("renshin", "Rider", "Passive", text)
    assert [each.printed for each in get_game("renshin").printed.readings(card)] == [text.strip()]


def test_the_manuals_examples_are_read_as_it_says():
    page = (Path(__file__).parents[2] / "docs" / "printed-text.md").read_text("utf-8")
    rows = re.findall(r"^\| (.+) \| `(.+)` \|$", page.partition("## ")[0], re.M)
    assert len(rows) == 6
    for at, (text, effect) in enumerate(rows):
        assert read("renshin", "Rider", "Ability" if at == 1 else "Passive", text)[0] == [effect]


@pytest.mark.parametrize("text", ["No effect.", "This Reality has no effect.", "[Neutral] (N/A)"])
def test_a_card_that_says_it_has_no_effect_has_none(text):
    assert card_with("renshin", "Reality", "Effect", text).skills == ()
    assert card_with("renshin", "Reality", "Effect", f"{text} It rains.").skills
