"""The table in the real app, with no `dot` on PATH. A page load is slow, so each does much."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browser import action, axe_faults, scrolls_sideways
from tests.support.server import serve
from tutor import Session
from tutor.games import get_game
from tutor.session.share import link_of

ODD = '<img src=x onerror=alert(1)> "A\\B": =1+1'
ATTACK = "attack Cinder@3 > Kite@3"


@pytest.fixture(scope="module")
def tutorial(chromium):
    with serve(Path(__file__).parents[1] / "fixtures" / "table", "--base-url", "/club/") as server:
        yield server


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def open_in_place(page, address):
    """As when an address is reached with the back button: the kernel stays."""
    page.evaluate("to => history.pushState(null, '', to)", address)
    page.evaluate("dispatchEvent(new PopStateEvent('popstate'))")


def tab_to(page, target):
    expect(target).to_be_visible()
    for _ in range(80):
        if target.evaluate("element => element === document.activeElement"):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"The Tab key never reaches {target}")


def test_an_attack_and_a_response_change_both_diagrams_and_survive_undo_and_reload(tutorial, page):
    page.goto(tutorial.url + "?scenario=renshin/1-a-clash")
    phases = page.locator(".tutor-table-phases .tutor-diagram svg:visible")
    attack = page.locator(".tutor-table-attack .tutor-diagram svg:visible")
    expect(phases).to_contain_text("Attack · now")

    action(page, ATTACK).click()
    expect(action(page, "dodge")).to_be_visible()
    expect(phases).to_contain_text("Counter · now")
    expect(attack).to_contain_text("Dodge")
    expect(attack).not_to_contain_text("chosen")
    board = page.locator(".tutor-board").inner_text()

    page.locator(".tutor-why-not > summary").click()
    page.get_by_label("Or type a move").fill("dodge")
    page.keyboard.press("Enter")
    expect(attack).to_contain_text("chosen")
    expect(phases).to_contain_text("Attack · now")
    page.locator(".tutor-happened").get_by_text("RS-9.10").first.click()
    expect(page.locator(".tutor-happened")).to_contain_text("at least as fast", use_inner_text=True)
    button(page, "Undo").click()
    expect(action(page, "dodge")).to_be_visible()
    assert axe_faults(page) == []

    page.reload()
    expect(action(page, "dodge")).to_be_visible()
    assert page.locator(".tutor-board").inner_text() == board
    button(page, "Redo").click()
    expect(attack).to_contain_text("chosen")

    button(page, "Restart").click()
    # The second click comes after the buttons were relabelled, and must not answer the attack.
    action(page, ATTACK).dblclick(delay=120)
    expect(action(page, "dodge")).to_be_visible()
    button(page, "Share").click()
    with page.expect_download() as download:
        button(page, "Save as a file").click()
    expect(attack).not_to_contain_text("chosen")
    page.locator(".tutor-brand").click()
    page.locator("input[type=file]").set_input_files(download.value.path())
    expect(action(page, "dodge")).to_be_visible()


def test_a_lesson_is_finished_by_keyboard_alone_and_each_step_is_announced(tutorial, new_page):
    page = new_page(color_scheme="dark")
    alerts = []
    page.on("dialog", lambda dialog: [alerts.append(dialog.message), dialog.dismiss()])
    page.goto(tutorial.url + "?game=obsidian&scenario=nowhere")
    expect(page.locator(".tutor-toast")).to_contain_text("There is no scenario “nowhere”.")
    assert axe_faults(page) == []
    kernel, voice = tutorial.kernel_of(page), page.locator(".tutor-voice")

    def choose(target):
        tab_to(page, target)
        page.keyboard.press("Enter")

    choose(page.get_by_role("link", name="Make your first move"))
    for move, gate in (("attack Ash Hound@1 > gate@1", 1), ("attack Wisp@2 > gate@2", 2)):
        choose(action(page, move, choose))
        expect(voice).to_contain_text(f"attack gate {gate}")
        assert page.evaluate("document.activeElement.closest('.tutor-choices') !== null")
    expect(voice).to_contain_text("Goal met, with 3 of 3 stars.")
    expect(page.get_by_role("link", name="Next lesson")).to_be_focused()
    assert axe_faults(page) == []
    page.keyboard.press("Enter")

    expect(page.locator("h1")).to_have_text("Defend <i>well</i>")
    expect(page.locator("button.tutor-action", has_text=ODD)).to_have_count(1)
    choose(page.locator(".tutor-board button", has_text=ODD))
    expect(page.locator(".tutor-chosen")).to_contain_text(ODD)
    choose(page.locator("button.tutor-action", has_text=ODD))
    expect(page.locator(".tutor-happened")).to_contain_text(ODD)
    expect(page.locator(".tutor-verdict")).to_contain_text("Goal met")
    assert (alerts, page.locator("img[src=x]").count()) == ([], 0)

    choose(page.get_by_role("link", name="Rules", exact=True))
    search = page.get_by_role("searchbox")
    tab_to(page, search)
    page.keyboard.type("gate")
    page.wait_for_url("**q=gate")
    page.keyboard.type("s")
    expect(search).to_have_value("gates")
    assert axe_faults(page) == []
    page.go_back()
    expect(page.locator(".tutor-verdict")).to_contain_text("Goal met")
    assert page.url.startswith(tutorial.url + "?scenario=obsidian/2-defend#")
    assert tutorial.kernel_of(page) == kernel


# A slow phone with storage switched off: anywidget's two seconds to start have already run out.
SLOW_AND_STORELESS = """
    Object.defineProperty(window, "localStorage", { get() { throw new Error("Denied"); } });
    const timeout = AbortSignal.timeout.bind(AbortSignal);
    AbortSignal.timeout = (ms) => timeout(ms === 2000 ? 0 : ms);
    addEventListener("unhandledrejection", (event) => event.preventDefault());
