"""For every route of the API, a request that works and who may send it."""

from dataclasses import dataclass, field
from functools import cached_property

from domain.card_sets.starters import STARTERS
from tests.support.challonge import single
from tests.support.joint import make_chain
from tests.support.matches import plain
from tests.support.receiver import sink
from tests.support.tournaments import Cup

MATCH = {"game": "pebble_poking", "players": [{"name": "Ada"}, {"name": "Bo"}]}
KEY = {"name": "Kim", "scope": "cohost"}
SEASON = {"name": "League", "points_by_rank": [3, 2, 1]}
WHY = {"reason": "Because."}
WINDOW = {"closes_at": "2900-01-01T00:00:00Z"}

FULL_POWER = frozenset({"owner"})
OWNER = FULL_POWER | {"cohost"}
# For a GET that every key of the organizer may send.
READER = frozenset({"reader"})
ORGANIZERS = OWNER | {"other organizer"}
OFFICIALS = OWNER | {"referee"}
# The second is the player whom the first, an entrant, is linked to.
PLAYER = frozenset({"player", "lasting player"})
PLAYER_OR_OFFICIAL = OFFICIALS | PLAYER
AT_THE_TABLE = PLAYER_OR_OFFICIAL | {"opponent"}
INSIDERS = AT_THE_TABLE | READER | {"other entrant"}
TOKEN_HOLDERS = INSIDERS | ORGANIZERS | {"other referee", "stranger", "stranger entrant", "unentered player"}
ANYONE = TOKEN_HOLDERS | {"spectator"}

CHAIN = make_chain(length=1)


class Scene:
    """The streams for one request, made as they are needed. "player" is seat 0, or the entrant who has it."""

    def __init__(self, api, visibility, in_tournament):
        self.api, self.visibility, self.in_tournament = api, visibility, in_tournament
        self.format, self.options, self.game = "single_elimination", {}, "pebble_poking"
        self.match_fields = {}

    @cached_property
    def cup(self):
        fields = {"visibility": self.visibility, "options": self.options}
        return Cup(self.api, 4, self.format, self.game, start=False, **fields)

    @cached_property
    def referee(self):
        return self.cup.post("/referees", {"name": "Ref"})

    @cached_property
    def player(self):
        player = self.api.post("/v1/players", {"name": "Pat"})
        self.cup.post(f"/entrants/{self.cup.ids[1]}/player", {"player": player["id"]})
        return player

    @cached_property
    def season(self):
        id = self.api.post("/v1/seasons", SEASON | {"visibility": self.visibility})["id"]
        self.api.post(f"/v1/seasons/{id}/tournaments", {"tournament": self.cup.id})
        return id

    @cached_property
    def key(self):
        return self.api.post("/v1/keys", KEY)

    @cached_property
    def series(self):
        self.cup.post("/start")
        return self.cup.between(1, 4)

    @cached_property
    def _lone_match(self):
        return self.api.new_match(ready=False, visibility=self.visibility, **self.match_fields)

    @property
    def match(self):
        return f"/v1/matches/{self.series['matches'][0]}" if self.in_tournament else self._lone_match[0]

    def insiders(self):
        if not self.in_tournament:
            return dict(zip(("player", "opponent"), self._lone_match[1], strict=True))
        tokens = self.cup.tokens
        players = {"player": tokens[1], "opponent": tokens[4], "other entrant": tokens[2]}
        return players | {"lasting player": self.player["token"], "referee": self.referee["token"]}

    def id_for(self, name, path):
        """What stands for `{name}` in a route's path."""
        match name, path.split("/")[2]:
            case "id", "matches":
                return self.match.rpartition("/")[2]
            case "id", "tournaments":
                return self.cup.id
            case "id", "card-sets":
                return self.api.post("/v1/card-sets", card_set(self))["id"]
            case "id", "keys":
                return self.key["id"]
            case "id", "webhooks":
                return self.api.post("/v1/webhooks", webhook(self))["id"]
            case "id", "players" | "officials":
                return self.player["id"]
            case "id", "seasons":
                return self.season
            case "tournament", _:
                return self.cup.id
            case "entrant", _:
                return self.cup.ids[1]
            case "referee", _:
                return self.cup.post("/referees", {"name": "Spare"})["id"]
            case "station", _:
                return self.cup.post("/stations", {"stations": [{"name": "Table"}]})["stations"][0]["id"]
            case "series", _:
                return self.series["id"]
            case "heat", _:
                return self.cup.heats()[0]["id"]
        return {"game": "pebble_poking", "seat": 0, "round": 1}[name]


