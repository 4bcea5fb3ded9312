"""The wheel alone, away from the checkout, runs the demo."""

import subprocess
import sys
import zipfile

import httpx

from tests.support.client import eventually
from tests.support.joint import make_chain
from tests.support.server import ROOT


def test_the_wheel_plays_the_demo_to_a_champion(tmp_path, start_server, data_dir):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True
    )
    site = tmp_path / "site"
    with zipfile.ZipFile(next(tmp_path.glob("cairn_matches-*.whl"))) as wheel:
        wheel.extractall(site)
    assert "cairn = service.cli.main:main" in next(site.glob("*.dist-info/entry_points.txt")).read_text()

    # PYTHONPATH comes before an editable install of the checkout.
    variables = {"PYTHONPATH": site, "CAIRN_DEMO_PAUSE": 0}
    server = start_server(
        data_dir=data_dir, organizer_key=None, rate_limit=None, args=["--demo"], env=variables
    )
    standings = server.wait_for(r"Standings: (\S+)")[1]
    server.wait_for("demo has ended|demo stopped", seconds=240)
    assert "demo has ended" in server.output

    ranked = httpx.get(standings).json()["standings"]
    assert [row["rank"] for row in ranked] == [1, 2, 3, 3] + [5] * 4 + [9] * 8
    assert f"{ranked[0]['name']} is the champion" in server.output
    assert httpx.get(server.wait_for(r"Its replay: (\S+)")[1]).json()["steps"]
    assert httpx.get(standings.removesuffix("/standings")).json()["options"]["joint_dice"]
    games = {game["id"] for game in httpx.get(f"{server.url}/v1/games").json()["games"]} - {"reported"}
    listed = httpx.get(f"{server.url}/v1/matches", params={"status": "finished", "limit": 100}).json()
    assert {match["game"] for match in listed["matches"]} == games

    season = server.wait_for(r"A finished season: \S+/s/(\S+)")[1]
    table = httpx.get(f"{server.url}/v1/seasons/{season}/standings").json()["standings"]
    assert [row["events"] for row in table] == [3] * 4

    event = server.wait_for(r"against the bots: \S+/t/(\S+)")[1]
    path = f"{server.url}/v1/tournaments/{event}"
    token = httpx.post(f"{path}/sign-ups", json={"name": "Ada"}).json()["token"]
    with httpx.Client(base_url=server.url, headers={"Authorization": f"Bearer {token}"}) as ada:
        match = f"/v1/matches/{eventually(lambda: ada.get(f'{path}/me').json()['match'])}"
        anchor, link = make_chain(length=1)
        eventually(lambda: ada.post(f"{match}/ready", json={"anchor": anchor}).is_success)
        eventually(lambda: ada.post(f"{match}/links", json={"link": link}).is_success)
        eventually(lambda: ada.get(match).json()["status"] == "playing")
