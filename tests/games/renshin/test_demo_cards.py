from tutor.games import get_game
from tutor.games.renshin.tools.sheet_rules import read_number
from tutor.games.renshin.vocabulary import FIGHTERS, STATUSES, SYMBOLS, VOCABULARY

CARDS = list(get_game("renshin").demo_cards)
RIDERS = [card for card in CARDS if card.fights]
TERMS = [
    term
    for card in CARDS
    for skill in card.skills
    for term in (*skill.costs, skill.trigger, *skill.timings, *skill.conditions, *skill.steps)
    if term
]


def test_the_set_uses_every_kind_of_term():
    roles = {phrase.role for phrase in VOCABULARY.phrases if phrase.op in {t.op for t in TERMS}}
    assert roles >= {"cost", "trigger", "timing", "condition", "step"}


def test_the_set_uses_every_damage_type_status_and_modifier():
    assert {term.word for term in TERMS if term.op == "deal"} == {"AD", "AR", "AP"}
    assert {term.word for term in TERMS if term.op == "status"} == set(STATUSES.values())
    assert any(term.stacks for term in TERMS)
    assert any(term.optional for term in TERMS)


def test_the_set_has_every_type_symbol_and_level():
    assert len(CARDS) >= 60
    assert {card.type for card in CARDS} == {*FIGHTERS, "Utility", "Maiden", "Reality"}
    assert {card.symbol for card in RIDERS} == set(SYMBOLS.values())
    assert {card.level for card in RIDERS} == {0, 1, 2, 3, 4, 5}


def test_each_card_has_its_own_name_a_moment_and_a_valid_demo_number():
    numbers = [read_number(card.number) for card in CARDS]
    assert len({card.folded for card in CARDS}) == len({n.identity for n in numbers}) == len(CARDS)
    for card, number in zip(CARDS, numbers, strict=True):
        assert card.demo and card.moment
        assert (number.text, number.parts["type"]) == (card.number, card.type)
        assert all(skill.automated for skill in card.skills)


def test_every_high_form_can_reach_the_field():
    bases = {card.lineage for card in RIDERS if card.level <= 2}
    assert [c for c in RIDERS if c.lineage not in bases and not c.says("no-base")] == []