"""


def test_two_people_play_obsidian_to_a_win_on_one_phone_with_hidden_hands(tutorial, new_page):
    page = new_page(width=360, height=740, has_touch=True, is_mobile=True)
    page.add_init_script(SLOW_AND_STORELESS)
    page.goto(tutorial.url + "?scenario=obsidian/2-defend")
    for part in (".tutor-goal", ".tutor-board", "button.tutor-action"):
        expect(page.locator(part).first).to_be_in_viewport()
    assert not scrolls_sideways(page)

    game = get_game("obsidian")
    session = Session(game, *game.new(game.starter_decks, 1, game.read_switches(), 2))
    open_in_place(page, f"?page=play#{link_of(session)}")
    # The first player attacks with all they have, and the second lets it happen.
    plans = [("attack", "summon", "sacrifice", "next", "end", "choose"), ("decline", "end")]
    hand, holder = page.locator(".tutor-board .hand button"), None

    def tap(target):
        # A second tap in the same place at once would count as half of a double tap.
        page.wait_for_timeout(350)
        target.tap()

    while (player := session.to_move) is not None:
        if player != holder:
            take = button(page, f"I am Player {player + 1}: show my hand")
            expect(take).to_be_in_viewport()
            expect(hand).to_have_count(0)
            expect(page.locator("button.tutor-action")).to_have_count(0)
            tap(take)
            holder = player
        expect(hand).to_have_count(game.tallies(session.state, player)["hand"])
        expect(page.locator("button.tutor-action").first).to_be_attached()
        legal = session.legal_actions()
        move = next(each for verb in plans[player] for each in legal if each.verb == verb)
        address = page.url
        tap(action(page, str(move), tap))
        page.wait_for_function("before => location.href !== before", arg=address)
        session.play(move)
        assert not scrolls_sideways(page)
    expect(page.locator(".tutor-result")).to_contain_text("Player 1 wins")
    assert axe_faults(page) == []
