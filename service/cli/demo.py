"""`cairn serve --demo`: bots play a tournament, a season, a match of every other game and whoever joins them.

They know only the real API.
"""

import asyncio
import random
import sys
import threading
from dataclasses import dataclass
from typing import Any

import httpx

from service.cli.bot import Refused, call, play_match

GAME = "pebble_poking"
BOTS = (
    *("Agate", "Basalt", "Chert", "Dolomite", "Emery", "Flint", "Granite", "Hornfels"),
    *("Ironstone", "Jasper", "Kyanite", "Lapis", "Marble", "Novaculite", "Obsidian", "Pumice"),
)
OPEN_EVENT = "Demo Open"
SEASON_EVENTS = ("Demo Spring", "Demo Summer", "Demo Autumn")
SEASON_PLAYERS = 4
# After the first sign-up, friends have this many of the bots' pauses to join too.
PAUSES_BEFORE_START = 100


def say(*lines: str) -> None:
    print("".join(f"{line}\n" for line in lines), end="", flush=True)


@dataclass(frozen=True, slots=True)
class Demo:
    http: httpx.AsyncClient
    public_url: str
    organizer_key: str
    pause: float

    async def ask(self, path: str, body: object = None) -> Any:
        return await call(self.http, self.organizer_key, path, body)

    async def run(self) -> None:
        players = await self.enrol_bots()
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self.host_newcomers(await self.open_event(players), players))
            await self.show_bots(players)
            say(f"The demo has ended, but the {OPEN_EVENT} can be joined until you press Ctrl-C.")

    async def show_bots(self, players: list[str]) -> None:
        games = (await self.ask("/v1/games"))["games"]
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self.play_tournament(*await self.open_tournament()))
            tasks.create_task(self.play_season(players))
            for game in games:
                # A `reported` game is played elsewhere.
                if game["id"] not in (GAME, "reported"):
                    match, tokens = await self.open_match(game)
                    tasks.create_task(
                        play_match(self.http, match, tokens, self.pause, scorekeeper=self.organizer_key)
                    )

    async def enrol_bots(self) -> list[str]:
        """The bots who are lasting players. An earlier run's are used again."""
        known = {
            each["external_id"]: each["id"] for each in (await self.ask("/v1/players?q=demo-bot"))["players"]
        }
        bots = [{"name": name, "external_id": f"demo-bot-{name.lower()}"} for name in BOTS[:SEASON_PLAYERS]]
        return [known.get(bot["external_id"]) or (await self.ask("/v1/players", bot))["id"] for bot in bots]

    async def create_event(self, players: list[str], **fields: object) -> str:
        event = {"format": "single_elimination", "visibility": "public", **fields}
        id: str = (await self.ask("/v1/tournaments", event))["id"]
        await self.ask(f"/v1/tournaments/{id}/entrants", {"entrants": [{"player": each} for each in players]})
        return id

    async def play_season(self, players: list[str]) -> None:
        """Its results are drawn by lot and entered, so that it is there at once."""
        rules = {"name": "Demo Season", "points_by_rank": [10, 6, 3, 1], "visibility": "public"}
        season = (await self.ask("/v1/seasons", rules))["id"]
        for name in SEASON_EVENTS:
            id = await self.create_event(players, name=name, game="reported", format="round_robin")
            path = f"/v1/tournaments/{id}"
            await self.ask(f"/v1/seasons/{season}/tournaments", {"tournament": id})
            await self.ask(f"{path}/start", {})
            for series in (await self.ask(f"{path}/bracket"))["series"]:
                result = {"winner": random.choice(series["entrants"])}
                await self.ask(f"{path}/series/{series['id']}/result", result)
        say(f"  A finished season: {self.public_url}/s/{season}")

    async def open_event(self, players: list[str]) -> str:
        """One that an earlier run left open is used again, since nobody else would start it."""
        left = (await self.ask("/v1/tournaments?mine=true&status=registration"))["tournaments"]
        # The clocks end the matches of someone who walks away.
        options = {"sign_up": "open", "capacity": 8, "ready_seconds": 300, "turn_seconds": 300}
        id = next(
            (each["id"] for each in left if each["name"] == OPEN_EVENT), None
        ) or await self.create_event(
            players[:3],
            name=OPEN_EVENT,
            game=GAME,
            options={**options, "joint_dice": True},
            description="Join, and play against the bots. It starts a few seconds after the first sign-up, "
            "unless the demo that opened it has been stopped.",
        )
        say("", f"Join and play against the bots: {self.public_url}/t/{id}")
        return id

    async def host_newcomers(self, event: str, players: list[str]) -> None:
        """Starts the open event once somebody has joined, and opens the next."""
        async with asyncio.TaskGroup() as tasks:
            while True:
                path = f"/v1/tournaments/{event}"
                if await self.await_newcomer(path, players):
                    entrants = (await self.ask(f"{path}/tokens"))["entrants"]
                    bots = {each["id"]: each["token"] for each in entrants if each["player"] in players}
                    tasks.create_task(self.play_matches(path, bots))
                event = await self.open_event(players)

    async def await_newcomer(self, path: str, players: list[str]) -> bool:
        """Whether the event has started, which its organizer may also do, or was cancelled."""
        due = False
        while (view := await self.ask(path))["status"] == "registration":
            joined = any(each["player"] not in players for each in view["entrants"])
            if joined and due:
                await self.ask(f"{path}/start", {})
            else:
                await asyncio.sleep(self.pause * PAUSES_BEFORE_START if joined else 1)
            due = joined
        return bool(view["status"] != "cancelled")

    async def open_match(self, game: Any) -> tuple[str, dict[int, str]]:
        seats = min(max(game["min_seats"], 3), game["max_seats"])
        players = [{"name": name} for name in BOTS[:seats]]
        joint_dice = (await self.ask(f"/v1/games/{game['id']}"))["has_draws"]
        match = {"game": game["id"], "players": players, "visibility": "public", "joint_dice": joint_dice}
        made = await self.ask("/v1/matches", match)
        say(f"  {game['name']}: {self.public_url}/m/{made['match']['id']}")
        return made["match"]["id"], dict(enumerate(made["tokens"]))

    async def open_tournament(self) -> tuple[str, dict[str, str]]:
        cup = {"name": "Demo Cup", "game": GAME, "format": "single_elimination", "visibility": "public"}
        tournament = (await self.ask("/v1/tournaments", {**cup, "options": {"joint_dice": True}}))["id"]
        path = f"/v1/tournaments/{tournament}"
        entered = await self.ask(f"{path}/entrants", {"entrants": [{"name": name} for name in BOTS]})
        await self.ask(f"{path}/start", {})
        say(
            "",
            f"{len(BOTS)} bots are playing Pebble Poking for the Demo Cup.",
            f"  Watch:     {self.public_url}/t/{tournament}",
            f"  Bracket:   {self.public_url}{path}/bracket.svg",
            f"  Standings: {self.public_url}{path}/standings",
            f"  Live feed: {self.public_url}{path}/live",
        )
        return path, {entrant["id"]: entrant["token"] for entrant in entered["entrants"]}

    async def play_matches(self, path: str, tokens: dict[str, str]) -> list[str]:
        """Plays for these entrants to the end. Gives the matches in order, or none if it was cancelled."""
        taken: list[str] = []
        async with asyncio.TaskGroup() as tasks:
            while (status := (await self.ask(path))["status"]) not in ("finished", "cancelled"):
                for series in (await self.ask(f"{path}/bracket"))["series"]:
                    for match in series["matches"]:
                        if match not in taken:
                            taken.append(match)
                            tasks.create_task(self.play_series_match(match, tokens))
                await asyncio.sleep(0.2)
        return taken if status == "finished" else []

    async def play_tournament(self, path: str, tokens: dict[str, str]) -> None:
        if taken := await self.play_matches(path, tokens):
            champion = (await self.ask(f"{path}/standings"))["standings"][0]
            say(
                f"{champion['name']} is the champion of the Demo Cup.",
                f"  The final:  {self.public_url}/m/{taken[-1]}",
                f"  Its replay: {self.public_url}/v1/matches/{taken[-1]}/replay",
            )

    async def play_series_match(self, match: str, tokens: dict[str, str]) -> None:
        # The bracket may name a match a moment before it has opened.
        seats = (await call(self.http, self.organizer_key, f"/v1/matches/{match}", wait_out=(404,)))["seats"]
        if bots := {seat["seat"]: tokens[seat["entrant"]] for seat in seats if seat["entrant"] in tokens}:
            await play_match(self.http, match, bots, self.pause)


async def _play(url: str, public_url: str, organizer_key: str, pause: float) -> None:
    # No proxy from the environment: the server is on this machine.
    async with httpx.AsyncClient(base_url=url, timeout=30, trust_env=False) as http:
        try:
            await Demo(http, public_url, organizer_key, pause).run()
        except* (Refused, httpx.TransportError) as failures:
            cause: BaseException = failures
            while isinstance(cause, BaseExceptionGroup):
                cause = cause.exceptions[0]
            print(f"cairn: the demo stopped: {cause}", file=sys.stderr, flush=True)


def start_demo(url: str, public_url: str, organizer_key: str, pause: float) -> None:
    playing = _play(url, public_url, organizer_key, pause)
    threading.Thread(target=asyncio.run, args=(playing,), name="demo", daemon=True).start()
