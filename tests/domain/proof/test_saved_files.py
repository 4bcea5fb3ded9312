"""An honest export that was damaged in saving: `cairn verify` names the cause."""

import gzip
import json

import pytest
import typer

from domain.proof.reading import Unreadable, read_export
from service.cli.verify import command
from tests.support.exports import export_of, signed
from tests.support.matches import Bench


@pytest.fixture(scope="module")
def saved():
    bench = Bench()
    bench.move(0, "resign")
    export = export_of(bench)
    export["names"]["seat_0"] = "Zoë"
    return json.dumps(signed(export), ensure_ascii=False, indent=1).encode()


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (gzip.compress, "a gzip file"),
        (lambda raw: b"\n<!doctype html>", "a web page"),
        (lambda raw: b"HTTP/1.1 200 OK\r\n\r\n" + raw, "with its headers"),
        (lambda raw: raw.decode().encode("cp1252"), r"not UTF-8 at byte \d"),
        (lambda raw: raw.replace(b'"format"', "“format”".encode()), "at line 2, column 2"),
    ],
)
def test_an_unreadable_file_is_told_what_it_is(saved, damage, cause):
    with pytest.raises(Unreadable, match=cause):
        read_export(damage(saved))


@pytest.mark.parametrize(
    ("damage", "hint"),
    [
        (lambda raw: raw.decode("cp437").encode("utf-16"), "it has 'Zo├½' for 'Zoë'"),
        (lambda raw: raw.decode("cp1252").encode(), "it has 'ZoÃ«' for 'Zoë'"),
        (lambda raw: raw.replace(b"Zo", b"Chlo"), None),
    ],
)
def test_garbled_names_are_not_sound_and_are_told_from_changed_ones(saved, damage, hint, tmp_path, capsys):
    (file := tmp_path / "match.json").write_bytes(saved)
    command(file)
    file.write_bytes(damage(saved))
    with pytest.raises(typer.Exit) as left:
        command(file)
    said = capsys.readouterr().out
    assert left.value.exit_code == 1
    assert hint in said if hint else "garbled" not in said
