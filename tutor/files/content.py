"""Where the built-in scenarios and notebooks are: in the wheel, or beside a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
IN_WHEEL = (_PACKAGE / "content").is_dir()
_ROOT = _PACKAGE / "content" if IN_WHEEL else _PACKAGE.parent
SCENARIOS = _ROOT / "scenarios"
NOTEBOOKS = _ROOT / "notebooks"
