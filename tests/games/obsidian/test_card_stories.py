"""One story for each demo card that has an effect, named after the card."""

from tests.support.obsidian import GAME, names, table
from tutor.games.obsidian.vocabulary import SYMBOLS


def summoning(card, opponent=None, **you):
    t = table(
        "summon", {"hand": [card], "sacrifices": GAME.demo_cards.find(card).cost, **you}, opponent
    )
    t.play(f"summon {card}")
    return t


def playing(card, opponent=None, **you):
    t = table("attack", {"hand": [card], "sacrifices": 1, **you}, opponent)
    t.play(f"play {card}")
    return t


def test_lantern_moth_draws_a_card_when_summoned():
    assert names(summoning("Lantern Moth", deck=["Wisp", "Rally"]).you.hand) == ["Wisp"]


def test_spark_imp_is_stronger_for_the_turn_in_which_it_attacks():
    t = table(you={"field": ["Spark Imp"]}, opponent={"hand": ["Pebble Sentry"]})
    told = t.told("attack Spark Imp > gate@1", "defend with Pebble Sentry")
    assert "AT 3 (1 printed, +2 from Spark Imp)" in told
    assert names(t.opponent.grave) == ["Pebble Sentry"]
    t.play("end")
    assert t.stats() == [1]


def test_banner_drake_strengthens_only_other_flame_allies():
    t = table(
        you={"field": ["Banner Drake", "Ash Hound", "Wisp"]}, opponent={"field": ["Ash Hound"]}
    )
    assert (t.stats(0), t.stats(1)) == ([2, 4, 1], [3])


def test_pyre_phoenix_leaves_a_small_esper_behind():
    you = {"field": ["Pyre Phoenix"], "grave": ["Thunder Ram", "Ash Hound"]}
    t = table(you=you, opponent={"hand": ["Basalt Warden"]})
    t.follow("attack Pyre Phoenix > gate@1", "defend with Basalt Warden")
    assert t.field() == ["Ash Hound"]


def test_pyre_phoenix_burns_every_enemy_with_3_hp_or_less():
    enemies = {"field": ["Wisp", "Moss Troll", "Thunder Ram"]}
    t = table(you={"field": ["Pyre Phoenix"], "sacrifices": 1}, opponent=enemies)
    t.play("use Pyre Phoenix")
    assert (t.field(0), t.field(1)) == (["Pyre Phoenix"], ["Moss Troll"])


def test_gale_falcon_attacks_twice_with_its_ultimate():
    t = table(you={"field": ["Gale Falcon"], "sacrifices": 1})
    t.follow("attack @1 > gate@1", "decline", "use Gale Falcon", "attack @1 > gate@2", "decline")
    assert t.opponent.gates == (3, 4, 5)


def test_storm_herald_draws_for_a_gate_and_strengthens_every_ally():
    t = table(you={"field": ["Storm Herald", "Wisp"], "sacrifices": 1})
    t.follow("attack Storm Herald > gate@1", "decline", "use Storm Herald")
    assert (len(t.you.hand), t.stats()) == (1, [6, 3])


def test_static_sprite_gives_back_one_of_the_cards_that_paid_for_it():
    t = summoning("Static Sprite")
    assert (len(t.you.ready), len(t.you.rested)) == (1, 1)


def test_duelling_mantis_attacks_again_after_winning_a_battle():
    t = table(you={"field": ["Duelling Mantis"]}, opponent={"hand": ["Wisp"]})
    t.follow("attack @1 > gate@1", "defend with Wisp", "attack @1 > gate@1", "decline")
    assert t.moves() == ["end"]


def test_lone_lynx_is_strong_only_alone():
    assert table(you={"field": ["Lone Lynx"]}).stats() == [4]
    assert table(you={"field": ["Lone Lynx", "Wisp"]}).stats() == [2, 1]


