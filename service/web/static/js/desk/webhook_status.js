// How webhooks are doing: the log of one's attempts, and the desk's warning that one was turned off.

import { Refusal } from "../shell/api.js";
import { dialog } from "../shell/controls.js";
import { fill, h, handsOff } from "../shell/dom.js";

/** @import { Api } from "../shell/api.js" */

/**
 * @typedef {object} Webhook
 * @property {string} id
 * @property {string | null} url
 * @property {string} host
 * @property {"standard" | "discord"} format
 * @property {string[] | null} types
 * @property {boolean} private_events
 * @property {string} created_at
 * @property {"active" | "failing" | "disabled"} status
 * @property {string | null} failing_since
 * @property {string | null} next_attempt_at
 * @property {string | null} disabled_at
 * @property {string | null} disabled_because
 * @property {number} waiting
 */

/**
 * @typedef {object} Attempt
 * @property {string} type
 * @property {number} attempt
 * @property {string} at
 * @property {boolean} delivered
 * @property {string | null} error
 * @property {number} milliseconds
 */

const WARNING_LOOK_MS = 30_000;
const SHOWN_ATTEMPTS = 100;

/** @type {(api: Api) => Promise<Webhook[]>} */
export const readWebhooks = (api) => api.all("/v1/webhooks", "webhooks");

/**
 * Never the whole address, which can be a password, on a screen that others may see.
 * @param {Webhook} webhook
 */
export function nameOf({ format, host, url }) {
  const ending = url && !url.endsWith(host) && !url.endsWith("/") ? ` …${url.split("?")[0].slice(-4)}` : "";
  return (format === "discord" ? "Discord" : host) + ending;
}

/**
 * For as long as `element` is on the page. The page around it reports a lost connection.
 * @param {Element} element
 * @param {() => Promise<void>} look
 * @param {number} milliseconds
 */
export function keepLooking(element, look, milliseconds) {
  const quietly = () =>
    look().catch((error) => {
      if (!(error instanceof Refusal)) throw error;
    });
  const timer = setInterval(() => {
    if (!element.isConnected) clearInterval(timer);
    else if (!document.hidden) quietly();
  }, milliseconds);
  return quietly;
}

/**
 * @param {Api} api
 * @param {Webhook} webhook
 */
export async function attemptsDialog(api, webhook) {
  /** @type {{deliveries: Attempt[]}} */
  const { deliveries } = await api.get(`/v1/webhooks/${webhook.id}/deliveries?limit=${SHOWN_ATTEMPTS}`);
  /** @param {Attempt} attempt */
  function row({ type, attempt, at, delivered, error, milliseconds }) {
    const time = new Date(at).toLocaleString([], { dateStyle: "medium", timeStyle: "medium" });
    const about = [time, attempt > 1 && `try ${attempt}`, `${milliseconds.toLocaleString("en")} ms`];
    return h(
      "li",
      h(
        "span.grow",
        h("code", type),
        error && h(".small", error),
        h(".muted.small", about.filter(Boolean).join(" · ")),
      ),
      h("span.badge", { class: delivered ? "good" : "danger" }, delivered ? "Arrived" : "Failed"),
    );
  }
  dialog(`Latest attempts: ${nameOf(webhook)}`, () =>
    deliveries.length ? h("ul.plain.lines", deliveries.map(row)) : h("p.empty", "Nothing has been sent yet."),
  );
}

/**
 * Hidden while every webhook is on.
 * @param {Api} api
 */
export function turnedOffWarning(api) {
  const element = h("p.notice.danger.no-print", { hidden: true, style: { "margin-bottom": "1rem" } });
  async function look() {
    const names = (await readWebhooks(api)).filter((webhook) => webhook.disabled_at).map(nameOf);
    await handsOff();
    const words = `Announcements to ${names.join(", ")} were turned off. `;
    fill(element, names.length > 0 && [words, h("a", { href: "#webhooks" }, "See why")]).hidden = !names.length;
  }
  keepLooking(element, look, WARNING_LOOK_MS)();
  return element;
}
