import pytest

from tutor.printed.grammar import Grammar

PETS = Grammar("""
cat = kitten, small lion
Pets: pet:Pet (and pet:Pet)* [',' please]
Pet: [n:N] (cat <kind=cat> | dog <kind=dog>)
Pet: dog and cat "a pair"
""")


def test_every_way_to_read_the_words_is_found():
    dog, cat = ("pet", (("kind", "dog"),)), ("pet", (("kind", "cat"),))
    assert set(PETS.parse("Pets", ["dog", "and", "cat"]).ways) == {
        (dog, cat),
        (("pet", (("say", "a pair"),)),),
    }


def test_a_number_is_kept_under_its_key():
    assert PETS.parse("Pets", ["2", "cat", ",", "please"]).ways == [
        (("pet", (("n", "2"), ("kind", "cat"))),)
    ]


def test_words_that_do_not_parse_say_how_far_they_got():
    assert PETS.parse("Pets", ["cat", "and", "please"]) == ([], 2)


def test_spellings_are_listed_with_the_word_that_they_stand_for():
    assert PETS.spellings == {("kitten",): ("cat",), ("small", "lion"): ("cat",)}


@pytest.mark.parametrize("source", ["Pets: Pet", "Pets: (cat", "Pets: cat ]"])
def test_a_broken_grammar_is_refused(source):
    with pytest.raises(ValueError, match=r"grammar|rule"):
        Grammar(source)
