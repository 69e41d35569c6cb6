import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.engine.errors import TutorError
from tutor.games.renshin.tools.sheet_rules import identity, read_number


def test_the_rulebooks_own_example_has_five_parts():
    assert read_number("GTS/K001-001/Rider C").parts == {
        "series": "GTS",
        "release": "K001",
        "number": "001",
        "type": "Rider",
        "rarity": "C",
    }


@pytest.mark.parametrize(
    "typed",
    [
        "dem/k001-005/pseudo-rider ffr",
        "DEM / K001–005 / Pseudo Rider  FFR",
        "ＤＥＭ/K001-005/PSEUDO-RIDER FFR",
    ],
)
def test_case_spacing_and_dashes_do_not_matter(typed):
    assert read_number(typed).text == "DEM/K001-005/Pseudo-Rider FFR"


def test_the_list_of_types_is_open_and_the_list_of_rarities_is_not():
    assert read_number("DEM/K001-001/Vehicle UR").parts["type"] == "Vehicle"
    with pytest.raises(TutorError, match=r"“XR” is not a rarity \(RS-16.1\)"):
        read_number("DEM/K001-001/Rider XR")


@pytest.mark.parametrize("typed", ["", "7", "DEM/K001-001", "DEM/K001-001/Rider", "K1-1/Rider C"])
def test_a_number_with_a_part_missing_is_refused(typed):
    with pytest.raises(TutorError, match="five parts"):
        read_number(typed)


def test_rarity_is_no_part_of_a_cards_identity():
    spellings = ["DEM/K001-007/Maiden M", "DEM/K001-007/Maiden MP", "dem/k001-7"]
    assert {identity(spelling) for spelling in spellings} == {"DEM/K001-007"}
    assert identity("Marisol") == ""


PIECES = st.sampled_from(["DEM/K001-", "001", "/", "-", " ", "Rider", " C", "٣", "²", "9" * 5000])


@settings(max_examples=150, deadline=None, derandomize=True)
@given(st.lists(PIECES | st.text(max_size=4), max_size=8).map("".join))
def test_any_text_gives_a_number_that_reads_back_or_a_tutor_error(text):
    try:
        number = read_number(text)
    except TutorError as error:
        assert error.fix
    else:
        assert read_number(number.text) == number
        assert identity(text) == number.identity
