"""From printed text to an effect that is built, tried and kept, on a phone."""

from playwright.sync_api import expect

from tests.support.browser import axe_faults, scrolls_sideways

SHEET = (
    "Name,Type,Level,Attack,Defense,Speed,Cost,Stamina,Ability\n"
    "Bard,Rider,1,20,20,10,1,3,Gain 4 FP and sing a shanty.\n"
)


def test_an_effect_is_built_tried_and_kept(server, new_page):
    page = new_page(width=360)
    page.goto(server.url + "?page=cards")
    page.fill("[name=pasted]", SHEET)
    page.get_by_role("button", name="Read these cards").click()
    expect(page.locator(".cards-reading mark").first).to_be_visible()
    page.get_by_role("button", name="Build from menus").click()
    page.get_by_role("button", name="+ An effect").click()
    page.locator("[name$=-phrase]").select_option(label="gain 1 FP")
    page.locator(".cards-clause input[type=number]").fill("4")
    expect(page.locator(".cards-reading code")).to_have_text("gain 4 FP")
    page.get_by_role("button", name="Try it on a board").click()
    expect(page.locator(".tutor-board")).to_contain_text("Bard")
    assert (axe_faults(page), scrolls_sideways(page)) == ([], False)
    page.get_by_role("button", name="Keep this").click()
    expect(page.locator(".cards-reading")).to_contain_text("confirmed")
    page.reload()
    expect(page.locator(".cards-reading code")).to_have_text("gain 4 FP")
