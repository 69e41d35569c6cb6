"""Retakes the manual's pictures from the running product.

python -m tests.support.pictures [NAME ...]
"""

import io
import re
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from urllib.parse import quote

import nbformat
from PIL import Image
from playwright.sync_api import sync_playwright

from tests.support.browser import Visitors, action, drag, find_chromium
from tests.support.server import TUTOR, running, serve

ROOT = Path(__file__).parents[2]
PHONE = {"width": 360, "height": 700, "has_touch": True}
SHEET = """\
Name,Type,Symbol,Level,Attack,Defense,Speed,Cost,Stamina,Passive
Night Heron,Rider,Wind,2,40,30,40,2,3,Full Moon: This Rider gains +20 Attack.
Gambler,Rider,Fire,1,20,20,20,1,2,"Flip a coin. If heads, gain 2 FP."
"""


def first_example(page):
    return re.search(r"```python\n(.*?)\n```", (ROOT / page).read_text("utf-8"), re.S)[1]


def at_rest(page, **options):
    page.mouse.move(0, 0)
    page.wait_for_timeout(1500)
    return Image.open(io.BytesIO(page.screenshot(animations="disabled", **options)))


def diagram(new_page, url):
    *steps, last_line = first_example("README.md").splitlines()
    names = {}
    exec("\n".join(steps), names)
    return Image.open(io.BytesIO(eval(last_line, names).pipe(format="png")))


def lesson(new_page, url):
    page = new_page(height=720)
    page.goto(url + "?scenario=renshin/defending/a-tie-is-fast-enough")
    action(page, "dodge").click()
    page.get_by_role("heading", name="Goal met").wait_for()
    return at_rest(page)


def refusal(new_page, url):
    page = new_page(height=720)
    page.goto(url + "?scenario=renshin/whole-game/going-first")
    page.locator("button.tutor-action").first.wait_for()
    drag(page, "hand-0-3", "lane-0-3")
    page.locator(".tutor-rebuff").wait_for()
    return at_rest(page)


def desk(new_page, url):
    page = new_page(**PHONE)
    page.goto(url + "?page=judge")
    page.locator("[data-example]").click()
    page.locator(".tutor-diagram svg").wait_for()
    screens = [at_rest(page)]
    page.goto(url + "?page=judge&view=ask&q=" + quote("can i dodge while frozen"))
    page.locator("[data-copy-text]").first.wait_for()
    screens.append(at_rest(page))
    page.goto(url + "?page=judge&view=deck")
    page.fill("[name=list]", "Wren\n3 Open Field\n30 Moth Drone\n4 Kite")
    page.get_by_role("button", name="Check the deck").click()
    page.get_by_text("RS-1.2").first.scroll_into_view_if_needed()
    screens.append(at_rest(page))
    step = PHONE["width"] + 16
    row = Image.new("RGB", (step * len(screens) - 16, PHONE["height"]), "gray")
    for at, screen in enumerate(screens):
        row.paste(screen, (at * step, 0))
    return row


def cards(new_page, url):
    page = new_page()
    page.goto(url + "?page=cards")
    page.fill("[name=pasted]", SHEET)
    page.get_by_role("button", name="Read these cards").click()
    page.locator(".cards-reading mark").first.wait_for()
    return part_of(page, page.get_by_role("region", name="Gallery"))


def part_of(page, part):
    page.evaluate("scrollTo(0, 0)")
    return at_rest(page, full_page=True, clip=part.bounding_box())


def notebook(new_page, url):
    cell = nbformat.v4.new_code_cell(first_example("docs/start/teacher.md"))
    kernelspec = {"name": "python3", "display_name": "Python 3", "language": "python"}
    book = nbformat.v4.new_notebook(cells=[cell], metadata={"kernelspec": kernelspec})
    with tempfile.TemporaryDirectory() as home:
        nbformat.write(book, path := Path(home, "duel.ipynb"))
        with running(TUTOR, "lab", path, "--no-browser", "--port", 0, env={"HOME": home}) as lab:
            page = new_page(width=1440, height=1200)
            page.goto(lab.url)
            page.get_by_text("| Idle").wait_for()
            page.locator(".jp-Notebook .cm-content").first.click()
            page.keyboard.press("Control+Enter")
            page.locator(".tutor-board").wait_for()
            return part_of(page, page.locator(".jp-OutputArea").first)


PICTURES = {each.__name__: each for each in (diagram, lesson, refusal, desk, cards, notebook)}


def main(names):
    with serve() as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        for name in names or PICTURES:
            with closing(Visitors(browser)) as new_page:
                picture = PICTURES[name](new_page, server.url).convert("RGB")
            few_colours = picture.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=8)
            few_colours.save(ROOT / "docs" / "pictures" / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main(sys.argv[1:])
