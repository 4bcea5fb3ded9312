"""Whether an export is sound, with nothing but the file, a public key and a player's receipts."""

from collections import defaultdict
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from msgspec import Struct
from nacl.exceptions import CryptoError
from nacl.signing import VerifyKey

from domain.match.looks import Look, looks_in
from domain.match.outbound import names_in
from domain.match.stand_ins import stand_ins_of
from domain.proof.envelope import check_envelope, nested
from domain.proof.export import FORMATS, Export, StreamHead, manifest_message, words_digest
from domain.proof.match_check import MatchCheck
from domain.proof.receipts import Receipt, key_id_of, receipt_message
from domain.proof.restores import Restore, restores_in
from domain.proof.stream_check import StreamCheck, Unsound
from domain.words import name_key

if TYPE_CHECKING:
    from domain.season.relinks import Relink
    from domain.tournament.state import Tournament


class Findings(Struct):
    """What a sound export was found to be."""

    # The exported stream's, then those of all that it holds.
    heads: list[StreamHead]
    receipts_matched: int
    # Receipts for streams that the export does not hold.
    receipts_aside: int
    erased: int
    # Matches whose newest news the tournament had not yet taken in when it was exported.
    ahead_of_bracket: list[str]
    restores: Sequence[Restore] = ()
    # In a season's tournaments.
    relinks: Sequence["Relink"] = ()
    # Officials' looks at hidden cards, each with its match.
    looks: Sequence[tuple[str, Look]] = ()
    # For each match in which an official sent moves or a seat gave no nonce, its id and that in words.
    stand_ins: Sequence[tuple[str, str]] = ()


def verify(export: Export, receipts: Sequence[Receipt] = (), public_key: str | None = None) -> Findings:
    """Raises Unsound. Entries come before signatures, so that a forgery is named by the entry that it changed."""
    verifier = _Verifier(public_key or export.public_key, receipts)
    try:
        return _findings(verifier, export, len(receipts))
    except Unsound as unsound:
        _add_claims(unsound, verifier, export)
        raise


def _add_claims(unsound: Unsound, verifier: "_Verifier", export: Export) -> None:
    """A restore can be why a receipt conflicts. It excuses nothing, since a rewrite would look the same."""
    if not export.manifest.heads:
        return
    stream, restores = _stream_of(export), restores_in(verifier.signed_texts(export))
    for outer, inner in nested(export):
        if inner.manifest.heads and _stream_of(inner) == unsound.stream:
            stream = _stream_of(inner)
            restores = restores_in(verifier.signed_texts(inner), verifier.signed_texts(outer))
    claims = [restore.claim(stream) for restore in restores]
    if claims and unsound.stream == stream and all((unsound.version or 0) <= one.version for one in restores):
        claims.append("That would not have changed this entry.")
    unsound.args = (" ".join([str(unsound), *claims]),)


def _findings(verifier: "_Verifier", export: Export, receipts: int) -> Findings:
    relinks: Sequence[Relink] = ()
    if export.tournaments is not None:
        heads, relinks = _check_season(verifier, export)
    elif export.matches is not None:
        heads, _ = _check_tournament(verifier, export)
    else:
        match = MatchCheck(_stream_of(export))
        heads = [verifier.check_stream(match, export)]
        _check_ended(match)
        verifier.check_manifest(export, heads, "match")
    parts = [export, *(inner for _, inner in nested(export))]
    if gaps := [gap for part in parts for gap in part.gaps]:
        places = ", ".join(f"{gap.stream} from entry {gap.version}" for gap in gaps)
        what = "matches" if export.tournaments is None else "logs"
        raise Unsound(
            f"the export has gaps, where the service says that {what} are damaged: {places}. "
            "All that it does hold was checked, and nothing else is wrong"
        )

    matched = sum(len(verifier.receipts[head.stream]) for head in heads)
    if receipts and not matched and not any(verifier.receipts[stream] for stream in verifier.unfinished):
        raise Unsound(
            f"none of the receipts is for {heads[0].stream}, so this is not the history that they vouch for"
        )
    erased = sum(
        [*part.names.values(), *(stored.text for stored in part.texts.values())].count(None) for part in parts
    )
    restores = restores_in(verifier.signed_texts(export))
    looks = [
        (_stream_of(part), look)
        for part in parts
        for look in looks_in({key: stored.text for key, stored in part.texts.items()})
    ]
    return Findings(
        heads=heads,
        receipts_matched=matched,
        receipts_aside=receipts - matched,
        erased=erased,
        ahead_of_bracket=verifier.ahead,
        restores=restores,
        relinks=relinks,
        looks=looks,
        stand_ins=verifier.stand_ins,
    )


