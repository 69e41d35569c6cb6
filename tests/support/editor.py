"""Works the board editor through the stand-in browser."""

import re
from html import unescape

# Markup, quotes, a backslash, a YAML colon and a formula in one name.
AWKWARD = '<img src=x onerror=alert(1)> "A\\B": =1+1'
# A title, semicolons, other headers, loose numbers, a row with two faults, and free text.
MESSY_SHEET = "\r\n".join(
    (
        "Harbour set, spring;;;;;;;;",
        "",
        "CARD NAME;type;Lv;ATK;Defend;SPD;FP;HP;Passive;Shelf",
        '"{}";rider;Lv. 2;50.0;30;30;2;3;;A1'.format(AWKWARD.replace('"', '""')),
        "Dock Hand;Rider;1;20;20;10;1;1;Sings a sea shanty.;A2",
        "Half Done;Rider;1;lots;20;10;1;;;A3",
    )
).encode("utf-16")


def set_field(visitor, name, *values):
    """Changes one field. No value unticks a box; several tick those that share a name."""
    to = visitor._message(f' name="{re.escape(name)}"', lambda pane: "change" in pane["forms"])
    fields = [(name, str(value)) for value in values]
    visitor.screen.receive({"kind": "change", "form": "", "field": name, "fields": fields, **to})


def pick(visitor, name):
    visitor.fill("submit", search=name)


def put(visitor, place, name):
    """Puts a card, found by search, in an empty slot."""
    visitor.click("place", place)
    pick(visitor, name)


def add(visitor, place, pile, name):
    visitor.click("place", place)
    visitor.click("card", pile)
    pick(visitor, name)


def goals(visitor):
    found = re.findall(r'name="goal" value="\d+"[^>]*> <span>(.*?)</span>', visitor.html)
    return [unescape(text) for text in found]
