"""`make install`: put Cairn and its pinned dependencies in a virtual environment, with only Python to start.

Usage: python -m scripts.install VENV [EXTRA...]
"""

import hashlib
import importlib.util
import shutil
import subprocess
import sys
import venv
from pathlib import Path

from service.store.postgres.programs import installed


def succeeds(*command: str | Path, quietly: bool = False) -> bool:
    return subprocess.run(command, capture_output=quietly).returncode == 0


def pip_for(python: Path) -> list[str | Path]:
    """Debian and Ubuntu ship Python without ensurepip."""
    own: list[str | Path] = [python, "-m", "pip"]
    if succeeds(*own, "--version", quietly=True) or succeeds(python, "-m", "ensurepip", quietly=True):
        return own
    if importlib.util.find_spec("pip"):
        return [sys.executable, "-m", "pip", "--python", python]
    sys.exit("This Python came without pip. On Debian or Ubuntu: apt install python3-venv")


def _pip_install(python: Path, *arguments: str) -> bool:
    return succeeds(*pip_for(python), "install", "--disable-pip-version-check", *arguments)


def install(python: Path, extras: set[str]) -> bool:
    project = f".[{','.join(sorted(extras))}]" if extras else "."
    wanted = ["--quiet", "--constraint", "constraints.txt", "--editable", project]
    # uv is much quicker. pip is the one that knows this machine's mirrors and certificates.
    uv = shutil.which("uv")
    if (
        not uv
        and "dev" in extras
        and _pip_install(python, "--quiet", "--constraint", "constraints.txt", "uv")
    ):
        uv = str(python.with_name("uv"))
    if uv and succeeds(uv, "pip", "install", "--python", python, "--compile-bytecode", *wanted, quietly=True):
        return True
    return _pip_install(python, *wanted)


def main(folder: Path, extras: set[str]) -> None:
    if not installed():
        extras.add("embedded")
    # The stamp holds what was installed, and from what. A checkout that has moved is installed again.
    sources = [Path("pyproject.toml").read_bytes(), Path("constraints.txt").read_bytes(), bytes(Path.cwd())]
    wanted = {hashlib.sha256(b"".join(sources)).hexdigest(), *extras}
    python, stamp = folder / "bin/python", folder / "cairn-installed"
    if python.exists() and stamp.exists() and wanted <= set(stamp.read_text().split()):
        return
    print(f"Installing Cairn into {folder} ...", flush=True)
    if not python.exists():
        for dangling in folder.glob("bin/python*"):
            dangling.unlink()
        venv.create(folder, symlinks=True)
    if not install(python, extras):
        sys.exit("The installation failed.")
    stamp.write_text(" ".join(wanted))


if __name__ == "__main__":
    main(Path(sys.argv[1]), set(sys.argv[2:]))
