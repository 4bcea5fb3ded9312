// Signing up, once, however bad the connection.

import { Api, randomHex } from "../shell/api.js";
import { dialog, field, form, refuse } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { addressOf, holdLink } from "../shell/held_links.js";
import { load, save } from "../shell/storage.js";
import { isolated } from "./words.js";

/** @typedef {{status: number, code?: string, entrant?: string, passing?: boolean, detail: string}} Refused */

const KEY_BYTES = 24;
const PATIENCE_MS = 6000;
const BUSY = "Too many people are signing up at once. Wait a minute and try again.";

/** @param {string} tournament */
const signUps = (tournament) => `/v1/tournaments/${tournament}/sign-ups`;

export const nameInput = (value = "") =>
  h("input", { type: "text", value, required: true, maxlength: 100, autocomplete: "off", autocapitalize: "words" });

/**
 * A newcomer's sign-up that was sent and may or may not have been made.
 * @param {string} tournament
 * @returns {{name: string, key: string} | null}
 */
export const unansweredSignUp = (tournament) => load(`joining.${tournament}`);

/**
 * Only a repeat under the same key can fetch a token whose answer was lost, so the key is stored before anything is sent.
 * @param {{id: string, organizer: string}} tournament
 * @param {string} typed
 * @param {() => void} onSetback Called each time that it has to be sent again.
 */
export async function joinAsNewcomer({ id, organizer }, typed, onSetback) {
  const attempt = unansweredSignUp(id) ?? { name: typed.trim(), key: randomHex(KEY_BYTES) };
  const { name, key } = attempt;
  if (!name) throw refuse("Type your name first.");
  save(`joining.${id}`, attempt);
  const { player, token } = await new Api()
    .post(signUps(id), { name }, { headers: { "Idempotency-Key": key }, patience: PATIENCE_MS, onSetback })
    .catch((/** @type {Refused} */ refusal) => {
      if (!refusal.passing && refusal.status < 500) save(`joining.${id}`, null);
      if (refusal.status === 429) refusal.detail = BUSY;
      if (refusal.code === "name_taken")
        refusal.detail = `Someone has signed up as ${isolated(name)} already. Add an initial or a nickname. If that was you, open your own link, or ask the organizer for it.`;
      throw refusal;
    });
  holdLink({ player, organizer, name, token, unsaved: true });
  save(`joining.${id}`, null);
  location.assign(addressOf(token, id));
}

/**
 * @param {{token: string, name: string}} player
 * @param {string} tournament
 */
export async function joinAsPlayer({ token, name }, tournament) {
  /** @param {{name?: string}} body */
  async function join(body) {
    await new Api(token)
      .post(signUps(tournament), body, { patience: PATIENCE_MS })
      .catch((/** @type {Refused} */ refusal) => {
        if (refusal.status === 429) refusal.detail = BUSY;
        // With `entrant`, they had signed up before, and their page says how they stand.
        if (refusal.code !== "wrong_state" || !refusal.entrant) throw refusal;
      });
    location.assign(addressOf(token, tournament));
  }

  await join({}).catch((/** @type {Refused} */ refusal) => {
    if (refusal.code !== "name_taken") throw refusal;
    const other = nameInput(name);
    dialog("That name is taken", () =>
      form(
        "Join under this name",
        () => join({ name: other.value }),
        h(
          "p",
          `This event has a ${isolated(name)} already. If that is you, ask the organizer to link the entry to you.`,
        ),
        field("Your name in this event", other, "Your results still count as yours."),
      ),
    );
  });
}
