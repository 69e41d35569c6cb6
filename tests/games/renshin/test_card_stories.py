"""One short story for each demo card that has an effect."""

import pytest

from tests.support.renshin import GAME, defending, names, on, rider, table

STORIES = {}
DUMMY = rider(2, 10, 10, 10, name="Dummy")


def story(card):
    def add(tell):
        STORIES[card] = tell
        return tell

    return add


def arriving(card, base=None, you=None, opponent=None):
    """The card Henshins into lane 3, with 9 FP to pay."""
    you = {**({3: base} if base else {}), "fp": 9, "hand": [card], **(you or {})}
    return table(you, opponent, "jingle").after(f"henshin {card} > @3")


def striking(card, skill, damage, fp, opponent=None):
    """The skill goes through a Block that is one short, and not through one that is equal."""
    held = table({3: card, "fp": 9}, {3: {**DUMMY, "defense": damage}})
    assert held.after(f"attack with {skill}", "block").theirs("damage") == {3: 0}
    t = table({3: card, "fp": 9}, {3: {**DUMMY, "defense": damage - 1}, **(opponent or {})})
    t.after(f"attack with {skill} > @3", "block")
    assert t.events("block-fails")
    assert t.you.fp == 9 - fp
    return t


def lasts_two_rounds(t, status):
    assert [t.after("end").theirs(status)[3] for _ in range(2)] == [True, False]


def played(card, *choices, you=None, opponent=None):
    you = {3: "Kite", "hand": [card], **(you or {})}
    return table(you, opponent or {3: "Floe"}).after(f"play {card}", *choices)


@story("Kite Updraft")
def slips_away():
    t = defending({3: "Kite Updraft"}, {3: "Kite Zenith"})
    assert t.after("attack with Skyfall", "use with Slip").mine("damage") == {3: 0}


@story("Kite Tempest")
def blows_an_enemy_aside_and_stuns():
    t = arriving("Kite Tempest", "Kite", opponent={3: "Floe"}).after("choose Floe", "choose @1")
    assert t.theirs() == {1: "Floe"}
    t = striking("Kite Tempest", "Gale Kick", 80, 2)
    assert t.mine("stamina") == {3: 3}
    lasts_two_rounds(t, "stunned")


@story("Kite Zenith")
def hastens_allies_and_sends_the_target_home():
    assert table({1: "Tusk", 3: "Kite Zenith"}).mine("speed") == {1: 20, 3: 70}
    assert names(striking("Kite Zenith", "Skyfall", 120, 3).opponent.hand) == ["Dummy"]


@story("Floe Rime")
def freezes_what_it_hits():
    lasts_two_rounds(striking("Floe Rime", "Cold Snap", 40, 2), "stunned")


@story("Floe Glacier")
def resists_fire_and_freezes_without_attacking():
    t = defending({3: "Floe Glacier"}, {3: "Cinder Flare"})
    assert t.mine("defense") == {3: 50}
    assert t.after("attack with Ember Toss").mine("defense") == {3: 70}
    lasts_two_rounds(table({3: "Floe Glacier"}, {3: DUMMY}).after("use with Hoarfrost"), "stunned")


@story("Floe Midwinter")
def freezes_three_lanes_and_grows_stronger():
    t = striking("Floe Midwinter", "Whiteout", 90, 3, {1: "Kite", 2: "Kite"})
    assert (t.theirs("stunned"), t.mine("attack")) == ({1: False, 2: True, 3: True}, {3: 90})


@story("Cinder Flare")
def rallies_other_fire_riders_and_burns_itself():
    t = table({1: "Cinder", 2: "Kite", 3: "Cinder Flare"}, {3: "Cinder"})
    assert (t.mine("attack"), t.theirs("attack")) == ({1: 40, 2: 30, 3: 40}, {3: 30})
    assert striking("Cinder Flare", "Ember Toss", 60, 1).mine("stamina") == {3: 1}


@story("Cinder Wildfire")
def spreads_and_grows_with_each_win():
    t = striking("Cinder Wildfire", "Flashover", 100, 3, {2: "Kite", 5: "Kite"})
    assert (t.theirs("damage"), t.mine("attack")) == ({2: 1, 3: 3, 5: 0}, {3: 80})
    t.after("end", "next", "next", "attack Dummy > @3", "counter")
    assert t.mine("attack") == {3: 90}


