import pytest

from tests.support.browser import axe_faults, scrolls_sideways
from tutor.app.pages import PAGES

ADDRESSES = [
    *(f"?page={name}" for name in PAGES if name not in ("home", "table")),
    *(f"?page=judge&view={view}" for view in ("ask", "deck", "timeline", "calls", "profile")),
    "?page=rules&view=summary",
    "?scenario=renshin/rulings/r29-level-difference",
    "?scenario=obsidian/rulings/o12-winning-defender",
    "?page=judge&game=obsidian",
]
_GO = """address => {
    history.pushState(null, "", address);
    dispatchEvent(new PopStateEvent("popstate"));
    return document.querySelector(".tutor-app").textContent;
}"""
_REDRAWN = "before => document.querySelector('.tutor-app').textContent !== before"


@pytest.mark.slow
def test_every_page_fits_a_phone_and_has_no_serious_accessibility_fault(server, new_page):
    page = new_page(width=360)
    page.goto(server.url)
    page.wait_for_selector(".tutor-app h1")
    found = {"": (axe_faults(page), scrolls_sideways(page))}
    for address in ADDRESSES:
        page.wait_for_function(_REDRAWN, arg=page.evaluate(_GO, address))
        found[address] = axe_faults(page), scrolls_sideways(page)
        assert address in page.url or "scenario" in address or "game" in address
    assert found == dict.fromkeys(found, ([], False))


def test_the_app_is_drawn_on_a_device_too_busy_for_the_widget_lookup(server, new_page):
    page = new_page()
    new_page.expect_errors()
    # ipywidgets sleeps 100 ms between looks and stops after two seconds. Oversleep.
    page.add_init_script(
        """const real = setTimeout;
        window.setTimeout = (call, ms, ...rest) => real(call, ms === 100 ? 2500 : ms, ...rest);"""
    )
    page.goto(f"{server.url}?scenario=renshin/defending/a-tie-is-fast-enough")
    page.locator('button.tutor-action[data-move="dodge"]').click()
    page.get_by_text("the Dodge works").first.wait_for()
    assert page.locator("#page-loading").is_hidden()
    assert "model not found" not in page.inner_text("body")
