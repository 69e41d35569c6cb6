"""Every phrase, in every column that accepts it, does what the card then says."""

from functools import cache
from pathlib import Path

import pytest

from tests.support.columns import Case, Play, accepts, difference, left_out, with_text
from tests.support.obsidian import GAME, esper, event, table

COLUMNS = (("Esper", "effect"), ("Esper", "ultimate"), ("Event", "effect"), ("Gate", "effect"))
HOLDERS = {"Esper": "Owner", "Event": "Test Event", "Gate": "Arch"}
FAVOURITES = ("Blank card#rested", "Ally", "Foe", "Spare", "Buried", "Third")
# Each scene's trigger, and its moves. Ally is a Flame esper, and Foe a Tide one, both AT 3 HP 3.
SCENES = {
    "calm": (
        "when you play an Event",
        ("summon Owner", "use Owner?", "play Test Event"),
    ),
    "battle": ("when an enemy is defended against", ("attack Foe@1 > gate@2", "defend with Spare")),
}
HIT = ("your attack", "attack Ally@1 > gate@1", "defend with Guard!", "decline?")
STRUCK = ("their attack", "attack Foe@1 > gate@2!", "defend with Spare?")
SUMMON = ("your summon", "summon Spare")
SPARED = {"Ally": 1, "grave": -1}
# Spare and Guard are cost 1 with HP 3 and 4.
STEPS = (
    Case("give {ally} +2 AT", "give {ally} +2 AT", {"Ally at": 2}),
    Case("give {foe} -5 HP", "give {foe} -5 HP", {"Foe hp": -3}),
    Case("destroy {foe}", "destroy {foe}", {"Foe": -1, "their grave": 1}),
    Case("destroy {foe} with 2 or less HP", "with 2 or less HP", {}),
    Case("return {foe} to hand", "return {foe} to its owner's hand", {"Foe": -1, "their hand": 1}),
    Case("sacrifice {ally}", "sacrifice {ally}", {"Ally": -1, "grave": 1}),
    Case("rest {foe}", "rest {foe}", {"Foe rested": 1}),
    Case("ready a Dusk ally", "ready a Dusk ally", {"Sleeper rested": -1}),
    Case(
        "halt {foe}",
        "stop {foe} from attacking",
        {"attack Foe@1 > gate@2": -1, "Foe rested": -1, "hand": 1, "grave": -1},
        STRUCK,
    ),
    Case("{ally} cannot be destroyed in battle", "{ally} cannot be destroyed in", SPARED, HIT),
    Case(
        "attacks by {ally} cannot be defended by a cost 2 or lower esper",
        "attacks by {ally} cannot be defended by a cost 2 or lower esper",
        {**SPARED, "defend with Guard": -1, "Guard": -1, "their hand": 1, "their gates": -1},
        HIT,
    ),
    Case(
        "your next attack gets +1 AT", "gets +1 AT", {**SPARED, "Guard": -1, "their grave": 1}, HIT
    ),
    Case(
        "your defenders get +1 HP",
        "your defenders get +1 HP",
        {"Spare": 1, "grave": -1, "Foe": -1, "their grave": 1},
        STRUCK,
    ),
    Case("discount summons by 1", "your summons cost 1 less", {"ready-sacrifices": 1}, SUMMON),
    Case("discount your next summon by 1", "next summon costs", {"ready-sacrifices": 1}, SUMMON),
    Case(
        "raise the opponent's summons by 1",
        "the opponent's summons cost 1 more",
        {"their ready-sacrifices": -1},
        ("their summon", "summon Guard"),
    ),
    Case(
        "allow 1 more sacrifice",
        "1 more card into your Sacrifice zone this turn",
        {"sacrifice Spare": 1, "hand": -1, "sacrifices": 1, "ready-sacrifices": 1},
        ("your summon", "sacrifice Spare!"),
    ),
    Case("draw 2", "draw 2 cards", {"hand": 2, "deck": -2}),
    Case("the opponent draws 1", "the opponent draws 1 card", {"their hand": 1, "their deck": -1}),
    Case("discard 1", "discard 1 card", {"hand": -1, "grave": 1}),
    Case("the opponent discards 2", "discards 2 cards", {"their hand": -2, "their grave": 2}),
    Case("the opponent discards 1 at random", "at random", {"their hand": -1, "their grave": 1}),
    Case("put 1 card from your hand on the bottom", "of your deck", {"hand": -1, "deck": 1}),
    Case("mill 2", "2 cards from the top of your deck to the Grave", {"deck": -2, "grave": 2}),
    Case("the opponent mills 1", "of the opponent's deck", {"their deck": -1, "their grave": 1}),
    Case("search for a Storm esper", "search your deck for a Storm esper", {"hand": 1, "deck": -1}),
    Case("recover a Grove esper", "take a Grove esper from your Grave", {"hand": 1, "grave": -1}),
    Case("revive a Grove esper", "from your Grave for free", {"Buried": 1, "grave": -1}),
    Case("summon a Storm esper from deck", "from your deck for free", {"Third": 1, "deck": -1}),
    Case("summon a Dawn esper from hand", "from your hand for free", {"Spare": 1, "hand": -1}),
    Case("look at the top 2 cards", "look at the top 2 cards of your deck", {"cards seen": 2}),
    Case("look at the opponent's top 3 cards", "3 cards of the opponent's deck", {"cards seen": 3}),
    Case("look at the opponent's hand", "look at the opponent's hand", {"cards seen": 3}),
    Case(
        "look at the top 3 cards and take a card",
        "take a card into your hand and put the rest on the bottom",
        {"cards seen": 3, "hand": 1, "deck": -1},
    ),
    Case("look at the top 3 cards and reorder them", "back in any order", {"cards seen": 3}),
    Case("look at the top 2 cards and put any on the bottom", "any of them", {"cards seen": 2}),
    Case("ready 2 sacrifice cards", "ready 2 sacrifice cards", {"ready-sacrifices": 2}),
    Case("rest 1 sacrifice card", "rest 1 sacrifice card", {"ready-sacrifices": -1}),
    Case("rest 2 of the opponent's sacrifice cards", "rest 2", {"their ready-sacrifices": -2}),
    Case(
        "sacrifice 1 card from your deck", "Sacrifice zone, rested", {"deck": -1, "sacrifices": 1}
    ),
    Case("rebuild a gate", "turn one of your destroyed gates face up", {"gates": 1}),
    Case("destroy an enemy gate", "destroy an enemy gate", {"their gates": -1}),
    Case("negate the attack", "negate the attack", {"hand": 1, "grave": -1}, scene="battle"),
    Case(
        "give the defender +1 HP for this battle",
        "give the defender +1 HP for this battle",
        {"Spare": 1, "grave": -1, "Foe": -1, "their grave": 1},
        scene="battle",
    ),
    Case(
        "destroy the attacker",
        "destroy the attacker",
        {"hand": 1, "grave": -1, "Foe": -1, "their grave": 1},
        scene="battle",
    ),
)
TARGETS = (
    {"ally": "a Flame ally", "foe": "a Tide enemy"},
    {"ally": "each Flame ally", "foe": "each Tide enemy"},
)
CONDITIONS = {
    "on your turn": True,
    "on the opponent's turn": False,
    "if there is a Flame ally": True,
    "unless there is a Tide enemy": False,
    "if there are exactly 3 allies": True,
    "if an ally is rested": True,
    "unless an enemy is ready": False,
    "if an enemy is Tide": True,
    "unless an enemy is Tide": False,
    "if an enemy has 2 or less cost": True,
    "if you hold 6 or fewer cards": True,
    "if the opponent holds 5 or more cards": False,
    "if you have exactly 4 gates": True,
    "if the opponent has 4 or more sacrifice cards": False,
    "if you have 1 or more espers in the Grave": True,
    "if the opponent has 1 or more espers in the Grave": False,
    "if you have more espers than the opponent": True,
    "if you have fewer espers than the opponent": False,
}
COUNTS = {
    "ally": 3,
    "card in the opponent's hand": 3,
    "Grove esper in your Grave": 1,
    "card in the opponent's Grave": 0,
    "gate you have": 4,
    "point of cost on each enemy": 1,
    "2 allies": 1,
    "2 espers in your Grave": 0,
    "9 cards in your hand": 0,
    "gate you have lost": 1,
    "gate the opponent has lost": 0,
}


