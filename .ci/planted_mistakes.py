"""Proves that mypy sees across the game boundary: each planted mistake must be reported."""

import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).parent.parent
# The file, what is changed in it, and the file in which mypy must then object.
MISTAKES = [
    ("games/obsidian/tools/strategy.py", "def worth(", "def value(", "games/obsidian/game.py"),
    ("games/renshin/tools/clash.py", "def obstacle(", "def bar(", "games/renshin/game.py"),
    ("learn/preview.py", "view.active", "view.actve", "learn/preview.py"),
]


def main() -> int:
    with tempfile.TemporaryDirectory() as scratch:
        command = [sys.executable, "-m", "mypy", "--cache-dir", f"{scratch}/cache"]
        for at, (name, right, wrong, _) in enumerate(MISTAKES):
            source = (ROOT / "tutor" / name).read_text("utf-8")
            if right not in source:
                sys.exit(f"{name} no longer has “{right}”. Plant another mistake.")
            shadow = Path(scratch, f"{at}.py")
            shadow.write_text(source.replace(right, wrong), "utf-8")
            command += ["--shadow-file", f"tutor/{name}", str(shadow)]
        report = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout
    faulted = {line.partition(":")[0] for line in report.splitlines() if ": error:" in line}
    missed = [name for name, *_, where in MISTAKES if f"tutor/{where}" not in faulted]
    print(f"mypy missed the mistake in {missed}" if missed else "mypy caught every mistake.")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
