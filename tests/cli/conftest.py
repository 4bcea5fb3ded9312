import pytest


@pytest.fixture
def refusal():
    """The one line with which a command failed."""

    def line(result):
        assert result.returncode == 1, result.stdout + result.stderr
        # The tests' own PostgreSQL runs without fsync, which Cairn warns of.
        lines = [line for line in result.stderr.splitlines() if "fsync" not in line]
        assert len(lines) == 1 and lines[0].startswith("cairn: "), result.stderr
        return lines[0]

    return line
