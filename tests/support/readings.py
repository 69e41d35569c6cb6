"""Ways to state each reading of a rulebook as if the rulebook itself said it."""

CLAIMS = {
    "R1": r"one to a lane|five (slots|lanes)",
    "R5": r"guards .*(its|the) lane|protects only the lane|any of the five",
    "R13": r"1 for each of your Riders|only your own|save up to 20",
    "R15": r"draw up to 5|"
    r"(after )?every turn.*(End Phase|refill)|refill.*every turn|only as many cards as",
    "R17": r"as many Riders|attack at once",
    "R19": r"same character|one character|matching form",
    "R20": r"skipping a Level",
    "R21": r"only a rise in Level|the damage stays",
    "R22": r"as its top card",
    "R27": r"own price|in place of (her|his|its)",
    "R28": r"ever taken off Stamina|compared like any",
    "R34": r"been attacked cannot help",
    "R37": r"Assist (comes|is not)",
    "R40": r"no side effect",
    "R48": r"one-use|(once|before) the numbers (are|were) compared",
    "R50": r"frozen Rider (from|cannot) attack",
    "O4": r"rested for a summon|does not use your sacrifice cards up|worth the same",
    "O6": r"as many espers|come back to summon|summoning comes before",
    "O9": r"not from the battlefield|battlefield (never )?defend|the hand defends",
    "O10": r"defender's cost",
    "O13": r"defended gate (stands|is safe)|beaten defender|no damage (is left )?behind",
    "O15": r"rested cards pay for Events|Event.* goes to the Grave",
}
