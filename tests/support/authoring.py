"""Makes lessons through the stand-in browser."""

import io
import zipfile
from base64 import b64decode

from tests.support.editor import goals, set_field
from tests.support.screen import visit_app
from tutor.files.tutorial import open_tutorial
from tutor.learn.check import check_scenario


def reload(visitor):
    return visit_app(visitor.address, storage=dict(visitor.storage))


def new_lesson(game="renshin"):
    author = visit_app(f"?page=create&game={game}")
    author.click("new")
    return author


def go(author, step):
    author.follow(f"?page=create&draft=1&step={step}")


def play(author, *moves):
    go(author, "solution")
    for move in moves:
        author.fill("submit", move=move)


def choose_goal(author, text):
    go(author, "goal")
    set_field(author, "goal", goals(author).index(text))
    author.click("check")


def download(author, folder):
    author.follow("?page=create")
    author.click("download")
    name, content = author.last("download")
    zipfile.ZipFile(io.BytesIO(b64decode(content))).extractall(folder)
    return open_tutorial(folder / name.removesuffix(".zip"))


def lessons_of(tutorial):
    lessons = [tutorial.library.read(entry) for entry in tutorial.library.own()]
    assert [check_scenario(lesson).problems for lesson in lessons] == [()] * len(lessons)
    return lessons
