"""An entry's `checks` may be absent, and may rise within a stream, but never falls."""

import pytest

from domain.proof.stream_check import Unsound
from tests.support.exports import edit_body, export_of, rehashed, signed, verified
from tests.support.matches import Bench


def export_without_checks_in(*versions):
    bench = Bench()
    bench.move(0, {"type": "resign"})
    export = export_of(bench)
    for version in versions:
        edit_body(export, version, lambda body: body.pop("checks"))
    return signed(rehashed(export))


def test_newer_checks_may_follow_older_ones():
    export = export_without_checks_in(1)
    assert verified(export).heads[0].version == len(export["entries"])


def test_an_entry_cannot_fall_back_to_older_checks():
    with pytest.raises(Unsound, match=r"Entry 2 .* claims older checks"):
        verified(export_without_checks_in(2))