def test_pack_jackal_needs_another_flame_ally():
    assert table(you={"field": ["Pack Jackal", "Wisp"]}).stats() == [2, 1]
    assert table(you={"field": ["Pack Jackal", "Pack Jackal"]}).stats() == [4, 4]


def test_hollow_reaper_destroys_an_enemy_or_failing_that_itself():
    t = summoning("Hollow Reaper", {"field": ["Glass Colossus"]})
    t.play("choose enemy Glass Colossus@1")
    assert (t.field(0), t.field(1)) == (["Hollow Reaper"], [])
    assert names(summoning("Hollow Reaper").you.grave) == ["Hollow Reaper"]


def test_mire_wraith_takes_its_attacker_with_it():
    t = table(you={"field": ["Glass Colossus"]}, opponent={"hand": ["Mire Wraith"]})
    t.follow("attack @1 > gate@1", "defend with Mire Wraith")
    assert (names(t.you.grave), names(t.opponent.grave)) == (["Glass Colossus"], ["Mire Wraith"])


def test_whisper_thief_lets_the_opponent_pick_their_discard():
    t = summoning("Whisper Thief", {"hand": ["Wisp", "Rally"]})
    assert t.to_move == 1
    t.play("choose Rally")
    assert (t.to_move, names(t.opponent.hand)) == (0, ["Wisp"])


def test_barrow_keeper_may_take_back_an_esper_and_can_summon_one():
    t = summoning("Barrow Keeper", grave=["Rally", "Wisp", "Glass Colossus"])
    assert t.moves() == ["choose Wisp", "choose Glass Colossus", "skip"]
    t.follow("choose Wisp", "use Barrow Keeper")
    assert (names(t.you.hand), t.field()) == (["Wisp"], ["Barrow Keeper", "Glass Colossus"])


def test_tide_caller_may_return_an_enemy_or_not():
    t = summoning("Tide Caller", {"field": ["Moss Troll"]})
    t.play("skip")
    assert t.field(1) == ["Moss Troll"]
    t.undo()
    t.play("choose enemy Moss Troll")
    assert (t.field(1), names(t.opponent.hand)) == ([], ["Moss Troll"])


def test_frost_heron_costs_an_enemy_its_next_attack_only():
    t = summoning("Frost Heron", {"field": ["Wisp"]})
    t.follow("end", "next", "next")
    assert "Frost Heron keeps Wisp" in t.why_not("attack Wisp > gate@1")[0].text
    t.follow("end", "end", "next", "next")
    assert not t.why_not("attack Wisp > gate@1")


def test_pearl_oracle_adds_a_card_to_a_small_hand_after_the_draw():
    for held, then in ((1, 4), (2, 4)):
        t = table(turn="opponent", you={"field": ["Pearl Oracle"], "hand": held})
        t.play("end")
        assert len(t.you.hand) == then


def test_deep_leviathan_sweeps_away_the_cheap_enemies():
    enemies = {"field": ["Thunder Ram", "Moss Troll", "Wisp"]}
    t = table(you={"field": ["Deep Leviathan"], "sacrifices": 1}, opponent=enemies)
    t.play("use Deep Leviathan")
    assert (t.field(1), names(t.opponent.hand)) == (["Moss Troll"], ["Thunder Ram", "Wisp"])


def test_root_tender_grows_the_sacrifice_zone_from_the_deck():
    t = summoning("Root Tender", deck=["Wisp"])
    assert (names(t.you.rested)[2:], t.you.ready, t.you.deck) == (["Wisp"], (), ())


def test_ironbark_elder_turns_a_tie_for_a_defender():
    opponent = {"field": ["Ironbark Elder"], "hand": ["Pebble Sentry"]}
    t = table(you={"field": ["Ash Hound"]}, opponent=opponent)
    t.follow("attack @1 > gate@1", "defend with Pebble Sentry")
    assert names(t.you.grave) == ["Ash Hound"]


