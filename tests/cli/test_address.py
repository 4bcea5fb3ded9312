import pytest

from service.cli.address import best_for_the_room, checked_public_url, listen, local_url, room_url
from service.config import StartupError


def test_the_room_is_on_the_wifi_and_not_on_a_bridge_or_tunnel():
    adapters = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("tun0", "10.8.0.2"),
        ("eth0", "169.254.3.4"),
        ("wlan0", "192.168.1.23"),
    ]
    assert best_for_the_room(adapters) == "192.168.1.23"
    assert best_for_the_room(adapters[:1]) is None


def test_a_loopback_server_has_no_address_in_the_room():
    with listen("localhost", 0) as listener:
        assert local_url(listener) == f"http://127.0.0.1:{listener.getsockname()[1]}"
        assert room_url(listener) is None


def test_a_public_url_loses_its_last_slash():
    assert checked_public_url("https://cup.example.org/ ") == "https://cup.example.org"


def test_a_public_url_with_a_path_is_refused():
    with pytest.raises(StartupError, match=r"cannot have a path \(/cairn/\)"):
        checked_public_url("https://cup.example.org/cairn/")


@pytest.mark.parametrize(
    "url", ["cup.example.org", "ftp://a", "http://", "http://a:b", "http://a?b", "http://["]
)
def test_a_public_url_that_links_cannot_be_built_on_is_refused(url):
    with pytest.raises(StartupError, match="--public-url"):
        checked_public_url(url)