@cache
def board(scene):
    owner, field = esper(name="Owner", cost=0), [esper(3, 3, "Ally", symbol="Flame")]
    field.append({"card": esper(name="Sleeper", symbol="Dusk"), "rested": True})
    hand = [esper(1, 3, "Spare", symbol="Dawn"), event("draw 0")]
    (hand if scene == "calm" else field).append(owner)
    you = {
        "field": field,
        "hand": hand,
        "gates": 4,
        "gate-cards": [{"name": "Arch", "type": "Gate"}],
        "sacrifices": {"ready": 3, "rested": 4},
        "deck": [esper(name="First"), esper(name="Second"), esper(name="Third", symbol="Storm"), 9],
        "grave": [esper(name="Buried", symbol="Grove")],
    }
    foe = esper(3, 3, "Foe", symbol="Tide")
    them = {"field": [foe], "hand": [esper(1, 4, "Guard"), 2], "sacrifices": 3}
    if scene == "calm":
        return table("summon", you, them).state
    return table("attack", you, them, turn="opponent").state


def written(state, name, column, line):
    state = with_text(state, name, column, line)
    return state._replace(sides=tuple(side.indexed() for side in state.sides))


@cache
def outcome(line, card_type, column, scene, probe):
    state = written(board(scene), HOLDERS[card_type], column, line)
    play = Play(GAME, state, FAVOURITES).make(*SCENES[scene][1])
    if probe:
        whose, phase = probe[0].split()
        play.state = play.state._replace(phase=phase, turn=3 if whose == "your" else 4)
        play.make(*probe[1:])
    return play.facts()


