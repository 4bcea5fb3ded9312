// Discord channels and other webhooks: adding, testing, turning on again and deleting them.

import { button, dialog, field, form, refuse, toast } from "../shell/controls.js";
import { fill, h, handsOff } from "../shell/dom.js";
import { counted, when } from "../shell/words.js";
import { choices, confirmDialog, copyButton, opener, textInput, tick } from "./forms.js";
import { attemptsDialog, keepLooking, nameOf, readWebhooks } from "./webhook_status.js";

/** @import { Api } from "../shell/api.js" */
/** @import { Attempt, Webhook } from "./webhook_status.js" */

const LOOK_MS = 3000;
// Longer than the server waits for the receiver.
const TEST_PATIENCE_MS = 25_000;
const ARRIVED = { tone: "", words: "The test arrived." };
const BADGES = { active: ["good", "On"], failing: ["warning", "Failing"], disabled: ["danger", "Turned off"] };
/** @type {[string[], string][]} */
const TOPICS = [
  [["series.called", "heat.called", "series.overdue", "heat.overdue"], "Calls to play"],
  [["series.finished", "heat.finished", "series.corrected", "heat.corrected"], "Results"],
  [["dispute.raised", "ruling.made"], "Disputes and rulings"],
  [["tournament.started", "tournament.finished"], "Starts and champions"],
  [["sign_up.received"], "Sign-ups"],
];

/** @param {string} secret */
function secretDialog(secret) {
  dialog("The webhook’s secret", () => [
    h("p.notice.warning", "It is shown only this once. Your program checks each message’s signature with it."),
    field("Secret", textInput({ value: secret, readonly: true })),
    h(".row", copyButton("Copy the secret", secret)),
  ]);
}

/**
 * @param {Api} api
 * @param {(id: string, isReady: boolean) => Promise<void>} added `isReady` is false while its program lacks the secret.
 */
function addingCard(api, added) {
  const url = textInput({ required: true, maxlength: 2000, inputmode: "url", spellcheck: "false" });
  const topics = choices("What to announce", TOPICS, { type: "checkbox", chosen: TOPICS.map(([types]) => types) });
  const withPrivate = tick();

  async function add() {
    const chosen = topics.read();
    if (!chosen.length) throw refuse("Choose at least one thing to announce.");
    if ((await readWebhooks(api)).some((webhook) => webhook.url === url.value.trim()))
      throw refuse("That address is in the list already, and would get everything twice.");
    const types = chosen.length < TOPICS.length ? chosen.flat() : null;
    const made = await api.post("/v1/webhooks", { url: url.value, types, private_events: withPrivate.checked });
    url.value = "";
    if (made.format === "standard") secretDialog(made.secret);
    await added(made.id, made.format === "discord");
  }
  const where = "In Discord: the channel’s settings, Integrations, Webhooks, New Webhook, Copy Webhook URL.";
  const pings = "In Discord, a call pings each player whose external id is their Discord user id.";
  return h(
    ".card",
    h("h2", "Add one"),
    form(
      "Add the webhook",
      add,
      field("Address", url, `${where} Any other address gets signed JSON.`),
      topics.element,
      field("Private events too", withPrivate, "Unlisted events are always announced, with their link."),
      h("p.muted.small", pings),
    ),
  );
}

/**
 * @param {Api} api
 * @param {Webhook} webhook
 * @param {() => Promise<void>} update
 */
function turnOnDialog(api, webhook, update) {
  const missed = [
    [false, "Skip them", "It gets what happens from now on."],
    [true, "Send them all", "Old calls to play are sent too."],
  ];
  const catchUp = choices(`${counted(webhook.waiting, "event")} did not reach it`, missed, { chosen: [false] });
  dialog(`Turn ${nameOf(webhook)} on again`, (/** @type {() => void} */ close) => {
    async function turnOn() {
      await api.post(`/v1/webhooks/${webhook.id}/enable`, { catch_up: catchUp.read()[0] });
      close();
      await update();
    }
    return form("Turn it on", turnOn, webhook.waiting > 0 && catchUp.element);
  });
}

