"""A built deck, printed by a real Chromium and measured."""

import re
import zlib

import pytest

from tests.support.browser import axe_faults, scrolls_sideways

PIXELS, POINTS = 96 / 25.4, 72 / 25.4
PAPERS = {"A4": (210, 297), "Letter": (215.9, 279.4)}
_CLIPPED = """() => [...document.querySelectorAll(".print-card > div, .print-card .text, .zone")]
    .filter((box) => box.scrollHeight > box.clientHeight + 1).map((box) => box.textContent)"""


def page_sizes(pdf):
    boxes = re.findall(rb"/MediaBox \[0 0 (\S+) (\S+)\]", pdf)
    return [(float(width) / POINTS, float(height) / POINTS) for width, height in boxes]


def scale_of(pdf):
    """Chromium shrinks a page that overflows. Its first two matrices take pixels to points."""
    streams = re.finditer(rb"/FlateDecode[^>]*>> stream\n", pdf)
    drawings = (zlib.decompressobj().decompress(pdf[each.end() :]) for each in streams)
    scales = (re.findall(rb"(?m)^(\S+) 0 0 \S+ \S+ \S+ cm$", each) for each in drawings)
    first, second, *_ = next(filter(None, scales))
    return float(first) * float(second) * PIXELS / POINTS


def millimetres(page, selector):
    box = page.locator(selector).last.bounding_box()
    return box["width"] / PIXELS, box["height"] / PIXELS


def test_a_built_deck_and_its_mat_come_out_at_real_size(server, new_page):
    page = new_page(width=360)
    page.goto(f"{server.url}?page=decks&game=renshin&from=2")
    page.get_by_label("Add a copy of Kite L1").first.click(click_count=2)
    page.locator(".decks-bar").get_by_text("Main deck 42").wait_for()
    assert (axe_faults(page), scrolls_sideways(page)) == ([], False)
    page.get_by_role("button", name="Print").click()
    for name, (width, height) in PAPERS.items():
        for what, selector, size, pages in (
            ("Cards", ".print-card", (63, 88), [(width, height)] * 6),
            ("A playmat", ".print-tile", (260, 170), [(height, width)] * 4),
        ):
            page.emulate_media(media="screen")
            page.get_by_label("Paper").select_option(name)
            page.get_by_label("What to print").select_option(label=what)
            page.get_by_text(f"one side of {name} paper").wait_for()
            page.wait_for_selector(selector)
            page.emulate_media(media="print")
            assert millimetres(page, selector) == pytest.approx(size, abs=0.02)
            assert scale_of(pdf := page.pdf(prefer_css_page_size=True)) == pytest.approx(1, 1e-3)
            assert page_sizes(pdf) == [pytest.approx(each, abs=0.5) for each in pages]
            assert page.evaluate(_CLIPPED) == []
