"""The served app when its messages go missing."""

import pytest
from playwright.sync_api import expect

from tests.support.site import move

# Cuts the page's own line: `line.lose` names the directions in which messages vanish.
LINE = """
window.line = { lose: [] };
window.WebSocket = class extends WebSocket {
  constructor(...options) {
    super(...options);
    line.socket = this;
    this.addEventListener("message", (event) => {
      if (line.lose.includes("in")) event.stopImmediatePropagation();
    });
  }
  send(data) {
    if (!line.lose.includes("out")) super.send(data);
  }
};
"""


@pytest.fixture
def shaky(page):
    page.add_init_script(LINE)
    return page


def test_a_verdict_that_awaits_its_answer_looks_stale_and_then_catches_up(server, shaky):
    shaky.goto(f"{server.url}?page=judge&game=renshin")
    shaky.click("[data-example]")
    shaky.wait_for_selector("[data-save-diagram]")
    field = shaky.locator("main input[name$=speed]").last
    details = shaky.locator("main .tutor-diagram")
    shaky.evaluate("line.lose = ['in', 'out']")
    field.fill("777")
    expect(shaky.locator(".tutor-awaiting")).to_contain_text("out of date")
    assert details.first.evaluate("each => Boolean(each.closest('.tutor-stale'))")
    assert not field.evaluate("each => Boolean(each.closest('.tutor-stale'))")
    shaky.evaluate("line.lose = []")
    expect(details.first).to_contain_text("777")
    expect(shaky.locator(".tutor-stale, .tutor-awaiting")).to_have_count(0)


def test_a_reply_lost_before_a_reconnect_is_drawn_again_with_its_stars(server, shaky):
    shaky.goto(f"{server.url}?scenario=renshin/defending/a-tie-is-fast-enough")
    shaky.wait_for_selector(".tutor-diagram svg >> visible=true")
    shaky.evaluate("line.lose = ['in']")
    move(shaky, "dodge")
    shaky.wait_for_selector(".tutor-awaiting", state="attached")
    shaky.evaluate("line.socket.addEventListener('close', () => (line.lose = []))")
    shaky.evaluate("line.socket.close(4000)")
    shaky.wait_for_selector(".tutor-verdict.good")
    assert '"renshin/defending/a-tie-is-fast-enough":3' in shaky.evaluate(
        "localStorage['tutor:progress']"
    )
    assert "#position" in shaky.url
    shaky.click("[data-undo]")
    move(shaky, "block")
    shaky.wait_for_selector(".tutor-verdict.warn")
