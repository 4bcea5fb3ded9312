// Valid calls must compile, and each marked mistake must not. Nothing here is run.

import createClient from "openapi-fetch";
import type { components, paths } from "./cairn.js";

const cairn = createClient<paths>();
const params = { path: { id: "id" } };
const players = [{ name: "Ada" }, { name: "Bo" }];

await cairn.POST("/v1/matches", { body: { game: "pebble_poking", players } });
await cairn.POST("/v1/matches", { body: { game: "orbs", players, settings: { rounds: 3 } } });
await cairn.POST("/v1/matches/{id}/ready", { params, body: { nonce: "n" } });
await cairn.POST("/v1/matches/{id}/links", { params, body: { link: "00" } });
await cairn.POST("/v1/matches/{id}/moves", { params, body: { type: "roll" } });
await cairn.POST("/v1/matches/{id}/moves", { params, body: { type: "resign" } });
await cairn.POST("/v1/matches/{id}/disputes", { params, body: { version: 3, claim: "No." } });
await cairn.POST("/v1/matches/{id}/rulings", { params, body: { type: "set_result", winners: [0], reason: "Yes." } });
await cairn.POST("/v1/tournaments", { body: { name: "Cup", game: "reported", format: "swiss" } });
await cairn.POST("/v1/tournaments", {
  body: {
    name: "Cup",
    game: "reported",
    format: "stages",
    options: { self_report: true },
    stages: [{ format: "swiss", options: { rounds: 4 }, advance: 8 }, { format: "single_elimination" }],
  },
});
await cairn.PATCH("/v1/tournaments/{id}", { params, body: { options: { rounds: 4, turn_seconds: null } } });
await cairn.POST("/v1/tournaments/{id}/entrants", { params, body: { entrants: players } });
await cairn.POST("/v1/tournaments/{id}/start", { params });
await cairn.POST("/v1/tournaments/{id}/series/{series}/result", {
  params: { path: { id: "id", series: "series" }, query: { dry_run: true }, header: { "If-Match": '"7"' } },
  body: { winner: "1", scores: [2, 0] },
});
await cairn.POST("/v1/seasons", { body: { name: "Spring", points_by_rank: [3, 2, 1] } });
await cairn.POST("/v1/webhooks", { body: { url: "http://127.0.0.1/hook", format: "discord" } });
await cairn.POST("/v1/imports/challonge", { body: { tournament: { name: "Cup" } } });
await cairn.POST("/v1/card-sets", { body: [{ name: "Pebble" }] });

export const settings: components["schemas"]["TournamentView"]["settings"] = { perks: 3 };

const match = await cairn.GET("/v1/matches/{id}", { params });
if (match.data) await cairn.POST("/v1/matches/{id}/moves", { params, body: match.data.legal_moves[0] });

const log = await cairn.GET("/v1/tournaments/{id}/log", { params });
export const rounds: number[] = (log.data?.entries ?? [])
  .flatMap((entry) => entry.events)
  .flatMap((event) => (event.type === "round_paired" ? [event.round] : []));

const exported = await cairn.GET("/v1/matches/{id}/export", { params });
// @ts-expect-error: an export with no gaps leaves the field out.
export const gaps = exported.data?.gaps.length;
// @ts-expect-error: no game has this move.
await cairn.POST("/v1/matches/{id}/moves", { params, body: { type: "fly" } });
// @ts-expect-error: a tournament needs a game.
await cairn.POST("/v1/tournaments", { body: { name: "Cup", format: "swiss" } });
// @ts-expect-error: rounds are counted.
await cairn.PATCH("/v1/tournaments/{id}", { params, body: { options: { rounds: "four" } } });