def test_cornered_badger_defends_harder_with_two_gates_left():
    for gates, survivors in ((3, ["Moss Troll"]), (2, [])):
        opponent = {"hand": ["Cornered Badger"], "gates": gates}
        t = table(you={"field": ["Moss Troll"]}, opponent=opponent)
        t.follow("attack @1 > gate@1", "defend with Cornered Badger")
        assert t.field() == survivors


def test_dawn_mason_rebuilds_the_gate_of_your_choice():
    t = table(you={"field": ["Dawn Mason"], "sacrifices": 1, "gates": [1, 3, 5]})
    t.follow("use Dawn Mason", "choose gate@4")
    assert t.you.gates == (1, 3, 4, 5)


def test_battle_cry_strengthens_one_ally():
    t = playing("Battle Cry", field=["Wisp", "Ash Hound"])
    t.play("choose Wisp")
    assert t.stats() == [4, 3]


def test_forked_bolt_reaches_3_hp_and_no_more():
    t = playing("Forked Bolt", {"field": ["Wisp", "Moss Troll", "Thunder Ram"]})
    assert t.moves() == ["choose enemy Wisp@1", "choose enemy Thunder Ram@3"]
    t.play("choose Thunder Ram")
    assert t.field(1) == ["Wisp", "Moss Troll"]


def test_rally_readies_an_ally_and_strengthens_that_one():
    t = playing("Rally", field=["Wisp", {"card": "Ash Hound", "rested": True}])
    assert (t.stats(key="rested"), t.stats()) == ([False, False], [1, 4])


def test_scrying_pool_draws_three_and_keeps_two():
    t = playing("Scrying Pool", deck=["Wisp", "Rally", "Moss Troll", "Ash Hound"])
    t.play("choose Rally")
    assert names(t.you.hand) == ["Wisp", "Moss Troll"]


def test_riptide_returns_an_enemy_to_its_owners_hand():
    t = playing("Riptide", {"field": ["Moss Troll"]})
    assert (t.field(1), names(t.opponent.hand)) == ([], ["Moss Troll"])


def test_sinkhole_destroys_an_enemy_of_any_size():
    assert names(playing("Sinkhole", {"field": ["Glass Colossus"]}).opponent.grave) == [
        "Glass Colossus"
    ]


def test_creeping_fog_stops_every_enemy_for_a_turn():
    t = playing("Creeping Fog", {"field": ["Wisp", "Moss Troll"]})
    t.follow("end", "next", "next")
    assert t.moves() == ["end"]


def test_grave_call_is_a_summon_so_the_summon_effect_happens():
    t = playing("Grave Call", grave=["Basalt Warden", "Lantern Moth"])
    assert (t.field(), len(t.you.hand)) == (["Lantern Moth"], 1)


def test_stone_skin_keeps_an_ally_safe_from_a_bolt_next_turn():
    t = playing("Stone Skin", {"hand": ["Forked Bolt"], "sacrifices": 1}, field=["Ash Hound"])
    t.follow("end", "play Forked Bolt")
    assert t.stats(key="hp") == [4]
    t.play("end")
    assert t.stats(key="hp") == [2]


def test_beacon_gate_draws_its_owner_a_card_as_it_falls():
    t = table(you={"field": ["Wisp"]}, opponent={"gate-cards": ["Beacon Gate"]})
    t.follow("attack Wisp > gate@1", "decline")
    assert (len(t.you.hand), len(t.opponent.hand)) == (0, 1)


def test_every_demo_card_with_an_effect_has_a_story():
    for card in set(GAME.demo_cards) - set(GAME.printed_cards):
        prefix = f"test_{card.folded.replace(' ', '_')}_"
        assert not card.skills or any(name.startswith(prefix) for name in globals()), card


def test_the_demo_set_uses_every_symbol():
    assert {card.symbol for card in GAME.demo_cards} == set(SYMBOLS)
    assert sum(card.type != "Gate" for card in GAME.demo_cards) >= 30