@story("Cinder Daybreak")
def scorches_the_field_and_breaks_a_guarded_shield():
    t = arriving("Cinder Daybreak", "Cinder", opponent={1: "Jolt", 5: "Kite"})
    assert t.theirs("damage") == {5: 1}
    t = striking("Cinder Daybreak", "Second Sun", 130, 4).after("choose shield@3")
    assert (t.opponent.shields[2], t.mine("stamina")) == (None, {3: 4})


@story("Moth Duster")
def blinds_and_slows():
    t = table({3: "Moth Duster"}, {3: "Kite"}).after("use with Scale Dust")
    assert (t.theirs("speed"), t.you.fp) == ({3: 10}, 2)
    lasts_two_rounds(t, "blinded")


@story("Moth Stalker")
def hunts_the_blind():
    assert table({3: "Moth Stalker"}, {1: on("Kite", status="blinded")}).mine("attack") == {3: 60}
    t = table({3: "Moth Stalker"}, {3: "Cairn"}).after("attack with Needle", "block")
    assert (t.mine("attack"), t.theirs("damage"), t.you.fp) == ({3: 40}, {3: 1}, 1)


@story("Moth Empress")
def calls_back_the_swarm():
    t = arriving("Moth Empress", "Moth Drone", {"singularity": ["Kite", "Moth Duster"]})
    assert t.moves() == ["choose Moth Duster", "skip"]
    assert t.after("choose Moth Duster", "choose @1").mine()[1] == "Moth Duster"
    t = table({3: "Moth Empress", "fp": 4}, {3: DUMMY})
    assert t.after("attack with Lights Out", "block").theirs("damage") == {3: 3}


@story("Otter Shallows")
def washes_an_ally_clean():
    t = table({1: on("Kite", damage=2, status="frozen"), 3: "Otter Shallows"})
    t.after("use with Rinse", "choose Kite")
    assert (t.mine("damage")[1], t.mine("stunned")[1], t.you.fp) == (1, False, 2)


@story("Otter Riptide")
def drags_a_guard_from_its_shield():
    t = table({1: "Kite", 3: "Otter Riptide"}, {3: "Floe"})
    t.after("use with Undertow", "choose @5", "break shield@3 with Kite")
    assert (t.theirs(), t.opponent.shields_left) == ({5: "Floe"}, 4)


@story("Otter Deluge")
def heals_the_others_on_arrival():
    assert arriving("Otter Deluge", "Otter", {1: on("Kite", damage=2)}).mine("damage")[1] == 1
    striking("Otter Deluge", "Breakwater", 80, 2)


@story("Cairn Rampart")
def shoulders_in():
    t = defending({2: "Cairn Rampart", 3: "Kite"}, {3: "Tusk"})
    assert t.after("attack > Kite", "use with Shoulder In", "block").mine("damage")[3] == 0


@story("Cairn Landslide")
def angers_once_a_turn_and_traps():
    t = defending({3: "Cairn Landslide"}, {2: "Kite Gale", 3: "Kite Gale"})
    t.after("attack @2", "block", "attack @3", "block")
    assert (t.mine("attack"), t.cited("used-this-turn")) == ({3: 100}, "RS-4.6")
    lasts_two_rounds(striking("Cairn Landslide", "Rockfall", 70, 2), "rooted")


@story("Jolt Arc")
def breaks_shields_for_free_and_paralyzes_through_a_block():
    assert table({3: "Jolt Arc"}).after("break shield@3").you.fp == 3
    t = table({3: "Jolt Arc"}, {3: "Cairn"}).after("attack with Live Wire", "block")
    assert t.theirs("damage") == {3: 0}
    lasts_two_rounds(t, "stunned")


@story("Jolt Thunderhead")
def hits_harder_on_its_own_turn_and_drains():
    t = striking("Jolt Thunderhead", "Last Stop", 80, 2)
    assert (t.opponent.fp, t.mine("attack"), t.after("end").mine("attack")) == (2, {3: 70}, {3: 60})


@story("Rivet Gunner")
def leaves_a_card_behind():
    t = defending({3: "Rivet Gunner"}, {3: "Kite Tempest"}).after("attack", "block")
    assert (t.mine(), len(t.you.hand)) == ({}, 1)
    striking("Rivet Gunner", "Bolt Gun", 50, 1)


@story("Rivet Foundry")
def builds_cheaply_and_recovers_parts():
    assert arriving("Floe", you={1: "Rivet Foundry"}).you.fp == 8
    assert arriving("Floe", opponent={1: "Rivet Foundry"}).you.fp == 7
    t = table({3: "Rivet Foundry", "singularity": ["Kite Gale", "Tailwind", "Floe"]})
    assert (names(t.after("use with Spare Parts").you.hand), len(t.you.singularity)) == (
        ["Floe"],
        2,
    )


