from tests.support.markup import BATTLE, CLASH, session
from tutor.session.resolution import resolution_at, resolve_attack

ATTACK = "attack Brute > Scout"


def by_verb(responses):
    return {response.action.verb: response for response in responses}


def stamina_lost(response):
    return [event.facts["amount"] for event in response.events if event.kind == "damage"]


def test_there_is_no_resolution_before_an_attack():
    s = session(CLASH)
    assert resolution_at(s.game, s.node) is None


def test_each_response_is_played_out_from_the_moment_that_the_attack_is_declared():
    s = session(CLASH)
    s.play(ATTACK)
    resolution = resolve_attack(s.game, s.state, 0)
    responses = by_verb(resolution.responses)
    # Level 3 against Level 1 costs 2 Stamina (RS-9.5, RS-9.13); Speed 40 dodges 30 (RS-9.10).
    assert [stamina_lost(responses[verb]) for verb in ("block", "counter", "dodge")] == [
        [2],
        [2],
        [],
    ]
    assert not resolution.settled


def test_a_new_form_answers_with_the_points_that_are_left():
    s = session(CLASH, ATTACK)
    then = by_verb(by_verb(resolution_at(s.game, s.node, 0).responses)["henshin"].then)
    assert then["block"].legal and stamina_lost(then["block"]) == []
    assert "RS-9.9" in then["dodge"].refusals[0].rules


def test_the_responses_taken_are_marked_and_settle_the_attack_only_at_the_last():
    s = session(CLASH, ATTACK, "henshin Ranger > @3")
    assert not resolution_at(s.game, s.node, 0).settled
    s.follow("block", "end")
    resolution = resolution_at(s.game, s.node, 0)
    (form,) = [each for each in resolution.responses if each.taken]
    assert [each.action.verb for each in form.then if each.taken] == ["block"]
    assert resolution.settled


def test_a_shield_attack_has_an_outcome_and_no_responses_with_or_without_a_window():
    empty_handed = CLASH.replace(", hand: [Ranger]", "").replace(", hand: [Secret]", "")
    for board in (CLASH, empty_handed):
        s = session(board, "break shield@1 with Brute")
        resolution = resolution_at(s.game, s.node, 0)
        assert resolution.responses == () and resolution.settled
        assert any("RS-8.5" in event.rules for event in resolution.events)


def test_the_attacker_sees_none_of_the_defenders_hand_but_the_card_played():
    s = session(BATTLE, "attack Ram > gate@2")

    def offered(you):
        return [str(each.action) for each in resolution_at(s.game, s.node, you).responses]

    assert sorted(offered(1)) == ["decline", "defend with Reed", "defend with Wall"]
    assert offered(0) == ["decline"] and resolution_at(s.game, s.node, 0).unseen
    s.play("defend with Reed")
    assert sorted(offered(0)) == ["decline", "defend with Reed"]
