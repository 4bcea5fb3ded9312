"""`cairn serve --demo`: bots play a tournament, and one match of every other game, through the real API."""

import asyncio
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
        games = (await self.ask("/v1/games"))["games"]
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self.play_tournament(*await self.open_tournament()))
            for game in games:
                # A `reported` game is played elsewhere.
                if game["id"] not in (GAME, "reported"):
                    match, tokens = await self.open_match(game)
                    tasks.create_task(
                        play_match(self.http, match, tokens, self.pause, scorekeeper=self.organizer_key)
                    )
        say("The demo has ended. Cairn keeps serving until you press Ctrl-C.")

    async def open_match(self, game: Any) -> tuple[str, dict[int, str]]:
        seats = min(max(game["min_seats"], 3), game["max_seats"])
        players = [{"name": name} for name in BOTS[:seats]]
        made = await self.ask("/v1/matches", {"game": game["id"], "players": players, "visibility": "public"})
        say(f"  {game['name']}: {self.public_url}/m/{made['match']['id']}")
        return made["match"]["id"], dict(enumerate(made["tokens"]))

    async def open_tournament(self) -> tuple[str, dict[str, str]]:
        cup = {"name": "Demo Cup", "game": GAME, "format": "single_elimination", "visibility": "public"}
        tournament = (await self.ask("/v1/tournaments", cup))["id"]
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

    async def play_tournament(self, path: str, tokens: dict[str, str]) -> None:
        taken: list[str] = []
        async with asyncio.TaskGroup() as tasks:
            while (status := (await self.ask(path))["status"]) not in ("finished", "cancelled"):
                for series in (await self.ask(f"{path}/bracket"))["series"]:
                    for match in series["matches"]:
                        if match not in taken:
                            taken.append(match)
                            tasks.create_task(self.play_series_match(match, tokens))
                await asyncio.sleep(0.2)
        if status == "finished" and taken:
            champion = (await self.ask(f"{path}/standings"))["standings"][0]
            say(
                f"{champion['name']} is the champion of the Demo Cup.",
                f"  The final:  {self.public_url}/m/{taken[-1]}",
                f"  Its replay: {self.public_url}/v1/matches/{taken[-1]}/replay",
            )

    async def play_series_match(self, match: str, tokens: dict[str, str]) -> None:
        # The bracket may name a match a moment before it has opened.
        seats = (await call(self.http, self.organizer_key, f"/v1/matches/{match}", wait_out=(404,)))["seats"]
        await play_match(
            self.http, match, {seat["seat"]: tokens[seat["entrant"]] for seat in seats}, self.pause
        )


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
