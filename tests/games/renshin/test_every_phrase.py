"""Every phrase, in every column that accepts it, does what the card then says."""

from pathlib import Path

import pytest

from tests.support.columns import Case, Play, accepts, left_out
from tests.support.renshin import GAME, rider, table, utility
from tests.support.renshin_columns import COLUMNS, changes, ways

# Ally is a damaged, blinded Level 1 Fire Rider in lane 2, with Attack 30. Foe, in lane 3, is an
# Aqua one with +10 Speed. All other stats are 20. Foe's Jab deals 50 Fire AR, and Doom 1 True.
JAB = ("their attack", "attack Foe@3 with Jab > Ally", "block")
DOOM = ("their attack", "attack Foe@3 with Doom > Ally", "block")
HIT = ("your attack", "attack Ally@2 > Foe", "block")
HENSHIN = ("your jingle", "henshin Spare")
SAVED = {"Ally damage": -1}
ON_RIDERS = (
    Case("give {ally} +20 Attack", "give {ally} +20 Attack", {"Ally attack": 20}),
    Case("give {foe} -30 Defense", "give {foe} -30 Defense", {"Foe defense": -20}),
    Case("destroy {foe}", "destroy {foe}", {"Foe": -1, "their singularity": 1}),
    Case("return {foe} to hand", "return {foe} to its owner's hand", {"Foe": -1, "their hand": 1}),
    Case("sacrifice {ally}", "sacrifice {ally}", {"Ally": -1, "singularity": 1}),
    Case("freeze {foe} for 2 rounds", "leave {foe} frozen for 2 rounds", {"Foe stunned": 1}),
    Case("heal {ally} 1", "restore 1 Stamina to {ally}", {"Ally damage": -1}),
    Case("heal {ally} fully", "restore all Stamina to {ally}", {"Ally damage": -2}),
    Case("hurt {foe} 2", "take 2 Stamina from {foe}", {"Foe damage": 2}),
    Case("cleanse {ally}", "free {ally} of crowd control", {"Ally blinded": -1}),
    Case("remove bonuses from {foe}", "remove bonuses from {foe}", {"Foe speed": -10}),
    Case("move {foe}", "move {foe} to an empty slot", {"Foe lane": -2}),
    Case(
        "move {foe} to an adjacent slot", "move {foe} to an adjacent empty slot", {"Foe lane": -1}
    ),
    Case(
        "swap self with {ally}", "swap this Rider with {ally}", {"Ally lane": 1, "Owner lane": -1}
    ),
    Case(
        "protect {ally} from 2 damage", "prevent the next 2 Stamina of damage to {ally}", SAVED, JAB
    ),
    Case("protect {ally} from 2 AP damage", "Stamina of AP damage to {ally}", {}, JAB),
    Case("reduce damage to {ally} by 1", "reduce damage to {ally} by 1 Stamina", SAVED, JAB),
    Case("make {ally} immune to Fire AR damage", "{ally} immune to Fire AR damage", SAVED, JAB),
    Case("make {ally} immune to Aqua damage", "{ally} immune to Aqua damage", {}, JAB),
    Case("make {ally} immune to true damage", "{ally} immune to True Damage", SAVED, DOOM),
    Case("make {ally} immune to true damage", "{ally} immune to True Damage", {}, JAB),
    Case(
        "{foe} cannot attack",
        "{foe} cannot attack",
        {"attack Foe": -1, "Foe acted": -1, "their fp": 1},
        ("their attack", "attack Foe!"),
    ),
    Case(
        "attacks by {ally} cannot be Dodged",
        "attacks by {ally} cannot be Dodged",
        {"dodge": -1, "their fp": 1},
        ("your attack", "attack Ally@2 > Foe", "dodge!"),
    ),
    Case("attacks by {ally} deal -10 damage", "deal -10 damage", {"Foe damage": -1}, HIT),
    Case("attacks by {ally} take 2 more Stamina", "take 2 more Stamina", {"Foe damage": 2}, HIT),
    Case("AR attacks by {ally} take 2 more Stamina", "AR attacks by {ally} take", {}, HIT),
    Case("Brute attacks by {ally} take 2 more Stamina", "Brute attacks", {"Foe damage": 2}, HIT),
    Case("Normal Attacks by {ally} cost 1 FP less", "by {ally} cost 1 FP less", {"fp": 1}, HIT),
    Case(
        "attacks by {ally} get +20 Speed",
        "attacks by {ally} get +20 Speed",
        {"Foe damage": 1},
        ("your attack", "attack Ally@2 > Foe", "dodge"),
    ),
    Case("Finishers by {ally} take 2 more Stamina", "Finishers by {ally} take", {}, HIT),
    Case("Normal Attacks by {ally} deal 3 true damage", "3 True Damage", {"Foe damage": 2}, HIT),
)
ON_PLAYERS = (
    Case("draw 2", "draw 2 cards", {"hand": 2, "deck": -2}),
    Case("the opponent draws 1", "the opponent draws 1 card", {"their hand": 1, "their deck": -1}),
    Case("discard 1", "discard 1 card", {"hand": -1, "singularity": 1}),
    Case(
        "the opponent discards 2",
        "opponent discards 2 cards",
        {"their hand": -2, "their singularity": 2},
    ),
    Case(
        "the opponent discards 1 at random",
        "1 card at random",
        {"their hand": -1, "their singularity": 1},
    ),
    Case("put 1 card from your hand on the bottom", "of your deck", {"hand": -1, "deck": 1}),
    Case("mill 2", "2 cards from the top of your deck to the", {"deck": -2, "singularity": 2}),
    Case(
        "the opponent mills 1", "of the opponent's deck", {"their deck": -1, "their singularity": 1}
    ),
    Case("search for a Brute Rider", "search your deck for a Brute Rider", {"hand": 1, "deck": -1}),
    Case("search for a Cosmic Rider", "search your deck for a Cosmic Rider", {}),
    Case("recover a Fire Rider", "a Fire Renshin card from your", {"hand": 1, "singularity": -1}),
    Case("recover 2 cards", "take 2 cards from your Singularity", {"hand": 2, "singularity": -2}),
    Case("recover a card of any type", "a card of any type", {"hand": 1, "singularity": -1}),
    Case("look at the top 2 cards", "look at the top 2 cards of your deck", {"cards seen": 2}),
    Case("look at the opponent's top 3 cards", "3 cards of the opponent's deck", {"cards seen": 3}),
    Case("look at the opponent's hand", "look at the opponent's hand", {"cards seen": 3}),
    Case("look at the opponent's shields", "look at the opponent's shields", {"cards seen": 4}),
    Case(
        "look at the top 3 cards and take a card",
        "take a card into your hand and put the rest on the bottom",
        {"cards seen": 3, "hand": 1, "deck": -1},
    ),
    Case("look at the top 3 cards and reorder them", "back in any order", {"cards seen": 3}),
    Case("look at the top 2 cards and put any on the bottom", "any of them", {"cards seen": 2}),
    Case("gain 2 FP", "gain 2 FP", {"fp": 2}),
    Case("the opponent gains 1 FP", "the opponent gains 1 FP", {"their fp": 1}),
    Case("drain 1 FP", "the opponent loses 1 FP", {"their fp": -1}),
    Case("lose 11 FP", "lose 11 FP", {"fp": -10}),
    Case("discount Fire Henshins by 1", "your Fire Henshins cost 1 FP less", {}, HENSHIN),
    Case("pay 2 FP", "pay 2 FP", {"fp": -2}),
    Case("pay 1 Stamina", "pay 1 Stamina", {"Owner damage": 1}),
    Case("change the Reality", "change the Reality to the top card", {"Ally speed": 5}),
    Case("break an enemy shield", "break an enemy shield", {"their shields": -1, "their hand": 1}),
    Case(
        "special summon a Fire Rider from Singularity",
        "special summon a Fire Renshin card from your Singularity",
        {"Buried": 1, "singularity": -1},
    ),
    Case(
        "special summon a Brute Rider from deck in front of a shield",
        "from your deck in front of a shield",
        {"Third": 1, "deck": -1},
    ),
    Case("discount Henshins by 1", "your Henshins cost 1 FP less", {"fp": 1}, HENSHIN),
    Case(
        "discount your next Henshin by 1", "your next Henshin costs 1 FP less", {"fp": 1}, HENSHIN
    ),
    Case("discount attacks by 1", "your attacks cost 1 FP less", {"fp": 1}, HIT),
    Case(
        "raise the opponent's Henshins by 2",
        "the opponent's Henshins cost 2 FP more",
        {"their fp": -2},
        ("their jingle", "henshin Theirs"),
    ),
    Case("your next attack deals -10 damage", "your next attack deals", {"Foe damage": -1}, HIT),
)
IN_AN_ATTACK = (
    Case("negate the attack", "negate the attack", SAVED, scene="defending"),
    Case(
        "give the target +30 Defense",
        "give the target +30",
        {**SAVED, "Ally defense": 30},
        scene="defending",
    ),
    Case(
        "give the target +30 Defense for this attack", "for this attack", SAVED, scene="defending"
    ),
    Case(
        "hurt the attacker 1",
        "take 1 Stamina from the attacker",
        {"Foe damage": 1},
        scene="defending",
    ),
    Case("this attack deals -30 damage", "this attack deals -30 damage", SAVED, scene="defending"),
    Case(
        "redirect the attack to self",
        "to this Rider",
        {**SAVED, "Owner damage": 1},
        scene="defending",
    ),
    Case(
        "this attack cannot be Dodged",
        "this attack cannot be Dodged",
        {"dodge": -1, "their fp": 1, "Foe damage": 1},
        scene="attacking",
    ),
)
TARGETS = (
    {"ally": "a Fire ally", "foe": "an Aqua enemy"},
    {"ally": "each Fire ally", "foe": "each Aqua enemy"},
)
# Whether each holds as the text is used, on your turn.
CONDITIONS = {
    "on your turn": True,
    "on the opponent's turn": False,
    "during the Draw Phase": False,
    "if there is a non-Fire enemy": True,
    "while you are attacked": False,
    "against Fire AR attacks": False,
    "if there is a Fire ally": True,
    "if there is a Fire enemy": False,
    "unless there is a Fire enemy": True,
    "if there are exactly 2 allies": True,
    "if there are 2 or more enemies": False,
    "if an ally is blinded": True,
    "if each ally is damaged": False,
    "unless an enemy is crowd-controlled": True,
    "if an enemy is Aqua": True,
    "unless an enemy is Aqua": False,
    "if an ally has exactly 7 Stamina": True,
    "if self has 2 or less Stamina": False,
    "if you hold 6 or fewer cards": True,
    "if the opponent holds 5 or more cards": False,
    "if you have 10 or more FP": True,
    "if the opponent has 3 or fewer shields": False,
    "if you have exactly 1 Riders in the Singularity": True,
    "if the opponent has 1 or more Riders in the Singularity": False,
    "if you have more Riders than the opponent": True,
    "if you have fewer Riders than the opponent": False,
}
COUNTS = {
    "ally": 2,
    "damaged ally": 1,
    "card in the opponent's hand": 3,
    "Fire Rider in your Singularity": 1,
    "card in the opponent's Singularity": 4,
    "FP you have": 10,
    "shield the opponent has lost": 1,
    "damage on each ally": 2,
    "card under self": 0,
    "point of Stamina on each Fire ally": 7,
    "2 allies": 1,
    "2 Fire Riders in your Singularity": 0,
    "9 cards in your hand": 0,
}