def _check_tournament(verifier: "_Verifier", export: Export) -> tuple[list[StreamHead], "Tournament"]:
    # Here, so that verifying a match does not wait for the formats to load.
    from domain.proof.tournament_check import TournamentCheck

    tournament, gaps = TournamentCheck(_stream_of(export)), {gap.stream for gap in export.gaps}
    heads, seen = [verifier.check_stream(tournament, export)], set()
    for inner in export.matches or ():
        match = MatchCheck(_stream_of(inner))
        heads.append(verifier.check_stream(match, inner))
        _check_ended(match)
        if (slot := tournament.check_match(match)) in seen:
            raise Unsound("another match of the export has the same place in the bracket", match.stream, 1)
        seen.add(slot)
        if tournament.counts_another_result(match, slot):
            why = f"it is missing: the bracket still counts a result that match {match.stream} no longer has"
            raise Unsound(why, tournament.stream, tournament.version + 1)
        if not tournament.has_heard_the_last_of(match, slot):
            verifier.ahead.append(match.stream)
        verifier.check_manifest(inner, heads[-1:], "match")
    if gaps:
        seen |= {slot for slot in tournament.opened if tournament.state.match_id(slot) in gaps}
    if missing := tournament.decided_slots() - seen:
        raise Unsound(f"the bracket counts a match of series {min(missing).series} that the export lacks")
    for slot in sorted(tournament.opened.keys() - seen):
        verifier.unfinished.add(stream := tournament.state.match_id(slot))
        if slot in tournament.state.voided and verifier.receipts[stream]:
            raise Unsound(
                f"the tournament voided match {stream}, which has receipts, and the export lacks it"
            )
    verifier.check_manifest(export, heads, "tournament")
    return heads, tournament.state


def _check_season(verifier: "_Verifier", export: Export) -> tuple[list[StreamHead], list["Relink"]]:
    from domain.player import PLAYER
    from domain.proof.season_check import SeasonCheck
    from domain.season.relinks import relinks_in
    from domain.season.results import results_of

    season, gaps = SeasonCheck(_stream_of(export)), {gap.stream for gap in export.gaps}
    heads = [verifier.check_stream(season, export)]
    owners, events, relinks, players = [], [], [], {}
    for inner in export.tournaments or ():
        own_heads, tournament = _check_tournament(verifier, inner)
        heads += own_heads
        owners.append((tournament.id, tournament.owner))
        events.append(results_of(tournament))
        relinks += relinks_in(tournament.id, (entry.body.encode() for entry in inner.entries))
    season.check_events(owners, gaps)
    for inner in export.players or ():
        player = StreamCheck(PLAYER, _stream_of(inner))
        heads.append(verifier.check_stream(player, inner))
        verifier.check_manifest(inner, heads[-1:], "player")
        if player.state.id != player.stream:
            raise Unsound(f"it opens the player {player.state.id}", player.stream, 1)
        players[player.stream] = player.state
    for relink in relinks:
        if relink.merged_from is not None:
            season.check_merge(relink, players, gaps)
    if export.table is None:
        raise Unsound("the season's export has no table")
    season.check_table(export.table, events)
    verifier.check_manifest(export, heads, "season")
    return heads, relinks