@story("Vesper")
def draws_on_arrival():
    assert names(arriving("Vesper", you={"deck": ["Kite", "Floe"]}).you.hand) == ["Kite"]


@story("Vesper Orbit")
def earns_on_your_turn_only():
    t = table({3: "Vesper Orbit"})
    assert (t.after("end").you.fp, t.after("end").you.fp) == (3, 6)


@story("Vesper Eclipse")
def changes_the_reality():
    t = arriving("Vesper Eclipse", "Vesper", {"realities": ["Last Bridge"]}, {3: DUMMY})
    assert t.state.reality.name == "Last Bridge"
    assert t.after("next", "attack with Starlight", "block").theirs("damage") == {3: 2}


@story("Vesper Nova")
def destroys_one_enemy_a_game():
    t = table({2: "Vesper Nova", 3: "Vesper Nova", "fp": 8}, {1: "Old Grudge", 3: DUMMY})
    t.after("use @3 with Event Horizon", "choose Old Grudge")
    assert (t.theirs(), t.refusal("use @2 with Event Horizon")) == ({3: "Dummy"}, "RS-15.8 R51")
    assert t.cited("destroyed") == "RS-4.7 RS-10.2"
    striking("Vesper Nova", "First Light", 110, 3)


@story("Tusk Stampede")
def fights_best_alone():
    assert table({3: "Tusk Stampede"}).mine("attack") == {3: 90}
    assert table({1: "Kite", 3: "Tusk Stampede"}).mine("attack")[3] == 70
    lasts_two_rounds(striking("Tusk Stampede", "Headlong", 80, 1), "stunned")


@story("Bramble")
def snares_the_attacker():
    t = defending({2: "Bramble", 3: "Kite"}, {3: "Tusk"})
    lasts_two_rounds(t.after("attack > Kite", "use with Snare", "block"), "rooted")


@story("Trapdoor")
def springs_only_when_you_are_attacked():
    assert table({"hand": ["Trapdoor"]}).refusal("use Trapdoor") == "RS-4.7"
    t = defending({"hand": ["Trapdoor"]}, {3: "Kite"})
    t.after("break shield@3", "use Trapdoor", "choose @3", "block")
    assert (t.mine(), t.you.shields_left, t.you.fp) == ({3: "Trapdoor"}, 5, 2)


@story("Kelp Wraith")
def binds_what_it_hits():
    lasts_two_rounds(striking("Kelp Wraith", "Tangle", 40, 1), "rooted")


@story("Old Grudge")
def falls_only_in_the_end_phase():
    t = defending({3: "Old Grudge"}, {2: "Kite", 3: "Kite Zenith"}).after("attack @3", "block")
    assert (t.mine("stamina"), t.refusal("break shield@3 with Kite")) == ({3: 0}, "RS-8.5")
    assert names(t.after("end").you.singularity) == ["Old Grudge"]


@story("Stray Comet")
def lands_without_a_base():
    assert arriving("Stray Comet").mine("cards") == {3: 1}


@story("Parasol")
def shelters_neighbours_from_range():
    you = {2: "Parasol", 3: "Kite", 4: "Kite"}
    t = defending(you, {3: "Rivet Gunner"})
    assert t.after("attack with Bolt Gun > @3").mine("defense") == {2: 20, 3: 40, 4: 20}
    assert defending(you, {3: "Rivet Gunner"}).after("attack > @3").mine("defense")[3] == 20


@story("Battle Cry")
def adds_attack_for_the_turn():
    t = played("Battle Cry")
    assert (t.mine("attack"), t.after("end").mine("attack")) == ({3: 50}, {3: 30})


@story("Bin Lid")
def adds_defense():
    assert played("Bin Lid").mine("defense") == {3: 40}


@story("Tailwind")
def adds_speed_for_nothing():
    assert played("Tailwind", you={"fp": 0}).mine("speed") == {3: 50}


@story("Hot Soup")
def heals_two():
    assert played("Hot Soup", you={3: on("Kite Gale", damage=3)}).mine("stamina") == {3: 3}


@story("Lucky Charm")
def stops_even_true_damage():
    t = defending({3: "Kite", "hand": ["Lucky Charm"]}, {3: "Moth Empress", "fp": 4})
    assert t.after("attack with Lights Out", "play", "block").mine("damage") == {3: 1}
    assert t.said("damage").endswith("less 2 prevented.")


