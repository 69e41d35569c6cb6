import pickle

import pytest

from tests.support.renshin import GAME, names, rider
from tutor import TutorError
from tutor.engine.cards import Catalog, card_named, named, write_pile
from tutor.engine.document import Doc

Card, DEMO = GAME.card_class, GAME.demo_cards


def card(*numbers, **keys):
    return Card.read(Doc(rider(*numbers, **keys)))


def test_equal_definitions_are_one_card_that_cannot_be_changed():
    assert card() is card() is pickle.loads(pickle.dumps(card()))
    assert card() is not card(attack=21)
    with pytest.raises(AttributeError):
        card().attack = 99


def test_a_card_reads_back_from_its_definition():
    assert all(Card.read(Doc(dict(each.definition))) is each for each in DEMO)


@pytest.mark.parametrize(
    "name", ["Kite Gale", " kite  GALE ", "Kite Gale#L3", "dem/k002-003/rider sr"]
)
def test_a_card_is_found_by_name_tag_or_number(name):
    assert DEMO.find(name).name == "Kite Gale"


def test_an_unknown_name_gets_the_nearest_one():
    with pytest.raises(TutorError, match="Did you mean “Kite Gale”"):
        DEMO.find("Kite Gael")


def test_a_shared_name_must_be_told_apart():
    twins = Catalog(Card, [card(1), card(2), card(2)])
    with pytest.raises(TutorError, match="Use one of: Test#L1, Test#L2"):
        twins.find("Test")
    assert twins.find("test#l2") is card(2)


def test_cards_alike_in_name_and_level_are_told_apart_by_fingerprint():
    cards = [card(attack=10), card(attack=30)]
    assert [Catalog(Card, cards).find(str(ref)) for ref in named(cards)] == cards


def test_a_catalogs_own_card_hides_the_one_of_that_name_in_its_base():
    mine = Catalog(Card, [card(name="Kite")], DEMO)
    assert (mine.find("Kite"), mine.find("Floe")) == (card(name="Kite"), DEMO.find("Floe"))
    assert names(mine).count("Kite") == 1


def test_a_number_in_a_pile_is_that_many_blank_cards():
    pile = DEMO.read_pile(Doc([2, "Kite", "1"]))
    assert [each.inert for each in pile] == [True, True, False, True]
    assert write_pile(pile, str) == [2, "Kite", 1]
    assert (len(DEMO.read_pile(Doc(None), 3)), DEMO.read_pile(Doc(0), 3)) == (3, ())


def test_a_card_may_be_named_by_a_number():
    assert names(Catalog(Card, [card(name="555")]).read_pile(Doc(["555"]))) == ["555"]


@pytest.mark.parametrize("pile", [201, [200, 200, 101]])
def test_a_huge_pile_is_refused(pile):
    with pytest.raises(TutorError, match=r"0 to 200|too large"):
        DEMO.read_pile(Doc(pile))


def test_traits_are_a_symbol_a_type_or_a_bound():
    floe = DEMO.find("Floe")
    assert floe.has(["Cryo", "Rider", "level<=2", "level>=2", "level=2"])
    assert not any(floe.has([trait]) for trait in ("Fire", "level<=1", "level>=3", "level=1"))


def test_twins_are_told_apart_whatever_hands_were_named_before():
    first, second = (Card.make({"name": "Twin", "type": "Rider", "level": n}) for n in (1, 2))
    other = Card.make({"name": "Other", "type": "Rider", "level": 1})
    for _ in range(2):
        assert [str(ref) for ref in named([first, other, first])] == ["Twin", "Other"]
        assert [str(ref) for ref in named([second, other])] == ["Twin", "Other"]
        assert [str(ref) for ref in named([first, second])] == ["Twin#L1", "Twin#L2"]
    hand = (first, other, second)
    assert [card_named(hand, ref) for ref in named(hand)] == list(hand)
