import json
from pathlib import Path

import pytest

import tutor
from tests.benchmarks.ask_accuracy import clash_result
from tutor.files.profile import Profile
from tutor.games import get_game
from tutor.judge.ask import ask_question

CLASHES = Path(__file__).parents[1] / "fixtures" / "questions" / "clashes.jsonl"


def worked(question, game="renshin"):
    return tutor.ask(question, game).to_dict()["worked"]


def test_a_clash_is_worked_rightly_or_not_at_all():
    rows = [json.loads(line) for line in CLASHES.read_text("utf-8").splitlines()]
    unclear = [row for row in rows if row["expect"] is None]
    assert [row for row in unclear if worked(row["question"], row["game"])] == []
    results = {
        row["question"]: clash_result(row["expect"], worked(row["question"], row["game"]))
        for row in [row for row in rows if row["expect"]][::7]
    }
    assert [question for question, result in results.items() if result == "misworked"] == []
    assert list(results.values()).count("worked") >= 0.9 * len(results)


def test_what_the_numbers_leave_open_is_left_out_and_not_asked_for():
    answers = tutor.ask("his lv3 has 50 atk my lv1 blocks with 20 def, how much do i lose")
    told = answers.to_dict()["worked"]
    assert told["clash"]["attackers"] == [{"level": 3, "attack": 50}]
    assert (told["response"], told["missing"], answers.sure) == ("block", [], True)
    assert list(told["responses"]) == ["block"]
    assert told["responses"]["block"]["damage"] == {"defender": 2}
    assert "defeated" not in told["responses"]["block"]
    assert "999" not in json.dumps(answers.to_dict())


@pytest.mark.parametrize(
    ("ending", "missing"),
    [
        ("Does it hold?", []),
        ("How much do I lose?", ["attacker 1's Level", "the defender's Level"]),
        ("We are both level 2. Do I die?", ["the defender's Stamina"]),
    ],
)
def test_a_number_is_asked_for_only_when_the_answer_turns_on_it(ending, missing):
    answers = tutor.ask(f"He hits me with 50 attack and I block with 20 defense. {ending}")
    assert (answers.to_dict()["worked"]["missing"], answers.sure) == (missing, not missing)


@pytest.mark.parametrize("question", ["3 AT into 3 HP, who wins", "card_x: 3 AT into 3 HP"])
def test_a_terse_clash_is_worked(question):
    assert worked(question, "obsidian")["responses"]["defend"]["defeated"] == ["defender"]


def test_a_rider_that_might_tie_on_level_is_not_said_to_fall():
    told = worked("His level 3 hits for 50. I block with 20 defense and 2 stamina. Do I die?")
    assert told["missing"] == ["the defender's Level"]
    assert "defeated" not in told["responses"]["block"]


def test_a_clash_follows_the_events_readings_and_names_the_other_one():
    question = "My level 0 with 50 attack hits his level 3. He blocks with 40 defense. How much?"
    assert "level-difference: signed" in tutor.ask(question)[0].notes[0]
    event = Profile("Open", {"renshin": {"level-difference": "signed"}})
    assert "loses 1 Stamina" in ask_question(question, get_game("renshin"), event)[0].text


def test_a_card_whose_text_could_matter_makes_it_unsure():
    assert tutor.ask("My Tusk attacks his Floe and he blocks. What happens?").sure
    answers = tutor.ask("My Cinder attacks his Floe Glacier and he blocks. What happens?")
    assert not answers.sure and "printed numbers of Floe Glacier" in answers[0].notes[0]


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ("I have a level 0 and two level 1s, he has a level 2. How much FP do I gain?", "gain 3 F"),
        ("My level 3 sits on a level 1. How many fierce points do I get each turn?", "gain 2 F"),
        ("I'm on 19 FP with two level 2s out. What do I gain in my draw phase?", "19 to 20"),
        ("My Rider is a stack of level 1, level 2 and level 3. Is my income 4 or 2?", "gain 2 F"),
        ("With 5 FP, can I henshin a 2 cost and another 2 cost and attack?", "which leaves 0"),
        ("I have 2 fierce points. Can I do a shield attack and two normal attacks?", "Not enough"),
        ("End phase, I hold 2 cards and she holds 6. Who draws?", "You draw 3 and they draw none"),
        ("My rider is level 3. Can I henshin a level 2 on top of it?", "Not allowed"),
        ("can i put a level 1 on top of my level 2", "Not allowed"),
        ("can i evolve my level 1 straight to level 4", "Allowed"),
        ("Can I put Kite Gale on top of Tusk?", "Not allowed"),
        ("can a level 3 go in an empty slot", "Not allowed"),
        ("On his turn he froze me for 2 rounds. When does it end?", "End Phase of your next turn"),
        ("On my turn I used a 1 round buff. When does it wear off?", "End Phase of this turn"),
        ("when does a 3 round stun end", "opponent's turn: It ends in the End Phase of your opp"),
    ],
)
def test_points_hands_stacking_and_durations_are_worked_out(question, words):
    answers = tutor.ask(question)
    assert words in answers[0].text
    assert answers.sure and answers.worked is None


@pytest.mark.parametrize(
    "question",
    [
        "My level 1 attacked his level 2. Can it attack again?",
        "my 40 attack guy hit his 40 defense, can I then attack with another one?",
        "If I put a level 3 on my level 1, does it heal?",
        "I forgot that my 40 attack rider hit his 30 defense one two turns ago. What's the fix?",
        "level 99999999999 with 99999999999 attack hits 1 defense, he blocks",
    ],
)
def test_numbers_that_are_beside_the_point_are_not_worked(question):
    answers = tutor.ask(question)
    assert answers.worked is None
    assert not answers or "llowed" not in answers[0].text


