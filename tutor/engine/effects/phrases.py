"""The phrases that mean the same in every game. A game's vocabulary adds its own."""

from functools import partial

from tutor.engine.effects.model import Phrase, phrase

cost = partial(phrase, "cost")
trigger = partial(phrase, "trigger")
timing = partial(phrase, "timing")
condition = partial(phrase, "condition")
count = partial(phrase, "count")
step = partial(phrase, "step")

_CARDS = "[card{s}]"
_THEY = "(the|your|) opponent"
_TOP = "look at the top {n} card{s}"
_SEEN = "look at the top {n} card{s} of your deck"


def happening(op: str, what: str, *others: str) -> Phrase:
    """A trigger that is about the card itself, or about any piece that fits a description."""
    pattern = "|".join((f"when {{subject}} {what}", *others))
    return trigger(op, f"({pattern})", f"when it {what}")


def _limits(op: str, span: str) -> tuple[Phrase, ...]:
    return (
        timing(op, f"once per {span}", amount=1),
        timing(op, f"twice per {span}", amount=2),
        timing(op, f"{{n}} times per {span}", f"3 times per {span}"),
    )


def _tests(negated: bool, opener: str) -> tuple[Phrase, ...]:
    return (
        condition(
            "state",
            f"{opener} {{target}} is {{state}}",
            f"{opener} self is {{state}}",
            negated=negated,
        ),
        condition(
            "traits",
            f"{opener} {{target}} is [(a|an)] {{traits}}",
            f"{opener} the attacker is {{trait}}",
            negated=negated,
        ),
    )


def _holdings(opponent: bool, who: str, holds: str, has: str, pile: str) -> tuple[Phrase, ...]:
    whose = "the opponent's" if opponent else "your"
    return (
        condition(
            "tally",
            f"if {who} {holds} {{bounded}} card{{s}}",
            f"if {who} {holds} 2 or fewer cards",
            word="hand",
            opponent=opponent,
        ),
        condition(
            "tally",
            f"if {who} {has} {{bounded}} {{tally}}",
            f"if {who} {has} 2 or fewer {{tally}}",
            opponent=opponent,
        ),
        condition(
            "pile",
            f"if {who} {has} {{bounded}} {{kinds}} in the {pile}",
            f"if {who} {has} 3 or more {{piece}}s in the {pile}",
            opponent=opponent,
        ),
        count("tally", f"card in {whose} hand", word="hand", opponent=opponent),
        count("pile", f"{{kind}} in {whose} {pile}", f"card in {whose} {pile}", opponent=opponent),
    )


def defence_phrases(defence: str) -> tuple[Phrase, ...]:
    return (
        trigger("loses", f"when you lose a {defence}"),
        count("tally", f"{defence} you have", word="defences"),
        count("tally", f"{defence} you have lost", word="lost"),
        count("tally", f"{defence} the opponent has lost", word="lost", opponent=True),
    )


def header_phrases(pile: str) -> tuple[Phrase, ...]:
    """`pile` is what the game calls its discard pile."""
    return (
        cost("discard", f"discard {{n}} {_CARDS}", "discard 1", "discard {n} card{s}"),
        cost("sacrifice", "sacrifice {target}", "sacrifice another ally"),
        trigger("turn-start", "at the start of your turn"),
        trigger("turn-start", "at the start of the opponent's turn", opponent=True),
        trigger("turn-end", "at the end of your turn"),
        trigger("turn-end", "at the end of the opponent's turn", opponent=True),
        trigger("turn-end", "at the end of each turn", word="each"),
        happening("attacks", "attacks"),
        *_limits("once", "game"),
        *_limits("each-turn", "turn"),
        condition("own-turn", "on your turn"),
        condition("own-turn", "on the opponent's turn", opponent=True),
        condition(
            "present",
            "if (there is {target}|you (have|control) {own})",
            "if there is another ally",
        ),
        condition("absent", "unless there is {target}", "unless there is an enemy"),
        condition("number", "if there are {bounded} {members}", "if there are 2 or more enemies"),
        *_tests(False, "if"),
        *_tests(True, "unless"),
        condition("limit", "if {target} has {limit}", "if self has 2 or less {number}"),
        *_holdings(False, "you", "hold", "have", pile),
        *_holdings(True, "the opponent", "holds", "has", pile),
        *(
            condition(
                "compare",
                f"if you have {word} {{compared}} than the opponent",
                f"if you have {word} {{compared}} than the opponent",
                bound=bound,
            )
            for word, bound in (("more", ">"), ("fewer", "<"))
        ),
        condition("did", "if you do", negated=False),
        condition("did", "if you do not", negated=True),
        condition("fell", "if it falls", negated=False),
        condition("fell", "unless it falls", negated=True),
        count("pieces", "{member}", "other ally"),
        count("pieces", "point of {number} on {target}", "point of {number} on self"),
        count("pieces", "{n} {members}", "2 allies"),
        count("pile", f"{{n}} {{kinds}} in your {pile}", f"2 cards in your {pile}"),
        count("tally", "{n} cards in your hand", "2 cards in your hand", word="hand"),
    )


