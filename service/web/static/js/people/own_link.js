// A player's lasting link on their phone: saving it, and changing between the links that the phone holds.

import { confirmDialog } from "../desk/forms.js";
import { linkDialog } from "../play/keepsakes.js";
import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { addressOf, forgetLink, heldLink, heldLinks, holdLink } from "../shell/held_links.js";
import { useInThisTab } from "../shell/storage.js";
import { isolated } from "./words.js";

/** @import { HeldLink } from "../shell/held_links.js" */

/**
 * Asks a newcomer to save their link, until they have.
 * @param {string} token
 */
export function savingReminder(token) {
  const link = heldLink(token);
  if (!link?.unsaved) return null;
  const onSaved = () => {
    holdLink({ ...link, unsaved: false });
    reminder.remove();
  };
  const reminder = h(
    ".notice.warning.saving",
    h("p", "This link is yours for good, and only this browser has it."),
    button("Save it", () => linkDialog(token, onSaved), { class: "small", "aria-label": "Save it: your link" }),
  );
  return reminder;
}

/**
 * The ways to the phone's links, but for one.
 * @param {string | null} token
 */
export const otherLinks = (token) =>
  heldLinks()
    .filter((link) => link.token !== token)
    .map(({ token, name, latest }) =>
      h(
        "a.button.small",
        { href: addressOf(token) },
        `Play as ${isolated(name)}${latest ? ` (${isolated(latest)})` : ""}`,
      ),
    );

/** @param {HeldLink} link */
function forgetDialog({ token, name, unsaved }) {
  const cost = unsaved
    ? "It has not been saved, so only the organizer could give it back."
    : "Opening it again brings it back.";
  const words = `This phone forgets the link of ${isolated(name)}, who stays in their events. ${cost}`;
  confirmDialog("Forget this link?", words, "Forget it", () => {
    forgetLink(token);
    useInThisTab("token", null);
    location.replace("/play");
  });
}

/** @param {string} token */
export function forgetButton(token) {
  const ask = () => {
    const link = heldLink(token);
    if (link) forgetDialog(link);
  };
  return heldLink(token) && button("Forget it on this phone", ask, { class: "small quiet" });
}

/** @param {string} token */
export function linkCard(token) {
  const others = otherLinks(token);
  return h(
    "section.card",
    h("h2", "Your link"),
    h(
      "p.small",
      "It plays all your events with this organizer. Save it elsewhere: Safari may delete it after a week without a visit.",
    ),
    h(
      ".row",
      button("Save your link", () => linkDialog(token), { class: "small" }),
      forgetButton(token),
    ),
    others.length > 0 && [h("h3", "Also on this phone"), h(".row", others)],
  );
}
