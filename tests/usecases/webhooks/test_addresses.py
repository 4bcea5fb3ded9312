"""The guard on addresses, as pure functions: nothing here is looked up or connected to."""

from ipaddress import ip_address, ip_network

import pytest

from domain.refusal import Refusal
from service.usecases.webhooks import discord
from service.usecases.webhooks.addresses import check_not_private, may_reach, parse_address

INSIDE = """
    127.0.0.1 127.9.9.9 0.0.0.0 0.1.2.3 10.0.0.1 172.16.0.1 172.31.255.255 192.168.1.1 169.254.169.254 100.64.0.1
    192.0.0.192 198.18.0.1 168.63.129.16 224.0.0.1 240.0.0.1 255.255.255.255 :: ::1 fe80::1 fc00::1 fd00:ec2::254
    fec0::1 ff0e::1 ::ffff:127.0.0.1 ::ffff:10.0.0.1 ::127.0.0.1 64:ff9b::a00:1 64:ff9b:1::1 2002:7f00:1:: 2001::1
"""


def test_only_public_addresses_may_be_reached():
    assert [each for each in INSIDE.split() if may_reach(ip_address(each), ())] == []
    public = ["93.184.215.14", "172.32.0.1", "2606:4700::1", "::ffff:93.184.215.14", "64:ff9b::5db8:d70e"]
    assert all(may_reach(ip_address(each), ()) for each in public)


def test_a_listed_network_opens_itself_and_no_other():
    allowed = [ip_network("127.0.0.0/8"), ip_network("fc00::/64")]
    reached = [each for each in INSIDE.split() if may_reach(ip_address(each), allowed)]
    assert reached == ["127.0.0.1", "127.9.9.9", "fc00::1", "::ffff:127.0.0.1"]


@pytest.mark.parametrize(
    "host",
    [
        "localhost",
        "A.LocalHost.",
        "127.1",
        "0x7f.0.0.1",
        "2130706433",
        "017700000001",
        "[::1]",
        "１２７.0.0.1",
        "a.org@10.1",
    ],
)
def test_a_private_host_is_refused_however_it_is_spelt(host):
    with pytest.raises(Refusal, match="CAIRN_WEBHOOK_ALLOW"):
        check_not_private(parse_address(f"http://{host}/"), ())


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        *(
            (url, "must begin with")
            for url in ("file:///hush", "gopher://a.test/hush", "a.test/hush", "//a.test")
        ),
        *(
            (f"http://{url}/hush", "no proper host")
            for url in ("", "a..b", "a:0", "a:70000", "a:x", "[::1", "[fe80::1%25e]")
        ),
        *((f"http://a.test{sign}hush", "cannot hold") for sign in ("/ ", "/\r\n", "\\@", "/\0", "/\ud800")),
    ],
)
def test_a_malformed_address_is_refused_with_the_cause_and_is_not_quoted(url, cause):
    with pytest.raises(Refusal, match=cause) as refusal:
        parse_address(url)
    assert "hush" not in refusal.value.detail


def test_an_address_is_made_fit_for_a_request():
    address = parse_address("HTTPS://al:p%40ss@Bücher.test:8443/süß%2F?a=é#top")
    assert (address.authority, address.path, address.query) == (
        "xn--bcher-kva.test:8443",
        "/s%C3%BC%C3%9F%2F",
        "a=%C3%A9",
    )
    assert address.authorization == "Basic YWw6cEBzcw=="
    check_not_private(address, ())


def test_a_discord_webhook_is_told_from_other_addresses():
    for start in ("discord.com/api", "canary.discord.com/api/v10", "discordapp.com/api"):
        assert discord.is_discord(parse_address(f"https://{start}/webhooks/12/to-k_en?thread_id=3"))
    assert not discord.is_discord(parse_address("https://club.test/api/webhooks/12/token"))
    assert discord.is_other_discord_page(parse_address("https://discord.com/channels/1/2"))
