"""A judge's call, from a phone."""

from playwright.sync_api import expect

from tests.support.browser import axe_faults, scrolls_sideways

# "His two Riders used Finishers on my Level 3. Can I level up first, and what do I take?"
CALL = {
    "Attacker 1": {"Level": 2, "Attack": 40, "Speed": 10, "Stamina": 3},
    "Attacker 2": {"Level": 5, "Attack": 50, "Speed": 20, "Stamina": 4},
    "Defender": {"Level": 3, "Attack": 50, "Defense": 40, "Speed": 80, "Stamina": 4},
    "New form": {"Level": 4, "Attack": 100, "Defense": 90, "Speed": 70, "Stamina": 5, "Cost": 3},
}
# Each Finisher adds 30 Speed, and the loss is Level 5 less Level 3.
VERDICT = (
    "Level up not allowed (Speed 80 does not beat 90) Block defender loses 2 Stamina "
    "Dodge defender loses 2 Stamina Counter defender loses 2 Stamina"
)


def test_a_call_is_ruled_on_a_phone_and_its_link_gives_the_same_verdict(server, new_page):
    page = new_page(width=360, height=640, has_touch=True)
    page.goto(server.url + "?page=judge&game=renshin")
    verdict = page.get_by_role("status", name="Verdict")
    page.get_by_role("button", name="Add attacker").tap()
    expect(page.locator("[name=attackers-2-level]")).to_be_focused()
    page.get_by_role("button", name="Add new form").tap()
    expect(page.locator("[name=new_form-1-level]")).to_be_focused()
    for who, numbers in CALL.items():
        card = page.get_by_role("group", name=who, exact=True)
        for label, number in numbers.items():
            card.get_by_label(label, exact=True).fill(str(number))
        if who.startswith("Attacker"):
            card.get_by_label("Finisher").check()
    expect(verdict).to_have_text(VERDICT)
    expect(page.locator("[name=new_form-1-cost]")).to_be_focused()
    expect(verdict).to_be_in_viewport(ratio=1)
    expect(page.locator(".tutor-diagram svg")).to_contain_text("Level up")
    assert verdict.bounding_box()["height"] < 640 / 5
    tabs = page.locator(".tutor-desk > nav a").all()
    assert len({tab.bounding_box()["y"] for tab in tabs}) == 1
    assert not scrolls_sideways(page)
    assert axe_faults(page) == []

    fresh = new_page(width=360, height=640)
    fresh.goto(page.url)
    expect(fresh.get_by_role("status", name="Verdict")).to_have_text(VERDICT)