@dataclass(frozen=True)
class Row:
    # Where the stream is private, only the insiders among them.
    who: frozenset
    # A body, or a function from the scene to one.
    body: object = None
    before: tuple = ()
    # A tournament's match borrows its tokens and names, and answers 409 to the one who might otherwise.
    lone_matches_only: bool = False
    # What the others get, and the roles that get something else again.
    refusal: int = 403
    exceptions: dict = field(default_factory=dict)
    query: str = ""

    def request(self, operation, scene):
        """Sets the scene, and gives the path and the body."""
        for step in self.before:
            step(scene)
        ids = {name: scene.id_for(name, operation.path) for name in operation.path_names}
        return operation.path.format(**ids) + self.query, self.body(scene) if callable(
            self.body
        ) else self.body


def card_set(scene):
    return plain(next(iter(STARTERS.values())))


def webhook(scene):
    """In place of earlier scenes', which would get every test's events."""
    for earlier in scene.api.get("/v1/webhooks")["webhooks"]:
        scene.api.send("DELETE", f"/v1/webhooks/{earlier['id']}")
    return {"url": sink(), "types": ["heat.overdue"]}


def revoked(scene):
    scene.api.send("DELETE", f"/v1/keys/{scene.key['id']}")


def ready(scene):
    scene.api.post(f"{scene.match}/ready")


def anchored(scene):
    scene.options = scene.match_fields = {"joint_dice": True}
    tokens = scene.insiders()
    for role, chain in (("player", CHAIN), ("opponent", make_chain(length=1))):
        scene.api.post(f"{scene.match}/ready", {"anchor": chain[0]}, token=tokens[role])


def ended(scene):
    if scene.api.get(scene.match)["result"] is None:
        scene.api.post(f"{scene.match}/rulings", {"type": "forfeit", "seats": [1], **WHY})


def started(scene):
    return scene.series


def paused(scene):
    scene.cup.post("/pause", WHY)


def decided(scene):
    scene.cup.enter(1, 4)


def self_reporting(scene):
    scene.game, scene.options = "reported", {"self_report": True}


def entered_by_hand(scene):
    series = scene.series["id"]
    scene.cup.enter(4, 1)
    return {"series": series, "entrant": scene.cup.ids[1], "claim": "No."}


def dismissal(scene):
    return {
        "type": "dismiss",
        "dispute": scene.cup.post("/disputes", entered_by_hand(scene))["dispute"]["id"],
        **WHY,
    }


def withdrawn(scene):
    scene.cup.post(f"/entrants/{scene.cup.ids[1]}/withdraw")


def swiss(scene):
    scene.format, scene.options = "swiss", {"pairing": "manual"}
    scene.cup.post("/start")


def heats(scene):
    scene.format, scene.game = "heats", "reported"
    scene.cup.post("/start")


def ranked(scene):
    scene.cup.rank(scene.cup.heats()[0])


def booked(scene):
    scene.cup.post(f"/entrants/{scene.cup.ids[1]}/byes", {"round": 1, "kind": "half"})


def groups_played(scene):
    scene.format, scene.game, scene.options = "groups", "reported", {"groups": 2, "advance": 1}
    scene.cup.post("/start")
    scene.cup.enter(1, 4)
    scene.cup.enter(2, 3)


