"""A season's export, what a forger could do to it, and its audit."""

import copy
import json

import msgspec
import pytest

from domain.proof.export import Gap, StreamHead, TableRow, manifest_message
from domain.proof.stream_check import Unsound
from tests.support.client import Client, eventually
from tests.support.exports import SIGNER, edit_body, rehashed, signed, verified
from tests.support.seasons import Season
from tests.support.server import cairn
from tests.support.tournaments import Cup


@pytest.fixture(scope="module")
def season(server):
    """An overturned final, an event that was linked late, a merge by way of a third player, and a removed event."""
    api = Client(server)
    season = Season(api)
    season.january = season.event(["Ann", "Bo"], name="January", game="pebble_poking")
    match = season.january.win(1, 2)
    season.before = season.table()
    api.post(f"{match}/rulings", {"type": "set_result", "winners": [1], "reason": "Ann held the phone."})
    eventually(lambda: season.table() != season.before)
    february = Cup(api, 2, name="February")
    february.enter(1, 2)
    season.add(february)
    february.post(f"/entrants/{february.ids[1]}/player", {"player": season.player("Cy")["id"]})
    season.finished(["Annie", "Cy"], name="March")
    for source, target in ("Annie", "Anne"), ("Anne", "Ann"):
        api.post(f"/v1/players/{season.player(source)['id']}/merge", {"into": season.player(target)["id"]})
    season.remove(season.finished(["Bo", "Ann"], name="April"))
    season.export = season.get("/export")
    return season


def signed_again(export):
    """As the key's holder could, with every hash and manifest made to fit."""
    for part in export["tournaments"] + export["players"]:
        signed(rehashed(part))
    signed(rehashed(export))
    manifest = export["manifest"]
    manifest["heads"] += [
        head for part in export["tournaments"] + export["players"] for head in part["manifest"]["heads"]
    ]
    message = manifest_message(
        manifest["exported_at"],
        manifest["words_digest"],
        msgspec.convert(manifest["heads"], list[StreamHead]),
        msgspec.convert(export.get("gaps", []), list[Gap]),
        msgspec.convert(export.get("table"), list[TableRow] | None),
    )
    manifest["signature"] = SIGNER.sign(message)
    return export


def test_the_export_holds_the_table_and_verifies_offline(season, tmp_path):
    assert season.before == [(1, "Ann", 10), (2, "Bo", 6)]
    assert [(rank, points) for rank, _, points in season.table()] == [(1, 16), (1, 16), (3, 10)]
    assert season.export["table"] == [
        {"rank": row["rank"], "player": row["player"], "points": row["points"], **row["rating"]}
        for row in season.get("/standings")["standings"]
    ]
    assert signed_again(copy.deepcopy(season.export)) == season.export
    file, receipts = tmp_path / "season.json", tmp_path / "receipts.json"
    file.write_text(json.dumps(season.export))
    receipts.write_text(json.dumps([season.created["receipt"], season.january.get("/receipt")]))
    said = cairn("verify", file, "--receipts", receipts, "--public-key", SIGNER.public_key)
    assert said.returncode == 0, said.stdout + said.stderr
    for words in (f"Sound: season {season.id}", "checked: 3.", "after a start: 1. Merges: 2.", "match: 2."):
        assert words in said.stdout
    replayed = cairn("replay", file).stdout
    assert "Added: January." in replayed and "Bo: 10 points, rated 27.6" in replayed


def test_the_audit_lists_late_links_merges_and_removed_events(season):
    audit = season.get("/audit", token=None)
    assert (audit["verified"], audit["problem"], audit["gaps"]) == (True, None, [])
    assert [[one["text"] for one in audit[part]] for part in ("late_links", "merges", "removed")] == [
        ["After the start of February, its entrant Player 1 is linked to the player Cy."],
        ["Annie is merged into Anne.", "Anne is merged into Ann."],
        ["Removed: April."],
    ]


def row(export, **changes):
    last = export["table"][-1]
    last.update({name: last[name] + change for name, change in changes.items()})


def swap_in_body(export, version, old, new):
    entry = export["entries"][version - 1]
    assert old in entry["body"]
    entry["body"] = entry["body"].replace(old, new)


def other_winner(export):
    """A whole other history, which the rules allow, under the true table."""
    march = export["tournaments"][2]
    version, entry = next(
        (n, one) for n, one in enumerate(march["entries"], 1) if '"enter_result"' in one["body"]
    )
    entrants = [one["id"] for one in json.loads(march["entries"][1]["body"])["command"]["entrants"]]
    swap_in_body(
        march,
        version,
        f'"winner":"{json.loads(entry["body"])["command"]["winner"]}"',
        f'"winner":"{entrants[1]}"',
    )


