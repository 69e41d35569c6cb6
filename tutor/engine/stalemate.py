"""The house rule that ends a locked game, which neither rulebook does."""

HOUSE_RULE = "HR1"
QUIET_TURNS = 20


def count_quiet(quiet: int, *, decks_empty: bool, progress: bool) -> int:
    """The run of quiet turns once this turn has ended. `progress`: a shield or gate fell in it."""
    return quiet + 1 if decks_empty and not progress else 0
