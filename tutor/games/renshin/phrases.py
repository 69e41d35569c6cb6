"""The words and phrases that only Renshin's effects have."""

from __future__ import annotations

from tutor.engine.effects.phrases import condition, cost, count, happening, step, timing, trigger

FIGHTERS = ("Rider", "Pseudo-Rider", "Kaijin")
_SYMBOL_CODES = {
    "BR": "Brute", "FI": "Fire", "AQ": "Aqua", "CR": "Cryo", "WI": "Wind",
    "EA": "Earth", "TH": "Thunder", "BL": "Blight", "ME": "Mecha", "CS": "Cosmic",
}  # fmt: skip
SYMBOLS = {**{name: name for name in _SYMBOL_CODES.values()}, **_SYMBOL_CODES}
DAMAGE_TYPES = {
    "AD": "AD", "AR": "AR", "AP": "AP",
    "direct": "AD", "range": "AR", "ranged": "AR", "ability": "AP",
}  # fmt: skip

ROOTED = ("rooted", "trapped", "bound")
STUNNED = ("stunned", "frozen", "paralyzed", "incapacitated")
# Each way to name a crowd control, as a state or as the verb that inflicts it.
STATUSES = {
    **{name: name for name in (*ROOTED, *STUNNED, "blinded")},
    "root": "rooted", "trap": "trapped", "bind": "bound", "binded": "bound",
    "stun": "stunned", "freeze": "frozen", "freezed": "frozen",
    "paralyze": "paralyzed", "paralyse": "paralyzed", "paralysed": "paralyzed",
    "incapacitate": "incapacitated", "blind": "blinded",
}  # fmt: skip


def _own(*words: str) -> dict[str, str]:
    return {word: word for word in words}


_ADJECTIVES = _own(*ROOTED, *STUNNED, "blinded")
_STATS = {
    "Attack": "Attack", "Defense": "Defense", "Speed": "Speed", "ATK": "Attack",
    "DEF": "Defense", "Defence": "Defense", "Defend": "Defense", "SPD": "Speed",
}  # fmt: skip
_TALLIES = {
    "shields": "defences", "FP": "fp", "Fierce Points": "fp", "cards in the deck": "deck",
    "cards in hand": "hand",
}  # fmt: skip
_SPEND = {
    "Henshin": "Henshins", "skill": "skills", "attack": "attacks", "Dodge": "Dodges",
    "Counter": "Counters", "Utility": "Utilities", "Finisher": "Finishers",
}  # fmt: skip
_KINDS = (*_SYMBOL_CODES.values(), "Kaijin", "Pseudo-Rider")
WORDS = {
    "trait": {**SYMBOLS, **_own(*_KINDS[-2:], *(f"non-{kind}" for kind in _KINDS))},
    "stat": _STATS,
    "number": {"Stamina": "Stamina", **_STATS, "Level": "Level"},
    "damage": DAMAGE_TYPES,
    # The verb comes first, so that it is the canonical spelling.
    "status": {**{word: s for word, s in STATUSES.items() if word not in _ADJECTIVES}, **STATUSES},
    "suffered": _ADJECTIVES,
    "state": {
        **_own("damaged", "undamaged", "crowd-controlled", "levelled-up"),
        **_own("attacking", "attacked", "blocking", "dodging", "countering"),
        **_own("combining", "finishing", "ready"),
        **STATUSES,
    },
    "deed": _own(
        "attack", "attack shields", "use skills", "move", "Dodge", "Counter", "Block",
        "change form", "be attacked", "be healed", "be destroyed", "be targeted", "be moved",
    ),
    "answered": {"Dodged": "Dodge", "Blocked": "Block", "Countered": "Counter"},
    "tally": _TALLIES,
    "compared": {**_TALLIES, "Riders": "pieces", "cards in the Singularity": "pile"},
    "spending": {**_own(*_SPEND.values()), "Henshin": "Henshins"},
    "spend": _SPEND,
    "phase": {name: name.lower() for name in ("Attack", "Jingle", "Draw", "End")},
    "opening": {name: name.lower() for name in ("Attack", "Jingle")},
    "zone": _own("hand", "Singularity", "deck"),
}  # fmt: skip

_FP = "(FP|fierce points|fierce point)"
_KIND = "[{traits}] [{damage}]"
_AT_WHOM = "[to {struck}] [{times} times]"
_SUMMON = "(special summon|summon) {fighter} from [(your|the)] {zone}"
_SUMMONED = "special summon a {card_traits} Renshin card from your {word}"

