"""A season as a test runs it over HTTP. Players are known by name."""

from tests.support.players import cup_of


class Season:
    def __init__(self, api, **fields):
        self.api = api
        self.created = api.post("/v1/seasons", {"name": "League", "points_by_rank": [10, 6, 3], **fields})
        self.id = self.created["id"]
        self.path = f"/v1/seasons/{self.id}"
        self.players = {}

    def player(self, name):
        """With `id` and `token`."""
        if name not in self.players:
            self.players[name] = self.api.post("/v1/players", {"name": name})
        return self.players[name]

    def event(self, names, *, start=True, add=True, **fields):
        """A `Cup` of these players, in order of seed."""
        cup = cup_of(self.api, [self.player(name) for name in names], start=start, **fields)
        if add:
            self.add(cup)
        return cup

    def finished(self, names, **fields):
        """Won by the better seeds."""
        cup = self.event(names, **fields)
        cup.enter_all()
        return cup

    def add(self, cup):
        return self.api.post(f"{self.path}/tournaments", {"tournament": cup.id})

    def remove(self, cup):
        assert self.api.send("DELETE", f"{self.path}/tournaments/{cup.id}").status_code == 200

    def get(self, route="", **options):
        return self.api.get(self.path + route, **options)

    def table(self, **options):
        return [
            (row["rank"], row["name"], row["points"])
            for row in self.get("/standings", **options)["standings"]
        ]

    def rows(self):
        """By name, and without ids, so that two seasons can be compared."""
        return {row["name"]: row | {"player": None} for row in self.get("/standings")["standings"]}
