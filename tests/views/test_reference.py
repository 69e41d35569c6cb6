import re
from types import SimpleNamespace

import pytest

from tests.support.markup import HOSTILE, Page
from tests.support.readings import CLAIMS
from tutor.engine.reference import reference_of
from tutor.games import all_games, get_game
from tutor.views.reference import reference_html
from tutor.views.summary import summary_html

every_game = pytest.mark.parametrize("game", all_games(), ids=str)


def anchors(page):
    return {attrs["id"] for _, attrs in page.tags if "id" in attrs}


@every_game
def test_the_reference_holds_every_rule_and_each_reading_turned_down(game):
    page, reference = Page(reference_html(game)), reference_of(game)
    assert {f"rule-{rule}" for rule in reference.entries} <= anchors(page)
    assert all(other in page.text for each in reference.interpretations for other in each.rejected)
    assert all(term.definition in page.text for term in reference.glossary)


@every_game
@pytest.mark.parametrize("query", ["", "attack"])
def test_every_link_within_the_reference_leads_somewhere(game, query):
    page = Page(reference_html(game, query))
    links = {href[1:] for href in page.all("a", "href")}
    assert links and links <= anchors(page)


def test_a_search_narrows_the_reference_and_a_clause_links_to_its_lesson():
    lesson = SimpleNamespace(id="a b&c", title="Step aside", kind="lesson", rules=("RS-9.10",))
    page = Page(reference_html(get_game("renshin"), "dodge", [lesson]))
    assert "rule-RS-9.10" in anchors(page) and "rule-RS-1.1" not in anchors(page)
    assert "?scenario=a%20b%26c" in page.all("a", "href")


def test_a_search_that_finds_nothing_says_so_in_plain_text():
    page = Page(reference_html(get_game("obsidian"), f"zzzqqq{HOSTILE}"))
    assert "Nothing in the rules matches" in page.text and not page.has("img")


@every_game
def test_a_summary_cites_a_clause_for_each_point_and_draws_the_phases(game):
    clauses = {clause.id for clause in reference_of(game).clauses}
    points = [point for each in game.data("summary")["section"] for point in each["points"]]
    assert points and all(rules.split()[0] in clauses for _, rules in points)
    assert Page(summary_html(game)).has("svg")


def summary_points(game):
    points = (point for each in game.data("summary")["section"] for point in each["points"])
    return [(text.replace("*", ""), rules.split()) for text, rules in points]


@every_game
def test_a_summary_point_that_states_a_reading_cites_it(game):
    claims = {rule: claim for rule, claim in CLAIMS.items() if rule in reference_of(game)}
    for text, rules in summary_points(game):
        stated = {rule for rule, claim in claims.items() if re.search(claim, text, re.IGNORECASE)}
        assert stated <= set(rules), text


@every_game
def test_a_summary_point_names_what_each_of_its_restricting_clauses_is_about(game):
    def stems(text):
        return {word[:4] for word in re.findall(r"[a-z]{4,}", text.lower())}

    reference = reference_of(game)
    for text, rules in summary_points(game):
        for clause in (each for each in reference.clauses if each.id in rules):
            others = " ".join(reference.get(rule).title for rule in rules if rule != clause.id)
            if " only for " in clause.text:
                assert stems(text) & stems(clause.title) - stems(others), (text, clause.id)
