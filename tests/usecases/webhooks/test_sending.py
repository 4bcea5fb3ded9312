"""One attempt, against receivers of the test's own on loopback."""

import ssl
import subprocess
from contextlib import aclosing
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime
from ipaddress import ip_address, ip_network

import pytest

from service.usecases.webhooks import sending
from service.usecases.webhooks.addresses import parse_address
from tests.support.postgres import run
from tests.support.receiver import Receiver

LOOPBACK = [ip_network("127.0.0.1/32")]


def post(url, allowed=LOOPBACK, **options):
    async def attempt():
        async with aclosing(sending.Sender(allowed, **options)) as sender:
            return await sender.post(parse_address(url), {}, b"{}")

    return run(attempt())


@pytest.fixture
def receiver():
    with Receiver() as receiver:
        yield receiver


@pytest.fixture
def lookups(monkeypatch):
    """Stands in for the name server, which says that every name is on loopback."""
    asked = []

    async def resolve(host):
        asked.append(host)
        return [ip_address("127.0.0.1")]

    monkeypatch.setattr(sending, "_resolve", resolve)
    return asked


def test_each_attempt_checks_the_address_that_it_would_connect_to(receiver, lookups):
    named = receiver.url.replace("127.0.0.1", "bot.test")
    for url in (receiver.url, named):
        assert "CAIRN_WEBHOOK_ALLOW" in post(url, allowed=[]).error
    assert receiver.requests == []
    assert post(named).error is None
    assert receiver.requests[0].headers["host"] == named.removeprefix("http://")
    # Once for each attempt: no second answer could have taken the checked one's place.
    assert lookups == ["bot.test"] * 2


def test_the_systems_resolver_gives_addresses():
    assert run(sending._resolve("127.0.0.1")) == [ip_address("127.0.0.1")]


def test_no_redirect_is_followed_and_no_proxy_is_used(receiver, monkeypatch):
    with Receiver() as other:
        monkeypatch.setenv("http_proxy", other.url)
        receiver.answer = lambda request: (307, {"location": other.url}, b"")
        assert "redirect" in post(receiver.url).error
        assert (len(receiver.requests), other.requests) == (1, [])


def test_a_receiver_that_hangs_or_hangs_up_is_a_failure(receiver):
    receiver.answer = receiver.hang
    assert post(receiver.url, timeout=0.2).error == "It did not answer within 0.2 seconds."
    receiver.answer = lambda request: 1 / 0
    assert post(receiver.url).error == "It hung up, or its answer was not HTTP."


def test_a_wait_that_is_asked_for_is_understood_and_nonsense_is_not(receiver):
    def wait(*answer):
        receiver.answer = lambda request: answer
        return post(receiver.url).wait_seconds

    in_an_hour = format_datetime(datetime.now(UTC) + timedelta(hours=1), usegmt=True)
    assert wait(503, {"retry-after": in_an_hour}, b"") == pytest.approx(3600, abs=60)
    assert wait(429, {"retry-after": "7"}, b"<html>") == 7
    assert wait(429, {"retry-after": "inf"}, b"[" * 300_000) == wait(503, {"retry-after": "-1"}, b"") == 0


def test_a_certificate_must_be_trusted_and_be_for_the_name(tmp_path, lookups, monkeypatch):
    pem = tmp_path / "bot.pem"
    making = "openssl req -x509 -newkey ed25519 -nodes -subj /CN=bot.test -addext subjectAltName=DNS:bot.test"
    subprocess.run([*making.split(), "-keyout", pem, "-out", pem], check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(pem)
    with Receiver(tls=tls) as receiver:
        named = receiver.url.replace("127.0.0.1", "bot.test")
        assert post(named).error == "Its certificate is not valid."
        monkeypatch.setattr(sending, "_trusted_roots", lambda: ssl.create_default_context(cafile=pem))
        assert post(named.replace("bot.", "other.")).error == "Its certificate is not valid."
        assert (post(named).error, len(receiver.requests)) == (None, 1)
