"""A lesson, a game's first turn and a call at the desk, in Firefox and WebKit, on both hosts."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support.server import PATIENCE, needs, wait_until
from tests.support.site import OFFLINE, static_host

# Selenium would otherwise look on the internet for drivers.
os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")
webdriver = pytest.importorskip("selenium.webdriver")
errors = pytest.importorskip("selenium.common.exceptions")


@contextmanager
def firefox():
    program = needs(shutil.which("firefox-esr") or shutil.which("firefox"), "No Firefox on PATH.")
    driver = needs(shutil.which("geckodriver"), "No geckodriver on PATH.")
    options = webdriver.FirefoxOptions()
    options.binary_location = program
    options.add_argument("-headless")
    # It can reach loopback only.
    options.set_preference("network.proxy.type", 0)
    options.set_preference("network.dns.disabled", True)
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as browser:
        yield browser


@contextmanager
def webkit():
    driver = needs(shutil.which("WebKitWebDriver"), "No WebKitWebDriver on PATH.")
    display = [needs(shutil.which("Xvfb"), "No Xvfb on PATH."), "-displayfd", "1"]
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    with subprocess.Popen(display, stdout=subprocess.PIPE, text=True) as screen:
        try:
            env = {**os.environ, "DISPLAY": f":{screen.stdout.readline().strip()}"}
            env["no_proxy"] = "127.0.0.1,localhost"
            with webdriver.WebKitGTK(options, webdriver.WebKitGTKService(driver, env=env)) as made:
                yield made
        finally:
            screen.terminate()


class Reader:
    def __init__(self, browser):
        self.browser = browser

    def all(self, selector):
        return self.browser.find_elements("css selector", selector)

    def _until(self, attempt, what):
        def tried():
            try:
                return attempt()
            except (
                errors.StaleElementReferenceException,
                errors.ElementClickInterceptedException,
                errors.ElementNotInteractableException,
            ):
                return None

        return wait_until(tried, what, 2 * PATIENCE)

    def sees(self, selector, text=""):
        def shown():
            return [each for each in self.all(selector) if text in each.get_property("textContent")]

        return self._until(shown, f"{selector} shows “{text}”")[0]

    def clicks(self, selector):
        def click():
            for element in self.all(selector)[:1]:
                self.browser.execute_script(
                    "arguments[0].scrollIntoView({block:'center'})", element
                )
                element.click()
                return True

        self._until(click, f"{selector} can be clicked")


@pytest.fixture(scope="module", params=[firefox, webkit], ids=lambda start: start.__name__)
def reader(request):
    with request.param() as browser:
        browser.set_window_size(1280, 1000)
        yield Reader(browser)


@pytest.fixture(scope="module")
def site(course):
    with static_host(course) as host:
        yield host


@pytest.fixture(params=["served", "site"])
def url(request):
    if request.param == "site":
        return request.getfixturevalue("site")
    return request.getfixturevalue("server").url


def test_a_lesson_a_first_turn_and_a_call(reader, url):
    reader.browser.get(f"{url}?scenario=renshin/defending/a-tie-is-fast-enough")
    reader.clicks("button.tutor-action[data-move=dodge]")
    reader.sees(".tutor-verdict.good", "Goal met")
    reader.sees(".tutor-diagram.resolution svg", "Dodge")
    panel = reader.sees(".tutor-brief").value_of_css_property("background-color")
    assert panel.replace("rgba", "rgb").startswith("rgb(255, 255, 255")

    reader.clicks("header a[href*='page=play']")
    reader.sees(".tutor-deal")
    reader.clicks("select[name=game] option[value=obsidian]")
    reader.sees("h1", "Play Obsidian")
    reader.clicks(".tutor-deal")
    reader.clicks("button.tutor-action[data-move^=sacrifice]")
    reader.sees(".tutor-happened", "Sacrifice zone")
    reader.clicks("button.tutor-action[data-move=end]")
    reader.sees(".tutor-board", "Turn 2")

    reader.clicks("header a[href*='page=judge']")
    for name, value in {"attacker-1-at": 3, "attacker-1-hp": 2, "defender-1-at": 1}.items():
        reader.sees(f"[name={name}]").send_keys(str(value))
    reader.sees("[name=defender-1-hp]").send_keys("3")
    # An AT that equals the HP defeats the defender.
    reader.sees("[aria-label=Verdict]", "defender goes to the Grave")
    reader.clicks("[data-copy-text][data-copy]")
    reader.sees(".tutor-toast", "Copied.")
    if reader.all("#site-status"):
        reader.sees(OFFLINE)
        reader.browser.refresh()
        reader.sees("[data-copy-text][data-copy]")
    assert reader.all(".tutor-toast-error") == []
    reader.browser.get("about:blank")
