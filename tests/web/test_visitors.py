"""What every browser test watches for would be noticed."""

from tests.support.client import eventually

SLIPS = """async () => {
  await fetch("/healthz?key=secret", { headers: { Authorization: "Bearer secret" } });
  await fetch("http://elsewhere.test/").catch(() => {});
}"""


def test_a_token_in_an_address_and_a_request_that_leaves_are_faults(visit):
    page = visit.phone("/healthz")
    page.evaluate(SLIPS)
    eventually(lambda: page.wait_for_timeout(10) or len(visit.faults) == 2)
    assert sorted(fault.partition(":")[0] for fault in visit.faults) == [
        "a request left the server",
        "a token is in an address",
    ]
    visit.faults.clear()