@pytest.mark.parametrize(
    ("question", "opening"),
    [
        ("Can I put my Level 3 Heron on top of my Level 2 Stag?", "Not allowed, unless Heron and"),
        ("Can I put my Level 3 Heron Storm on my Level 2 Heron?", "Allowed only if both are the"),
        ("can i put a level 3 on a level 1", "Allowed only if both are the same character"),
        ("can i put a level 3 on a level 1 of the same character", "Allowed: "),
        ("can i put a level 3 on a level 1? its not the same character", "Not allowed. "),
        (
            "I drew a level 2. My stack is a level 0 with a level 3 on top. Can I stack it?",
            "Not al",
        ),
        (
            "I drew a level 5. My stack is a level 2 with the same character's level 3 on top. "
            "Can I put it on that?",
            "Allowed: a Level 5 on a Level 3",
        ),
    ],
)
def test_a_stacking_verdict_opens_with_what_it_turns_on(question, opening):
    assert tutor.ask(question)[0].text.startswith(opening)


def test_the_character_is_not_brought_up_where_the_event_ignores_it():
    event = Profile("Open", {"renshin": {"corresponding": "level-3-up"}})
    answer = ask_question("can i put a level 2 on a level 1", get_game("renshin"), event)[0]
    assert answer.text.startswith("Allowed: ") and "character" not in answer.text


@pytest.mark.parametrize(
    ("question", "response", "damage"),
    [
        (
            "His level 1 and level 4 combine for 90 total. My level 2 blocks with 50 def.",
            "block",
            2,
        ),
        ("They attack together for a total of 60 and I block with 60 defense. Ok?", "block", 0),
        ("His combination attack has a total speed of 50. I dodge with 50 speed.", "dodge", 0),
        ("I'm hit for 70 by a level 4 and block with my level 1 that has 20 def.", "block", 3),
        ("they combo me for 70 total, my guy has 70 defense and blocks", "block", 0),
        ("I have 60 speed. Can I dodge a finisher from a 30 speed rider?", "dodge", 0),
        ("attacker speed 20, my speed 40, basic attack. can i dodge", "dodge", 0),
        ("Two finishers combined, each has 10 speed. Is 80 speed enough to dodge?", "dodge", 0),
    ],
)
def test_totals_and_attacks_told_from_the_defenders_side(question, response, damage):
    assert worked(question)["responses"][response]["damage"].get("defender", 0) == damage


def test_a_total_leaves_open_what_needs_each_attackers_numbers():
    told = worked(
        "His level 1 and another combine for 90 total. My level 2 blocks with 50 def. How much?"
    )
    assert told["missing"] == ["attacker 1's Level"]


@pytest.mark.parametrize(
    ("attack", "damage"),
    [
        (40, {"defender": 2}),
        (50, {"defender": 1, "attacker-1": 1, "attacker-2": 1}),
        (60, {"attacker-1": 2, "attacker-2": 2}),
    ],
)
def test_a_counter_against_a_total_hurts_every_attacker_or_none(attack, damage):
    answers = tutor.ask(
        f"His level 1 and level 2 combine for 50 total. My level 4 counters with {attack} attack."
    )
    assert answers.to_dict()["worked"]["responses"]["counter"]["damage"] == damage
    assert answers.sure and "shared evenly" in answers[0].notes[0]


@pytest.mark.parametrize(
    ("question", "attacker", "defender"),
    [
        (
            "My level 2 with 30 defense blocks a level 3's 50 attack. He has 4 stamina.",
            {"level": 3, "attack": 50},
            {"level": 2, "defense": 30, "stamina": 4},
        ),
        (
            "Level 1 attacks with 20. My level 3 counters with her 3 true damage ability.",
            {"level": 1, "attack": 20},
            {"level": 3, "true_damage": 3},
        ),
        (
            "My level 2 has 40 speed but is slowed by 20. A level 1 at 30 speed attacks. I dodge.",
            {"level": 1, "speed": 30},
            {"level": 2, "speed": 20},
        ),
    ],
)
def test_each_number_goes_to_the_card_that_it_was_said_of(question, attacker, defender):
    clash = worked(question)["clash"]
    assert (clash["attackers"], clash["defender"]) == ([attacker], defender)


@pytest.mark.parametrize(
    ("question", "opening", "ending"),
    [
        ("I have 5 ready sacrifice cards. Can I summon a cost 4 and a cost 2?", "Not al", "turn."),
        ("I have 6 sacrifice cards. Can I summon a cost 4 and a cost 2?", "Allowed", "none ready."),
        ("2 cards in my sacrifice zone, I add a third. Can I play a 3 cost?", "Allowed", "ready."),
        ("4 sacrifice cards, I play 2 events. How many are left?", "Allowed", "with 2 ready."),
    ],
)
def test_what_the_sacrifice_zone_pays_for_is_worked_out(question, opening, ending):
    text = tutor.ask(question, "obsidian")[0].text
    assert text.startswith(opening) and text.endswith(ending)
    assert "Player 1" not in text and "Esper 2" not in text


@pytest.mark.parametrize(
    ("question", "rule"),
    [
        ("My 7 HP esper defended against 4 AT and won. Is it down to 3 HP now?", "O13"),
        ("i blocked with a wisp, wisp died, and he wants my gate as well. does the gate go", "O13"),
    ],
)
def test_a_battle_whose_result_is_told_is_not_fought_again(question, rule):
    answers = tutor.ask(question, "obsidian")
    assert answers.worked is None and rule in answers[0].rules


def test_numbers_that_were_not_worked_leave_the_rule_unsure():
    assert not tutor.ask("I have 7 FP. Can I henshin a 4 cost, dodge 2 times and use a skill?").sure