def qualifiers(scene):
    return {"stage": 1, "entrants": [scene.cup.ids[4], scene.cup.ids[2]], **WHY}


def sign_up_open(scene):
    scene.options = {"sign_up": "approval"}


def linked(scene):
    return scene.player


def another_player(scene):
    return scene.api.post("/v1/players", {"name": "Sam"})["id"]


def another_tournament(scene):
    return {"tournament": Cup(scene.api, 0, start=False).id}


def pending(scene):
    """Nobody can sign up for what is private, so it becomes that afterwards."""
    scene.api.send("PATCH", scene.cup.path, {"visibility": "unlisted", "options": {"sign_up": "approval"}})
    entrants = [scene.cup.post("/sign-ups", {"name": name}, token=None)["entrant"] for name in ("Al", "Bea")]
    scene.api.send("PATCH", scene.cup.path, {"visibility": scene.visibility})
    return {"entrants": entrants}


def unpaired(scene):
    scene.api.send("DELETE", f"{scene.cup.path}/rounds/1")


def ruling_to_erase(scene):
    return {
        "version": scene.api.post(f"{scene.match}/rulings", {"type": "void", **WHY})["receipt"]["version"]
    }


def reason_to_erase(scene):
    return {"version": scene.cup.post("/pause", WHY)["receipt"]["version"]}


M, T = "/v1/matches/{id}", "/v1/tournaments/{id}"
P, S = "/v1/players/{id}", "/v1/seasons/{id}"
SEASON_READS = ("", "/standings", "/standings.csv", "/ratings", "/log", "/receipt", "/audit", "/export")
E = T + "/entrants/{entrant}"
READS = ("", "/receipt", "/log", "/live", "/disputes", "/audit")
BRACKET_READS = (
    "/bracket",
    "/bracket.svg",
    "/standings",
    "/standings.csv",
    "/results.csv",
    "/series/{series}",
)