HEADERS = (
    cost("fp", f"{{n}} {_FP}", "2 FP"),
    cost("stamina", "{n} Stamina", "1 Stamina"),
    trigger("henshined", "(when Henshined|when summoned|when it enters)", target=None),
    happening("henshined", "is Henshined")._replace(example="when another ally is Henshined"),
    happening("levelled", "levels up"),
    happening("damaged", "is damaged", "when damaged"),
    happening("defeated", "is defeated", "when defeated"),
    happening("falling", "would be defeated"),
    trigger(
        "phase-start", "at the start of your {opening} Phase", "at the start of your Attack Phase"
    ),
    happening("wins", "wins a clash"),
    happening("breaks", "breaks a shield"),
    happening("targeted", "is attacked"),
    happening("block", "Blocks"),
    happening("dodge", "Dodges"),
    happening("counter", "Counters"),
    happening("blocked", "Blocks successfully"),
    happening("dodged", "Dodges successfully"),
    happening("countered", "Counters successfully"),
    happening("wounds", "deals damage"),
    happening("fells", "defeats an enemy"),
    happening("moves", "moves"),
    trigger("plays", "when you play a Utility"),
    trigger("plays", "when the opponent plays a Utility", opponent=True),
    timing("immediately", "immediately"),
    timing("assist", "(as an Assist|assist)"),
    timing("from-hand", "(from your hand|from hand)"),
    timing("win-or-lose", "win or lose"),
    timing(
        "threshold",
        "at {n} shield{s} lost",
        "at 3 shields lost",
        "when you have lost {n} shield{s}",
    ),
    condition("attacked", "(while you are attacked|when attacked)"),
    condition(
        "attack-is", f"against [(a|an)] {_KIND} (attacks|attack|damage)", "against Fire AR attacks"
    ),
    condition("phase", "during the {phase} Phase", "during the Attack Phase"),
    condition("won", "if the attack wins"),
    condition("won", "if the attack fails", negated=True),
    count("tally", "FP you have", word="fp"),
    count("pieces", "damage on {target}", "damage on self", word="damage"),
    count("pieces", "card under {target}", "card under self", word="under"),
)
_ATTACKS = (
    step(
        "true-damage",
        f"deal {{n}} true (damage|) {_AT_WHOM}",
        "deal 2 true damage",
        "attack [{struck}] [{times} times] for {n} True Damage",
    ),
    step(
        "deal",
        f"deal {{n}} {_KIND} [damage] {_AT_WHOM}",
        "deal 40 Fire AR",
        f"attack [{{struck}}] [{{times}} times] for {{n}} {_KIND} damage",
    ),
    step(
        "unanswerable", "{attacks} cannot be {answered}", "this attack cannot be Dodged", lasts=True
    ),
    step(
        "harder",
        "{attacks} deal{verb} {signed} damage",
        "your next attack deals +20 damage",
        lasts=True,
    ),
    step("faster", "{attacks} get{verb} {signed} Speed", "this attack gets +20 Speed", lasts=True),
    step(
        "thrift",
        "{attacks} cost {n} FP less",
        "Normal Attacks by self cost 1 FP less",
        lasts=True,
    ),
    step(
        "deeper",
        "{attacks} take{verb} {n} more Stamina",
        "Finishers by self take 1 more Stamina",
        lasts=True,
    ),
    step(
        "imbue-true",
        "{attacks} deal{verb} {n} true damage",
        "Normal Attacks by self deal 1 true damage",
        "{attacks} deal{verb} {n} True Damage",
        lasts=True,
    ),
    step(
        "imbue",
        f"{{attacks}} deal{{verb}} {_KIND} damage",
        "Normal Attacks by self deal Fire AR damage",
        lasts=True,
    ),
    step("evade", "evade [the attack]", "evade", "evade the attack"),
    step("redirect", "redirect the attack to {target}", "redirect the attack to an ally"),
)
_ON_RIDERS = (
    step(
        "status",
        "{status} {target}",
        "freeze the target for 2 rounds",
        "leave {target} {word}",
        lasts=True,
    ),
    step(
        "protect",
        f"protect {{target}} from {{n}} {_KIND} damage",
        "protect an ally from 2 damage",
        f"prevent the next {{n}} Stamina of {_KIND} damage to {{target}}",
        lasts=True,
    ),
    step(
        "reduce",
        f"reduce {_KIND} damage to {{target}} by {{n}}",
        "reduce damage to an ally by 1",
        f"reduce {_KIND} damage to {{target}} by {{n}} Stamina",
        lasts=True,
    ),
    step(
        "resist",
        "make {target} immune to true damage",
        "make an ally immune to true damage",
        "make {target} immune to True Damage",
        lasts=True,
        word="true",
    ),
    step(
        "resist",
        f"make {{target}} immune to {_KIND} damage",
        "make an ally immune to Fire AR damage",
        lasts=True,
    ),
    step(
        "steadfast",
        "make {target} immune to crowd control",
        "make an ally immune to crowd control",
        lasts=True,
        word="",
    ),
    step(
        "steadfast",
        "make {target} immune to being {suffered}",
        "make an ally immune to being frozen",
        lasts=True,
    ),
    step("survive", "{target} survives on 1 Stamina", "an ally survives on 1 Stamina", lasts=True),
    step(
        "heal",
        "heal {target} [(by|for)] {n} [stamina]",
        "heal an ally 2",
        "restore {n} Stamina to {target}",
    ),
    step("mend", "heal {target} fully", "heal an ally fully", "restore all Stamina to {target}"),
    step(
        "hurt",
        "hurt {target} [(by|for)] {n} [stamina]",
        "hurt an enemy 1",
        "take {n} Stamina from {target}",
    ),
    step("cleanse", "cleanse {target}", "cleanse an ally", "free {target} of crowd control"),
    step("dispel", "remove bonuses from {target}", "remove bonuses from an enemy"),
    step("ready", "ready {target}", "ready an ally", "let {target} act again"),
    step(
        "push", "(move|push) {target}", "move an enemy", "move {target} to an empty slot", word=""
    ),
    step(
        "push",
        "(move|push) {target} to an adjacent slot",
        "move an enemy to an adjacent slot",
        "move {target} to an adjacent empty slot",
        word="adjacent",
    ),
    step("swap", "swap {target} with {partner}", "swap self with an adjacent ally"),
)
_ON_PLAYERS = (
    step("gain", f"gain {{n}} {_FP}", "gain 1 FP"),
    step("gain", f"the opponent gains {{n}} {_FP}", "the opponent gains 1 FP", opponent=True),
    step("drain", f"drain {{n}} {_FP}", "drain 1 FP", "the opponent loses {n} FP"),
    step("lose", f"lose {{n}} {_FP}", "lose 1 FP"),
    step("pay", f"pay {{n}} {_FP}", "pay 1 FP"),
    step("pay-stamina", "pay {n} Stamina", "pay 1 Stamina"),
    step(
        "summon-self",
        "(special summon|summon) (self|this rider|this card)",
        "special summon self",
        "special summon this card",
    ),
    step("summon", _SUMMON, "special summon a Level 1 or lower Rider from hand", _SUMMONED),
    step(
        "summon-guard",
        f"{_SUMMON} in front of a shield",
        "special summon a Rider from hand in front of a shield",
        f"{_SUMMONED} in front of a shield",
    ),
    *(
        step(
            "recover",
            f"recover {pattern}",
            example,
            f"take {said} from your Singularity into your hand",
        )
        for pattern, example, said in (
            ("{fighter}", "recover a Fire Rider", "a {card_traits} Renshin card"),
            ("{cards}", "recover up to 2 Utilities", "{cards}"),
            ("{cards} of any type", "recover a card of any type", "{cards} of any type"),
        )
    ),
    step(
        "reality",
        "change (the|) Reality",
        "change the Reality",
        "change the Reality to the top card of your Reality pile",
    ),
    step("shatter", "(break an enemy shield|break a shield)"),
    step(
        "rebuild",
        "restore a shield",
        says="lay the top card of your deck as a shield in place of a lost one",
    ),
    step("peek-shields", "look at your shields"),
    step("peek-shields", "look at the opponent's shields", opponent=True),
    step("no-base", "(it needs no base to Henshin|needs no base)"),
    step("outlast", "(it stays at 0 Stamina until the End Phase|outlast|outlasts 0 stamina)"),
)
STEPS = (*_ATTACKS, *_ON_RIDERS, *_ON_PLAYERS)
