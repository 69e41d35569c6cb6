from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.invented import COLUMNS, random_line
from tutor.engine.effects.model import Target, Term
from tutor.engine.effects.parser import (
    example_of,
    near_miss,
    parse_skill,
    problems_in,
    read_cell,
)
from tutor.engine.effects.text import line_of
from tutor.engine.errors import TutorError
from tutor.engine.fields import Kind
from tutor.games import all_games
from tutor.games.renshin.vocabulary import VOCABULARY


def ability(line):
    return parse_skill(VOCABULARY, line, "ability", "Rider")


def refusal(line, slot="ability", card_type="Rider"):
    with pytest.raises(TutorError) as raised:
        parse_skill(VOCABULARY, line, slot, card_type)
    return str(raised.value)


def test_a_line_is_a_name_then_headers_then_steps():
    skill = ability("Gale Kick: 2 FP, 1 Stamina: deal 40 Wind AR; stun the target for 2 rounds")
    assert (skill.name, skill.cost("fp"), skill.cost("stamina")) == ("Gale Kick", 2, 1)
    assert skill.steps == (
        Term("deal", amount=40, word="AR", traits=("Wind",)),
        Term("status", Target("target"), word="stunned", rounds=2),
    )


def test_the_card_text_is_written_from_the_terms():
    assert ability("Rally: 1fp: may give an AQ ally +10 ATK for 1 turn stacking").text == (
        "1 FP: You may give an Aqua ally +10 Attack for 1 round (this stacks)."
    )


@pytest.mark.parametrize(
    "line",
    [
        "2 FP: draw 2; gain 1 FP",
        "2FP: Draw two cards, then gain a Fierce Point.",
        "  2  fierce points :DRAW 2 ; then gain 1 fp;",
        "２ FP： draw 2； gain 1 FP",
    ],
)
def test_case_spacing_and_punctuation_do_not_matter(line):
    assert ability(line).text == "2 FP: Draw 2 cards, then gain 1 FP."


@pytest.mark.parametrize(
    ("words", "target"),
    [
        ("this Rider", Target("self")),
        ("a Rider", Target("one")),
        ("another ally", Target("one", "ally", other=True)),
        ("all adjacent enemies", Target("each", "enemy", adjacent=True)),
        ("each other Fire ally", Target("each", "ally", ("Fire",), other=True)),
        ("a Level 2 or lower Kaijin enemy", Target("one", "enemy", ("level<=2", "Kaijin"))),
        ("a Level 3+ enemy", Target("one", "enemy", ("level>=3",))),
    ],
)
def test_targets(words, target):
    assert ability(f"destroy {words}").steps[0].target == target


@pytest.mark.parametrize("name", ["After Image", "On Guard", "Pay Day", "Hit, Run", "旋風"])
def test_a_name_may_open_like_a_condition(name):
    assert ability(f"{name}: draw 1").name == name


@pytest.mark.parametrize(
    "line",
    [
        "Discard a shield: draw 2",
        "During your opponent's turn: draw 1",
        "When it rains: draw 1",
        "Slip, 1 FP: draw 1",
        "Gale Kick (2 FP): deal 40",
        "Gale Kick 2 FP: deal 40",
        "Discard a shield: 1 FP: draw 2",
    ],
)
def test_a_cost_or_condition_is_never_swallowed_as_a_name(line):
    (skill,) = read_cell(VOCABULARY, line, "ability", "Rider")
    assert (skill.automated, skill.text) == (False, line)


def test_headers_may_have_colons_between_them():
    skill = ability("2 FP: once per game: draw 1")
    assert (skill.name, skill.cost("fp"), bool(skill.timing("once"))) == ("", 2, True)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("drwa 2", "Did you mean “draw 2”?"),
        ("give an aly +10 Atack.", "Did you mean “give an ally +10 attack”?"),
        ("when Henshinned: draw 1", "Did you mean “when henshined”?"),
        ("when Henshined, when defeated: draw 1", "two triggers"),
        ("Slip: 1 FP: evade", "immediately: evade"),
        ("Slip: 1 FP:", "does nothing"),
        ("draw 1; " * 100, "too long"),
    ],
)
def test_a_slip_gets_its_fix(line, said):
    assert said in refusal(line)


