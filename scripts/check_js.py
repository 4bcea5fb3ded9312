"""`make lint-js`: Biome on every JavaScript file, and TypeScript's checker on those that the pages load.

The files in unchecked_js.txt are older than these checks and stay out of them. That list only shrinks.
"""

import re
import subprocess
import sys
from collections.abc import Collection, Sequence
from pathlib import Path

_TOOLS = Path("node_modules/.bin")
_SOURCE = "service"
_TSC_OPTIONS = "--allowJs --checkJs --noEmit --strict --target es2022 --module es2022 --pretty false"


def _lint(files: Sequence[str]) -> bool:
    return (
        not files
        or subprocess.run([_TOOLS / "biome", "ci", "--colors=off", "--error-on-warnings", *files]).returncode
        == 0
    )


def _check_types(files: Sequence[str], unchecked: Collection[str]) -> bool:
    if not files:
        return True
    checked = subprocess.run(
        [_TOOLS / "tsc", *_TSC_OPTIONS.split(), *files], stdout=subprocess.PIPE, text=True
    )
    # tsc also reports on whatever a file imports. A report goes on in indented lines.
    reports = re.findall(r"^\S.*(?:\n +.*)*", checked.stdout, re.MULTILINE)
    faults = [report for report in reports if report.partition("(")[0] not in unchecked]
    for fault in faults:
        print(fault)
    return not faults and (checked.returncode == 0 or bool(reports))


def main() -> int:
    unchecked = set(Path(__file__).with_name("unchecked_js.txt").read_text().split())
    found = (path for folder in (_SOURCE, "scripts", "tests") for path in Path(folder).rglob("*.*js"))
    files = sorted({path.as_posix() for path in found} - unchecked)
    source = [file for file in files if file.startswith(_SOURCE)]
    return 0 if all([_lint(files), _check_types(source, unchecked)]) else 1


if __name__ == "__main__":
    sys.exit(main())