def another_owner(export):
    owner = json.loads(export["entries"][0]["body"])["actor"]["id"]
    for entry in export["tournaments"][1]["entries"]:
        entry["body"] = entry["body"].replace(owner, "o_other")


FORGERIES = {
    "points": (lambda export: row(export, points=1), "with 11 points, but the results give rank 3 with 10"),
    "rank": (lambda export: row(export, rank=-2), "rank 1 with 10 points"),
    "rating": (lambda export: row(export, mu=2e-6), "the table rates"),
    "deviation": (lambda export: row(export, sigma=-2e-6), "the table rates"),
    "order of the tied": (lambda export: export["table"].insert(0, export["table"].pop(1)), "above"),
    "a player left out": (lambda export: export["table"].pop(), "leaves out"),
    "a player twice": (lambda export: export["table"].append(export["table"][-1]), "twice"),
    "no table": (lambda export: export.pop("table"), "has no table"),
    "an event left out": (lambda export: export["tournaments"].pop(1), "the export lacks it"),
    "an event twice": (lambda export: export["tournaments"].append(export["tournaments"][1]), "twice"),
    "a removal undone": (lambda export: export["entries"].pop(), "the export lacks it"),
    "an event called damaged": (
        lambda export: export.update(
            gaps=[{"stream": export["tournaments"].pop(0)["manifest"]["heads"][0]["stream"], "version": 1}]
        ),
        "the table",
    ),
    "another organizer's event": (another_owner, "another organizer"),
    "a match left out": (lambda export: export["tournaments"][0]["matches"].pop(), "the export lacks"),
    "another winner": (other_winner, "the table"),
    "other scoring": (lambda export: swap_in_body(export, 1, "[10.0,", "[11.0,"), "the table gives"),
    "scoring that was not asked for": (
        lambda export: edit_body(export, 1, lambda body: body["events"][0]["setup"].update(best=1)),
        "entry 1 of",
    ),
    "other ratings": (
        lambda export: swap_in_body(export, 1, 'rating_version":1', 'rating_version":2'),
        "cannot be read",
    ),
    "a merge without its log": (lambda export: export["players"].pop(), "no player's log"),
    "a merge that was never made": (lambda export: export["players"][0]["entries"].pop(), "no player's log"),
}


@pytest.mark.parametrize("forgery", FORGERIES)
def test_a_forgery_is_found_though_its_hashes_and_signatures_fit(season, forgery):
    forge, words = FORGERIES[forgery]
    forge(export := copy.deepcopy(season.export))
    with pytest.raises(Unsound) as found:
        verified(signed_again(export))
    assert words in str(found.value).lower()


def test_the_manifest_signs_the_table_and_the_names_and_a_receipt_pins_each_log(season):
    row(export := copy.deepcopy(season.export), mu=5e-7)
    with pytest.raises(Unsound, match="signature on the manifest"):
        verified(export)
    assert verified(signed_again(export))
    export["names"][export["table"][0]["player"]] = "Mallory"
    with pytest.raises(Unsound, match="names or texts"):
        verified(export)

    export = copy.deepcopy(season.export)
    edit_body(export, 1, lambda body: body.update(salt="00"))
    assert verified(signed_again(export))
    with pytest.raises(Unsound, match="rewritten"):
        verified(export, [season.created["receipt"]])


@pytest.mark.parametrize("level", ["season", "tournament", "match", "player"])
def test_every_level_has_one_reading_and_no_entry_after_its_export(season, level):
    def forged(change):
        export = copy.deepcopy(season.export)
        january = export["tournaments"][0]
        match, player = january["matches"][0], export["players"][0]
        change({"season": export, "tournament": january, "match": match, "player": player}[level])
        signed(rehashed(match))
        return signed_again(export)

    with pytest.raises(Unsound, match=r"Entry 1 .* the key 'salt' twice"):
        verified(forged(lambda part: swap_in_body(part, 1, '"salt":', '"salt":"","salt":')))
    with pytest.raises(Unsound, match=r"Entry 1 .* after the export"):
        verified(forged(lambda part: part["manifest"].update(exported_at="2020-01-01T00:00:00Z")))
    part_of_another_kind = "matches" if level != "tournament" else "players"
    with pytest.raises(Unsound, match=f"has `{part_of_another_kind}`, which a {level}'s export"):
        verified(forged(lambda part: part.update({part_of_another_kind: []})))


def test_no_entry_of_a_tournament_is_dated_after_the_season_around_it(season):
    export = copy.deepcopy(season.export)
    march = export["tournaments"][2]
    march["manifest"]["exported_at"] = later = "2999-01-01T00:00:00Z"
    edit_body(march, len(march["entries"]), lambda body: body.update(at=later))
    with pytest.raises(Unsound, match=f"dated 2999-01-01 00:00:00 UTC, after the export of {season.id}"):
        verified(signed_again(export))
