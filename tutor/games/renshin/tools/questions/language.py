"""The words in which players tell of an attack."""

from __future__ import annotations

from tutor.games.stories.language import Language

_FP = r"(?:fp|fierce points?|points?|mana|energy)"
_HEALTH = r"(?:stamina|stam|st|hp|health|life)"
FINISHER = r"(?:finishers?|finishing moves?|ults?|ultimates?)"
SKILL = rf"(?:{FINISHER}|skill|ability)"
_BONUS = r"(?:\+ ?|plus |(?:an? )?extra |another )(?P<n>\d+)(?: more| extra)? "
NEW_FORM = (
    r"level(?:s|l?ed|l?ing)? (?:\w+ )?up|(?:chang|switch|swapp?)(?:es?|ed|ing|s)? forms?"
    r"|form change|evolv(?:es?|ed|ing)|transform(?:s|ed|ing)?|upgrad(?:es?|ed|ing)"
)
LANGUAGE = Language(
    stats={
        "attack": r"attack(?: damage)?|atk|att|power|a(?= \d\d)",
        "defense": r"defen[cs]e|def|armou?r|d(?= \d\d)",
        "speed": r"speed|spd|s(?= \d\d)",
        "stamina": _HEALTH,
    },
    phrases=(
        ("level", r"levels (?P<n>\d(?:(?:, | and |, and )\d){1,2})"),
        ("level", r"level (?P<n>\d)s?"),
        ("true", r"(?P<n>\d+)[ -](?:points? of )?true(?:[ -](?:damage|dmg))?"),
        ("true", r"true (?:damage|dmg)(?: skill| attack)?(?: of| for| is)? (?P<n>\d)"),
        ("left", rf"(?P<n>\d+) {_HEALTH} (?:left|remaining)"),
        ("left", rf"(?:down to|on|last) (?P<n>\d+) {_HEALTH}"),
        ("left", rf"(?P<n>\d+) (?:out )?of (?:its |his |her )?\d+ {_HEALTH}"),
        (
            "damage",
            r"(?:already (?:ha[sd] |took |taken |lost )+|ha[sd] (?:already )?(?:taken |lost )"
            rf")(?P<n>\d) (?:damage|{_HEALTH})",
        ),
        ("damage", r"(?P<n>\d) (?:damage (?:counters?|already|on)|counters? on|wounds?)"),
        ("damage", r"(?:with|ha[sd]|carrying|and) (?P<n>\d) damage"),
        ("", r"(?:los(?:es?|t|ing)|takes?|took|taking) (?:\w+ ){0,2}\d+(?! true)(?: \w+)?"),
        ("", rf"(?:pa(?:ys?|id|ying)|spen[dt]s?) (?:\w+ )?\d+(?: {_FP}| {_HEALTH})?"),
        ("cost", rf"cost(?:s|ing)? (?P<n>\d+)(?: {_FP})?"),
        ("fp", rf"(?P<n>\d+) {_FP}(?! of)"),
        ("fp", rf"(?:no|out of) {_FP}"),
        *((f"{key}-bonus", rf"{_BONUS}(?:{name})") for key, name in (
            ("attack", "attack|atk"), ("defense", "defen[cs]e|def"), ("speed", "speed|spd")
        )),
        ("strike", r"(?P<n>\d\d+)[ -](?:damage|dmg|ad|ar|ap)"),
        ("defense", r"add(?:s|ing)? (?:its |his |her )?(?P<n>\d\d+)(?! ?(?:more )?(?:at|sp|d))"),
        ("strike", r"(?:deals?|dealing|does|doing|damage(?: is| of)?) (?P<n>\d\d+)(?: damage)?"),
        ("strike", rf"(?P<n>\d\d+)(?= {SKILL})"),
        ("strike", r"(?<=for )(?:a )?(?:total|combined) (?:of )?(?P<n>\d\d+)(?! ?(?:sp|def))"),
        ("strike", r"(?:(?<=for )|(?<=attack, ))(?P<n>\d\d+) (?:in )?total(?! (?:sp|def))"),
        ("finisher", FINISHER),
        ("rooted", r"rooted|trapped|bound|binded"),
        ("stunned", r"stunned|frozen|freezed|paraly[sz]ed|incapacitated"),
        ("helper", r"neighbou?r(?:s|ing)?|adjacent|all(?:y|ies)|help\w*|next (?:to|door)|beside"),
        ("", r"(?:damage|many|\d) counters?|(?:counter|attack) phase|(?:turn|round|lane|slot) \d"),
    ),
    responses={
        "change-form": rf"(?:{NEW_FORM})(?: in response)?(?: into| to)?",
        "counter": r"counter(?:s|ed|ing)?(?:[ -]?attack(?:s|ed|ing)?)?"
        r"|(?:hit|strike|swing|fight|punch)(?:s|ting)? (?:\w+ )?back",
        "block": r"block(?:s|ed|ing)?|(?:do|does|did) nothing|no response|(?:tank|soak)(?:s|ed)?",
        "dodge": r"dodg(?:es?|ed|ing)|evad(?:es?|ed|ing)|(?:get|jump) out of the way"
        r"|sidesteps?|gets? away|escapes?",
    },
    strikes_with="attack",
    responds_with={"block": "defense", "dodge": "speed", "counter": "attack"},
    blows=frozenset({"strike", "true", "finisher"}),
    defences=frozenset({"helper"}),
    least=10,
)  # fmt: skip
