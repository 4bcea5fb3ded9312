// Back closes a dialog and stays on the page. Any other step through the history closes it too.

let onDialogEntry = history.state?.dialog === true;
let address = location.href;

/** Call it as a dialog opens. Gives Back an entry of the history to leave. */
export function letBackClose() {
  if (!history.state?.dialog) history.pushState({ dialog: true }, "");
  [onDialogEntry, address] = [true, location.href];
}

addEventListener("popstate", () => {
  const open = [...document.querySelectorAll("dialog")].filter((dialog) => dialog.open);
  for (const dialog of open) dialog.close();
  // A dialog that closes by itself leaves its entry, since taking it back would race with whatever the page opens next.
  // A link to the address that is shown also comes here, and stays on that entry.
  const stillOnEntry = history.state?.dialog === true;
  const wasSpent = onDialogEntry && !stillOnEntry && !open.length && location.href === address;
  [onDialogEntry, address] = [stillOnEntry, location.href];
  if (wasSpent) history.back();
});
