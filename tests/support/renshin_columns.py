"""One board, and the moves that bring a line of text into play from any column of any card."""

from functools import cache

from tests.support.columns import Play, accepts, difference, with_text
from tests.support.renshin import GAME, rider, table, utility

COLUMNS = (
    *(("Rider", column) for column in ("passive", "ability", "finisher", "text")),
    ("Utility", "text"),
    *((kind, column) for kind in ("Maiden", "Reality") for column in ("passive", "ability")),
)
FAVOURITES = ("use", "Ally", "Foe", "Spare", "Buried", "Third")
# Each scene's trigger for text that no player chooses to use, its timing for a Rider's skill,
# and its moves. The card under test is Owner, Trick, Ada or the Reality.
SCENES = {
    "calm": (
        "when you lose a shield, on your turn",
        "",
        ("henshin Owner > @3", "next", "use Eve", "next"),
    ),
    "defending": ("when an enemy attacks", "as an Assist", ("attack Foe@3 with Jab > Ally",)),
    "attacking": ("when a Fire ally attacks", "", ("attack Ally@2 > Foe",)),
}
_USES = {"Rider": ("use Owner?",), "Utility": ("play Trick",), "Maiden": ("use Ada?",)}
_HOLDERS = {"Rider": "Owner", "Utility": "Trick", "Maiden": "Ada", "Reality": "Here"}
_ANSWERS = {"defending": ("block?",), "attacking": ("dodge!", "block?")}


@cache
def _board(scene):
    owner = rider(2, name="Owner", cost=0)
    ally = rider(1, 30, name="Ally", symbol="Fire", damage=2, status="blinded")
    you = {
        2: ally,
        "fp": 10,
        "hand": [rider(name="Spare"), utility("draw 0")],
        "deck": [rider(name=name) for name in ("First", "Second")]
        + [rider(name="Third", symbol="Brute"), 9],
        "singularity": [rider(name="Buried", symbol="Fire"), utility("draw 1", "Spent")],
        "maiden": {"name": "Ada", "type": "Maiden"},
        "realities": [{"name": "Next", "type": "Reality", "text": "give each Fire ally +5 Speed"}],
    }
    if scene == "calm":
        you["hand"].append(owner)
    else:
        you[3] = owner
    foe = rider(1, name="Foe", symbol="Aqua", ability="Jab: deal 50 Fire AR", boost={"speed": 10})
    foe["finisher"] = "Doom: deal 1 true damage"
    eve = {"name": "Eve", "type": "Maiden", "passive": "once per turn: break an enemy shield"}
    hand = [rider(name="Theirs"), 2]
    them = {3: foe, "fp": 10, "hand": hand, "singularity": 4, "shields": 4, "maiden": eve}
    keys = {"reality": {"name": "Here", "type": "Reality"}}
    keys["turn"] = "opponent" if scene == "defending" else "you"
    return table(you, them, "jingle" if scene == "calm" else "attack", **keys).state


def _probed(play, probe):
    """Starts a fresh phase on the position, as if nobody had acted."""
    (turn, phase), state = probe[0].split(), play.state
    active = int(turn == "their")
    sides = tuple(side._replace(fp=10) for side in state.sides)
    fresh = {"phase": phase, "stage": "main", "active": active, "to_move": active}
    play.state = state._replace(sides=sides, turn=3 + active, **fresh)
    return play.make(*probe[1:]).settle()


def outcome(line, card_type, column, scene, probe):
    # A second line lets a Utility be played even where the first would do nothing.
    text = f"{line} | draw 0" if card_type == "Utility" else line
    state = with_text(_board(scene), _HOLDERS[card_type], column, text)
    play = Play(GAME, state, FAVOURITES).make(*SCENES[scene][2])
    if scene != "calm" and (card_type, column) == ("Maiden", "ability"):
        play.make("use Eve?")
    play.make(*_USES.get(card_type, ()), *_ANSWERS.get(scene, ())).settle()
    found = (_probed(play, probe) if probe else play).facts()
    # Using a skill is its Rider's action.
    del found["Owner acted"]
    return found


_control = cache(outcome)


def ways(step, scene="calm", condition=""):
    """Each column that takes the step, bare or behind a trigger, with the line and its skill."""
    trigger, timing, _ = SCENES[scene]
    for card_type, column in COLUMNS:
        bare = timing if card_type == "Rider" else ""
        if (card_type, column) == ("Maiden", "ability"):
            bare = "at 1 shield lost"
        for opener in (bare, trigger):
            header = ", ".join(filter(None, (opener, condition)))
            line = f"{header}: {step}" if header else step
            # A Rider has no moment to use a skill during its own side's attack.
            idle = scene == "attacking" and card_type == "Rider" and not opener
            if not idle and (skill := accepts(GAME, line, card_type, column)):
                yield card_type, column, line, skill


def changes(line, card_type, column, scene="calm", probe=()):
    control = _control("not automated: Nothing.", card_type, column, scene, probe)
    return difference(outcome(line, card_type, column, scene, probe), control)
