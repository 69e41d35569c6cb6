import re

import pytest

from tutor.app.kit.templates import read_style
from tutor.app.pages import PAGES
from tutor.views.plain_css import plain_css
from tutor.views.style import stylesheet


@pytest.mark.parametrize(
    ("written", "plain"),
    [
        ("a { x: 1; b, > c { y: 2 } z: 3 }", "a{x: 1} a b,a > c{y: 2} a{z: 3}"),
        ("a, b { &:is(.c, .d) e { x: 1; } }", ":is(a,b):is(.c, .d) e{x: 1}"),
        ("a b { c & { x: 1 } }", "c :is(a b){x: 1}"),
        ("a { @media print { x: 1; b { y: 2 } } }", "@media print{a{x: 1}a b{y: 2}}"),
        ("@keyframes k { to { x: 1 } }", "@keyframes k{to{x: 1}}"),
        ('a { /* } */ content: "};/*" / "x" }', 'a{content: "};/*";content: "};/*" / "x"}'),
        (
            "a { x: light-dark(rgb(1, 2, 3), #000) }",
            "a{x: var(--tutor-light,rgb(1, 2, 3)) var(--tutor-dark,#000)}",
        ),
    ],
)
def test_it_means_the_same(written, plain):
    assert plain_css(written).replace("\n", " ") == plain


@pytest.mark.parametrize("name", ["views", "app", *PAGES])
def test_no_stylesheet_needs_more_than_safari_16(name):
    css = re.sub(r'"[^"]*"', '""', stylesheet() if name == "views" else read_style(name))
    later = r"&|light-dark\(|@media[^{]*[<>]|@(layer|scope|property|starting-style)"
    later += r"|(rgb|hsl|lch)\(from |\dr?lh\b"
    assert re.findall(later, css) == []
    opened = []
    for text, mark in re.findall(r"([^{}]*)([{}])", css):
        if mark == "}":
            opened.pop()
        else:
            assert all(each.startswith("@") for each in opened), text
            opened.append(text.strip())


def test_a_closing_list_is_spread_only_where_specificity_stays_the_same():
    assert plain_css(".a :is(.b, .c) { top: 0 }") == ".a .b,.a .c{top: 0}"
    assert plain_css(".a :where(b, .c) { top: 0 }") == ".a :where(b),.a :where(.c){top: 0}"
    assert plain_css(".a :is(b, .c) { top: 0 }") == ".a :is(b, .c){top: 0}"