def wrong_columns(step, expected, scene="calm", probe=(), condition="", sentence=""):
    found = list(ways(step, scene, condition))
    assert found, "no column takes it"
    assert all(sentence.lower() in skill.text.lower() for *_, skill in found), found[0][-1].text
    return "\n".join(
        f"{card_type} {column}, “{line}”: {seen}"
        for card_type, column, line, _ in found
        if (seen := changes(line, card_type, column, scene, probe)) != expected
    )


@pytest.mark.parametrize("case", ON_RIDERS + ON_PLAYERS + IN_AN_ATTACK, ids=lambda case: case.line)
def test_a_step_does_what_its_sentence_says(case):
    for names in TARGETS if "{" in case.line and "swap" not in case.line else TARGETS[:1]:
        step, sentence = case.line.format(**names), case.sentence.format(**names)
        assert wrong_columns(step, case.changes, case.scene, case.probe, sentence=sentence) == ""


@pytest.mark.parametrize(("condition", "holds"), CONDITIONS.items())
def test_a_condition_decides_a_line_and_a_single_step_alike(condition, holds):
    boost, expected = "give each Fire ally +10 Attack", {"Ally attack": 10} if holds else {}
    assert wrong_columns(boost, expected, condition=condition) == ""
    assert wrong_columns(f"{boost} {condition}", expected) == ""