class _Verifier:
    def __init__(self, public_key: str, receipts: Sequence[Receipt]) -> None:
        self._public_key = public_key.lower()
        self.receipts: dict[str, list[Receipt]] = defaultdict(list)
        for receipt in sorted(receipts, key=lambda receipt: receipt.version):
            self.receipts[receipt.stream].append(receipt)
        # Matches that have changed since their bracket last heard, and those still being played.
        self.ahead: list[str] = []
        self.unfinished: set[str] = set()
        self.stand_ins: list[tuple[str, str]] = []

    def check_stream(self, check: StreamCheck[Any], export: Export) -> StreamHead:
        pending, vouched = self.receipts[check.stream][::-1], 0
        for entry in export.entries:
            check.take(entry.version, entry.body.encode(), entry.hash)
            while pending and pending[-1].version <= check.version:
                self._check_receipt(receipt := pending.pop())
                if receipt.hash != entry.hash:
                    since = f"one since entry {vouched}" if vouched else "an earlier one"
                    raise check.wrong(
                        f"a signed receipt gives it another hash, so it or {since} was rewritten"
                    )
                vouched = check.version
        if pending:
            self._check_receipt(pending[-1])
            why = f"it is missing, though a signed receipt shows entry {pending[0].version}: the export was cut short"
            raise Unsound(why + ", or is older than the receipt", check.stream, check.version + 1)
        check.check_words(export.texts)
        if isinstance(check, MatchCheck) and check.version and (found := stand_ins_of(check.state)):
            words = {name_key(id): name for id, name in export.names.items() if name is not None}
            self.stand_ins.append((check.stream, " ".join(found.sentences(names_in(check.state, words)))))
        return StreamHead(check.stream, check.version, check.hash.hex())

    def check_manifest(self, export: Export, heads: list[StreamHead], kind: str) -> None:
        manifest, stream = export.manifest, heads[0].stream
        if export.format not in FORMATS or export.public_key.lower() != self._public_key:
            raise Unsound(
                f"the export of {stream} is under the key {export.public_key}, not {self._public_key}"
            )
        if not self._has_signed_manifest(export) or manifest.key_id != key_id_of(self._public_key):
            raise Unsound(f"the signature on the manifest of {stream} is not that key's")
        if manifest.heads != heads:
            signed = manifest.heads[0]
            if signed == heads[0]:
                parts = "matches" if export.tournaments is None else "tournaments, matches and players"
                raise Unsound(f"the {parts} of {stream} are not those that its manifest lists")
            if signed.version > heads[0].version:
                raise Unsound(
                    "it is missing, though the signed manifest counts it", stream, heads[0].version + 1
                )
            if signed.version < heads[0].version:
                raise Unsound("the signed manifest ends before it", stream, signed.version + 1)
            why = "the signed manifest gives it another hash, so it or an earlier one was rewritten"
            raise Unsound(why, stream, signed.version)
        if manifest.words_digest != words_digest(export.names, export.texts):
            raise Unsound(f"the names or texts of {stream} are not those that its manifest was signed over")
        check_envelope(export, stream, kind)

    def signed_texts(self, export: Export) -> dict[str, str | None]:
        """None at all unless the key's holder signed them, so that nobody else can plead a restore."""
        digest = words_digest(export.names, export.texts)
        if digest != export.manifest.words_digest or not self._has_signed_manifest(export):
            return {}
        return {key: stored.text for key, stored in export.texts.items()}

    def _has_signed_manifest(self, export: Export) -> bool:
        manifest = export.manifest
        message = manifest_message(
            manifest.exported_at, manifest.words_digest, manifest.heads, export.gaps, export.table
        )
        return self._signed(message, manifest.signature)

    def _check_receipt(self, receipt: Receipt) -> None:
        if not self._signed(
            receipt_message(receipt.stream, receipt.version, receipt.hash), receipt.signature
        ):
            raise Unsound(
                f"the receipt for entry {receipt.version} of {receipt.stream} is not signed by the key "
                f"{self._public_key}: the receipt is false, or the export was signed again under another key"
            )

    def _signed(self, message: bytes, signature: str) -> bool:
        # `fromhex` would skip spaces.
        if (len(self._public_key), len(signature)) != (64, 128):
            return False
        try:
            VerifyKey(bytes.fromhex(self._public_key)).verify(message, bytes.fromhex(signature))
        except (CryptoError, ValueError):
            return False
        return True


def _stream_of(export: Export) -> str:
    if not export.manifest.heads:
        raise Unsound("the manifest names no stream")
    return export.manifest.heads[0].stream


def _check_ended(match: MatchCheck) -> None:
    if not match.state.ended:
        raise Unsound(
            "it is missing: the match has not ended, so the export was cut short",
            match.stream,
            match.version + 1,
        )