/** @param {Webhook} webhook */
function summary({ types, private_events: withPrivate, created_at: createdAt }) {
  const topics = TOPICS.filter(([own]) => own.some((type) => types?.includes(type))).map(([, label]) => label);
  const what = types ? topics.map((label, place) => (place ? label.toLowerCase() : label)).join(", ") : "Everything";
  return [what, withPrivate && "private events too", `added ${when(createdAt)}`].filter(Boolean).join(" · ");
}

/** @param {Webhook} webhook */
function trouble(webhook) {
  const waiting = `${counted(webhook.waiting, "event waits", "events wait")}.`;
  if (webhook.disabled_at)
    return h("p.notice.danger", `Turned off ${when(webhook.disabled_at)}. ${webhook.disabled_because} ${waiting}`);
  if (!webhook.failing_since) return webhook.waiting > 0 && h("p.muted.small", waiting);
  const next = webhook.next_attempt_at ? ` The next try is ${when(webhook.next_attempt_at)}.` : "";
  return h("p.notice.warning", `Nothing has got through since ${when(webhook.failing_since)}. ${waiting}${next}`);
}

/** @param {{api: Api}} desk */
export async function webhooksDesk({ api }) {
  const [list, notes] = [h(".stack"), h("div")];
  /** @type {Map<string, {tone: string, words: string}>} How each one's latest test went. */
  const tests = new Map();
  /** @type {Map<string, string>} */
  const statuses = new Map();
  let shown = "";

  /** @param {string} id */
  async function test(id) {
    tests.set(id, { tone: "", words: "Sending a test…" });
    try {
      await update();
      /** @type {Attempt} */
      const { delivered, error } = await api.post(`/v1/webhooks/${id}/test`, {}, { patience: TEST_PATIENCE_MS });
      const failed = { tone: "warning", words: `The test did not arrive. ${error}` };
      tests.set(id, delivered ? ARRIVED : failed);
    } catch (error) {
      tests.delete(id);
      throw error;
    } finally {
      await update();
    }
  }

  /** @param {Webhook} webhook */
  function card(webhook) {
    const { id } = webhook;
    const [name, [tone, status], tested] = [nameOf(webhook), BADGES[webhook.status], tests.get(id)];
    const remove = () =>
      confirmDialog(`Delete ${name}?`, "Nothing more is sent to it, and its log goes too.", "Delete", async () => {
        await api.send("DELETE", `/v1/webhooks/${id}`);
        toast("The webhook is deleted.");
        await update();
      });
    return h(
      "section.card.stack.tight",
      { "aria-label": name },
      h(
        ".row.spread",
        h("h2", { style: { "overflow-wrap": "anywhere" } }, name),
        h("span.badge", { class: tone }, status),
      ),
      h("p.muted.small", summary(webhook)),
      trouble(webhook),
      tested && h("p.notice", { class: tested.tone, role: "status" }, tested.words),
      h(
        ".row",
        webhook.disabled_at && opener("Turn on again", `on ${id}`, () => turnOnDialog(api, webhook, update)),
        button("Send a test", () => test(id), { class: "small", place: notes, "data-key": `test ${id}` }),
        button("Attempts", () => attemptsDialog(api, webhook), {
          class: "small",
          place: notes,
          "data-key": `log ${id}`,
        }),
        opener("Delete", `delete ${id}`, remove, { class: "quiet" }),
      ),
    );
  }

  async function update() {
    const webhooks = await readWebhooks(api);
    await handsOff();
    for (const { id, status } of webhooks) {
      if (status !== statuses.get(id) && tests.get(id) === ARRIVED && status !== "active") tests.delete(id);
      statuses.set(id, status);
    }
    const now = JSON.stringify([webhooks, [...tests]]);
    if (now !== shown) fill(list, webhooks.length ? webhooks.map(card) : h("p.empty", "No webhook yet."));
    shown = now;
  }
  await update();
  const adding = addingCard(api, async (id, isReady) => {
    await (isReady ? test(id) : update());
    // On a phone the list is above the form, out of sight.
    list.lastElementChild?.scrollIntoView({ block: "center" });
  });
  const element = h(
    ".stack",
    h("h1", "Discord and webhooks"),
    h("p.muted", "Results, calls and rulings from all your events are sent to each of these as they happen."),
    h(".split", h("div", notes, list), adding),
  );
  keepLooking(element, update, LOOK_MS);
  return { element, title: "Discord and webhooks" };
}