def _theirs(op: str, does: str, end: str = "") -> Phrase:
    return step(
        op,
        f"{_THEY} {does} {{n}} {_CARDS} {end}",
        f"the opponent {does} 1 {end}".strip(),
        f"the opponent {does} {{n}} card{{s}} {end}",
        opponent=True,
    )


def pile_phrases(pile: str) -> tuple[Phrase, ...]:
    return (
        step("draw", f"draw {{n}} {_CARDS}", "draw 2", "draw {n} card{s}"),
        _theirs("draw", "draws"),
        step(
            "refill",
            f"draw until you hold {{n}} {_CARDS}",
            "draw until you hold 5",
            "draw until you hold {n} card{s}",
        ),
        step("discard", f"discard {{n}} {_CARDS}", "discard 1", "discard {n} card{s}"),
        _theirs("discard", "discards"),
        step(
            "discard-random",
            f"discard {{n}} {_CARDS} at random",
            "discard 1 at random",
            "discard {n} card{s} at random",
        ),
        _theirs("discard-random", "discards", "at random"),
        step("discard-hand", "discard your hand"),
        step("discard-hand", "the opponent discards their hand", opponent=True),
        step("unhand", "shuffle your hand into the deck"),
        step(
            "tuck",
            "put {n} card{s} from your hand on the bottom",
            "put 1 card from your hand on the bottom",
            "put {n} card{s} from your hand on the bottom of your deck",
            word="hand",
        ),
        step(
            "mill",
            f"mill {{n}} {_CARDS}",
            "mill 2",
            f"send {{n}} card{{s}} from the top of your deck to the {pile}",
        ),
        _theirs("mill", "mills")._replace(
            says=f"send {{n}} card{{s}} from the top of the opponent's deck to the {pile}"
        ),
        step(
            "search",
            "search for {cards}",
            "search for a {trait} {piece}",
            "search your deck for {cards} to show and take into your hand",
        ),
        step(
            "recover-self",
            "recover (self|this card)",
            "recover self",
            f"take this card from your {pile} into your hand",
        ),
        step("peek", _TOP, "look at the top 2 cards", _SEEN),
        step(
            "peek",
            "look at the opponent's top {n} card{s}",
            "look at the opponent's top 2 cards",
            "look at the top {n} card{s} of the opponent's deck",
            opponent=True,
        ),
        step("peek-hand", "look at the opponent's hand", opponent=True),
        step(
            "dig",
            f"{_TOP} and take {{cards}}",
            "look at the top 3 cards and take a card",
            f"{_SEEN}, take {{cards}} into your hand and put the rest on the bottom",
            word="",
        ),
        *(
            step(
                "dig",
                f"{_TOP} and take {{cards}} and {verb} the rest",
                f"look at the top 3 cards and take a card and {verb} the rest",
                f"{_SEEN}, take {{cards}} into your hand and {said}",
                word=word,
            )
            for verb, word, said in (
                ("discard", "buried", f"send the rest to the {pile}"),
                ("shuffle", "shuffled", "shuffle the rest into your deck"),
            )
        ),
        step(
            "reorder",
            f"{_TOP} and reorder them",
            "look at the top 3 cards and reorder them",
            f"{_SEEN} and put them back in any order",
        ),
        step(
            "scry",
            f"{_TOP} and put any on the bottom",
            "look at the top 2 cards and put any on the bottom",
            f"{_SEEN} and put any of them on the bottom",
        ),
    )


PIECE_PHRASES = (
    step("boost", "give {target} {signed} {stat}", "give an ally +20 {stat}", lasts=True),
    step("destroy", "destroy {target}", "destroy an enemy"),
    step(
        "bounce",
        "return {target} to [(its owner's|the|your)] hand",
        "return an enemy to hand",
        "return {target} to its owner's hand",
    ),
    step("sacrifice", "sacrifice {target}", "sacrifice another ally"),
    step("negate", "negate the attack"),
    step(
        "immune",
        "make {target} immune to enemy effects",
        "make an ally immune to enemy effects",
        lasts=True,
    ),
    step("cannot", "{target} cannot {deed}", "an enemy cannot {deed}", lasts=True),
)


def price_phrases(example: str, unit: str) -> tuple[Phrase, ...]:
    """Discounts, and their opposite."""
    by = f"by {{n}} [{unit}]" if unit else "by {n}"
    return (
        step(
            "discount",
            f"discount [{{traits}}] {{spending}} {by}",
            f"discount {example}s by 1",
            f"your {{traits}} {{word}} cost {{n}} {unit} less",
            lasts=True,
        ),
        step(
            "discount",
            f"discount your next [{{traits}}] {{spend}} {by}",
            f"discount your next {example} by 1",
            f"your next {{traits}} {{spend}} costs {{n}} {unit} less",
            lasts=True,
            scope="next",
        ),
        step(
            "cheaper",
            f"this card costs {{n}} {unit} less",
            f"this card costs 1 {unit} less".replace("  ", " "),
        ),
        step(
            "surcharge",
            f"raise the opponent's {{spending}} {by}",
            f"raise the opponent's {example}s by 1",
            f"the opponent's {{word}} cost {{n}} {unit} more",
            lasts=True,
        ),
    )
