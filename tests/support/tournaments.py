"""A tournament as a test runs it over HTTP. Entrants are known by their place in the first list, from 1."""

from contextlib import contextmanager

from tests.support.client import eventually
from tests.support.postgres import sql


@contextmanager
def no_jobs_running(server):
    """Jobs are still written, but none can be claimed."""
    eventually(lambda: not sql(server.database_url, "SELECT FROM jobs WHERE due_at <= now()"))
    sql(server.database_url, "ALTER TABLE jobs ADD CONSTRAINT unclaimed CHECK (attempts = 0) NOT VALID")
    try:
        yield
    finally:
        sql(server.database_url, "ALTER TABLE jobs DROP CONSTRAINT unclaimed")


class Cup:
    def __init__(self, api, size, format="single_elimination", game="reported", start=True, **fields):
        self.api = api
        self.id = api.post("/v1/tournaments", {"name": "Cup", "game": game, "format": format, **fields})["id"]
        self.path = f"/v1/tournaments/{self.id}"
        entrants = [{"name": f"Player {seed}"} for seed in range(1, size + 1)]
        entered = self.post("/entrants", {"entrants": entrants})["entrants"] if size else []
        self.ids = {entrant["seed"]: entrant["id"] for entrant in entered}
        self.tokens = {entrant["seed"]: entrant["token"] for entrant in entered}
        self.seeds = {id: seed for seed, id in self.ids.items()}
        if start:
            self.post("/start")

    def get(self, route="", **options):
        return self.api.get(self.path + route, **options)

    def post(self, route, body=None, **options):
        return self.api.post(self.path + route, body, **options)

    def refused(self, status, route, body=None, method="POST", **options):
        return self.api.refused(status, method, self.path + route, body, **options)

    def series(self, **fields):
        every = self.get("/bracket")["series"]
        return [series for series in every if all(series[name] == fields[name] for name in fields)]

    def live(self):
        return [series for series in self.series() if series["status"] in ("ready", "playing")]

    def heats(self, **fields):
        every = self.get("/bracket")["heats"]
        return [heat for heat in every if all(heat[name] == fields[name] for name in fields)]

    def rank(self, heat, **fields):
        """By hand, in order of seed."""
        seeds = [self.seeds[id] for id in heat["entrants"]]
        ranks = [sorted(seeds).index(seed) + 1 for seed in seeds]
        return self.post(f"/heats/{heat['id']}/result", {"ranks": ranks, **fields})

    def pair(self, series):
        return tuple(sorted(self.seeds[id] for id in series["entrants"] if id))

    def between(self, one, other):
        """The newest series of these two, waited for."""
        wanted = tuple(sorted((one, other)))
        return eventually(lambda: [series for series in self.series() if self.pair(series) == wanted])[-1]

    def match(self, one, other):
        """The path of their newest match."""
        return f"/v1/matches/{self.between(one, other)['matches'][-1]}"

    def enter(self, winner, loser, query="", **fields):
        route = f"/series/{self.between(winner, loser)['id']}/result{query}"
        return self.post(route, {"winner": self.ids[winner], **fields})

    def enter_all(self):
        """By hand, for the better seed, to the end."""
        while live := self.live():
            for series in live:
                self.post(f"/series/{series['id']}/result", {"winner": self.ids[self.pair(series)[0]]})

    def win(self, winner, loser):
        """Their open match, by the loser's resignation. Returns when the bracket has heard."""
        series, match = self.between(winner, loser), self.match(winner, loser)
        if self.api.get(match)["status"] == "waiting":
            self.api.post(f"{match}/ready")
        self.api.post(f"{match}/moves", {"type": "resign"}, token=self.tokens[loser])

        def heard():
            now = self.get(f"/series/{series['id']}")
            return now["status"] == "finished" or now["matches"] != series["matches"]

        eventually(heard)
        return match

    def standings(self, **options):
        return {self.seeds[row["entrant"]]: row for row in self.get("/standings", **options)["standings"]}