def wrong_columns(step, expected, scene="calm", probe=(), condition="", sentence=""):
    wrong, tried = [], 0
    for column in COLUMNS:
        for opener in ("", SCENES[scene][0])[scene != "calm" :]:
            header = ", ".join(filter(None, (opener, condition)))
            line = f"{header}: {step}" if header else step
            if skill := accepts(GAME, line, *column):
                assert sentence.lower() in skill.text.lower()
                control = outcome("not automated: Nothing.", *column, scene, probe)
                seen, tried = difference(outcome(line, *column, scene, probe), control), tried + 1
                wrong += [f"{column}, “{line}”: {seen}"] if seen != expected else []
    assert tried, "no column takes it"
    return "\n".join(wrong)


@pytest.mark.parametrize("case", STEPS, ids=lambda case: case.line)
def test_a_step_does_what_its_sentence_says(case):
    for names in TARGETS if "{" in case.line else TARGETS[:1]:
        step, sentence = case.line.format(**names), case.sentence.format(**names)
        assert wrong_columns(step, case.changes, case.scene, case.probe, sentence=sentence) == ""


@pytest.mark.parametrize(("condition", "holds"), CONDITIONS.items())
def test_a_condition_decides_a_line_and_a_single_step_alike(condition, holds):
    boost, expected = "give each Flame ally +1 AT", {"Ally at": 1} if holds else {}
    assert wrong_columns(boost, expected, condition=condition) == ""
    assert wrong_columns(f"{boost} {condition}", expected) == ""


