import pytest


@pytest.fixture
def refusal():
    """The one line with which a command failed."""

    def line(result):
        assert result.returncode == 1, result.stdout + result.stderr
        assert result.stderr.startswith("cairn: ") and result.stderr.count("\n") == 1, result.stderr
        return result.stderr

    return line
