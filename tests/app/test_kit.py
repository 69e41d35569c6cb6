import json

import pytest
from ipywidgets.widgets.widget import _instances
from markupsafe import Markup

from tests.support.screen import Visitor
from tutor import TutorError
from tutor.app.kit.buttons import ButtonPool
from tutor.app.kit.pane import LARGEST_UPLOAD
from tutor.app.kit.screen import Screen
from tutor.widgets.screen import ScreenWidget

BUTTON = Markup('<input name="q"><input type="file"><button data-go="1">{}</button>')


@pytest.fixture
def screen():
    screen = Screen(owns_address=True)
    screen.root.show(BUTTON.format("first"))
    yield screen
    screen.close()


def test_a_plain_string_is_shown_as_text(screen):
    screen.root.show("<img src=x>")
    assert screen.root.html == "&lt;img src=x&gt;"


def test_one_message_answers_a_click_and_holds_only_the_panes_that_changed(screen):
    same, one, two = (screen.root.child() for _ in range(3))
    same.show("same")
    screen.root.on("go", lambda _: [same.show("same"), one.show("one"), two.show("two")])
    visitor = Visitor(screen)
    visitor.messages.clear()
    visitor.click("go")
    assert [list(message["panes"]) for message in visitor.messages] == [[one.id, two.id]]


def test_a_click_on_html_that_has_been_replaced_is_dropped(screen):
    heard = []
    screen.root.on("go", lambda _: [heard.append(1), screen.root.show(BUTTON.format("second"))])
    click = Visitor(screen).aim("go")
    screen.receive(click)
    screen.receive(click)
    assert heard == [1]


def test_a_click_survives_the_redrawing_that_typing_causes(screen):
    heard = []
    screen.root.on("go", heard.append)
    screen.root.on_change(lambda form: screen.root.show(BUTTON.format(form.get("q"))))
    visitor = Visitor(screen)
    click = visitor.aim("go", "1")
    visitor.fill("change", q="typed")
    screen.receive(click)
    assert (heard, visitor.text) == (["1"], "typed")


@pytest.mark.parametrize(
    ("error", "shown"),
    [(TutorError("No such card.", "Add it."), "No such card. Add it."), (KeyError(3), "KeyError")],
)
def test_an_exception_in_a_handler_is_shown(screen, error, shown):
    def fail(_):
        raise error

    screen.root.on("go", fail)
    visitor = Visitor(screen)
    visitor.click("go")
    assert shown in visitor.notice


def test_an_upload_past_the_limit_is_refused_by_name(screen):
    heard = []
    screen.root.on_upload(heard.append)
    visitor = Visitor(screen)
    visitor.upload("small.csv", b"a,b")
    visitor.upload("huge.csv", b"", size=LARGEST_UPLOAD + 1)
    assert [(each.name, each.content) for each in heard] == [("small.csv", b"a,b")]
    assert visitor.notice.startswith("huge.csv: This file is too large.")


def test_a_closed_pane_hears_no_timer_and_leaves_no_widget():
    before = len(_instances)
    widget, heard = ScreenWidget(), []
    screen = widget.screen
    pane = screen.root.child()
    ButtonPool(pane, "any", heard.append).place("a", "A", Markup("A"))
    pane.later(1, lambda: heard.append("late"))
    visitor = Visitor(screen)
    pane.close()
    visitor.wait()
    widget.close()
    assert (heard, len(_instances)) == ([], before)


def test_a_stylesheet_is_not_sent_to_a_page_that_has_it(screen):
    screen.use_style("mine", lambda: "p {}")
    visitor = Visitor(screen)
    screen.receive({"kind": "hello", "address": "", "storage": {}, "styles": ["mine"]})
    assert visitor.commands == [("style", "mine", "p {}")]


@pytest.mark.parametrize(
    "text", ["{", "[]", '{"format":"x"}', '{"format":1,"data":"x"}', "[" * 9999]
)
def test_damaged_storage_is_set_aside_with_a_message(screen, text):
    visitor = Visitor(screen, storage={"score": text})
    assert screen.storage.load("score", int) is None
    screen.storage.save("score", 1)
    assert "damaged" in visitor.notice
    assert text in visitor.storage.values()
    assert screen.storage.load("score", int) == 1


def test_storage_from_a_newer_release_is_never_overwritten(screen):
    newer = json.dumps({"format": 2, "data": 9})
    visitor = Visitor(screen, storage={"score": newer})
    assert screen.storage.load("score", int) is None
    screen.storage.save("score", 1)
    assert visitor.storage == {"score": newer}
    assert "newer release" in visitor.notice


def test_storage_follows_other_tabs_and_works_without_a_browsers_storage(screen):
    Visitor(screen, stores=False)
    screen.storage.save("score", 1)
    assert screen.storage.load("score", int) == 1
    screen.receive({"kind": "stored", "name": "score", "text": '{"format":1,"data":2}'})
    assert screen.storage.load("score", int) == 2