@pytest.mark.parametrize(("counted", "number"), COUNTS.items())
def test_for_each_multiplies_a_step(counted, number):
    expected = {"Ally at": 2 * number} if number else {}
    assert wrong_columns(f"give each Flame ally +2 AT for each {counted}", expected) == ""


# Star, the only Storm esper, has AT 3 and HP 3. Each trigger's moves set it off once.
_ATTACKS = ("your attack", "attack Star@1 > gate@1")
_ATTACKED = ("their attack", "attack Foe@1 > gate@1")
TRIGGERS = {
    "when summoned": ("your summon", "summon Star"),
    "when a Storm ally is summoned": ("your summon", "summon Star"),
    "when it attacks": (*_ATTACKS, "decline"),
    "when it destroys a gate": (*_ATTACKS, "decline"),
    "when it is defended against": (*_ATTACKS, "defend with Weak"),
    "when it wins a battle": (*_ATTACKS, "defend with Weak"),
    "when it loses a battle": (*_ATTACKS, "defend with Strong"),
    "when it is destroyed": (*_ATTACKS, "defend with Strong"),
    "when it defends": (*_ATTACKED, "defend with Star"),
    "when it is attacked": (*_ATTACKED, "decline"),
    "when you lose a gate": ("their attack", "attack Foe@1 > gate@2", "decline"),
    "when you play an Event": ("your summon", "play Test Event"),
    "when the opponent plays an Event": ("their summon", "play Test Event"),
    "at the start of your turn": ("their attack", "end"),
    "at the start of the opponent's turn": ("your attack", "end"),
    "at the end of your turn": ("your attack", "end"),
    "at the end of the opponent's turn": ("their attack", "end"),
    "at the end of each turn": ("their attack", "end"),
}


def milled(line, card_type, column, moves):
    star = esper(3, 3, "Star", symbol="Storm")
    held = any(move in ("summon Star", "defend with Star") for move in moves)
    you = {"field": [] if held else [star], "hand": [event("draw 0"), star], "sacrifices": 3}
    you["gate-cards"] = [{"name": "Arch", "type": "Gate"}]
    hand = [event("draw 0"), esper(name="Weak"), esper(1, 9, "Strong")]
    them = {"field": [esper(name="Foe")], "hand": hand, "sacrifices": 3}
    whose, phase = moves[0].split()
    state = table(phase, you, them, turn="you" if whose == "your" else "opponent").state
    state = written(state, "Star" if card_type == "Esper" else "Arch", column, line)
    return sum(each.kind == "mill" for each in Play(GAME, state, ()).make(*moves[1:]).events)


@pytest.mark.parametrize(("trigger", "moves"), TRIGGERS.items())
def test_a_trigger_goes_off_once_at_its_moment(trigger, moves):
    for said in {trigger, trigger.replace("when it ", "when a Storm ally ")}:
        line = f"{said}: mill 1"
        found = [each for each in COLUMNS if accepts(GAME, line, *each)]
        if said == "when it is destroyed":
            assert milled(line, *found.pop(), (*_ATTACKED, "decline")) == 1
        if said == "when a Storm ally defends":
            # The defender is not on the battlefield, so it does not watch itself (O35).
            found.remove(("Esper", "effect"))
        assert {each: milled(line, *each, moves) for each in found} == dict.fromkeys(found, 1)
        assert [milled(line, *each, ("your summon", "next")) for each in found] == [0] * len(found)


def test_no_phrase_is_left_out():
    """Those named here need a setting of their own, and are played in test_mechanics.py."""
    steps = [case.line.format(**TARGETS[0]) for case in STEPS]
    stories = Path(__file__).with_name("test_mechanics.py").read_text("utf-8")
    played = {"step": steps, "trigger": TRIGGERS, "condition": CONDITIONS, "count": COUNTS}
    played |= {"cost": (), "timing": ()}
    rest = [example for role, lines in played.items() for example in left_out(GAME, role, lines)]
    assert not (missing := [example for example in rest if example not in stories]), "; ".join(
        missing
    )
