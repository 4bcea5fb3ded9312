"""`cairn verify`"""

import re
from pathlib import Path
from typing import Annotated

import typer

from domain.proof.export import Export
from domain.proof.reading import garbled_text, read_export, read_receipts
from domain.proof.restores import in_utc
from domain.proof.stream_check import Unsound
from domain.proof.verify import Findings, verify
from service.cli.offline import NOT_SOUND, ExportFile, give_up, load, say


def command(
    export_file: ExportFile,
    receipts: Annotated[
        Path | None, typer.Option(help="A JSON array of receipts that you were given.")
    ] = None,
    public_key: Annotated[
        str | None, typer.Option(metavar="HEX", help="The signing key that you trust.")
    ] = None,
) -> None:
    """Check an export, with no server or database. Exit 0: sound, 1: not sound, 2: unreadable."""
    if public_key is not None and not re.fullmatch(r"[0-9a-fA-F]{64}", public_key := public_key.strip()):
        give_up("--public-key takes the 64 hex digits that GET /v1/signing-key gives.")
    export = load(export_file, read_export)
    held = load(receipts, read_receipts) if receipts else []
    try:
        findings = verify(export, held, public_key)
    except Unsound as unsound:
        say(f"Not sound. {unsound}")
        if garbled := garbled_text(export):
            say(
                f"The file may have been garbled in saving: it has {garbled[0]!r:.60} for {garbled[1]!r:.60}. "
                "Save it again with a browser or `curl -o`, and check that copy."
            )
        raise typer.Exit(NOT_SOUND) from None

    head, *matches = findings.heads
    noun = "season" if export.tournaments is not None else "match" if export.matches is None else "tournament"
    say(f"Sound: {noun} {head.stream}, checked up to version {head.version}.")
    if export.tournaments is not None:
        _say_of_season(export, findings)
    elif export.matches is not None:
        say(f"Matches checked, and the bracket against them: {len(matches)}.")
    for match in findings.ahead_of_bracket:
        say(
            f"Match {match} had changed, and the bracket had not yet followed. Export again to check that it did."
        )
    for match, sentences in findings.stand_ins:
        say(f"In match {match}: {sentences}")
    for restore in findings.restores:
        say(restore.claim(head.stream))
    for match, look in findings.looks:
        say(
            f"The operator records that the {look.by.role} {look.by.signatory} was shown the hidden cards of "
            f"{match} at {in_utc(look.at)}, after entry {look.version}."
        )
    if public_key:
        say(f"The key was pinned: {public_key}.")
    else:
        say(
            f"The key was only taken from the file: {export.public_key}. Pass --public-key to check whose it is."
        )
    if held:
        aside = f" Left aside, as they are for other streams: {findings.receipts_aside}."
        say(f"Receipts that match: {findings.receipts_matched}.{aside if findings.receipts_aside else ''}")
    else:
        say("No receipts were given, so the key's holder could have rewritten this history.")
    if findings.erased:
        say(f"Names or statements erased: {findings.erased}.")


def _say_of_season(export: Export, findings: Findings) -> None:
    tournaments = export.tournaments or []
    matches = sum(len(each.matches or ()) for each in tournaments)
    say(f"Tournaments checked: {len(tournaments)}. Matches in them: {matches}.")
    say(f"Players whose rank, points and rating follow from them: {len(export.table or ())}.")
    merges = {(one.merged_from, one.player) for one in findings.relinks if one.merged_from}
    late_links = sum(one.merged_from is None for one in findings.relinks)
    say(f"Who is who is the organizer's word. Links made after a start: {late_links}. Merges: {len(merges)}.")
