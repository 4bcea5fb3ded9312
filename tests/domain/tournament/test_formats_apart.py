"""Outside `formats/`, the domain never asks which format it has."""

import ast
from pathlib import Path
from typing import get_args

import domain
from domain.tournament.formats.registry import FORMATS
from domain.tournament.options import Format, StageFormatName

NAMES = set(get_args(Format))
SOURCES = [path for path in Path(domain.__file__).parent.rglob("*.py") if path.parent.name != "formats"]
# The released names of a tournament without stages.
RELEASED = "released.py"


def mentions(source):
    """Format names other than in declarations of the API's words, and imports of one format's module."""
    tree = ast.parse(source)
    declared = {
        id(inner)
        for node in ast.walk(tree)
        if isinstance(node, ast.AnnAssign | ast.Subscript)
        and ast.unparse(node).startswith(("Literal[", "playoff: Elimination ="))
        for inner in ast.walk(node)
    }
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and node.value in NAMES and id(node) not in declared:
            yield node.value
        elif isinstance(node, ast.ImportFrom) and ".formats" in (node.module or ""):
            yield from NAMES & {node.module.rpartition(".")[2], *(alias.name for alias in node.names)}


def test_nothing_outside_formats_names_one():
    found = {path.name: list(mentions(path.read_text())) for path in SOURCES if path.name != RELEASED}
    assert "evolve.py" in found
    assert {name: words for name, words in found.items() if words} == {}


def test_a_mention_would_be_noticed():
    assert list(mentions('Kind = Literal["swiss"]\nif setup.format in ("heats", "other"): pass')) == ["heats"]
    assert list(mentions("from domain.tournament.formats import swiss, registry")) == ["swiss"]


def test_every_format_that_the_api_takes_is_registered():
    assert set(FORMATS) == set(get_args(StageFormatName))
