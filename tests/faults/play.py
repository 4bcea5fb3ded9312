"""A tournament played to its end by clients, with the disputes and corrections of a real one."""

import asyncio
from contextlib import asynccontextmanager, nullcontext

from tests.faults.clients import DamagedStream, Following

SWISS_INTO_A_CUT = [
    {"format": "swiss", "options": {"rounds": 2}, "advance": 4},
    {"format": "single_elimination"},
]
# A format, its entrants, its options and any stages.
FORMATS = (
    ("single_elimination", 4, {"third_place": True, "turn_seconds": 3600}),
    ("double_elimination", 3, {}),
    ("swiss", 4, {}),
    ("round_robin", 3, {}),
    ("groups", 4, {"groups": 2, "advance": 1}),
    ("single_elimination", 3, {"matches_per_series": 3}),
    ("swiss", 9, {"rounds": 3}),
    ("double_elimination", 8, {}),
    ("stages", 6, {}, SWISS_INTO_A_CUT),
)
LOOK_SECONDS = 0.1
CATCH_UP_SECONDS = 60


@asynccontextmanager
async def followed(clients, path):
    """By a spectator who, on the way out, gets time to reach the stream's head."""
    following = Following(path.rpartition("/")[2])
    spectator = asyncio.create_task(clients.follow(path, following))
    try:
        yield
        following.through = (await clients.call(path))["version"]
        for _ in range(int(CATCH_UP_SECONDS / LOOK_SECONDS)):
            if following.last >= following.through:
                break
            if spectator.done():
                # Cancelling it would hide what it died of.
                spectator.result()
                break
            await asyncio.sleep(LOOK_SECONDS)
    finally:
        spectator.cancel()


class Tournament:
    def __init__(self, clients, chance):
        self._clients, self._call, self._chance = clients, clients.call, chance
        self._corrected = set()

    async def start(self, format, size, options, stages=None):
        setup = {
            "game": "pebble_poking",
            "settings": {"points_to_win": 1},
            "format": format,
            "options": options,
        } | ({"stages": stages} if stages else {})
        self.id = (await self._call("/v1/tournaments", {"name": "Storm", **setup}))["id"]
        self._clients.ledger.tournaments.append(self.id)
        self._path = path = f"/v1/tournaments/{self.id}"
        entered = await self._call(f"{path}/entrants", {"entrants": [{"name": f"P{n}"} for n in range(size)]})
        self._tokens = {entrant["id"]: entrant["token"] for entrant in entered["entrants"]}
        self._referee = (await self._call(f"{path}/referees", {"name": "Referee"}))["token"]
        assert await self._call(f"{path}/start", {})

    async def play(self):
        playing = {}
        async with followed(self._clients, self._path), asyncio.TaskGroup() as tables:
            while True:
                playing = {match: task for match, task in playing.items() if not task.done()}
                if not playing and (await self._call(self._path))["status"] == "finished":
                    return
                for series in (await self._call(f"{self._path}/bracket"))["series"]:
                    for match in series["matches"][-1:]:
                        if series["status"] != "finished" and match not in playing:
                            playing[match] = tables.create_task(self._play_or_settle(match, series))
                await asyncio.sleep(LOOK_SECONDS)

    async def _play_or_settle(self, match, series):
        """If the match turns out to be damaged, the organizer enters its series' result."""
        try:
            await self._play_match(match, series)
        except DamagedStream:
            bracket = (await self._call(f"{self._path}/bracket"))["series"]
            for now in (one for one in bracket if match in one["matches"]):
                result = {"winner": self._chance.choice(now["entrants"]), "revision": now["revision"]}
                terms = {"reason": "Its record is damaged.", "cascade": True}
                await self._call(f"{self._path}/series/{now['id']}/result", result | terms)

    async def _play_match(self, match, series):
        path, chance = f"/v1/matches/{match}", self._chance
        async with followed(self._clients, path) if chance.random() < 0.3 else nullcontext():
            view = await self._call(path)
            tokens = [self._tokens[seat["entrant"]] for seat in view["seats"]]
            # A referee may not hear an appeal against their own ruling, so only moves are disputed.
            last_move = None
            while view["status"] not in ("finished", "void"):
                if view["version"] == last_move and chance.random() < 0.05:
                    answer = await self._dispute(path, view, chance.choice(tokens))
                elif view["status"] == "waiting" and view["waiting_on"]:
                    answer = await self._call(f"{path}/ready", {}, tokens[view["waiting_on"][0]])
                elif view["legal_moves"]:
                    move = chance.choice(view["legal_moves"])
                    answer = await self._call(f"{path}/moves", move, tokens[move["seat"]])
                    last_move = answer and answer["match"]["version"]
                else:
                    answer = await asyncio.sleep(0 if view["waiting_on"] else LOOK_SECONDS)
                view = answer["match"] if answer else await self._call(path)
            if view["status"] == "finished" and series["id"] not in self._corrected and chance.random() < 0.2:
                self._corrected.add(series["id"])
                await self._correct(path, view, series)

    async def _dispute(self, path, view, token):
        raised = await self._call(f"{path}/disputes", {"version": view["version"], "claim": "Nudged."}, token)
        if raised is None:
            return None
        dismissal = {"type": "dismiss", "dispute": raised["dispute"]["id"], "reason": "I saw it."}
        ruling = self._chance.choice(
            [
                {},
                {"type": "rewind", "to_version": view["version"] - 1},
                {"type": "foul", "seat": 0, "offence": "nudging", "penalty": "warning"},
                {"type": "forfeit", "seats": [1]},
            ]
        )
        answer = await self._call(f"{path}/rulings", dismissal | ruling, self._referee)
        return answer or await self._call(f"{path}/rulings", dismissal, self._referee)

    async def _correct(self, path, view, series):
        """The loser wins after all, late enough that later series may have started."""
        await asyncio.sleep(self._chance.uniform(0, 0.6))
        loser, terms = 1 - view["result"]["winners"][0], {"reason": "On review.", "cascade": True}
        if self._chance.random() < 0.6:
            await self._call(
                f"{path}/rulings", {"type": "set_result", "winners": [loser], **terms}, self._referee
            )
            return
        winner = view["seats"][loser]["entrant"]
        for now in (await self._call(f"{self._path}/bracket"))["series"]:
            if now["id"] == series["id"] and winner in now["entrants"]:
                # Another correction may seat the series anew before this one arrives.
                result = {"winner": winner, "revision": now["revision"]}
                await self._call(f"{self._path}/series/{now['id']}/result", result | terms)
