"""Drafts in two real tabs, and in a browser that will not store them."""

from playwright.sync_api import expect

from tests.support.browser import axe_faults

REFUSE = """() => {
  window.setItem = Storage.prototype.setItem;
  Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); };
}"""
BLOCK = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("", "SecurityError"); },
});"""


def start_writing(page, server):
    page.goto(server.url + "?page=create")
    page.get_by_role("button", name="New lesson").click()
    page.get_by_role("link", name="Words").click()


def test_two_tabs_share_a_draft_and_say_when_it_is_not_saved(server, page):
    start_writing(page, server)
    expect(page.locator("h1")).to_have_text("Add the words")
    other = page.context.new_page()
    other.goto(page.url)
    expect(other.locator("h1")).to_have_text("Add the words")
    page.fill("[name=prose]", "From one tab.")
    other.fill("[name=title]", "From the other")
    expect(page.locator("[name=title]")).to_have_value("From the other")
    expect(other.locator("[name=prose]")).to_have_value("From one tab.")
    # The first tab's caret is still in this field.
    other.fill("[name=prose]", "Rewritten.")
    expect(page.locator("[name=prose]")).to_have_value("Rewritten.")

    page.evaluate(REFUSE)
    page.fill("[name=hint]", "No room.")
    expect(page.locator(".create-unsaved")).to_be_visible()
    expect(page.get_by_text("Saved in this browser")).to_have_count(0)
    page.evaluate("() => { Storage.prototype.setItem = window.setItem; }")
    page.fill("[name=hint]", "Room again.")
    expect(page.get_by_text("Saved in this browser")).to_be_visible()

    other.get_by_role("link", name="All your lessons").click()
    other.get_by_role("button", name="Delete From the other").click()
    expect(other.get_by_role("button", name="Cancel")).to_be_focused()
    assert axe_faults(other) == []
    other.get_by_role("button", name="Delete it").click()
    page.get_by_role("button", name="Bring it back").click()
    expect(page.locator("[name=hint]")).to_have_value("Room again.")


def test_blocked_storage_is_said_and_a_backup_is_offered(server, new_page):
    page = new_page(width=360)
    page.add_init_script(BLOCK)
    start_writing(page, server)
    page.fill("[name=title]", "Half done")
    expect(page.locator(".create-sample h2")).to_have_text("Half done")
    expect(page.get_by_text("Saved in this browser")).to_have_count(0)
    with page.expect_download() as download:
        page.get_by_role("button", name="Download a backup").click()
    assert "Half done" in download.value.path().read_text("utf-8")
