"""Start-up with ten times the scenarios and cards. Each figure is a new process, not preheated."""

import os
import shutil
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from tests.benchmarks.figure import Figure, medians
from tests.support.server import TUTOR
from tutor.files.content import SCENARIOS
from tutor.files.library import built_in
from tutor.files.sheets import write_sheet
from tutor.files.tutorial import open_tutorial
from tutor.games import GAME_KEYS, get_game

TIMES = 10
ROUNDS = 5
_OPEN_PAGE = """
import sys
from tests.support.screen import visit_app
visitor = visit_app(sys.argv[1], *sys.argv[2:])
assert sys.argv[1] in visitor.address and not visitor.notice, visitor.notice
"""


def write_large_tutorial(folder):
    """The built-in chapters and demo cards ten times over, the copies under other names."""
    (folder / "cards").mkdir()
    (folder / "tutorial.yaml").write_text("format: 1\ntitle: Ten times over\n")
    for key in GAME_KEYS:
        game, cards = get_game(key), []
        for copy in range(TIMES):
            suffix = f"-{copy}" if copy else ""
            for chapter in filter(Path.is_dir, (SCENARIOS / key).iterdir()):
                shutil.copytree(chapter, folder / "scenarios" / key / (chapter.name + suffix))
            for card in game.demo_cards:
                changed = {"name": card.name + suffix, "number": ""} if copy else {}
                cards.append(game.card_class.make({**card.definition, **changed}))
        write_sheet(game, cards, folder / "cards" / f"{key}.csv")
    tutorial = open_tutorial(folder)
    assert tutorial.problems() == []
    assert len(tutorial.library.entries()) == TIMES * len(built_in().entries())
    for game in tutorial.games:
        assert len(list(tutorial.cards(game))) == TIMES * len(list(game.demo_cards))


def _children_seconds():
    times = os.times()
    return times.children_user + times.children_system


def milliseconds(*command):
    """CPU time, which other work on the machine disturbs far less than the clock."""
    start = _children_seconds()
    root = Path(__file__).parents[2]
    subprocess.run(command, cwd=root, check=True, stdout=subprocess.DEVNULL, timeout=60)
    return (_children_seconds() - start) * 1e3


def measure():
    lesson = built_in().first()
    page = (sys.executable, "-c", _OPEN_PAGE)
    with tempfile.TemporaryDirectory() as scratch:
        write_large_tutorial(folder := Path(scratch))
        address = f"?scenario={lesson.id}"
        copy = folder / "scenarios" / lesson.path.relative_to(SCENARIOS)
        for name, large, usual in (
            ("the home page", (*page, "", folder), (*page, "")),
            ("a lesson", (*page, address, folder), (*page, address)),
            ("tutor check LESSON", (TUTOR, "check", copy), (TUTOR, "check", lesson.path)),
        ):
            took = medians(
                ROUNDS, large=partial(milliseconds, *large), usual=partial(milliseconds, *usual)
            )
            name = f"Start-up at ten times, {name}"
            yield Figure(name, took["large"], "the built-in set", took["usual"], "ms", 1.5)