def test_the_games_own_check_is_applied():
    assert "never says when it happens" in refusal("draw 1", "passive", "Reality")


def test_a_near_miss_is_told_from_prose():
    def hint(line):
        return near_miss(VOCABULARY, line, "text", "Utility")

    assert hint("heel an ally 2") == "Did you mean “heal an ally 2”?"
    assert hint("heal an ally 2") == hint("Look at the bottom card of your deck and hum.") == ""


def test_a_cell_keeps_what_it_cannot_automate():
    cell = "draw 1 | Sing.\r\nNot automated: draw 2"
    skills = read_cell(VOCABULARY, cell, "text", "Utility")
    assert [(skill.automated, skill.text) for skill in skills] == [
        (True, "Draw 1 card."),
        (False, "Sing."),
        (False, "draw 2"),
    ]
    assert len(list(problems_in(VOCABULARY, cell, "text", "Utility"))) == 1


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.key)
def test_each_phrases_example_reads_as_that_phrase(game):
    vocabulary = replace(game.card_class.VOCABULARY, faults=lambda skill, card_type: ())
    for phrase in vocabulary.phrases:
        example = example_of(vocabulary, phrase)
        lines = {"step": example, "count": f"draw 1 for each {example}"}
        skill = parse_skill(vocabulary, lines.get(phrase.role, f"{example}: draw 1"), "text", "")
        assert phrase.op in [term.op for term in skill.terms], example
        assert line_of(vocabulary, skill) == skill.source


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.key)
def test_any_line_from_the_menus_has_a_canonical_one_that_means_the_same(game):
    vocabulary, rng = game.card_class.VOCABULARY, Random(0)
    for card_type in game.card_class.FIELDS[0].needed_by:
        for column in COLUMNS[card_type] * 15:
            line = random_line(rng, vocabulary, column, card_type)
            skill = parse_skill(vocabulary, line, column, card_type)
            again = parse_skill(vocabulary, line_of(vocabulary, skill), column, card_type)
            assert again._replace(source=line) == skill


@pytest.mark.parametrize(
    ("line", "canonical"),
    [
        ("Zap: 2FP: deal 30 range damage to an enemy", "2 FP: deal 30 AR"),
        ("if you control a Fire Rider: draw a card", "if there is a Fire ally: draw 1"),
        ("if you have 2 or less cards in hand: draw 1", "if you hold 2 or fewer cards: draw 1"),
        ("1 times per game: stunned this Rider", "once per game: stun self"),
        (
            "deal 30; root it; this attack cannot be Dodged",
            "deal 30; this attack cannot be Dodged; root it",
        ),
    ],
)
def test_one_meaning_has_one_canonical_line(line, canonical):
    assert line_of(VOCABULARY, ability(line)) == canonical


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.key)
def test_the_manual_lists_every_phrase(game):
    manual = (Path(__file__).parents[2] / "docs" / "effects.md").read_text("utf-8")
    vocabulary = game.card_class.VOCABULARY
    examples = [example_of(vocabulary, phrase) for phrase in vocabulary.phrases]
    assert [example for example in examples if f"`{example}`" not in manual] == []


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.key)
@settings(max_examples=150, deadline=None, derandomize=True)
@given(data=st.data())
def test_any_cell_gives_effects_or_tutor_errors_and_reads_back(game, data):
    vocabulary, fields = game.card_class.VOCABULARY, game.card_class.FIELDS
    examples = [example_of(vocabulary, phrase) for phrase in vocabulary.phrases]
    marks = [": ", ", ", "; ", " | ", " |", "\n", " ", "not automated:", "may ", "{n}", "\\", "٣"]
    pieces = st.sampled_from(examples) | st.sampled_from(marks) | st.text(max_size=4)
    cell = "".join(data.draw(st.lists(pieces, max_size=7)))
    slot = data.draw(st.sampled_from([field.key for field in fields if field.kind is Kind.EFFECTS]))
    kind = data.draw(st.sampled_from(fields[0].needed_by))
    skills = read_cell(vocabulary, cell, slot, kind)
    assert read_cell(vocabulary, " | ".join(skill.source for skill in skills), slot, kind) == skills
    assert all(problem.fix for problem in problems_in(vocabulary, cell, slot, kind))