@pytest.mark.parametrize(("counted", "number"), COUNTS.items())
def test_for_each_multiplies_a_step(counted, number):
    expected = {"Ally attack": 10 * number} if number else {}
    assert wrong_columns(f"give each Fire ally +10 Attack for each {counted}", expected) == ""


# Each trigger, with whose turn it is and the moves that set it off once. Star has 2 Stamina.
_FALLS = ("their attack", "attack Foe@3 with Doom > Star", "block")
_WINS = ("your attack", "attack Star@3 > Weak", "block")
_ANSWERS = ("their attack", "attack Weak@1 > Star")
TRIGGERS = {
    "when Henshined": ("your jingle", "henshin Star > @3"),
    "when it levels up": ("your jingle", "henshin Star > @3"),
    "when a Fire ally is Henshined": ("your jingle", "henshin Spark > @1"),
    "when it moves": ("your jingle", "move Star@3 > @1"),
    "when it attacks": _WINS,
    "when it wins a clash": _WINS,
    "when it deals damage": _WINS,
    "when it defeats an enemy": _WINS,
    "when it breaks a shield": ("your attack", "break shield@2"),
    "when it is damaged": _FALLS,
    "when it is defeated": _FALLS,
    "when it is attacked": _FALLS,
    "when it Blocks": _FALLS,
    "when it Dodges": (*_ANSWERS, "dodge"),
    "when it Counters": (*_ANSWERS, "counter"),
    "when it Blocks successfully": (*_ANSWERS, "block"),
    "when it Dodges successfully": (*_ANSWERS, "dodge"),
    "when it Counters successfully": (*_ANSWERS, "counter"),
    "when you lose a shield": ("their attack", "break shield@1"),
    "when you play a Utility": ("your attack", "play Trick"),
    "when the opponent plays a Utility": ("their attack", "play Theirs"),
    "at the start of your Attack Phase": ("your jingle", "next"),
    "at the start of your turn": ("their attack", "end"),
    "at the start of the opponent's turn": ("your attack", "end"),
    "at the end of your turn": ("your attack", "end"),
    "at the end of the opponent's turn": ("their attack", "end"),
    "at the end of each turn": ("their attack", "end"),
}


