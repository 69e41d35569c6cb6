"""A card's printed text beside its reading: confirmed, built from menus, tried and kept."""

from tests.support.screen import visit_app

HEADER = "Name,Type,Level,Attack,Defense,Speed,Cost,Stamina,Passive,Ability\n"
SHANTY = "Gain 1 FP and sing a <b>sea shanty</b>."


def test_the_calculator_shows_a_cards_printed_text():
    judge = visit_app("?page=cards")
    judge.fill("submit", pasted=HEADER + f"Dock Hand,Rider,1,20,20,10,1,3,{SHANTY},")
    judge.follow("?page=judge")
    judge.fill("change", **{"defender-1-name": "dock"})
    assert SHANTY in judge.text
    judge.click("offer", "0")
    assert SHANTY in judge.text and not judge.has("offer")
    assert SHANTY in visit_app(judge.address, storage=judge.storage).text