@story("Quick Change")
def cheapens_a_change_of_form_under_attack():
    t = defending({3: "Kite", "fp": 2, "hand": ["Quick Change", "Kite Gale"]}, {3: "Tusk"})
    assert t.after("attack", "play", "henshin Kite Gale").you.fp == 0


@story("Smelling Salts")
def wakes_a_rider_in_time_to_attack():
    assert played("Smelling Salts", you={3: on("Kite", status="frozen")}).refusal("attack") == ""


@story("Loose Brick")
def hurts_with_no_response():
    t = played("Loose Brick")
    assert (t.theirs("damage"), t.you.fp, t.cited("damage")) == ({3: 1}, 1, "RS-13.5")


@story("Group Photo")
def lifts_your_whole_side():
    t = played("Group Photo", you={1: "Otter"})
    assert (t.mine("attack"), t.theirs("attack")) == ({1: 30, 3: 40}, {3: 30})


@story("Fresh Lead")
def refills_a_small_hand():
    assert len(played("Fresh Lead", you={"hand": ["Fresh Lead", 2]}).you.hand) == 4


@story("Wrong Turning")
def leads_somewhere_else():
    assert played("Wrong Turning", you={"realities": ["Last Bridge"]}).theirs("defense") == {3: 30}


@story("Backup Call")
def puts_a_guard_before_a_shield():
    t = defending({"hand": ["Backup Call", "Cairn"]}, {3: "Tusk"})
    t.after("break shield@3", "play", "choose Cairn", "choose @3", "block")
    assert (t.mine("damage"), t.you.shields_left) == ({3: 0}, 5)


@story("Sent Home")
def returns_only_a_low_level():
    assert played("Sent Home", opponent={1: "Kite Gale", 3: "Floe"}).theirs() == {1: "Kite Gale"}


def losing_a_shield(maiden, shields, **you):
    t = defending({"maiden": maiden, "shields": shields, **you}, {1: "Otter"})
    return t.after("break shield@1")


@story("Tamsin")
def rallies_and_rings_the_bell():
    assert table({3: "Kite", "maiden": "Tamsin"}).after("use with Rally").mine("attack") == {3: 50}
    assert losing_a_shield("Tamsin", 3).after("use with Alarm Bell").you.fp == 6


@story("Odile")
def mends_and_hushes():
    t = table({3: on("Kite Gale", damage=3), "maiden": "Odile"})
    assert t.after("use with Mend").mine("damage") == {3: 1}
    assert losing_a_shield("Odile", 2).after("use with Hush").theirs("stunned") == {1: True}


@story("Junia")
def calls_in_an_old_promise():
    assert len(table({"maiden": "Junia"}).after("use with Address Book").you.hand) == 1
    t = losing_a_shield("Junia", 1, singularity=["Kite Gale", "Floe"])
    assert t.after("use with Old Promise", "choose @3").mine() == {3: "Floe"}


@story("Windy Rooftops")
def speed_everyone_and_favour_the_wind():
    t = table({1: "Kite", 2: "Tusk"}, {1: "Tusk"}, reality="Windy Rooftops")
    assert (t.mine("attack"), t.theirs("speed")) == ({1: 40, 2: 40}, {1: 20})


@story("Furnace Floor")
def cheapens_skills_beside_a_fire_rider():
    def left(ally):
        t = table({1: ally, 3: "Floe Rime"}, {3: DUMMY}, reality="Furnace Floor")
        return t.after("attack @3 with Cold Snap").you.fp

    assert (left("Cinder"), left("Kite")) == (2, 1)


@story("Frozen Harbour")
def slows_everyone_and_favours_the_cold():
    t = table({1: "Floe", 2: "Kite"}, {1: "Kite"}, reality="Frozen Harbour")
    assert (t.mine("attack"), t.theirs("speed")) == ({1: 40, 2: 30}, {1: 20})


@story("Last Bridge")
def arms_the_desperate():
    t = table({1: "Kite", "shields": 2}, {1: "Kite"}, reality="Last Bridge")
    assert (t.mine("attack"), t.theirs("attack"), t.theirs("defense")) == (
        {1: 50},
        {1: 30},
        {1: 10},
    )


@pytest.mark.parametrize("card", STORIES, ids=lambda c: f"{c} {STORIES[c].__name__}")
def test_a_card_does_what_it_says(card):
    STORIES[card]()


def test_every_card_with_an_effect_has_a_story():
    cards = set(GAME.demo_cards) - set(GAME.printed_cards)
    assert set(STORIES) == {card.name for card in cards if card.skills}
