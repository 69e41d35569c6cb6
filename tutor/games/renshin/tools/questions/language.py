"""The words in which players tell of an attack."""

from __future__ import annotations

from tutor.games.stories.language import Language

FP = r"(?:fp|fierce points?|points?|mana|energy)"
_HEALTH = r"(?:stamina|stam|st|hp|health|life)"
_DEALS = r"deals?|dealing|does|doing|damage(?: is| of)?"
FINISHER = r"(?:finishers?|finishing moves?|ults?|ultimates?)"
SKILL = rf"(?:{FINISHER}|skill|ability)"
NEW_FORM = (
    r"level(?:s|l?ed|l?ing)? (?:\w+ )?up|(?:chang|switch|swapp?)(?:es?|ed|ing|s)? forms?"
    r"|form change|evolv(?:es?|ed|ing)|transform(?:s|ed|ing)?|upgrad(?:es?|ed|ing)"
)
TOGETHER = (
    r"(?<!block )(?<!blocks )(?<!blocking )together(?! (?:\w+ )?block)|gang\w*|joint\w*"
    r"|double.team\w*"
    r"|(?:combin\w+|combo\w*|team\w*)(?! (?:\w+ )?(?:block|defen[cs]e))"
    r"|join\w*(?! (?:\w+ ){0,2}block)"
    r"|[23] (?:of|level \d\w*|riders|attackers|finishers)|both (?:of )?(?:my|his|her|their)"
)
HELPER = r"neighbou?r(?:s|ing)?|adjacent|all(?:y|ies)|help\w*|assist\w*|next (?:to|door)|beside"
BLOCK_TOGETHER = (
    r"(?:combination|combo|group|team|double) block\w*|block\w* together|together (?:\w+ )?block\w*"
    r"|join\w* (?:\w+ ){0,2}block"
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
        ("", rf"(?:pa(?:ys?|id|ying)|spen[dt]s?) (?:\w+ )?\d+(?: {FP}| {_HEALTH})?"),
        ("cost", rf"cost(?:s|ing)? (?P<n>\d+)(?: {FP})?"),
        ("fp", rf"(?P<n>\d+) {FP}(?! of)"),
        ("fp", rf"(?:no|out of) {FP}"),
        ("strike", r"(?P<n>\d\d+)[ -](?:damage|dmg|ad|ar|ap)"),
        ("defense", r"add(?:s|ing)? (?:its |his |her )?(?P<n>\d\d+)(?! ?(?:more )?(?:at|sp|d))"),
        ("strike", rf"(?:{_DEALS}) (?P<n>\d\d+)(?: damage)?(?! (?:def|sp|arm))"),
        ("speed", r"an? speed (?P<n>\d+)(?= attack(?! \d))"),
        ("strike", rf"(?P<n>\d\d+)(?= {SKILL})"),
        ("strike", r"(?<=for )(?:a )?(?:total|combined) (?:of )?(?P<n>\d\d+)(?! ?(?:sp|def))"),
        ("strike", r"(?:(?<=for )|(?<=attack, ))(?P<n>\d\d+) (?:in )?total(?! (?:sp|def))"),
        ("finisher", FINISHER),
        ("rooted", r"rooted|trapped|bound|binded"),
        ("stunned", r"stunned|frozen|freezed|paraly[sz]ed|incapacitated"),
        ("helper", HELPER),
        ("", r"(?:damage|many|\d) counters?|(?:counter|attack) phase|(?:turn|round|lane|slot) \d"),
        ("", r"\d+ (?:shields?|cards?)|(?<=in )(?:my |his |her )hand"),
    ),
    responses={
        "change-form": rf"(?:{NEW_FORM})(?: in response)?(?: into| to)?",
        "counter": r"counter(?:s|ed|ing)?(?:[ -]?attack(?:s|ed|ing)?)?"
        r"|(?:hit|strike|swing|fight|punch|clap)(?:e?s|t?ing)? (?:\w+ )?back|retaliat\w+",
        "block": r"block(?:s|ed|ing)?|(?:do|does|did) nothing|no response|(?:tank|soak)(?:s|ed)?"
        r"|stops?|defends?|do(?:es)?nt respond",
        "dodge": r"dodg(?:es?|ed|ing)|evad(?:es?|ed|ing)|(?:get|jump) out of the way"
        r"|sidesteps?|gets? away|escapes?",
    },
    strikes_with="attack",
    responds_with={"block": "defense", "dodge": "speed", "counter": "attack"},
    blows=frozenset({"strike", "true", "finisher"}),
    defences=frozenset({"helper", "rooted", "stunned"}),
    least=10,
    teams=(TOGETHER, f"{HELPER}|{BLOCK_TOGETHER}|{NEW_FORM}"),
    leads_on=("change-form",),
)  # fmt: skip
