"""How large a card sheet may be."""

from tutor.engine.errors import TutorError
from tutor.files.limits import MOST_ROWS

LARGEST_SHEET = 5_000_000
LARGEST_UNPACKED = 30_000_000
MOST_COLUMNS = 256
MOST_TABS = 50
LONGEST_CELL = 4_000


def over(limit: str) -> TutorError:
    return TutorError(
        f"This sheet is over the limit of {limit}.",
        "Copy just the cards into a new file, or split them between files.",
    )


def over_unpacked() -> TutorError:
    return over(f"{LARGEST_UNPACKED // 10**6} MB when unpacked")


def over_rows() -> TutorError:
    return over(f"{MOST_ROWS:,} rows")