def gained(line, card_type, column, moves):
    """How often the line's “gain 7 FP” happens to you."""
    text = {kind: {column: line} if kind == card_type else {} for kind, _ in COLUMNS}
    star = rider(2, stamina=2, name="Star", symbol="Wind", **text["Rider"])
    arrives = "henshin Star > @3" in moves
    hand = [utility("draw 1"), rider(name="Spark", symbol="Fire"), *([star] if arrives else [])]
    you = {3: rider(name="Base", character="Star") if arrives else star, "hand": hand}
    you["maiden"] = {"name": "Ada", "type": "Maiden", **text["Maiden"]}
    them = {1: rider(1, 10, 10, 10, 1, "Weak"), 3: rider(name="Foe", finisher="Doom: deal 2 true")}
    whose, phase = moves[0].split()
    t = table(
        you,
        {**them, "hand": [utility("draw 1", "Theirs")]},
        phase,
        turn="you" if whose == "your" else "opponent",
        reality={"name": "Here", "type": "Reality", **text["Reality"]},
    )
    play = Play(GAME, t.state, ()).make(*moves[1:]).settle()
    return sum(e.kind == "gained" and e.facts["player"] == 0 for e in play.events)


@pytest.mark.parametrize(("trigger", "moves"), TRIGGERS.items())
def test_a_trigger_goes_off_once_at_its_moment(trigger, moves):
    for said in {trigger, trigger.replace("when it ", "when a Wind ally ")}:
        line = f"{said}: gain 7 FP"
        found = [each for each in COLUMNS if accepts(GAME, line, *each)]
        # At the end of each turn, a Reality acts for the player whose turn it is (R75).
        found = [each for each in found if "each turn" not in line or each[0] != "Reality"]
        assert {each: gained(line, *each, moves) for each in found} == dict.fromkeys(found, 1)
        assert gained(line, *found[0], ("your draw", "next")) == 0


def test_no_phrase_is_left_out():
    """Those named here need a setting of their own, and are played in test_mechanics.py."""
    steps = [case.line.format(**TARGETS[0]) for case in ON_RIDERS + ON_PLAYERS + IN_AN_ATTACK]
    stories = Path(__file__).with_name("test_mechanics.py").read_text("utf-8")
    played = {
        "step": steps,
        "trigger": TRIGGERS,
        "condition": CONDITIONS,
        "count": COUNTS,
        "cost": (),
        "timing": (),
    }
    rest = [example for role, lines in played.items() for example in left_out(GAME, role, lines)]
    assert not (missing := [example for example in rest if example not in stories]), "; ".join(
        missing
    )