ROUTES = {
    **{f"GET {path}": Row(ANYONE) for path in ("/healthz", "/readyz", "/metrics", "/v1/signing-key")},
    **{f"GET /v1/{path}": Row(ANYONE) for path in ("games", "games/{game}", "matches", "tournaments")},
    "GET /v1/alerts": Row(ORGANIZERS | READER | {"referee", "other referee"}),
    "GET /v1/rulings": Row(ANYONE),
    "GET /v1/officials/{id}": Row(ANYONE),
    "GET /v1/me": Row(TOKEN_HOLDERS),
    "GET /v1/events": Row(ORGANIZERS | READER),
    "GET /v1/events/live": Row(ORGANIZERS | READER),
    "GET /v1/webhooks": Row(FULL_POWER | {"other organizer"}),
    "POST /v1/webhooks": Row(FULL_POWER | {"other organizer"}, webhook),
    "GET /v1/webhooks/{id}": Row(FULL_POWER),
    "DELETE /v1/webhooks/{id}": Row(FULL_POWER),
    "GET /v1/webhooks/{id}/deliveries": Row(FULL_POWER),
    "POST /v1/webhooks/{id}/test": Row(FULL_POWER),
    "POST /v1/webhooks/{id}/enable": Row(FULL_POWER),
    "GET /v1/keys": Row(FULL_POWER | {"other organizer"}),
    "POST /v1/keys": Row(FULL_POWER | {"other organizer"}, KEY),
    "DELETE /v1/keys/{id}": Row(FULL_POWER),
    # Past every stream, or it would replace the tokens that the other rows use.
    "POST /v1/keys/{id}/replace-tokens": Row(FULL_POWER, before=(revoked,), query="?after=zz"),
    "GET /v1/card-sets": Row(ANYONE),
    "GET /v1/card-sets/{id}": Row(ANYONE),
    "POST /v1/imports/challonge": Row(ORGANIZERS, single(2).file),
    "POST /v1/card-sets": Row(ORGANIZERS, card_set),
    "POST /v1/matches": Row(ORGANIZERS, MATCH),
    **{f"GET {M}{route}": Row(ANYONE) for route in (*READS, "/replay")},
    f"GET {M}/export": Row(ANYONE, before=(ended,)),
    f"GET {M}/analysis": Row(ANYONE, before=(ended,)),
    f"GET {M}/tokens": Row(OWNER, lone_matches_only=True),
    f"POST {M}/ready": Row(PLAYER_OR_OFFICIAL, {"seat": 0}),
    f"POST {M}/links": Row(PLAYER, {"link": CHAIN[1], "seat": 0}, (anchored,)),
    f"POST {M}/moves": Row(PLAYER_OR_OFFICIAL, {"type": "resign", "seat": 0}, (ready,)),
    f"POST {M}/disputes": Row(PLAYER_OR_OFFICIAL, {"version": 1, "claim": "No.", "seat": 0}, (ready,)),
    f"POST {M}/rulings": Row(OFFICIALS, {"type": "pause", **WHY}, (ready,)),
    f"POST {M}/erase": Row(OWNER, ruling_to_erase),
    f"POST {M}/seats/{{seat}}/token": Row(OWNER, lone_matches_only=True),
    f"POST {M}/seats/{{seat}}/name": Row(OWNER, {"name": "Cy"}, lone_matches_only=True),
    "POST /v1/tournaments": Row(ORGANIZERS, {"name": "Cup", "game": "reported", "format": "swiss"}),
    **{f"GET {T}{route}": Row(ANYONE, before=(started,)) for route in (*READS, *BRACKET_READS, "/export")},
    f"GET {T}/tokens": Row(OWNER),
    f"PATCH {T}": Row(OWNER, {"name": "Plate"}),
    f"POST {T}/start": Row(OWNER),
    f"POST {T}/pause": Row(OFFICIALS, WHY, (started,)),
    f"POST {T}/resume": Row(OFFICIALS, WHY, (started, paused)),
    f"POST {T}/cancel": Row(OWNER, WHY),
    f"POST {T}/erase": Row(OWNER, reason_to_erase, (started,)),
    f"POST {T}/referees": Row(OWNER, {"name": "Second"}),
    f"POST {T}/referees/{{referee}}/name": Row(OWNER, {"name": "Cy"}),
    f"DELETE {T}/referees/{{referee}}": Row(OWNER),
    f"POST {T}/stations": Row(OWNER, {"stations": [{"name": "Stage"}]}),
    f"DELETE {T}/stations/{{station}}": Row(OWNER),
    f"POST {T}/entrants": Row(OWNER, {"entrants": [{"name": "Late"}]}),
    f"POST {T}/seeding": Row(OWNER, {"by": "draw"}),
    f"POST {T}/swap": Row(OWNER, lambda scene: {"entrants": [scene.cup.ids[1], scene.cup.ids[2]]}),
    f"DELETE {E}": Row(OWNER),
    f"POST {E}/check-in": Row(PLAYER_OR_OFFICIAL),
    f"POST {E}/withdraw": Row(PLAYER_OR_OFFICIAL, WHY),
    f"POST {E}/disqualify": Row(OFFICIALS, WHY),
    f"POST {E}/reinstate": Row(OFFICIALS, WHY, (withdrawn,)),
    f"POST {E}/token": Row(OWNER),
    f"POST {E}/name": Row(OWNER, {"name": "Cy"}),
    **{f"GET {person}/mentions": Row(OWNER) for person in (E, f"{T}/referees/{{referee}}", P)},
    f"GET {M}/seats/{{seat}}/mentions": Row(OWNER, lone_matches_only=True),
    f"POST {T}/series/{{series}}/result": Row(OFFICIALS, lambda scene: {"winner": scene.cup.ids[1]}),
    f"POST {T}/series/{{series}}/reopen": Row(OFFICIALS, WHY, (started, decided)),
    f"POST {T}/series/{{series}}/reports": Row(
        PLAYER | {"opponent"}, lambda scene: {"winner": scene.cup.ids[1]}, (self_reporting,)
    ),
    f"POST {T}/disputes": Row(PLAYER_OR_OFFICIAL, entered_by_hand),
    f"POST {T}/rulings": Row(OFFICIALS, dismissal),
    "GET /v1/disputes": Row(ORGANIZERS | READER | {"referee", "other referee"}),
    f"GET {T}/heats/{{heat}}": Row(ANYONE, before=(heats,)),
    f"POST {T}/heats/{{heat}}/result": Row(OFFICIALS, {"ranks": [1, 2, 3, 4], **WHY}, (heats,)),
    f"POST {T}/heats/{{heat}}/reopen": Row(OFFICIALS, WHY, (heats, ranked)),
    f"POST {T}/series/{{series}}/schedule": Row(OFFICIALS, WINDOW),
    f"POST {T}/heats/{{heat}}/schedule": Row(OFFICIALS, WINDOW, (heats,)),
    f"POST {E}/byes": Row(OWNER, {"round": 2, "kind": "half"}, (swiss,)),
    f"DELETE {E}/byes/{{round}}": Row(OWNER, before=(swiss, unpaired, booked)),
    f"POST {T}/qualifiers": Row(OFFICIALS, qualifiers, (groups_played,)),
    f"POST {T}/copy": Row(OWNER, {"name": "Next Cup"}),
    "POST /v1/players": Row(ORGANIZERS, lambda scene: {"name": f"Pat of {scene.cup.id}"}),
    **{f"GET /v1/players{route}": Row(ORGANIZERS | READER) for route in ("", "/suggested-merges")},
    **{f"GET {P}{route}": Row(ANYONE) for route in ("", "/results")},
    f"GET {P}/receipt": Row(OWNER | READER | {"lasting player"}),
    **{route: Row(OWNER) for route in (f"GET {P}/token", f"POST {P}/token", f"POST {P}/confirm")},
    f"POST {P}/name": Row(OWNER, {"name": "Cy"}),
    f"POST {P}/merge": Row(OWNER, lambda scene: {"into": another_player(scene)}),
    f"POST {E}/player": Row(OWNER, lambda scene: {"player": another_player(scene)}),
    f"POST {T}/link": Row(OWNER),
    f"GET {T}/me": Row(PLAYER | {"opponent", "other entrant"}, refusal=404),
    f"POST {T}/sign-ups": Row(
        frozenset({"spectator", "unentered player"}),
        {"name": "Al"},
        (sign_up_open,),
        exceptions={"lasting player": 409},
    ),
    f"GET {E}/disputes": Row(ANYONE),
    f"GET {T}/recusals": Row(OFFICIALS),
    f"GET {T}/sign-ups": Row(OFFICIALS | READER),
    f"POST {T}/sign-ups/approve": Row(OWNER, pending),
    f"POST {T}/sign-ups/clear": Row(OWNER, pending),
    f"DELETE {T}/sign-ups/{{entrant}}": Row(OWNER | PLAYER, before=(linked,)),
    "POST /v1/seasons": Row(ORGANIZERS, SEASON),
    "GET /v1/seasons": Row(ANYONE),
    **{f"GET {S}{route}": Row(ANYONE) for route in SEASON_READS},
    f"PATCH {S}": Row(OWNER, {"name": "Spring"}),
    f"POST {S}/tournaments": Row(OWNER, another_tournament),
    f"DELETE {S}/tournaments/{{tournament}}": Row(OWNER),
    f"POST {T}/rounds": Row(OWNER, before=(swiss, unpaired)),
    f"DELETE {T}/rounds/{{round}}": Row(OWNER, before=(swiss,)),
}


def name_of(operation):
    return f"{operation.method} {operation.path}"
